// An animation as plain, editable data.
#pragma once
#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "../base/time.hpp"
#include "../sheet/rect.hpp"
#include "../timeline/playback_types.hpp"
#include "facing.hpp"

namespace flipbook {

/// The default `Data` type, for animations that carry no values of your own.
struct NoData {
    friend bool operator==(const NoData&, const NoData&) = default;
};

/// A named rectangle, such as a hit box, that exists on some steps of an animation.
struct Box {
    /// Several boxes may share a name. If a step has more than one of them, `Animator::box` gives the first.
    std::string name{};
    /// The steps on which it exists.
    Steps steps{};
    /// Where it is, in pixels from the top left of the untrimmed frame.
    Rect rect{};

    friend bool operator==(const Box&, const Box&) = default;
};

/// A named position, such as a hand or the muzzle of a gun, that exists on some steps of an animation.
struct Point {
    /// Several points may share a name, so that it can move from step to step. On each step the first one counts.
    std::string name{};
    /// The steps on which it exists.
    Steps steps{};
    /// Where it is, in pixels from the top left of the untrimmed frame.
    glm::vec2 at{0.0f, 0.0f};

    friend bool operator==(const Point&, const Point&) = default;
};

// The lists start as `vector(0)` because g++ 12 crashes on `{}` here when a designated initialiser omits them.

/// Says which frames to show, in what order and for how long. It is plain data that you can edit, and
/// `AnimationSet::make` validates it. A position in `frames` is called a *step*.
template <class Data = NoData>
struct Animation {
    /// The index in the sheet of the frame that each step shows.
    std::vector<int> frames = std::vector<int>(0);
    /// The duration of every step. Give either this or `durations`. Durations must be positive.
    Time each{};
    /// The duration of each step, if they differ.
    std::vector<Time> durations = std::vector<Time>(0);
    /// The order in which the steps play.
    Order order = Order::forward;
    /// How many times it plays before it finishes, or `forever`. As in Aseprite, each way of a ping-pong is one pass,
    /// so three steps with two passes play 0 1 2 1 0.
    int passes = forever;
    /// The step at which the loop starts. The steps before it are an intro that plays once. It needs forward order.
    int loop_from = 0;
    /// The way that the art faces.
    Facing facing = Facing::right;
    /// True if the art may be mirrored to face the other way.
    bool mirror = true;
    /// The named events on its steps.
    std::vector<Marker> markers = std::vector<Marker>(0);
    /// Its hit boxes and other rectangles.
    std::vector<Box> boxes = std::vector<Box>(0);
    /// Its attachment points.
    std::vector<Point> points = std::vector<Point>(0);
    /// The root motion: how far the character moves during each step, in pixels with y down. Leave it empty, or give
    /// one for each step.
    std::vector<glm::vec2> motion = std::vector<glm::vec2>(0);
    /// Your own value for each step. Leave it empty, or give one for each step.
    std::vector<Data> data = std::vector<Data>(std::allocator<Data>()); // `Data` need not have a default

    friend bool operator==(const Animation&, const Animation&) = default;
};

/// An animation and its id: one row of the list that `AnimationSet::make` takes.
template <class Id = std::string, class Data = NoData>
struct Entry {
    /// The id by which it is played. An id may be given once for each facing, with the same `order`, `passes` and
    /// `loop_from`.
    Id id = Id();
    /// The animation itself.
    Animation<Data> animation = [] { return Animation<Data>(); }(); // g++ 12 crashes on anything plainer

    friend bool operator==(const Entry&, const Entry&) = default;
};

namespace detail {

/// The duration of each step, whether the animation gave `each` or `durations`.
template <class Data>
[[nodiscard]] std::vector<Time> durations_of(const Animation<Data>& animation) {
    return animation.durations.empty() ? std::vector<Time>(animation.frames.size(), animation.each)
                                       : animation.durations;
}

} // namespace detail

} // namespace flipbook
