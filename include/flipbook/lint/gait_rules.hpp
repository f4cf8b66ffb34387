// The rules about the order and the number of a walk's drawings.
#pragma once
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "subject.hpp"

namespace flipbook::detail {

[[nodiscard]] inline int count_looks(const std::vector<Beat>& beats) {
    std::set<std::uint64_t> looks;
    for (const Beat& beat : beats) looks.insert(beat.drawing->look);
    return count_of(looks);
}

/// The beat at which a lap such as 0 1 2 3 2 1 turns round and retraces all its drawings.
[[nodiscard]] inline std::optional<int> turning_point(const std::vector<Beat>& lap) {
    const int count = count_of(lap);
    if (count % 2 != 0) return {};
    for (int turn = count / 2; turn < count; ++turn) {
        int reach = 1;
        while (reach < count / 2 && at(lap, turn - reach).looks_like(at(lap, (turn + reach) % count))) ++reach;
        if (reach == count / 2) return turn;
    }
    return {};
}

[[nodiscard]] inline Verdict ping_pong_gait(const Subject& subject) {
    // Three drawings there and back are step, stand, step, stand, which reads the same in both directions.
    if (subject.role != Role::gait || !subject.repeats() || count_looks(subject.lap) <= 3) return {};
    if (subject.ping_pong())
        return Complaint{subject.lap.back().step, "it plays as a ping-pong, so from here the legs move backwards "
                                                  "while the character goes on; play it forward"};
    // From the front, a foot that lifts and one that lands look alike, so artists rightly use one drawing for both.
    const std::optional<int> turn = subject.side_view() ? turning_point(subject.lap) : std::nullopt;
    if (!turn) return {};
    return Complaint{at(subject.lap, *turn).step, "from here it retraces its drawings, so the legs move backwards "
                                                  "while the character goes on; draw the second stride instead"};
}

[[nodiscard]] inline Verdict odd_gait(const Subject& subject) {
    if (subject.role != Role::gait || !subject.repeats() || subject.ping_pong()) return {};
    const int count = count_of(subject.lap);
    const int steps = count_of(subject.animation.frames) - subject.animation.loop_from;
    // A drawing that is held for two steps may even the strides out.
    if (count < 3 || count % 2 == 0 || steps % 2 == 0) return {};
    return Complaint{subject.lap.back().step,
                     count == 3 ? "it loops over 3 drawings, so one foot snaps forward with no pose between; if they "
                                  "are step, stand, step, play them as a ping-pong"
                                : text("it has ", count, " drawings, which two strides cannot share equally, so the ",
                                       "character limps; use ", count - 1, " or ", count + 1)};
}

} // namespace flipbook::detail
