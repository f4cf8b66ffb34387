// Draws the variants of a state, and plays them lap by lap.
#pragma once
#include <cstdint>

#include "../base/borrowed.hpp"
#include "../timeline/controls.hpp"
#include "../timeline/playhead.hpp"
#include "compiled_graph.hpp"
#include "player.hpp"

namespace flipbook::detail {

/// After this many laps of variants in one update, the rest of its time is dropped. Each lap must be drawn in turn, so
/// without a limit an absurd `dt` would hang.
inline constexpr int max_draws = 1 << 20;

/// Gives the number at `index` in the sequence of SplitMix64, a small generator of random numbers.
[[nodiscard]] constexpr std::uint64_t scrambled(std::uint64_t index) noexcept {
    std::uint64_t bits = (index + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// Tells which variant of a state comes next. That must be known before a lap ends, because an animation that is
/// followed by another reports nothing of its own next lap.
struct VariantDraws {
    Borrowed<CompiledGraph> graph{};
    int state = -1;
    /// A place in the sequence of random numbers. The seed chooses the first, and each draw adds one.
    std::uint64_t random = 0;

    /// The index in `compiled` of the animation that the next draw gives.
    [[nodiscard]] int next_in(const CompiledSet& compiled) const noexcept {
        const StateNode& node = graph->node(state);
        const CompiledVariant* variant = node.variants.data();
        if (node.has_variants()) {
            const std::uint64_t drawn = scrambled(random) % node.variants.back().weight_so_far;
            while (variant->weight_so_far <= drawn) ++variant;
        }
        return graph->animation_in(compiled, *variant);
    }

    [[nodiscard]] bool next_differs(const Playhead& head) const noexcept {
        return next_in(*head.compiled) != head.animation();
    }

    /// A copy of the player's playhead on which the next variant has started. Backwards, it has a whole lap ahead.
    template <class Player>
    [[nodiscard]] Playhead started_on(const Player& player) const noexcept {
        Playhead next = Access::playhead(player);
        next.speed = PlayerHooks::speed_of(player);
        start(next, next_in(*next.compiled), {}, next.speed < 0);
        if (next.speed < 0 && next.track().endless) next.cursor = entry_of(*next.compiled, next.track().last, 0, true);
        return next;
    }
};

/// The time until the next draw. The player must be moving, and must not be backing up through an intro.
template <class Player>
[[nodiscard]] Time time_of_variant_lap(const Player& player, const VariantDraws& draws) noexcept {
    const Playhead& head = Access::playhead(player);
    const Track& track = head.track();
    if (head.speed < 0) return time_to_cover(head, head.position() + 1 - (track.endless ? track.intro : 0));
    const bool wraps = track.endless && !draws.next_differs(head);
    return time_to_cover(head, (wraps ? track.intro + track.period : track.length) - head.position());
}

/// Plays for `length`, which `time_of_variant_lap` gave, and then draws. It returns the events of that time.
template <class Player>
auto play_variant_lap(Player& player, VariantDraws& draws, Time length) noexcept {
    Playhead& head = Access::playhead(player);
    if (draws.next_differs(head)) finish_lap(head);
    const auto events = player.update(length);
    if (head.finished()) PlayerHooks::switch_to(player, draws.started_on(player), draws.graph->node(draws.state).blend);
    ++draws.random;
    return events;
}

} // namespace flipbook::detail
