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

/// Plays the clips of a `ClipSet` for one character. It keeps track of time and stores no pose, so call `pose` when you
/// need one.
///
/// It is a trivially copyable value of at most 256 bytes that points into the set, so some copy of the set must outlive
/// it. Playback never allocates. While it plays nothing, every call is harmless.
template <class Id>
class Player {
public:
    /// The kind of set that it plays.
    using Set = ClipSet<Id>;

    /// Makes a player with no set, which plays nothing.
    Player() noexcept = default;
    /// Makes a player that shows the rest pose until you call `play`.
    explicit Player(const ClipSet<Id>& set FLIPBOOK_DETAIL_LIFETIMEBOUND) noexcept
        : playhead_{.compiled = detail::Access::compiled(set)} {}
    /// Makes a player and starts `id`. If the set lacks that id, it plays nothing.
    Player(const ClipSet<Id>& set FLIPBOOK_DETAIL_LIFETIMEBOUND, detail::IdView<Id> id) noexcept : Player(set) {
        play(id);
    }
    // A temporary set would be gone before the first update.
    explicit Player(const ClipSet<Id>&&) = delete;
    Player(const ClipSet<Id>&&, detail::IdView<Id>) = delete;

    /// Lets time pass and returns what happened, as `Animator::update` does. If `a` and `b` have the same sign,
    /// `update(a); update(b)` gives the same state, pose and events as `update(a + b)`.
    Events<Id> update(detail::Elapsed dt) noexcept {
        const auto events = detail::Access::make<Events<Id>>(playhead_, mixer_, dt.time);
        detail::advance(playhead_, dt.time);
        if (mixer_.count > 0 && !paused()) mixer_.advance(dt.time);
        return events;
    }

    /// Writes the current pose. `out` may be shorter than the skeleton, and then gets its first joints; it must not be
    /// longer. A player with no set writes nothing.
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

    /// Switches to a clip or a blend space at once. The events of the start come with the next `update`. Returns false
    /// for an unknown id.
    ///
    /// If `id` is already current, even finished, this only cancels `finish_lap`, so it is safe to call on every tick.
    /// Set `options.restart` to start it again.
    bool play(detail::IdView<Id> id, const PlayOptions& options = {}) noexcept { return fade_to(id, {}, options); }

    /// Does what `play` does, with a cross-fade that lasts for `blend`, at most ten minutes. The fade starts from the
    /// pose that is showing, even in the middle of another fade.
    bool fade_to(detail::IdView<Id> id, Time blend, const PlayOptions& options = {}) noexcept {
        const int animation = playhead_.find(detail::key_of(id));
        if (animation < 0) return false;
        if (animation == playhead_.animation() && !options.restart)
            detail::keep_looping(playhead_);
        else
            start(animation, options, blend);
        return true;
    }

    /// Starts the current clip again, with the events of a start. It cross-fades if `blend` is positive.
    void restart(Time blend = {}) noexcept {
        if (!playhead_.empty()) start(playhead_.animation(), {}, blend);
    }

    /// Makes an endless clip finish at the end of this lap.
    void finish_lap() noexcept { detail::finish_lap(playhead_); }

    /// Jumps to a time in the current clip, with no events and no root motion. Times that are negative or past the end
    /// are treated as `Animator::seek` treats them. A fade carries on.
    void seek(Time time) noexcept { detail::seek(playhead_, time); }
    /// Jumps to the start of a step, with no events and no root motion. An index that is out of range gives the nearest
    /// step. A fade carries on.
    void seek_step(int index) noexcept { detail::seek_step(playhead_, index); }
    /// Stops time for this player until `resume`, for its fades too.
    void pause() noexcept { playhead_.set_flags(detail::flag::paused); }
    /// Undoes `pause`.
    void resume() noexcept { playhead_.clear_flags(detail::flag::paused); }
    /// Sets how fast this and later clips play, as `Animator::set_speed` does. It does not change how long a fade
    /// takes.
    void set_speed(float factor) noexcept { set_exact_speed(detail::to_speed(factor)); }

