// What a good programmer would write for the playback workload once the usual loop had shown up in a profile.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "workload.hpp"

namespace workload {

/// A structure of arrays and two passes, without intrinsics. The first counts down every timer and lists, with no
/// branch, those that ran out; the second moves them on. If it `Listens`, it adds up their markers as it goes.
template <bool Listens>
class ArrayLoop {
public:
    explicit ArrayLoop(std::int64_t count) {
        std::vector<int> firsts;
        for (const Clip& clip : plain_clips(entries())) {
            const int first = firsts.emplace_back(static_cast<int>(steps_.size()));
            for (int step = 0; step < clip.steps; ++step)
                steps_.push_back({clip.uvs[step], clip.lengths[step], first + (step + 1) % clip.steps,
                                  weight_of_markers(clip, step)});
        }
        for (const Start& start : starts(count)) {
            const int first = places_.emplace_back(firsts[static_cast<std::size_t>(start.id)]);
            const Step& step = steps_[static_cast<std::size_t>(first)];
            timers_.push_back(step.length - in_speed_units(start.time));
            speeds_.push_back(static_cast<int>(start.speed * speed_unit));
            output.uvs.push_back(step.uv);
        }
        update(fb::Time{});
        output.heard = 0;
    }

    void update(fb::Time dt) {
        constexpr int block = 1024;
        const auto units = static_cast<int>(dt.count());
        const Step* const steps = steps_.data();
        const int* const speeds = speeds_.data();
        int* const timers = timers_.data();
        int* const places = places_.data();
        fb::UvRect* const uvs = output.uvs.data();
        std::int64_t heard = 0;
        for (int first = 0, count = static_cast<int>(timers_.size()); first < count; first += block) {
            int expired[block];
            int found = 0;
            for (int i = first, end = std::min(first + block, count); i < end; ++i) {
                timers[i] -= units * speeds[i];
                expired[found] = i;
                found += timers[i] <= 0 ? 1 : 0;
            }
            for (int n = 0; n < found; ++n) {
                const int i = expired[n];
                do {
                    places[i] = steps[places[i]].next;
                    timers[i] += steps[places[i]].length;
                    if constexpr (Listens) heard += steps[places[i]].weight;
                } while (timers[i] <= 0);
                uvs[i] = steps[places[i]].uv;
            }
        }
        output.heard += heard;
    }

    Output output;

private:
    struct Step {
        fb::UvRect uv;
        int length;
        int next;
        int weight;
    };

    std::vector<Step> steps_;
    std::vector<int> timers_;
    std::vector<int> speeds_;
    std::vector<int> places_;
};

} // namespace workload
