// The part of OpenGL 3.3 that ModelPainter uses. With a table of its own, it needs no GL header and no loader.
#pragma once
#include <cstddef>

#include "gl_calls.hpp"

namespace support::model_gl {

using Enum = unsigned int;
/// Identifies a GL object, such as a buffer.
using Name = unsigned int;

// Each is the GL constant of the same name, in lower case and without its prefix.
inline constexpr Enum array_buffer = 0x8892;
inline constexpr Enum ccw = 0x0901;
inline constexpr Enum clamp_to_edge = 0x812F;
inline constexpr Enum cull_face = 0x0B44;
inline constexpr Enum cw = 0x0900;
inline constexpr Enum depth_attachment = 0x8D00;
inline constexpr Enum depth_buffer_bit = 0x0100;
inline constexpr Enum depth_component24 = 0x81A6;
inline constexpr Enum depth_test = 0x0B71;
inline constexpr Enum element_array_buffer = 0x8893;
inline constexpr Enum float_type = 0x1406;
inline constexpr Enum fragment_shader = 0x8B30;
inline constexpr Enum framebuffer = 0x8D40;
inline constexpr Enum linear = 0x2601;
inline constexpr Enum linear_mipmap_linear = 0x2703;
inline constexpr Enum link_status = 0x8B82;
inline constexpr Enum max_texture_size = 0x0D33;
inline constexpr Enum mirrored_repeat = 0x8370;
inline constexpr Enum nearest = 0x2600;
inline constexpr Enum renderbuffer = 0x8D41;
inline constexpr Enum repeat = 0x2901;
inline constexpr Enum rgba = 0x1908;
inline constexpr Enum srgb8_alpha8 = 0x8C43;
inline constexpr Enum stream_draw = 0x88E0;
inline constexpr Enum texture_2d = 0x0DE1;
inline constexpr Enum texture_mag_filter = 0x2800;
inline constexpr Enum texture_min_filter = 0x2801;
inline constexpr Enum texture_wrap_s = 0x2802;
inline constexpr Enum texture_wrap_t = 0x2803;
inline constexpr Enum triangles = 0x0004;
inline constexpr Enum unsigned_byte = 0x1401;
inline constexpr Enum unsigned_int = 0x1405;
inline constexpr Enum unsigned_short = 0x1403;
inline constexpr Enum vertex_shader = 0x8B31;

/// Calls one GL function, which it looks up by name when it is constructed.
template <class Return, class... Arguments>
class Function {
public:
    Function(ProcAddress lookup, const char* name) : address_(reinterpret_cast<Address>(lookup(name))) {}

    Return operator()(Arguments... arguments) const { return address_(arguments...); }

private:
#if defined(_WIN32) && !defined(_WIN64)
    using Address = Return(__stdcall*)(Arguments...);
#else
    using Address = Return (*)(Arguments...);
#endif
    Address address_;
};

/// Holds the functions of the current context, which must be OpenGL 3.3 or later. Make it with `Functions{lookup}`.
struct Functions {
    ProcAddress lookup = nullptr;

    Function<void, Name, Name> attach_shader{lookup, "glAttachShader"};
    Function<void, Enum, Name> bind_buffer{lookup, "glBindBuffer"};
    Function<void, Enum, Name> bind_renderbuffer{lookup, "glBindRenderbuffer"};
    Function<void, Enum, Name> bind_texture{lookup, "glBindTexture"};
    Function<void, Name> bind_vertex_array{lookup, "glBindVertexArray"};
    Function<void, Enum, std::ptrdiff_t, const void*, Enum> buffer_data{lookup, "glBufferData"};
    Function<void, Enum> clear{lookup, "glClear"};
    Function<void, Name> compile_shader{lookup, "glCompileShader"};
    Function<Name> create_program{lookup, "glCreateProgram"};
    Function<Name, Enum> create_shader{lookup, "glCreateShader"};
    Function<void, int, const Name*> delete_buffers{lookup, "glDeleteBuffers"};
    Function<void, Name> delete_program{lookup, "glDeleteProgram"};
    Function<void, int, const Name*> delete_renderbuffers{lookup, "glDeleteRenderbuffers"};
    Function<void, Name> delete_shader{lookup, "glDeleteShader"};
    Function<void, int, const Name*> delete_textures{lookup, "glDeleteTextures"};
    Function<void, int, const Name*> delete_vertex_arrays{lookup, "glDeleteVertexArrays"};
    Function<void, Enum> disable{lookup, "glDisable"};
    Function<void, Enum, int, Enum, const void*> draw_elements{lookup, "glDrawElements"};
    Function<void, Enum> enable{lookup, "glEnable"};
    Function<void, unsigned int> enable_vertex_attrib_array{lookup, "glEnableVertexAttribArray"};
    Function<void, Enum, Enum, Enum, Name> framebuffer_renderbuffer{lookup, "glFramebufferRenderbuffer"};
    Function<void, Enum> front_face{lookup, "glFrontFace"};
    Function<void, int, Name*> gen_buffers{lookup, "glGenBuffers"};
    Function<void, int, Name*> gen_renderbuffers{lookup, "glGenRenderbuffers"};
    Function<void, int, Name*> gen_textures{lookup, "glGenTextures"};
    Function<void, int, Name*> gen_vertex_arrays{lookup, "glGenVertexArrays"};
    Function<void, Enum> generate_mipmap{lookup, "glGenerateMipmap"};
    Function<void, Enum, int*> get_integer{lookup, "glGetIntegerv"};
    Function<void, Name, Enum, int*> get_program{lookup, "glGetProgramiv"};
    Function<void, Name, int, int*, char*> get_program_info_log{lookup, "glGetProgramInfoLog"};
    Function<void, Name, int, int*, char*> get_shader_info_log{lookup, "glGetShaderInfoLog"};
    Function<int, Name, const char*> get_uniform_location{lookup, "glGetUniformLocation"};
    Function<void, Name> link_program{lookup, "glLinkProgram"};
    Function<void, Enum, Enum, int, int> renderbuffer_storage{lookup, "glRenderbufferStorage"};
    Function<void, Name, int, const char* const*, const int*> shader_source{lookup, "glShaderSource"};
    Function<void, Enum, int, int, int, int, int, Enum, Enum, const void*> tex_image_2d{lookup, "glTexImage2D"};
    Function<void, Enum, Enum, int> tex_parameter{lookup, "glTexParameteri"};
    Function<void, int, float> uniform_1f{lookup, "glUniform1f"};
    Function<void, int, int> uniform_1i{lookup, "glUniform1i"};
    Function<void, int, float, float, float, float> uniform_4f{lookup, "glUniform4f"};
    Function<void, int, int, unsigned char, const float*> uniform_matrix_4{lookup, "glUniformMatrix4fv"};
    Function<void, Name> use_program{lookup, "glUseProgram"};
    Function<void, unsigned int, int, Enum, int, const void*> vertex_attrib_i_pointer{lookup, "glVertexAttribIPointer"};
    Function<void, unsigned int, int, Enum, unsigned char, int, const void*> vertex_attrib_pointer{
        lookup, "glVertexAttribPointer"};
};

/// Converts an offset in the bound buffer to the pointer type in which GL takes it.
[[nodiscard]] inline const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): it is never dereferenced
}

} // namespace support::model_gl
