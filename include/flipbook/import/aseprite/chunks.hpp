// The bodies of the chunks that can be read without knowing the rest of the file.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>

#include "../../core/base/numbers.hpp"
#include "../../core/base/vector.hpp"
#include "../../files/encoding.hpp"
#include "../../files/field_reader.hpp"
#include "sprite.hpp"
#include "timeline.hpp"

// A count in a file is never trusted: each loop also stops when the chunk runs out, which the caller then reports.

namespace flipbook::detail::aseprite {

[[nodiscard]] inline std::string read_text(FieldReader& in) {
    const Bytes bytes = in.take(in.u16());
    return as_utf8(view_as_text(bytes));
}

/// Reads an unsigned 32-bit number, and clamps it to what an `int` can count.
[[nodiscard]] inline int read_count(FieldReader& in) noexcept {
    return static_cast<int>(min_of<std::uint32_t>(in.u32(), 0x7FFF'FFFF));
}

/// Holds the current palette. Each palette chunk changes some of its entries.
class PaletteEditor {
public:
    /// New entries are black, and those past the end are clear.
    void resize(int size) noexcept {
        for (int index = min_of(size, size_); index < count_of(colors_); ++index)
            at(colors_, index) = index < size ? Rgba{0, 0, 0, 255} : Rgba{};
        size_ = size;
    }

    void read(FieldReader& in) noexcept {
        has_read_new_form_ = true;
        if (const int size = read_count(in); size > 0) resize(size);
        const std::int64_t first = in.u32();
        const std::int64_t last = in.u32();
        in.skip(8);
        for (std::int64_t index = first; index <= last && !in.ran_out(); ++index) {
            const bool named = (in.u16() & 1U) != 0;
            set(index, {in.u8(), in.u8(), in.u8(), in.u8()});
            if (named) in.skip(in.u16());
        }
    }

    /// Reads the old form of the chunk. A file that has the new form repeats it in this one, which is then ignored.
    void read_old(FieldReader& in, bool six_bits) noexcept {
        if (has_read_new_form_) return;
        const auto channel = [&] {
            const unsigned value = in.u8();
            return static_cast<std::uint8_t>(six_bits ? value << 2U | value >> 4U : value);
        };
        int first = 0;
        for (int packets = in.u16(); packets > 0 && !in.ran_out(); --packets) {
            first += in.u8();
            const int count = in.u8();
            for (int i = 0; i < (count == 0 ? 256 : count); ++i) set(first + i, {channel(), channel(), channel(), 255});
        }
    }

    [[nodiscard]] const Palette& colors() const noexcept { return colors_; }

private:
    void set(std::int64_t index, Rgba color) noexcept {
        if (index >= count_of(colors_)) return;
        colors_[static_cast<std::size_t>(index)] = color;
        size_ = max_of(size_, static_cast<int>(index) + 1);
    }

    Palette colors_{};
    int size_ = 0;
    bool has_read_new_form_ = false;
};

inline void read_tags(FieldReader& in, Vector<AsepriteTag>& tags) {
    int count = in.u16();
    in.skip(8);
    for (; count > 0 && !in.ran_out(); --count) {
        AsepriteTag& tag = tags.emplace_back();
        tag.from = in.u16();
        tag.to = in.u16();
        const int direction = in.u8();
        if (direction == 1) tag.order = Order::reverse;
        if (direction == 2) tag.order = Order::ping_pong;
        if (direction == 3) tag.order = Order::ping_pong_reverse;
        if (const int repeat = in.u16(); repeat != 0) tag.passes = repeat;
        in.skip(10); // reserved, and its colour in the editor
        tag.name = read_text(in);
    }
}

[[nodiscard]] inline AsepriteSlice read_slice(FieldReader& in) {
    int count = read_count(in);
    const std::uint32_t flags = in.u32();
    in.skip(4);
    AsepriteSlice slice{read_text(in)};
    for (; count > 0 && !in.ran_out(); --count) {
        AsepriteSliceKey& key = slice.keys.emplace_back();
        key.frame = read_count(in);
        key.bounds = {in.i32(), in.i32(), read_count(in), read_count(in)};
        if ((flags & 1U) != 0) in.skip(16); // the centre of a nine-patch
        if ((flags & 2U) != 0) key.pivot = in.i32_pair();
    }
    return slice;
}

/// Reads the text of user data. The colour and properties that may follow it are not needed.
[[nodiscard]] inline std::string read_user_data(FieldReader& in) {
    return (in.u32() & 1U) != 0 ? read_text(in) : std::string();
}

} // namespace flipbook::detail::aseprite
