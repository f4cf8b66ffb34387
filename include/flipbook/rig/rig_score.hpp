// What a set of clips shares: the score, and the curves that go with each of its animations.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "../timeline/playhead.hpp"
#include "../timeline/score.hpp"
#include "curves.hpp"
#include "root_path.hpp"
#include "skeleton.hpp"

namespace flipbook::detail {

struct PlayedClip {
    Curves curves{};
    RootPath path{};

    /// Writes the joints from `first` on, less any root motion.
    void sample(std::int32_t now, int first, std::span<rig::Transform> pose) const noexcept {
        curves.sample(now, first, pose);
        if (const int root = path.joint() - first; root >= 0 && root < count_of(pose))
            path.remove_from(at(pose, root), now);
    }
};

struct RigScore : Score {
    rig::Skeleton skeleton;
    /// By animation.
    std::vector<PlayedClip> clips;

    /// How far into its lap a cursor is.
    [[nodiscard]] std::int32_t time_at(const Cursor& cursor) const noexcept {
        return static_cast<std::int32_t>(to_time(slot(cursor.slot).start + cursor.into).count());
    }
};

} // namespace flipbook::detail
