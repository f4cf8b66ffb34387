// The place where characters find the newest version of their sprite.
#pragma once
#include <cstdint>
#include <string>

#include "../core/base/vector.hpp"
#include "compiled_sprite.hpp"

namespace flipbook::detail {

/// Holds one sprite through all its reloads. It stays at one address for as long as the project lives.
struct SpriteSlot : RefCounted {
    explicit SpriteSlot(const SharedPtr<CompiledSprite>& first) { replace(first); }

    void replace(const SharedPtr<CompiledSprite>& newer) {
        sprite = newer;
        is_removed = false;
        ++version;
        for (const SharedPtr<SpriteNames>& earlier : all_names) {
            names = earlier.get();
            if (names->is_same_as(*newer->names)) return;
        }
        names = all_names.emplace_back(newer->names).get();
        if (name.empty()) name = newer->description.name;
    }

    /// Names the sprite in the message that a debug build prints when it is used after it was destroyed.
    [[nodiscard]] std::string description() const { return text("the project of the character \"", name, "\""); }

    /// Counts the calls of `replace`. A character that has seen another count must not read its old version.
    std::uint64_t version = 0;
    SharedPtr<CompiledSprite> sprite;
    /// The entry of `all_names` that equals the names of `sprite`.
    const SpriteNames* names = nullptr;
    /// Each distinct list of names that the sprite has had.
    Vector<SharedPtr<SpriteNames>> all_names;
    std::string name;
    /// True while its file is gone. Its characters go on with the last version, whose pixels are gone too.
    bool is_removed = false;
};

} // namespace flipbook::detail
