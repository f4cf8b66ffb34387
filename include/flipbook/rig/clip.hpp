// A skeletal animation as plain, editable data.
#pragma once
#include <cstdint>
#include <glm/vec4.hpp>
#include <string>
#include <vector>

#include "../core/base/time.hpp"
#include "../core/timeline/playback_types.hpp"

namespace flipbook::rig {

/// The part of a joint's transform that a channel animates.
enum class Property : std::uint8_t { translation, rotation, scale };

/// How a channel gets from one key to the next, as glTF defines it.
enum class Interpolation : std::uint8_t {
    step,   ///< The value of the earlier key holds.
    linear, ///< The value follows a straight line. A rotation takes the shorter arc at an even rate.
    cubic,  ///< The value follows a Hermite spline.
};

/// The keys that animate one property of one joint. Before its first key and after its last, it holds that key's value.
struct Channel {
    /// The index of the joint in the skeleton.
    int joint = 0;
    /// The part of the joint's transform that the values replace.
    Property property = Property::rotation;
    /// How values between two keys are found.
    Interpolation interpolation = Interpolation::linear;
    /// The time of each key. There must be at least one, and they must not decrease. Two equal times make a jump.
    std::vector<Time> times{};
    /// The value of each key. A rotation is a quaternion (x, y, z, w), and the other properties ignore w. A cubic key
    /// has three values: the incoming tangent, the value and the outgoing tangent. Tangents are per second.
    std::vector<glm::vec4> values{};

    friend bool operator==(const Channel&, const Channel&) = default;
};

/// One skeletal animation, as editable data. `ClipSet::make` validates it.
struct Clip {
    /// The animated properties, with at most one channel for each property of a joint. All others stay at rest.
    std::vector<Channel> channels{};
    /// The length of one pass, at most 45 minutes. By default it is the time of the last key, or one step if that time
    /// is zero.
    Time length{};
    /// How many times the clip plays.
    int passes = forever;
    /// The length of a *step*, the unit in which markers and a transition's window are counted. The last step takes up
    /// any remainder. Poses change continuously, whatever this is.
    Time each = fps(30);
    /// Named events, each reported when its step begins.
    std::vector<Marker> markers{};
    /// The joint that gives root motion. Its travel over the ground (x and z of the model) is taken out of the pose and
    /// reported by `Events::motion`. The joints above it must stay at rest. With -1, all travel stays in the pose.
    int root = -1;
    /// If true, the root's rotation about the y axis is taken out of the pose and reported too.
    bool root_turns = false;

    friend bool operator==(const Clip&, const Clip&) = default;
};

/// A clip and the id by which it is played.
template <class Id = std::string>
struct Entry {
    /// The clip's id, which must be unique in its set.
    Id id = Id();
    /// The clip itself.
    Clip clip{}; // g++ 12 crashes on `= Clip()` when an initialiser omits it

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// Blends several clips along one axis, such as walk and run by speed. The clips play at the same phase, under the
/// blend space's own id. It has the steps, passes and markers of its first clip.
template <class Id = std::string>
struct BlendSpace {
    /// One clip of a blend space, and its position on the axis.
    struct Stop {
        /// The *mix* at which this clip plays alone, from -32,767 to 32,767. See `Player::set_mix`.
        float at = 0;
        /// The id of one of the set's clips.
        Id clip = Id();
    };

    /// The id by which the blend space is played. It must differ from every clip's id.
    Id id = Id();
    /// The clips to blend. There must be at least one, in rising order of `at`.
    std::vector<Stop> stops = std::vector<Stop>(0);
};

/// The options of `ClipSet::make`.
template <class Id = std::string>
struct ClipSetOptions {
    /// The blend spaces to make from the set's clips.
    std::vector<BlendSpace<Id>> blend_spaces = std::vector<BlendSpace<Id>>(0);
    /// Turns compression on. It is the furthest that compression may move any joint, in the model's units. With 0, keys
    /// stay as they are.
    float tolerance = 0;
    /// How far the skin is from its joints. The tolerance also holds for points at this distance from each joint. By
    /// default it is 100 times the tolerance.
    float skin_depth = 0;
};

/// A report of what compression did to one clip.
struct Compression {
    /// The size of the clip's keys as floats, with their tables. It counts the keys of constant channels too.
    std::int64_t raw_bytes = 0;
    /// The memory that the compressed keys and their tables take. With a tolerance of 0 nothing is compressed, and it
    /// equals `raw_bytes`.
    std::int64_t bytes = 0;
    /// The furthest that any joint or its skin moved. It is measured at every key, and at three times between each two
    /// keys.
    float error = 0;
    /// All the memory that the clip adds to its set, apart from its id: its keys as they are stored, its steps, markers
    /// and root motion. Use this for a memory budget.
    std::int64_t heap_bytes = 0;
};

} // namespace flipbook::rig
