// The triggers that were fired at a machine and have neither been consumed nor expired.
#pragma once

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

    [[nodiscard]] bool empty() const noexcept { return count_ == 0; }
    [[nodiscard]] int size() const noexcept { return count_; }

    /// The live triggers are in the order in which they were first fired.
    [[nodiscard]] Trigger operator[](int index) const noexcept { return {buffers_[index], ids_[index], fresh_[index]}; }

    /// Adds a trigger, or renews the one with the same id. It returns false if there is no room.
    bool put(const Trigger& trigger) noexcept {
        const int index = find(trigger.id);
        if (index == capacity) return false;
        store(index, trigger);
        count_ = max_of(count_, index + 1);
        return true;
    }

    /// Whether a trigger is live when `elapsed` has passed since the start of the current update.
    [[nodiscard]] bool is_live(int id, Time elapsed) const noexcept {
        const int index = find(id);
        return index < count_ && (fresh_[index] || buffers_[index] > elapsed);
    }

    /// Keeps a trigger live until `elapsed`, at least.
    void prolong(int id, Time elapsed) noexcept {
        if (const int index = find(id); index < count_)
            buffers_[index] = max_of(buffers_[index], elapsed + Time::from_count(1));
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
    /// The index of a trigger, or `size()` if it is not there.
    [[nodiscard]] int find(int id) const noexcept {
        int index = 0;
        while (index < count_ && ids_[index] != id) ++index;
        return index;
    }

    void store(int index, const Trigger& trigger) noexcept {
        buffers_[index] = trigger.buffer;
        ids_[index] = trigger.id;
        fresh_[index] = trigger.fresh;
    }

    template <class Keep>
    void keep_if(const Keep& keep) noexcept {
        int kept = 0;
        for (int index = 0; index < count_; ++index)
            if (Trigger trigger = (*this)[index]; keep(trigger)) store(kept++, trigger);
        count_ = kept;
    }

    // An array of `Trigger` would add 16 bytes of padding to every machine.
    Time buffers_[capacity]{};
    int ids_[capacity]{};
    bool fresh_[capacity]{};
    int count_ = 0;
};

} // namespace flipbook::detail
