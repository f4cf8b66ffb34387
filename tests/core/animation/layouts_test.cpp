#include "support/playback.hpp"

namespace {

fb::Sheet cells(int columns, int rows) {
    return fb::Sheet::grid({.image = {columns * 8, rows * 8}, .frame = {8, 8}}).value();
}

std::vector<int> frames_of(const std::vector<fb::Entry<>>& entries, std::string_view name, Facing facing) {
    for (const fb::Entry<>& entry : entries)
        if (entry.id == name && entry.animation.facing == facing) return entry.animation.frames;
    return {};
}

} // namespace

TEST_CASE("rows drop blank cells at their end, keep those inside, and vanish when wholly blank") {
    const auto entries = fb::layouts::rows(cells(3, 3), {.each = ms(80), .blank = {1, 3, 4, 5, 7, 8}}).value();
    CHECK(entries == std::vector<fb::Entry<>>{{"row0", {.frames = {0, 1, 2}, .each = ms(80)}},
                                              {"row2", {.frames = {6}, .each = ms(80)}}});
    CHECK(refusal(fb::layouts::rows(fb::Sheet())) == "rows layout: expected a grid, found a sheet without one");
}

TEST_CASE("an RPG Maker character steps, stands, steps and stands") {
    const auto sheet = cells(3, 4);
    const auto entries = fb::layouts::rpg_maker(sheet).value();
    CHECK(frames_of(entries, "walk", Facing::left) == std::vector{3, 4, 5, 4});
    CHECK(frames_of(entries, "idle", Facing::up) == std::vector{10});
    CHECK(fb::AnimationSet<>::make(sheet, entries)->length("walk") == fb::fps(60) * 40);
}

TEST_CASE("an RPG Maker sheet of eight has its characters four across and two down") {
    CHECK(frames_of(fb::layouts::rpg_maker(cells(12, 8)).value(), "5/walk", Facing::right) ==
          std::vector{75, 76, 77, 76});
    CHECK(refusal(fb::layouts::rpg_maker(cells(4, 4))) == "RPG Maker layout: expected 3x4 or 12x8 cells, found 4x4");
}

TEST_CASE("an LPC sheet has the blocks that its height holds") {
    const auto classic = fb::layouts::lpc(cells(13, 21)).value();
    CHECK(frames_of(classic, "walk", Facing::left) == cells(13, 21).row(9, 8, 1));
    CHECK(frames_of(classic, "hurt", Facing::down) == cells(13, 21).row(20, 6));
    CHECK(frames_of(classic, "run", Facing::up).empty());
    const auto extended = fb::layouts::lpc(cells(13, 54)).value();
    CHECK(frames_of(extended, "idle", Facing::up) == std::vector{286, 286, 287});
    CHECK(frames_of(extended, "one_handed_backslash", Facing::up).back() == 46 * 13 + 12);
    CHECK(fb::AnimationSet<>::make(cells(13, 54), extended));
    CHECK_FALSE(fb::layouts::lpc(cells(13, 20)));
}

TEST_CASE("LPC's actions play once, and its ways of moving and waiting loop") {
    const auto entries = fb::layouts::lpc(cells(13, 21)).value();
    for (const fb::Entry<>& entry : entries)
        CHECK(entry.animation.passes == (entry.id == "walk" || entry.id == "stand" ? fb::forever : 1));
}

TEST_CASE("blocks give each animation a row per facing, and left mirrors right") {
    enum class Move { idle, walk };
    const auto sheet = cells(4, 7);
    const std::vector facings{Facing::down, Facing::right, Facing::up};
    const std::vector<fb::Entry<Move>> moves{{Move::idle, {.frames = {0}, .each = ms(1)}},
                                             {Move::walk, {.frames = {3, 1}, .each = ms(1)}}};
    const auto clips =
        fb::AnimationSet<Move>::make(sheet, fb::layouts::blocks(sheet, facings, moves, 1).value()).value();
    CHECK(clips.sample(Move::idle, {}, Facing::up).frame_index == 12);
    CHECK(clips.sample(Move::walk, {}, Facing::left).frame_index == 23);
    CHECK(refusal(fb::layouts::blocks(sheet, facings, moves, 2)) ==
          "blocks layout: expected 6 rows from row 2, found a grid of 7 rows");
    CHECK(refusal(fb::layouts::blocks(cells(3, 6), facings, moves)) ==
          "blocks layout, row 3: expected a column below 3, found 3");
}
