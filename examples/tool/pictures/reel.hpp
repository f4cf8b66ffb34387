// An animation unrolled into what it shows when, for drawing it in a picture or on a timeline.
#pragma once
#include <flipbook/asset/asset.hpp>
#include <flipbook/flipbook.hpp>

#include <optional>
#include <string>
#include <vector>

#include "../failure.hpp"

namespace tool {

/// One step on screen. A ping-pong shows most of its steps twice.
struct Showing {
    int step = 0;
    int frame = 0;
    fb::Time start{};
    fb::Time duration{};
};

struct Reel {
    std::string name{};
    fb::Facing facing = fb::Facing::down;
    bool mirrored = false;
    /// The variant that is shown for `facing`, in the asset.
    const fb::Animation<>* animation = nullptr;
    /// All the passes of a finite animation, or the intro and one lap of an endless one.
    std::vector<Showing> showings{};
    fb::Time length{};
};

/// Which animations to show. What is left out does not narrow the choice.
struct Choice {
    std::optional<std::string> name{};
    std::optional<fb::Facing> facing{};
};

/// The asset's animations; or, if it has none, one named `frames` that shows each frame in turn.
[[nodiscard]] std::vector<fb::Entry<>> animations_to_show(const fb::Asset& asset);

/// Plays `name`, which must be in `set`, and notes what it shows. `entries` are what the set was made from.
fb::Result<Reel> unroll(const fb::AnimationSet<>& set, const std::vector<fb::Entry<>>& entries, const std::string& name,
                        fb::Facing facing);

/// The chosen ones among `entries`, in their order. Throws `Failure` if there are none.
[[nodiscard]] std::vector<Reel> choose_reels(const fb::Sheet& sheet, const std::vector<fb::Entry<>>& entries,
                                             const Choice& choice);

/// What a reel shows at a position that counts on through a loop's repeats. Before its start a loop with no intro shows
/// its end. Null where there is nothing.
[[nodiscard]] const Showing* showing_at(const Reel& reel, int position);

/// Onion skin: how strongly the step of `age` steps ago is drawn, when `ghosts` earlier ones are shown.
[[nodiscard]] inline float ghost_opacity(int age, int ghosts) {
    return age == 0 ? 1.0f : 0.4f * static_cast<float>(ghosts + 1 - age) / static_cast<float>(ghosts);
}

/// `walk`, or `walk left` where the name alone does not say which it is.
[[nodiscard]] std::string title_of(const Reel& reel, const std::vector<fb::Entry<>>& entries);

} // namespace tool
