// What does flipbook give me on each tick? With no window and no image, this prints the events and the UV rect of a
// hero who attacks and then walks, at only ten ticks a second.
#include <cstdio>
#include <flipbook/flipbook.hpp>

namespace fb = flipbook;

enum class Hero { walk, attack };

int main() {
    const auto sheet = fb::Sheet::grid({.image = {384, 1584}, .frame = {48, 48}}).value();
    const fb::Animation<> walk{.frames = sheet.row(4, 6), .each = fb::ms(100)};
    const fb::Animation<> attack{.frames = sheet.row(13, 4), .each = fb::fps(12), .passes = 1, .markers = {{1, "hit"}}};
    const auto clips = fb::AnimationSet<Hero>::make(sheet, {{Hero::walk, walk}, {Hero::attack, attack}}).value();

    fb::Animator hero{clips, Hero::attack};
    hero.then(Hero::walk);

    for (int tick = 0; tick < 5; ++tick) {
        for (const auto& event : hero.update(0.1f))
            if (event.name == "hit") std::printf("hit, %.1f ms ago\n", event.ago.seconds() * 1000);

        const fb::UvRect uv = hero.uv();
        std::printf("%-6s frame %d, uv (%.3f, %.3f) to (%.3f, %.3f)\n",
                    hero.current() == Hero::walk ? "walk" : "attack", hero.frame_index(), uv.top_left.x, uv.top_left.y,
                    uv.bottom_right.x, uv.bottom_right.y);
    }
}
