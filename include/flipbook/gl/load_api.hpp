// Fills the table of GL functions from the current context, and finds out what that context can do.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

#include "../core/base/result.hpp"
#include "api.hpp"
#include "wgl.hpp"

namespace flipbook::detail::gpu {

/// A callable that turns a GL function's name into its address. It may return an object pointer, as SDL does, or a
/// function pointer, as GLFW, EGL and WGL do.
template <class T>
concept AddressLookup = std::is_pointer_v<std::invoke_result_t<const T&, const char*>>;

/// Looks up GL functions, and remembers the first required one that is missing.
template <AddressLookup Lookup>
class FunctionLoader {
public:
    explicit FunctionLoader(const Lookup& get_proc_address) noexcept : get_proc_address_(get_proc_address) {}

    /// Sets `function` to the address of `name`, or to null.
    template <class Pointer>
    void find(Pointer& function, const char* name) const {
        const auto address = reinterpret_cast<AnyFunction>(get_proc_address_(name));
        function = reinterpret_cast<Pointer>(with_wgl_fallback(address, name));
    }

    template <class Pointer>
    void require(Pointer& function, const char* name) {
        find(function, name);
        if (function == nullptr && missing_ == nullptr) missing_ = name;
    }

    /// Returns an error if a required function was not found.
    [[nodiscard]] Result<void> result() const {
        if (missing_ == nullptr) return {};
        return fail("renderer: expected the GL function ", missing_, ", found no address for it");
    }

private:
    const Lookup& get_proc_address_;
    const char* missing_ = nullptr;
};

/// Reads the first `major.minor` in a version string as `10 * major + minor`. Returns zero if there is none.
[[nodiscard]] constexpr int parse_version(std::string_view description) noexcept {
    const std::size_t major = description.find_first_of("0123456789");
    if (major == std::string_view::npos || major + 2 >= description.size()) return 0;
    return (description[major] - '0') * 10 + (description[major + 2] - '0');
}

[[nodiscard]] inline bool has_extension(const Api& api, std::string_view wanted) noexcept {
    const unsigned int count = api.name(num_extensions);
    for (unsigned int index = 0; index < count; ++index) {
        const auto* const name = reinterpret_cast<const char*>(api.get_string_i(extensions, index));
        if (name != nullptr && name == wanted) return true;
    }
    return false;
}

/// Loads the functions that OpenGL 3.3 and OpenGL ES 3.0 both have.
template <class Loader>
void load_required_functions(Api& api, Loader& loader) {
    loader.require(api.active_texture, "glActiveTexture");
    loader.require(api.attach_shader, "glAttachShader");
    loader.require(api.bind_buffer, "glBindBuffer");
    loader.require(api.bind_sampler, "glBindSampler");
    loader.require(api.bind_texture, "glBindTexture");
    loader.require(api.bind_vertex_array, "glBindVertexArray");
    loader.require(api.blend_equation, "glBlendEquation");
    loader.require(api.blend_equation_separate, "glBlendEquationSeparate");
    loader.require(api.blend_func_separate, "glBlendFuncSeparate");
    loader.require(api.buffer_data, "glBufferData");
    loader.require(api.compile_shader, "glCompileShader");
    loader.require(api.create_program, "glCreateProgram");
    loader.require(api.create_shader, "glCreateShader");
    loader.require(api.delete_buffers, "glDeleteBuffers");
    loader.require(api.delete_program, "glDeleteProgram");
    loader.require(api.delete_shader, "glDeleteShader");
    loader.require(api.delete_textures, "glDeleteTextures");
    loader.require(api.delete_vertex_arrays, "glDeleteVertexArrays");
    loader.require(api.disable, "glDisable");
    loader.require(api.draw_arrays_instanced, "glDrawArraysInstanced");
    loader.require(api.enable, "glEnable");
    loader.require(api.enable_vertex_attrib_array, "glEnableVertexAttribArray");
    loader.require(api.gen_buffers, "glGenBuffers");
    loader.require(api.gen_textures, "glGenTextures");
    loader.require(api.gen_vertex_arrays, "glGenVertexArrays");
    loader.require(api.get_integer, "glGetIntegerv");
    loader.require(api.get_program, "glGetProgramiv");
    loader.require(api.get_program_info_log, "glGetProgramInfoLog");
    loader.require(api.get_shader, "glGetShaderiv");
    loader.require(api.get_shader_info_log, "glGetShaderInfoLog");
    loader.require(api.get_string_i, "glGetStringi");
    loader.require(api.get_uniform_location, "glGetUniformLocation");
    loader.require(api.is_enabled, "glIsEnabled");
    loader.require(api.is_program, "glIsProgram");
    loader.require(api.link_program, "glLinkProgram");
    loader.require(api.pixel_store, "glPixelStorei");
    loader.require(api.shader_source, "glShaderSource");
    loader.require(api.tex_image_2d, "glTexImage2D");
    loader.require(api.tex_image_3d, "glTexImage3D");
    loader.require(api.tex_parameter, "glTexParameteri");
    loader.require(api.tex_sub_image_3d, "glTexSubImage3D");
    loader.require(api.uniform_1f, "glUniform1f");
    loader.require(api.uniform_1i, "glUniform1i");
    loader.require(api.uniform_2f, "glUniform2f");
    loader.require(api.uniform_4f, "glUniform4f");
    loader.require(api.uniform_matrix_4, "glUniformMatrix4fv");
    loader.require(api.use_program, "glUseProgram");
    loader.require(api.vertex_attrib_divisor, "glVertexAttribDivisor");
    loader.require(api.vertex_attrib_pointer, "glVertexAttribPointer");
}

/// Loads the functions that set the blending and colour mask of a single draw buffer, where the context has them.
/// The version and the extensions decide that, because EGL and GLX return an address for any name at all.
template <class Loader>
void load_draw_buffer_functions(Api& api, const Loader& loader) {
    std::string suffix;
    if (api.is_es && api.version_number < 32) {
        if (has_extension(api, "GL_EXT_draw_buffers_indexed")) suffix = "EXT";
        if (has_extension(api, "GL_OES_draw_buffers_indexed")) suffix = "OES";
        if (suffix.empty()) return;
    }
    const auto find = [&](auto& function, const char* name) { loader.find(function, (name + suffix).c_str()); };
    find(api.color_mask_i, "glColorMaski");
    find(api.disable_i, "glDisablei");
    find(api.enable_i, "glEnablei");
    loader.find(api.get_integer_i, "glGetIntegeri_v");

    // OpenGL 3.3 turns blending on for each buffer, but needs an extension for separate factors and equations.
    if (!api.is_es && api.version_number < 40) {
        if (!has_extension(api, "GL_ARB_draw_buffers_blend")) return;
        suffix = "ARB";
    }
    find(api.blend_equation_i, "glBlendEquationi");
    find(api.blend_equation_separate_i, "glBlendEquationSeparatei");
    find(api.blend_func_separate_i, "glBlendFuncSeparatei");
}

/// Loads what is needed to switch off the state that only some contexts have.
template <class Loader>
void load_optional_functions(Api& api, const Loader& loader) {
    load_draw_buffer_functions(api, loader);
    if (api.is_es) {
        if (has_extension(api, "GL_ANGLE_polygon_mode")) loader.find(api.polygon_mode, "glPolygonModeANGLE");
        if (has_extension(api, "GL_NV_polygon_mode")) loader.find(api.polygon_mode, "glPolygonModeNV");
    } else {
        loader.find(api.polygon_mode, "glPolygonMode");
    }
    if (api.is_compatibility) {
        loader.find(api.get_float, "glGetFloatv");
        loader.find(api.pixel_transfer, "glPixelTransferf");
    }
}

inline void read_limits(Api& api) noexcept {
    api.longest_texture_side = api.integer(max_texture_size);
    api.most_layers = api.integer(max_array_texture_layers);
    api.most_draw_buffers = api.integer(max_draw_buffers);
    api.position_bits = api.integer(subpixel_bits);
    const bool has_clip_distances = !api.is_es || has_extension(api, "GL_EXT_clip_cull_distance") ||
                                    has_extension(api, "GL_ANGLE_clip_cull_distance");
    if (has_clip_distances) api.most_clip_distances = api.integer(max_clip_distances);
}

/// Makes the table for the current context. It is an error if there is no context, or if it is too old.
template <AddressLookup Lookup>
Result<Api> load_api(const Lookup& get_proc_address) {
    FunctionLoader<Lookup> loader(get_proc_address);
    Api api;
    loader.require(api.get_string, "glGetString");
    // Some window libraries find no function at all until a context is current.
    if (api.get_string == nullptr) return fail(loader.result().error().message, "; is a GL context current?");
    const unsigned char* reported = api.get_string(version);
    if (reported == nullptr) return fail("renderer: expected a current GL context, found none");

    const std::string_view description(reinterpret_cast<const char*>(reported));
    api.is_es = description.starts_with("OpenGL ES");
    api.is_webgl = description.find("(WebGL") != std::string_view::npos;
    api.version_number = parse_version(description);
    if (api.version_number < (api.is_es ? 30 : 33))
        return fail("renderer: expected OpenGL 3.3 or OpenGL ES 3.0, found \"", description, "\"");

    load_required_functions(api, loader);
    if (const Result<void> loaded = loader.result(); !loaded) return loaded.error();
    api.is_compatibility = !api.is_es && (api.name(context_profile_mask) & context_compatibility_profile_bit) != 0;
    load_optional_functions(api, loader);
    read_limits(api);
    return api;
}

} // namespace flipbook::detail::gpu
