// A short use of the library that instantiates its templates. Each source file gets a copy of its own, compiled under
// that file's macros.
#pragma once
#include <flipbook_all_headers.hpp>

// With the inline functions and the loader's both declared, no call is ambiguous.
static_assert(requires(flipbook::Asset asset) {
    flipbook::load("hero.json");
    flipbook::load("hero.json", {}, {flipbook::formats::json});
    flipbook::load_bytes({}, "hero.json");
    flipbook::watch("hero.json", {.each = flipbook::ms(50)});
    flipbook::make_set(asset, {.facings_from_names = true});
    flipbook::make_set<int>(asset, {{1, "walk"}});
    flipbook::lint(asset);
    flipbook::rig::load_gltf("knight.glb");
});

/// Tells which events passed, the frame that they led to, and the width of a decoded image.
static std::string tour() {
    const auto sheet = flipbook::Sheet::grid({.image = {128, 32}, .frame = {32, 32}}).value();
    const flipbook::Animation<> swing{
        .frames = sheet.row(0, 4), .each = flipbook::ms(100), .passes = 1, .markers = {{2, "hit"}}};
    const auto clips = flipbook::AnimationSet<>::make(sheet, {{"swing", swing}}).value();

    std::string told;
    flipbook::Animator hero{clips, "swing"};
    for (const auto& event : hero.update(0.25f)) told += event.name;
    const auto props = flipbook::load_image(FLIPBOOK_ART_DIR "/props.png").value();
    return told + " " + std::to_string(hero.frame_index()) + " " + std::to_string(props.size.x);
}

/// The same, from the file that includes flipbook before the hosts.
std::string tour_with_hosts_last();
