// The GL objects that draw a crowd straight from its arrays.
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
#include "host_state.hpp"
#include "program.hpp"
#include "quad_queue.hpp"
#include "shaders.hpp"
#include "style.hpp"
#include "texture_store.hpp"

namespace flipbook::detail::gpu {

/// The caller's arrays. It has either `uvs` or `poses`.
struct InstanceBatch {
    std::span<const UvRect> uvs{};
    Poses poses{};
    std::span<const glm::vec2> positions{};
    gl::InstanceOptions options{};
    /// Each texture is one page, and shows only that page's sprites.
    bool by_page = false;

    [[nodiscard]] int count() const noexcept {
        const int placed = min_of(count_of(positions), uvs.empty() ? count_of(poses.indices) : count_of(uvs));
        return options.tints.empty() ? placed : min_of(placed, count_of(options.tints));
    }
};

class InstancePipeline {
public:
    /// Changes no GL state.
    static Result<InstancePipeline> make(const Api& api) {
        const Result<Programs> programs = Programs::make(api, instance_vertex_shader);
        if (!programs) return programs.error();
        InstancePipeline pipeline;
        pipeline.programs_ = *programs;
        api.gen_vertex_arrays(1, &pipeline.vertex_array_);
        api.gen_buffers(count_of(pipeline.buffers_), pipeline.buffers_.data());
        return pipeline;
    }

    /// One upload of each array, then a draw call for each texture that exists. Returns how many. Call it inside a
    /// `DrawScope`.
    [[nodiscard]] int draw(const Api& api, const View& view, const InstanceBatch& batch,
                           std::span<const gl::Texture> pages, const TextureStore& textures) {
        send_arrays(api, batch);
        const int pose_count = send_poses(api, batch.poses.quads);
        int calls = 0;
        for (int page = 0; page < count_of(pages); ++page) {
            const StoredTexture* texture = textures.find(at(pages, page));
            if (texture == nullptr || texture->names[0] == 0) continue;
            const Program& program = programs_[texture->kind];
            program.use(api, view);
            program.show(api, view, *texture);
            set_options(api, program, batch.options);
            api.uniform_1i(program.locate(api, "u_poses"), static_cast<int>(pose_unit));
            api.uniform_1i(program.locate(api, "u_pose_count"), batch.uvs.empty() ? pose_count : -1);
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
        if (pose_texture_ != 0) api.delete_textures(1, &pose_texture_);
        *this = {};
    }

private:
    /// Four texels, as `pose_part` reads them.
    struct PoseRecord {
        std::array<float, 4> box;
        std::array<float, 8> uv;
        std::array<float, 4> page;
    };
    static constexpr int poses_per_row = 256;

    void send_arrays(const Api& api, const InstanceBatch& batch) const noexcept {
        const auto point = [&](unsigned int location, int components, Enum type, int stride) {
            api.enable_vertex_attrib_array(location);
            api.vertex_attrib_divisor(location, 1);
            api.vertex_attrib_pointer(location, components, type, type == unsigned_byte ? 1 : 0, stride, nullptr);
        };
        const auto send = [&]<class T>(unsigned int location, std::span<const T> items, int components, Enum type) {
            constexpr int stride = sizeof(T);
            api.bind_buffer(array_buffer, buffers_[location]);
            api.buffer_data(array_buffer, std::ptrdiff_t{stride} * batch.count(), items.data(), stream_draw);
            point(location, components, type, stride);
        };
        api.bind_vertex_array(vertex_array_);
        if (batch.uvs.empty()) {
            send(1, batch.poses.indices, 1, int_type);
        } else {
            send(1, batch.uvs, 4, float_type);
        }
        send(0, batch.positions, 2, float_type);
        // A disabled attribute would take the host's value for it, so without tints it reads the positions, unused.
        if (batch.options.tints.empty()) {
            point(2, 4, unsigned_byte, 4);
        } else {
            send(2, batch.options.tints, 4, unsigned_byte);
        }
    }

    /// Returns how many it sent. Even none make a texture, because WebGL checks every sampler, used or not.
    int send_poses(const Api& api, std::span<const Quad> quads) {
        const int count = min_of(count_of(quads), poses_per_row * api.longest_texture_side);
        const int columns = clamped(count, 1, poses_per_row);
        const int rows = max_of((count + columns - 1) / columns, 1);
        records_.resize(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows));
        for (int pose = 0; pose < count; ++pose) {
            const Quad& quad = at(quads, pose);
            at(records_, pose) = {{quad.position[0].x, quad.position[0].y, quad.position[2].x, quad.position[2].y},
                                  to_floats(quad.uv),
                                  {static_cast<float>(quad.page)}};
        }
        api.active_texture(texture0 + pose_unit);
        {
            const UploadScope scope(api);
            send_table(api, pose_texture_, {4 * columns, rows}, records_.data());
        }
        api.bind_texture(texture_2d, pose_texture_);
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
    /// By location in `instance_vertex_shader`.
    std::array<Name, 3> buffers_{};
    Name pose_texture_ = 0;
    /// Kept, so that a steady scene allocates nothing.
    std::vector<PoseRecord> records_;
};

} // namespace flipbook::detail::gpu
