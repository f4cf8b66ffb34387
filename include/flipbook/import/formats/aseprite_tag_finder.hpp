// Finds the frames that an exported tag means. Tags count the frames of the source sprite, and the export keeps those
// in place only if it is of one whole sprite; after split layers, ignore empty or several sprites, only the names tell.
#pragma once
#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../aseprite/timeline.hpp"
#include "../io/importer.hpp"
#include "aseprite_runs.hpp"

namespace flipbook::detail {

class TagFinder {
public:
    TagFinder(Importer& importer, const std::vector<std::string>& names, const LayerNames& layers,
              AsepriteTimeline& timeline)
        : importer_(importer), timeline_(timeline), tags_(std::move(timeline.tags)) {
        for (const std::string& name : names) names_.push_back(split_number(name));
        runs_ = runs_of(names_, layers);
        for (const AsepriteTag& tag : tags_) {
            tags_named_[tag.name].push_back(&tag);
            last_tagged_ = max_of(last_tagged_, tag.to);
            ++tag_ends_[tag.from];
            ++tag_ends_[tag.to];
        }
    }

    /// Makes the timeline's tags index the sheet, and fills in its `numbers`.
    Result<void> run() {
        const std::int64_t comparisons = std::int64_t{count_of(runs_)} * count_of(tags_) / 16;
        if (Result<void> allowed = importer_.charge_items(comparisons); !allowed) return allowed;
        timeline_.tags.clear();
        if (is_in_place()) {
            timeline_.tags = tags_;
            return {};
        }
        timeline_.numbers.assign(names_.size(), -1);
        found_.assign(tags_.size(), false);
        const bool one_sprite = find_named_runs() ? groups_of(all_tags(), false).size() == 1 : find_by_numbers();
        if (!budget_) return budget_;
        for (const AsepriteTag* tag : all_tags())
            if (!was_found(*tag))
                importer_.warn("the tag ", in_quotes(tag->name), " is left out: it counts frames ", tag->from, " to ",
                               tag->to, " of the source sprite, and the names of the ", names_.size(),
                               " exported frames do not tell which those are; export them as {title}_{tag}_{frame}");
        if (!one_sprite && (!timeline_.slices.empty() || !timeline_.cel_data.empty())) {
            importer_.warn(
                "slices and cel data are left out: the file does not say which of its sprites they belong to");
            timeline_.slices.clear();
            timeline_.cel_data.clear();
        }
        return {};
    }

private:
    using Tags = std::vector<const AsepriteTag*>;
    /// The runs of one sprite: one, or one per layer.
    using Sprite = std::vector<const FrameRun*>;

    [[nodiscard]] static int length_of(const AsepriteTag& tag) noexcept { return tag.to - tag.from + 1; }
    [[nodiscard]] std::int64_t number_at(int frame) const noexcept { return at(names_, frame).number; }
    [[nodiscard]] std::int64_t last_of(const FrameRun& run) const noexcept {
        return number_at(run.first + run.count - 1);
    }
    [[nodiscard]] std::int64_t span_of(const FrameRun& run) const noexcept {
        return last_of(run) < 0 ? run.count : last_of(run) - number_at(run.first) + 1;
    }
    [[nodiscard]] bool was_found(const AsepriteTag& tag) const {
        return found_[static_cast<std::size_t>(&tag - tags_.data())];
    }

    [[nodiscard]] Tags all_tags() const {
        Tags all;
        for (const AsepriteTag& tag : tags_) all.push_back(&tag);
        return all;
    }

    /// The tags of the name that a run's stem holds, if it is short enough to be one of them.
    [[nodiscard]] Tags tags_in(const FrameRun& run) const {
        const std::string_view name = name_within(run.stem, tags_named_);
        Tags tags = name.empty() ? Tags() : tags_named_.find(name)->second;
        std::erase_if(tags, [&](const AsepriteTag* tag) { return span_of(run) > length_of(*tag); });
        return tags;
    }

    /// Whether frame `i` of the export is frame `i` of one sprite, as far as the names show.
    [[nodiscard]] bool is_in_place() const {
        if (last_tagged_ >= count_of(names_)) return false;
        bool counts_up = number_at(0) >= 0;
        for (int frame = 0; frame < count_of(names_); ++frame)
            counts_up = counts_up && number_at(frame) - number_at(0) == frame;
        if (counts_up && (number_at(0) <= 1 || number_at(0) > max_of(last_tagged_, 99))) return true;

        int named = 0;
        std::int64_t longest = 0;
        for (const FrameRun& run : runs_) {
            const Tags tags = tags_in(run);
            if (!tags.empty() && std::none_of(tags.begin(), tags.end(), [&](auto tag) { return lies_on(run, *tag); }))
                return false;
            named += tags.empty() ? 0 : 1;
            longest = max_of<std::int64_t>(longest, last_of(run) < 0 ? run.count : last_of(run) + 1);
        }
        if (named == count_of(runs_) && (named > 1 || span_of(runs_[0]) == runs_[0].count)) return true;
        if (groups_of(all_tags(), false).size() > 1) return false;
        // What is left are names such as `attack1` + `0`, whose numbers mean nothing, and tags that no one run can
        // hold.
        const bool all_far = std::all_of(runs_.begin(), runs_.end(),
                                         [&](const FrameRun& run) { return number_at(run.first) > last_tagged_; });
        return (named > 0 && runs_.size() > 1) || last_tagged_ >= longest || (all_far && last_tagged_ >= 0);
    }

