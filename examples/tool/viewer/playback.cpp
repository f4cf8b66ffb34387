#include "playback.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "../common/text.hpp"
#include "../pictures/painting.hpp"

namespace tool {

namespace {

/// Returns how far below the pivot the feet are. A pivot in the lower half of the frame was placed by someone, and is
/// taken to be at the feet. Otherwise the feet are the art's lowest pixels.
float feet_below_pivot(const Contents& contents, int index) {
    const fb::Frame& frame = contents.asset.sheet[index];
    if (frame.pivot.y > 0.5f) return 0;
    const fb::PixelRect art = opaque_area(contents.art, index);
    return static_cast<float>(art.y + art.height) - frame.pivot_pixels().y;
}

} // namespace

fb::PixelRect opaque_area(const fb::Asset& art, int frame_index) {
    const fb::Frame& frame = art.sheet[frame_index];
    const fb::Image pixels = trimmed_art(at(art.images, frame.page), frame);
    glm::ivec2 least = pixels.size;
    glm::ivec2 end(0, 0);
    for (int y = 0; y < pixels.size.y; ++y) {
        for (int x = 0; x < pixels.size.x; ++x) {
            if (pixels.at(x, y).a == 0) continue;
            least = {std::min(least.x, x), std::min(least.y, y)};
            end = {std::max(end.x, x + 1), y + 1};
        }
    }
    if (end.y == 0) return {0, 0, frame.size.x, frame.size.y};
    return {frame.offset.x + least.x, frame.offset.y + least.y, end.x - least.x, end.y - least.y};
}

void Playback::show(std::shared_ptr<const Contents> contents) {
    const Choice same{animation_ ? std::optional(animation_->name()) : std::nullopt};
    // The old contents hold the animator's set, which must be alive during `rebind`.
    const std::shared_ptr<const Contents> old = std::exchange(contents_, std::move(contents));
    if (!animator_.rebind(contents_->animations.set(), {.keep_step = true})) {
        animator_ = {};
        animation_.reset();
    }
    choose(same);
}

void Playback::choose(const Choice& choice) {
    if (choice.facing) facing_ = choice.facing;
    if (!contents_ || contents_->animations.names().empty()) return;
    const AnimationList& list = contents_->animations;
    const bool unknown = choice.name && !list.set().contains(*choice.name);
    error_ = unknown ? list.unknown_name_error(*choice.name) : "";
    std::string name(list.names().front());
    if (choice.name && !unknown) name = *choice.name;
    if (!choice.name && animation_) name = animation_->name();

    if (!animation_ || animation_->name() != name) animator_ = fb::Animator<>(list.set());
    animation_ = list.unroll(name, facing_);
    animator_.face(animation_->facing());
    animator_.play(name);
    time_since_finish_ = {};
    area_ = FramePainter(contents_->asset, *animation_).area();
    ground_level_ = feet_below_pivot(*contents_, animation()[0].frame_index);
}

void Playback::choose_neighbour(int offset) {
    if (!playing_anything()) return;
    const std::vector<std::string_view>& names = contents_->animations.names();
    const auto index = static_cast<int>(std::find(names.begin(), names.end(), animation_->name()) - names.begin());
    choose({std::string(at(names, (index + offset + count_of(names)) % count_of(names)))});
}

void Playback::advance(fb::Time dt) {
    if (paused || !playing_anything()) return;
    if (!animator_.finished()) {
        travel(animator_, dt * speed);
        return;
    }
    time_since_finish_ += dt;
    if (time_since_finish_ > fb::ms(600)) {
        time_since_finish_ = {};
        animator_.restart();
    }
}

void Playback::scrub(fb::Time target) {
    if (!playing_anything()) return;
    paused = true;
    target = std::clamp(target, fb::Time{}, animation_->length() - fb::Time::from_count(1));
    fb::Animator<> copy = animator_; // a seek reports no motion, so a copy plays the same distance to measure it
    travel(copy, target - time());
    animator_.seek(target);
}

void Playback::step(int offset) {
    if (playing_anything()) scrub(animation()[(position() + offset + animation().size()) % animation().size()].start);
}

void Playback::show_step(int index, fb::Time offset) {
    if (!playing_anything()) return;
    for (int place = 0; place < animation().size(); ++place) {
        const Segment segment = animation()[place];
        if (segment.step != index) continue;
        scrub(segment.start + std::clamp(offset, fb::Time{}, segment.duration - fb::Time::from_count(1)));
        return;
    }
}

void Playback::travel(fb::Animator<>& mover, fb::Time dt) {
    travelled_ += glm::dvec2(mover.update(dt).motion());
    if (!animation_->source().motion.empty()) return;
    const double angle =
        static_cast<int>(animation_->facing()) * std::numbers::pi / 4; // anticlockwise from straight down
    travelled_ += glm::dvec2(std::sin(angle), std::cos(angle)) * (static_cast<double>(ground_speed) * dt.seconds());
}

} // namespace tool
