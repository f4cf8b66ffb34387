// What a file's name says about its cells.
#include "art.hpp"

namespace grid_art {

using fb::detail::read_name_hints;

TEST_CASE("hints are taken out of a name with their brackets and separators") {
    for (const char* stem : {"Run_strip8", "Run (32x32)", "Run-Sheet", "RunSheet", "Run_spritesheet",
                             "Run Sprite Sheet", "Run [16 x 24px]", "Run_8frames", "Run 8 Frames", "Run32x32",
                             "Run_32px", "32x32_Run", "Run-Sheet_48X48_strip4", "(32x32) Run", "Run_32\303\22732"})
        CHECK(read_name_hints(stem).name == "Run");
    CHECK(read_name_hints("hero_16x16_run").name == "hero_run");
    CHECK(read_name_hints("Attack1 (78x58)").name == "Attack1");
}

TEST_CASE("words and numbers that only look like hints stay in a name") {
    for (const char* stem : {"", "stripe", "airstrip", "bedsheet", "sheets", "run_08", "run@2x", "box12", "0x72",
                             "_idle_", "123456x7", "run (2)", "frames", "32x32", "spritesheet"})
        CHECK(read_name_hints(stem).name == stem);
}

TEST_CASE("a name gives a size, a count, or the fact that it is a sheet") {
    CHECK(read_name_hints("Run (42x36)").size == glm::ivec2(42, 36));
    CHECK(read_name_hints("run_24px").size == glm::ivec2(24, 24));
    CHECK(read_name_hints("walk_strip12").count == 12);
    CHECK(read_name_hints("walk-6-frames").count == 6);
    CHECK(read_name_hints("walk-Sheet").is_sheet);
    CHECK_FALSE(read_name_hints("walk_6").is_sheet);
    CHECK(read_name_hints("walk_6").count == 0);
}

TEST_CASE("a name settles what the art leaves open") {
    const fb::Image pairs = walkers({16, 32}, {4, 1});
    CHECK(guessed(pairs, "twins").starts_with("16x32"));
    CHECK(guessed(pairs, "twins (32x32)").starts_with("32x32"));

    const fb::Image lone = blocks({64, 32}, {12, 8}, {14, 20}, {0, 0}, {1, 1});
    CHECK(guessed(lone, "blink_strip2") == "32x32");
    CHECK(guessed(lone, "blink_strip1").starts_with("whole"));
}

TEST_CASE("clear art outweighs a wrong name") {
    CHECK(guessed(walkers({96, 64}, {4, 1}), "swim_strip12") == "96x64");
    CHECK(guessed(walkers({48, 48}, {6, 2}), "hero_16x16") == "48x48");
    CHECK(guessed(walkers({32, 32}, {8, 1}), "run_256x32") == "32x32");
    CHECK(guessed(walkers({32, 32}, {1, 1}), "jump_strip4") == "whole");
}

} // namespace grid_art
