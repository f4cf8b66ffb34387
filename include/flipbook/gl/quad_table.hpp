// The texture from which each instance of a `Poses` looks up its quad.
#pragma once
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/sheet/placement.hpp"
#include "api.hpp"
#include "draw_scope.hpp"
#include "quad_queue.hpp"
#include "stored_texture.hpp"
#include "upload_scope.hpp"

namespace flipbook::detail::gpu {

/// Owns the texture that holds `Poses::quads`.
class QuadTable {
public:
    /// Uploads the quads, binds them to `quad_table_unit` and returns how many fit. It makes a texture even if there
    /// are no quads, because WebGL checks every sampler, used or not.
    int upload(const Api& api, std::span<const Quad> quads) {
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
            upload_float_table(api, texture_, {4 * columns, rows}, entries_.data());
        }
        api.bind_texture(texture_2d, texture_);
        return count;
    }

    void release(const Api& api) noexcept {
        if (texture_ != 0) api.delete_textures(1, &texture_);
        *this = {};
    }

private:
    /// Holds one quad as the four texels that the shader's `quad_part` reads.
    struct Entry {
        std::array<float, 4> box;
        std::array<float, 8> uv;
        std::array<float, 4> page;
    };
    static constexpr int quads_per_row = 256;

    Name texture_ = 0;
    /// This memory is kept between calls, so that drawing the same scene again allocates nothing.
    std::vector<Entry> entries_;
};

} // namespace flipbook::detail::gpu
