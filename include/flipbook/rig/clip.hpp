// A skeletal animation as plain, editable data.
#pragma once
#include <cstdint>
#include <glm/vec4.hpp>
#include <string>
#include <vector>

#include "../core/base/time.hpp"
#include "../core/timeline/order.hpp"

namespace flipbook::rig {

enum class Property : std::uint8_t { translation, rotation, scale };

/// What happens between two keys, as glTF defines it.
enum class Interpolation : std::uint8_t {
    step,   ///< the earlier key holds
    linear, ///< a straight line, or for a rotation the shorter arc at an even rate
    cubic,  ///< a Hermite spline
};

/// The keys of one property of one joint. It holds its first and last value outside them.
struct Channel {
    int joint = 0;
    Property property = Property::rotation;
    Interpolation interpolation = Interpolation::linear;
    /// At least one, in order. Two equal times make a jump.
    std::vector<Time> times{};
    /// A rotation is (x, y, z, w); the others ignore w. One per time, or if cubic three: the tangent that comes in, the
    /// value and the tangent that goes out, with tangents per second.
    std::vector<glm::vec4> values{};

    friend bool operator==(const Channel&, const Channel&) = default;
};

/// What no channel animates stays at rest. `ClipSet::make` validates it.
struct Clip {
    std::vector<Channel> channels{};
    /// By default the time of the last key, or one step if that is zero. At most 45 minutes.
    Time length{};
    /// How many times it plays.
    int passes = forever;
    /// The length of a *step*, which markers and a transition's window count in. The last step takes up any remainder.
    /// Poses are continuous, whatever this is.
    Time each = fps(30);
    std::vector<Marker> markers{};
    /// Root motion: this joint's travel over the ground (x and z of the model) is taken out of the pose and reported by
    /// `update`. The joints above it must stay at rest. -1 leaves all travel in the pose.
    int root = -1;
    /// The same for the root's turning about the y axis.
    bool root_turns = false;

    friend bool operator==(const Clip&, const Clip&) = default;
};

/// A clip under its id.
template <class Id = std::string>
struct Entry {
    Id id = Id();
    Clip clip{}; // g++ 12 crashes on `= Clip()` when an initialiser omits it

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// Clips along one axis, such as walk and run by speed, that play in step under an id of their own. It has the steps,
/// passes and markers of its first clip.
template <class Id = std::string>
struct BlendSpace {
    struct Stop {
        /// The *mix* at which this clip plays alone; from -32,767 to 32,767.
        float at = 0;
        Id clip = Id();
    };

    Id id = Id();
    /// At least one, in rising order.
    std::vector<Stop> stops = std::vector<Stop>(0);
};

template <class Id = std::string>
struct ClipSetOptions {
    std::vector<BlendSpace<Id>> blend_spaces = std::vector<BlendSpace<Id>>(0);
    /// Compresses every clip, moving no joint further than this, in the model's units. At 0 keys stay as they are.
    float tolerance = 0;
    /// The tolerance also holds this far from each joint, where its skin is. By default 100 times the tolerance.
    float skin_depth = 0;
};

/// What compression did to a clip.
struct Compression {
    /// The memory of its keys and tables with a tolerance of 0, and as it is.
    std::int64_t raw_bytes = 0;
    std::int64_t bytes = 0;
    /// The furthest that any joint or its skin moved, measured at every key and at three times between each two.
    float error = 0;
};

} // namespace flipbook::rig
