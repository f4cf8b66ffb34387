// One image file of a folder, as it is decoded and then split into frames.
#pragma once
#include <cstddef>
#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <utility>
#include <vector>

#include "../../core/base/vector.hpp"
#include "../../grid/name_hints.hpp"
#include "../formats/gif.hpp"
#include "../io/importer.hpp"
#include "folder_warnings.hpp"

namespace flipbook::detail {

/// Returns a file's path with the extension `.png`, which `split_numbers` removes. It does not know the extensions that
/// `LoadOptions::decoders` add.
[[nodiscard]] inline std::string name_for_numbering(std::filesystem::path path) {
    return as_utf8(utf8_of(path.replace_extension(".png")));
}

/// The pixels of one frame, before they are packed.
struct FolderPicture {
    Image pixels{};
    glm::vec2 pivot{0.5f, 0.5f};
    /// Its index in the asset's sheet, once that is known.
    int frame = -1;
};

/// One image file of a folder.
struct FolderImage {
    /// The path from the folder that is being loaded.
    std::filesystem::path path{};
    /// True for the folder's own images or, if it has none, for those of the folders directly in it.
    bool is_top = false;
    /// False once the file has been split into several frames: a strip, a sheet or an animated GIF.
    bool is_whole = true;
    /// True for an animated GIF, which has durations of its own.
    bool is_timed = false;
    /// The whole image, or else the frames that it was split into. There is at least one.
    Vector<FolderPicture> pictures{};
    /// The animations of a split file, with their full names. Their frames are positions in `pictures`.
    std::vector<Entry<>> animations{};

    [[nodiscard]] std::string file_name() const { return as_utf8(utf8_of(path)); }
    [[nodiscard]] std::string stem() const { return as_utf8(utf8_of(path.stem())); }

    /// The path up to and including its last slash.
    [[nodiscard]] std::string folder_prefix() const {
        const std::string name = file_name();
        return name.substr(0, name.rfind('/') + 1);
    }

    /// The path without the extension and without hints such as `_strip8` or ` (32x32)`.
    [[nodiscard]] std::string animation_name() const { return folder_prefix() + read_name_hints(stem()).name; }
};

/// Decodes every frame of an animated GIF, and keeps its timing.
inline Result<void> decode_gif_frames(Importer& importer, const Gif& gif, FolderImage& image) {
    if (Result<void> allowed = charge_gif(importer, gif); !allowed) return allowed;
    // The canvas keeps up to two more copies while it draws.
    if (Result<void> allowed = importer.validate_memory(2 * area_of(gif.size) * LoadBudget::bytes_per_pixel); !allowed)
        return allowed;
    GifCanvas canvas(gif.size);
    for (const GifPatch& patch : gif.patches) {
        if (Result<void> drawn = canvas.draw(patch); !drawn) return drawn;
        image.pictures.push_back({canvas.shown()});
    }
    image.is_whole = false;
    image.is_timed = true;
    image.animations.push_back({image.animation_name(), gif_animation(gif)});
    return {};
}

/// Decodes a file into `image.pictures`.
inline Result<void> decode_pictures(Importer& importer, const File& file, FolderImage& image,
                                    FolderWarnings& warnings) {
    if (is_gif(file.bytes)) {
        const int most_frames = max_of(importer.options.limits.max_frames, 1);
        const Result<Gif> gif = read_gif(file.bytes, static_cast<std::size_t>(most_frames) + 1);
        if (!gif) return gif.error();
        if (gif->patches.size() > 1) return decode_gif_frames(importer, *gif, image);
    }
    // `Importer::read_image` would give each such file a warning of its own, and a folder may have too many for that.
    const bool is_animated = is_animated_png(file.bytes);
    const bool lacks_end = importer.options.lenient && is_png_without_end(file.bytes);
    Result<Image> whole =
        is_animated || lacks_end ? read_image(importer.options, importer, file.bytes) : importer.read_image(file.bytes);
    if (!whole) return whole.error();
    if (is_animated)
        warnings.add(image.path, "only the still image of an animated PNG is loaded; export a GIF or a strip");
    if (lacks_end) warnings.add(image.path, "these PNGs have all their pixels but no end; save them again");
    image.pictures.push_back({std::move(*whole)});
    return {};
}

/// Reads the image at `folder / path`. An error names the file.
inline Result<FolderImage> read_folder_image(Importer& importer, const std::filesystem::path& folder,
                                             const std::filesystem::path& path, FolderWarnings& warnings) {
    const Result<File> file = importer.files.open(folder / path);
    if (!file) return file.error();
    FolderImage image{path};
    if (const Result<void> decoded = decode_pictures(importer, *file, image, warnings); !decoded)
        return fail(printable_path(path), ": ", decoded.error().message);
    for (FolderPicture& picture : image.pictures) {
        if (importer.options.color_key) apply_color_key(picture.pixels, *importer.options.color_key);
        picture.pivot = importer.options.grid.pivot.value_or(picture.pivot);
    }
    return image;
}

} // namespace flipbook::detail
