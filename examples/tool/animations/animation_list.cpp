#include "animation_list.hpp"

#include <numeric>

#include "../common/text.hpp"

namespace tool {

namespace {

std::vector<fb::Entry<>> animations_to_show(const fb::Asset& asset, WithoutAnimations fallback) {
    if (!asset.animations.empty() || asset.sheet.size() == 0 || fallback == WithoutAnimations::show_nothing)
        return asset.animations;
    std::vector<int> frames(asset.sheet.frames().size());
    std::iota(frames.begin(), frames.end(), 0);
    return {{"frames", {.frames = frames, .each = fb::ms(250)}}};
}

} // namespace

AnimationList::AnimationList(const fb::Asset& asset, WithoutAnimations fallback)
    : entries_(animations_to_show(asset, fallback)), set_(must(fb::AnimationSet<>::make(asset.sheet, entries_))),
      names_(set_.ids()) {
    // The keys are views of the set's own names, which stay in place when this list is moved or copied.
    for (const std::string_view name : names_) entries_by_name_.try_emplace(name);
    for (int index = 0; index < count_of(entries_); ++index)
        entries_by_name_.at(at(entries_, index).id).push_back(index);
}

const fb::Animation<>* AnimationList::find(std::string_view name, fb::Facing facing) const {
    for (const int index : entries_by_name_.at(name))
        if (const fb::Animation<>& animation = at(entries_, index).animation; animation.facing == facing)
            return &animation;
    return nullptr;
}

UnrolledAnimation AnimationList::unroll(std::string_view name, std::optional<fb::Facing> facing) const {
    fb::Animator<> animator(set_);
    animator.face(facing.value_or(at(entries_, entries_by_name_.at(name).front()).animation.facing));
    animator.play(name);
    const fb::Facing drawn = animator.mirrored() ? fb::mirror_of(animator.shown_facing()) : animator.shown_facing();
    return {set_, std::string(name), animator.facing(), *find(name, drawn), animator.mirrored()};
}

std::vector<UnrolledAnimation> AnimationList::choose(const Choice& choice) const {
    if (entries_.empty()) throw Failure("the file has no frames to show");
    if (choice.name && !set_.contains(*choice.name)) throw Failure(unknown_name_error(*choice.name));
    const auto is_chosen = [&](std::string_view name) { return !choice.name || name == *choice.name; };
    std::vector<UnrolledAnimation> chosen;
    if (choice.facing) {
        for (const std::string_view name : names_)
            if (is_chosen(name)) chosen.push_back(unroll(name, choice.facing));
    } else {
        for (const auto& [name, animation] : entries_)
            if (is_chosen(name)) chosen.push_back(unroll(name, animation.facing));
    }
    return chosen;
}

std::string AnimationList::title_of(const UnrolledAnimation& animation) const {
    const bool name_is_enough =
        animation.facing() == fb::Facing::right && entries_by_name_.at(animation.name()).size() == 1;
    return printable(animation.name(), 80) + (name_is_enough ? "" : text(" ", fb::name_of(animation.facing())));
}

std::string AnimationList::unknown_name_error(std::string_view name) const {
    return text("there is no animation named ", in_quotes(name), suggestion(name, names_));
}

} // namespace tool
