// Sets of a graph's transitions, stored as bits so that a transition from many states is not copied into every one.
#pragma once
#include <cstdint>
#include <vector>

#include "../base/config.hpp"
#include "../base/numbers.hpp"
#include "../timeline/playback_types.hpp"
#include "erased_function.hpp"

namespace flipbook::detail {

/// An entry of a graph's list of transitions in order of precedence. Its index in that list is its *rank*. It repeats
/// what a decision reads of every transition, so that it touches little memory.
struct RankedTransition {
    /// The guard and the function that calls it. Both are null if the transition has no guard.
    ErasedFunction<bool>::Call call = nullptr;
    const ErasedFunction<bool>* guard = nullptr;
    Steps window{};
    const CompiledTransition* transition = nullptr;

    /// Whether `step` is inside the window and the guard is true.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool allows(int step, const void* context) const noexcept {
        return window.contains(step) && (!call || call(guard, context));
    }
};

inline constexpr int ranks_per_block = 64;

/// The part of a set that covers 64 consecutive ranks. Bit `i` says whether `first[i]` is in the set.
struct TransitionBlock {
    std::uint64_t bits = 0;
    const RankedTransition* first = nullptr;
};

/// A set of transitions, as its blocks in order of rank. Empty blocks are left out.
using TransitionSet = std::vector<TransitionBlock>;

/// The transition of `set` with the highest precedence for which `accept(ranked)` is true, or null.
template <class Accept>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE const CompiledTransition* find_transition(const TransitionSet& set,
                                                                               const Accept& accept) noexcept {
    for (const TransitionBlock& block : set) {
        for (std::uint64_t bits = block.bits; bits != 0; bits &= bits - 1) {
            const RankedTransition& ranked = block.first[lowest_bit(bits)];
            if (accept(ranked)) return ranked.transition;
        }
    }
    return nullptr;
}

} // namespace flipbook::detail
