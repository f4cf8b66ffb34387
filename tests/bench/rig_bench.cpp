// Sampling plus local-to-model for 100 characters of 64 joints, beside a plain glm loop. Times are per joint.
#include <benchmark/benchmark.h>
#include <flipbook/rig.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

namespace fb = flipbook;
namespace rig = flipbook::rig;

namespace {

constexpr std::size_t characters = 100;
constexpr int clip_count = 4;
constexpr int frames = 60;
constexpr fb::Time tick = fb::fps(60);
constexpr fb::Time lap = fb::fps(30) * frames;
constexpr float millimetre = 0.001f;

/// 1.8 m tall: hips, a spine of four, a head of three, two arms of four with five fingers of three, two legs of five,
/// and a cape of eight.
rig::Skeleton humanoid() {
    std::vector<rig::Joint> joints{{"", -1, {.translation = {0, 1, 0}}}};
    const auto limb = [&](int parent, int bones, glm::vec3 bone) {
        for (int i = 0; i < bones; ++i, parent = static_cast<int>(joints.size()) - 1)
            joints.push_back({"", parent, {.translation = bone}});
        return parent;
    };
    const int chest = limb(0, 4, {0, 0.12f, 0});
    limb(chest, 3, {0, 0.1f, 0});
    limb(chest, 8, {0, -0.1f, -0.02f});
    for (const float side : {-1.0f, 1.0f}) {
        limb(0, 5, {0.02f * side, -0.2f, 0});
        const int hand = limb(chest, 4, {0.18f * side, 0, 0});
        for (const float spread : {-2.0f, -1.0f, 0.0f, 1.0f, 2.0f}) limb(hand, 3, {0.03f * side, 0, 0.005f * spread});
    }
    return rig::Skeleton::make(joints).value();
}

/// Two seconds with a key on every frame at 30 a second. Every joint swings about all three axes, by up to 0.3 radians
/// once a lap and 0.05 twice, and the hips bob. With `baked`, there are keys for every translation and scale too.
std::vector<rig::Entry<int>> dances(const rig::Skeleton& skeleton, bool baked) {
    std::mt19937 random(1);
    const auto any = [&] { return static_cast<float>(random() % 1000) / 1000; };
    std::vector<rig::Entry<int>> entries;
    for (int id = 0; id < clip_count; ++id) {
        rig::Clip clip;
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            rig::Channel move{joint, rig::Property::translation};
            rig::Channel turn{joint, rig::Property::rotation};
            rig::Channel size{joint, rig::Property::scale};
            const glm::vec3 swing{any(), any(), any()};
            const glm::vec3 phase = glm::vec3{any(), any(), any()} * glm::two_pi<float>();
            for (int frame = 0; frame <= frames; ++frame) {
                const float angle = glm::two_pi<float>() * static_cast<float>(frame) / frames;
                const glm::quat q(swing * (0.3f * glm::sin(phase + angle) + 0.05f * glm::sin((phase + angle) * 2.0f)));
                for (rig::Channel* channel : {&move, &turn, &size}) channel->times.push_back(fb::fps(30) * frame);
                move.values.emplace_back(skeleton[joint].rest.translation +
                                             glm::vec3(0, joint == 0 ? 0.05f * std::sin(2 * angle) : 0, 0),
                                         0);
                turn.values.emplace_back(q.x, q.y, q.z, q.w);
                size.values.emplace_back(1.0f);
            }
            clip.channels.push_back(turn);
            if (baked || joint == 0) clip.channels.push_back(move);
            if (baked) clip.channels.push_back(size);
        }
        entries.push_back({id, clip});
    }
    return entries;
}

fb::Time start_of(std::size_t character) {
    return fb::ms(character * 7919) % lap;
}

/// Calls `pose(character, matrices)` for each character on each tick.
template <class Poser>
void measure(benchmark::State& state, const rig::Skeleton& skeleton, const Poser& pose) {
    std::vector<std::vector<glm::mat4>> models(characters, std::vector<glm::mat4>(skeleton.rest_pose().size()));
    for ([[maybe_unused]] const auto iteration : state) {
        for (std::size_t character = 0; character < characters; ++character) {
            pose(character, models[character]);
            benchmark::DoNotOptimize(models[character].data());
        }
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(characters) * skeleton.size());
}

