// A chain of points that trails behind a character, for hair, a tail or a scarf. Animators call this follow-through.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../core/base/numbers.hpp"
#include "../core/base/time.hpp"
#include "ease.hpp"

namespace flipbook {

/// Says how loosely a `Chain` follows its anchor.
struct ChainOptions {
    /// How much later each link moves than the one before it.
    Time lag = ms(30);
    /// The greatest distance between neighbouring links, in world units.
    float reach = 3;
    /// How far a link waves to either side when it is pulled to its full reach, in world units.
    float flutter = 0;

    friend bool operator==(const ChainOptions&, const ChainOptions&) = default;
};

/// Moves a row of points so that they trail behind an anchor, go on moving when it stops, and settle one after another.
/// It is a trivially copyable value. `Links` is the number of points, and is at least 2.
///
/// Each link repeats the anchor's movement one `lag` later than the link before it, from a short record of the anchor's
/// path. Unlike a spring it integrates nothing, so it is always stable and has the same shape at any frame rate. A
/// long `dt` costs no more than a short one.
template <int Links>
class Chain {
    static_assert(Links >= 2, "flipbook: a chain has at least two links");

public:
    /// One position for each link.
    using Points = std::array<glm::vec2, static_cast<std::size_t>(Links)>;

    /// Makes a chain with the default options.
    Chain() noexcept = default;
    /// Makes a chain. `lag` is clamped to between one unit of `Time` and an hour. A negative `reach` counts as zero.
    explicit Chain(const ChainOptions& options) noexcept
        : options_{detail::clamped(options.lag, Time::from_count(1), seconds(3600)),
                   detail::max_of(detail::finite_or(options.reach, 0), 0.0f), detail::finite_or(options.flutter, 0)} {}

    /// Lets `dt` pass while the anchor moves at a constant speed to `anchor`. `hang` is the offset from each link to
    /// the next at rest, and stands for gravity, wind and the way that the character faces. A change to it also travels
    /// down the chain. A negative `dt` counts as zero. A vector with NaN or infinity keeps its last value.
    void update(detail::Elapsed dt, glm::vec2 anchor, glm::vec2 hang = {0.0f, 2.0f}) noexcept {
        const Moment next{detail::finite_or(anchor, now_.anchor), detail::finite_or(hang, now_.hang)};
        if (placed_)
            record(detail::max_of(dt.time, Time{}), next);
        else
            past_.fill(next);
        now_ = next;
        placed_ = true;
    }

    /// Makes the next `update` hang the chain at rest, as the first does. Call it when the character is teleported.
    void reset() noexcept { *this = Chain(options_); }

    /// The positions of the links. The first is on the anchor.
    [[nodiscard]] Points links() const noexcept {
        Points points{};
        points[0] = now_.anchor;
        glm::vec2 ahead = now_.anchor;
        for (int link = 1; link < Links; ++link) {
            const Moment then = lags_ago(link);
            const glm::vec2 drag = then.anchor - ahead;
            const glm::vec2 span = within_reach(drag + then.hang + wave(link, within_reach(drag)));
            detail::at(points, link) = detail::at(points, link - 1) + span;
            ahead = then.anchor;
        }
        return points;
    }

    friend bool operator==(const Chain&, const Chain&) = default;

private:
    static constexpr int lags_per_wave = 7;

    /// The arguments of `update` at one moment.
    struct Moment {
        glm::vec2 anchor{0.0f, 0.0f};
        glm::vec2 hang{0.0f, 0.0f};

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    /// Records a moment at each multiple of the lag inside `dt`. Only the last `Links` of them can matter.
    void record(Time dt, const Moment& next) noexcept {
        const std::int64_t lag = options_.lag.count();
        const std::int64_t since_newest = clock_.count() % lag + dt.count();
        const int fresh = static_cast<int>(detail::min_of(since_newest / lag, std::int64_t{Links}));
        for (int index = Links - 1; index >= fresh; --index)
            detail::at(past_, index) = detail::at(past_, index - fresh);
        for (int index = 0; index < fresh; ++index) {
            const Time ago = Time::from_count(since_newest % lag + index * lag);
            const glm::vec2 anchor = detail::between(next.anchor, now_.anchor, static_cast<float>(ago / dt));
            detail::at(past_, index) = {anchor, next.hang};
        }
        const Time wavelength = options_.lag * lags_per_wave;
        clock_ = (clock_ + dt % wavelength) % wavelength;
    }

    /// The moment that is `lags` lags old, interpolated between two recorded ones.
    [[nodiscard]] Moment lags_ago(int lags) const noexcept {
        const Moment& older = detail::at(past_, lags);
        const Moment& newer = detail::at(past_, lags - 1);
        const auto part = static_cast<float>((clock_ % options_.lag) / options_.lag);
        return {detail::between(older.anchor, newer.anchor, part), detail::between(older.hang, newer.hang, part)};
    }

    /// The sideways offset of a link. The wave runs from the anchor to the tip, and grows with the length of `drag`.
    [[nodiscard]] glm::vec2 wave(int link, glm::vec2 drag) const noexcept {
        if (options_.reach == 0) return {0.0f, 0.0f};
        const auto turns = static_cast<float>((clock_ / options_.lag - link) / lags_per_wave);
        return glm::vec2(-drag.y, drag.x) * (options_.flutter / options_.reach * detail::sine(turns * 6.2831853f));
    }

    [[nodiscard]] glm::vec2 within_reach(glm::vec2 span) const noexcept {
        const auto x = static_cast<double>(span.x);
        const auto y = static_cast<double>(span.y);
        const auto length = static_cast<float>(detail::square_root(x * x + y * y));
        return length > options_.reach ? span * (options_.reach / length) : span;
    }

    ChainOptions options_{};
    /// The time into the current wave. Moments are recorded when it is a multiple of the lag.
    Time clock_{};
    Moment now_{};
    /// The recorded moments, with the newest first.
    std::array<Moment, static_cast<std::size_t>(Links)> past_{};
    /// False until the first update.
    bool placed_ = false;
};

} // namespace flipbook
