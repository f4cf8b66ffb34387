// Writes the fields of a bundle. docs/bundle.md gives the layout.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "../core/base/id_table.hpp"
#include "bundle_fields.hpp"
#include "parameter_value.hpp"

namespace flipbook::detail {

/// A bundle starts with this tag and then this version, as two bytes.
inline constexpr std::string_view bundle_tag = "FBPJ";
inline constexpr std::uint16_t bundle_version = 1;

template <class = void>
class BundleWriter {
public:
    template <class... Fields>
    void operator()(const Fields&... fields) {
        (put(fields), ...);
    }

    /// What has been written so far.
    [[nodiscard]] const std::string& body() const noexcept { return bytes_; }

    /// Gives a whole bundle: the tag, the version, what has been written, and the checksum of all those.
    [[nodiscard]] std::vector<std::uint8_t> sealed() const {
        BundleWriter whole;
        whole.bytes_ = bundle_tag;
        whole.put_fixed(bundle_version, 2);
        whole.bytes_ += bytes_;
        whole.put_fixed(hash_bytes(whole.bytes_), 4);
        return {whole.bytes_.begin(), whole.bytes_.end()};
    }

private:
    void put_fixed(std::uint32_t value, unsigned size) {
        for (unsigned byte = 0; byte < size; ++byte) bytes_.push_back(static_cast<char>(value >> (8 * byte)));
    }

    /// Moves the sign to the lowest bit, then writes seven bits a byte, so that a small number takes one byte.
    void put_integer(std::int64_t value) {
        const auto doubled = static_cast<std::uint64_t>(value) << 1U;
        std::uint64_t bits = value < 0 ? ~doubled : doubled;
        for (; bits >= 0x80; bits >>= 7U) bytes_.push_back(static_cast<char>(bits | 0x80U));
        bytes_.push_back(static_cast<char>(bits));
    }

    void put(float number) { put_fixed(bits_of_float(number), 4); }
    void put(Time time) { put_integer(time.count()); }
    void put(const Sheet& sheet) { (*this)(sheet.pages(), sheet.frames(), sheet.uv_options()); }

    void put(const std::string& words) {
        put(words.size());
        bytes_ += words;
    }

    template <class T>
    void put(const std::optional<T>& field) {
        put(field.has_value());
        if (field) put(*field);
    }

    template <BundledList List>
    void put(const List& list) {
        put(list.size());
        for (const auto& item : list) put(item);
    }

    template <class T>
    void put(const T& field) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            put_integer(static_cast<std::int64_t>(field));
        } else {
            bundle_fields(*this, field);
        }
    }

    std::string bytes_;
};

} // namespace flipbook::detail
