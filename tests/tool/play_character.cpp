// Plays a project's sprite as a game does, for the editor's test.
// Usage: play_character FOLDER SPRITE TRIGGER
// It fires the trigger after 100 ms, and prints each change of state and each marker, with the boxes of its step.
#include <flipbook/loader.hpp>

#include <cstdio>
#include <string>

namespace fb = flipbook;

int main(int argc, char** argv) {
    if (argc != 4) return 2;
    const fb::Result<fb::Project> art = fb::open_project(argv[1]);
    fb::Result<fb::Character> hero = art ? art->spawn(argv[2]) : fb::Result<fb::Character>(art.error());
    if (!hero) {
        std::fprintf(stderr, "%s\n", hero.error().message.c_str());
        return 1;
    }
    std::string state;
    for (int now = 0; now < 1000; ++now) {
        if (hero->state() != state) {
            state = hero->state();
            std::printf("%d ms: state %s, frame %d\n", now, state.c_str(), hero->player().frame_index());
        }
        if (now == 100) hero->fire(argv[3]);
        for (const auto& event : hero->update(fb::ms(1))) {
            if (event.kind != fb::EventKind::marker) continue;
            std::printf("%d ms: marker %s\n", now + 1, std::string(event.name).c_str());
            for (const fb::PlacedBox& box : hero->player().boxes())
                std::printf("box %s: %.0f, %.0f, %.0fx%.0f\n", std::string(box.name).c_str(), double{box.rect.x},
                            double{box.rect.y}, double{box.rect.width}, double{box.rect.height});
        }
    }
}
