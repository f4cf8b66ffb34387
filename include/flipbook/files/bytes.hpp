// The contents of a file, and ways to recognise and quote them.
#pragma once
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../core/base/numbers.hpp"

namespace flipbook::detail {

/// A view of a file's contents, or of a part of them.
using Bytes = std::span<const std::uint8_t>;

/// Views text as its bytes.
[[nodiscard]] inline Bytes view_as_bytes(std::string_view words) noexcept {
    return {reinterpret_cast<const std::uint8_t*>(words.data()), words.size()};
}

/// Views bytes as text.
[[nodiscard]] inline std::string_view view_as_text(Bytes bytes) noexcept {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Adds bytes that are not its own to the end of `out`.
inline void append_bytes(std::vector<std::uint8_t>& out, Bytes bytes) {
    if (bytes.empty()) return;
    out.resize(out.size() + bytes.size());
    std::memcpy(&out[out.size() - bytes.size()], bytes.data(), bytes.size());
}

[[nodiscard]] inline std::vector<std::uint8_t> copy_of(Bytes bytes) {
    std::vector<std::uint8_t> copy;
    append_bytes(copy, bytes);
    return copy;
}

/// Checks whether `bytes` hold the signature `magic` at `offset`.
[[nodiscard]] inline bool has_magic(Bytes bytes, std::string_view magic, std::size_t offset = 0) noexcept {
    return bytes.size() >= offset + magic.size() && std::memcmp(&bytes[offset], magic.data(), magic.size()) == 0;
}

/// Quotes the first 16 bytes of a file for an error message. A byte that is not printable ASCII is written as `\xNN`.
[[nodiscard]] inline std::string describe_start(Bytes bytes) {
    if (bytes.empty()) return "an empty file";
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string out = "\"";
    for (const std::uint8_t byte : bytes.first(min_of<std::size_t>(bytes.size(), 16))) {
        if (byte >= ' ' && byte <= '~')
            out += static_cast<char>(byte);
        else
            out.append("\\x").append(1, digits[byte / 16U]).append(1, digits[byte % 16U]);
    }
    return out + '"';
}

} // namespace flipbook::detail
