#include "playback.hpp"

#include <flipbook/image/frame_pixels.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "../pictures/painting.hpp"
#include "../text.hpp"

namespace tool {

namespace {

/// A pivot that someone has placed is taken to be at the feet. Otherwise they are the art's lowest pixels.
float feet_below_pivot(const fb::Asset& asset, int index) {
    const fb::Frame& frame = asset.sheet[index];
    const auto art = fb::cut_frame(at(asset.images, frame.page), frame);
    if (frame.pivot.y > 0.5f || !art) return 0;
    int bottom = art->size.y;
    while (bottom > 0 && fb::detail::is_blank(*art, {0, bottom - 1, art->size.x, 1})) --bottom;
    return static_cast<float>(bottom > 0 ? bottom : art->size.y) - frame.pivot_pixels().y;
}

} // namespace

void Playback::show(std::shared_ptr<const Contents> contents) {
    const std::string name = reel_.name;
    const fb::Time time = animator_.time();
    contents_ = std::move(contents);
    reel_ = {};
    animator_ = {};
    choose({name});
    if (reel_.name == name) animator_.seek(time);
}

void Playback::choose(const Choice& choice) {
    if (choice.facing) facing_ = choice.facing;
    if (!contents_ || contents_->entries.empty()) return;
    const std::vector<fb::Entry<>>& entries = contents_->entries;
    const std::string wanted = choice.name.value_or(reel_.name);
    const auto named =
        std::find_if(entries.begin(), entries.end(), [&](const auto& entry) { return entry.id == wanted; });
    const fb::Entry<>& first = named != entries.end() ? *named : entries.front();
    const fb::Facing facing = facing_.value_or(first.animation.facing);

    if (first.id != reel_.name || !playing_anything()) animator_ = fb::Animator<>(contents_->set);
    animator_.face(facing);
    animator_.play(first.id);
    const fb::Result<Reel> reel = unroll(contents_->set, entries, first.id, facing);
    reel_ = reel ? *reel : Reel{first.id, facing};
    error_ = reel.error().message;
    if (named == entries.end() && !wanted.empty())
        error_ = text("there is no animation named ", in_quotes(wanted), fb::detail::suggest(wanted, contents_->names));
    rested_ = {};
    if (!reel) return;
    area_ = area_around(contents_->asset.sheet, {&reel_, 1});
    ground_level_ = feet_below_pivot(contents_->asset, reel_.showings[0].frame);
}

void Playback::choose_neighbour(int offset) {
    if (!contents_ || contents_->names.empty()) return;
    const std::vector<std::string>& names = contents_->names;
    const auto index = static_cast<int>(std::find(names.begin(), names.end(), reel_.name) - names.begin());
    choose({at(names, (index + offset + count_of(names)) % count_of(names))});
}

void Playback::advance(fb::Time dt) {
    if (paused || !playing_anything()) return;
    if (!animator_.finished()) {
        travel(animator_, dt * speed);
    } else if ((rested_ += dt) > fb::ms(600)) {
        rested_ = {};
        animator_.restart();
    }
}

void Playback::scrub(fb::Time time) {
    if (!playing_anything()) return;
    paused = true;
    time = std::clamp(time, fb::Time{}, reel_.length - fb::Time::from_count(1));
    fb::Animator<> rehearsal = animator_; // a seek is silent, so a copy plays the distance to learn the motion
    travel(rehearsal, time - animator_.time());
    animator_.seek(time);
}

void Playback::step(int offset) {
    const int count = count_of(reel_.showings);
    if (count > 0) scrub(at(reel_.showings, (position() + offset + count) % count).start);
}

int Playback::position() const {
    const auto started = [now = animator_.time()](const Showing& showing) { return showing.start <= now; };
    const auto next = std::partition_point(reel_.showings.begin(), reel_.showings.end(), started);
    return static_cast<int>(next - reel_.showings.begin()) - 1;
}

void Playback::travel(fb::Animator<>& mover, fb::Time dt) {
    travelled_ += glm::dvec2(mover.update(dt).motion());
    if (!reel_.animation->motion.empty()) return;
    const double angle = static_cast<int>(reel_.facing) * std::numbers::pi / 4; // anticlockwise from straight down
    travelled_ += glm::dvec2(std::sin(angle), std::cos(angle)) * (static_cast<double>(ground_speed) * dt.seconds());
}

} // namespace tool
