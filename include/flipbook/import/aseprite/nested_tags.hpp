// Plays the tags that lie inside another tag, with their own directions and repeats, as Aseprite's editor does.
#pragma once
#include <algorithm>
#include <utility>
#include <vector>

#include "../../containers/sort.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/base/vector.hpp"
#include "../io/importer.hpp"
#include "timeline.hpp"

namespace flipbook::detail {

/// The frames of a tag's animation, and how they are played.
struct TagSteps {
    std::vector<int> frames{};
    Order order = Order::forward;
    int passes = forever;
};

/// Finds the tags inside each tag, and unrolls them into a list of frames.
class NestedTags {
public:
    using Tags = Vector<const AsepriteTag*>;

    /// Both arguments must outlive this.
    NestedTags(Importer& importer, const Vector<AsepriteTag>& tags) : importer_(importer) {
        for (const AsepriteTag& tag : tags)
            if (changes_playback(tag)) sorted_.push_back(&tag);
        sort_stably(sorted_, comes_before);
    }

    /// The outermost tags inside `outer` that change how it plays, in the order of their frames.
    /// Of two tags on the same frames, the later one in the file is inside the other.
    Result<Tags> inside(const AsepriteTag& outer) const {
        const auto first = std::upper_bound(sorted_.begin(), sorted_.end(), &outer, comes_before);
        const auto last = std::partition_point(first, sorted_.end(), [&](auto tag) { return tag->from <= outer.to; });
        if (const Result<void> allowed = importer_.charge_items((last - first) / 16); !allowed) return allowed.error();
        Tags inner;
        for (auto tag = first; tag != last; ++tag) {
            const bool is_inside_previous = !inner.empty() && (*tag)->to <= inner.back()->to;
            if ((*tag)->to <= outer.to && !is_inside_previous) inner.push_back(*tag);
        }
        return inner;
    }

    /// The steps of `tag` with all the tags inside it played out.
    Result<TagSteps> unroll(const AsepriteTag& tag) {
        // A ping-pong's way back need not mirror its way there, so it becomes a forward list of all its passes.
        frames_.clear();
        const int passes = tag.is_ping_pong() ? passes_inside(tag) : 1;
        if (const Result<void> added = add_passes(tag, passes, false, 0); !added) return added.error();
        if (!tag.is_ping_pong()) {
            if (tag.starts_backwards()) std::reverse(frames_.begin(), frames_.end());
            return TagSteps{std::move(frames_), tag.order, tag.passes};
        }
        return TagSteps{std::move(frames_), Order::forward, tag.passes == forever ? forever : 1};
    }

private:
    /// One way through a tag: from the frame `first` up to the frame `end`, with the inner tags in that order.
    struct Pass {
        bool backwards = false;
        int first = 0;
        int end = 0;
        Tags inner{};

        [[nodiscard]] int direction() const noexcept { return backwards ? -1 : 1; }
        [[nodiscard]] int first_of(const AsepriteTag& tag) const noexcept { return backwards ? tag.to : tag.from; }
        [[nodiscard]] int end_of(const AsepriteTag& tag) const noexcept {
            return backwards ? tag.from - 1 : tag.to + 1;
        }

        // A ping-pong does not show again the frame, or the inner tag, on which it turns.

        void skip_first() {
            const bool starts_with_tag = !inner.empty() && first_of(*inner.front()) == first;
            first = starts_with_tag ? end_of(*inner.front()) : first + direction();
            if (starts_with_tag) inner.erase(inner.begin());
        }

        void skip_last() {
            const bool ends_with_tag = !inner.empty() && end_of(*inner.back()) == end;
            end = ends_with_tag ? first_of(*inner.back()) : end - direction();
            if (ends_with_tag) inner.pop_back();
        }
    };

    /// Inside another tag, one that repeats forever plays once, or there and back.
    [[nodiscard]] static int passes_inside(const AsepriteTag& tag) noexcept {
        if (tag.passes != forever) return tag.passes;
        return tag.is_ping_pong() ? 2 : 1;
    }

    [[nodiscard]] static bool changes_playback(const AsepriteTag& tag) noexcept {
        return passes_inside(tag) > 1 || (tag.starts_backwards() && tag.from < tag.to);
    }

    /// Aseprite's order of tags: by their starts, the longer first, and otherwise as they are in the file.
    [[nodiscard]] static bool comes_before(const AsepriteTag* a, const AsepriteTag* b) noexcept {
        if (a->from != b->from) return a->from < b->from;
        return a->to != b->to ? a->to > b->to : a < b;
    }

    /// `reversed` says that the tag around this one is running backwards, which turns this one round.
    Result<void> add_passes(const AsepriteTag& tag, int passes, bool reversed, int depth) {
        if (const int most = importer_.options.limits.max_nesting; depth > most)
            return fail("expected tags at most ", most, " deep (max_nesting), found more");
        const Result<Tags> inner = inside(tag);
        if (!inner) return inner.error();
        const bool is_covered = !inner->empty() && inner->front()->length() == tag.length();
        const bool can_turn = tag.length() > 1 && !is_covered;
        bool backwards = tag.starts_backwards() != reversed;
        for (int pass = 0; pass < passes; ++pass) {
            Pass way{backwards, backwards ? tag.to : tag.from, backwards ? tag.from - 1 : tag.to + 1, *inner};
            if (backwards) std::reverse(way.inner.begin(), way.inner.end());
            const bool has_turned = tag.is_ping_pong() && pass > 0 && can_turn;
            if (has_turned) way.skip_first();
            if (has_turned && depth == 0 && tag.passes == forever) way.skip_last(); // the next lap starts with it
            if (Result<void> added = add_pass(way, depth); !added) return added;
            if (tag.is_ping_pong()) backwards = !backwards;
        }
        return {};
    }

    Result<void> add_pass(const Pass& way, int depth) {
        int frame = way.first;
        for (const AsepriteTag* tag : way.inner) {
            Result<void> added = add_frames(frame, way.first_of(*tag), way.direction());
            if (added) added = add_passes(*tag, passes_inside(*tag), way.backwards, depth + 1);
            if (!added) return added;
            frame = way.end_of(*tag);
        }
        return add_frames(frame, way.end, way.direction());
    }

    /// Adds the frames from `first` up to `end`. There are none if `end` is behind, as it is where two tags overlap.
    Result<void> add_frames(int first, int end, int direction) {
        const int count = max_of((end - first) * direction, 0);
        if (Result<void> allowed = importer_.charge_items(max_of(count, 1)); !allowed) return allowed;
        for (int i = 0; i < count; ++i) frames_.push_back(first + i * direction);
        return {};
    }

    Importer& importer_;
    /// The tags that `changes_playback`, in Aseprite's order.
    Tags sorted_;
    std::vector<int> frames_;
};

} // namespace flipbook::detail
