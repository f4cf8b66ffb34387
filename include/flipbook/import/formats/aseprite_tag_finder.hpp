// Finds the frames that an exported tag means. A tag counts the frames of the source sprite, and only the export of one
// whole sprite keeps those in place. After "split layers", "ignore empty" or several sprites, the frames' names tell.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../containers/algorithms.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../aseprite/timeline.hpp"
#include "../io/importer.hpp"
#include "aseprite_export.hpp"

namespace flipbook::detail {

/// Moves the tags of an export onto the frames of its sheet, and warns of those that cannot be found.
class TagFinder {
public:
    /// Takes the tags out of `timeline`. All the arguments must outlive this.
    TagFinder(Importer& importer, const std::vector<std::string>& names, const LayerNames& layers,
              AsepriteTimeline& timeline)
        : importer_(importer), timeline_(timeline), export_(names, layers, std::exchange(timeline.tags, {})) {}

    /// Puts tags that index the sheet into the timeline, and fills in its `numbers`.
    Result<void> run() {
        const std::int64_t comparisons = std::int64_t{count_of(export_.runs())} * count_of(export_.tags()) / 16;
        if (Result<void> allowed = importer_.charge_items(comparisons); !allowed) return allowed;
        if (export_.is_in_place()) {
            for (const AsepriteTag* tag : export_.tags()) timeline_.tags.push_back(*tag);
            return {};
        }
        timeline_.numbers = std::vector<int>(static_cast<std::size_t>(export_.frame_count()), -1);
        const bool one_sprite =
            find_named_runs() ? split_by_sprite(export_.tags(), false).size() == 1 : find_by_numbers(export_.runs());
        if (error_) return *error_;
        for (const AsepriteTag* tag : missing_tags())
            importer_.warn("the tag ", in_quotes(tag->name), " is left out: it counts frames ", tag->from, " to ",
                           tag->to, " of the source sprite, and the names of the ", export_.frame_count(),
                           " exported frames do not tell which those are; export them as {title}_{tag}_{frame}");
        const bool has_frame_data = !timeline_.slices.empty() || !timeline_.cel_data.empty();
        if (!one_sprite && has_frame_data) {
            importer_.warn(
                "slices and cel data are left out: the file does not say which of its sprites they belong to");
            timeline_.slices.clear();
            timeline_.cel_data = {};
        }
        return {};
    }

private:
    /// The runs of one sprite: one, or one for each layer.
    using SpriteRuns = Vector<const FrameRun*>;

    [[nodiscard]] TagList missing_tags() const {
        TagList tags = export_.tags();
        erase_where(tags, [&](const AsepriteTag* tag) { return found_.contains(tag); });
        return tags;
    }

    /// Places tags by names such as `hero_walk_0`. It is false, and does nothing, if no frame's name holds a tag's.
    bool find_named_runs() {
        SortedMap<std::string_view, Vector<const FrameRun*>> runs_named;
        Vector<FrameRun> other_runs;
        for (const FrameRun& run : export_.runs()) {
            if (const TagList tags = export_.tags_named_in(run); !tags.empty())
                runs_named[tags[0]->name].push_back(&run);
            else
                other_runs.push_back(run);
        }
        if (runs_named.empty()) return false;
        SortedMap<std::string_view, int> seen;
        for (const AsepriteTag* tag : export_.tags()) {
            const auto nth = static_cast<std::size_t>(seen[tag->name]++);
            const std::size_t same_name = export_.count_named(tag->name);
            const Vector<const FrameRun*>* runs = runs_named.value_of(tag->name);
            if (!runs) continue;
            // One tag on several runs is split into layers. Several tags of one name take a run each, in order.
            if (same_name == 1) {
                for (const FrameRun* run : *runs) keep_run(*tag, *run, runs->size() == 1);
            } else if (runs->size() == same_name) {
                keep_run(*tag, *(*runs)[nth], false);
            }
        }
        // A sprite of one tag is often named as that tag is, while the rest of the sheet has only numbers.
        if (!other_runs.empty() && split_by_sprite(export_.tags(), false).size() > 1) find_by_numbers(other_runs);
        return true;
    }

    /// Makes a run the frames of a tag. `alone` says that no other run has the tag's name.
    void keep_run(const AsepriteTag& tag, const FrameRun& run, bool alone) {
        if (run.span() > tag.length()) return;
        const bool of_layer = !run.layer.empty() && export_.count_named(tag.name) == 1;
        const std::string longer = of_layer ? text(run.layer, "/", tag.name) : text(trimmed(run.stem, name_separators));
        keep(tag, alone ? tag.name : longer, run.first, run.count);
        // Where frames are missing, the names count from the start of the sprite or from the start of the tag.
        const bool by_position = run.count == tag.length() || !run.is_numbered();
        const bool counts_from_sprite = run.first_number >= tag.from && run.last_number <= tag.to;
        const int start = counts_from_sprite ? 0 : tag.from;
        for (int i = 0; i < run.count; ++i)
            set_number(run.first + i, by_position ? tag.from + i : start + export_.number_at(run.first + i));
    }

    void set_number(int frame, std::int64_t number) {
        at(timeline_.numbers, frame) = static_cast<int>(min_of<std::int64_t>(number, longest_side + 1));
    }

