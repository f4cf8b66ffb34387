// Reads the `animations` of a Cocos2d or Axmol .plist, in formats 1 and 2.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../core/animation/animation.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "numbered_names.hpp"

namespace flipbook::detail {

/// Returns the value that names a step's frame. A step is only that name in format 1, and a dictionary in format 2.
[[nodiscard]] inline DataNode cocos_frame_name(const DataNode& step) {
    return step.is_object() ? step["spriteframe"] : step;
}

/// Turns the entries of `animations` into animations of an asset's frames. Anything wrong is reported as an error in
/// the document.
class CocosAnimationReader {
public:
    /// Both arguments must outlive the reader.
    CocosAnimationReader(Importer& importer, const std::vector<std::string>& frame_names)
        : importer_(importer), frames_(frame_names) {}

    [[nodiscard]] std::vector<Entry<>> read_all(const DataNode& animations) {
        std::vector<Entry<>> entries;
        for (const DataNode& entry : animations.members()) {
            Animation<> animation = read_animation(entry);
            if (entry.failed()) break;
            if (animation.frames.empty())
                importer_.warn("the animation ", in_quotes(entry.key()), " has no frames, and is left out");
            else
                entries.push_back({std::string(entry.key()), std::move(animation)});
        }
        return entries;
    }

private:
    [[nodiscard]] Animation<> read_animation(const DataNode& entry) {
        Animation<> animation{.passes = read_passes(entry)};
        const double unit = read_seconds_per_unit(entry);
        std::vector<std::string_view> missing;
        for (const DataNode& step : entry["frames"].items()) {
            const DataNode name = cocos_frame_name(step);
            if (importer_.options.lenient && !frames_.contains(name.string())) {
                missing.push_back(name.string());
                continue;
            }
            const Result<int> frame = frames_.find(name.string());
            if (!frame) name.report_error(text(frame.error().message, "; the lenient option leaves such steps out"));
            if (entry.failed()) return {};
            if (step.is_object()) add_markers(step["notification"], animation);
            animation.frames.push_back(*frame);
            animation.durations.push_back(read_duration(step, unit));
        }
        if (!missing.empty())
            importer_.warn("the animation ", in_quotes(entry.key()), " loses ", missing.size(),
                           " of its steps, whose frames are in no atlas; the first is ", in_quotes(missing.front()));
        return animation;
    }

    /// The engines play an animation once unless it has `loops`, which they read as unsigned, so -1 never ends.
    /// The format has no word for "for ever", so people also write a huge number.
    [[nodiscard]] int read_passes(const DataNode& entry) {
        const double loops = entry["loops"].number(1);
        if (loops < 0 || loops >= endless_loops) return forever;
        if (loops == 0) {
            importer_.warn("the animation ", in_quotes(entry.key()), " has 0 loops, which is taken to mean for ever");
            return forever;
        }
        return entry["loops"].integer(1, INT32_MAX, 1);
    }

    [[nodiscard]] double read_seconds_per_unit(const DataNode& entry) {
        const DataNode delay = entry[entry.has("delay") && !entry.has("delayPerUnit") ? "delay" : "delayPerUnit"];
        const double unit = delay.number(0);
        if (unit < 0 || unit > longest_seconds) delay.expected("seconds from 0 to ", static_cast<int>(longest_seconds));
        if (unit > 0) return unit;
        importer_.warn("the animation ", in_quotes(entry.key()), " has no delay, so it gets the default one");
        return importer_.each().seconds();
    }

    /// A step of no length gets the shortest time there is, so that it stays in its place and its markers still fire.
    [[nodiscard]] static Time read_duration(const DataNode& step, double unit) {
        const double units = step.is_object() ? step["delayUnits"].number(1) : 1;
        if (step.is_object() && (units < 0 || units * unit > longest_seconds))
            step["delayUnits"].expected("a number from 0 that makes the step last less than 30 years");
        return max_of(seconds(units * unit), Time::from_count(1));
    }

    /// Adds a marker for each entry of a notification to the step that is about to be added. It is named `key` if its
    /// value is true, empty, a list or a dictionary, and `key=value` otherwise.
    void add_markers(const DataNode& notification, Animation<>& animation) {
        for (const DataNode& entry : notification.members()) {
            const std::string_view value = entry.is_string() ? entry.string() : std::string_view();
            const bool key_says_all = value.empty() || value == "true";
            std::string name = key_says_all ? std::string(entry.key()) : text(entry.key(), "=", value);
            if (!entry.accept(importer_.charge_items(item_cost(name)))) return;
            if (!name.empty()) animation.markers.push_back({count_of(animation.frames), std::move(name)});
        }
    }

    static constexpr double endless_loops = 1e6;
    static constexpr double longest_seconds = 9e8;

    Importer& importer_;
    FrameIndex frames_;
};

} // namespace flipbook::detail
