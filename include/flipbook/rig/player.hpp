// Plays the clips of a set.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "../core/state/player.hpp"
#include "clip_set.hpp"
#include "events.hpp"
#include "mixer.hpp"
#include "mixer_io.hpp"

namespace flipbook::rig {

/// A small, trivially copyable value that points into a set, some copy of which must outlive it. It keeps time and no
/// pose: ask for one when it is needed. Only `save` allocates. With no clip every call is harmless.
template <class Id>
class Player {
public:
    using Set = ClipSet<Id>;

    Player() noexcept = default;
    /// Shows the rest pose until `play`.
    explicit Player(const ClipSet<Id>& set) noexcept : playhead_{.compiled = detail::Access::compiled(set)} {}
    /// Starts `id`, or plays nothing if it is unknown.
    Player(const ClipSet<Id>& set, detail::IdView<Id> id) noexcept : Player(set) { play(id); }
    // A temporary set would be gone before the first update.
    explicit Player(const ClipSet<Id>&&) = delete;
    Player(const ClipSet<Id>&&, detail::IdView<Id>) = delete;

    /// Lets `dt` pass, as `Animator::update` does. `update(a); update(b)` gives the same state, pose and events as
    /// `update(a + b)`.
    Events<Id> update(detail::Elapsed dt) noexcept {
        const auto events = detail::Access::make<Events<Id>>(playhead_, mixer_, dt.time);
        detail::advance(playhead_, dt.time);
        if (mixer_.count > 0 && !paused()) mixer_.advance(dt.time);
        return events;
    }

    /// Writes the local pose. `out` may cover only the first joints. Without a set, nothing is written.
    void pose(std::span<Transform> out) const noexcept {
        if (!playhead_.compiled) return;
        const std::vector<Transform>& rest = detail::clip_set_of(playhead_).skeleton.rest_pose();
        FLIPBOOK_ASSERT(out.size() <= rest.size(), "Player: the pose is longer than the skeleton");
        if (playhead_.empty()) {
            for (std::size_t joint = 0; joint < out.size(); ++joint) out[joint] = rest[joint];
        } else {
            mixer_.sample(playhead_, out);
        }
    }

    /// Cuts to `id`. If it is current, even finished, this only cancels `finish_lap`, so it is safe to call on every
    /// tick. False for an unknown id. The start's events come with the next `update`.
    bool play(detail::IdView<Id> id, const PlayOptions& options = {}) noexcept { return fade_to(id, {}, options); }

    /// Like `play`, with a cross-fade of up to ten minutes from whatever is on show, even another fade.
    bool fade_to(detail::IdView<Id> id, Time blend, const PlayOptions& options = {}) noexcept {
        const int animation = playhead_.find(detail::key_of(id));
        if (animation < 0) return false;
        if (animation == playhead_.animation())
            detail::keep_looping(playhead_);
        else
            start(animation, options, blend);
        return true;
    }

    /// Back to the start, with the start's events.
    void restart(Time blend = {}) noexcept {
        if (!playhead_.empty()) start(playhead_.animation(), {}, blend);
    }

    /// Makes an endless clip finish at the end of this lap.
    void finish_lap() noexcept { detail::finish_lap(playhead_); }

    // These report no events and no motion.
    void seek(Time time) noexcept { detail::seek(playhead_, time); }
    /// Stops fades too.
    void pause() noexcept { playhead_.set_flags(detail::flag::paused); }
    void resume() noexcept { playhead_.clear_flags(detail::flag::paused); }
    /// Of the current clip and later ones, as `Animator::set_speed`. A fade takes its own time at any speed.
    void set_speed(float factor) noexcept { set_exact_speed(detail::to_speed(factor)); }

    /// The place in the current blend space and later ones, rounded to 1/65,536. Outside the stops it is the nearest.
    void set_mix(float place) noexcept {
        mixer_.current.mix = detail::to_speed(place);
        set_exact_speed(speed_);
    }