    /// Places the missing tags by names such as `hero (cape) 3`. It is true if all the runs are of one sprite.
    bool find_by_numbers(const Vector<FrameRun>& runs) {
        Vector<SpriteRuns> sprites;
        for (const FrameRun& run : runs) {
            const bool is_next_layer =
                !sprites.empty() && !run.layer.empty() && run.title == sprites.back().back()->title;
            if (!is_next_layer) sprites.emplace_back();
            sprites.back().push_back(&run);
        }
        for (const SpriteRuns& sprite : sprites) number_frames(sprite, runs.size() > 1);
        const TagList tags = missing_tags();
        if (sprites.size() > 1)
            share_out(tags, sprites);
        else if (!could_be_one_tag(sprites[0], tags))
            place(tags, sprites[0], false);
        return sprites.size() == 1;
    }

    /// Gives each of several sprites its own tags.
    void share_out(const TagList& tags, const Vector<SpriteRuns>& sprites) {
        Vector<TagList> groups = split_by_sprite(tags, false);
        if (groups.size() < sprites.size() && split_by_sprite(tags, true).size() == sprites.size())
            groups = split_by_sprite(tags, true);
        for (std::size_t i = 0; i < groups.size(); ++i) {
            int needed = 0;
            for (const AsepriteTag* tag : groups[i]) needed = max_of(needed, tag->to + 1);
            const auto fits = [&](const SpriteRuns& sprite) { return source_frame_count(sprite) >= needed; };
            // If some sprites have no tags, order proves nothing, and the tags must fit one sprite alone.
            if (groups.size() == sprites.size()) {
                if (fits(sprites[i])) place(groups[i], sprites[i], true);
            } else if (count_where(sprites, fits) == 1) {
                place(groups[i], *find_where(sprites, fits), true);
            }
        }
    }

    /// Records which frame of the source sprite each frame is. Names count from 0, or from 1 with `{frame1}`.
    void number_frames(const SpriteRuns& sprite, bool has_several_runs) {
        const int base = export_.counts_from_one(sprite, has_several_runs) ? 1 : 0;
        for (const FrameRun* run : sprite)
            for (int frame = run->first; frame < run->first + run->count; ++frame)
                set_number(frame, run->is_numbered() ? export_.number_at(frame) - base : frame - run->first);
    }

    /// How many frames the source sprite has at least.
    [[nodiscard]] int source_frame_count(const SpriteRuns& sprite) const {
        int count = 0;
        for (const FrameRun* run : sprite)
            count = max_of(count, at(timeline_.numbers, run->first + run->count - 1) + 1);
        return count;
    }

    /// The export of one tag is numbered from 0 and still lists every tag, so it looks like the sprite's first frames.
    [[nodiscard]] bool could_be_one_tag(const SpriteRuns& sprite, const TagList& tags) const {
        const int count = source_frame_count(sprite);
        const bool is_part_of_sprite = export_.last_tagged() >= count && sprite[0]->count == count;
        const auto is_later_and_as_long = [&](auto tag) { return tag->from > 0 && tag->length() == count; };
        return is_part_of_sprite && any_of(tags, is_later_and_as_long);
    }

    /// Keeps each tag on each run of a sprite that has some of its frames.
    void place(const TagList& tags, const SpriteRuns& sprite, bool among_others) {
        const int known = source_frame_count(sprite);
        const bool has_gaps = any_of(sprite, [&](auto run) { return run->count < known; });
        for (const FrameRun* run : sprite) {
            const auto begin = timeline_.numbers.begin() + run->first;
            for (const AsepriteTag* tag : tags) {
                const auto first = std::lower_bound(begin, begin + run->count, tag->from);
                const auto last = std::upper_bound(first, begin + run->count, tag->to);
                const bool passes_the_end = tag->to >= known && !has_gaps;
                if (first == last || passes_the_end) continue;
                std::string name = sprite.size() > 1 ? text(run->layer, "/", tag->name) : tag->name;
                if (among_others && export_.count_named(tag->name) > 1)
                    name = text(trimmed(run->stem, name_separators), "/", tag->name);
                keep(*tag, std::move(name), run->first + static_cast<int>(first - begin),
                     static_cast<int>(last - first));
                if (error_) return;
            }
        }
    }

    /// Adds a copy of a tag to the timeline, on `count` frames of the sheet from `first`.
    void keep(const AsepriteTag& tag, std::string name, int first, int count) {
        if (error_) return;
        if (const Result<void> allowed = importer_.charge_items(4 * (item_cost(name) + item_cost(tag.data)));
            !allowed) {
            error_ = allowed.error();
            return;
        }
        if (count < tag.length())
            importer_.warn("the animation ", in_quotes(name), " has only ", count, " of its tag's ", tag.length(),
                           " frames, so it is shorter; export without \"ignore empty\" to keep its timing");
        found_.insert(&tag);
        timeline_.tags.push_back({std::move(name), first, first + count - 1, tag.order, tag.passes, tag.data});
    }

    Importer& importer_;
    AsepriteTimeline& timeline_;
    const AsepriteExport export_;
    SortedSet<const AsepriteTag*> found_;
    /// The first limit that was passed.
    std::optional<Error> error_;
};

} // namespace flipbook::detail
