// What the tags and the frame names of an Aseprite export show about how it was exported.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../containers/algorithms.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../aseprite/timeline.hpp"
#include "aseprite_runs.hpp"

namespace flipbook::detail {

using TagList = Vector<const AsepriteTag*>;

/// Splits an export's tags into those of each sprite. Aseprite lists a sprite's tags by their starts, the longer first,
/// so a tag out of that order starts another sprite. With `at_every_zero`, so does each tag that starts on frame 0.
[[nodiscard]] inline Vector<TagList> split_by_sprite(const TagList& tags, bool at_every_zero) {
    Vector<TagList> groups;
    const AsepriteTag* before = nullptr;
    for (const AsepriteTag* tag : tags) {
        const bool starts_earlier = before && tag->from < before->from;
        const bool is_longer = before && tag->from == before->from && tag->to > before->to;
        const bool starts_sprite = !before || starts_earlier || is_longer || (at_every_zero && tag->from == 0);
        if (starts_sprite) groups.emplace_back();
        groups.back().push_back(tag);
        before = tag;
    }
    return groups;
}

/// Answers questions about an export's frame names and tags. The tags still count the frames of the source sprite.
class AsepriteExport {
public:
    /// `names` must outlive this, and must not be empty.
    AsepriteExport(const std::vector<std::string>& names, const LayerNames& layers, Vector<AsepriteTag> tags)
        : storage_(std::move(tags)) {
        for (const std::string& name : names) names_.push_back(split_number(name));
        runs_ = runs_of(names_, layers);
        for (const AsepriteTag& tag : storage_) {
            tags_.push_back(&tag);
            tags_named_[tag.name].push_back(&tag);
            last_tagged_ = max_of(last_tagged_, tag.to);
            ++tag_ends_[tag.from];
            ++tag_ends_[tag.to];
        }
    }

    AsepriteExport(const AsepriteExport&) = delete;
    AsepriteExport& operator=(const AsepriteExport&) = delete;

    [[nodiscard]] int frame_count() const noexcept { return count_of(names_); }
    [[nodiscard]] const Vector<FrameRun>& runs() const noexcept { return runs_; }
    [[nodiscard]] const TagList& tags() const noexcept { return tags_; }
    /// The last frame of the source sprite that any tag has, or -1.
    [[nodiscard]] int last_tagged() const noexcept { return last_tagged_; }
    /// The number that ends a frame's name, or -1.
    [[nodiscard]] std::int64_t number_at(int frame) const noexcept { return at(names_, frame).number; }
    /// How many tags have this name. At least one must.
    [[nodiscard]] std::size_t count_named(std::string_view name) const { return tags_named_.value_of(name)->size(); }

    /// The tags whose name is in a run's stem, and that are long enough to hold the run.
    [[nodiscard]] TagList tags_named_in(const FrameRun& run) const {
        const std::string_view name = name_within(run.stem, tags_named_);
        TagList tags = name.empty() ? TagList() : *tags_named_.value_of(name);
        erase_where(tags, [&](const AsepriteTag* tag) { return run.span() > tag->length(); });
        return tags;
    }

    /// Tells whether frame `i` of the export is frame `i` of one sprite, as far as the names show.
    [[nodiscard]] bool is_in_place() const {
        if (last_tagged_ >= frame_count()) return false;
        if (is_numbered_as_one_sprite()) return true;

        int named_runs = 0;
        std::int64_t longest = 0;
        for (const FrameRun& run : runs_) {
            const TagList tags = tags_named_in(run);
            const bool is_on_its_tag = any_of(tags, [&](auto tag) { return lies_on(run, *tag); });
            if (!tags.empty() && !is_on_its_tag) return false;
            named_runs += tags.empty() ? 0 : 1;
            longest = max_of<std::int64_t>(longest, run.is_numbered() ? run.last_number + 1 : run.count);
        }
        const bool all_are_named = named_runs == count_of(runs_);
        const bool first_has_no_gaps = runs_[0].span() == runs_[0].count;
        if (all_are_named && (named_runs > 1 || first_has_no_gaps)) return true;
        if (split_by_sprite(tags_, false).size() > 1) return false;

        const bool some_are_named = named_runs > 0 && runs_.size() > 1;
        const bool no_run_holds_all_tags = last_tagged_ >= longest;
        // In a name such as `attack10`, made of `attack1` and `0`, the number is not that of a frame.
        const auto is_past_the_tags = [&](const FrameRun& run) { return run.first_number > last_tagged_; };
        const bool numbers_mean_nothing = last_tagged_ >= 0 && all_of(runs_, is_past_the_tags);
        return some_are_named || no_run_holds_all_tags || numbers_mean_nothing;
    }

    /// Tells whether the names of one sprite's runs count from 1, as they do with `{frame1}`.
    [[nodiscard]] bool counts_from_one(const Vector<const FrameRun*>& sprite, bool has_several_runs) const {
        std::int64_t least = INT64_MAX;
        std::int64_t most = -1;
        bool all_are_whole = true;
        for (const FrameRun* run : sprite) {
            least = min_of(least, run->first_number);
            most = max_of(most, run->last_number);
            all_are_whole = all_are_whole && run->first_number == 1 && run->span() == run->count;
        }
        const bool ends_one_past_the_tags = most == last_tagged_ + 1;
        return least == 1 && (ends_one_past_the_tags || (all_are_whole && has_several_runs));
    }

private:
    /// Tells whether the names count up without a gap, from a number at which a sprite may start.
    [[nodiscard]] bool is_numbered_as_one_sprite() const {
        const std::int64_t start = number_at(0);
        for (int frame = 0; frame < frame_count(); ++frame)
            if (number_at(frame) - start != frame) return false;
        const bool starts_at_zero_or_one = start == 0 || start == 1;
        const bool has_large_offset = start > max_of(last_tagged_, 99); // as with `{frame100}`
        return starts_at_zero_or_one || has_large_offset;
    }

    /// Tells whether a run is where its tag says. A frame's name holds its innermost tag, so a run is all of a tag, or
    /// else stops where another tag starts or ends.
    [[nodiscard]] bool lies_on(const FrameRun& run, const AsepriteTag& tag) const {
        const int last = run.first + run.count - 1;
        const auto may_stop_before = [&](int frame) {
            const bool is_outside_tag = frame < tag.from || frame > tag.to;
            const int own_ends = (frame == tag.from ? 1 : 0) + (frame == tag.to ? 1 : 0);
            const int* ends = tag_ends_.value_of(frame);
            const bool ends_another_tag = ends && *ends > own_ends;
            return is_outside_tag || ends_another_tag;
        };
        const bool is_inside_tag = run.first >= tag.from && last <= tag.to;
        return is_inside_tag && may_stop_before(run.first - 1) && may_stop_before(last + 1);
    }

    const Vector<AsepriteTag> storage_;
    TagList tags_;
    SortedMap<std::string_view, TagList> tags_named_;
    int last_tagged_ = -1;
    /// How many tags start or end on each frame.
    SortedMap<int, int> tag_ends_;
    Vector<NumberedName> names_;
    Vector<FrameRun> runs_;
};

} // namespace flipbook::detail
