// Small assets for lint to judge, drawn as text.
#pragma once
#include <string>
#include <vector>

#include "support/binary_loading.hpp"

/// An asset whose sheet is one picture, cut into a grid. Its one animation shows the cells that it names, or them all.
inline fb::Asset grid_asset(const fb::Image& page, fb::GridOptions grid, const std::string& name,
                            fb::Animation<> animation = {}) {
    grid.image = page.size;
    fb::Asset asset{.sheet = fb::Sheet::grid(grid).value(), .images = {page}};
    if (animation.frames.empty())
        for (int index = 0; index < asset.sheet.size(); ++index) animation.frames.push_back(index);
    if (animation.durations.empty() && animation.each == fb::Time{}) animation.each = fb::ms(100);
    asset.animations.push_back({name, animation});
    return asset;
}

/// An asset made from sketches of one size, one below the other with a clear row between.
inline fb::Asset drawn_asset(const std::vector<std::string>& sketches, const std::string& name,
                             const fb::Animation<>& animation = {}) {
    const glm::ivec2 cell = support::sketch(sketches.front()).size;
    std::string rows;
    for (const std::string& sketch : sketches)
        rows += sketch + "/" + std::string(sketch.substr(0, sketch.find('/')).size(), '.') + "/";
    return grid_asset(support::sketch(rows), {.frame = cell, .spacing = {0, 1}}, name, animation);
}

/// An asset whose frames are single pixels. Frames 0 to 5 all differ, 6 is a copy of 0, and 7 is blank.
inline fb::Asset dots_asset(const std::string& name, const fb::Animation<>& animation) {
    return drawn_asset({"R", "G", "B", "Y", "W", "K", "R", "."}, name, animation);
}

inline std::vector<fb::Time> timing(const std::vector<int>& milliseconds) {
    std::vector<fb::Time> durations;
    durations.reserve(milliseconds.size());
    for (const int count : milliseconds) durations.push_back(fb::ms(count));
    return durations;
}

/// Each finding as `rule@step`, with a space between them; or the error.
inline std::string faults_of(const fb::Asset& asset, const fb::LintOptions& options = {}) {
    const fb::Result<std::vector<fb::Finding>> findings = fb::lint(asset, options);
    if (!findings) return findings.error().message;
    std::string faults;
    for (const fb::Finding& finding : *findings)
        faults += (faults.empty() ? "" : " ") + finding.rule + "@" + std::to_string(finding.step);
    return faults;
}

inline std::string faults_of(const std::string& name, const fb::Animation<>& animation) {
    return faults_of(dots_asset(name, animation));
}

inline bool first_fault_says(const fb::Asset& asset, const std::string& words, const fb::LintOptions& options = {}) {
    return fb::lint(asset, options).value().at(0).message.find(words) != std::string::npos;
}

inline const std::string no_faults;
