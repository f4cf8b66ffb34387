// Writing a playhead as bytes and reading it back. docs/saving.md gives the layout.
#pragma once
#include <cstdint>

#include "../base/saved_bytes.hpp"
#include "playhead.hpp"
#include "rebind.hpp"

namespace flipbook::detail {

/// The top bit of the saved flags. If it is set, a `StepPosition` follows the queue.
inline constexpr unsigned saved_with_step = flag::saved + 1;

inline void write_step_position(SaveWriter& out, const StepPosition& place) {
    out.put<std::int32_t>(place.step);
    out.put<std::int32_t>(place.lap);
    out.put<std::uint8_t>(place.returning ? 1 : 0);
    out.put(place.length);
    out.put(place.offset);
}

[[nodiscard]] inline StepPosition read_step_position(SaveReader& in) {
    StepPosition place;
    place.step = in.take<std::int32_t>("a step", 0, INT32_MAX);
    place.lap = in.take<std::int32_t>("a lap", 0, INT32_MAX);
    place.returning = in.take<std::uint8_t>("a direction", 0, 1) == 1;
    place.length = in.take<Fixed>("a step's length", 1, max_track_length);
    place.offset = in.take<Fixed>("a place in the step", 0, place.length);
    return place;
}

inline void write_playhead(SaveWriter& out, const Playhead& head, const RetimeOptions& options = {}) {
    const IdTable no_ids;
    const IdTable& ids = head.compiled ? head.compiled->ids : no_ids;
    const bool with_step = options.keep_step && !head.empty();
    out.put_id(ids, head.animation());
    out.put(head.empty() ? Fixed{0} : head.position());
    out.put(head.speed);
    out.put(head.facing);
    out.put(static_cast<std::uint8_t>((head.flags & flag::saved) | (with_step ? saved_with_step : 0)));
    out.put(static_cast<std::uint8_t>(head.queue_size()));
    for (int i = 0; i < head.queue_size(); ++i) out.put_id(ids, at(head.queue, i));
    if (with_step) write_step_position(out, step_position_of(head));
}

/// Reads a playhead for `compiled`, which may be null. Use the result only if `in` finishes without an error.
[[nodiscard]] inline Playhead read_playhead(SaveReader& in, Borrowed<CompiledSet> compiled) {
    const IdTable no_ids;
    const IdTable& ids = compiled ? compiled->ids : no_ids;
    const int unknown_before = in.unknown_ids();
    const int animation = in.take_id(ids, "animation", true);
    const bool was_playing = animation >= 0 || in.unknown_ids() > unknown_before;
    auto position = in.take<Fixed>("a position", 0, max_track_length);
    Playhead head{.compiled = compiled};
    head.speed = in.take<Speed>("a speed", -max_speed, max_speed);
    head.facing = in.take<std::uint8_t>("a facing", 0, facing_count - 1);
    const auto flags = in.take<std::uint8_t>("flags", 0, was_playing ? flag::saved | saved_with_step : flag::saved);
    head.flags = flags & flag::saved;
    if ((head.flags & flag::finished) == flag::finished) in.refuse("expected a finish at one end, found both");

    const bool running = animation >= 0 && !head.finished();
    const int queue_size = in.take<std::uint8_t>("a queue's length", 0, running ? queue_capacity : 0);
    for (int i = 0; i < queue_size; ++i)
        if (const int follow_up = in.take_id(ids, "animation"); follow_up >= 0) enqueue(head, follow_up);
    if ((flags & saved_with_step) != 0) {
        const StepPosition place = read_step_position(in);
        if (animation >= 0) position = position_on(*compiled, compiled->track_of(animation, head.facing), place);
    }
    resume_at(head, in.ok() ? animation : -1, position);
    return head;
}

} // namespace flipbook::detail
