// Liberated Pixel Cup art, at a quarter of its size so that the tests are quick.
#include "import/download.hpp"

namespace downloads {
namespace {

const fb::ImageGrid small_lpc{.frame = {16, 16}, .layout = fb::Layout::lpc, .pivot = glm::vec2(0.5f, 1.0f)};

/// Draws the same figures in four rows of cells that are `scale` times the body's, from `first_row` of the body's grid.
void draw_block(fb::Image& image, int first_row, int scale, std::string_view letters) {
    const int side = 16 * scale;
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < static_cast<int>(letters.size()); ++column)
            draw_figure(image, column * side + side / 2, first_row * 16 + row * side + side / 2,
                        letters[static_cast<std::size_t>(column)]);
}

std::string facing_down(const fb::Asset& asset, std::string_view name) {
    const fb::Animation<>* const animation = asset.find(name, fb::Facing::down);
    return animation ? letters_of(asset, animation->frames) : "missing";
}

TEST_CASE_FIXTURE(Download, "an LPC file of one animation is known by its name or its folder's") {
    draw("walk.png", "abcdefghi/abcdefghi/ABCDEFGHI/abcdefghi", {64, 64});
    const fb::Asset walk = load({.layout = fb::Layout::lpc}, "walk.png").value();
    CHECK(facing_down(walk, "walk") == "BCDEFGHI");
    CHECK(facing_down(walk, "stand") == "A");
    draw("hurt/red.png", "abcdef.......");
    CHECK(facing_down(*load(small_lpc, "hurt/red.png"), "hurt") == "abcdef");
    draw("combat_idle.png", "ab/ab/AB/ab");
    CHECK(facing_down(*load(small_lpc, "combat_idle.png"), "combat_idle") == "AAB");
    draw("dance.png", "abc/abc/AB./abc");
    CHECK(facing_down(*load(small_lpc, "dance.png"), "dance") == "AB");
    draw("run.png", "ab/ab/ab");
    CHECK(cast_of(load(small_lpc, "run.png")).ends_with("1 or 4 rows, found 2x3"));
}

TEST_CASE_FIXTURE(Download, "a folder of LPC files is one character") {
    draw("idle.png", "ab/ab/AB/ab");
    draw("slash_reverse_oversize.png", "abcdef/abcdef/ABCDEF/abcdef", {48, 48});
    const fb::Asset asset = load(small_lpc).value();
    CHECK(asset.warnings.empty());
    CHECK(facing_down(asset, "idle") == "AAB");
    CHECK(facing_down(asset, "slash_reverse_oversize") == "ABCDEF");
    CHECK(asset.sheet[asset.find("idle")->frames[0]].pivot_pixels() == glm::vec2(8, 16));
    CHECK(asset.sheet[asset.find("slash_reverse_oversize")->frames[0]].pivot_pixels() == glm::vec2(16 + 8, 16 + 16));
}

TEST_CASE_FIXTURE(Download, "two LPC files of the same rows are both kept, and a guess points to the layout") {
    for (const char* name : {"1h_backslash.png", "1h_slash.png"})
        draw(name, "abcdefghijklm/abcdefghijklm/abcdefghijklm/abcdefghijklm", {64, 64});
    const fb::Asset asset = load({.layout = fb::Layout::lpc}).value();
    CHECK(asset.warnings.empty());
    CHECK(facing_down(asset, "one_handed_backslash") == "abcdefhijklm");
    CHECK(facing_down(asset, "1h_slash.png/one_handed_slash") == "abcdefg");
    CHECK(warns(*load(), "layout lpc", "1h_backslash.png, 1h_slash.png"));
}

TEST_CASE_FIXTURE(Download, "oversize rows are found below a universal sheet of any age, and named by their bodies") {
    for (const int rows : {21, 46, 54}) {
        CAPTURE(rows);
        fb::Image image = fb::Image::filled({24 * 16, (rows + 12 + 8 + 12) * 16});
        draw_block(image, 4, 1, "stuvwxyz");
        draw_block(image, 12, 1, "abcdef");
        draw_block(image, rows, 3, "fedcba");
        draw_block(image, rows + 12, 2, "ABCDEFGHI");
        draw_block(image, rows + 20, 3, "stuvwxyz");
        save("knight.png", image);
        const fb::Asset asset = load(small_lpc, "knight.png").value();
        CHECK(asset.warnings.empty());
        CHECK(asset.animations.size() == 4 * 6);
        CHECK(facing_down(asset, "slash_reverse_oversize") == "fedcba");
        CHECK(facing_down(asset, "walk_128") == "BCDEFGHI");
        CHECK(facing_down(asset, "thrust_oversize") == "stuvwxyz");
        CHECK(asset.find("slash")->frames[0] == asset.sheet.cell(0, 12));
        CHECK(asset.sheet[asset.find("walk_128")->frames[0]].pivot_pixels() == glm::vec2(8 + 8, 8 + 16));
    }
}

TEST_CASE_FIXTURE(Download, "a warning names the drawn cells that no LPC animation shows") {
    fb::Image image = fb::Image::filled({13 * 16, 21 * 16});
    draw_block(image, 12, 1, "abcdefgh");
    save("knight.png", image);
    CHECK(warns(*load(small_lpc, "knight.png"), "row 12 column 6 to 7, row 13"));
}

} // namespace
} // namespace downloads
