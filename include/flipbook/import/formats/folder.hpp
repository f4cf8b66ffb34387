// A folder with an image for each frame: `walk_1.png`, `walk_2.png`, ...
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <map>
#include <numeric>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "../../asset/names.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../image/decode.hpp"
#include "../io/importer.hpp"
#include "drawn_frames.hpp"
#include "numbered_names.hpp"

namespace flipbook {

namespace detail {

/// Sorts `2` before `10`, by putting each number's length in front of it. Letter case only breaks ties.
[[nodiscard]] inline std::string natural_key(const std::filesystem::path& path) {
    const std::string name = normalised(utf8_of(path));
    std::string key;
    for (std::string_view rest = name; !rest.empty();) {
        std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        if (digits.empty()) key += rest.front();
        rest.remove_prefix(max_of<std::size_t>(digits.size(), 1));
        if (digits.empty()) continue;
        digits.remove_prefix(min_of(digits.find_first_not_of('0'), digits.size()));
        key.append("0").append(1, static_cast<char>(digits.size())).append(digits);
    }
    return key.append(1, '\0').append(utf8_of(path));
}

/// Paths from the folder that was asked for, by their `natural_key`.
struct FolderListing {
    std::map<std::string, std::filesystem::path> images{};
    std::map<std::string, std::filesystem::path> folders{};
};

/// Adds what `top / inner` holds. Going by the extension here means that a half-written image is an error and not a
/// missing frame, and that unrelated files are never opened.
inline Result<void> list_folder(Importer& importer, const std::filesystem::path& top,
                                const std::filesystem::path& inner, FolderListing& listing) {
    std::error_code problem;
    for (std::filesystem::directory_iterator entry(top / inner, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        const std::filesystem::path name = entry->path().filename();
        if (utf8_of(name).starts_with('.')) continue; // such as the `._walk_1.png` that macOS leaves in archives
        if (std::error_code ignored; entry->is_directory(ignored))
            listing.folders.emplace(natural_key(inner / name), inner / name);
        else if (is_image_extension(importer.options, utf8_of(name.extension())))
            listing.images.emplace(natural_key(inner / name), inner / name);
        if (Result<void> allowed = importer.validate_frame_count(count_of(listing.images)); !allowed) return allowed;
    }
    if (problem)
        return fail("expected a readable folder at ", printable_path(top / inner), ", found: ", problem.message());
    return {};
}

/// The folder's own images or, if it has none, those of the folders directly in it.
inline Result<std::vector<std::filesystem::path>> images_in(Importer& importer, const std::filesystem::path& folder) {
    FolderListing listing;
    if (const Result<void> listed = list_folder(importer, folder, {}, listing); !listed) return listed.error();
    if (listing.images.empty())
        for (const auto& inner : std::exchange(listing.folders, {})) {
            if (const Result<File> allowed = importer.files.open(folder / inner.second); !allowed)
                return allowed.error();
            if (const Result<void> listed = list_folder(importer, folder, inner.second, listing); !listed)
                return listed.error();
        }
    if (listing.images.empty()) return fail("expected a folder of PNG, JPEG, GIF, BMP or TGA images, found none in it");
    std::vector<std::filesystem::path> images;
    images.reserve(listing.images.size());
    for (auto& image : listing.images) images.push_back(std::move(image.second));
    return images;
}

inline Result<Asset> read_folder(Importer& importer, const File& folder) {
    const Result<std::vector<std::filesystem::path>> images = images_in(importer, folder.path);
    if (!images) return images.error();
    Result<Asset> asset = pack_drawn_frames(importer, count_of(*images), [&](int index) -> Result<Image> {
        const Result<File> file = importer.files.open(folder.path / at(*images, index));
        if (!file) return file.error();
        Result<Image> image = importer.read_image(file->bytes, printable_path(at(*images, index)));
        if (!image) return fail(printable_path(at(*images, index)), ": ", image.error().message);
        return image;
    });
    if (!asset) return asset;

    for (const std::filesystem::path& image : *images) asset->frame_names.push_back(as_utf8(utf8_of(image)));
    asset->timed = false;
    asset->animations = group_by_stem(split_numbers(asset->frame_names), importer.each());
    // Photoshop exports layers as `run_0000_Layer-1`, `run_0001_Layer-2`, where the last number groups nothing.
    const auto moves = [](const Entry<>& entry) { return entry.animation.frames.size() > 1; };
    const bool ungrouped =
        images->size() > 1 && std::none_of(asset->animations.begin(), asset->animations.end(), moves);
    if (asset->animations.empty() || (ungrouped && !asset->find("default"))) {
        std::vector<int> all(images->size());
        std::iota(all.begin(), all.end(), 0);
        asset->animations.insert(asset->animations.begin(),
                                 {"default", {.frames = std::move(all), .each = importer.each()}});
    }
    return asset;
}

} // namespace detail

namespace formats {

/// A folder of images, packed as `LoadOptions::pack` says. Names that end in a number make an animation for each stem.
inline constexpr Format folder{"a folder of images", [](const detail::File& file) { return file.is_folder; },
                               detail::built_in<detail::read_folder>};

} // namespace formats

} // namespace flipbook
