// Lists the sprites of a block that need more work. The CPU cannot predict which those are, so a branch for each would
// cost more than the work does. A list is filled without branches, and then walked in one short loop.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

#include "../core/base/config.hpp"
#include "byte_words.hpp"

namespace flipbook::detail {

/// A crowd is updated in blocks of this many sprites, so that a place in a block fits in a byte.
inline constexpr int sprites_per_block = 256;

/// For each value of a byte, the places of its set bits and how many there are.
struct SetBits {
    std::uint8_t places[256][bytes_per_word]{};
    std::uint8_t counts[256]{};

    constexpr SetBits() noexcept {
        for (unsigned byte = 0; byte < 256; ++byte)
            for (std::uint8_t place = 0; place < bytes_per_word; ++place)
                if (((byte >> place) & 1U) != 0) places[byte][counts[byte]++] = place;
    }
};
inline constexpr SetBits set_bits;

/// The memory of a `SpriteList`. It is apart from the list so that the compiler can keep the list in registers.
using SpriteListRoom = std::array<std::uint8_t, sprites_per_block>;

/// Places in a block, which must be offered in rising order and each at most once.
class SpriteList {
public:
    explicit SpriteList(SpriteListRoom& room) noexcept : begin_(room.data()), end_(room.data()) {}

    /// Adds `place` if `count` is 1, and nothing if it is 0.
    FLIPBOOK_DETAIL_INLINE void add(std::size_t place, unsigned count) noexcept {
        *end_ = static_cast<std::uint8_t>(place);
        end_ += count;
    }

    /// Adds those of eight places in a row whose bits are set in `mask`. `firsts` has the first place in every byte.
    FLIPBOOK_DETAIL_INLINE void add_eight(ByteWord firsts, unsigned mask) noexcept {
        store_word(end_, firsts + load_word(set_bits.places[mask]));
        end_ += set_bits.counts[mask];
    }

    [[nodiscard]] std::size_t size() const noexcept { return static_cast<std::size_t>(end_ - begin_); }
    [[nodiscard]] const std::uint8_t* begin() const noexcept { return begin_; }
    [[nodiscard]] const std::uint8_t* end() const noexcept { return end_; }

private:
    std::uint8_t* begin_;
    std::uint8_t* end_;
};

} // namespace flipbook::detail
