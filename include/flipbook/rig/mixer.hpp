// The cross-fades of a rig's player: the clips that are fading out, and the weight of each.
#pragma once
#include <array>
#include <cstdint>
#include <span>

#include "../core/timeline/rebind.hpp"
#include "compiled_clip_set.hpp"

namespace flipbook::detail {

/// The mix of one playing animation, and how far it has faded in over the animations that started before it.
struct BlendState {
    Mix mix = 0;
    /// How much of the fade has passed, as a count of `Time`. It is negative while the start of the fade is delayed.
    std::int32_t elapsed = 0;
    /// The length of the fade, or 0 if there is none.
    std::int32_t fade = 0;

    [[nodiscard]] std::int32_t remaining() const noexcept { return fade - elapsed; }
    /// Returns the animation's weight, from 0 to 1, as it will be after `later` more time.
    [[nodiscard]] double weight(double later = 0) const noexcept {
        return fade == 0 ? 1 : clamped((elapsed + later) / fade, 0.0, 1.0);
    }
};

/// Blends a player's current animation with the earlier ones that are still visible.
///
/// A new fade starts from the blended pose, and earlier fades keep running underneath it, so the pose never jumps. When
/// `outgoing` is full, the newest animation plays but its fade is delayed until an earlier fade ends. If yet another
/// animation starts during that delay, it replaces the delayed one, which was never visible.
struct Mixer {
    static constexpr int max_outgoing = 3;
    /// The longest fade. A delay and a fade together must fit in 32 bits.
    static constexpr auto max_fade = static_cast<std::int32_t>(seconds(600).count());

    /// An animation that is no longer current, and is still visible.
    struct Outgoing {
        Playhead head{};
        BlendState blend{};
    };

    BlendState current{};
    /// The number of items in use in `outgoing`.
    int count = 0;
    /// The oldest is first.
    std::array<Outgoing, max_outgoing> outgoing{};

    /// Starts a fade from `previous`, the playhead of the animation that was current until now.
    void begin_fade(Playhead previous, Time duration) noexcept {
        const auto fade = static_cast<std::int32_t>(clamped<std::int64_t>(duration.count(), 0, max_fade));
        if (fade == 0 || previous.empty()) {
            end_fades();
            return;
        }
        const bool previous_is_visible = count == 0 || current.elapsed > 0;
        if (previous_is_visible) {
            // A transition may have ended the lap, and the clip would then freeze while it fades out.
            keep_looping(previous);
            previous.clear_flags(flag::paused | flag::pending_any);
            at(outgoing, count++) = {previous, current};
        }
        current = {current.mix, count == max_outgoing ? -time_until_room() : 0, fade};
    }

    /// Advances the fades and the outgoing animations. A fade always runs forwards in real time, whatever the speed and
    /// the sign of `dt`.
    void advance(Time dt) noexcept {
        const std::int64_t passed = magnitude(dt.count());
        if (passed >= current.remaining()) {
            end_fades();
            return;
        }
        current.elapsed += static_cast<std::int32_t>(passed);
        // An animation that has fully faded in hides all the older ones, which are then dropped.
        int hidden = 0;
        for (int index = 0; index < count; ++index) {
            Outgoing& layer = at(outgoing, index);
            detail::advance(layer.head, dt);
            layer.head.clear_flags(flag::pending_any);
            layer.blend.elapsed += static_cast<std::int32_t>(min_of<std::int64_t>(passed, layer.blend.remaining()));
            if (layer.blend.remaining() == 0) hidden = index;
        }
        for (int index = 0; index < count; ++index)
            at(outgoing, index) = index + hidden < count ? at(outgoing, index + hidden) : Outgoing{};
        count -= hidden;
    }

    /// Writes the blended pose. `head` is the playhead of the current animation.
    void sample(const Playhead& head, std::span<rig::Transform> pose) const noexcept {
        const CompiledClipSet& compiled = clip_set_of(head);
        for (int index = 0; index <= count; ++index) {
            const Cursor& cursor = index < count ? at(outgoing, index).head.cursor : head.cursor;
            const BlendState& blend = index < count ? at(outgoing, index).blend : current;
            const auto write = [&](PosePart part) { compiled.sample(cursor, blend.mix, part); };
            if (index == 0)
                write({0, pose});
            else if (blend.elapsed > 0)
                CompiledClipSet::blend_in({0, pose}, static_cast<float>(blend.weight()), write);
        }
    }

    /// Returns the root motion of the next `dt`. Weights change during a fade, so that part of `dt` is summed in short
    /// slices.
    [[nodiscard]] static GroundTransform motion(Mixer mixer, Playhead head, Time dt) noexcept {
        if (head.has(flag::empty | flag::paused)) return {};
        const CompiledClipSet& compiled = clip_set_of(head);
        const std::int64_t longest_slice = max_of<std::int64_t>(fps(240).count(), mixer.current.remaining() / 64);
        GroundTransform sum;
        while (mixer.count > 0 && dt != Time{}) {
            const std::int64_t length =
                min_of(magnitude(dt.count()), min_of<std::int64_t>(longest_slice, mixer.current.remaining()));
            const Time slice = Time::from_count(dt < Time{} ? -length : length);
            GroundTransform part;
            const auto mix_in = [&](Playhead& playing, const BlendState& blend) {
                part = part.lerp(compiled.advance_with_motion(playing, blend.mix, slice),
                                 blend.weight(static_cast<double>(length) / 2));
            };
            for (int index = 0; index < mixer.count; ++index) {
                Outgoing copy = at(mixer.outgoing, index);
                mix_in(copy.head, copy.blend);
            }
            mix_in(head, mixer.current);
            mixer.advance(slice);
            sum = sum.then(part);
            dt -= slice;
        }
        return sum.then(compiled.advance_with_motion(head, mixer.current.mix, dt));
    }

    /// Moves the outgoing animations to another set. If it lacks one of them, all fades end at once.
    void rebind(const CompiledSet& compiled, const RetimeOptions& options) noexcept {
        for (int index = 0; index < count; ++index)
            if (!detail::rebind(at(outgoing, index).head, compiled, options)) end_fades();
    }

    void end_fades() noexcept { *this = {.current = {current.mix}}; }

    /// Returns the time until one item of a full `outgoing` is dropped.
    [[nodiscard]] std::int32_t time_until_room() const noexcept {
        return min_of(outgoing[1].blend.remaining(), outgoing[2].blend.remaining());
    }
};

} // namespace flipbook::detail
