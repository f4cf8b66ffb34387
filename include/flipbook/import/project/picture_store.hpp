// The pixels of a project's frames. Each picture is held once: on a page, or by itself until it is put on one.
#pragma once
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../containers/algorithms.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../../image/pack.hpp"
#include "../../project/project_data.hpp"

namespace flipbook::detail {

[[nodiscard]] inline std::size_t bytes_in_row(glm::ivec2 size) noexcept {
    return static_cast<std::size_t>(size.x) * sizeof(Rgba);
}

/// The upright pixels of one or more frames.
struct Picture {
    glm::ivec2 size{0, 0};
    /// The pixels, while the picture is on no page.
    Image loose{};
    /// Where the pixels are, if `loose` is empty.
    PagePosition position{};
    /// True only while a list of pictures is being made that has this one already.
    bool is_listed = false;

    [[nodiscard]] bool is_on_page() const noexcept { return loose.pixels.empty(); }

    /// The first pixel of a row.
    [[nodiscard]] const Rgba* row(const std::vector<Page>& pages, int y) const noexcept {
        if (!is_on_page()) return &loose.at(0, y);
        return &at(pages, position.page).image.at(position.corner.x, position.corner.y + y);
    }
};

/// Says which picture a frame shows.
struct StoredFrame {
    /// It is null for a frame with no pixels.
    std::shared_ptr<Picture> picture{};
    /// Where the picture starts in the untrimmed frame.
    glm::ivec2 offset{0, 0};
};

/// Turns the images of assets into pictures, and finds the pictures that are equal.
template <class = void>
class PictureStore {
public:
    /// `side_limit` is from `longest_page_side`. `pages` must outlive this.
    PictureStore(const PackOptions& options, int side_limit, const std::vector<Page>& pages) noexcept
        : options_(options), side_limit_(side_limit), pages_(pages) {}

    /// Stores the picture of each of an asset's frames, and frees the asset's images.
    Result<Vector<StoredFrame>> take_pixels(Asset& asset) {
        const std::vector<int> firsts = first_frames_with_same_rect(asset.sheet);
        Result<void> valid = validate_pages({asset.sheet, asset.images});
        if (valid) valid = validate_overlap(asset.sheet, firsts, options_.max_pixels);
        if (!valid) return valid.error();
        // A shared page can have only one kind of alpha.
        for (int page = 0; page < count_of(asset.images); ++page)
            if (at(asset.page_sources, page).premultiplied)
                for (Rgba& pixel : at(asset.images, page).pixels) pixel = unpremultiply(pixel);

        Vector<StoredFrame> frames;
        for (int index = 0; index < asset.sheet.size(); ++index) {
            const Frame& frame = asset.sheet[index];
            const int first = at(firsts, index);
            const bool is_repeat = first != index && options_.merge_duplicates;
            Result<StoredFrame> stored = is_repeat ? at(frames, first) : store(asset, index);
            if (!stored) return stored.error();
            stored->offset += is_repeat ? frame.offset - asset.sheet[first].offset : frame.offset;
            frames.push_back(std::move(*stored));
        }
        for (Image& image : asset.images) image = {};
        return frames;
    }

    /// Frees the pictures that only the store still holds.
    void drop_unused() {
        by_hash_.erase_if([&](std::size_t, Vector<std::shared_ptr<Picture>>& pictures) {
            erase_where(pictures, [&](const std::shared_ptr<Picture>& picture) {
                const bool is_unused = picture.use_count() == 1;
                if (is_unused) held_pixels_ -= area_of(picture->size);
                return is_unused;
            });
            return pictures.empty();
        });
    }

private:
    Result<StoredFrame> store(const Asset& asset, int index) {
        const Frame& frame = asset.sheet[index];
        if (const Result<void> fits = validate_memory(frame.trimmed_size(), 2); !fits) return fits.error();
        Image art = upright_art(at(asset.images, frame.page), frame);
        const PixelRect whole{0, 0, art.size.x, art.size.y};
        const PixelRect kept = options_.trim ? drawn_bounds(art) : whole;
        if (kept != whole) art = upright_art(art, {.rect = kept});
        if (art.pixels.empty()) return StoredFrame{};
        Result<void> allowed = validate_fit(index, art.size + 2 * options_.extrude, side_limit_);
        // While files reload, the old pictures and the new ones are held together.
        if (allowed) allowed = validate_page_pixels(options_, (held_pixels_ + area_of(art.size)) / 2);
        if (!allowed) return allowed.error();
        return StoredFrame{find_or_add(std::move(art)), {kept.x, kept.y}};
    }

    std::shared_ptr<Picture> find_or_add(Image art) {
        const std::string_view bytes(reinterpret_cast<const char*>(art.pixels.data()),
                                     art.pixels.size() * sizeof(Rgba));
        Vector<std::shared_ptr<Picture>>& same_hash = by_hash_[std::hash<std::string_view>()(bytes)];
        if (options_.merge_duplicates)
            for (const std::shared_ptr<Picture>& picture : same_hash)
                if (is_equal(*picture, art)) return picture;
        held_pixels_ += area_of(art.size);
        const glm::ivec2 size = art.size;
        same_hash.push_back(std::make_shared<Picture>(Picture{size, std::move(art)}));
        return same_hash.back();
    }

    [[nodiscard]] bool is_equal(const Picture& picture, const Image& art) const noexcept {
        if (picture.size != art.size) return false;
        for (int y = 0; y < art.size.y; ++y)
            if (std::memcmp(picture.row(pages_, y), &art.at(0, y), bytes_in_row(art.size)) != 0) return false;
        return true;
    }

    PackOptions options_;
    int side_limit_;
    const std::vector<Page>& pages_;
    SortedMap<std::size_t, Vector<std::shared_ptr<Picture>>> by_hash_;
    std::int64_t held_pixels_ = 0;
};

} // namespace flipbook::detail
