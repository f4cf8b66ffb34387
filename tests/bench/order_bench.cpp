// Sorting sprites by y, and filling a vertex buffer, beside code written by hand. It needs no GL.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>
#include <utility>

#include "workload.hpp"

namespace {

/// Places on a field whose middle is the origin, so that y has both signs and uses all its bits.
std::vector<glm::vec2> scattered(const benchmark::State& state) {
    std::mt19937 random(5);
    std::uniform_real_distribution<float> across(-2000, 2000);
    std::vector<glm::vec2> positions(static_cast<std::size_t>(state.range(0)));
    for (glm::vec2& position : positions) position = {across(random), across(random)};
    return positions;
}

/// Sorts pairs of y and index, which is faster than sorting indices that point to their keys.
class StableSort {
public:
    std::span<const int> by_y(std::span<const glm::vec2> positions) {
        pairs_.resize(positions.size());
        order_.resize(positions.size());
        for (std::size_t i = 0; i < positions.size(); ++i) pairs_[i] = {positions[i].y, static_cast<int>(i)};
        std::stable_sort(pairs_.begin(), pairs_.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
        for (std::size_t i = 0; i < positions.size(); ++i) order_[i] = pairs_[i].second;
        return order_;
    }

private:
    std::vector<std::pair<float, int>> pairs_;
    std::vector<int> order_;
};

/// The usual radix sort of floats: three passes of 11 bits, all counted at once. It ignores NaN and negative zero.
class RadixByHand {
public:
    std::span<const int> by_y(std::span<const glm::vec2> positions) {
        first_.resize(positions.size());
        second_.resize(positions.size());
        order_.resize(positions.size());
        std::array<std::array<std::uint32_t, 2048>, 3> starts{};
        for (std::size_t i = 0; i < positions.size(); ++i) {
            std::uint32_t key = 0;
            std::memcpy(&key, &positions[i].y, sizeof key);
            key ^= (0U - (key >> 31U)) | 0x8000'0000U;
            first_[i] = std::uint64_t{key} << 32U | i;
            ++starts[0][key & 2047U];
            ++starts[1][key >> 11U & 2047U];
            ++starts[2][key >> 22U];
        }
        for (auto& row : starts) std::exclusive_scan(row.begin(), row.end(), row.begin(), 0U);
        for (const std::uint64_t item : first_) second_[starts[0][item >> 32U & 2047U]++] = item;
        for (const std::uint64_t item : second_) first_[starts[1][item >> 43U & 2047U]++] = item;
        for (const std::uint64_t item : first_) order_[starts[2][item >> 54U]++] = static_cast<int>(item);
        return order_;
    }

private:
    std::vector<std::uint64_t> first_;
    std::vector<std::uint64_t> second_;
    std::vector<int> order_;
};

template <class Sorter>
void sort_by_y(benchmark::State& state) {
    const std::vector<glm::vec2> positions = scattered(state);
    Sorter sorter;
    std::span<const int> order;
    workload::measure(state, fb::Time{},
                      [&](fb::Time /*dt*/) { benchmark::DoNotOptimize(order = sorter.by_y(positions)); });
    StableSort reference;
    const std::span<const int> expected = reference.by_y(positions);
    if (!std::equal(order.begin(), order.end(), expected.begin(), expected.end())) state.SkipWithError("a wrong order");
}

struct Vertex {
    glm::vec2 position;
    glm::vec2 uv;

    friend bool operator==(const Vertex&, const Vertex&) = default;
};

void write_by_hand(std::vector<Vertex>& vertices, const fb::Poses& poses, std::span<const glm::vec2> positions) {
    Vertex* out = vertices.data();
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const fb::Quad& quad = poses.quads[static_cast<std::size_t>(poses.indices[i])];
        const glm::vec2 first = positions[i] + quad.position[0];
        const glm::vec2 opposite = first + (quad.position[2] - quad.position[0]);
        *out++ = {first, quad.uv[0]};
        *out++ = {{opposite.x, first.y}, quad.uv[1]};
        *out++ = {opposite, quad.uv[2]};
        *out++ = {{first.x, opposite.y}, quad.uv[3]};
    }
}

void write_by_flipbook(std::vector<Vertex>& vertices, const fb::Poses& poses, std::span<const glm::vec2> positions) {
    fb::write_quads(vertices, poses, positions, [](glm::vec2 at, glm::vec2 uv, int /*sprite*/) {
        return Vertex{at, uv};
    });
}

template <auto Write>
void fill_vertices(benchmark::State& state) {
    const fb::Crowd<int> crowd = workload::crowd(state);
    const std::vector<glm::vec2> positions = scattered(state);
    std::vector<Vertex> vertices(4 * positions.size());
    std::vector<Vertex> expected = vertices;
    benchmark::DoNotOptimize(vertices.data());
    workload::measure(state, fb::Time{}, [&](fb::Time /*dt*/) { Write(vertices, crowd.poses(), positions); });
    write_by_hand(expected, crowd.poses(), positions);
    if (vertices != expected) state.SkipWithError("wrong vertices");
}

BENCHMARK(sort_by_y<RadixByHand>)->Name("sort by y/hand-written radix sort")->Apply(workload::sizes);
BENCHMARK(sort_by_y<fb::DepthSorter>)->Name("sort by y/DepthSorter")->Apply(workload::sizes);
BENCHMARK(sort_by_y<StableSort>)->Name("sort by y/std::stable_sort")->Apply(workload::sizes);
BENCHMARK(fill_vertices<write_by_hand>)->Name("vertices/hand-written")->Apply(workload::sizes);
BENCHMARK(fill_vertices<write_by_flipbook>)->Name("vertices/write_quads")->Apply(workload::sizes);

} // namespace
