// Reads glTF's accessors, which are typed arrays inside its buffers.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

#include "../../rig/vector_math.hpp"
#include "reader.hpp"

namespace flipbook::detail {

/// The numbers of an accessor. Each element is `width` numbers.
template <class Number>
struct GltfArray {
    std::vector<Number> numbers{};
    int width = 1;

    /// Returns the number of elements.
    [[nodiscard]] int size() const noexcept {
        return static_cast<int>(numbers.size() / static_cast<std::size_t>(width));
    }
    [[nodiscard]] const Number* operator[](int element) const noexcept {
        return &numbers[static_cast<std::size_t>(element) * static_cast<std::size_t>(width)];
    }
};

/// What to do about a NaN or an infinity in an accessor.
enum class NotFinite : std::uint8_t { refuse, as_zero };

/// How the elements of an accessor are stored.
struct GltfElementFormat {
    int component_type;
    bool normalized;
    std::size_t width;
    NotFinite not_finite = NotFinite::refuse;

    [[nodiscard]] bool is_float() const noexcept { return component_type == TINYGLTF_COMPONENT_TYPE_FLOAT; }
    [[nodiscard]] bool is_signed() const noexcept {
        return component_type == TINYGLTF_COMPONENT_TYPE_BYTE || component_type == TINYGLTF_COMPONENT_TYPE_SHORT;
    }
    [[nodiscard]] std::size_t component_size() const noexcept {
        if (component_type <= TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE) return 1;
        return component_type <= TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ? 2 : 4;
    }

    /// Checks that the component type is one of glTF's, and can be read as `Number`.
    template <class Number>
    bool validate(GltfReader& in, const std::string& place) const {
        const bool is_known = component_type >= TINYGLTF_COMPONENT_TYPE_BYTE &&
                              component_type <= TINYGLTF_COMPONENT_TYPE_FLOAT &&
                              component_type != TINYGLTF_COMPONENT_TYPE_INT;
        if (!is_known) in.refuse(place + ".componentType", "one of glTF's six types, found ", component_type);
        if (std::is_integral_v<Number> && (is_float() || is_signed()))
            in.refuse(place + ".componentType", "unsigned whole numbers, found type ", component_type);
        return !in.failed();
    }

    /// Reads one little-endian component.
    template <class Number>
    [[nodiscard]] Number decode(const std::uint8_t* bytes) const noexcept {
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < component_size(); ++i) bits |= std::uint32_t{bytes[i]} << (8 * i);
        if constexpr (std::is_integral_v<Number>) {
            return bits;
        } else if (is_float()) {
            float value = 0;
            std::memcpy(&value, &bits, sizeof value);
            return value;
        } else {
            const std::int64_t range = std::int64_t{1} << (8 * component_size());
            const auto value = static_cast<float>(is_signed() && bits >= range / 2 ? bits - range : bits);
            const std::int64_t maximum = is_signed() ? range / 2 - 1 : range - 1;
            return normalized ? max_of(value / static_cast<float>(maximum), -1.0f) : value;
        }
    }
};

/// Decodes `count` elements that start at `offset` in `source`. A `stride` of 0 means that they have no gaps.
template <class Number>
std::vector<Number> read_gltf_elements(GltfReader& in, const std::string& place, Bytes source, std::size_t offset,
                                       std::size_t stride, std::size_t count, const GltfElementFormat& format) {
    const std::size_t size = format.width * format.component_size();
    if (stride == 0) stride = size;
    if (stride < size) in.refuse(place, "a stride of at least ", size, " bytes, found ", stride);
    if (count == 0) in.refuse(place + ".count", "at least one element, found none");
    if (in.failed()) return {};
    const Bytes bytes = in.slice(place, source, offset, std::uint64_t{count - 1} * stride + size);
    if (in.failed()) return {};

    std::vector<Number> numbers;
    numbers.reserve(count * format.width);
    bool replaced_any = false;
    for (std::size_t element = 0; element < count && !in.failed(); ++element) {
        for (std::size_t i = 0; i < format.width; ++i) {
            auto number = format.decode<Number>(&bytes[element * stride + i * format.component_size()]);
            if (format.not_finite == NotFinite::as_zero && !is_finite(static_cast<double>(number))) {
                number = 0;
                replaced_any = true;
            }
            if (!is_bounded(static_cast<float>(number)))
                in.refuse(place, "finite numbers up to 1e12, found others in element ", element);
            numbers.push_back(number);
        }
    }
    if (replaced_any) in.warn_merged(place, "its numbers that are not finite are taken as zero");
    return numbers;
}

