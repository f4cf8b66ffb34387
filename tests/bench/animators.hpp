// The playback workload with one `Animator` for each sprite.
#pragma once
#include <cstdint>
#include <vector>

#include "workload.hpp"

namespace workload {

/// If it `Listens`, its animations have markers and it reads every event.
template <bool Listens>
class Animators {
public:
    explicit Animators(std::int64_t count) {
        for (const Start& start : starts(count)) {
            fb::Animator<int>& animator = all_.emplace_back(set_, start.id);
            animator.update(start.time);
            animator.set_speed(start.speed);
        }
        output.uvs.resize(all_.size());
    }

    void update(fb::Time dt) {
        std::int64_t heard = 0;
        fb::UvRect* uv = output.uvs.data();
        for (fb::Animator<int>*animator = all_.data(), *end = animator + all_.size(); animator != end; ++animator) {
            if constexpr (Listens) {
                for (const auto& event : animator->update(dt))
                    heard += weight_of(event.kind, event.step, event.name.size());
            } else {
                animator->update(dt);
            }
            *uv++ = animator->uv();
        }
        output.heard += heard;
    }

    Output output;

private:
    fb::AnimationSet<int> set_ = clips(Listens);
    std::vector<fb::Animator<int>> all_;
};

} // namespace workload
