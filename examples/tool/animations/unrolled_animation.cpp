#include "unrolled_animation.hpp"

#include <algorithm>
#include <utility>

#include "../common/index.hpp"

namespace tool {

UnrolledAnimation::UnrolledAnimation(const fb::AnimationSet<>& set, std::string name, fb::Facing facing,
                                     const fb::Animation<>& source, bool mirrored)
    : name_(std::move(name)), facing_(facing), source_(&source), mirrored_(mirrored),
      full_length_(set.length(name_, facing)) {
    for (const auto& step : set.steps(name_, facing))
        segments_.push_back({step.step, step.frame_index, step.start, step.duration});
    lap_size_ = count_of(segments_) - source.loop_from;
    lap_length_ = segments_.back().start + segments_.back().duration - at(segments_, source.loop_from).start;
    if (repeats()) {
        size_ = count_of(segments_);
    } else {
        while ((*this)[size_].start < full_length_) ++size_;
    }
}

bool UnrolledAnimation::repeats() const {
    return source_->passes == fb::forever || source_->passes > max_unrolled_passes;
}

Segment UnrolledAnimation::operator[](int position) const {
    const int laps = std::max(0, position - source_->loop_from) / lap_size_;
    Segment segment = at(segments_, position - laps * lap_size_);
    segment.start += lap_length_ * laps;
    return segment;
}

std::optional<Segment> UnrolledAnimation::earlier(int position, int age) const {
    if (age <= position) return (*this)[position - age];
    if (!repeats() || source_->loop_from > 0) return std::nullopt;
    return (*this)[(position - age) % lap_size_ + lap_size_];
}

fb::Time UnrolledAnimation::wrap(fb::Time time) const {
    if (!repeats() || time < length()) return time;
    // At its very end an animation still shows its last step, and not the first step of one more lap.
    const fb::Time last_instant = std::min(time, full_length_ - fb::Time::from_count(1));
    const fb::Time intro = length() - lap_length_;
    return intro + fb::Time::from_count((last_instant - intro).count() % lap_length_.count());
}

int UnrolledAnimation::position_at(fb::Time time) const {
    int first = 0;
    for (int end = size_; end - first > 1;) {
        const int middle = first + (end - first) / 2;
        if ((*this)[middle].start <= time) {
            first = middle;
        } else {
            end = middle;
        }
    }
    return first;
}

} // namespace tool
