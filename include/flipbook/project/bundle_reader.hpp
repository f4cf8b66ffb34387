// Reads the fields of a bundle, which may be damaged or forged. docs/bundle.md gives the layout.
#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../core/base/result.hpp"
#include "bundle_fields.hpp"
#include "bundle_writer.hpp"

namespace flipbook::detail {

/// A part of a bundle, as offsets from its first byte.
struct BundleRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Checks the tag, the version and the checksum of a bundle, and gives the range between them.
template <class = void>
Result<BundleRange> bundle_body(std::span<const std::uint8_t> bytes) {
    constexpr std::size_t header_size = 6;
    constexpr std::size_t checksum_size = 4;
    for (std::size_t index = 0; index < bundle_tag.size(); ++index)
        if (index >= bytes.size() || static_cast<char>(bytes[index]) != bundle_tag[index])
            return fail("bundle, byte 0: expected the tag ", bundle_tag, " of a flipbook bundle, found other data");
    if (bytes.size() < header_size + checksum_size)
        return fail("bundle, byte 4: expected a version and a checksum, found the end");
    if (const int version = bytes[4] + 256 * bytes[5]; version == 0 || version > bundle_version)
        return fail("bundle, byte 4: expected a version up to ", bundle_version, ", found ", version);

    const std::size_t end = bytes.size() - checksum_size;
    std::uint32_t checksum = 0;
    for (std::size_t index = 0; index < checksum_size; ++index)
        checksum |= std::uint32_t{bytes[end + index]} << (8 * index);
    if (checksum != hash_bytes(bytes.first(end)))
        return fail("bundle, byte ", end, ": expected a matching checksum, found bytes that are damaged or cut off");
    return BundleRange{header_size, end};
}

/// Reads what a `BundleWriter` wrote. The first error is kept, later reads give zeros, and `finish` reports that error.
/// A list grows only as its items are read, so memory is bounded by the bytes that are really there.
template <class = void>
class BundleReader {
public:
    BundleReader(std::span<const std::uint8_t> bundle, BundleRange range) noexcept
        : bytes_(bundle.first(range.end)), offset_(range.begin) {}

    template <class... Fields>
    void operator()(Fields&... fields) {
        (take(fields), ...);
    }

    [[nodiscard]] bool ok() const noexcept { return !error_; }

    /// Reads the length of a list or a text. Every item takes at least a byte.
    [[nodiscard]] std::size_t take_count() {
        const std::int64_t count = take_integer("a length", 0, INT32_MAX);
        if (static_cast<std::size_t>(count) > bytes_.size() - offset_)
            refuse("expected ", count, " items, found the end");
        return ok() ? static_cast<std::size_t>(count) : 0;
    }

    /// Passes over a text, and gives the range of its bytes.
    [[nodiscard]] BundleRange take_range() {
        const std::size_t size = take_count();
        offset_ += size;
        return {offset_ - size, offset_};
    }

    /// Records an error in the field that was read last, unless there already is one.
    template <class... Parts>
    void refuse(const Parts&... parts) {
        if (ok()) error_ = fail("bundle, byte ", field_, ": ", parts...);
    }

    /// Gives the first error. Bytes that were left unread are an error too.
    Result<void> finish() {
        field_ = offset_;
        if (offset_ != bytes_.size()) refuse("expected the end, found ", bytes_.size() - offset_, " more bytes");
        if (error_) return *error_;
        return {};
    }

private:
    [[nodiscard]] std::uint8_t take_byte() {
        if (offset_ == bytes_.size()) refuse("expected more bytes, found the end");
        return ok() ? bytes_[offset_++] : std::uint8_t{0};
    }

    [[nodiscard]] std::int64_t take_integer(const char* what, std::int64_t low, std::int64_t high) {
        field_ = offset_;
        std::uint64_t bits = 0;
        for (unsigned shift = 0;; shift += 7) {
            const std::uint8_t byte = take_byte();
            bits |= std::uint64_t{byte & 0x7FU} << shift;
            if (shift == 63 && byte > 1) refuse("expected a number of at most 64 bits, found more");
            if (byte < 0x80 || !ok()) break;
        }
        const auto value = static_cast<std::int64_t>((bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U);
        if (value < low || value > high) refuse("expected ", what, " from ", low, " to ", high, ", found ", value);
        return ok() ? value : 0;
    }

    void take(bool& flag) { flag = take_integer("a flag", 0, 1) == 1; }
    void take(int& number) { number = static_cast<int>(take_integer("a number", INT32_MIN, INT32_MAX)); }
    void take(Time& time) { time = Time::from_count(take_integer("a time", 0, INT64_MAX)); }
    void take(Order& order) { order = static_cast<Order>(take_integer("an order", 0, 3)); }
    void take(Facing& facing) { facing = static_cast<Facing>(take_integer("a facing", 0, facing_count - 1)); }
    void take(UvOrigin& origin) { origin = static_cast<UvOrigin>(take_integer("an origin", 0, 1)); }

    void take(float& number) {
        field_ = offset_;
        std::uint32_t bits = 0;
        for (unsigned shift = 0; shift < 32; shift += 8) bits |= std::uint32_t{take_byte()} << shift;
        if ((bits >> 23U & 0xFFU) == 0xFFU) refuse("expected a finite number, found NaN or infinity");
        number = float_with_bits(ok() ? bits : 0);
    }

    void take(std::string& words) {
        const BundleRange range = take_range();
        words.assign(reinterpret_cast<const char*>(bytes_.data()) + range.begin, range.end - range.begin);
    }

    void take(Sheet& sheet) {
        std::vector<glm::ivec2> pages;
        std::vector<Frame> frames;
        UvOptions uv;
        (*this)(pages, frames, uv);
        Result<Sheet> made = Sheet::make(std::move(pages), std::move(frames), uv);
        if (made) sheet = std::move(*made);
        if (!made) refuse(made.error().message);
    }

    template <class T>
    void take(std::optional<T>& field) {
        bool is_there = false;
        take(is_there);
        if (is_there) take(field.emplace());
    }

    template <BundledList List>
    void take(List& list) {
        for (std::size_t left = take_count(); left > 0 && ok(); --left) take(list.emplace_back());
    }

    template <class T>
    void take(T& field) {
        bundle_fields(*this, field);
    }

    std::span<const std::uint8_t> bytes_;
    std::size_t offset_;
    /// Where the field that was read last starts.
    std::size_t field_ = 0;
    std::optional<Error> error_;
};

} // namespace flipbook::detail
