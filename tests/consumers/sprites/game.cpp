// Plays a character from embedded art, and prints the red of the pixel that it shows.
#include <flipbook/project.hpp>

#include <cstdio>

#include "packed.hpp"

int main() {
    const flipbook::Project project = flipbook::Project::from_bytes(art::embedded::bundle()).value();
    flipbook::Character hero = project.spawn(art::hero::name).value();
    hero.enter(art::hero::state::walk);
    hero.update(flipbook::ms(150));
    const flipbook::Frame frame = hero.player().frame();
    const flipbook::Image page = art::embedded::page(static_cast<std::size_t>(frame.page));
    std::printf("red %d\n", page.at(frame.rect.x, frame.rect.y).r);
}
