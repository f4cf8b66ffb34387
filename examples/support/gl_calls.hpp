// Calls GL by name, so that the few calls that set-up needs take no GL header and no loader.
#pragma once

namespace support {

using GlFunction = void (*)();
using ProcAddress = GlFunction (*)(const char* name);

/// Looks up a GL function and calls it, as in `GlCalls{lookup}("glClear", 0x4000U)`. The arguments must have exactly
/// the types that GL declares.
struct GlCalls {
    ProcAddress lookup = nullptr;

    template <class... Arguments>
    void operator()(const char* name, Arguments... arguments) const {
#if defined(_WIN32) && !defined(_WIN64)
        reinterpret_cast<void(__stdcall*)(Arguments...)>(lookup(name))(arguments...);
#else
        reinterpret_cast<void (*)(Arguments...)>(lookup(name))(arguments...);
#endif
    }
};

} // namespace support
