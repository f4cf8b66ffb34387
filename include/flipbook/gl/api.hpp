// The part of OpenGL that the renderer uses, under names that no loader's macros can touch.
#pragma once
#include <cstddef>
#include <string_view>
#include <type_traits>

#include "../core/base/result.hpp"

#if defined(_WIN32) && !defined(_WIN64)
#define FLIPBOOK_DETAIL_GL_CALL __stdcall
#else
#define FLIPBOOK_DETAIL_GL_CALL
#endif

namespace flipbook::detail::gpu {

using Enum = unsigned int;
/// The name of a GL object. Zero is none.
using Name = unsigned int;

// Each is the GL constant of the same name, without its prefix.
inline constexpr Enum active_texture = 0x84E0;
inline constexpr Enum array_buffer = 0x8892;
inline constexpr Enum array_buffer_binding = 0x8894;
inline constexpr Enum blend = 0x0BE2;
inline constexpr Enum blend_dst_alpha = 0x80CA;
inline constexpr Enum blend_dst_rgb = 0x80C8;
inline constexpr Enum blend_equation_alpha = 0x883D;
inline constexpr Enum blend_equation_rgb = 0x8009;
inline constexpr Enum blend_src_alpha = 0x80CB;
inline constexpr Enum blend_src_rgb = 0x80C9;
inline constexpr Enum clamp_to_edge = 0x812F;
inline constexpr Enum compile_status = 0x8B81;
inline constexpr Enum cull_face = 0x0B44;
inline constexpr Enum current_program = 0x8B8D;
inline constexpr Enum depth_test = 0x0B71;
inline constexpr Enum fill = 0x1B02;
inline constexpr Enum float_type = 0x1406;
inline constexpr Enum fragment_shader = 0x8B30;
inline constexpr Enum front_and_back = 0x0408;
inline constexpr Enum func_add = 0x8006;
inline constexpr Enum int_type = 0x1404;
inline constexpr Enum linear = 0x2601;
inline constexpr Enum link_status = 0x8B82;
inline constexpr Enum max_array_texture_layers = 0x88FF;
inline constexpr Enum max_texture_size = 0x0D33;
inline constexpr Enum nearest = 0x2600;
inline constexpr Enum one = 1;
inline constexpr Enum one_minus_src_alpha = 0x0303;
inline constexpr Enum pixel_unpack_buffer = 0x88EC;
inline constexpr Enum pixel_unpack_buffer_binding = 0x88EF;
inline constexpr Enum polygon_mode = 0x0B40;
inline constexpr Enum r8 = 0x8229;
inline constexpr Enum rasterizer_discard = 0x8C89;
inline constexpr Enum red = 0x1903;
inline constexpr Enum rgba = 0x1908;
inline constexpr Enum rgba32f = 0x8814;
inline constexpr Enum rgba8 = 0x8058;
inline constexpr Enum sample_alpha_to_coverage = 0x809E;
inline constexpr Enum sampler_binding = 0x8919;
inline constexpr Enum stream_draw = 0x88E0;
inline constexpr Enum texture0 = 0x84C0;
inline constexpr Enum texture_2d = 0x0DE1;
inline constexpr Enum texture_2d_array = 0x8C1A;
inline constexpr Enum texture_binding_2d = 0x8069;
inline constexpr Enum texture_binding_2d_array = 0x8C1D;
inline constexpr Enum texture_mag_filter = 0x2800;
inline constexpr Enum texture_min_filter = 0x2801;
inline constexpr Enum texture_wrap_s = 0x2802;
inline constexpr Enum texture_wrap_t = 0x2803;
inline constexpr Enum triangle_strip = 0x0005;
inline constexpr Enum unpack_alignment = 0x0CF5;
inline constexpr Enum unpack_image_height = 0x806E;
inline constexpr Enum unpack_row_length = 0x0CF2;
inline constexpr Enum unpack_skip_images = 0x806D;
inline constexpr Enum unpack_skip_pixels = 0x0CF4;
inline constexpr Enum unpack_skip_rows = 0x0CF3;
inline constexpr Enum unsigned_byte = 0x1401;
inline constexpr Enum version = 0x1F02;
inline constexpr Enum vertex_array_binding = 0x85B5;
inline constexpr Enum vertex_shader = 0x8B31;
inline constexpr Enum viewport = 0x0BA2;

template <class Return, class... Arguments>
using Function = Return(FLIPBOOK_DETAIL_GL_CALL*)(Arguments...);
template <class... Arguments>
using Command = Function<void, Arguments...>;

/// Turns a GL function's name into its address, as an object pointer (SDL) or a function pointer (GLFW, EGL, WGL).
template <class T>
concept AddressLookup = std::is_pointer_v<std::invoke_result_t<const T&, const char*>>;

/// The entry points of one context.
struct Api {
    Command<Enum> active_texture{};
    Command<Name, Name> attach_shader{};
    Command<Enum, Name> bind_buffer{};
    Command<unsigned int, Name> bind_sampler{};
    Command<Enum, Name> bind_texture{};
    Command<Name> bind_vertex_array{};
    Command<Enum, Enum> blend_equation_separate{};
    Command<Enum, Enum, Enum, Enum> blend_func_separate{};
    Command<Enum, std::ptrdiff_t, const void*, Enum> buffer_data{};
    Command<Name> compile_shader{};
    Function<Name> create_program{};
    Function<Name, Enum> create_shader{};
    Command<int, const Name*> delete_buffers{};
    Command<Name> delete_program{};
    Command<Name> delete_shader{};
    Command<int, const Name*> delete_textures{};
    Command<int, const Name*> delete_vertex_arrays{};
    Command<Enum> disable{};
    Command<Enum, int, int, int> draw_arrays_instanced{};
    Command<Enum> enable{};
    Command<unsigned int> enable_vertex_attrib_array{};
    Command<int, Name*> gen_buffers{};
    Command<int, Name*> gen_textures{};
    Command<int, Name*> gen_vertex_arrays{};
    Command<Enum, int*> get_integer{};
    Command<Name, Enum, int*> get_program{};
    Command<Name, int, int*, char*> get_program_info_log{};
    Command<Name, Enum, int*> get_shader{};
    Command<Name, int, int*, char*> get_shader_info_log{};
    Function<const unsigned char*, Enum> get_string{};
    Function<int, Name, const char*> get_uniform_location{};
    Function<unsigned char, Enum> is_enabled{};
    Function<unsigned char, Name> is_program{};
    Command<Name> link_program{};
    Command<Enum, int> pixel_store{};
    Command<Name, int, const char* const*, const int*> shader_source{};
    Command<Enum, int, int, int, int, int, Enum, Enum, const void*> tex_image_2d{};
    Command<Enum, int, int, int, int, int, int, Enum, Enum, const void*> tex_image_3d{};
    Command<Enum, Enum, int> tex_parameter{};
    Command<Enum, int, int, int, int, int, int, int, Enum, Enum, const void*> tex_sub_image_3d{};
    Command<int, int> uniform_1i{};
    Command<int, float, float> uniform_2f{};
    Command<int, float, float, float, float> uniform_4f{};
    Command<int, int, unsigned char, const float*> uniform_matrix_4{};
    Command<Name> use_program{};
    Command<unsigned int, unsigned int> vertex_attrib_divisor{};
    Command<unsigned int, int, Enum, unsigned char, int, const void*> vertex_attrib_pointer{};
    /// Null on OpenGL ES, which has no wireframe mode.
    Command<Enum, Enum> polygon_mode{};

