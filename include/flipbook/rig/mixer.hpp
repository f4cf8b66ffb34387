// The state of a rig's player: what it plays, and what that is still fading in over.
#pragma once
#include <array>
#include <cstdint>
#include <span>

#include "../core/timeline/playhead_io.hpp"
#include "compiled_clip_set.hpp"

namespace flipbook::detail {

/// How one animation is shown. It fades in over everything that started before it.
struct BlendState {
    Mix mix = 0;
    /// Negative while it waits for its turn. The fade is over when this reaches `fade`.
    std::int32_t faded = 0;
    std::int32_t fade = 0;

    [[nodiscard]] std::int32_t left() const noexcept { return fade - faded; }
    /// Its share once `later` more has passed.
    [[nodiscard]] double weight(double later = 0) const noexcept {
        return fade == 0 ? 1 : clamped((faded + later) / fade, 0.0, 1.0);
    }
};

/// A new fade starts from whatever was on show, older fades and all, and those run on beneath it, so nothing ever
/// jumps. When there is no room for another, the newest animation waits unseen until there is. It is then the one to be
/// replaced, which nobody can see.
struct Mixer {
    static constexpr int most_older = 3;
    /// A wait and a fade must fit in 32 bits together.
    static constexpr auto longest_fade = static_cast<std::int32_t>(seconds(600).count());

    struct Outgoing {
        Playhead head{};
        BlendState showing{};
    };

    BlendState current{};
    int count = 0;
    /// Oldest first.
    std::array<Outgoing, most_older> older{};

    /// `outgoing` has been the current animation.
    void begin_fade(Playhead outgoing, Time blend) noexcept {
        const auto fade = static_cast<std::int32_t>(clamped<std::int64_t>(blend.count(), 0, longest_fade));
        if (fade == 0 || outgoing.empty()) {
            *this = {.current = {current.mix}};
            return;
        }
        if (count == 0 || current.faded > 0) {
            keep_looping(outgoing); // a lap that was ended for the transition's sake would freeze in mid-stride
            outgoing.clear_flags(flag::paused | flag::pending_any);
            at(older, count++) = {outgoing, current};
        }
        current = {current.mix, count == most_older ? -time_until_room() : 0, fade};
    }

    /// Fades run in real time, forwards, whatever the speed and the sign of `dt`.
    void advance(Time dt) noexcept {
        const std::int64_t passed = magnitude(dt.count());
        if (passed >= current.left()) {
            *this = {.current = {current.mix}};
            return;
        }
        current.faded += static_cast<std::int32_t>(passed);
        int covered = 0;
        for (int index = 0; index < count; ++index) {
            Outgoing& layer = at(older, index);
            detail::advance(layer.head, dt);
            layer.head.clear_flags(flag::pending_any);
            layer.showing.faded += static_cast<std::int32_t>(min_of<std::int64_t>(passed, layer.showing.left()));
            if (layer.showing.left() == 0) covered = index;
        }
        for (int index = 0; index < count; ++index)
            at(older, index) = index + covered < count ? at(older, index + covered) : Outgoing{};
        count -= covered;
    }

    void sample(const Playhead& head, std::span<rig::Transform> pose) const noexcept {
        const CompiledClipSet& compiled = clip_set_of(head);
        for (int index = 0; index <= count; ++index) {
            const Cursor& cursor = index < count ? at(older, index).head.cursor : head.cursor;
            const BlendState& showing = index < count ? at(older, index).showing : current;
            const auto write = [&](int first, std::span<rig::Transform> part) {
                compiled.sample(cursor, showing.mix, first, part);
            };
            if (index == 0)
                write(0, pose);
            else if (showing.faded > 0)
                CompiledClipSet::blend_in(pose, static_cast<float>(showing.weight()), write);
        }
    }

    /// The root motion of `dt`. Weights change in the course of a fade, so that part is summed in short slices.
    [[nodiscard]] static GroundTransform motion(Mixer mixer, Playhead head, Time dt) noexcept {
        if (head.has(flag::empty | flag::paused)) return {};
        const CompiledClipSet& compiled = clip_set_of(head);
        const std::int64_t longest_slice = max_of<std::int64_t>(fps(240).count(), mixer.current.left() / 64);
        GroundTransform sum;
        while (mixer.count > 0 && dt != Time{}) {
            const std::int64_t length =
                min_of(magnitude(dt.count()), min_of<std::int64_t>(longest_slice, mixer.current.left()));
            const Time slice = Time::from_count(dt < Time{} ? -length : length);
            GroundTransform part;
            const auto mix_in = [&](Playhead& playing, const BlendState& showing) {
                part = part.lerp(compiled.advance_with_motion(playing, showing.mix, slice),
                                 showing.weight(static_cast<double>(length) / 2));
            };
            for (int index = 0; index < mixer.count; ++index) {
                Outgoing copy = at(mixer.older, index);
                mix_in(copy.head, copy.showing);
            }
            mix_in(head, mixer.current);
            mixer.advance(slice);
            sum = sum.then(part);
            dt -= slice;
        }
        return sum.then(compiled.advance_with_motion(head, mixer.current.mix, dt));
    }

    /// A fade from an animation that `compiled set` lacks ends at once.
    void rebind(const CompiledSet& compiled) noexcept {
        for (int index = 0; index < count; ++index)
            if (!detail::rebind(at(older, index).head, compiled)) *this = {.current = {current.mix}};
    }

    void write(SaveWriter& out) const {
        const auto put = [&](const BlendState& showing) {
            out.put(showing.mix);
            out.put(showing.fade);
            out.put(showing.faded);
        };
        out.put(static_cast<std::uint8_t>(count));
        for (int index = 0; index < count; ++index) {
            write_playhead(out, at(older, index).head);
            put(at(older, index).showing);
        }
        put(current);
    }

    /// The result is meaningless unless `in` finishes without an error.
    [[nodiscard]] static Mixer read(SaveReader& in, const Playhead& head) {
        const auto take = [&](bool fading, std::int32_t least) {
            BlendState showing{.mix = in.take<Mix>("a mix", -max_speed, max_speed)};
            showing.fade = in.take<std::int32_t>("a fade's length", fading ? 1 : 0, longest_fade);
            showing.faded = in.take<std::int32_t>("a fade's progress", fading ? least : showing.fade,
                                                  showing.fade - (fading ? 1 : 0));
            return showing;
        };
        Mixer mixer{.count = in.take<std::uint8_t>("a count of fades", 0, head.empty() ? 0 : most_older)};
        for (int index = 0; index < mixer.count; ++index) {
            Outgoing& layer = at(mixer.older, index);
            layer.head = read_playhead(in, head.compiled);
            if (layer.head.has(flag::empty | flag::queued))
                in.refuse("expected one clip to fade from, found none or a queue");
            layer.showing = take(index > 0, 1);
        }
        mixer.current = take(mixer.count > 0, -longest_fade);
        if (mixer.count == most_older && mixer.current.faded > -mixer.time_until_room())
            in.refuse("expected the last of four clips to wait for room, found it on show");
        return mixer;
    }

private:
    [[nodiscard]] std::int32_t time_until_room() const noexcept {
        return min_of(older[1].showing.left(), older[2].showing.left());
    }
};

} // namespace flipbook::detail
