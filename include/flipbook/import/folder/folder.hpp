// Reads a folder of images as it was downloaded: numbered frames, strips, single pictures and GIFs, at any depth.
#pragma once
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "../../containers/algorithms.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/base/vector.hpp"
#include "../formats/drawn_frames.hpp"
#include "../formats/numbered_names.hpp"
#include "../io/importer.hpp"
#include "folder_animations.hpp"
#include "folder_cutter.hpp"
#include "folder_image.hpp"
#include "folder_lister.hpp"
#include "folder_warnings.hpp"

namespace flipbook {

namespace detail {

/// True if a folder's own images, and not those of its sub-folders, include a run of numbered frames.
[[nodiscard]] inline bool has_own_numbered_frames(const std::vector<std::filesystem::path>& top) {
    std::vector<std::string> names;
    for (const std::filesystem::path& path : top)
        if (!path.has_parent_path()) names.push_back(name_for_numbering(path));
    const std::vector<Entry<>> loops = group_by_last_number(split_numbers(names), {});
    return any_of(loops, [](const Entry<>& loop) { return loop.animation.frames.size() > 1; });
}

/// Numbers and names the frames, and then packs them. A top image (see docs/downloads.md) that is not cut, and is the
/// nth file, gets the frame index n. To keep that true, each strip before it puts only its first frame in its own
/// place, and its other frames after the last such image.
inline Result<Asset> pack_folder_images(Importer& importer, Vector<FolderImage>& images) {
    Vector<FolderPicture*> order;
    std::vector<std::string> names;
    const auto place = [&](FolderImage& image, int position) {
        FolderPicture& picture = at(image.pictures, position);
        if (picture.frame >= 0) return;
        picture.frame = count_of(order);
        order.push_back(&picture);
        names.push_back(position == 0 ? image.file_name() : text(image.file_name(), "#", position));
    };
    int fixed = count_of(images);
    while (fixed > 0 && !(at(images, fixed - 1).is_top && at(images, fixed - 1).is_whole)) --fixed;
    for (int index = 0; index < fixed; ++index) place(at(images, index), 0);
    for (FolderImage& image : images)
        for (int position = 0; position < count_of(image.pictures); ++position) place(image, position);

    Result<Asset> asset = pack_drawn_frames(
        importer, count_of(order), [&](int frame) -> Result<Image> { return std::move(at(order, frame)->pixels); });
    if (!asset) return asset;
    for (const FolderPicture* picture : order) asset->sheet.set_pivot(picture->frame, picture->pivot);
    asset->frame_names = std::move(names);
    return asset;
}

/// Loads one folder: lists it, decodes and cuts its images, packs their frames and names the animations.
class FolderReader {
public:
    /// Both arguments must outlive this.
    FolderReader(Importer& importer, const std::filesystem::path& folder) noexcept
        : importer_(importer), folder_(folder), lister_(importer, folder, warnings_) {}

    Result<Asset> read() {
        const Result<std::vector<std::filesystem::path>> top = lister_.list_top();
        if (!top) return top.error();
        // Unless `grid` asks for cutting, a folder with numbered frames of its own is only those frames.
        const bool frames_only = !asks_for_cutting(importer_.options.grid) && has_own_numbered_frames(*top);
        Result<void> done = read_top_images(*top);
        if (done && !frames_only) done = read_deeper_images();
        lister_.warn_of_other_files();
        if (done && images_.empty())
            return fail("expected a folder of PNG, JPEG, GIF, BMP or TGA images, found none in it",
                        warnings_.summary());
        if (done) done = FolderCutter(importer_, folder_, warnings_).cut_all(images_);
        if (!done) return done.error();

        Result<Asset> asset = pack_folder_images(importer_, images_);
        if (!asset) return asset;
        FolderAnimations animations(images_, importer_.each());
        if (frames_only) warn_of_the_rest(animations);
        asset->animations = animations.finish(!frames_only);
        asset->timed = all_of(images_, [](const FolderImage& one) { return one.is_timed; });
        warnings_.report_to(importer_);
        return asset;
    }

private:
    Result<void> read_top_images(const std::vector<std::filesystem::path>& paths) {
        for (const std::filesystem::path& path : paths) {
            Result<FolderImage> image = read_folder_image(importer_, folder_, path, warnings_);
            if (!image) return image.error();
            image->is_top = true;
            images_.push_back(std::move(*image));
        }
        return {};
    }

    /// A bad file deep down does not stop the top images from loading. If there are none, it is an error.
    Result<void> read_deeper_images() {
        const bool has_top_images = !images_.empty();
        const Result<std::vector<std::filesystem::path>> paths = lister_.list_deeper();
        if (!paths) return paths.error();
        for (const std::filesystem::path& path : *paths) {
            Result<FolderImage> image = read_folder_image(importer_, folder_, path, warnings_);
            if (image)
                images_.push_back(std::move(*image));
            else if (has_top_images)
                warnings_.add(path, text("passed over (", image.error().message, ")"));
            else
                return image.error();
        }
        return {};
    }

    void warn_of_the_rest(const FolderAnimations& animations) {
        const std::string message = "only the numbered frames make animations; set grid.guess to add these";
        for (const FolderImage* picture : animations.unnumbered_pictures()) warnings_.add(picture->path, message);
        for (const std::filesystem::path& folder : lister_.take_unlisted_folders()) warnings_.add(folder / "", message);
    }

    Importer& importer_;
    const std::filesystem::path& folder_;
    FolderWarnings warnings_;
    FolderLister lister_;
    Vector<FolderImage> images_;
};

inline Result<Asset> read_folder(Importer& importer, const File& folder) {
    return FolderReader(importer, folder.path).read();
}

} // namespace detail

namespace formats {

/// Reads a folder of images, at any depth, and packs the frames as `LoadOptions::pack` says. Numbered files make one
/// loop for each name. Each strip, GIF or single picture is an animation that is named for its file, and
/// `LoadOptions::grid` says how to cut the strips. If `grid` asks for no cutting and the folder's own images include
/// numbered frames, only those make animations. A warning names every file that may be art and is left out.
inline constexpr Format folder{"a folder of images", [](const detail::File& file) { return file.is_folder; },
                               detail::built_in<detail::read_folder>};

} // namespace formats

} // namespace flipbook
