// The chain in which a machine tries the guards of its state on every tick.
#pragma once

#include "../base/config.hpp"
#include "../timeline/playback_types.hpp"

namespace flipbook::detail {

struct CompiledTransition;

template <class Return>
struct ErasedFunction;

/// One transition in an array of them, in order of precedence. The array ends with a default-constructed link.
///
/// A link's function tries its own transition and then calls the next link's. That is a tail call, so each guard costs
/// one jump, where a loop would need a call, a return and a branch.
struct GuardLink {
    using Try = const GuardLink* (*)(const GuardLink* link, const void* context, int step);

    Try try_from_here = &end_of_chain;
    /// It is null if the transition has no guard.
    const ErasedFunction<bool>* guard = nullptr;
    Steps window{};
    const CompiledTransition* transition = nullptr;

    /// The first link from this one on whose window holds `step` and whose guard is true, or null.
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const GuardLink* first_enabled(const void* context, int step) const {
        return try_from_here(this, context, step);
    }

private:
    static const GuardLink* end_of_chain(const GuardLink* /*link*/, const void* /*context*/, int /*step*/) {
        return nullptr;
    }
};

} // namespace flipbook::detail
