// Checks that an asset and the lint options are valid, so that the rules can rely on them.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>

#include "../asset/asset.hpp"
#include "../asset/names.hpp"
#include "../containers/sorted_map.hpp"
#include "../core/animation/animation_set.hpp"
#include "finding.hpp"

namespace flipbook::detail {

/// Refuses unknown names, because a misspelt option would otherwise change nothing and go unnoticed.
/// `animations` are the names that a ground speed may be given to.
inline Result<void> validate_lint_options(const LintOptions& options, const SortedSet<std::string_view>& animations) {
    SortedSet<std::string_view> rules;
    for (const LintRule& rule : lint_rules) rules.insert(rule.name);
    const auto unknown = [](const char* kind, std::string_view name, const SortedSet<std::string_view>& known) {
        return fail("expected the name of ", kind, ", found ", in_quotes(name), suggest(name, known));
    };

    // In `rule:animation` the animation need not exist, so that one list serves all of a game's files.
    for (std::string_view turned_off : options.off)
        if (const std::string_view rule = take_until(turned_off, ':'); !rules.contains(rule))
            return unknown("a rule", rule, rules);
    for (const GroundSpeed& speed : options.ground_speeds) {
        if (!speed.animation.empty() && !animations.contains(speed.animation))
            return unknown("an animation", speed.animation, animations);
        if (!is_finite(speed.pixels_per_second) || speed.pixels_per_second <= 0)
            return fail("expected a finite, positive ground speed, found another");
    }
    return {};
}

/// Checks that every page has its pixels, that the frames are within `max_pixels`, and that the animations can be
/// played.
inline Result<void> validate_lint_asset(const Asset& asset, std::int64_t max_pixels) {
    for (int page = 0; page < count_of(asset.sheet.pages()); ++page) {
        const glm::ivec2 size = at(asset.sheet.pages(), page);
        const Image none;
        const Image& image = page < count_of(asset.images) ? at(asset.images, page) : none;
        if (image.size != size || static_cast<std::int64_t>(image.pixels.size()) != area_of(size))
            return fail("page ", page, ": expected the pixels of a ", size, " image, found ", image.pixels.size(),
                        " of a ", image.size, " one");
    }
    std::int64_t pixels = 0;
    for (const Frame& frame : asset.sheet.frames()) {
        pixels += area_of(frame.trimmed_size());
        if (pixels > max_pixels)
            return fail("expected frames of at most ", max_pixels, " pixels in all (max_pixels), found more");
    }
    if (asset.animations.empty()) return {};
    const Result<AnimationSet<>> set = AnimationSet<>::make(asset.sheet, asset.animations);
    return set ? Result<void>() : set.error();
}

/// Checks the options and then the asset.
inline Result<void> validate_for_lint(const Asset& asset, const LintOptions& options) {
    SortedSet<std::string_view> animations;
    for (const Entry<>& entry : asset.animations) animations.insert(entry.id);
    if (Result<void> valid = validate_lint_options(options, animations); !valid) return valid;
    return validate_lint_asset(asset, options.max_pixels);
}

} // namespace flipbook::detail
