// Draws a queue of quads.
#pragma once
#include <array>
#include <cstddef>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "api.hpp"
#include "program.hpp"
#include "quad_queue.hpp"
#include "texture_store.hpp"
#include "vertex_shaders.hpp"

namespace flipbook::detail::gpu {

/// Owns the GL objects that draw a `QuadQueue`.
class QuadPipeline {
public:
    /// Creates the GL objects, without changing any GL state.
    static Result<QuadPipeline> make(const Api& api) {
        const Result<Programs> programs = Programs::make(api, quad_vertex_shader);
        if (!programs) return programs.error();
        QuadPipeline pipeline;
        pipeline.programs_ = *programs;
        api.gen_vertex_arrays(1, &pipeline.vertex_array_);
        api.gen_buffers(1, &pipeline.buffer_);
        return pipeline;
    }

    /// Uploads the queue, then makes a draw call for each run whose texture exists. Returns the number of draw calls.
    /// Call it inside a `DrawScope`.
    [[nodiscard]] int draw(const Api& api, const View& view, const QuadQueue& queue,
                           const TextureStore& textures) const noexcept {
        api.bind_vertex_array(vertex_array_);
        api.bind_buffer(array_buffer, buffer_);
        // Replacing the buffer's whole storage avoids waiting for the GPU to finish with the old contents.
        api.buffer_data(array_buffer, static_cast<std::ptrdiff_t>(queue.records().size() * sizeof(QuadRecord)),
                        queue.records().data(), stream_draw);
        for (unsigned int location = 0; location < attributes.size(); ++location) {
            api.enable_vertex_attrib_array(location);
            api.vertex_attrib_divisor(location, 1);
        }
        int calls = 0;
        const Program* in_use = nullptr;
        for (int run = 0; run < count_of(queue.runs()); ++run) {
            const StoredTexture* texture = textures.find(at(queue.runs(), run).texture);
            if (texture == nullptr || texture->names[0] == 0) continue;
            const Program* program = &programs_[texture->kind];
            if (program != in_use) program->use(api, view);
            in_use = program;
            program->bind(api, view, *texture);
            start_at(api, at(queue.runs(), run).first);
            api.draw_arrays_instanced(triangle_strip, 0, 4, queue.length_of(run));
            ++calls;
        }
        return calls;
    }

    void release(const Api& api) noexcept {
        programs_.release(api);
        api.delete_vertex_arrays(1, &vertex_array_);
        api.delete_buffers(1, &buffer_);
        *this = {};
    }

private:
    struct Attribute {
        int components;
        Enum type;
        std::size_t offset;
    };

    /// The layout of each attribute location of `quad_vertex_shader`.
    static constexpr std::array<Attribute, 7> attributes{{
        {4, float_type, offsetof(QuadRecord, position)},
        {4, float_type, offsetof(QuadRecord, position) + 4 * sizeof(float)},
        {4, float_type, offsetof(QuadRecord, uv)},
        {4, float_type, offsetof(QuadRecord, uv) + 4 * sizeof(float)},
        {4, unsigned_byte, offsetof(QuadRecord, tint)},
        {4, unsigned_byte, offsetof(QuadRecord, flash)},
        {2, float_type, offsetof(QuadRecord, palette)}, // and page
    }};

    /// Points the attributes at one record, because OpenGL 3.3 and ES 3.0 cannot start a draw call at a given instance.
    static void start_at(const Api& api, int record) noexcept {
        unsigned int location = 0;
        for (const Attribute& attribute : attributes) {
            const std::size_t offset = static_cast<std::size_t>(record) * sizeof(QuadRecord) + attribute.offset;
            api.vertex_attrib_pointer(location++, attribute.components, attribute.type,
                                      attribute.type == unsigned_byte ? 1 : 0, sizeof(QuadRecord),
                                      buffer_offset(offset));
        }
    }

    Programs programs_;
    Name vertex_array_ = 0;
    Name buffer_ = 0;
};

} // namespace flipbook::detail::gpu
