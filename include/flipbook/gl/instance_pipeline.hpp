// Draws many sprites as instances, straight from the caller's arrays.
#pragma once
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../draw/poses.hpp"
#include "api.hpp"
#include "draw_scope.hpp"
#include "instance_buffers.hpp"
#include "program.hpp"
#include "quad_table.hpp"
#include "style.hpp"
#include "texture_store.hpp"
#include "vertex_shaders.hpp"

namespace flipbook::detail::gpu {

/// Owns the GL objects that draw an `InstanceBatch`.
class InstancePipeline {
public:
    /// Creates the GL objects, without changing any GL state.
    static Result<InstancePipeline> make(const Api& api) {
        const Result<Programs> programs = Programs::make(api, instance_vertex_shader);
        if (!programs) return programs.error();
        InstancePipeline pipeline;
        pipeline.programs_ = *programs;
        pipeline.buffers_ = InstanceBuffers(api);
        return pipeline;
    }

    /// Uploads each array once, then draws from each texture that exists. Returns the number of draw calls. Call it
    /// inside a `DrawScope`.
    [[nodiscard]] int draw(const Api& api, const View& view, const InstanceBatch& batch,
                           std::span<const gl::Texture> pages, const TextureStore& textures) {
        const std::span<const int> order = buffers_.upload(api, batch);
        const int count = batch.options.order ? count_of(order) : batch.count();
        if (count == 0) return 0;
        const int quad_count = quad_table_.upload(api, batch.poses.quads);

        int calls = 0;
        const Program* in_use = nullptr;
        int only_page = -1;
        const auto draw_run = [&](int page, int first, int length) {
            const StoredTexture* texture =
                page >= 0 && page < count_of(pages) ? textures.find(at(pages, page)) : nullptr;
            if (texture == nullptr || texture->names[0] == 0) return;
            const Program* program = program_for(api, batch.options, texture->kind);
            if (program == nullptr) return;
            if (program != in_use) {
                program->use(api, view);
                set_options(api, *program, batch.options);
                api.uniform_1i(program->locate(api, "u_quad_count"), batch.uvs.empty() ? quad_count : -1);
                only_page = program->locate(api, "u_only_page");
                in_use = program;
            }
            program->bind(api, view, *texture);
            api.uniform_1i(only_page, batch.by_page ? page : -1);
            buffers_.start_at(api, first);
            api.draw_arrays_instanced(triangle_strip, 0, 4, length);
            ++calls;
        };
        if (batch.options.order && pages.size() > 1) {
            for_each_page_run(batch.poses, order, [&](int page, std::span<const int> run) {
                draw_run(page, static_cast<int>(run.data() - order.data()), count_of(run));
            });
        } else {
            for (int page = 0; page < count_of(pages); ++page) draw_run(page, 0, count);
        }
        return calls;
    }

    void release(const Api& api) noexcept {
        programs_.release(api);
        for (Program& program : variants_) program.release(api);
        buffers_.release(api);
        quad_table_.release(api);
        *this = {};
    }

private:
    /// The macros of `instance_vertex_shader`, in the order of the bits of `variant_of`.
    static constexpr std::array<const char*, 4> macros{"HAS_FLASHES", "HAS_PALETTES", "HAS_SCALES", "HAS_ROTATIONS"};

    [[nodiscard]] static std::size_t variant_of(const gl::InstanceOptions& options) noexcept {
        return (options.flashes.empty() ? 0U : 1U) | (options.palettes.empty() ? 0U : 2U) |
               (options.scales.empty() ? 0U : 4U) | (options.rotations.empty() ? 0U : 8U);
    }

    /// Gives the program that reads just the arrays that `options` has. A game uses few of the combinations, so each is
    /// compiled on its first use. The result is null if that fails, as it does once the context is lost.
    [[nodiscard]] const Program* program_for(const Api& api, const gl::InstanceOptions& options, TextureKind kind) {
        const std::size_t variant = variant_of(options);
        if (variant == 0) return &programs_[kind];
        variants_.resize(texture_shaders.size() << macros.size());
        Program& program = variants_[static_cast<std::size_t>(kind) << macros.size() | variant];
        if (program.exists()) return &program;

        std::string source;
        for (std::size_t bit = 0; bit < macros.size(); ++bit)
            if ((variant >> bit & 1U) != 0) source += text("#define ", macros[bit], "\n");
        const Result<Program> made = Program::make(api, (source + instance_vertex_shader).c_str(), kind);
        if (!made) return nullptr;
        program = *made;
        return &program;
    }

    static void set_options(const Api& api, const Program& program, const gl::InstanceOptions& options) noexcept {
        const auto set_color = [&](const char* uniform, const glm::vec4& color) {
            api.uniform_4f(program.locate(api, uniform), color.x, color.y, color.z, color.w);
        };
        api.uniform_4f(program.locate(api, "u_scale_and_pivot"), options.scale.x, options.scale.y, options.pivot.x,
                       options.pivot.y);
        api.uniform_1i(program.locate(api, "u_quads"), static_cast<int>(quad_table_unit));
        api.uniform_1i(program.locate(api, "u_snap"), options.snap ? 1 : 0);
        api.uniform_1i(program.locate(api, "u_tinted"), options.tints.empty() ? 0 : 1);
        api.uniform_1i(program.locate(api, "u_palette"), options.style.palette);
        set_color("u_tint", options.style.tint);
        set_color("u_flash", options.style.flash);
    }

    /// The programs for a call that has none of the arrays of `macros`.
    Programs programs_;
    /// The others, by kind of texture and then by variant.
    std::vector<Program> variants_;
    InstanceBuffers buffers_;
    QuadTable quad_table_;
};

} // namespace flipbook::detail::gpu
