// The renderer's own table of GL functions, so that it needs no GL header and cannot clash with the host's loader.
#pragma once
#include <cstddef>

#include "constants.hpp"

#if defined(_WIN32) && !defined(_WIN64)
#define FLIPBOOK_DETAIL_GL_CALL __stdcall
#else
#define FLIPBOOK_DETAIL_GL_CALL
#endif

namespace flipbook::detail::gpu {

/// A pointer to a GL function.
template <class Return, class... Arguments>
using Function = Return(FLIPBOOK_DETAIL_GL_CALL*)(Arguments...);
/// A pointer to a GL function that returns nothing.
template <class... Arguments>
using Command = Function<void, Arguments...>;

/// Holds the functions and the limits of one GL context. `load_api` fills it in.
struct Api {
    // Every supported context has these.
    Command<Enum> active_texture{};
    Command<Name, Name> attach_shader{};
    Command<Enum, Name> bind_buffer{};
    Command<unsigned int, Name> bind_sampler{};
    Command<Enum, Name> bind_texture{};
    Command<Name> bind_vertex_array{};
    Command<Enum> blend_equation{};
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
    Function<const unsigned char*, Enum, unsigned int> get_string_i{};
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
    Command<int, float> uniform_1f{};
    Command<int, int> uniform_1i{};
    Command<int, float, float> uniform_2f{};
    Command<int, float, float, float, float> uniform_4f{};
    Command<int, int, unsigned char, const float*> uniform_matrix_4{};
    Command<Name> use_program{};
    Command<unsigned int, unsigned int> vertex_attrib_divisor{};
    Command<unsigned int, int, Enum, unsigned char, int, const void*> vertex_attrib_pointer{};

    // These are null where the context lacks them. Those that end in `_i` act on a single draw buffer.
    Command<unsigned int, Enum> blend_equation_i{};
    Command<unsigned int, Enum, Enum> blend_equation_separate_i{};
    Command<unsigned int, Enum, Enum, Enum, Enum> blend_func_separate_i{};
    Command<unsigned int, unsigned char, unsigned char, unsigned char, unsigned char> color_mask_i{};
    Command<Enum, unsigned int> disable_i{};
    Command<Enum, unsigned int> enable_i{};
    Command<Enum, float*> get_float{};
    Command<Enum, unsigned int, int*> get_integer_i{};
    Command<Enum, float> pixel_transfer{};
    Command<Enum, Enum> polygon_mode{};

    /// True for OpenGL ES, and so for WebGL too.
    bool is_es = false;
    bool is_webgl = false;
    /// True for desktop OpenGL's compatibility profile, which still has the fixed-function state.
    bool is_compatibility = false;
    /// The version as `10 * major + minor`.
    int version_number = 0;
    int longest_texture_side = 0;
    int most_layers = 0;
    int most_draw_buffers = 0;
    int most_clip_distances = 0;
    /// How many bits of a pixel's fraction the rasteriser keeps in a vertex's position.
    int position_bits = 0;

    /// Reads a state whose value is one integer.
    [[nodiscard]] int integer(Enum what) const noexcept {
        int value = 0;
        get_integer(what, &value);
        return value;
    }

    /// Reads a state whose value is an object's name or an enumerator.
    [[nodiscard]] Name name(Enum what) const noexcept { return static_cast<Name>(integer(what)); }
};

/// Converts an offset in the bound buffer to the pointer type in which GL takes it.
[[nodiscard]] inline const void* buffer_offset(std::size_t bytes) noexcept {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): it is never dereferenced
}

} // namespace flipbook::detail::gpu

#undef FLIPBOOK_DETAIL_GL_CALL
