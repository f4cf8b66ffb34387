// How do I tune an animation while the game runs? Two heroes run on the spot, timed by a small file whose path is
// printed. Save a change to it, or to hero.json or hero.png, and each continues from the same point of her stride.
// With --demo or --headless the program edits the file itself: it saves half of the file, and then a slower run.
#include <flipbook/gl.hpp>
#include <flipbook/loader.hpp>

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include "support/app.hpp"
#include "support/files.hpp"

namespace fb = flipbook;

namespace {

/// The text of a flipbook JSON file that takes the art from hero.json and gives each step of the run this duration.
std::string tuning(int milliseconds) {
    return R"({"flipbook": 1, "source": ")" FLIPBOOK_ART_DIR R"(/hero.json",)"
           "\n"
           R"( "animations": [{"name": "run", "ms": )" +
           std::to_string(milliseconds) + "}]}\n";
}

void edit_by_script(const std::filesystem::path& file, fb::Time now) {
    if (now == fb::ms(600)) support::write_file(file, tuning(150).substr(0, 20)).value();
    if (now == fb::ms(1200)) support::write_file(file, tuning(150)).value();
}

/// Moves every sprite to the set of a reloaded asset, or leaves them all as they are and says why.
fb::Result<void> switch_set(const fb::Asset& asset, fb::AnimationSet<>& clips, std::vector<fb::Animator<>>& sprites) {
    const auto fresh = fb::make_set(asset);
    if (!fresh) return fresh.error();
    // Ask about all of them first. A sprite that stayed behind would point into the old set after it was destroyed.
    for (const fb::Animator<>& sprite : sprites)
        if (auto possible = sprite.can_rebind(*fresh); !possible) return possible;
    // With `keep_step`, a change of durations makes no sprite skip or repeat a step, or a marker on it.
    for (fb::Animator<>& sprite : sprites) sprite.rebind(*fresh, {.keep_step = true});
    clips = *fresh; // this destroys the old set, so it comes last
    return {};
}

} // namespace

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Hot reload", .size = {96, 54}, .length = fb::ms(2400)});
    const std::filesystem::path file = std::filesystem::path(argv[0]).replace_filename("hot_reload.json");
    support::write_file(file, tuning(60)).value();
    std::printf("Edit %s\n", support::text_of(file).c_str());

    auto watcher = fb::watch(file).value();
    auto clips = fb::make_set(watcher.asset()).value();
    std::vector<fb::Animator<>> heroes(2, fb::Animator{clips, "run"});
    heroes[0].face(fb::Facing::right);
    heroes[1].face(fb::Facing::left);
    heroes[1].seek_step(3);

    auto renderer = fb::gl::Renderer::make(app.get_proc_address()).value();
    const auto texture = renderer.make_texture(watcher.asset().images[0]).value();

    return app.run([&](const support::Tick& tick) {
        if (app.scripted()) edit_by_script(file, tick.now);

        if (watcher.poll()) {
            const int old_step = heroes[0].step();
            if (const auto switched = switch_set(watcher.asset(), clips, heroes); !switched) {
                std::printf("Kept the old animation: %s\n", switched.error().message.c_str());
            } else {
                renderer.upload(texture, watcher.asset().images[0]).value();
                std::printf("Reloaded from step %d to step %d, at %.0f ms\n", old_step, heroes[0].step(),
                            heroes[0].time().seconds() * 1000);
            }
        } else if (watcher.error()) {
            std::printf("Kept the old animation: %s\n", watcher.error()->message.c_str());
        }

        for (float x = 30; fb::Animator<> & hero : heroes) {
            hero.update(tick.dt);
            renderer.draw(texture, hero.quad({.position = {x, 41}}));
            x += 36;
        }
        renderer.flush(app.matrix());
    });
}
