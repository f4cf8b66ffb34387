// Plays the animations of a set.
#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "../base/saved_bytes.hpp"
#include "../timeline/advance.hpp"
#include "../timeline/controls.hpp"
#include "../timeline/playhead_io.hpp"
#include "animation_set.hpp"
#include "events.hpp"
#include "shapes.hpp"

namespace flipbook {

/// A small, trivially copyable value that points into a set, some copy of which must outlive it. Every call takes
/// effect at once, and only `save` allocates. With no animation it plays nothing, and every call is harmless.
template <class Id, class Data>
class Animator {
public:
    using Set = AnimationSet<Id, Data>;

    Animator() noexcept = default;
    /// Plays nothing until `play`.
    explicit Animator(const AnimationSet<Id, Data>& set) noexcept
        : playhead_{.compiled = detail::Access::compiled(set)} {}
    /// Starts `id`, or plays nothing if it is unknown.
    Animator(const AnimationSet<Id, Data>& set, detail::IdView<Id> id) noexcept : Animator(set) { play(id); }
    // A temporary set would be gone before the first update.
    explicit Animator(const AnimationSet<Id, Data>&&) = delete;
    Animator(const AnimationSet<Id, Data>&&, detail::IdView<Id>) = delete;

    /// Lets `dt` pass: a `Time`, a `std::chrono` duration or floating-point seconds. A negative one runs backwards.
    /// `update(a); update(b)` gives the same state and events as `update(a + b)`. Events that nobody reads cost
    /// nothing.
    FLIPBOOK_DETAIL_INLINE Events<Id, Data> update(detail::Elapsed dt) noexcept {
        const detail::Playhead before = playhead_;
        const bool eventful = detail::advance(playhead_, dt.time);
        return detail::Access::make<Events<Id, Data>>(before, dt.time, eventful);
    }

    /// Starts `id` and clears the queue. If it is current, even finished, this only cancels `finish_lap`, so it is safe
    /// to call on every tick. False for an unknown id. The start's events come with the next `update`.
    bool play(detail::IdView<Id> id, const PlayOptions& options = {}) noexcept {
        const int animation = playhead_.find(detail::key_of(id));
        if (animation >= 0) detail::play(playhead_, animation, options);
        return animation >= 0;
    }

    /// Back to the start, with the start's events. The queue is kept.
    void restart() noexcept {
        if (!playhead_.empty()) detail::start(playhead_, playhead_.animation(), {}, playhead_.speed < 0);
    }

    /// Queues `id` to start, with the leftover time, when the current animation finishes (at once if it has) or ends
    /// its lap. Repeating the last queued id does nothing. False for an unknown id, and when three are waiting.
    bool then(detail::IdView<Id> id) noexcept {
        const int animation = playhead_.find(detail::key_of(id));
        return animation >= 0 && detail::enqueue(playhead_, animation);
    }

    /// Makes an endless animation finish at the end of this lap.
    void finish_lap() noexcept { detail::finish_lap(playhead_); }

    // These report no events.
    void seek(Time time) noexcept { detail::seek(playhead_, time); }
    /// Out of range, it is the nearest step.
    void seek_step(int index) noexcept { detail::seek_step(playhead_, index); }
    void pause() noexcept { playhead_.set_flags(detail::flag::paused); }
    void resume() noexcept { playhead_.clear_flags(detail::flag::paused); }
    /// Rounded to 1/65,536 and held within 32,768 either way. Negative runs backwards; NaN and infinity are zero.
    void set_speed(float factor) noexcept { playhead_.speed = detail::to_speed(factor); }
    /// Keeps the step and the fraction of it, or the phase where the two facings have different numbers of steps.
    void face(Facing way) noexcept { detail::set_variant(playhead_, detail::index_of(way)); }

    /// Carries on in another set, for a hot reload or a change of skin, with the same id, time and facing. The old set
    /// must still be alive. False, and unchanged, if the new one lacks the current id.
    bool rebind(const Set& set) noexcept { return detail::rebind(playhead_, *detail::Access::compiled(set)); }
    bool rebind(const Set&&) = delete;

