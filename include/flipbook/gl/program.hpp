// A linked shader program, and the uniforms that every kind of sprite shares.
#pragma once
#include <array>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <string>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "api.hpp"
#include "shaders.hpp"
#include "stored_texture.hpp"

namespace flipbook::detail::gpu {

/// What is the same for every draw call of one flush.
struct View {
    std::array<float, 16> matrix{};
    /// A sixty-fourth of a pixel right and down, in clip space. At a half-pixel position every pixel's centre lies
    /// between two texels, and rounding would double some columns and drop others. The nudge settles them all one way.
    glm::vec2 nudge{0.0f, 0.0f};

    View(const Api& api, const glm::mat4& to_clip) noexcept {
        for (int i = 0; i < 16; ++i) at(matrix, i) = to_clip[i / 4][i % 4];
        std::array<int, 4> area{};
        api.get_integer(viewport, area.data());
        const auto sliver = [](int pixels) { return 2.0f / 64.0f / static_cast<float>(max_of(pixels, 1)); };
        nudge = {sliver(area[2]), -sliver(area[3])};
    }
};

class Program {
public:
    /// Links a vertex shader's `main` with a way to read the art; both are in shaders.hpp.
    static Result<Program> make(const Api& api, const char* vertex_main, const Art& art) {
        const char* header = api.embedded ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                            "precision highp sampler2D;\n"
                                          : "#version 330 core\n";
        Program program;
        program.name_ = api.create_program();
        if (program.name_ == 0) return fail("renderer: expected a working GL context, found one that is lost");
        std::string complaints =
            program.attach(api, vertex_shader, {header, art.page_size, vertex_prelude, vertex_main});
        complaints += program.attach(api, fragment_shader, {header, fragment_prelude, art.art_at, fragment_main});
        api.link_program(program.name_);
        int linked = 0;
        api.get_program(program.name_, link_status, &linked);
        if (linked == 0) {
            complaints += info_log(api.get_program_info_log, program.name_);
            program.release(api);
            return fail("renderer: the driver refused a shader: ", complaints);
        }
        const auto locate = [&](const char* uniform) { return program.locate(api, uniform); };
        program.matrix_ = locate("u_matrix");
        program.size_ = locate("u_size");
        program.nudge_ = locate("u_nudge");
        program.linear_ = locate("u_linear");
        program.numbers_ = locate("u_numbers");
        program.palettes_ = locate("u_palettes");
        program.layer_sizes_ = locate("u_layer_sizes");
        return program;
    }

    [[nodiscard]] int locate(const Api& api, const char* uniform) const noexcept {
        return api.get_uniform_location(name_, uniform);
    }

    /// Once for each change of program. Call it inside a `DrawScope`, like `show`.
    void use(const Api& api, const View& view) const noexcept {
        api.use_program(name_);
        api.uniform_matrix_4(matrix_, 1, 0, view.matrix.data());
        if (layer_sizes_ >= 0) api.uniform_1i(layer_sizes_, 1);
        if (numbers_ < 0) return;
        api.uniform_1i(numbers_, 1);
        api.uniform_1i(palettes_, 2);
    }

    /// Once for each change of texture.
    void show(const Api& api, const View& view, const StoredTexture& texture) const noexcept {
        const bool smooth = texture.filter == gl::Filter::linear;
        texture.bind(api);
        api.uniform_2f(size_, static_cast<float>(texture.size.x), static_cast<float>(texture.size.y));
        api.uniform_2f(nudge_, smooth ? 0.0f : view.nudge.x, smooth ? 0.0f : view.nudge.y);
        if (linear_ >= 0) api.uniform_1i(linear_, smooth ? 1 : 0);
    }

    void release(const Api& api) noexcept {
        if (name_ != 0) api.delete_program(name_);
        *this = {};
    }

private:
    /// Returns the compiler's complaints, which are empty on success.
    [[nodiscard]] std::string attach(const Api& api, Enum stage, const std::array<const char*, 4>& sources) const {
        const Name shader = api.create_shader(stage);
        api.shader_source(shader, count_of(sources), sources.data(), nullptr);
        api.compile_shader(shader);
        int compiled = 0;
        api.get_shader(shader, compile_status, &compiled);
        std::string complaints = compiled != 0 ? "" : info_log(api.get_shader_info_log, shader);
        api.attach_shader(name_, shader);
        api.delete_shader(shader); // it lives on for as long as the program does
        return complaints;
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
    int nudge_ = -1;
    int linear_ = -1;
    int numbers_ = -1;
    int palettes_ = -1;
    int layer_sizes_ = -1;
};

/// One vertex shader, linked for each kind of texture.
class Programs {
public:
    static Result<Programs> make(const Api& api, const char* vertex_main) {
        Programs programs;
        for (int kind = 0; kind < count_of(arts); ++kind) {
            const Result<Program> program = Program::make(api, vertex_main, at(arts, kind));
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
    std::array<Program, arts.size()> by_kind_{};
};

} // namespace flipbook::detail::gpu
