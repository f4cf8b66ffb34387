// Finds the OpenGL 1.1 functions on Windows, where `wglGetProcAddress` returns only the later ones.
#pragma once
#include <cstdint>

#if defined(_WIN32) && !defined(__GNUC__) && !defined(__clang__) && !defined(NO_STRICT)
struct HINSTANCE__; // windows.h's own type, which the declarations for MSVC must name
#endif

namespace flipbook::detail::gpu {

/// The one function pointer type that compilers let us cast to any other without a warning.
using AnyFunction = void (*)();

#ifdef _WIN32

// These are kernel32's GetModuleHandleA and GetProcAddress. A library must not include windows.h, because of its
// macros.
#if defined(__GNUC__) || defined(__clang__)
// The functions get names of our own, so they cannot conflict with the host's declarations.
#ifdef _WIN64
void* find_module(const char* name) __asm__("GetModuleHandleA");
AnyFunction find_export(void* library, const char* name) __asm__("GetProcAddress");
#else
void* __stdcall find_module(const char* name) __asm__("_GetModuleHandleA@4");
AnyFunction __stdcall find_export(void* library, const char* name) __asm__("_GetProcAddress@8");
#endif
#else
// MSVC cannot rename a symbol, so these have exactly the types that windows.h gives them.
#ifdef NO_STRICT
using Module = void*;
#else
using Module = ::HINSTANCE__*;
#endif
using ExportedFunction = std::intptr_t(__stdcall*)();
extern "C" __declspec(dllimport) Module __stdcall GetModuleHandleA(const char* name);
extern "C" __declspec(dllimport) ExportedFunction __stdcall GetProcAddress(Module library, const char* name);

inline Module find_module(const char* name) noexcept {
    return GetModuleHandleA(name);
}

inline AnyFunction find_export(Module library, const char* name) noexcept {
    return reinterpret_cast<AnyFunction>(GetProcAddress(library, name));
}
#endif

/// Returns `address` if the host's look-up found the function. Otherwise it asks opengl32.dll, if the program has
/// loaded that library. The result is null if neither has the function.
[[nodiscard]] inline AnyFunction with_wgl_fallback(AnyFunction address, const char* name) noexcept {
    // Some drivers report a missing function as 1, 2, 3 or -1 instead of null.
    const auto number = reinterpret_cast<std::intptr_t>(address);
    const bool is_missing = number >= -1 && number <= 3;
    if (!is_missing) return address;
    auto* const library = find_module("opengl32.dll");
    return library != nullptr ? find_export(library, name) : nullptr;
}

#else

/// Returns `address` unchanged. On other systems the host's look-up finds every function.
[[nodiscard]] inline AnyFunction with_wgl_fallback(AnyFunction address, const char* /*name*/) noexcept {
    return address;
}

#endif

} // namespace flipbook::detail::gpu
