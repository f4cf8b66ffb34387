// How do I tune an animation while the game runs? The hero runs on the spot, timed by a small file whose path is
// printed. Save a change to it, or to hero.json or hero.png, and she carries on from the same moment of her stride.
// With --demo or --headless the program plays the designer: it saves half of the file, and then a slower run.
#include <flipbook/gl.hpp>
#include <flipbook/import_json.hpp>

#include <cstdio>
#include <filesystem>
#include <string>

#include "support/app.hpp"
#include "support/files.hpp"

namespace fb = flipbook;

namespace {

std::string tuning(int milliseconds) {
    return R"({"flipbook": 1, "source": ")" FLIPBOOK_ART_DIR R"(/hero.json",)"
           "\n"
           R"( "animations": [{"name": "run", "ms": )" +
           std::to_string(milliseconds) + "}]}\n";
}

void play_the_designer(const std::filesystem::path& file, fb::Time now) {
    if (now == fb::ms(600)) support::write_file(file, tuning(150).substr(0, 20)).value();
    if (now == fb::ms(1200)) support::write_file(file, tuning(150)).value();
}

} // namespace

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Hot reload", .size = {96, 54}, .length = fb::ms(2400)});
    const std::filesystem::path file = std::filesystem::path(argv[0]).replace_filename("hot_reload.json");
    support::write_file(file, tuning(60)).value();
    std::printf("Edit %s\n", support::text_of(file).c_str());

    auto watcher = fb::watch(file, {}, {fb::formats::json, fb::formats::image}).value();
    auto clips = fb::make_set(watcher.asset()).value();
    fb::Animator hero{clips, "run"};
    hero.face(fb::Facing::right);

    auto renderer = fb::gl::Renderer::make(app.get_proc_address()).value();
    const auto texture = renderer.make_texture(watcher.asset().images[0]).value();

    return app.run([&](const support::Tick& tick) {
        if (app.scripted()) play_the_designer(file, tick.now);

        if (watcher.poll()) {
            // The old set must live until the animator has left it.
            const auto fresh = fb::make_set(watcher.asset()).value();
            if (hero.rebind(fresh)) {
                clips = fresh;
                renderer.upload(texture, watcher.asset().images[0]).value();
                std::printf("Reloaded at %.0f ms, on step %d\n", hero.time().seconds() * 1000, hero.step());
            }
        } else if (watcher.error()) {
            std::printf("Kept the old animation: %s\n", watcher.error()->message.c_str());
        }

        hero.update(tick.dt);
        renderer.draw(texture, hero.quad({.position = {48, 41}}));
        renderer.flush(app.matrix());
    });
}
