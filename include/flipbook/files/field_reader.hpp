// Reads the fields of a little-endian binary file, which may be cut off.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../core/base/config.hpp"
#include "../core/base/result.hpp"
#include "bytes.hpp"

namespace flipbook::detail {

/// Makes an error about a place in a binary file. Its message is "byte N: expected ", followed by `parts`.
template <class... Parts>
[[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR Error fail_at_byte(std::size_t offset, const Parts&... parts) {
    return fail("byte ", offset, ": expected ", parts...);
}

/// Reads little-endian numbers one after another. A read past the end returns zero and sets `ran_out()`, so a parser
/// can read a whole record and then check once.
class FieldReader {
public:
    /// `offset` is the position of `bytes` in their file, for error messages.
    explicit FieldReader(Bytes bytes, std::size_t offset = 0) noexcept : rest_(bytes), offset_(offset) {}

    /// Returns the position of the next byte in the file.
    [[nodiscard]] std::size_t offset() const noexcept { return offset_; }
    [[nodiscard]] Bytes rest() const noexcept { return rest_; }
    [[nodiscard]] bool ran_out() const noexcept { return ran_out_; }

    /// Reads the next `count` bytes. If fewer are left, it returns none and sets `ran_out()`.
    Bytes take(std::size_t count) noexcept {
        ran_out_ = ran_out_ || count > rest_.size();
        if (ran_out_) return {};
        const Bytes taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        offset_ += count;
        return taken;
    }

    void skip(std::size_t count) noexcept { take(count); }

    /// Reads the next `count` bytes, and returns a separate reader for them.
    FieldReader part(std::size_t count) noexcept {
        const std::size_t start = offset_;
        return FieldReader(take(count), start);
    }

    std::uint8_t u8() noexcept { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t u16() noexcept { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u32() noexcept { return number(4); }
    std::int16_t i16() noexcept { return static_cast<std::int16_t>(number(2)); }
    std::int32_t i32() noexcept { return static_cast<std::int32_t>(number(4)); }

    glm::ivec2 u16_pair() noexcept {
        const int x = u16();
        return {x, u16()};
    }

    glm::ivec2 i16_pair() noexcept {
        const int x = i16();
        return {x, i16()};
    }

    glm::ivec2 i32_pair() noexcept {
        const int x = i32();
        return {x, i32()};
    }

private:
    std::uint32_t number(std::size_t width) noexcept {
        std::uint32_t value = 0;
        unsigned shift = 0;
        for (const std::uint32_t byte : take(width)) {
            value |= byte << shift;
            shift += 8;
        }
        return value;
    }

    Bytes rest_;
    std::size_t offset_;
    bool ran_out_ = false;
};

} // namespace flipbook::detail