    /// A frame's name holds its innermost tag, so a run is all of a tag, or else stops where another tag is.
    [[nodiscard]] bool lies_on(const FrameRun& run, const AsepriteTag& tag) const {
        const int last = run.first + run.count - 1;
        const auto is_edge = [&](int beyond) {
            const int own = (beyond == tag.from ? 1 : 0) + (beyond == tag.to ? 1 : 0);
            const auto ends = tag_ends_.find(beyond);
            return beyond < tag.from || beyond > tag.to || (ends != tag_ends_.end() && ends->second > own);
        };
        return run.first >= tag.from && last <= tag.to && is_edge(run.first - 1) && is_edge(last + 1);
    }

    /// Tags are listed sprite by sprite, each sprite's in the order of their starts and the longer first.
    [[nodiscard]] static std::vector<Tags> groups_of(const Tags& tags, bool at_every_zero) {
        std::vector<Tags> groups;
        const AsepriteTag* before = nullptr;
        for (const AsepriteTag* tag : tags) {
            if (!before || tag->from < before->from || (tag->from == before->from && tag->to > before->to) ||
                (at_every_zero && tag->from == 0))
                groups.emplace_back();
            groups.back().push_back(before = tag);
        }
        return groups;
    }

    /// For names such as `hero_walk_0`. False, with nothing done, if no name holds a tag's.
    bool find_named_runs() {
        std::map<std::string_view, std::vector<const FrameRun*>> runs_named;
        for (const FrameRun& run : runs_)
            if (const Tags tags = tags_in(run); !tags.empty()) runs_named[tags[0]->name].push_back(&run);
        std::map<std::string_view, std::size_t> seen;
        for (const AsepriteTag& tag : tags_) {
            const std::size_t nth = seen[tag.name]++;
            const std::size_t namesakes = tags_named_.find(tag.name)->second.size();
            const auto named = runs_named.find(tag.name);
            if (named == runs_named.end() || (namesakes > 1 && named->second.size() != namesakes)) continue;
            // One tag on several runs is split into layers. Several tags of one name take a run each, in order.
            const std::span<const FrameRun*> runs = named->second;
            for (const FrameRun* run : namesakes > 1 ? runs.subspan(nth, 1) : runs)
                keep_run(tag, *run, runs.size() == 1);
        }
        if (runs_named.empty()) return false;
        // A sprite of one tag is often named as that tag is, while the rest of the sheet has only numbers.
        std::erase_if(runs_, [&](const FrameRun& run) { return !tags_in(run).empty(); });
        if (!runs_.empty() && groups_of(all_tags(), false).size() > 1) find_by_numbers();
        return true;
    }

    void keep_run(const AsepriteTag& tag, const FrameRun& run, bool alone) {
        if (span_of(run) > length_of(tag)) return;
        const bool of_layer = !run.layer.empty() && tags_named_.find(tag.name)->second.size() == 1;
        const std::string longer = of_layer ? text(run.layer, "/", tag.name) : text(trimmed(run.stem, name_separators));
        keep(tag, alone ? tag.name : longer, run.first, run.count);
        // Where frames are missing, the names count from the start of the sprite or from the start of the tag.
        const bool by_position = run.count == length_of(tag) || last_of(run) < 0;
        const int start = number_at(run.first) >= tag.from && last_of(run) <= tag.to ? 0 : tag.from;
        for (int i = 0; i < run.count; ++i)
            set_number(run.first + i, by_position ? tag.from + i : start + number_at(run.first + i));
    }

    void set_number(int frame, std::int64_t number) {
        at(timeline_.numbers, frame) = static_cast<int>(min_of<std::int64_t>(number, longest_side + 1));
    }

