// Loading costs the same time and memory per frame at 10,000 frames as at 1,000, in every text format, and the
// same per image in a folder of 2,000 images as in one of 200.
// The counter `peak_bytes_per_frame` is the most that the heap held during a load, pugixml's own tree included.
#include <benchmark/benchmark.h>
#include <flipbook/loader.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <pugixml.hpp>
#include <string>
#include <vector>

namespace {

namespace fb = flipbook;
using fb::detail::text;

std::size_t bytes_held = 0;
std::size_t most_bytes_held = 0;

/// Each block starts with its size.
constexpr std::size_t header = alignof(std::max_align_t);

FLIPBOOK_DETAIL_NOINLINE void* allocate(std::size_t size) {
    auto* block = static_cast<char*>(std::malloc(header + size));
    if (!block) std::abort();
    std::memcpy(block, &size, sizeof size);
    bytes_held += size;
    most_bytes_held = std::max(most_bytes_held, bytes_held);
    return block + header;
}

FLIPBOOK_DETAIL_NOINLINE void release(void* memory) {
    if (!memory) return;
    char* block = static_cast<char*>(memory) - header;
    std::size_t size = 0;
    std::memcpy(&size, block, sizeof size);
    bytes_held -= size;
    std::free(block);
}

// Every file has a page of 100x100 frames of one pixel, and an animation for each ten frames.

template <class Item>
std::string joined(int count, const char* separator, const Item& item) {
    std::string out;
    for (int i = 0; i < count; ++i) out.append(i == 0 ? "" : separator).append(item(i));
    return out;
}

std::string name_of(int frame) {
    return text("move", frame / 10, "_", frame % 10);
}

std::string json_frames(int count, const char* more) {
    return text(R"({"frames": {)",
                joined(count, ",\n",
                       [&](int i) {
                           return text("\"", name_of(i), R"(": {"frame": {"x": )", i % 100, R"(, "y": )", i / 100,
                                       R"(, "w": 1, "h": 1}, "sourceSize": {"w": 4, "h": 4})", more, "}");
                       }),
                R"(}, "meta": {"image": "a.png", "size": {"w": 100, "h": 100})");
}

std::string texture_packer(int count) {
    return json_frames(count, "") + "}}";
}

std::string aseprite(int count) {
    const std::string tags = joined(count / 10, ",\n", [](int i) {
        return text(R"({"name": "move)", i, R"(", "from": )", i * 10, R"(, "to": )", i * 10 + 9, "}");
    });
    return text(json_frames(count, R"(, "duration": 100)"), R"(, "frameTags": [)", tags, "]}}");
}

std::string libgdx(int count) {
    return "a.png\nsize: 100, 100\n" + joined(count, "\n", [](int i) {
               return text("move", i / 10, "\nbounds: ", i % 100, ", ", i / 100, ", 1, 1\nindex: ", i % 10);
           });
}

std::string sparrow(int count) {
    const std::string frames = joined(count, "\n", [](int i) {
        return text("<SubTexture name='", name_of(i), "' x='", i % 100, "' y='", i / 100, "' width='1' height='1'/>");
    });
    return "<TextureAtlas imagePath='a.png' width='100' height='100'>" + frames + "</TextureAtlas>";
}

std::string tiled(int count) {
    const std::string tiles = joined(count / 10, "\n", [](int tile) {
        const auto step = [&](int i) { return text("<frame tileid='", tile * 10 + i, "' duration='100'/>"); };
        return text("<tile id='", tile * 10, "'><animation>", joined(10, "", step), "</animation></tile>");
    });
    return text("<tileset tilewidth='1' tileheight='1'><image source='a.png' width='100' height='", count / 100, "'/>",
                tiles, "</tileset>");
}

fb::Asset load_text(const std::string& file) {
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(file.data()), file.size());
    return fb::load_bytes(bytes, "bench", {}, {.decode_images = false}).value();
}

std::string own(int count) {
    return fb::to_flipbook_json(load_text(aseprite(count)), {"a.png"}).value();
}

void load(benchmark::State& state, std::string (*write)(int), int frames) {
    const std::string file = write(frames);
    const std::size_t before = most_bytes_held = bytes_held;
    for ([[maybe_unused]] const auto round : state) {
        const fb::Asset asset = load_text(file);
        if (asset.sheet.size() != frames || fb::detail::count_of(asset.animations) != frames / 10)
            state.SkipWithError("the file did not load in full");
    }
    state.SetItemsProcessed(state.iterations() * frames);
    state.counters["peak_bytes_per_frame"] = static_cast<double>(most_bytes_held - before) / frames;
}

/// A TGA of `cells` cells of 16x16 in a row. Each has a block whose colour no other cell of the folder has.
std::string strip_image(int number, int cells) {
    std::string bytes{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, static_cast<char>(16 * cells), 0, 16, 0, 32, 8};
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 16 * cells; ++x) {
            const bool drawn = x % 16 >= 4 && x % 16 < 12 && y >= 2 && y < 14;
            bytes += {static_cast<char>(number % 128), static_cast<char>(number / 128), static_cast<char>(x / 16),
                      static_cast<char>(drawn ? -1 : 0)};
        }
    }
    return bytes;
}

/// Loads one folder of numbered frames if `cells` is 1, and of strips otherwise, with the grid guessed.
void load_folder(benchmark::State& state, int cells, int images) {
    const std::filesystem::path folder = "folder_bench_images";
    std::filesystem::create_directory(folder);
    for (int i = 0; i < images; ++i) {
        const std::string name =
            cells == 1 ? name_of(i) : "move" + std::to_string(i) + "_strip" + std::to_string(cells);
        std::ofstream(folder / (name + ".tga"), std::ios::binary) << strip_image(i, cells);
    }
    const int frames = images * cells;
    const std::size_t before = most_bytes_held = bytes_held;
    for ([[maybe_unused]] const auto round : state)
        if (fb::load(folder, {.grid = {.guess = true}}).value().sheet.size() != frames)
            state.SkipWithError("the folder did not load in full");
    state.SetItemsProcessed(state.iterations() * frames);
    state.counters["peak_bytes_per_frame"] = static_cast<double>(most_bytes_held - before) / frames;
    std::filesystem::remove_all(folder);
}

[[maybe_unused]] const bool registered = [] {
    pugi::set_memory_management_functions(allocate, release);
    for (const auto& [name, write] : {std::pair{"Aseprite JSON", &aseprite},
                                      {"TexturePacker", &texture_packer},
                                      {"libGDX", &libgdx},
                                      {"Sparrow", &sparrow},
                                      {"Tiled", &tiled},
                                      {"flipbook JSON", &own}})
        for (const int frames : {1'000, 10'000})
            benchmark::RegisterBenchmark(text("load ", name, "/", frames, " frames").c_str(), load, write, frames);
    for (const auto& [name, cells] : {std::pair{"load Folder of frames/", 1}, {"load Folder of strips/", 4}})
        for (const int images : {200, 2'000})
            benchmark::RegisterBenchmark((name + std::to_string(images) + " images").c_str(), load_folder, cells,
                                         images);
    return true;
}();

} // namespace

void* operator new(std::size_t size) {
    return allocate(size);
}

void operator delete(void* memory) noexcept {
    release(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    release(memory);
}
