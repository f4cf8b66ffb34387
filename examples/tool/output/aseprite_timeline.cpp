#include "aseprite_timeline.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "../animations/animation_text.hpp"

namespace tool {

namespace {

/// Adds an animation's steps. Rounding is carried from step to step, so its length is right to the millisecond.
void add_steps(AsepriteTimeline& timeline, const fb::Entry<>& entry, Losses& losses) {
    const std::vector<fb::Time> durations = step_durations(entry.animation);
    fb::Time end{};
    std::int64_t written = 0;
    for (int step = 0; step < count_of(durations); ++step) {
        end = end + at(durations, step);
        const std::int64_t whole = std::max<std::int64_t>(1, std::llround(milliseconds(end)) - written);
        if (whole * fb::ms(1).count() != at(durations, step).count())
            losses.add("has only whole milliseconds, so these durations are rounded", entry.id);
        timeline.frames.push_back({at(entry.animation.frames, step), whole, &entry, step});
        written += whole;
    }
}

void add_tags(AsepriteTimeline& timeline, const fb::Entry<>& entry, bool has_facings, Losses& losses) {
    const fb::Animation<>& animation = entry.animation;
    const std::string name = has_facings ? text(entry.id, "_", fb::name_of(animation.facing)) : entry.id;
    if (has_facings)
        losses.add("has no facings, so these are named as in walk_down, which facings_from_names reads back", entry.id);
    const int first = count_of(timeline.frames);
    if (animation.loop_from > 0) {
        timeline.tags.push_back({name + "_intro", first, first + animation.loop_from - 1, fb::Order::forward, 1});
        losses.add("cannot loop from a later step, so these have a second tag, NAME_intro", entry.id);
    }
    const int last = first + count_of(animation.frames) - 1;
    timeline.tags.push_back({name, first + animation.loop_from, last, animation.order, animation.passes});
}

void check_tag_names(const AsepriteTimeline& timeline) {
    std::map<std::string, int> counts;
    for (const AsepriteTimeline::Tag& tag : timeline.tags)
        if (++counts[tag.name] > 1)
            throw Failure(text("two animations would both be the tag ", in_quotes(tag.name), "; rename one of them"));
}

} // namespace

void Losses::add(const std::string& loss, const std::string& name) {
    auto known = std::find_if(losses_.begin(), losses_.end(), [&](const Loss& other) { return other.what == loss; });
    if (known == losses_.end()) known = losses_.insert(known, {loss, {}});
    constexpr std::size_t max_names = 101; // `listed` shows no more
    std::vector<std::string>& names = known->names;
    if (names.size() < max_names && std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
}

std::vector<std::string> Losses::notes() const {
    std::vector<std::string> notes;
    notes.reserve(losses_.size());
    for (const Loss& loss : losses_) notes.push_back(text("Aseprite's JSON ", loss.what, ": ", listed(loss.names)));
    return notes;
}

AsepriteTimeline timeline_of(const fb::Asset& asset, Losses& losses) {
    std::map<std::string, int> other_facings;
    for (const fb::Entry<>& entry : asset.animations)
        other_facings[entry.id] += entry.animation.facing == fb::Facing::right ? 0 : 1;

    AsepriteTimeline timeline;
    std::vector<bool> is_shown(static_cast<std::size_t>(asset.sheet.size()));
    for (const fb::Entry<>& entry : asset.animations) {
        add_tags(timeline, entry, other_facings[entry.id] > 0, losses);
        add_steps(timeline, entry, losses);
        for (const int drawing : entry.animation.frames) at(is_shown, drawing) = true;
        if (!entry.animation.motion.empty()) losses.add("has no root motion, so it is left out of these", entry.id);
        if (!entry.animation.mirror) losses.add("cannot forbid mirroring, which these do", entry.id);
    }
    for (int drawing = 0; drawing < asset.sheet.size(); ++drawing)
        if (!at(is_shown, drawing)) timeline.frames.push_back({.drawing = drawing});
    check_tag_names(timeline);
    return timeline;
}

} // namespace tool
