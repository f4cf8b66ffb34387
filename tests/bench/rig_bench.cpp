// Skeletons, beside ozz-animation where it is installed (see rig_bench.cmake) and beside plain glm. Each way's results
// are checked before it is timed. Times are per joint, local-to-model included; per solve for IK; and per vertex.
#include <benchmark/benchmark.h>

#include <optional>
#include <string>

#include "rig/plain_glm.hpp"
#include "rig/with_flipbook.hpp"
#ifdef FLIPBOOK_BENCH_OZZ
#include "rig/with_ozz.hpp"
#endif

namespace {

using namespace workload;

/// Records the error, and fails the benchmark if it is over the limit.
bool is_right(benchmark::State& state, float error_mm, float limit_mm) {
    state.counters["error_mm"] = static_cast<double>(error_mm);
    if (error_mm <= limit_mm) return true;
    state.SkipWithError(("its results are off by " + std::to_string(error_mm) + " mm").c_str());
    return false;
}

template <class Crowd>
void pose_all(Crowd& crowd, int now, Matrices& models) {
    for (std::size_t character = 0; character < characters; ++character)
        crowd.pose(character, now, std::span(models).subspan(character * joint_count, joint_count));
}

/// Times a `Crowd` that is made from the scene and `options`. `normalize_once` is its rule for blending three clips.
template <class Crowd, class... Options>
void play(benchmark::State& state, const Scene& scene, bool normalize_once, Options... options) {
    std::optional<Crowd> crowd(std::in_place, scene, options...);
    plain_glm::Crowd reference(scene, normalize_once);
    Matrices models(characters * joint_count);
    Matrices expected = models;
    int now = 1;
    for (; now <= 3; ++now) pose_all(*crowd, now, models);
    pose_all(reference, now - 1, expected);
    if (!is_right(state, gap_mm(models, expected), 2)) return;

    for ([[maybe_unused]] const auto iteration : state) {
        if (now > Scene::ticks) {
            state.PauseTiming();
            crowd.emplace(scene, options...);
            now = 1;
            state.ResumeTiming();
        }
        pose_all(*crowd, now++, models);
        benchmark::DoNotOptimize(models.data());
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(models.size()));
}

/// The counters are the sizes of the scene's first clip.
void play_flipbook(benchmark::State& state, const Scene& scene, bool compressed, bool one_player) {
    play<with_flipbook::Crowd>(state, scene, false, compressed, one_player);
    const rig::Compression size = with_flipbook::clip_set(compressed).compression(scene.clip(0, 0));
    state.counters["raw_bytes"] = static_cast<double>(size.raw_bytes);
    state.counters["bytes"] = static_cast<double>(size.bytes);
    state.counters["heap_bytes"] = static_cast<double>(size.heap_bytes);
}

#ifdef FLIPBOOK_BENCH_OZZ
void play_ozz(benchmark::State& state, const Scene& scene) {
    play<with_ozz::Crowd>(state, scene, true);
    state.counters["heap_bytes"] = static_cast<double>(with_ozz::animations()[scene.clip(0, 0)]->size());
}
#endif

/// Times two-bone IK to the joint with this name. The end must reach its target, with the knee towards its pole.
template <class Limb>
void solve(benchmark::State& state, const char* end_name) {
    const int end = humanoid().find(end_name);
    const int knee = humanoid()[end].parent;
    const std::array joints{static_cast<std::size_t>(humanoid()[knee].parent), static_cast<std::size_t>(knee),
                            static_cast<std::size_t>(end)};
    const std::vector<Reach> all = reaches(end);
    std::vector<Limb> limbs;
    std::vector<Matrices> models;
    float worst = 0;
    for (const Reach& reach : all) {
        Matrices& model = models.emplace_back(reach.model);
        limbs.emplace_back(reach, joints).solve(model);
        const glm::vec3 top(model[joints[0]][3]);
        const glm::vec3 normal = glm::normalize(glm::cross(reach.target - top, reach.side));
        const float off_plane = std::abs(glm::dot(glm::vec3(model[joints[1]][3]) - top, normal));
        const float error = glm::distance(glm::vec3(model[joints[2]][3]), reach.target) + off_plane;
        worst = std::isnan(error) ? 1e9f : std::max(worst, error);
    }
    if (!is_right(state, worst / millimetre, 1)) return;

    for ([[maybe_unused]] const auto iteration : state) {
        for (std::size_t character = 0; character < characters; ++character) {
            for (const std::size_t joint : joints) models[character][joint] = all[character].model[joint];
            limbs[character].solve(models[character]);
        }
        benchmark::DoNotOptimize(models.data());
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(characters));
}

/// Times positions and unit normals. A normal's error is that of a point 1 cm along it. flipbook's normals differ a
/// little from the others', because it alone keeps them at right angles where blending shears the surface.
void skin(benchmark::State& state, decltype(plain_glm::skin)* skin_mesh, bool always_four) {
    const Mesh mesh = tubes(always_four);
    std::vector<glm::vec3> positions(mesh.positions.size());
    std::vector<glm::vec3> normals = positions;
    std::vector<glm::vec3> expected_positions = positions;
    std::vector<glm::vec3> expected_normals = positions;
    skin_mesh(mesh, positions, normals);
    plain_glm::skin(mesh, expected_positions, expected_normals);
    float worst = 0;
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        const float error = glm::distance(positions[vertex], expected_positions[vertex]) +
                            0.01f * glm::distance(normals[vertex], expected_normals[vertex]);
        worst = std::isnan(error) ? 1e9f : std::max(worst, error);
    }
    if (!is_right(state, worst / millimetre, 1)) return;

    for ([[maybe_unused]] const auto iteration : state) {
        skin_mesh(mesh, positions, normals);
        benchmark::DoNotOptimize(positions.data());
        benchmark::DoNotOptimize(normals.data());
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(positions.size()));
}

template <class Function, class... Arguments>
void add(const std::string& group, const char* way, Function function, Arguments... arguments) {
    benchmark::RegisterBenchmark(("rig, " + group + "/" + way).c_str(), function, arguments...);
}

void add_scene(const std::string& group, const Scene& scene) {
#ifdef FLIPBOOK_BENCH_OZZ
    add(group, "ozz", play_ozz, scene);
#endif
    add(group, "plain glm", play<plain_glm::Crowd>, scene, true);
    add(group, "uncompressed", play_flipbook, scene, false, true);
    add(group, "compressed", play_flipbook, scene, true, true);
    if (scene.layers > 1) add(group, "compressed, by blend", play_flipbook, scene, true, false);
}

[[maybe_unused]] const bool registered = [] {
    add_scene("one clip", {});
    add_scene("two clips", {.layers = 2});
    add_scene("three clips", {.layers = 3});
    add_scene("long clip", {.long_clip = true});
    add_scene("seeking", {.long_clip = true, .seeks = true});
    for (const char* end : {"hand", "ankle"}) {
        const std::string group = std::string("IK to the ") + end;
#ifdef FLIPBOOK_BENCH_OZZ
        add(group, "ozz", solve<with_ozz::Limb>, end);
#endif
        add(group, "solve_two_bone", solve<with_flipbook::Limb>, end);
    }
    for (const bool always_four : {false, true}) {
        const char* group = always_four ? "skinning by four joints" : "skinning by two or four";
#ifdef FLIPBOOK_BENCH_OZZ
        add(group, "ozz", skin, with_ozz::skin, always_four);
#endif
        add(group, "plain glm", skin, plain_glm::skin, always_four);
        add(group, "skin_vertices", skin, with_flipbook::skin, always_four);
    }
    return true;
}();

} // namespace
