// Finds a sprite of a project by its name.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "../asset/names.hpp"
#include "project_data.hpp"

namespace flipbook::detail {

/// The names of the sprites that have not been removed, sorted.
template <class = void>
[[nodiscard]] std::vector<std::string_view> sprite_names(const ProjectData& project) {
    std::vector<std::string_view> names;
    for (const auto& [name, listed] : project.sprites)
        if (!listed.is_removed()) names.push_back(name);
    return names;
}

/// Gives the slot of a listed sprite. It compiles a sprite of a bundle on its first use, so that opening a bundle takes
/// no longer than reading it. If two threads do that at once, one of the two results is kept.
template <class = void>
Result<const SpriteSlot*> slot_of(const ProjectData& project, const std::string& name, const ListedSprite& listed) {
    SpriteSlot* slot = listed.slot.load();
    if (slot) return slot;
    const auto sprite = project.compile_bundled(project.bundle, listed.range, name, count_of(project.pages));
    if (!sprite) return sprite.error();
    auto* made = new SpriteSlot(*sprite);
    if (listed.slot.compare_exchange_strong(slot, made)) return made;
    delete made;
    return slot;
}

/// Gives the slot of the named sprite. An unknown name is an error that suggests the nearest one.
template <class = void>
Result<const SpriteSlot*> find_slot(const ProjectData& project, std::string_view name) {
    const auto found = project.sprites.find(name);
    if (found != project.sprites.end() && !found->second.is_removed())
        return slot_of(project, found->first, found->second);
    return fail("expected a sprite of the project, found ", in_quotes(name), suggest(name, sprite_names(project)));
}

} // namespace flipbook::detail
