// `flipbook build` takes the same time for each sprite in a project of 500 sprites as in one of 50.
// Each sprite has 40 frames of 32x32, and no two frames are the same.
#include <benchmark/benchmark.h>

#include <cstdint>
#include <filesystem>
#include <random>

#include "support/files.hpp"
#include "tool/building/build.hpp"
#include "tool/common/text.hpp"

namespace {

namespace fb = flipbook;

constexpr const char* description = R"(.png", "grid": {"frame": [32, 32], "layout": "none"},
    "animations": [{"name": "idle", "row": 0, "count": 10}, {"name": "walk", "row": 1, "count": 10},
                   {"name": "run", "row": 2, "count": 10}, {"name": "attack", "row": 3, "count": 10, "passes": 1}],
    "parameters": {"speed": 0},
    "graph": {"initial": "idle", "states": [{"name": "idle"}, {"name": "walk"}, {"name": "attack", "next": "idle"}],
              "transitions": [{"from": "idle", "to": "walk", "when": "speed > 0"}, {"to": "attack", "on": "attack"}]}})";

void write_sprite(const std::filesystem::path& folder, int number, std::mt19937& random) {
    fb::Image sheet = fb::Image::filled({320, 128});
    const auto shade = [&random] { return static_cast<std::uint8_t>(random() % 4 * 80); };
    for (int y = 0; y < sheet.size.y; ++y)
        for (int x = 0; x < sheet.size.x; ++x)
            if (x % 32 >= 8 && x % 32 < 24 && y % 32 >= 4) sheet.at(x, y) = fb::Rgba(shade(), 90, 40);
    support::write_png(folder / tool::text(number, ".png"), sheet).value();
    support::write_file(folder / tool::text(number, ".json"),
                        tool::text(R"({"flipbook": 2, "source": ")", number, description))
        .value();
}

void build(benchmark::State& state, int sprites, bool embed) {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / tool::text("flipbook-build-bench-", std::random_device()());
    std::filesystem::create_directories(folder / "art");
    std::mt19937 random(1);
    for (int number = 0; number < sprites; ++number) write_sprite(folder / "art", number, random);
    for ([[maybe_unused]] auto _ : state) {
        std::filesystem::remove_all(folder / "out");
        tool::BuildReport report =
            tool::build_project({.source = {folder / "art"}, .out = folder / "out/sprites", .embed = embed});
        benchmark::DoNotOptimize(report);
    }
    state.SetItemsProcessed(state.iterations() * sprites);
    std::filesystem::remove_all(folder);
}

BENCHMARK_CAPTURE(build, , 50, false)->Name("build/50 sprites");
BENCHMARK_CAPTURE(build, , 150, false)->Name("build/150 sprites");
BENCHMARK_CAPTURE(build, , 500, false)->Name("build/500 sprites");
BENCHMARK_CAPTURE(build, , 50, true)->Name("build --embed/50 sprites");
BENCHMARK_CAPTURE(build, , 500, true)->Name("build --embed/500 sprites");

} // namespace
