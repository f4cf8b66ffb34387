// Changes the playheads of a crowd without time passing. A game turns its sprites, sets their speeds and tells them
// what to play on every tick, mostly to no effect, so those three work on the arrays directly wherever they can.
#pragma once
#include <cstdint>

#include "../core/base/config.hpp"
#include "../core/base/id_table.hpp"
#include "../core/timeline/controls.hpp"
#include "byte_words.hpp"
#include "playhead_arrays.hpp"

namespace flipbook::detail {

/// Unpacks a playhead, calls `change` on it, and packs it again.
template <class Change>
FLIPBOOK_DETAIL_NOINLINE void modify(PlayheadArrays& heads, int index, Change change) noexcept {
    Playhead head = heads.load(index);
    change(head);
    heads.store(index, head);
}

/// Turns sprites. It copies the addresses of the arrays, so that a loop can keep them in registers.
class Turner {
public:
    FLIPBOOK_DETAIL_INLINE explicit Turner(PlayheadArrays& heads) noexcept
        : heads_(heads), turns_(heads.table->turns.data()), segment_uvs_(heads.compiled->uvs.data()),
          directed_(heads.directed.data()), uvs_(heads.uvs.data()), facings_(heads.facings.data()) {}

    FLIPBOOK_DETAIL_INLINE void turn(int index, int facing) const noexcept {
        const int directed = directed_[index];
        if (const int segment = at(turns_[segment_of(directed)], facing); segment != no_segment) [[likely]] {
            directed_[index] = directed_segment(segment, runs_backwards(directed));
            uvs_[index] = segment_uvs_[segment];
            facings_[index] = static_cast<Facing>(facing);
        } else {
            modify(heads_, index, [facing](Playhead& head) { set_facing(head, facing); });
        }
    }

private:
    PlayheadArrays& heads_;
    const Turns* turns_;
    const UvRect* segment_uvs_;
    int* directed_;
    UvRect* uvs_;
    Facing* facings_;
};

FLIPBOOK_DETAIL_INLINE void set_facing(PlayheadArrays& heads, int index, Facing way) noexcept {
    if (at(heads.facings, index) != way) Turner(heads).turn(index, index_of(way));
}

/// Turns the `count` sprites from index `first` on. It skips eight at a time while none of them turns. Otherwise it
/// turns all eight, which is harmless for those that keep their facing and is quicker than finding out which do.
inline void set_facings(PlayheadArrays& heads, int first, const Facing* ways, int count) noexcept {
    const Turner turner(heads);
    const Facing* const facings = heads.facings.data() + first;
    int i = 0;
    for (; count - i >= bytes_per_word; i += bytes_per_word) {
        if (load_word(facings + i) == load_word(ways + i)) continue;
        for (int j = i; j < i + bytes_per_word; ++j) turner.turn(first + j, index_of(ways[j]));
    }
    for (; i < count; ++i) turner.turn(first + i, index_of(ways[i]));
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
inline bool play(PlayheadArrays& heads, int index, const Key& id, const PlayOptions& options) noexcept {
    const int animation = heads.compiled->ids.find(id);
    if (animation < 0) return false;
    const bool starts = animation != heads.track_at(index).animation || options.restart;
    if (!starts && (at(heads.flags, index) & flag::finish_lap) == 0) return true;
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
inline bool enqueue(PlayheadArrays& heads, int index, const Key& id) noexcept {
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
