// Lists what one animation shows and when, for a picture or for the viewer's timeline.
#pragma once
#include <flipbook/flipbook.hpp>

#include <optional>
#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// One showing of a step. A ping-pong has two segments for most of its steps.
struct Segment {
    int step = 0;
    int frame_index = 0;
    fb::Time start{};
    fb::Time duration{};
};

/// The segments of one animation for one facing, in the order in which they play. A *position* is an index among them.
///
/// A finite animation is unrolled with all its passes. A loop is unrolled as its intro and one lap, and so is a finite
/// animation with more than `max_unrolled_passes`: a GIF file can ask for 65,536 of them.
class UnrolledAnimation {
public:
    static constexpr int max_unrolled_passes = 16;

    /// `source` is the animation that `set` shows for this name and facing. It must outlive this object.
    UnrolledAnimation(const fb::AnimationSet<>& set, std::string name, fb::Facing facing, const fb::Animation<>& source,
                      bool mirrored);

    [[nodiscard]] const std::string& name() const { return name_; }
    /// Returns the facing that was asked for. The art may have been drawn for another one.
    [[nodiscard]] fb::Facing facing() const { return facing_; }
    [[nodiscard]] const fb::Animation<>& source() const { return *source_; }
    [[nodiscard]] bool mirrored() const { return mirrored_; }

    /// Returns true if only the intro and one lap are unrolled, so that the lap plays again after the last position.
    [[nodiscard]] bool repeats() const;
    /// Returns the number of positions.
    [[nodiscard]] int size() const { return size_; }
    /// Returns the time at which the last position ends.
    [[nodiscard]] fb::Time length() const { return (*this)[size_].start; }

    /// Returns the segment at a position, which must not be negative. Positions past the end go on through more laps.
    [[nodiscard]] Segment operator[](int position) const;
    /// Returns the segment that is shown `age` positions before `position`, for onion skin. Before its start, a loop
    /// with no intro shows its end. Any other animation shows nothing there.
    [[nodiscard]] std::optional<Segment> earlier(int position, int age) const;
    /// Converts an animator's time to a time from zero to `length()`, by wrapping the laps that are not unrolled.
    [[nodiscard]] fb::Time wrap(fb::Time time) const;
    /// Returns the position that is shown at a time from zero to `length()`.
    [[nodiscard]] int position_at(fb::Time time) const;

private:
    std::string name_;
    fb::Facing facing_;
    const fb::Animation<>* source_;
    bool mirrored_;
    /// The intro and the first lap. Later laps are computed from these.
    std::vector<Segment> segments_;
    int lap_size_ = 0;
    fb::Time lap_length_;
    fb::Time full_length_;
    int size_ = 0;
};

/// Returns the opacity of the onion skin's ghost from `age` positions ago, when `ghosts` of them are shown.
[[nodiscard]] inline float ghost_opacity(int age, int ghosts) {
    return age == 0 ? 1.0f : 0.4f * static_cast<float>(ghosts + 1 - age) / static_cast<float>(ghosts);
}

} // namespace tool
