// Checked access to what tinygltf parsed: every index, buffer view and accessor.
#pragma once
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "../../rig/transform.hpp"
#include "parser.hpp"

namespace flipbook::detail {

/// The numbers of an accessor, `width` to an element.
template <class Number>
struct GltfArray {
    std::vector<Number> numbers{};
    int width = 1;

    [[nodiscard]] int size() const noexcept {
        return static_cast<int>(numbers.size() / static_cast<std::size_t>(width));
    }
    [[nodiscard]] const Number* operator[](int element) const noexcept {
        return &numbers[static_cast<std::size_t>(element) * static_cast<std::size_t>(width)];
    }
};

/// What to do about a NaN or an infinity in an accessor.
enum class NotFinite : std::uint8_t { refuse, as_zero };

/// It keeps the first fault, after which everything that it gives is null or empty. A `place` is a JSON path.
class GltfReader {
public:
    GltfReader(Importer& load, const tinygltf::Model& parsed) noexcept : importer(load), file(parsed) {}

    Importer& importer;
    const tinygltf::Model& file;

    [[nodiscard]] bool failed() const noexcept { return error_.has_value(); }
    [[nodiscard]] Error error() const { return error_.value_or(Error{}); }

    /// `parts` go on from "expected ".
    template <class... Parts>
    void refuse(const std::string& place, const Parts&... parts) {
        if (!failed()) error_ = fail(place, ": expected ", parts...);
    }

    /// For what a file may have in hundreds of places. `report_tallies` makes one warning of each `matter`.
    void tally(const std::string& place, const std::string& matter) {
        ++tallies_.try_emplace(matter, Tally{place, 0}).first->second.count;
    }

    void report_tallies() {
        for (const auto& [matter, found] : tallies_)
            importer.warn(found.first_place, found.count > 1 ? text(" and ", found.count - 1, " more") : "", ": ",
                          matter);
    }

    /// True if nothing is wrong so far.
    template <class T>
    bool accept(const std::string& place, const Result<T>& result) {
        if (!result && !failed()) error_ = fail(place, ": ", result.error().message);
        return !failed();
    }

    bool admit(const std::string& place, std::int64_t items) { return accept(place, importer.charge_items(items)); }

    template <class Item>
    const Item* item(const std::string& place, const std::vector<Item>& list, int index, const char* plural) {
        if (index < 0 || index >= count_of(list))
            refuse(place, "one of the file's ", list.size(), " ", plural, ", found ", index < 0 ? "none" : text(index));
        return failed() ? nullptr : &at(list, index);
    }

    Bytes view(const std::string& place, int index) {
        const tinygltf::BufferView* found = item(place + ".bufferView", file.bufferViews, index, "buffer views");
        if (!found) return {};
        const std::string own = text("$.bufferViews[", index, "]");
        const tinygltf::Buffer* buffer = item(own + ".buffer", file.buffers, found->buffer, "buffers");
        return buffer ? within(own, buffer->data, found->byteOffset, found->byteLength) : Bytes();
    }

    /// An accessor of from `least` to `most` numbers to an element, as floats or as `std::uint32_t`.
    template <class Number>
    GltfArray<Number> numbers(const std::string& place, int index, int least, int most,
                              NotFinite not_finite = NotFinite::refuse) {
        const tinygltf::Accessor* accessor = item(place, file.accessors, index, "accessors");
        if (!accessor) return {};
        const std::string own = text("$.accessors[", index, "]");
        const int width = accessor->type == TINYGLTF_TYPE_MAT2
                              ? 0
                              : tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor->type));
        if (width < least || width > most)
            refuse(place, "an accessor of ", least == most ? "" : text(least, " or "), most,
                   " numbers to an element, found ", width);
        const Form form{accessor->componentType, accessor->normalized, static_cast<std::size_t>(width), not_finite};
        const auto count = static_cast<std::int64_t>(accessor->count);
        if (!validate<Number>(own, form) || !admit(own, count * ((width + 3) / 4))) return {};

        GltfArray<Number> array{.width = width};
        if (accessor->bufferView < 0) {
            array.numbers.resize(accessor->count * form.width);
        } else {
            const Bytes bytes = view(own, accessor->bufferView);
            const std::size_t stride = failed() ? 0 : at(file.bufferViews, accessor->bufferView).byteStride;
            array.numbers = read<Number>(own, bytes, accessor->byteOffset, stride, accessor->count, form);
        }
        if (accessor->sparse.isSparse && !failed()) apply_sparse(own + ".sparse", *accessor, form, array);
        return failed() ? GltfArray<Number>() : array;
    }

