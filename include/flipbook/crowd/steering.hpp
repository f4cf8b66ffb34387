// Changes the playheads of a crowd without time passing. A game turns its sprites, sets their speeds and tells them
// what to play on every tick, mostly to no effect, so those three work on the arrays directly wherever they can.
#pragma once
#include <cstddef>
#include <cstdint>

#include "../core/base/config.hpp"
#include "../core/base/id_table.hpp"
#include "../core/timeline/controls.hpp"
#include "byte_words.hpp"
#include "hints.hpp"
#include "playhead_arrays.hpp"

namespace flipbook::detail {

/// Unpacks a playhead, calls `change` on it, and packs it again.
template <class Change>
FLIPBOOK_DETAIL_NOINLINE void modify(PlayheadArrays& heads, int index, Change change) noexcept {
    Playhead head = heads.load(index);
    change(head);
    heads.store(index, head);
}

inline void turn_as_animator(PlayheadArrays& heads, int index, Facing way) noexcept {
    modify(heads, index, [way](Playhead& head) { set_facing(head, index_of(way)); });
}

/// Turns sprites by the table. It copies the addresses of the arrays, so that a loop can keep them in registers.
class Turner {
public:
    FLIPBOOK_DETAIL_INLINE explicit Turner(PlayheadArrays& heads) noexcept
        : turns_(heads.table->turns.data()), segment_uvs_(heads.compiled->uvs.data()), directed_(heads.directed.data()),
          uvs_(heads.uvs.data()) {}

    /// Changes what a sprite shows, but not its `facings`. It returns false if the table cannot turn it.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool turn(std::ptrdiff_t index, Facing way) const noexcept {
        const std::size_t turned = at(turns_[directed_[index]], index_of(way));
        if (turned == 0) [[unlikely]]
            return false;
        directed_[index] = static_cast<int>(turned);
        uvs_[index] = segment_uvs_[turned / 2];
        return true;
    }

private:
    const Turns* turns_;
    const UvRect* segment_uvs_;
    int* directed_;
    UvRect* uvs_;
};

FLIPBOOK_DETAIL_INLINE void set_facing(PlayheadArrays& heads, int index, Facing way) noexcept {
    Facing& facing = at(heads.facings, index);
    if (facing == way) [[likely]]
        return;
    if (!Turner(heads).turn(index, way)) turn_as_animator(heads, index, way);
    facing = static_cast<Facing>(index_of(way));
}

/// Turns the `count` sprites from index `first` on. It skips eight at a time while none of them turns. Otherwise it
/// turns all eight, which is harmless for those that keep their facing and is quicker than finding out which do.
inline void set_facings(PlayheadArrays& heads, int first, const Facing* ways, int count) noexcept {
    const Turner turner(heads);
    Facing* const facings = heads.facings.data();
    std::ptrdiff_t index = first;
    for (; count >= bytes_per_word; count -= bytes_per_word, index += bytes_per_word, ways += bytes_per_word) {
        const ByteWord wanted = load_word(ways);
        if (wanted == load_word(facings + index)) continue;
        FLIPBOOK_DETAIL_UNROLL
        for (int i = 0; i < bytes_per_word; ++i)
            if (!turner.turn(index + i, ways[i])) turn_as_animator(heads, static_cast<int>(index + i), ways[i]);
        store_word(facings + index, wanted & in_every_byte(facing_count - 1));
    }
    for (int i = 0; i < count; ++i) set_facing(heads, static_cast<int>(index + i), ways[i]);
}

FLIPBOOK_DETAIL_INLINE void set_speed(PlayheadArrays& heads, int index, Speed speed) noexcept {
    const bool keeps_direction = runs_backwards(at(heads.directed, index)) ? speed < 0 : speed > 0;
    if (keeps_direction && at(heads.rates, index) != 0) {
        at(heads.rates, index) = static_cast<std::uint32_t>(magnitude(speed));
    } else if (speed != heads.speed_of(index)) {
        modify(heads, index, [speed](Playhead& head) { head.speed = speed; });
    }
}

/// Does what `Animator::play` does. It returns false for an unknown id.
FLIPBOOK_DETAIL_INLINE bool play(PlayheadArrays& heads, int index, const Key& id, const PlayOptions& options) noexcept {
    const bool starts = options.restart || !heads.compiled->ids.has_at(heads.segment_at(index).animation, id);
    if (!starts && (at(heads.flags, index) & flag::finish_lap) == 0) return true;
    const int animation = heads.compiled->ids.find(id);
    if (animation < 0) return false;
    const Track& track = heads.track_for(index, animation);
    const bool is_plain = !options.step && !options.keep_phase && heads.compiled->segment(track.first).markers == 0;
    if (starts && is_plain && !runs_backwards(at(heads.directed, index))) {
        heads.enter_track(index, track, 0, flag::pending_started | flag::pending_step);
    } else {
        modify(heads, index, [animation, &options](Playhead& head) { play(head, animation, options); });
    }
    return true;
}

/// Does what `Animator::then` does, with room for one follow-up. It returns false for an unknown id, and while a
/// different one is waiting.
FLIPBOOK_DETAIL_INLINE bool enqueue(PlayheadArrays& heads, int index, const Key& id) noexcept {
    const int animation = heads.compiled->ids.find(id);
    if (animation < 0) return false;
    std::uint8_t& flags = at(heads.flags, index);
    if ((flags & PlayheadArrays::has_follow_up) != 0) return at(heads.follow_ups, index) == animation;
    if ((flags & flag::finished) == 0 && !heads.track_at(index).endless) {
        flags |= PlayheadArrays::has_follow_up;
        at(heads.follow_ups, index) = static_cast<std::uint16_t>(animation);
    } else {
        modify(heads, index, [animation](Playhead& head) { enqueue(head, animation); });
    }
    return true;
}

} // namespace flipbook::detail
