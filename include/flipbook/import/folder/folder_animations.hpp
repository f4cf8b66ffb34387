// Makes and names the animations of a folder, once its images have been split into frames.
#pragma once
#include <string>
#include <utility>
#include <vector>

#include "../../asset/facing_names.hpp"
#include "../../containers/algorithms.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../../grid/series.hpp"
#include "../formats/numbered_names.hpp"
#include "folder_image.hpp"

namespace flipbook::detail {

/// Gathers a folder's animations. Those of its top numbered frames come first and keep their names, whatever else the
/// folder holds, so that adding a strip or a sub-folder never changes what a name or an index finds.
class FolderAnimations {
public:
    /// Each picture must know its frame index. `images` must outlive this.
    FolderAnimations(const Vector<FolderImage>& images, Time each)
        : images_(images), each_(each), is_used_(images.size()) {
        add_top_numbered_frames();
        add_other_numbered_frames();
    }

    /// Lists the single pictures that are in no animation but `default`.
    [[nodiscard]] Vector<const FolderImage*> unnumbered_pictures() const {
        Vector<const FolderImage*> pictures;
        for (int index = 0; index < count_of(images_); ++index)
            if (at(images_, index).is_whole && at(is_used_, index) == 0) pictures.push_back(&at(images_, index));
        return pictures;
    }

    /// Adds the animations of the split files and, if asked, an animation of one step for each unnumbered picture.
    [[nodiscard]] std::vector<Entry<>> finish(bool with_pictures) {
        // A GIF beside a strip of the same name is usually its preview, so the strip gets the name.
        for (const bool timed : {false, true}) {
            for (int index = 0; index < count_of(images_); ++index) {
                const FolderImage& image = at(images_, index);
                if (image.is_timed != timed) continue;
                if (!image.is_whole)
                    add_from_file(image, image.animations);
                else if (with_pictures && at(is_used_, index) == 0)
                    add_from_file(image, {{image.animation_name(), {.frames = {0}, .each = each_}}});
            }
        }
        return std::move(entries_);
    }

private:
    /// Adds a loop whose frames are still positions in `images_`.
    void add_loop(Entry<> entry) {
        for (int& frame : entry.animation.frames) frame = at(images_, frame).pictures.front().frame;
        const auto [known, is_new] = frames_of_name_.try_emplace(entry.id, entry.animation.frames);
        if (is_new || known != entry.animation.frames) entries_.push_back(std::move(entry));
    }

    void mark_used(const Entry<>& entry) {
        for (const int index : entry.animation.frames) at(is_used_, index) = 1;
    }

    void add_top_numbered_frames() {
        std::vector<std::string> names(images_.size());
        std::vector<int> top;
        bool all_whole = true;
        for (int index = 0; index < count_of(images_) && at(images_, index).is_top; ++index) {
            top.push_back(index);
            all_whole = all_whole && at(images_, index).is_whole;
            if (at(images_, index).is_whole) at(names, index) = name_for_numbering(at(images_, index).path);
        }
        const std::vector<Entry<>> loops = group_by_last_number(split_numbers(names), each_);
        // Where the last numbers join no two images, as in Photoshop's `run_0000_Layer-1`, the order of files is all
        // there is to go by.
        const auto joins = [](const Entry<>& loop) { return loop.animation.frames.size() > 1; };
        const auto is_default = [](const Entry<>& loop) { return loop.id == "default"; };
        const bool none_joined = top.size() > 1 && !any_of(loops, joins);
        const bool needs_default = loops.empty() || (none_joined && !any_of(loops, is_default));
        if (needs_default && all_whole && !top.empty()) add_loop({"default", {.frames = top, .each = each_}});
        for (const Entry<>& loop : loops) {
            add_loop(loop);
            if (joins(loop)) mark_used(loop);
            if (const FacedName name = split_facing(loop.id); name.facing) faced_stems_.insert(std::string(name.stem));
        }
    }

    /// Adds the numbered frames that are deeper, that have hints after their number, or whose number is inside the
    /// name.
    void add_other_numbered_frames() {
        // Beside the strip `rock3_hit`, the pictures `rock1_hit` and `rock2_hit` are animations too, and not frames.
        const auto series_of = [](const FolderImage& image) {
            return image.folder_prefix() + grid_search::series_pattern(read_name_hints(image.stem()).name);
        };
        SortedSet<std::string> series_of_strips;
        for (const FolderImage& image : images_)
            if (!image.is_whole && !image.is_timed) series_of_strips.insert(series_of(image));
        std::vector<std::string> names(images_.size());
        for (int index = 0; index < count_of(images_); ++index) {
            const FolderImage& image = at(images_, index);
            const bool is_free = image.is_whole && at(is_used_, index) == 0;
            // With an extension to remove, `split_numbers` leaves alone any dot in the name itself.
            if (is_free && !series_of_strips.contains(series_of(image)))
                at(names, index) = image.animation_name() + ".png";
        }
        const Vector<NumberedName> numbered = split_numbers(names);
        const std::vector<Entry<>> loops = group_by_last_number(numbered, each_);
        for (const Entry<>& run : group_by_inner_number(numbered, loops, each_)) {
            add_loop(run);
            mark_used(run);
        }
        for (const Entry<>& loop : loops) {
            if (at(is_used_, loop.animation.frames.front()) != 0) continue;
            add_loop(loop);
            mark_used(loop);
        }
    }

    /// Adds one file's animations, whose frames are positions in its pictures. If a name is taken, as `walk` is by
    /// `walk_0.png` or, with facings from names, by `walk_up_0.png`, the file's whole name stands for it.
    void add_from_file(const FolderImage& image, std::vector<Entry<>> animations) {
        const std::string name = image.animation_name();
        const auto is_taken = [&](const Entry<>& entry) {
            return frames_of_name_.contains(entry.id) || faced_stems_.contains(entry.id);
        };
        const bool rename = any_of(animations, is_taken);
        for (Entry<>& entry : animations) {
            if (rename && entry.id.starts_with(name))
                entry.id.replace(0, name.size(), image.file_name());
            else if (rename) // a layout gave the name
                entry.id = image.file_name() + entry.id.substr(image.folder_prefix().size()).insert(0, "/");
            for (int& frame : entry.animation.frames) frame = at(image.pictures, frame).frame;
            frames_of_name_.try_emplace(entry.id, {});
            entries_.push_back(std::move(entry));
        }
    }

    const Vector<FolderImage>& images_;
    Time each_;
    /// 1 for each image that is in a loop of numbered frames.
    Vector<char> is_used_;
    std::vector<Entry<>> entries_;
    SortedMap<std::string, std::vector<int>> frames_of_name_;
    /// The ids that the top numbered frames have with `facings_from_names`.
    SortedSet<std::string> faced_stems_;
};

} // namespace flipbook::detail