    /// Sets the position in this and later blend spaces, rounded to 1/65,536. A position outside the stops plays the
    /// nearest stop.
    void set_mix(float position) noexcept {
        mixer_.current.mix = detail::to_speed(position);
        set_exact_speed(speed_);
    }

    /// Continues in another set, for a hot reload. It keeps the ids, the mix, the fades and the times, or the steps if
    /// `options` says so. The old set must still be alive during this call. Returns false, and changes nothing, if the
    /// new set lacks the current id. If it lacks a clip that is fading out, the fade ends.
    bool rebind(const Set& set, const RetimeOptions& options = {}) noexcept {
        if (!detail::rebind(playhead_, *detail::Access::compiled(set), options)) return false;
        mixer_.rebind(*playhead_.compiled, options);
        set_exact_speed(speed_);
        return true;
    }
    bool rebind(const Set&&, const RetimeOptions& = {}) = delete;
    /// Tells whether `rebind` would accept this set. If not, the error gives the reason.
    Result<void> can_rebind(const Set& set) const {
        return detail::can_rebind(playhead_, *detail::Access::compiled(set));
    }

    /// Writes the state as bytes, including the mix and any fades. They are versioned, the same on every platform, and
    /// name clips by id. `options` says whether they keep the time or the step when the clips are later retimed.
    [[nodiscard]] std::vector<std::uint8_t> save(const RetimeOptions& options = {}) const {
        return detail::save_to_bytes(saved_kind, [&](detail::SaveWriter& out) { write_state(out, options); });
    }

    /// Continues from what `save` wrote, in this player's own set. Bad bytes give an error and change nothing.
    Result<void> restore(std::span<const std::uint8_t> bytes) {
        return detail::restore_from_bytes(*this, saved_kind, bytes,
                                          [](Player& copy, detail::SaveReader& in) { copy.read_state(in); });
    }

    /// Returns the id of the newest clip or blend space, or `Id{}` if nothing is playing.
    [[nodiscard]] detail::IdView<Id> current() const noexcept { return detail::id_of<Id>(playhead_.id()); }
    /// Returns the current step, or -1 if nothing is playing.
    [[nodiscard]] int step() const noexcept { return playhead_.step(); }
    /// Returns the time from the start of the clip. An endless clip wraps it into its first lap. A blend space gives
    /// the time in its first clip.
    [[nodiscard]] Time time() const noexcept { return playhead_.time(); }
    /// Returns true if the clip has run to its end and is holding its last pose.
    [[nodiscard]] bool finished() const noexcept { return playhead_.finished(); }
    /// Returns true between `pause` and `resume`.
    [[nodiscard]] bool paused() const noexcept { return playhead_.has(detail::flag::paused); }
    /// Returns true while an earlier clip is still visible.
    [[nodiscard]] bool fading() const noexcept { return mixer_.count > 0; }
    /// Returns the factor that was given to `set_speed`, after rounding.
    [[nodiscard]] float speed() const noexcept { return detail::to_factor(speed_); }
    /// Returns the position that was given to `set_mix`, after rounding.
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

    /// Sets the speed. The playhead of a blend space runs at this speed times the rate of the mix.
    void set_exact_speed(detail::Speed asked) noexcept {
        speed_ = playhead_.speed = asked;
        if (playhead_.empty()) return;
        const std::int64_t speed_factor =
            detail::clip_set_of(playhead_).pair_at(playhead_.animation(), mixer_.current.mix).speed_factor;
        playhead_.speed = static_cast<detail::Speed>(detail::clamped<std::int64_t>(
            asked * speed_factor / detail::normal_speed, -detail::max_speed, detail::max_speed));
    }

    void write_state(detail::SaveWriter& out, const RetimeOptions& options = {}) const {
        detail::Playhead at_base_speed = playhead_;
        at_base_speed.speed = speed_;
        detail::write_playhead(out, at_base_speed, options);
        detail::write_mixer(out, mixer_, options);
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
