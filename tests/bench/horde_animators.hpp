// The horde game with one `Animator` for each enemy.
#pragma once
#include <cstddef>
#include <span>
#include <vector>

#include "horde_by_hand.hpp"

namespace horde {

class Animators {
public:
    void add(int walk, fb::Time time) {
        all_.emplace_back(set_, walk).seek(time);
        uvs_.emplace_back();
    }

    void remove(std::size_t index) {
        remove_unordered(all_, index);
        remove_unordered(uvs_, index);
    }

    void face(std::span<const fb::Facing> facings) {
        fb::Animator<int>* animator = all_.data();
        for (const fb::Facing facing : facings) animator++->face(facing);
    }

    void strike(std::size_t index, int walk, Action action) {
        all_[index].play(walk + action);
        if (action == flinching) all_[index].then(walk);
    }

    void update(fb::Time dt, News& news) {
        for (std::size_t i = 0, count = all_.size(); i < count; ++i) {
            for (const auto& event : all_[i].update(dt)) {
                if (event.name == "footstep") ++news.footsteps;
                if (event.kind == fb::EventKind::finished && event.id % actions == dying) news.dead.push_back(i);
            }
            uvs_[i] = all_[i].uv();
        }
    }

    [[nodiscard]] fb::UvRect uv(std::size_t index) const { return uvs_[index]; }

private:
    fb::AnimationSet<int> set_ = clips();
    std::vector<fb::Animator<int>> all_;
    std::vector<fb::UvRect> uvs_;
};

} // namespace horde
