// Plays the animations of a set.
#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "../timeline/advance.hpp"
#include "../timeline/controls.hpp"
#include "../timeline/playhead_io.hpp"
#include "animation_set.hpp"
#include "events.hpp"
#include "shapes.hpp"

namespace flipbook {

// The template's defaults, `std::string` and `NoData`, are on its declaration in animation_set.hpp.

/// Plays the animations of an `AnimationSet` for one sprite, and tells you what to draw.
///
/// It is a small, trivially copyable value that points into the set, so some copy of the set must outlive it. Every
/// call takes effect at once, and playback never allocates. While it plays nothing, every call is harmless.
template <class Id, class Data>
class Animator {
public:
    /// The kind of set that it plays.
    using Set = AnimationSet<Id, Data>;

    /// Makes an animator with no set, which plays nothing.
    Animator() noexcept = default;
    /// Makes an animator that plays nothing until you call `play`.
    explicit Animator(const AnimationSet<Id, Data>& set FLIPBOOK_DETAIL_LIFETIMEBOUND) noexcept
        : playhead_{.compiled = detail::Access::compiled(set)} {}
    /// Makes an animator and starts `id`. If the set lacks that id, it plays nothing.
    Animator(const AnimationSet<Id, Data>& set FLIPBOOK_DETAIL_LIFETIMEBOUND, detail::IdView<Id> id) noexcept
        : Animator(set) {
        play(id);
    }
    // A temporary set would be gone before the first update.
    explicit Animator(const AnimationSet<Id, Data>&&) = delete;
    Animator(const AnimationSet<Id, Data>&&, detail::IdView<Id>) = delete;

    /// Lets time pass, and returns what happened. Events that you do not read cost nothing. `dt` is a `Time`, a
    /// `std::chrono` duration or floating-point seconds; a negative one runs backwards. If `a` and `b` have the same
    /// sign, `update(a); update(b)` gives the same state and events as `update(a + b)`.
    FLIPBOOK_DETAIL_INLINE Events<Id, Data> update(detail::Elapsed dt) noexcept {
        if (detail::ShortMove move; move.plan(playhead_, dt.time)) [[likely]] {
            const detail::Playhead before = playhead_;
            move.apply_to(playhead_);
            return detail::Access::make<Events<Id, Data>>(before, dt.time, move);
        }
        const detail::Playhead before = playhead_;
        const bool may_have_events = detail::advance_general(playhead_, dt.time);
        return detail::Access::make<Events<Id, Data>>(before, dt.time, may_have_events);
    }

    /// Starts the animation `id` and clears the queue. The events of the start come with the next `update`. It is safe
    /// to call on every tick: if `id` is already current, even if it has finished, the call only cancels `finish_lap`,
    /// unless `options.restart` is set. Returns false for an unknown id.
    FLIPBOOK_DETAIL_INLINE bool play(detail::IdView<Id> id, const PlayOptions& options = {}) noexcept {
        return playhead_.already_plays(detail::key_of(id), options) || find_and_play(id, options);
    }

    /// Starts the current animation again, with the events of a start. The queue is kept.
    void restart() noexcept {
        if (!playhead_.empty()) detail::start(playhead_, playhead_.animation(), {}, playhead_.speed < 0);
    }

    /// Queues `id` to start when the current animation finishes or ends its lap, with the time that is left over. If it
    /// has already finished, `id` starts at once. Repeating the last queued id does nothing. Returns false for an
    /// unknown id, and when three animations are already waiting.
    bool then(detail::IdView<Id> id) noexcept {
        const int animation = playhead_.find(detail::key_of(id));
        return animation >= 0 && detail::enqueue(playhead_, animation);
    }

    /// Makes an endless animation finish at the end of this lap.
    void finish_lap() noexcept { detail::finish_lap(playhead_); }

    /// Jumps to a time in the current animation, without events. An endless animation wraps the time into its first
    /// lap, and its queue keeps waiting. A time past the end finishes a finite one, and a queued animation then starts
    /// from its beginning. A negative time counts back from the end of a loop with no intro; otherwise it is zero.
    void seek(Time time) noexcept { detail::seek(playhead_, time); }
    /// Jumps to the start of a step, without events. An index that is out of range gives the nearest step.
    void seek_step(int index) noexcept { detail::seek_step(playhead_, index); }
    /// Stops time for this animator until `resume`.
    void pause() noexcept { playhead_.set_flags(detail::flag::paused); }
    /// Undoes `pause`.
    void resume() noexcept { playhead_.clear_flags(detail::flag::paused); }
    /// Sets how fast this and later animations play: 1 is normal, and a negative factor runs backwards. It is rounded
    /// to 1/65,536 and limited to 32,768 either way. NaN and infinity count as zero.
    void set_speed(float factor) noexcept { playhead_.speed = detail::to_speed(factor); }
    /// Turns the sprite, without events. It stays at the same fraction of the same step; or, if the two facings have
    /// different numbers of steps, at the same fraction of the lap.
    FLIPBOOK_DETAIL_INLINE void face(Facing way) noexcept { detail::set_facing(playhead_, detail::index_of(way)); }

    /// Continues in another set, for a hot reload or a change of skin. It keeps the id, the facing and the time, or the
    /// step if `options` says so. The old set must still be alive during this call. Returns false, and changes nothing,
    /// if the new set lacks the current animation. Queued animations that it lacks are dropped.
    bool rebind(const Set& set, const RetimeOptions& options = {}) noexcept {
        return detail::rebind(playhead_, *detail::Access::compiled(set), options);
    }
    bool rebind(const Set&&, const RetimeOptions& = {}) = delete;
    /// Tells whether `rebind` would accept this set. If not, the error gives the reason.
    Result<void> can_rebind(const Set& set) const {
        return detail::can_rebind(playhead_, *detail::Access::compiled(set));
    }

