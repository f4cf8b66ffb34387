// Carrying a playhead to another compiled set: straight across for a rebind, or by way of bytes for a save.
#pragma once
#include <array>
#include <cstdint>

#include "../base/saved_bytes.hpp"
#include "controls.hpp"
#include "playhead.hpp"

namespace flipbook::detail {

/// Puts `head`, whose compiled set, flags, queue and variant are already set, at `position` on an animation whose
/// timing may have changed. What had finished stays finished, and what had not will still report that it does.
inline void resume_at(Playhead& head, int animation, Fixed position) noexcept {
    if (animation < 0) {
        head.cursor = {};
        head.flags = static_cast<std::uint16_t>(flag::empty | (head.flags & flag::paused));
        return;
    }
    const CompiledSet& compiled = *head.compiled;
    const Track& track = compiled.track_of(animation, head.variant);
    head.cursor = {0, track.first, 0};
    head.clear_flags(track.endless ? flag::empty : flag::empty | flag::finish_lap | flag::pending_looped);
    if (head.loops()) head.clear_flags(flag::finished);

    if (head.has(flag::past_end)) {
        head.cursor = compiled.end_of(track);
    } else if (head.has(flag::past_start)) {
        head.cursor.segment = track.endless ? track.loop : track.first;
    } else if (track.endless && (head.loops() || position >= track.length)) {
        head.cursor = compiled.locate(track, wrapped(track, position));
    } else {
        head.cursor = compiled.locate(track, min_of(position, track.length - 1));
    }
}

/// False, and unchanged, if `compiled set` lacks the current animation. Follow-ups that it lacks are dropped.
inline bool rebind(Playhead& head, const CompiledSet& compiled) noexcept {
    const int animation = head.empty() ? -1 : compiled.ids.find(head.id());
    if (animation < 0 && !head.empty()) return false;
    Playhead moved = head;
    moved.compiled = &compiled;
    moved.clear_flags(flag::queued);
    for (int i = 0; i < head.queue_size(); ++i)
        if (const int queued = compiled.ids.find(head.compiled->ids[at(head.queue, i)]); queued >= 0)
            enqueue(moved, queued);
    resume_at(moved, animation, head.empty() ? 0 : head.position());
    head = moved;
    return true;
}

inline void write_playhead(SaveWriter& out, const Playhead& head) {
    const IdTable no_ids;
    const IdTable& ids = head.compiled ? head.compiled->ids : no_ids;
    out.put_id(ids, head.animation());
    out.put(head.empty() ? Fixed{0} : head.position());
    out.put(head.speed);
    out.put(head.variant);
    out.put(static_cast<std::uint8_t>(head.flags & flag::saved));
    out.put(static_cast<std::uint8_t>(head.queue_size()));
    for (int i = 0; i < head.queue_size(); ++i) out.put_id(ids, at(head.queue, i));
}

/// The result is meaningless unless `in` finishes without an error. `compiled set` may be null.
[[nodiscard]] inline Playhead read_playhead(SaveReader& in, const CompiledSet* compiled) {
    const IdTable no_ids;
    const IdTable& ids = compiled ? compiled->ids : no_ids;
    const int animation = in.take_id(ids, "animation", true);
    const auto position = in.take<Fixed>("a position", 0, max_track_length);
    Playhead head{.compiled = compiled};
    head.speed = in.take<Speed>("a speed", -max_speed, max_speed);
    head.variant = in.take<std::uint8_t>("a facing", 0, variant_count - 1);
    head.flags = in.take<std::uint8_t>("flags", 0, flag::saved);
    if ((head.flags & flag::finished) == flag::finished) in.refuse("expected a finish at one end, found both");
    const bool running = animation >= 0 && !head.finished();
    const int queue_size = in.take<std::uint8_t>("a queue's length", 0, running ? queue_capacity : 0);
    for (int i = 0; i < queue_size; ++i) enqueue(head, in.take_id(ids, "animation"));
    resume_at(head, in.ok() ? animation : -1, position);
    return head;
}

} // namespace flipbook::detail
