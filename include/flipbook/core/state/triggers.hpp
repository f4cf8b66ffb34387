// The triggers that were fired at a machine and have neither been consumed nor expired.
#pragma once
#include <array>

#include "../base/array_view.hpp"
#include "../base/config.hpp"
#include "../base/numbers.hpp"
#include "../base/time.hpp"

namespace flipbook::detail {

struct Trigger {
    /// How long it stays live, from the start of the current update, or of the next one between updates.
    Time buffer{};
    /// An index into `CompiledGraph::triggers`.
    int id = -1;
    /// True until the first update after the firing has ended. A fresh trigger is live whatever its buffer.
    bool fresh = false;
};

class Triggers {
public:
    static constexpr int capacity = 4;

    /// The live triggers, in the order in which they were first fired.
    [[nodiscard]] ArrayView<Trigger> all() const noexcept {
        return {triggers_.data(), static_cast<std::size_t>(count_)};
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool empty() const noexcept { return count_ == 0; }

    /// Adds a trigger, or renews the one with the same id. It returns false if there is no room.
    bool put(const Trigger& trigger) noexcept {
        int index = 0;
        while (index < count_ && at(triggers_, index).id != trigger.id) ++index;
        if (index == capacity) return false;
        at(triggers_, index) = trigger;
        count_ = max_of(count_, index + 1);
        return true;
    }

    /// Whether a trigger is live when `elapsed` has passed since the start of the current update.
    [[nodiscard]] bool is_live(int id, Time elapsed) const noexcept {
        for (const Trigger& trigger : all())
            if (trigger.id == id) return trigger.fresh || trigger.buffer > elapsed;
        return false;
    }

    /// Keeps a trigger live until `elapsed`, at least.
    void prolong(int id, Time elapsed) noexcept {
        for (Trigger& trigger : triggers_)
            if (trigger.id == id) trigger.buffer = max_of(trigger.buffer, elapsed + Time::from_count(1));
    }

    /// Removes a trigger. It does nothing for -1, which stands for no trigger.
    void consume(int id) noexcept {
        keep_if([id](const Trigger& trigger) { return trigger.id != id; });
    }

    /// Takes `dt` off every buffer at the end of an update, and removes the triggers that have expired.
    void age(Time dt) noexcept {
        keep_if([dt](Trigger& trigger) {
            trigger = {trigger.buffer - dt, trigger.id, false};
            return trigger.buffer > Time{};
        });
    }

private:
    template <class Keep>
    void keep_if(const Keep& keep) noexcept {
        int kept = 0;
        for (int index = 0; index < count_; ++index)
            if (keep(at(triggers_, index))) at(triggers_, kept++) = at(triggers_, index);
        count_ = kept;
    }

    std::array<Trigger, capacity> triggers_{};
    int count_ = 0;
};

} // namespace flipbook::detail
