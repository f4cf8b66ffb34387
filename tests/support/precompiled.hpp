// What FLIPBOOK_QUICK_BUILD has clang compile once, code and all, for the tests and examples to share.
// It leaves out import.hpp and gltf.hpp, so that they go on calling the compiled loaders.
#pragma once
#include <cstdint>
#include <flipbook/crowd.hpp>
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>
#include <flipbook/gl.hpp>
#include <flipbook/gltf_loader.hpp>
#include <flipbook/image.hpp>
#include <flipbook/loader.hpp>
#include <flipbook/project.hpp>
#include <flipbook/project_crowd.hpp>
#include <flipbook/rig.hpp>
#include <string>
#include <vector>

// Nothing calls these functions. They use the templates that most programs use, so that those are compiled here too.
namespace precompiled {

template <class Id>
void play(const flipbook::Sheet& sheet, const Id& id) {
    const auto set = flipbook::AnimationSet<Id>::make(sheet, {{id, {.frames = sheet.row(0, 4)}}}).value();
    flipbook::Animator<Id> animator{set, id};
    for (const auto& event : animator.update(flipbook::ms(1)))
        if (event.name == "hit") animator.play(id);
}

inline void use_sprites(const flipbook::Sheet& sheet) {
    play(sheet, std::string("walk"));
    play(sheet, 0);
}

inline void use_skeletons(const flipbook::rig::Skeleton& skeleton) {
    static_cast<void>(flipbook::rig::ClipSet<>::make(skeleton, {}));
}

inline void use_project(const std::vector<std::uint8_t>& bundle) {
    const flipbook::Project project = flipbook::Project::from_bytes(bundle).value();
    flipbook::Character character = project.spawn(project.names().front()).value();
    for (const auto& event : character.update(flipbook::ms(1))) character.fire(event.name);
    static_cast<void>(project.info("hero"));
    static_cast<void>(project.lint_graph("hero"));
    static_cast<void>(project.to_bytes());
}

inline void use_assets(flipbook::Result<flipbook::Asset>& asset, flipbook::Result<flipbook::rig::Model>& model,
                       flipbook::ProjectOptions& options) {
    asset = flipbook::Result(asset);
    model = flipbook::Result(model);
    options = flipbook::ProjectOptions(options);
}

inline void use_renderer(void* (*get_proc_address)(const char*)) {
    static_cast<void>(flipbook::gl::Renderer::make(get_proc_address));
}

} // namespace precompiled
