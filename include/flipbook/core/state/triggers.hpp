// The triggers that a machine has been told of and has not yet used.
#pragma once
#include <array>

#include "../base/array_view.hpp"
#include "../base/numbers.hpp"
#include "../base/time.hpp"

namespace flipbook::detail {

struct Trigger {
    /// Counted from the start of the update under way, or of the next one.
    Time buffer{};
    /// Into `Graph::triggers`.
    int id = -1;
    /// No update has ended since it was fired.
    bool fresh = false;
};

class Triggers {
public:
    static constexpr int capacity = 4;

    /// In the order of firing.
    [[nodiscard]] ArrayView<Trigger> all() const noexcept { return {slots_.data(), static_cast<std::size_t>(count_)}; }

    /// Adds or renews. False if there is no room.
    bool put(const Trigger& trigger) noexcept {
        int slot = 0;
        while (slot < count_ && at(slots_, slot).id != trigger.id) ++slot;
        if (slot == capacity) return false;
        at(slots_, slot) = trigger;
        count_ = max_of(count_, slot + 1);
        return true;
    }

    /// `elapsed` is counted from the start of the update under way.
    [[nodiscard]] bool is_live(int id, Time elapsed) const noexcept {
        for (const Trigger& trigger : all())
            if (trigger.id == id) return trigger.fresh || trigger.buffer > elapsed;
        return false;
    }

    /// Keeps a trigger live until `elapsed`, at least.
    void prolong(int id, Time elapsed) noexcept {
        for (Trigger& trigger : slots_)
            if (trigger.id == id) trigger.buffer = max_of(trigger.buffer, elapsed + Time::from_count(1));
    }

    void consume(int id) noexcept {
        keep_if([id](const Trigger& trigger) { return trigger.id != id; });
    }

    /// Ends an update that took `dt`.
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
        for (int slot = 0; slot < count_; ++slot)
            if (keep(at(slots_, slot))) at(slots_, kept++) = at(slots_, slot);
        count_ = kept;
    }

    std::array<Trigger, capacity> slots_{};
    int count_ = 0;
};

} // namespace flipbook::detail
