// Builds the renderer's shader programs, and sets the uniforms that they share.
#pragma once
#include <array>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <string>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "api.hpp"
#include "fragment_shaders.hpp"
#include "stored_texture.hpp"
#include "vertex_shaders.hpp"

namespace flipbook::detail::gpu {

/// Holds the parts of the shaders that depend on the kind of texture.
struct TextureShaders {
    const char* page_size;
    const char* sample_art;
};

/// The shader parts for each `TextureKind`, in its order.
inline constexpr std::array<TextureShaders, 3> texture_shaders{
    {{plain_page_size, plain_sampler}, {plain_page_size, palette_sampler}, {array_page_size, array_sampler}}};

/// Holds the values that are the same for every draw call of one flush.
struct View {
    std::array<float, 16> matrix{};
    /// The size of the viewport, in pixels.
    glm::vec2 viewport_size{1.0f, 1.0f};
    /// How many cells a pixel has in the grid of the shaders' `off_texel_edges`. The middle of a cell must be a
    /// position that the rasteriser can hold, and GL promises only sixteenths of a pixel.
    float corner_grid = 0.0f;

    View(const Api& api, const glm::mat4& to_clip) noexcept
        : corner_grid(static_cast<float>(1 << (clamped(api.position_bits, 4, 6) - 1))) {
        for (int i = 0; i < 16; ++i) at(matrix, i) = to_clip[i / 4][i % 4];
        std::array<int, 4> area{};
        api.get_integer(viewport, area.data());
        viewport_size = {static_cast<float>(max_of(area[2], 1)), static_cast<float>(max_of(area[3], 1))};
    }
};

/// Holds one linked shader program, and sets the uniforms that all of the renderer's programs have.
class Program {
public:
    /// Compiles and links the program for one vertex `main` and one kind of texture. It changes no GL state.
    static Result<Program> make(const Api& api, const char* vertex_main, TextureKind kind) {
        const TextureShaders& parts = at(texture_shaders, static_cast<int>(kind));
        const char* header = api.is_es ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                         "precision highp sampler2D;\n"
                                       : "#version 330 core\n";
        Program program;
        program.name_ = api.create_program();
        if (program.name_ == 0) return fail("renderer: expected a working GL context, found one that is lost");
        std::string messages =
            program.attach(api, vertex_shader, {header, parts.page_size, vertex_prelude, vertex_main});
        messages += program.attach(api, fragment_shader, {header, fragment_prelude, parts.sample_art, fragment_main});
        api.link_program(program.name_);
        int linked = 0;
        api.get_program(program.name_, link_status, &linked);
        if (linked == 0) {
            messages += info_log(api.get_program_info_log, program.name_);
            program.release(api);
            return fail("renderer: the driver refused a shader: ", messages);
        }
        const auto locate = [&](const char* uniform) { return program.locate(api, uniform); };
        program.matrix_ = locate("u_matrix");
        program.size_ = locate("u_size");
        program.viewport_ = locate("u_viewport");
        program.corner_grid_ = locate("u_corner_grid");
        program.srgb_ = locate("u_srgb");
        program.linear_ = locate("u_linear");
        program.numbers_ = locate("u_numbers");
        program.palettes_ = locate("u_palettes");
        program.layer_sizes_ = locate("u_layer_sizes");
        return program;
    }

    /// False for a default-constructed or released program.
    [[nodiscard]] bool exists() const noexcept { return name_ != 0; }

    [[nodiscard]] int locate(const Api& api, const char* uniform) const noexcept {
        return api.get_uniform_location(name_, uniform);
    }

    /// Makes this the current program. Call it inside a `DrawScope`.
    void use(const Api& api, const View& view) const noexcept {
        api.use_program(name_);
        api.uniform_matrix_4(matrix_, 1, 0, view.matrix.data());
        api.uniform_2f(viewport_, view.viewport_size.x, view.viewport_size.y);
        if (layer_sizes_ >= 0) api.uniform_1i(layer_sizes_, 1);
        if (numbers_ < 0) return;
        api.uniform_1i(numbers_, 1);
        api.uniform_1i(palettes_, 2);
    }

    /// Binds a texture and tells the program about it. Call it after `use`.
    void bind(const Api& api, const View& view, const StoredTexture& texture) const noexcept {
        const bool smooth = texture.filter == gl::Filter::linear;
        texture.bind(api);
        api.uniform_2f(size_, static_cast<float>(texture.size.x), static_cast<float>(texture.size.y));
        api.uniform_1f(corner_grid_, smooth ? 0.0f : view.corner_grid);
        api.uniform_1i(srgb_, texture.srgb ? 1 : 0);
        if (linear_ >= 0) api.uniform_1i(linear_, smooth ? 1 : 0);
    }

    void release(const Api& api) noexcept {
        if (name_ != 0) api.delete_program(name_);
        *this = {};
    }

private:
    /// Compiles a shader and attaches it. Returns the compiler's messages, or nothing on success.
    [[nodiscard]] std::string attach(const Api& api, Enum stage, const std::array<const char*, 4>& sources) const {
        const Name shader = api.create_shader(stage);
        api.shader_source(shader, count_of(sources), sources.data(), nullptr);
        api.compile_shader(shader);
        int compiled = 0;
        api.get_shader(shader, compile_status, &compiled);
        std::string messages = compiled != 0 ? "" : info_log(api.get_shader_info_log, shader);
        api.attach_shader(name_, shader);
        api.delete_shader(shader); // GL keeps it for as long as the program exists
        return messages;
    }

    [[nodiscard]] static std::string info_log(Command<Name, int, int*, char*> read, Name object) {
        std::string log(512, ' ');
        int length = 0;
        read(object, count_of(log), &length, log.data());
        log.resize(static_cast<std::size_t>(length));
        for (char& letter : log) letter = letter == '\n' ? ' ' : letter;
        return log;
    }

    Name name_ = 0;
    int matrix_ = -1;
    int size_ = -1;
    int viewport_ = -1;
    int corner_grid_ = -1;
    int srgb_ = -1;
    int linear_ = -1;
    int numbers_ = -1;
    int palettes_ = -1;
    int layer_sizes_ = -1;
};

/// Holds a program for each kind of texture, all with the same vertex `main`.
class Programs {
public:
    static Result<Programs> make(const Api& api, const char* vertex_main) {
        Programs programs;
        for (int kind = 0; kind < count_of(texture_shaders); ++kind) {
            const Result<Program> program = Program::make(api, vertex_main, static_cast<TextureKind>(kind));
            if (!program) {
                programs.release(api);
                return program.error();
            }
            at(programs.by_kind_, kind) = *program;
        }
        return programs;
    }

    [[nodiscard]] const Program& operator[](TextureKind kind) const noexcept {
        return at(by_kind_, static_cast<int>(kind));
    }

    void release(const Api& api) noexcept {
        for (Program& program : by_kind_) program.release(api);
    }

private:
    std::array<Program, texture_shaders.size()> by_kind_{};
};

} // namespace flipbook::detail::gpu
