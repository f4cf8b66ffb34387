// Opening a project costs the same per sprite at 500 sprites as at 50. At 500, taking up a retimed file costs under 5%
// of opening, and reading the bundle under 2%. Each sprite is a JSON file and a PNG of 40 frames of 32x32.
#include <benchmark/benchmark.h>
#include <flipbook/loader.hpp>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <stb_image_write.h>
#include <string>
#include <vector>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

namespace fb = flipbook;
namespace fs = std::filesystem;

constexpr int side = 32;
constexpr int columns = 8;
constexpr int rows = 5;

const char* const shared_graph = R"({"flipbook": 2, "parameters": {"speed": 0, "health": 3}, "graph": {
    "states": [{"name": "idle"}, {"name": "walk", "speed": "speed / 45"}, {"name": "run"},
               {"name": "attack", "lock": 60, "next": "idle"}, {"name": "die", "terminal": true}],
    "transitions": [{"to": "die", "when": "health <= 0", "priority": 100}, {"to": "attack", "on": "attack"},
                    {"from": "idle", "to": "walk", "when": "speed > 0"}, {"from": "walk", "to": "run", "when": "speed > 60"},
                    {"from": ["walk", "run"], "to": "idle", "when": "speed <= 0"}]}})";

/// A project on disk, in folders of 25 sprites that all extend one file.
class Art {
public:
    explicit Art(int sprites) : folder("open_bench_" + std::to_string(sprites)) {
        fs::remove_all(folder);
        for (int sprite = 0; sprite < sprites; ++sprite) {
            fs::create_directories(path_of(sprite).parent_path());
            paint(sprite, 0);
            retime(sprite, 100);
        }
        std::ofstream(folder / "kind.json") << shared_graph;
    }
    Art(const Art&) = delete;
    ~Art() { fs::remove_all(folder); }

    /// Draws a shaded disc in each cell. No two frames are alike.
    void paint(int sprite, int version) const {
        fb::Image image = fb::Image::filled({columns * side, rows * side});
        for (int y = 0; y < image.size.y; ++y) {
            for (int x = 0; x < image.size.x; ++x) {
                const glm::ivec2 from_centre = glm::ivec2(x % side, y % side) - side / 2;
                if (from_centre.x * from_centre.x + from_centre.y * from_centre.y > 150) continue;
                const int cell = y / side * columns + x / side;
                const int shade = (x * 7 + y * 13 + x * y) % 4;
                image.at(x, y) = {static_cast<std::uint8_t>(sprite),
                                  static_cast<std::uint8_t>(cell + sprite / 256 * 64),
                                  static_cast<std::uint8_t>(shade * 60 + version % 60)};
            }
        }
        const std::string file = path_of(sprite).string() + ".png";
        stbi_write_png(file.c_str(), image.size.x, image.size.y, 4, image.pixels.data(), 0);
    }

    void retime(int sprite, int milliseconds) const {
        std::ofstream(path_of(sprite).string() + ".json")
            << R"({"flipbook": 2, "extends": "../kind.json", "source": ")" << path_of(sprite).filename().string()
            << R"(.png", "grid": {"frame": [32, 32], "layout": "none"}, "animations": [{"name": "idle", "row": 0},
                  {"name": "walk", "row": 1}, {"name": "run", "row": 2}, {"name": "die", "row": 4, "passes": 1},
                  {"name": "attack", "row": 3, "passes": 1, "markers": [{"step": 3, "name": "hit"}], "ms": )"
            << milliseconds << "}]}";
    }

    const fs::path folder;

private:
    [[nodiscard]] fs::path path_of(int sprite) const {
        return folder / ("group" + std::to_string(sprite / 25)) / ("sprite" + std::to_string(sprite));
    }
};

const Art& art_of(int sprites) {
    static const Art small(50);
    static const Art large(500);
    return sprites == 50 ? small : large;
}

void open_all(benchmark::State& state, int sprites, bool per_sprite) {
    const Art& art = art_of(sprites);
    for ([[maybe_unused]] const auto round : state)
        if (std::ssize(fb::open_project(art.folder).value().names()) != sprites)
            state.SkipWithError("the project did not open in full");
    if (per_sprite) state.SetItemsProcessed(state.iterations() * sprites);
}

void read_bundle(benchmark::State& state) {
    const std::vector<std::uint8_t> bundle = fb::open_project(art_of(500).folder).value().to_bytes();
    for ([[maybe_unused]] const auto round : state)
        if (fb::Project::from_bytes(bundle).value().names().size() != 500) state.SkipWithError("sprites are missing");
}

enum class Edit { none, retime, repaint };

void poll_once(benchmark::State& state, Edit edit) {
    const Art& art = art_of(500);
    fb::Project project = fb::open_project(art.folder).value();
    static int version = 0;
    for ([[maybe_unused]] const auto round : state) {
        state.PauseTiming();
        if (edit == Edit::retime) art.retime(250, 101 + ++version);
        if (edit == Edit::repaint) art.paint(250, ++version);
        const std::uint64_t revision = project.pages().front().revision;
        state.ResumeTiming();
        if (project.poll() != (edit != Edit::none)) state.SkipWithError("the poll gave the wrong answer");
        if (edit != Edit::repaint && project.pages().front().revision != revision)
            state.SkipWithError("a page changed");
    }
}

#ifdef __GLIBC__
double bytes_on_heap() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// Repaints a sprite a thousand times, and counts what each reload leaves on the heap. Its image has 163,840 bytes.
void reload_often(benchmark::State& state) {
    constexpr int reloads = 1000;
    const Art art(1);
    for ([[maybe_unused]] const auto round : state) {
        fb::Project project = fb::open_project(art.folder).value();
        const double before = bytes_on_heap();
        for (int version = 1; version <= reloads; ++version) {
            art.paint(0, version);
            art.retime(0, 100 + version);
            if (!project.poll()) state.SkipWithError("a change was missed");
        }
        state.counters["bytes_kept"] = (bytes_on_heap() - before) / reloads;
        project.free_old_tables();
        state.counters["bytes_kept_after_free_old_tables"] = (bytes_on_heap() - before) / reloads;
    }
    state.SetItemsProcessed(state.iterations() * reloads);
}

BENCHMARK(reload_often)->Name("a thousand reloads/paint, save and poll")->Repetitions(1);
#endif

BENCHMARK_CAPTURE(open_all, , 50, true)->Name("open, per sprite/50 sprites");
BENCHMARK_CAPTURE(open_all, , 500, true)->Name("open, per sprite/500 sprites");
BENCHMARK_CAPTURE(open_all, , 500, false)->Name("500 sprites/open_project");
BENCHMARK(read_bundle)->Name("500 sprites/from_bytes");
BENCHMARK_CAPTURE(poll_once, , Edit::none)->Name("500 sprites/poll, no change");
BENCHMARK_CAPTURE(poll_once, , Edit::retime)->Name("500 sprites/poll, one file retimed");
BENCHMARK_CAPTURE(poll_once, , Edit::repaint)->Name("500 sprites/poll, one image repainted");

} // namespace
