// From a file, or its bytes, to an Asset.
#pragma once
#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../asset/asset.hpp"
#include "../asset/facing_ids.hpp"
#include "../core/animation/animation_set.hpp"
#include "../core/base/result.hpp"
#include "../core/base/time.hpp"
#include "io/importer.hpp"
#include "io/load_options.hpp"
#include "io/pivot_warning.hpp"

namespace flipbook {

namespace detail {

/// Rounds a duration to the nearest whole number of ticks, and to at least one.
[[nodiscard]] inline Time snapped(Time duration, Time tick) noexcept {
    return tick * max_of<std::int64_t>((duration.count() + tick.count() / 2) / tick.count(), 1);
}

inline void snap_durations(Animation<>& animation, Time tick) noexcept {
    if (animation.durations.empty()) animation.each = snapped(animation.each, tick);
    for (Time& duration : animation.durations) duration = snapped(duration, tick);
}

/// Reads the file that the caller asked for, and does what is done once per load.
inline Result<Asset> load_first(Importer& importer, Result<File> file) {
    const Time tick = importer.options.tick;
    if (tick < Time{} || importer.options.each < Time{})
        return fail("load: expected `each` and `tick` to be zero or more, found a negative time");
    const std::optional<glm::vec2> pivot = importer.options.grid.pivot;
    if (!file) return file.error();
    const std::string place = printable_path(file->path);
    Result<Asset> asset = importer.read(std::move(*file));
    if (!asset) return asset;
    if (pivot && looks_like_pixels(*pivot) && asset->sheet.size() > 0 && asset->sheet[0].pivot == *pivot)
        importer.warn(place, ": ", describe_pixel_pivot(*pivot, asset->sheet[0].size));
    if (importer.options.facings_from_names) {
        apply_facings_from_names(asset->animations);
        importer.give_unique_names(asset->animations);
    }
    asset->warnings = importer.take_warnings();
    asset->files = importer.files.files_read();
    if (tick > Time{})
        for (Entry<>& entry : asset->animations) snap_durations(entry.animation, tick);
    if (const Result<void> allowed = importer.validate_memory(memory_of_set(asset->animations)); !allowed)
        return fail(place, ": its animations are too long to play: ", allowed.error().message);
    // Only a set knows all the rules, and a hot reload must not swap good data for some that cannot be played.
    if (const Result<AnimationSet<>> set = AnimationSet<>::make(asset->sheet, asset->animations); !set)
        return fail(place, ": ", printable(set.error().message));
    return asset;
}

} // namespace detail

/// Reads a sprite file, or a folder of images, in the first of `formats` that recognises its content.
/// An asset that loads always makes a set by name. An error is one line that names the file, the place and the cause.
inline Result<Asset> load(const std::filesystem::path& path, const LoadOptions& options,
                          const std::vector<Format>& formats) {
    detail::Importer importer(options, formats, nullptr);
    return detail::load_first(importer, importer.files.open(path));
}

/// Reads a sprite file from memory, and never touches the disk. `name` is the file's own path in UTF-8, which messages
/// show and which the paths given to `resolver` start from. A file that names no other needs no resolver.
inline Result<Asset> load_bytes(std::span<const std::uint8_t> bytes, std::string_view name, const Resolver& resolver,
                                const LoadOptions& options, const std::vector<Format>& formats) {
    detail::Importer importer(options, formats, &resolver);
    const std::filesystem::path path = detail::path_from_utf8(detail::as_utf8(name));
    if (const Result<void> allowed = importer.files.validate_file_size(path, bytes.size()); !allowed)
        return allowed.error();
    return detail::load_first(importer, importer.files.add_from_memory(path, detail::copy_of(bytes)));
}

} // namespace flipbook
