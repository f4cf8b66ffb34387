// A user's program that needs only the core. It prints the UV rect of the third of eight cells.
#include <cstdio>

#include "flipbook/flipbook.hpp"

int main() {
    const auto sheet = flipbook::Sheet::grid({.image = {256, 48}, .frame = {32, 48}}).value();
    const flipbook::Animation<> walk{.frames = sheet.row(0, 8), .each = flipbook::ms(100)};
    const auto clips = flipbook::AnimationSet<>::make(sheet, {{"walk", walk}}).value();
    flipbook::Animator hero{clips, "walk"};
    hero.update(flipbook::ms(250));
    std::printf("u from %g to %g\n", hero.uv().top_left.x, hero.uv().bottom_right.x);
}
