// What a sprite file holds, as plain, editable data.
#pragma once
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../core/animation/animation.hpp"
#include "../core/sheet/sheet.hpp"
#include "../image/image.hpp"

namespace flipbook {

/// Says where a page's pixels come from, for an engine that loads its own textures.
struct PageSource {
    /// The page's image file. It is empty if the page was put together while loading, as those of a .aseprite file or a
    /// GIF are.
    std::filesystem::path file{};
    /// The colour that stands for clear. It has already been applied to `Asset::images`.
    std::optional<Rgba> color_key{};
    /// True if the file says that its colours are multiplied by alpha. They are loaded as they are.
    bool premultiplied = false;

    friend bool operator==(const PageSource&, const PageSource&) = default;
};

/// Holds everything that a sprite file has, as plain data. `load` makes one. Change what you like, then call
/// `make_set`.
struct Asset {
    /// The frames, and the sizes of their pages.
    Sheet sheet{};
    /// The pixels of each page of the sheet. Without `LoadOptions::decode_images`, those that have a file are empty.
    std::vector<Image> images{};
    /// Where each page of the sheet came from.
    std::vector<PageSource> page_sources{};
    /// The name of each frame of the sheet. Names may repeat, and a frame that the file does not name has its index.
    std::vector<std::string> frame_names{};
    /// The animations. No two have both the same name and the same facing.
    std::vector<Entry<>> animations{};
    /// What was left out or guessed, one line each. After 200, one more line says that the rest are left out.
    std::vector<std::string> warnings{};
    /// Every file that was read, starting with the one asked for.
    std::vector<std::filesystem::path> files{};
    /// False if the format has no durations, so that every step was given `LoadOptions::each`.
    bool timed = true;

    /// Finds the first animation of this name, and of this facing if one is given. It gives null if there is none.
    [[nodiscard]] Animation<>* find(std::string_view name, std::optional<Facing> facing = {}) noexcept {
        for (Entry<>& entry : animations)
            if (entry.id == name && (!facing || entry.animation.facing == *facing)) return &entry.animation;
        return nullptr;
    }

    /// Finds an animation of an asset that is read-only.
    [[nodiscard]] const Animation<>* find(std::string_view name, std::optional<Facing> facing = {}) const noexcept {
        return const_cast<Asset*>(this)->find(name, facing);
    }
};

} // namespace flipbook
