// Lays an asset's animations end to end, as the frames and tags of one Aseprite sprite.
#pragma once
#include <flipbook/loader.hpp>

#include <cstdint>
#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// A tag is a run of frames, and a duration belongs to a frame. So each step of each animation is a frame of its own
/// here, and steps that show one drawing share its pixels.
struct AsepriteTimeline {
    struct Frame {
        /// The index in the asset's sheet.
        int drawing = 0;
        std::int64_t milliseconds = 100;
        /// The animation that it is a step of. It is null for a drawing that no animation shows.
        const fb::Entry<>* entry = nullptr;
        int step = 0;
    };

    struct Tag {
        std::string name;
        int from = 0;
        int to = 0;
        fb::Order order = fb::Order::forward;
        int passes = fb::forever;
    };

    std::vector<Frame> frames{};
    std::vector<Tag> tags{};
};

/// Collects what Aseprite's JSON cannot say, as one note for each kind of loss.
class Losses {
public:
    /// Notes that `loss` happened to the animation or slice `name`.
    void add(const std::string& loss, const std::string& name);
    [[nodiscard]] std::vector<std::string> notes() const;

private:
    struct Loss {
        std::string what;
        std::vector<std::string> names;
    };
    std::vector<Loss> losses_;
};

/// Makes the timeline, which points into `asset`. Throws `Failure` if two tags would have one name.
[[nodiscard]] AsepriteTimeline timeline_of(const fb::Asset& asset, Losses& losses);

} // namespace tool
