#include "reel.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "../text.hpp"

namespace tool {

namespace {

/// The entry whose art an animator is showing.
const fb::Animation<>* variant_shown(const std::vector<fb::Entry<>>& entries, const fb::Animator<>& animator) {
    const bool mirrored = animator.mirrored();
    const auto cost = [&](const fb::Animation<>& art) {
        const fb::Facing shown = mirrored ? fb::mirror_of(art.facing) : art.facing;
        return fb::detail::cost_of_showing(shown, mirrored, animator.facing());
    };
    const fb::Animation<>* best = nullptr;
    for (const auto& [name, art] : entries)
        if (name == animator.current() && (art.mirror || !mirrored) && (best == nullptr || cost(art) < cost(*best)))
            best = &art;
    return best;
}

} // namespace

std::vector<fb::Entry<>> animations_to_show(const fb::Asset& asset) {
    if (!asset.animations.empty() || asset.sheet.size() == 0) return asset.animations;
    std::vector<int> frames(asset.sheet.frames().size());
    std::iota(frames.begin(), frames.end(), 0);
    return {{"frames", {.frames = frames, .each = fb::ms(250)}}};
}

fb::Result<Reel> unroll(const fb::AnimationSet<>& set, const std::vector<fb::Entry<>>& entries, const std::string& name,
                        fb::Facing facing) {
    constexpr int most_showings = 1 << 20;
    fb::Animator<> animator(set);
    animator.face(facing);
    animator.play(name);
    Reel reel{name, facing, animator.mirrored(), variant_shown(entries, animator), {}, set.length(name, facing)};

    // One update through the whole animation reports every step, and how long ago it began.
    const fb::Time last_instant = reel.length - fb::Time::from_count(1);
    for (const auto& event : animator.update(last_instant)) {
        if (event.kind != fb::EventKind::step) continue;
        if (count_of(reel.showings) == most_showings)
            return fb::Error{text(in_quotes(name), " plays more than ", most_showings, " steps, too many to show")};
        const fb::Time start = last_instant - event.ago;
        if (!reel.showings.empty()) reel.showings.back().duration = start - reel.showings.back().start;
        reel.showings.push_back({event.step, event.frame_index, start, reel.length - start});
    }
    return reel;
}

std::vector<Reel> choose_reels(const fb::Sheet& sheet, const std::vector<fb::Entry<>>& entries, const Choice& choice) {
    if (entries.empty()) throw Failure("the file has no frames to show");
    const auto set = must(fb::AnimationSet<>::make(sheet, entries));
    if (choice.name && !set.contains(*choice.name))
        throw Failure(text("there is no animation named ", in_quotes(*choice.name),
                           fb::detail::suggest(*choice.name, set.ids())));
    std::vector<Reel> reels;
    std::set<std::string_view> taken;
    for (const auto& [name, animation] : entries) {
        if ((choice.name && name != *choice.name) || (choice.facing && !taken.insert(name).second)) continue;
        reels.push_back(must(unroll(set, entries, name, choice.facing.value_or(animation.facing))));
    }
    return reels;
}

const Showing* showing_at(const Reel& reel, int position) {
    const int count = count_of(reel.showings);
    const int intro = reel.animation->loop_from;
    if (position >= 0 && position < count) return &at(reel.showings, position);
    if (reel.animation->passes != fb::forever || (position < 0 && intro > 0)) return nullptr;
    const int lap = count - intro;
    return &at(reel.showings, intro + ((position - intro) % lap + lap) % lap);
}

std::string title_of(const Reel& reel, const std::vector<fb::Entry<>>& entries) {
    const auto namesake = [&](const fb::Entry<>& entry) { return entry.id == reel.name; };
    const bool one_way =
        reel.facing == fb::Facing::right && std::count_if(entries.begin(), entries.end(), namesake) == 1;
    return fb::detail::printable(reel.name, 80) + (one_way ? "" : text(" ", fb::name_of(reel.facing)));
}

} // namespace tool