    /// Writes the state as bytes, for a save file or the network. They are versioned, the same on every platform, and
    /// name animations by id, so they still open after the set is reordered or retimed. `options` says whether they
    /// then keep the time or the step.
    [[nodiscard]] std::vector<std::uint8_t> save(const RetimeOptions& options = {}) const {
        return detail::save_to_bytes(saved_kind,
                                     [&](detail::SaveWriter& out) { detail::write_playhead(out, playhead_, options); });
    }

    /// Continues from what `save` wrote, in this animator's own set. Bad bytes give an error and change nothing.
    Result<void> restore(std::span<const std::uint8_t> bytes) {
        return detail::restore_from_bytes(*this, saved_kind, bytes, [](Animator& copy, detail::SaveReader& in) {
            copy.playhead_ = detail::read_playhead(in, copy.playhead_.compiled);
        });
    }

    /// The id of the current animation, or `Id{}` if nothing is playing.
    [[nodiscard]] detail::IdView<Id> current() const noexcept { return detail::id_of<Id>(playhead_.id()); }
    /// The step that is showing, or -1 if nothing is playing.
    [[nodiscard]] int step() const noexcept { return playhead_.step(); }
    /// The time from the start of the animation. An endless animation wraps it into its first lap.
    [[nodiscard]] Time time() const noexcept { return playhead_.time(); }
    /// True if the animation has run to its end and is holding its final step.
    [[nodiscard]] bool finished() const noexcept { return playhead_.finished(); }
    /// True between `pause` and `resume`.
    [[nodiscard]] bool paused() const noexcept { return playhead_.has(detail::flag::paused); }
    /// The factor that was given to `set_speed`, after rounding.
    [[nodiscard]] float speed() const noexcept { return detail::to_factor(playhead_.speed); }
    /// The facing that was given to `face`. At first it is `Facing::down`.
    [[nodiscard]] Facing facing() const noexcept { return static_cast<Facing>(playhead_.facing); }
    /// The way that the sprite faces on screen: the nearest to `facing()` that the art has, as drawn or mirrored. If
    /// nothing is playing, it is `facing()`.
    [[nodiscard]] Facing shown_facing() const noexcept {
        return playhead_.empty() ? facing() : detail::track_art_of(playhead_).facing;
    }
    /// True if the art is shown as a mirror image. It was then drawn facing `mirror_of(shown_facing())`.
    [[nodiscard]] bool mirrored() const noexcept {
        return !playhead_.empty() && detail::track_art_of(playhead_).mirrored;
    }

    /// The index in the sheet of the frame that is showing, or -1 if nothing is playing.
    [[nodiscard]] int frame_index() const noexcept {
        return playhead_.empty() ? -1 : detail::frame_index_of(playhead_);
    }
    /// The frame that is showing, as the sheet has it: never mirrored.
    [[nodiscard]] Frame frame() const noexcept { return playhead_.empty() ? Frame{} : detail::frame_of(playhead_); }
    /// Your own value for this step, or null if the animation has none.
    [[nodiscard]] const Data* data() const noexcept {
        return playhead_.empty() ? nullptr : detail::data_of<Data>(playhead_);
    }

    /// The texture rectangle to draw, mirrored if the art is. It is all that a grid sheet needs. For a packed atlas,
    /// whose frames may be trimmed or rotated, use `quad`.
    [[nodiscard]] UvRect uv() const noexcept {
        return playhead_.compiled ? detail::at(detail::sprites_of(playhead_).uvs, playhead_.cursor.segment) : UvRect{};
    }

    /// The corners and texture coordinates to draw, mirrored if the art is. It has no area if nothing is playing.
    [[nodiscard]] Quad quad(const Placement& placement = {}) const noexcept {
        if (playhead_.empty()) return Frame{}.quad(placement);
        return detail::frame_of(playhead_).quad(detail::as_shown(playhead_, placement));
    }

    /// Every box of this step, as a range of `PlacedBox`. They are placed and mirrored exactly as `quad` is, so with
    /// the default placement they are relative to the pivot.
    [[nodiscard]] FLIPBOOK_DETAIL_NO_DANGLING detail::PlacedBoxes
    boxes(const Placement& placement = {}) const noexcept {
        return {playhead_, placement};
    }

    /// The first of `boxes` that has this name, if this step has one.
    [[nodiscard]] std::optional<Rect> box(std::string_view name, const Placement& placement = {}) const noexcept {
        return detail::find_box(playhead_, name, placement);
    }

    /// The point of this name, if this step has one. It is placed as `boxes` are.
    [[nodiscard]] std::optional<glm::vec2> point(std::string_view name,
                                                 const Placement& placement = {}) const noexcept {
        return detail::find_point(playhead_, name, placement);
    }

private:
    friend detail::Access;

    static constexpr detail::SavedKind saved_kind{"FBAN", 1, "an animator"};

    FLIPBOOK_DETAIL_NOINLINE bool find_and_play(detail::IdView<Id> id, const PlayOptions& options) noexcept {
        const int animation = playhead_.find(detail::key_of(id));
        if (animation >= 0) detail::play(playhead_, animation, options);
        return animation >= 0;
    }

    detail::Playhead playhead_;
};

} // namespace flipbook
