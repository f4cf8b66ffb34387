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

/// Where a page's pixels come from, for an engine that loads its own textures.
struct PageSource {
    /// Empty if the page was put together while loading, as those of a .aseprite file or a GIF are.
    std::filesystem::path file{};
    /// The colour that stands for clear. It has already been applied to `Asset::images`.
    std::optional<Rgba> color_key{};
    /// The file says that its colours are multiplied by alpha. They are loaded as they are.
    bool premultiplied = false;

    friend bool operator==(const PageSource&, const PageSource&) = default;
};

/// Change what you like, then call `make_set`.
struct Asset {
    Sheet sheet{};
    /// One per page of the sheet. Without `LoadOptions::decode_images`, those that have a file are empty.
    std::vector<Image> images{};
    /// One per page of the sheet.
    std::vector<PageSource> page_sources{};
    /// One per frame of the sheet. They may repeat, and a frame that the file does not name has its index.
    std::vector<std::string> frame_names{};
    /// No two have both the same name and the same facing.
    std::vector<Entry<>> animations{};
    /// What was left out or guessed, a line each.
    std::vector<std::string> warnings{};
    /// Every file that was read, starting with the one asked for.
    std::vector<std::filesystem::path> files{};
    /// False if the format has no durations, so that every step was given `LoadOptions::each`.
    bool timed = true;

    /// The first animation of this name, and of this facing if one is given; null if there is none.
    [[nodiscard]] Animation<>* find(std::string_view name, std::optional<Facing> facing = {}) noexcept {
        for (Entry<>& entry : animations)
            if (entry.id == name && (!facing || entry.animation.facing == *facing)) return &entry.animation;
        return nullptr;
    }

    [[nodiscard]] const Animation<>* find(std::string_view name, std::optional<Facing> facing = {}) const noexcept {
        return const_cast<Asset*>(this)->find(name, facing);
    }
};

} // namespace flipbook
