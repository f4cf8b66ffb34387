// Undo and redo, as changes to a text.
#pragma once
#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace tool::editing {

/// Keeps only the part of the text that each step changed, so it needs no limit.
class History {
public:
    /// Records a step, and forgets what could have been redone. A change of nothing is no step.
    void record(std::string label, const std::string& before, const std::string& after) {
        if (before == after) return;
        const auto head = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
        const auto tail = std::mismatch(before.rbegin(), std::make_reverse_iterator(head.first), after.rbegin(),
                                        std::make_reverse_iterator(head.second));
        steps_.resize(done_++);
        steps_.push_back({std::move(label), static_cast<std::size_t>(head.first - before.begin()),
                          std::string(head.first, tail.first.base()), std::string(head.second, tail.second.base())});
    }

    /// Takes the last step back for good, so that another can take its place.
    [[nodiscard]] std::string forget(std::string present) {
        present = undo(std::move(present));
        steps_.resize(done_);
        return present;
    }

    [[nodiscard]] std::string undo_label() const { return done_ > 0 ? steps_[done_ - 1].label : ""; }
    [[nodiscard]] std::string redo_label() const { return done_ < steps_.size() ? steps_[done_].label : ""; }

    /// Returns the text from before the last step, given the present one.
    [[nodiscard]] std::string undo(std::string present) {
        if (done_ == 0) return present;
        const Step& step = steps_[--done_];
        return present.replace(step.offset, step.after.size(), step.before);
    }

    [[nodiscard]] std::string redo(std::string present) {
        if (done_ == steps_.size()) return present;
        const Step& step = steps_[done_++];
        return present.replace(step.offset, step.before.size(), step.after);
    }

private:
    struct Step {
        std::string label;
        std::size_t offset = 0;
        std::string before;
        std::string after;
    };

    std::vector<Step> steps_;
    std::size_t done_ = 0;
};

} // namespace tool::editing
