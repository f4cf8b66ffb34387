// Carrying a playhead to another score: straight across for a rebind, or by way of bytes for a save.
#pragma once
#include <array>
#include <cstdint>

#include "../base/saved_bytes.hpp"
#include "playhead.hpp"
#include "steering.hpp"

namespace flipbook::detail {

/// Puts `head`, whose score, flags, queue and variant are already set, at `position` on an animation whose timing may
/// have changed. What had finished stays finished, and what had not will still report that it does.
inline void reopen(Playhead& head, int animation, Fixed position) noexcept {
    if (animation < 0) {
        head.cursor = {};
        head.flags = static_cast<std::uint16_t>(flag::empty | (head.flags & flag::paused));
        return;
    }
    const Score& score = *head.score;
    const Track& track = score.track_of(animation, head.variant);
    head.cursor = {0, track.first, 0};
    head.lower(track.endless ? flag::empty : flag::empty | flag::finish_lap | flag::owes_looped);
    if (head.loops()) head.lower(flag::finished);

    if (head.has(flag::past_end)) {
        head.cursor = score.end_of(track);
    } else if (head.has(flag::past_start)) {
        head.cursor.slot = track.endless ? track.loop : track.first;
    } else if (track.endless && (head.loops() || position >= track.length)) {
        head.cursor = score.locate(track, folded(track, position));
    } else {
        head.cursor = score.locate(track, lesser(position, track.length - 1));
    }
}

/// False, and unchanged, if `score` lacks the current animation. Follow-ups that it lacks are dropped.
inline bool rebind(Playhead& head, const Score& score) noexcept {
    const int animation = head.empty() ? -1 : score.ids.find(head.id());
    if (animation < 0 && !head.empty()) return false;
    Playhead moved = head;
    moved.score = &score;
    moved.lower(flag::queued);
    for (int i = 0; i < head.queue_size(); ++i)
        if (const int queued = score.ids.find(head.score->ids[at(head.queue, i)]); queued >= 0) enqueue(moved, queued);
    reopen(moved, animation, head.empty() ? 0 : head.position());
    head = moved;
    return true;
}

inline void write_playhead(SaveWriter& out, const Playhead& head) {
    const IdTable no_ids;
    const IdTable& ids = head.score ? head.score->ids : no_ids;
    out.put_id(ids, head.animation());
    out.put(head.empty() ? Fixed{0} : head.position());
    out.put(head.speed);
    out.put(head.variant);
    out.put(static_cast<std::uint8_t>(head.flags & flag::saved));
    out.put(static_cast<std::uint8_t>(head.queue_size()));
    for (int i = 0; i < head.queue_size(); ++i) out.put_id(ids, at(head.queue, i));
}

/// The result is meaningless unless `in` finishes without an error. `score` may be null.
[[nodiscard]] inline Playhead read_playhead(SaveReader& in, const Score* score) {
    const IdTable no_ids;
    const IdTable& ids = score ? score->ids : no_ids;
    const int animation = in.take_id(ids, "animation", true);
    const auto position = in.take<Fixed>("a position", 0, longest_track);
    Playhead head{.score = score};
    head.speed = in.take<Speed>("a speed", -top_speed, top_speed);
    head.variant = in.take<std::uint8_t>("a facing", 0, variant_count - 1);
    head.flags = in.take<std::uint8_t>("flags", 0, flag::saved);
    if ((head.flags & flag::finished) == flag::finished) in.refuse("expected a finish at one end, found both");
    const bool running = animation >= 0 && !head.finished();
    const int queue_size = in.take<std::uint8_t>("a queue's length", 0, running ? queue_capacity : 0);
    for (int i = 0; i < queue_size; ++i) enqueue(head, in.take_id(ids, "animation"));
    reopen(head, in.ok() ? animation : -1, position);
    return head;
}

} // namespace flipbook::detail