    /// Portable, versioned bytes that name animations by id, so they outlive a reordered or retimed set.
    [[nodiscard]] std::vector<std::uint8_t> save() const {
        detail::SaveWriter out(saved_kind);
        detail::write_playhead(out, playhead_);
        return out.finish();
    }

    /// Takes up what `save` wrote, in this animator's own set. Bad bytes are an error and change nothing.
    Result<void> restore(std::span<const std::uint8_t> bytes) {
        detail::SaveReader in(bytes, saved_kind);
        const detail::Playhead restored = detail::read_playhead(in, playhead_.compiled);
        Result<void> outcome = in.finish();
        if (outcome) playhead_ = restored;
        return outcome;
    }

    /// `Id{}` if nothing is playing.
    [[nodiscard]] detail::IdView<Id> current() const noexcept { return detail::id_of<Id>(playhead_.id()); }
    /// -1 if nothing is playing.
    [[nodiscard]] int step() const noexcept { return playhead_.step(); }
    /// From the animation's start. An endless one's is folded into its first lap.
    [[nodiscard]] Time time() const noexcept { return playhead_.time(); }
    [[nodiscard]] bool finished() const noexcept { return playhead_.finished(); }
    [[nodiscard]] bool paused() const noexcept { return playhead_.has(detail::flag::paused); }
    [[nodiscard]] float speed() const noexcept { return detail::to_factor(playhead_.speed); }
    /// What was asked of `face`. The art on show is the nearest that there is.
    [[nodiscard]] Facing facing() const noexcept { return static_cast<Facing>(playhead_.variant); }
    [[nodiscard]] bool mirrored() const noexcept {
        return !playhead_.empty() && detail::track_art_of(playhead_).mirrored;
    }

    /// -1 if nothing is playing.
    [[nodiscard]] int frame_index() const noexcept {
        return playhead_.empty() ? -1 : detail::frame_index_of(playhead_);
    }
    /// As the sheet has it, whether or not it is shown mirrored.
    [[nodiscard]] Frame frame() const noexcept { return playhead_.empty() ? Frame{} : detail::frame_of(playhead_); }
    /// The step's own value, or null.
    [[nodiscard]] const Data* data() const noexcept {
        return playhead_.empty() ? nullptr : detail::data_of<Data>(playhead_);
    }

    /// The rect to draw, mirrored as shown. It is all that a grid sheet needs; for a packed atlas use `quad`.
    [[nodiscard]] UvRect uv() const noexcept {
        return playhead_.compiled ? detail::at(detail::sprites_of(playhead_).uvs, playhead_.cursor.segment) : UvRect{};
    }

    /// The corners and UVs to draw, mirrored as shown. It has no area if nothing is playing.
    [[nodiscard]] Quad quad(const Placement& placement = {}) const noexcept {
        if (playhead_.empty()) return Frame{}.quad(placement);
        return detail::frame_of(playhead_).quad(detail::as_shown(playhead_, placement));
    }

    /// A lazy range of every `PlacedBox` of this step, mirrored as shown: in the world, or by default relative to the
    /// pivot.
    [[nodiscard]] detail::PlacedBoxes boxes(const Placement& placement = {}) const noexcept {
        return {playhead_, placement};
    }

    /// The first of `boxes` that has this name.
    [[nodiscard]] std::optional<Rect> box(std::string_view name, const Placement& placement = {}) const noexcept {
        return detail::find_box(playhead_, name, placement);
    }

    /// The point of this name on this step, placed like `boxes`.
    [[nodiscard]] std::optional<glm::vec2> point(std::string_view name,
                                                 const Placement& placement = {}) const noexcept {
        return detail::find_point(playhead_, name, placement);
    }

private:
    friend detail::Access;

    static constexpr detail::SavedKind saved_kind{"FBAN", 1, "an animator"};

    detail::Playhead playhead_;
};

} // namespace flipbook