/// What a tutorial does: a binary search for each channel, slerp, and products of whole matrices.
/// It is flattened because g++ may otherwise leave glm's operators as calls, which makes it several times slower.
[[gnu::flatten]] void plain_glm(benchmark::State& state, bool baked) {
    struct Track {
        std::size_t joint;
        rig::Property property;
        std::vector<float> times;
        std::vector<glm::vec4> values;
    };
    const rig::Skeleton skeleton = humanoid();
    std::vector<std::vector<Track>> clips;
    for (const rig::Entry<int>& entry : dances(skeleton, baked)) {
        std::vector<Track>& tracks = clips.emplace_back();
        for (const rig::Channel& channel : entry.clip.channels) {
            tracks.push_back({static_cast<std::size_t>(channel.joint), channel.property, {}, channel.values});
            for (const fb::Time time : channel.times) tracks.back().times.push_back(static_cast<float>(time.seconds()));
        }
    }
    std::vector<float> clocks(characters);
    for (std::size_t character = 0; character < characters; ++character)
        clocks[character] = static_cast<float>(start_of(character).seconds());
    std::vector<rig::Transform> pose;
    measure(state, skeleton, [&](std::size_t character, std::vector<glm::mat4>& model) {
        const float now = clocks[character] =
            std::fmod(clocks[character] + static_cast<float>(tick.seconds()), static_cast<float>(lap.seconds()));
        pose = skeleton.rest_pose();
        for (const Track& track : clips[character % clip_count]) {
            const auto next = static_cast<std::size_t>(std::upper_bound(track.times.begin(), track.times.end(), now) -
                                                       track.times.begin());
            const float t = (now - track.times[next - 1]) / (track.times[next] - track.times[next - 1]);
            const glm::vec4& a = track.values[next - 1];
            const glm::vec4& b = track.values[next];
            rig::Transform& local = pose[track.joint];
            if (track.property == rig::Property::rotation)
                local.rotation = glm::slerp(glm::quat(a.w, a.x, a.y, a.z), glm::quat(b.w, b.x, b.y, b.z), t);
            else
                (track.property == rig::Property::scale ? local.scale : local.translation) =
                    glm::vec3(glm::mix(a, b, t));
        }
        for (std::size_t joint = 0; joint < pose.size(); ++joint) {
            const glm::mat4 local =
                glm::scale(glm::translate(glm::mat4(1), pose[joint].translation) * glm::mat4_cast(pose[joint].rotation),
                           pose[joint].scale);
            const int parent = skeleton[static_cast<int>(joint)].parent;
            model[joint] = parent < 0 ? local : model[static_cast<std::size_t>(parent)] * local;
        }
    });
}

/// With `mixed`, every character is half way between two clips of a blend space.
void players(benchmark::State& state, bool baked, float tolerance, bool mixed) {
    const rig::Skeleton skeleton = humanoid();
    const auto set =
        rig::ClipSet<int>::make(skeleton, dances(skeleton, baked),
                                {.blend_spaces = {{clip_count, {{-1, 0}, {1, 1}}}}, .tolerance = tolerance})
            .value();
    std::vector<rig::Player<int>> crowd;
    for (std::size_t character = 0; character < characters; ++character)
        crowd.emplace_back(set, mixed ? clip_count : static_cast<int>(character % clip_count))
            .seek(start_of(character));
    std::vector<rig::Transform> pose = skeleton.rest_pose();
    measure(state, skeleton, [&](std::size_t character, std::vector<glm::mat4>& model) {
        crowd[character].update(tick);
        crowd[character].pose(pose);
        skeleton.local_to_model(pose, model);
    });
    const rig::Compression size = set.compression(0);
    state.counters["raw_bytes"] = static_cast<double>(size.raw_bytes);
    state.counters["full_bytes"] = static_cast<double>(pose.size() * (frames + 1) * 10 * sizeof(float));
    state.counters["bytes"] = static_cast<double>(size.bytes);
    state.counters["error_mm"] = static_cast<double>(size.error / millimetre);
}

BENCHMARK_CAPTURE(plain_glm, , false)->Name("rig, rotations/plain glm");
BENCHMARK_CAPTURE(players, , false, 0, false)->Name("rig, rotations/Player");
BENCHMARK_CAPTURE(players, , false, millimetre, false)->Name("rig, rotations/compressed");
BENCHMARK_CAPTURE(players, , false, 0, true)->Name("rig, rotations/two clips blended");
BENCHMARK_CAPTURE(plain_glm, , true)->Name("rig, all channels/plain glm");
BENCHMARK_CAPTURE(players, , true, 0, false)->Name("rig, all channels/Player");
BENCHMARK_CAPTURE(players, , true, millimetre, false)->Name("rig, all channels/compressed");

} // namespace
