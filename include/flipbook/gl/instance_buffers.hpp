// Sends the arrays of a `draw_instances` call to the GPU, in the order in which they are drawn.
#pragma once
#include <array>
#include <cstddef>
#include <cstring>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/sheet/rect.hpp"
#include "../draw/poses.hpp"
#include "api.hpp"
#include "style.hpp"

namespace flipbook::detail::gpu {

/// Refers to the arrays of one `draw_instances` call. Either `uvs` or `poses` is set.
struct InstanceBatch {
    std::span<const UvRect> uvs{};
    Poses poses{};
    std::span<const glm::vec2> positions{};
    gl::InstanceOptions options{};
    /// True if each texture is one page of the sheet, and must show only that page's sprites.
    bool by_page = false;

    /// Returns the number of sprites, which is the length of the shortest array that is in use.
    [[nodiscard]] int count() const noexcept {
        int sprites = min_of(count_of(positions), uvs.empty() ? count_of(poses.indices) : count_of(uvs));
        for (const int length : {count_of(options.tints), count_of(options.flashes), count_of(options.palettes),
                                 count_of(options.scales), count_of(options.rotations)})
            if (length > 0) sprites = min_of(sprites, length);
        return sprites;
    }

    [[nodiscard]] bool is_empty() const noexcept { return count() == 0 || (options.order && options.order->empty()); }
};

/// Owns a vertex array, and a buffer for each attribute location of `instance_vertex_shader`.
class InstanceBuffers {
public:
    InstanceBuffers() noexcept = default;

    /// Creates the GL objects, without changing any GL state.
    explicit InstanceBuffers(const Api& api) noexcept {
        api.gen_vertex_arrays(1, &vertex_array_);
        api.gen_buffers(count_of(buffers_), buffers_.data());
    }

    /// Binds the vertex array and uploads each array that is in use. If the batch has an order, the result is that
    /// order without the indices that name no sprite, and the buffers hold those sprites.
    std::span<const int> upload(const Api& api, const InstanceBatch& batch) {
        const gl::InstanceOptions& options = batch.options;
        const int count = batch.count();
        const std::span<const int> order = options.order ? in_range(*options.order, count) : std::span<const int>();
        const auto send = [&]<class T>(unsigned int location, std::span<const T> items, int components, Enum type) {
            if (items.empty()) return;
            const std::span<const std::byte> bytes =
                options.order ? gathered(items, order) : std::as_bytes(items.first(static_cast<std::size_t>(count)));
            api.bind_buffer(array_buffer, buffers_[location]);
            // Replacing the buffer's whole storage avoids waiting for the GPU to finish with the old contents.
            api.buffer_data(array_buffer, static_cast<std::ptrdiff_t>(bytes.size()), bytes.data(), stream_draw);
            enable(api, location, {buffers_[location], components, type, sizeof(T)});
        };
        api.bind_vertex_array(vertex_array_);
        attributes_ = {};
        first_ = 0;
        send(1, batch.uvs, 4, float_type);
        send(1, batch.poses.indices, 1, int_type);
        send(0, batch.positions, 2, float_type);
        // A disabled attribute would read a value that the host has set. So without tints it stays enabled and reads
        // the buffer of positions, and the shader ignores it.
        if (options.tints.empty()) enable(api, 2, {buffers_[0], 4, unsigned_byte, 4});
        send(2, options.tints, 4, unsigned_byte);
        // The shader has these four only if they are in use.
        send(3, options.flashes, 4, unsigned_byte);
        send(4, options.palettes, 1, unsigned_byte);
        send(5, options.scales, 2, float_type);
        send(6, options.rotations, 1, float_type);
        return order;
    }

    /// Points the attributes at one instance, because OpenGL 3.3 and ES 3.0 cannot start a draw call at a given one.
    void start_at(const Api& api, int instance) noexcept {
        if (instance == first_) return;
        first_ = instance;
        for (unsigned int location = 0; location < attributes_.size(); ++location) {
            if (attributes_[location].buffer == 0) continue;
            api.bind_buffer(array_buffer, attributes_[location].buffer);
            point(api, location);
        }
    }

    void release(const Api& api) noexcept {
        api.delete_vertex_arrays(1, &vertex_array_);
        api.delete_buffers(count_of(buffers_), buffers_.data());
        *this = {};
    }

private:
    struct Attribute {
        /// Zero if the batch does not use the attribute.
        Name buffer;
        int components;
        Enum type;
        std::size_t stride;
    };

    // These two need the attribute's buffer to be bound.

    void enable(const Api& api, unsigned int location, const Attribute& attribute) noexcept {
        attributes_[location] = attribute;
        api.enable_vertex_attrib_array(location);
        api.vertex_attrib_divisor(location, 1);
        point(api, location);
    }

    void point(const Api& api, unsigned int location) const noexcept {
        const Attribute& attribute = attributes_[location];
        api.vertex_attrib_pointer(location, attribute.components, attribute.type,
                                  attribute.type == unsigned_byte ? 1 : 0, static_cast<int>(attribute.stride),
                                  buffer_offset(static_cast<std::size_t>(first_) * attribute.stride));
    }

    /// Returns the indices of `order` that are from 0 to `count - 1`. It copies them only if some are not.
    std::span<const int> in_range(std::span<const int> order, int count) {
        const auto is_in_range = [count](int index) {
            return static_cast<unsigned>(index) < static_cast<unsigned>(count);
        };
        std::size_t checked = 0;
        while (checked < order.size() && is_in_range(order[checked])) ++checked;
        if (checked == order.size()) return order;
        indices_.clear();
        for (const int index : order)
            if (is_in_range(index)) indices_.push_back(index);
        return indices_;
    }

    /// Returns a copy of the items that `order` lists, which is valid until the next call.
    template <class T>
    std::span<const std::byte> gathered(std::span<const T> items, std::span<const int> order) {
        const std::size_t size = order.size() * sizeof(T);
        if (size > bytes_.size()) bytes_.resize(size);
        std::byte* next = bytes_.data();
        for (const int index : order) {
            std::memcpy(next, &at(items, index), sizeof(T));
            next += sizeof(T);
        }
        return {bytes_.data(), size};
    }

    Name vertex_array_ = 0;
    std::array<Name, 7> buffers_{};
    std::array<Attribute, 7> attributes_{};
    /// The instance that the attributes point at.
    int first_ = 0;
    /// These two are kept between calls, so that drawing the same scene again allocates nothing.
    std::vector<int> indices_;
    std::vector<std::byte> bytes_;
};

} // namespace flipbook::detail::gpu