    /// Carries on in another set, with the same ids and times. The old set must still be alive. False, and unchanged,
    /// if the new one lacks the current id.
    bool rebind(const Set& set) noexcept {
        if (!detail::rebind(playhead_, *detail::Access::compiled(set))) return false;
        mixer_.rebind(*playhead_.compiled);
        set_exact_speed(speed_);
        return true;
    }
    bool rebind(const Set&&) = delete;

    /// Portable, versioned bytes that name clips by id. Fades are saved too.
    [[nodiscard]] std::vector<std::uint8_t> save() const {
        detail::SaveWriter out(saved_kind);
        write_state(out);
        return out.finish();
    }

    /// Takes up what `save` wrote, in this player's own set. Bad bytes are an error and change nothing.
    Result<void> restore(std::span<const std::uint8_t> bytes) {
        detail::SaveReader in(bytes, saved_kind);
        Player restored = *this;
        restored.read_state(in);
        Result<void> outcome = in.finish();
        if (outcome) *this = restored;
        return outcome;
    }

    /// `Id{}` if nothing is playing.
    [[nodiscard]] detail::IdView<Id> current() const noexcept { return detail::id_of<Id>(playhead_.id()); }
    /// -1 if nothing is playing.
    [[nodiscard]] int step() const noexcept { return playhead_.step(); }
    /// From the clip's start; an endless one's is folded into its first lap. A blend space counts in its first clip.
    [[nodiscard]] Time time() const noexcept { return playhead_.time(); }
    [[nodiscard]] bool finished() const noexcept { return playhead_.finished(); }
    [[nodiscard]] bool paused() const noexcept { return playhead_.has(detail::flag::paused); }
    [[nodiscard]] bool fading() const noexcept { return mixer_.count > 0; }
    [[nodiscard]] float speed() const noexcept { return detail::to_factor(speed_); }
    [[nodiscard]] float mix() const noexcept { return detail::to_factor(mixer_.current.mix); }

private:
    friend detail::Access;
    friend detail::PlayerHooks;

    static constexpr detail::SavedKind saved_kind{"FBRP", 1, "a rig's player"};

    void start(int animation, const PlayOptions& options, Time blend) noexcept {
        detail::Playhead next = playhead_;
        next.speed = speed_;
        detail::start(next, animation, options, speed_ < 0);
        switch_to(next, blend);
    }

    void switch_to(const detail::Playhead& next, Time blend) noexcept {
        mixer_.begin_fade(playhead_, blend);
        playhead_ = next;
        set_exact_speed(next.speed);
    }

    [[nodiscard]] detail::Speed exact_speed() const noexcept { return speed_; }

    /// The playhead of a blend space runs at this speed times the rate of the mix.
    void set_exact_speed(detail::Speed asked) noexcept {
        speed_ = playhead_.speed = asked;
        if (playhead_.empty()) return;
        const std::int64_t rate =
            detail::clip_set_of(playhead_).pair_at(playhead_.animation(), mixer_.current.mix).rate;
        playhead_.speed = static_cast<detail::Speed>(
            detail::clamped<std::int64_t>(asked * rate / detail::normal_speed, -detail::max_speed, detail::max_speed));
    }

    void write_state(detail::SaveWriter& out) const {
        detail::Playhead at_base_speed = playhead_;
        at_base_speed.speed = speed_;
        detail::write_playhead(out, at_base_speed);
        detail::write_mixer(out, mixer_);
    }

    void read_state(detail::SaveReader& in) {
        playhead_ = detail::read_playhead(in, playhead_.compiled);
        if (playhead_.queue_size() > 0) in.refuse("expected no queue, found one");
        mixer_ = detail::read_mixer(in, playhead_);
        set_exact_speed(playhead_.speed);
    }

    detail::Playhead playhead_;
    detail::Mixer mixer_;
    detail::Speed speed_ = detail::normal_speed;
};

} // namespace flipbook::rig
