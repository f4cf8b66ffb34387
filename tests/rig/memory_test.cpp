// What a set reports of its memory, beside what the allocator counts.
#include "figures.hpp"
#include "support/allocations.hpp"

namespace figures {

/// Every joint bends, with a key on each frame. With `baked`, each also has keys for a translation and a scale that
/// stay at rest.
rig::Clip bends(const rig::Skeleton& skeleton, int frames, bool baked) {
    rig::Clip clip;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        rig::Channel move{joint, rig::Property::translation};
        rig::Channel bend{joint, rig::Property::rotation};
        rig::Channel size{joint, rig::Property::scale};
        for (int frame = 0; frame <= frames; ++frame) {
            for (rig::Channel* channel : {&move, &bend, &size}) channel->times.push_back(fb::fps(30) * frame);
            move.values.emplace_back(skeleton[joint].rest.translation, 0);
            bend.values.push_back(turn(std::sin(static_cast<float>(frame + joint) / 7)));
            size.values.emplace_back(1.0f);
        }
        clip.channels.push_back(bend);
        if (baked) clip.channels.insert(clip.channels.end(), {move, size});
    }
    return clip;
}

std::int64_t heap_of(const rig::Skeleton& skeleton, const std::vector<rig::Entry<>>& entries, float tolerance) {
    return static_cast<std::int64_t>(
        bytes_kept_by([&] { return rig::ClipSet<>::make(skeleton, entries, {.tolerance = tolerance}).value(); }));
}

TEST_CASE("heap_bytes is what each clip adds to the heap, apart from its id") {
    const rig::Skeleton skeleton = chain(9, {0.1f, 0, 0});
    rig::Clip travelling = bends(skeleton, 37, false);
    travelling.channels.push_back(slide(0, {0, 0, 0}, z_axis));
    travelling.root = 0;
    travelling.markers = {{3, "left"}, {20, "a name that is too long to fit inside a string"}};
    const std::vector<rig::Entry<>> entries{
        {"baked", bends(skeleton, 70, true)}, {"travelling", travelling}, {"still", stand_at(3)}};
    const std::vector<rig::Entry<>> only_ids{{"baked"}, {"travelling"}, {"still"}};

    for (const float tolerance : {0.0f, 0.001f}) {
        const auto reported = [&](const std::vector<rig::Entry<>>& some) {
            const auto set = rig::ClipSet<>::make(skeleton, some, {.tolerance = tolerance}).value();
            std::int64_t sum = 0;
            for (const std::string_view id : set.ids()) sum += set.compression(id).heap_bytes;
            return sum;
        };
        const std::int64_t heap = heap_of(skeleton, entries, tolerance);
        CHECK(heap - heap_of(skeleton, only_ids, tolerance) == reported(entries) - reported(only_ids));
        const std::int64_t ids = heap - heap_of(skeleton, {}, tolerance) - reported(entries);
        CHECK(ids >= 0);
        CHECK(ids <= 3 * 128);
    }
}

TEST_CASE("bytes is exactly what a compressed clip's keys add to the heap") {
    const rig::Skeleton skeleton = chain(9, {0.1f, 0, 0});
    const std::vector<rig::Entry<>> entries{{"clip", bends(skeleton, 70, true)}};
    const std::vector<rig::Entry<>> no_keys{{"clip", {.length = fb::fps(30) * 70}}};
    CHECK(heap_of(skeleton, entries, 0.001f) - heap_of(skeleton, no_keys, 0.001f) ==
          rig::ClipSet<>::make(skeleton, entries, {.tolerance = 0.001f})->compression("clip").bytes);
}

TEST_CASE("an uncompressed clip keeps nothing of a channel at rest, and one value of any other constant one") {
    const rig::Skeleton skeleton = chain(9);
    const std::int64_t bends_alone = heap_of(skeleton, {{"clip", bends(skeleton, 70, false)}}, 0);
    rig::Clip baked = bends(skeleton, 70, true);
    CHECK(heap_of(skeleton, {{"clip", baked}}, 0) == bends_alone);

    for (glm::vec4& scale : baked.channels.back().values) scale = glm::vec4(2);
    CHECK(heap_of(skeleton, {{"clip", baked}}, 0) - bends_alone <= 32);
    CHECK(sampled(rig::ClipSet<>::make(skeleton, {{"clip", baked}}).value(), "clip", fb::ms(700))[8].scale ==
          glm::vec3(2));
}

} // namespace figures
