// Draws many sprites as instances, straight from the caller's arrays.
#pragma once
#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../draw/poses.hpp"
#include "api.hpp"
#include "draw_scope.hpp"
#include "program.hpp"
#include "quad_queue.hpp"
#include "style.hpp"
#include "texture_store.hpp"
#include "upload_scope.hpp"
#include "vertex_shaders.hpp"

namespace flipbook::detail::gpu {

/// Refers to the arrays of one `draw_instances` call. Either `uvs` or `poses` is set.
struct InstanceBatch {
    std::span<const UvRect> uvs{};
    Poses poses{};
    std::span<const glm::vec2> positions{};
    gl::InstanceOptions options{};
    /// True if each texture is one page of the sheet, and must show only that page's sprites.
    bool by_page = false;

    /// Returns the number of sprites, which is the length of the shortest array.
    [[nodiscard]] int count() const noexcept {
        const int placed = min_of(count_of(positions), uvs.empty() ? count_of(poses.indices) : count_of(uvs));
        return options.tints.empty() ? placed : min_of(placed, count_of(options.tints));
    }
};

/// Owns the GL objects that draw an `InstanceBatch`.
class InstancePipeline {
public:
    /// Creates the GL objects, without changing any GL state.
    static Result<InstancePipeline> make(const Api& api) {
        const Result<Programs> programs = Programs::make(api, instance_vertex_shader);
        if (!programs) return programs.error();
        InstancePipeline pipeline;
        pipeline.programs_ = *programs;
        api.gen_vertex_arrays(1, &pipeline.vertex_array_);
        api.gen_buffers(count_of(pipeline.buffers_), pipeline.buffers_.data());
        return pipeline;
    }

    /// Uploads each array once, then makes a draw call for each texture that exists. Returns the number of draw calls.
    /// Call it inside a `DrawScope`.
    [[nodiscard]] int draw(const Api& api, const View& view, const InstanceBatch& batch,
                           std::span<const gl::Texture> pages, const TextureStore& textures) {
        upload_arrays(api, batch);
        const int quad_count = upload_quad_table(api, batch.poses.quads);
        int calls = 0;
        for (int page = 0; page < count_of(pages); ++page) {
            const StoredTexture* texture = textures.find(at(pages, page));
            if (texture == nullptr || texture->names[0] == 0) continue;
            const Program& program = programs_[texture->kind];
            program.use(api, view);
            program.bind(api, view, *texture);
            set_options(api, program, batch.options);
            api.uniform_1i(program.locate(api, "u_quads"), static_cast<int>(quad_table_unit));
            api.uniform_1i(program.locate(api, "u_quad_count"), batch.uvs.empty() ? quad_count : -1);
            api.uniform_1i(program.locate(api, "u_only_page"), batch.by_page ? page : -1);
            api.draw_arrays_instanced(triangle_strip, 0, 4, batch.count());
            ++calls;
        }
        return calls;
    }

    void release(const Api& api) noexcept {
        programs_.release(api);
        api.delete_vertex_arrays(1, &vertex_array_);
        api.delete_buffers(count_of(buffers_), buffers_.data());
        if (quad_table_ != 0) api.delete_textures(1, &quad_table_);
        *this = {};
    }

private:
    /// Holds one quad as the four texels that the shader's `quad_part` reads.
    struct QuadTableEntry {
        std::array<float, 4> box;
        std::array<float, 8> uv;
        std::array<float, 4> page;
    };
    static constexpr int quads_per_row = 256;

    void upload_arrays(const Api& api, const InstanceBatch& batch) const noexcept {
        const auto describe = [&](unsigned int location, int components, Enum type, int stride) {
            api.enable_vertex_attrib_array(location);
            api.vertex_attrib_divisor(location, 1);
            api.vertex_attrib_pointer(location, components, type, type == unsigned_byte ? 1 : 0, stride, nullptr);
        };
        const auto upload = [&]<class T>(unsigned int location, std::span<const T> items, int components, Enum type) {
            constexpr int stride = sizeof(T);
            api.bind_buffer(array_buffer, buffers_[location]);
            api.buffer_data(array_buffer, std::ptrdiff_t{stride} * batch.count(), items.data(), stream_draw);
            describe(location, components, type, stride);
        };
        api.bind_vertex_array(vertex_array_);
        if (batch.uvs.empty()) {
            upload(1, batch.poses.indices, 1, int_type);
        } else {
            upload(1, batch.uvs, 4, float_type);
        }
        upload(0, batch.positions, 2, float_type);
        // A disabled attribute would read a value that the host has set. So without tints it stays enabled and reads
        // the buffer of positions, and the shader ignores it.
        if (batch.options.tints.empty()) {
            describe(2, 4, unsigned_byte, 4);
        } else {
            upload(2, batch.options.tints, 4, unsigned_byte);
        }
    }

    /// Uploads the quads that instances choose from, and returns how many fit. It makes a texture even if there are no
    /// quads, because WebGL checks every sampler, used or not.
    int upload_quad_table(const Api& api, std::span<const Quad> quads) {
        const int count = min_of(count_of(quads), quads_per_row * api.longest_texture_side);
        const int columns = clamped(count, 1, quads_per_row);
        const int rows = max_of((count + columns - 1) / columns, 1);
        entries_.resize(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows));
        for (int index = 0; index < count; ++index) {
            const Quad& quad = at(quads, index);
            at(entries_, index) = {{quad.position[0].x, quad.position[0].y, quad.position[2].x, quad.position[2].y},
                                   to_floats(quad.uv),
                                   {static_cast<float>(quad.page)}};
        }
        api.active_texture(texture0 + quad_table_unit);
        {
            const UploadScope scope(api);
            upload_float_table(api, quad_table_, {4 * columns, rows}, entries_.data());
        }
        api.bind_texture(texture_2d, quad_table_);
        return count;
    }

    static void set_options(const Api& api, const Program& program, const gl::InstanceOptions& options) noexcept {
        const auto set_color = [&](const char* uniform, const glm::vec4& color) {
            api.uniform_4f(program.locate(api, uniform), color.x, color.y, color.z, color.w);
        };
        api.uniform_4f(program.locate(api, "u_scale_and_pivot"), options.scale.x, options.scale.y, options.pivot.x,
                       options.pivot.y);
        api.uniform_1i(program.locate(api, "u_snap"), options.snap ? 1 : 0);
        api.uniform_1i(program.locate(api, "u_tinted"), options.tints.empty() ? 0 : 1);
        api.uniform_1i(program.locate(api, "u_palette"), options.style.palette);
        set_color("u_tint", options.style.tint);
        set_color("u_flash", options.style.flash);
    }

    Programs programs_;
    Name vertex_array_ = 0;
    /// One buffer for each attribute location of `instance_vertex_shader`.
    std::array<Name, 3> buffers_{};
    Name quad_table_ = 0;
    /// This memory is kept between calls, so that drawing the same scene again allocates nothing.
    std::vector<QuadTableEntry> entries_;
};

} // namespace flipbook::detail::gpu