    /// OpenGL ES or WebGL.
    bool embedded = false;
    int longest_texture_side = 0;
    int most_layers = 0;

    [[nodiscard]] int integer(Enum what) const noexcept {
        int value = 0;
        get_integer(what, &value);
        return value;
    }

    /// A state whose value is an object's name or an enumerator.
    [[nodiscard]] Name name(Enum what) const noexcept { return static_cast<Name>(integer(what)); }

    void set(Enum capability, bool on) const noexcept { (on ? enable : disable)(capability); }
};

/// GL takes an offset into the bound buffer in the guise of a pointer.
[[nodiscard]] inline const void* buffer_offset(std::size_t bytes) noexcept {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): it is never dereferenced
}

/// The first `major.minor` in a version string, as `10 * major + minor`; zero if there is none.
[[nodiscard]] constexpr int version_number(std::string_view description) noexcept {
    const std::size_t major = description.find_first_of("0123456789");
    if (major == std::string_view::npos || major + 2 >= description.size()) return 0;
    return (description[major] - '0') * 10 + (description[major + 2] - '0');
}

/// Fills the table from the current context, and refuses one that is too old.
template <AddressLookup Lookup>
Result<Api> load_api(const Lookup& get_proc_address) {
    const char* missing = nullptr;
    const auto load = [&]<class Pointer>(Pointer& function, const char* name) {
        // By way of `void (*)()`, the one function type that compilers let stand for any other.
        function = reinterpret_cast<Pointer>(reinterpret_cast<void (*)()>(get_proc_address(name)));
        if (function == nullptr && missing == nullptr) missing = name;
    };
    Api api;
    load(api.get_string, "glGetString");
    const unsigned char* reported = api.get_string != nullptr ? api.get_string(version) : nullptr;
    if (reported == nullptr) return fail("renderer: expected a current GL context, found none");
    const std::string_view description(reinterpret_cast<const char*>(reported));
    api.embedded = description.starts_with("OpenGL ES");
    if (version_number(description) < (api.embedded ? 30 : 33))
        return fail("renderer: expected OpenGL 3.3 or OpenGL ES 3.0, found \"", description, "\"");

    load(api.active_texture, "glActiveTexture");
    load(api.attach_shader, "glAttachShader");
    load(api.bind_buffer, "glBindBuffer");
    load(api.bind_sampler, "glBindSampler");
    load(api.bind_texture, "glBindTexture");
    load(api.bind_vertex_array, "glBindVertexArray");
    load(api.blend_equation_separate, "glBlendEquationSeparate");
    load(api.blend_func_separate, "glBlendFuncSeparate");
    load(api.buffer_data, "glBufferData");
    load(api.compile_shader, "glCompileShader");
    load(api.create_program, "glCreateProgram");
    load(api.create_shader, "glCreateShader");
    load(api.delete_buffers, "glDeleteBuffers");
    load(api.delete_program, "glDeleteProgram");
    load(api.delete_shader, "glDeleteShader");
    load(api.delete_textures, "glDeleteTextures");
    load(api.delete_vertex_arrays, "glDeleteVertexArrays");
    load(api.disable, "glDisable");
    load(api.draw_arrays_instanced, "glDrawArraysInstanced");
    load(api.enable, "glEnable");
    load(api.enable_vertex_attrib_array, "glEnableVertexAttribArray");
    load(api.gen_buffers, "glGenBuffers");
    load(api.gen_textures, "glGenTextures");
    load(api.gen_vertex_arrays, "glGenVertexArrays");
    load(api.get_integer, "glGetIntegerv");
    load(api.get_program, "glGetProgramiv");
    load(api.get_program_info_log, "glGetProgramInfoLog");
    load(api.get_shader, "glGetShaderiv");
    load(api.get_shader_info_log, "glGetShaderInfoLog");
    load(api.get_uniform_location, "glGetUniformLocation");
    load(api.is_enabled, "glIsEnabled");
    load(api.is_program, "glIsProgram");
    load(api.link_program, "glLinkProgram");
    load(api.pixel_store, "glPixelStorei");
    load(api.shader_source, "glShaderSource");
    load(api.tex_image_2d, "glTexImage2D");
    load(api.tex_image_3d, "glTexImage3D");
    load(api.tex_parameter, "glTexParameteri");
    load(api.tex_sub_image_3d, "glTexSubImage3D");
    load(api.uniform_1i, "glUniform1i");
    load(api.uniform_2f, "glUniform2f");
    load(api.uniform_4f, "glUniform4f");
    load(api.uniform_matrix_4, "glUniformMatrix4fv");
    load(api.use_program, "glUseProgram");
    load(api.vertex_attrib_divisor, "glVertexAttribDivisor");
    load(api.vertex_attrib_pointer, "glVertexAttribPointer");
    if (!api.embedded) load(api.polygon_mode, "glPolygonMode");
    if (missing != nullptr) return fail("renderer: expected the GL function ", missing, ", found no address for it");
    api.longest_texture_side = api.integer(max_texture_size);
    api.most_layers = api.integer(max_array_texture_layers);
    return api;
}

} // namespace flipbook::detail::gpu

#undef FLIPBOOK_DETAIL_GL_CALL
