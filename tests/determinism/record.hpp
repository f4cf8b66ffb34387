// A running hash of all that playback shows and reports, in a form that no compiler or CPU can change.
#pragma once
#include <cstdint>
#include <cstring>
#include <flipbook/flipbook.hpp>
#include <string_view>
#include <vector>

namespace determinism {

namespace fb = flipbook;

/// Root motion and placed corners are left out: they are sums of floats, for which the library promises nothing.
struct Record {
    std::uint64_t hash = 0xCBF29CE484222325U;
    int event_count = 0;

    /// FNV-1a on whole words. The shift lets a word's high bits reach the low ones.
    void number(std::int64_t value) {
        hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x100000001B3U;
        hash ^= hash >> 32U;
    }

    void uv(const fb::UvRect& rect) {
        for (const float part : {rect.top_left.x, rect.top_left.y, rect.bottom_right.x, rect.bottom_right.y}) {
            std::uint32_t bits = 0;
            std::memcpy(&bits, &part, sizeof bits);
            number(bits);
        }
    }

    void bytes(const std::vector<std::uint8_t>& saved) {
        number(static_cast<std::int64_t>(saved.size()));
        for (const std::uint8_t byte : saved) number(byte);
    }

    void event(const fb::Event<int>& happened) {
        ++event_count;
        number(static_cast<int>(happened.kind));
        number(happened.id);
        number(happened.step);
        number(happened.frame_index);
        number(happened.ago.count());
        for (const char letter : happened.name) number(static_cast<unsigned char>(letter));
    }

    void shown(const fb::Animator<int>& animator) {
        number(animator.current());
        number(animator.step());
        number(animator.frame_index());
        number(animator.time().count());
        number(animator.finished() ? 1 : 0);
        uv(animator.uv());
    }
};

} // namespace determinism
