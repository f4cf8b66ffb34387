// Collects the pages and frames that a file lists. It finds each image, and checks each frame against its image.
#pragma once
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../core/base/result.hpp"
#include "../../core/sheet/frame_checks.hpp"
#include "../../image/decode.hpp"
#include "../io/importer.hpp"
#include "clip_frame.hpp"

namespace flipbook::detail {

/// Holds what a sprite file says about one of its images.
struct NamedPage {
    std::string_view image{};
    /// The size that the file states, or zero if it states none.
    glm::ivec2 size{0, 0};
    std::optional<Rgba> color_key{};
    bool premultiplied = false;
    /// Whether to try the sprite file's own name with `.png` if `image` is not found. That guess is safe only for a
    /// file with one page.
    bool try_png_of_same_name = false;
};

/// Builds the sheet of an asset from pages and frames that a reader adds one by one. Call one of the `finish` functions
/// once, at the end.
class AtlasBuilder {
public:
    explicit AtlasBuilder(Importer& importer) noexcept : importer_(importer) {}

    /// Finds and reads an image that the file at `from` names, and returns its page number.
    Result<int> add_page(const std::filesystem::path& from, const NamedPage& page) {
        Result<std::optional<File>> file = find_image(from, page);
        if (!file) return file.error();
        if (*file) return add_image(**file, page);
        const std::vector<std::filesystem::path> places = candidate_paths(from, std::string(page.image));
        if (!importer_.options.decode_images && is_size(page.size, 1) && !places.empty())
            return push_page(places.front(), page, page.size, {});
        if (page.image.empty())
            return fail("expected the name of an image",
                        page.try_png_of_same_name ? " or a PNG of this file's name" : "", ", found none");
        return fail("expected the image ", in_quotes(page.image), ", found nothing of that name");
    }

    /// Adds an image that has been read, and returns its page number.
    Result<int> add_image(const File& file, const NamedPage& page = {}) {
        const bool decode = importer_.options.decode_images;
        const auto refuse = [&](const Error& error) {
            return page.image.empty() && !page.try_png_of_same_name
                       ? error
                       : fail(printable_path(file.path), ": ", error.message);
        };
        // An engine's own kind of texture, such as KTX, has a header that we cannot read, so trust the stated size.
        if (!decode && !importer_.can_decode(file.bytes) && is_size(page.size, 1))
            return push_page(file.path, page, page.size, {});
        const Result<glm::ivec2> size = read_image_size(importer_.options, file.bytes);
        if (!size) return refuse(size.error());
        if (page.size != glm::ivec2(0, 0) && page.size != *size)
            importer_.warn("the image ", printable_path(file.path), " is ", *size, " and not ", page.size,
                           " as stated, so its frames may be out of place");
        if (!decode) return push_page(file.path, page, *size, {});

        Result<Image> image = importer_.read_image(file.bytes, printable_path(file.path));
        if (!image) return refuse(image.error());
        return push_page(file.path, page, *size, std::move(*image));
    }

    [[nodiscard]] glm::ivec2 page_size(int page) const noexcept { return at(pages_, page); }
    [[nodiscard]] int frame_count() const noexcept { return count_of(frames_); }

    /// Adds a frame of a page that has already been added. A rect that passes the page's edge is an error, unless the
    /// load is lenient.
    Result<void> add_frame(std::string_view name, Frame frame) {
        if (Result<void> allowed = importer_.validate_frame_count(frame_count() + 1); !allowed) return allowed;
        const bool may_clip = importer_.options.lenient && frame.page >= 0 && frame.page < count_of(pages_);
        if (const std::optional<Frame> clipped =
                may_clip ? clipped_to_page(frame, page_size(frame.page)) : std::nullopt) {
            frame = *clipped;
            clipped_frames_.push_back(frame_count());
        }
        if (Result<void> valid = validate_frame(frame, pages_); !valid) return valid;
        frames_.push_back(frame);
        asset_.frame_names.emplace_back(name);
        return {};
    }

    /// Records that a frame has a polygon outline. Only its rect is read, and `finish` warns of that.
    void note_polygon() noexcept { ++polygon_count_; }

    /// Returns an asset of the pages and frames, with no animations yet.
    Result<Asset> finish() {
        if (frames_.empty()) return fail("expected at least one frame, found none");
        if (!clipped_frames_.empty())
            importer_.warn(clipped_frames_.size(),
                           " of the frames pass the edge of their image and are clipped; the first is ",
                           in_quotes(at(asset_.frame_names, clipped_frames_.front())));
        if (polygon_count_ > 0)
            importer_.warn(polygon_count_, " of the frames are polygons, which are read as rects and may show parts of "
                                           "their neighbours; pack the atlas without polygons");
        return asset_with(Sheet::make(std::move(pages_), std::move(frames_), importer_.options.uv));
    }

    /// Returns an asset whose frames are the cells of the only page.
    Result<Asset> finish_as_grid(GridOptions grid) {
        grid.image = page_size(0);
        grid.uv = importer_.options.uv;
        const Result<glm::ivec2> cells = count_cells(grid);
        if (!cells) return cells.error();
        if (const Result<void> allowed = importer_.validate_frame_count(area_of(*cells)); !allowed)
            return allowed.error();
        return asset_with(Sheet::grid(grid));
    }

private:
    Result<std::optional<File>> find_image(const std::filesystem::path& from, const NamedPage& page) {
        Result<std::optional<File>> file = importer_.files.find(from, page.image);
        if (!file || *file || !page.try_png_of_same_name) return file;
        // Both `hero.aseprite.png` and `hero.png` may go with `hero.aseprite.json`.
        for (const std::filesystem::path& stem : {from.stem(), from.stem().stem()}) {
            file = importer_.files.find(from, as_utf8(utf8_of(stem)) + ".png");
            if (file && *file && !page.image.empty())
                importer_.warn("there is no image ", in_quotes(page.image), ", so ", printable_path((*file)->path),
                               " is used");
            if (!file || *file || !stem.has_extension()) break;
        }
        return file;
    }

    int push_page(const std::filesystem::path& path, const NamedPage& page, glm::ivec2 size, Image image) {
        const std::optional<Rgba> key = page.color_key ? page.color_key : importer_.options.color_key;
        if (key) apply_color_key(image, *key);
        asset_.images.push_back(std::move(image));
        asset_.page_sources.push_back({path, key, page.premultiplied});
        pages_.push_back(size);
        return count_of(pages_) - 1;
    }

    Result<Asset> asset_with(Result<Sheet> sheet) {
        if (!sheet) return sheet.error();
        asset_.sheet = std::move(*sheet);
        return std::move(asset_);
    }

    Importer& importer_;
    Asset asset_;
    std::vector<glm::ivec2> pages_;
    std::vector<Frame> frames_;
    std::vector<int> clipped_frames_;
    int polygon_count_ = 0;
};

} // namespace flipbook::detail
