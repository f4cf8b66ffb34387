// Finds the mistakes that make good drawings move badly.
#pragma once
#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../asset/asset.hpp"
#include "../containers/sorted_map.hpp"
#include "../core/base/vector.hpp"
#include "box_rules.hpp"
#include "facing_rule.hpp"
#include "finding.hpp"
#include "foot_rules.hpp"
#include "gait_rules.hpp"
#include "input_checks.hpp"
#include "pixel_rules.hpp"
#include "placement_rules.hpp"
#include "sheet_rules.hpp"
#include "timing_rules.hpp"

namespace flipbook {

namespace detail {

/// Whether the options leave a rule on for the animation, state or parameter of this name.
[[nodiscard]] inline bool is_rule_on(const LintOptions& options, std::string_view rule, std::string_view name) {
    for (std::string_view rest : options.off)
        if (take_until(rest, ':') == rule && (rest.empty() || rest == name)) return false;
    return true;
}

/// Applies the rules that are turned on to an asset that has passed `validate_for_lint`.
class Linter {
public:
    Linter(const Asset& asset, const LintOptions& options) : asset_(asset), options_(options), file_(asset) {
        for (const Frame& frame : asset.sheet.frames())
            metrics_.push_back(measure_frame(at(asset.images, frame.page), frame));
    }

    [[nodiscard]] std::vector<Finding> run() && {
        lint_sheet();
        for (const Entry<>& entry : asset_.animations) lint_animation(entry);
        for (Finding& finding : missing_facings(asset_.animations, asset_.timed))
            if (is_on(finding.rule, finding.animation)) findings_.push_back(std::move(finding));
        return with_facings_merged();
    }

private:
    [[nodiscard]] bool is_on(std::string_view rule, std::string_view animation) const {
        return is_rule_on(options_, rule, animation);
    }

    void lint_animation(const Entry<>& entry) {
        constexpr std::array<std::pair<const char*, std::optional<Violation> (*)(const AnimationSummary&)>, 18> rules{{
            {"duplicate-loop-frame", duplicate_loop_frame},
            {"ping-pong-gait", ping_pong_gait},
            {"odd-gait", odd_gait},
            {"even-timing", even_timing},
            {"short-step", short_step},
            {"looping-death", looping_death},
            {"foot-slide", foot_slide},
            {"hover", hover},
            {"blank-frame", blank_frame},
            {"shifted-frame", shifted_frame},
            {"mirrored-frame", mirrored_frame},
            {"odd-pivot", odd_pivot},
            {"opaque-frame", opaque_frame},
            {"stray-pixel", stray_pixel},
            {"box-outside", box_outside},
            {"hit-without-box", hit_without_box},
            {"long-step", long_step},
            {"looping-attack", looping_attack},
        }};
        const AnimationSummary summary(entry, metrics_, options_.ground_speeds, file_, similarities_);
        for (const auto& [rule, find_violation] : rules) {
            std::optional<Violation> violation = is_on(rule, entry.id) ? find_violation(summary) : std::nullopt;
            if (!violation || (violation->is_note && !options_.notes)) continue;
            findings_.push_back({.rule = rule,
                                 .animation = entry.id,
                                 .facing = entry.animation.facing,
                                 .step = violation->step,
                                 .message = std::move(violation->message),
                                 .is_note = violation->is_note});
        }
    }

    void lint_sheet() {
        const std::vector<int> shown = frames_checked_by("cut-off", false);
        if (const std::vector<int> cut = cut_frames(asset_, shown); !cut.empty())
            report_frames("cut-off", cut,
                          text("art runs across the border of ", count_of(cut), " of the ", count_of(shown),
                               " cells in use, so sprites lose a piece and show a piece of their neighbour; the cell "
                               "size (",
                               asset_.sheet[0].size, "), margin or spacing is probably wrong"));
        if (!options_.linear_filtering) return;
        if (const std::vector<int> bleeding = bleeding_frames(asset_, frames_checked_by("bleed-risk", true));
            !bleeding.empty())
            report_frames("bleed-risk", bleeding,
                          text("other art touches ", count_of(bleeding), " of the ", asset_.sheet.size(),
                               " frames, so linear filtering draws a line of it along their edges; repack with "
                               "padding and extrusion, or inset the UVs"));
    }

    /// Lists the frames of the animations that a rule is on for. `with_unused_frames` adds the frames of no animation.
    [[nodiscard]] std::vector<int> frames_checked_by(std::string_view rule, bool with_unused_frames) const {
        Vector<char> wanted(metrics_.size(), with_unused_frames && is_on(rule, "") ? 1 : 0);
        // Animations that the rule is on for come last, so that a frame which both kinds share is checked.
        for (const bool on : {false, true})
            for (const Entry<>& entry : asset_.animations)
                if (is_on(rule, entry.id) == on)
                    for (const int index : entry.animation.frames) at(wanted, index) = on ? 1 : 0;
        std::vector<int> frames;
        for (int index = 0; index < count_of(wanted); ++index)
            if (at(wanted, index) != 0) frames.push_back(index);
        return frames;
    }

    /// Adds one finding for all of `frames`, which are sorted. It points at the first step that shows one of them.
    void report_frames(const char* rule, const std::vector<int>& frames, const std::string& message) {
        for (const auto& [name, animation] : asset_.animations) {
            if (!is_on(rule, name)) continue;
            for (int step = 0; step < count_of(animation.frames); ++step)
                if (std::binary_search(frames.begin(), frames.end(), at(animation.frames, step))) {
                    findings_.push_back({rule, name, animation.facing, step, message});
                    return;
                }
        }
        findings_.push_back({.rule = rule, .message = text("frame ", frames.front(), ": ", message)});
    }

    /// Returns the findings, with those that every facing of an animation shares merged into one that names no facing.
    [[nodiscard]] std::vector<Finding> with_facings_merged() const {
        const auto key_of = [](const Finding& finding) {
            return text(finding.rule, " ", finding.step, " ", finding.message, "\n", finding.animation);
        };
        SortedMap<std::string_view, int> facings;
        for (const Entry<>& entry : asset_.animations) facings[entry.id] += 1;
        SortedMap<std::string, int> occurrences;
        for (const Finding& finding : findings_) occurrences[key_of(finding)] += 1;

        std::vector<Finding> merged;
        for (const Finding& finding : findings_) {
            int& times = occurrences[key_of(finding)];
            if (times == 0) continue;
            merged.push_back(finding);
            if (times != facings[finding.animation]) continue;
            merged.back().facing.reset();
            times = 0;
        }
        return merged;
    }

    const Asset& asset_;
    const LintOptions& options_;
    FileSummary file_;
    SimilarityCache similarities_;
    Vector<FrameMetrics> metrics_;
    std::vector<Finding> findings_;
};

} // namespace detail

/// Finds the mistakes in an asset's animations that a player would notice. Findings about the sheet come first, then
/// those of each animation, then missing facings. A rule reports each facing of an animation at most once.
///
/// It is an error if the asset lacks its images or cannot be made into a set, or if an option names an unknown rule or
/// gives a speed to an unknown animation.
inline Result<std::vector<Finding>> lint(const Asset& asset, const LintOptions& options = {}) {
    if (const Result<void> valid = detail::validate_for_lint(asset, options); !valid)
        return detail::fail("lint: ", detail::printable(valid.error().message, 800));
    return detail::Linter(asset, options).run();
}

} // namespace flipbook
