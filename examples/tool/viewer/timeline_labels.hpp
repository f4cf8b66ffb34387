// Finds room for the labels of a timeline's markers, so that none prints over another.
#pragma once
#include <algorithm>
#include <vector>

namespace tool {

/// A label that would like to start at `left`.
struct TimelineLabel {
    float left = 0;
    float width = 0;
    /// Which line it is on, counted upwards from 0.
    int lane = 0;
};

/// Puts each label in the lowest of `lanes` lines that has room for it, and keeps it left of `right_edge`. If no line
/// has, the label is cut to the most room that one has; if that is under `least_width`, its width becomes 0.
/// The labels must be sorted by `left`.
inline void place_labels(std::vector<TimelineLabel>& labels, int lanes, float right_edge, float least_width) {
    // A label reaches to the right of its marker, so going from the right tells each one how much room is left.
    std::vector<float> free_until(static_cast<std::size_t>(lanes), right_edge);
    for (auto label = labels.rbegin(); label != labels.rend(); ++label) {
        const float pulled_in = std::min(label->left, right_edge - label->width);
        auto lane = std::find_if(free_until.begin(), free_until.end(),
                                 [&](float end) { return end == right_edge || pulled_in + label->width <= end; });
        if (lane != free_until.end()) {
            label->left = pulled_in;
        } else {
            lane = std::max_element(free_until.begin(), free_until.end());
            label->width = *lane - label->left >= least_width ? *lane - label->left : 0;
        }
        label->lane = static_cast<int>(lane - free_until.begin());
        if (label->width > 0) *lane = label->left;
    }
}

} // namespace tool