/// Overwrites the elements of `array` that a sparse accessor lists.
template <class Number>
void apply_gltf_sparse(GltfReader& in, const std::string& place, const tinygltf::Accessor& accessor,
                       const GltfElementFormat& format, GltfArray<Number>& array) {
    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    if (count > accessor.count) in.refuse(place + ".count", "at most ", accessor.count, " elements, found ", count);
    const GltfElementFormat index_format{sparse.indices.componentType, false, 1};
    if (!index_format.validate<std::uint32_t>(in, place + ".indices")) return;

    const Bytes index_bytes = in.buffer_view(place + ".indices", sparse.indices.bufferView);
    const std::vector<std::uint32_t> indices =
        read_gltf_elements<std::uint32_t>(in, place + ".indices", index_bytes,
                                          static_cast<std::size_t>(sparse.indices.byteOffset), 0, count, index_format);
    const Bytes value_bytes = in.buffer_view(place + ".values", sparse.values.bufferView);
    const std::vector<Number> values = read_gltf_elements<Number>(
        in, place + ".values", value_bytes, static_cast<std::size_t>(sparse.values.byteOffset), 0, count, format);
    for (std::size_t i = 0; i < count && !in.failed(); ++i) {
        if (indices[i] >= accessor.count)
            in.refuse(place + ".indices", "indices below ", accessor.count, ", found ", indices[i]);
        else
            std::copy_n(&values[i * format.width], format.width, &array.numbers[indices[i] * format.width]);
    }
}

/// Reads an accessor as floats or as `std::uint32_t`. Its elements must have from `min_width` to `max_width` numbers.
/// After an error the result is empty.
template <class Number>
GltfArray<Number> read_gltf_accessor(GltfReader& in, const std::string& place, int index, int min_width, int max_width,
                                     NotFinite not_finite = NotFinite::refuse) {
    const tinygltf::Accessor* accessor = in.item(place, in.file.accessors, index, "accessors");
    if (!accessor) return {};
    // A MAT2 has four numbers, and must not pass for a VEC4.
    const int width = accessor->type == TINYGLTF_TYPE_MAT2
                          ? 0
                          : tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor->type));
    if (width < min_width || width > max_width)
        in.refuse(place, "an accessor of ", min_width == max_width ? "" : text(min_width, " or "), max_width,
                  " numbers to an element, found ", width);

    const std::string accessor_place = text("$.accessors[", index, "]");
    const GltfElementFormat format{accessor->componentType, accessor->normalized, static_cast<std::size_t>(width),
                                   not_finite};
    // Even an empty accessor takes time to read, and a small file can ask for it millions of times.
    const std::int64_t cost = max_of<std::int64_t>(static_cast<std::int64_t>(accessor->count) * ((width + 3) / 4), 8);
    if (!format.validate<Number>(in, accessor_place) || !in.charge_items(accessor_place, cost)) return {};

    GltfArray<Number> array{.width = width};
    if (accessor->bufferView < 0) {
        array.numbers.resize(accessor->count * format.width);
    } else {
        const Bytes bytes = in.buffer_view(accessor_place, accessor->bufferView);
        if (in.failed()) return {};
        const std::size_t stride = at(in.file.bufferViews, accessor->bufferView).byteStride;
        array.numbers = read_gltf_elements<Number>(in, accessor_place, bytes, accessor->byteOffset, stride,
                                                   accessor->count, format);
    }
    if (accessor->sparse.isSparse && !in.failed())
        apply_gltf_sparse(in, accessor_place + ".sparse", *accessor, format, array);
    if (in.failed()) return {};
    return array;
}

} // namespace flipbook::detail
