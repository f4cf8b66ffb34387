// Fuzzes the reading, drawing and packing of .aseprite files.
#include "binary_harness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!fuzz::load_binary({data, size}, flipbook::formats::aseprite)) return 0;
    static_cast<void>(fuzz::load_binary({data, size}, flipbook::formats::aseprite, {.layers = {"group/a"}}));
    static_cast<void>(fuzz::load_binary({data, size}, flipbook::formats::aseprite, {.nested_repeats = true}));
    return 0;
}
