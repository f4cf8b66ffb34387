// An animation as plain, editable data.
#pragma once
#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "../base/time.hpp"
#include "../sheet/rect.hpp"
#include "../timeline/order.hpp"
#include "facing.hpp"

namespace flipbook {

/// The `Data` of an animation that carries none.
struct NoData {
    friend bool operator==(const NoData&, const NoData&) = default;
};

/// A hit box or hurt box that exists on some steps, in pixels of the untrimmed frame from its top left.
/// Several may share a name; on a step that has more than one, the first answers to it.
struct Box {
    std::string name{};
    Steps steps{};
    Rect rect{};

    friend bool operator==(const Box&, const Box&) = default;
};

/// An attachment point that exists on some steps, in pixels of the untrimmed frame from its top left.
struct Point {
    std::string name{};
    Steps steps{};
    glm::vec2 at{0.0f, 0.0f};

    friend bool operator==(const Point&, const Point&) = default;
};

// The lists start as `vector(0)` because g++ 12 crashes on `{}` here when a designated initialiser omits them.

/// Which frames to show and for how long. A position in `frames` is a *step*. `AnimationSet::make` validates it.
template <class Data = NoData>
struct Animation {
    /// Indices into the sheet.
    std::vector<int> frames = std::vector<int>(0);
    /// One duration for every step. Give this or `durations`, not both.
    Time each{};
    /// One duration per step.
    std::vector<Time> durations = std::vector<Time>(0);
    Order order = Order::forward;
    /// One-way passes, as Aseprite counts them: a ping-pong of three steps and two passes plays 0 1 2 1 0.
    int passes = forever;
    /// The steps before this one are an intro that plays once. Forward order only.
    int loop_from = 0;
    /// The way the art faces.
    Facing facing = Facing::right;
    /// Whether the art may be mirrored to face the other way.
    bool mirror = true;
    std::vector<Marker> markers = std::vector<Marker>(0);
    std::vector<Box> boxes = std::vector<Box>(0);
    std::vector<Point> points = std::vector<Point>(0);
    /// Root motion: how many pixels (y down) the character travels in the course of each step. Empty, or one per step.
    std::vector<glm::vec2> motion = std::vector<glm::vec2>(0);
    /// Your own value for each step. Empty, or one per step.
    std::vector<Data> data = std::vector<Data>(std::allocator<Data>()); // `Data` need not have a default

    friend bool operator==(const Animation&, const Animation&) = default;
};

/// An animation under its id. An id may be given once per facing.
template <class Id = std::string, class Data = NoData>
struct Entry {
    Id id = Id();
    Animation<Data> animation = [] { return Animation<Data>(); }(); // g++ 12 crashes on anything plainer

    friend bool operator==(const Entry&, const Entry&) = default;
};

namespace detail {

/// The duration of each step, however it was given.
template <class Data>
[[nodiscard]] std::vector<Time> durations_of(const Animation<Data>& animation) {
    return animation.durations.empty() ? std::vector<Time>(animation.frames.size(), animation.each)
                                       : animation.durations;
}

} // namespace detail

} // namespace flipbook
