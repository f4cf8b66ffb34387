// The contents of a file, and ways to recognise and quote them.
#pragma once
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include "../core/base/numbers.hpp"

namespace flipbook::detail {

using Bytes = std::span<const std::uint8_t>;

/// Whether `magic` stands in `bytes` at `offset`.
[[nodiscard]] inline bool has_magic(Bytes bytes, std::string_view magic, std::size_t offset = 0) noexcept {
    return bytes.size() >= offset + magic.size() && std::memcmp(&bytes[offset], magic.data(), magic.size()) == 0;
}

/// How a file begins, for a message: up to 16 bytes in quotes, with `\xNN` for all but plain ASCII.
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