    /// For names such as `hero (cape) 3`. True if all are of one sprite.
    bool find_by_numbers() {
        std::vector<Sprite> sprites;
        for (const FrameRun& run : runs_) {
            if (sprites.empty() || run.layer.empty() || run.title != sprites.back().back()->title)
                sprites.emplace_back();
            sprites.back().push_back(&run);
        }
        for (const Sprite& sprite : sprites) number_frames(sprite);
        Tags tags = all_tags();
        std::erase_if(tags, [&](const AsepriteTag* tag) { return was_found(*tag); });
        if (sprites.size() == 1) {
            if (!could_be_one_tag(sprites[0], tags)) place(tags, sprites[0], false);
            return true;
        }
        std::vector<Tags> groups = groups_of(tags, false);
        if (groups.size() < sprites.size() && groups_of(tags, true).size() == sprites.size())
            groups = groups_of(tags, true);
        for (std::size_t i = 0; i < groups.size(); ++i) {
            int needed = 0;
            for (const AsepriteTag* tag : groups[i]) needed = max_of(needed, tag->to + 1);
            const auto fits = [&](const Sprite& sprite) { return frames_in(sprite) >= needed; };
            // If some sprites have no tags, order proves nothing, and the tags must fit one sprite alone.
            if (groups.size() == sprites.size()) {
                if (fits(sprites[i])) place(groups[i], sprites[i], true);
            } else if (std::count_if(sprites.begin(), sprites.end(), fits) == 1) {
                place(groups[i], *std::find_if(sprites.begin(), sprites.end(), fits), true);
            }
        }
        return false;
    }

    /// Names count from 0, or from 1 with `{frame1}`, which shows if none is 0 and the last is one past the last
    /// tagged.
    void number_frames(const Sprite& sprite) {
        std::int64_t least = INT64_MAX;
        std::int64_t most = -1;
        bool whole = true;
        for (const FrameRun* run : sprite) {
            least = min_of(least, number_at(run->first));
            most = max_of(most, last_of(*run));
            whole = whole && number_at(run->first) == 1 && span_of(*run) == run->count;
        }
        const int base = least == 1 && (most == last_tagged_ + 1 || (whole && runs_.size() > 1)) ? 1 : 0;
        for (const FrameRun* run : sprite)
            for (int frame = run->first; frame < run->first + run->count; ++frame)
                set_number(frame, number_at(frame) < 0 ? frame - run->first : number_at(frame) - base);
    }

    /// How many frames the source sprite has at least.
    [[nodiscard]] int frames_in(const Sprite& sprite) const {
        int count = 0;
        for (const FrameRun* run : sprite)
            count = max_of(count, at(timeline_.numbers, run->first + run->count - 1) + 1);
        return count;
    }

    /// The export of one tag is numbered from 0 and still lists every tag, so it looks like the sprite's first frames.
    [[nodiscard]] bool could_be_one_tag(const Sprite& sprite, const Tags& tags) const {
        const int count = frames_in(sprite);
        return last_tagged_ >= count && sprite[0]->count == count &&
               std::any_of(tags.begin(), tags.end(),
                           [&](auto tag) { return tag->from > 0 && length_of(*tag) == count; });
    }

    void place(const Tags& tags, const Sprite& sprite, bool among_others) {
        const int known = frames_in(sprite);
        const bool has_gaps = std::any_of(sprite.begin(), sprite.end(), [&](auto run) { return run->count < known; });
        for (const FrameRun* run : sprite) {
            const auto begin = timeline_.numbers.begin() + run->first;
            for (const AsepriteTag* tag : tags) {
                const auto first = std::lower_bound(begin, begin + run->count, tag->from);
                const auto last = std::upper_bound(first, begin + run->count, tag->to);
                if (first == last || (tag->to >= known && !has_gaps)) continue;
                std::string name = sprite.size() > 1 ? text(run->layer, "/", tag->name) : tag->name;
                if (among_others && tags_named_.find(tag->name)->second.size() > 1)
                    name = text(trimmed(run->stem, name_separators), "/", tag->name);
                keep(*tag, std::move(name), run->first + static_cast<int>(first - begin),
                     static_cast<int>(last - first));
            }
        }
    }

    void keep(const AsepriteTag& tag, std::string name, int first, int count) {
        if (budget_) budget_ = importer_.charge_items(4 * (item_cost(name) + item_cost(tag.data)));
        if (!budget_) return;
        if (count < length_of(tag))
            importer_.warn("the animation ", in_quotes(name), " has only ", count, " of its tag's ", length_of(tag),
                           " frames, so it is shorter; export without \"ignore empty\" to keep its timing");
        found_[static_cast<std::size_t>(&tag - tags_.data())] = true;
        timeline_.tags.push_back({std::move(name), first, first + count - 1, tag.order, tag.passes, tag.data});
    }

    Importer& importer_;
    AsepriteTimeline& timeline_;
    const std::vector<AsepriteTag> tags_;
    std::map<std::string_view, Tags> tags_named_;
    int last_tagged_ = -1;
    /// How many tags start or end on a frame.
    std::map<int, int> tag_ends_;
    std::vector<NumberedName> names_;
    std::vector<FrameRun> runs_;
    std::vector<bool> found_;
    Result<void> budget_;
};

} // namespace flipbook::detail