private:
    struct Tally {
        std::string first_place;
        int count;
    };

    struct Form {
        int component;
        bool normalized;
        std::size_t width;
        NotFinite not_finite = NotFinite::refuse;

        [[nodiscard]] bool is_float() const noexcept { return component == TINYGLTF_COMPONENT_TYPE_FLOAT; }
        [[nodiscard]] bool is_signed() const noexcept {
            return component == TINYGLTF_COMPONENT_TYPE_BYTE || component == TINYGLTF_COMPONENT_TYPE_SHORT;
        }
        [[nodiscard]] std::size_t bytes() const noexcept {
            return component <= TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE    ? 1
                   : component <= TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ? 2
                                                                         : 4;
        }
    };

    template <class Number>
    bool validate(const std::string& place, const Form& form) {
        if (form.component < TINYGLTF_COMPONENT_TYPE_BYTE || form.component > TINYGLTF_COMPONENT_TYPE_FLOAT ||
            form.component == TINYGLTF_COMPONENT_TYPE_INT)
            refuse(place + ".componentType", "one of glTF's six types, found ", form.component);
        if (std::is_integral_v<Number> && (form.is_float() || form.is_signed()))
            refuse(place + ".componentType", "unsigned whole numbers, found type ", form.component);
        return !failed();
    }

    Bytes within(const std::string& place, Bytes bytes, std::uint64_t offset, std::uint64_t size) {
        if (offset > bytes.size() || size > bytes.size() - offset)
            refuse(place, size, " bytes from byte ", offset, " on, found only ", bytes.size(), " in all");
        return failed() ? Bytes() : bytes.subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
    }

    template <class Number>
    [[nodiscard]] static Number convert(const std::uint8_t* bytes, const Form& form) noexcept {
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < form.bytes(); ++i) bits |= std::uint32_t{bytes[i]} << (8 * i);
        if constexpr (std::is_integral_v<Number>) {
            return bits;
        } else if (form.is_float()) {
            float value = 0;
            std::memcpy(&value, &bits, sizeof value);
            return value;
        } else {
            const std::int64_t range = std::int64_t{1} << (8 * form.bytes());
            const auto value = static_cast<float>(form.is_signed() && bits >= range / 2 ? bits - range : bits);
            const std::int64_t top = form.is_signed() ? range / 2 - 1 : range - 1;
            return form.normalized ? max_of(value / static_cast<float>(top), -1.0f) : value;
        }
    }

    template <class Number>
    std::vector<Number> read(const std::string& place, Bytes source, std::size_t offset, std::size_t stride,
                             std::size_t count, const Form& form) {
        const std::size_t size = form.width * form.bytes();
        if (stride == 0) stride = size;
        if (stride < size) refuse(place, "a stride of at least ", size, " bytes, found ", stride);
        if (count == 0) refuse(place + ".count", "at least one element, found none");
        const Bytes bytes =
            failed() ? Bytes() : within(place, source, offset, std::uint64_t{count - 1} * stride + size);
        std::vector<Number> found;
        if (!failed()) found.reserve(count * form.width);
        bool zeroed = false;
        for (std::size_t element = 0; element < count && !failed(); ++element) {
            for (std::size_t i = 0; i < form.width; ++i) {
                found.push_back(convert<Number>(&bytes[element * stride + i * form.bytes()], form));
                if (form.not_finite == NotFinite::as_zero && !is_finite(static_cast<double>(found.back()))) {
                    found.back() = 0;
                    zeroed = true;
                }
                if (!is_bounded(static_cast<float>(found.back())))
                    refuse(place, "finite numbers up to 1e12, found others in element ", element);
            }
        }
        if (zeroed) tally(place, "its numbers that are not finite are taken as zero");
        return found;
    }

    template <class Number>
    void apply_sparse(const std::string& place, const tinygltf::Accessor& accessor, const Form& form,
                      GltfArray<Number>& array) {
        const auto& sparse = accessor.sparse;
        const auto count = static_cast<std::size_t>(sparse.count);
        if (count > accessor.count) refuse(place + ".count", "at most ", accessor.count, " elements, found ", count);
        const Form index_form{sparse.indices.componentType, false, 1};
        if (!validate<std::uint32_t>(place + ".indices", index_form)) return;
        const auto part = [&](auto zero, const char* name, const auto& source, const Form& its_form) {
            const Bytes bytes = view(place + name, source.bufferView);
            return read<decltype(zero)>(place + name, bytes, static_cast<std::size_t>(source.byteOffset), 0, count,
                                        its_form);
        };
        const std::vector<std::uint32_t> targets = part(std::uint32_t{}, ".indices", sparse.indices, index_form);
        const std::vector<Number> values = part(Number{}, ".values", sparse.values, form);
        for (std::size_t i = 0; i < count && !failed(); ++i) {
            if (targets[i] >= accessor.count)
                refuse(place + ".indices", "indices below ", accessor.count, ", found ", targets[i]);
            else
                std::copy_n(&values[i * form.width], form.width, &array.numbers[targets[i] * form.width]);
        }
    }

    std::optional<Error> error_;
    std::map<std::string, Tally> tallies_;
};

} // namespace flipbook::detail
