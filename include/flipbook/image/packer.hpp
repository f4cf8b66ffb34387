// Collects the pictures of frames, and then copies them onto shared pages.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "../containers/sorted_map.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/base/vector.hpp"
#include "../core/sheet/frame.hpp"
#include "../core/sheet/sheet.hpp"
#include "atlas.hpp"
#include "frame_pixels.hpp"
#include "image.hpp"
#include "pack_options.hpp"
#include "page_layout.hpp"

namespace flipbook::detail {

/// Copies `art` to `page` with its top left at `corner`, and repeats its edge pixels `extrude` times on every side.
inline void copy_extruded(Image& page, const Image& art, glm::ivec2 corner, int extrude) noexcept {
    for (int y = -extrude; y < art.size.y + extrude; ++y) {
        const Rgba* const from = &art.at(0, clamped(y, 0, art.size.y - 1));
        Rgba* const to = &page.at(corner.x, corner.y + y);
        for (int x = -extrude; x < art.size.x + extrude; ++x) to[x] = from[clamped(x, 0, art.size.x - 1)];
    }
}

/// Checks the options, and gives the longest side that they allow a page.
inline Result<int> longest_page_side(const PackOptions& options) {
    constexpr int most_border = 1024;
    constexpr int most_side = 1 << 15; // stb_rect_pack counts areas in an int
    if (options.padding < 0 || options.padding > most_border)
        return fail("expected a padding from 0 to ", most_border, ", found ", options.padding);
    if (options.extrude < 0 || options.extrude > most_border)
        return fail("expected an extrude from 0 to ", most_border, ", found ", options.extrude);
    if (options.max_size < 0) return fail("expected a max_size of 0 or more, found ", options.max_size);
    const int limit = options.max_size == 0 ? most_side : min_of(options.max_size, most_side);
    return options.power_of_two ? round_up_to_power_of_two(limit + 1) / 2 : limit;
}

/// Checks that a frame, with its extruded edges, fits on a page whose sides are at most `limit`.
inline Result<void> validate_fit(int frame, glm::ivec2 needs, int limit) {
    if (needs.x <= limit && needs.y <= limit) return {};
    return fail("frame ", frame, ": expected at most ", limit, " pixels a side (max_size), found ", needs);
}

/// Works out the rules for pages that hold rectangles of these sizes. `limit` is from `longest_page_side`.
[[nodiscard]] inline PageRules page_rules_for(const PackOptions& options, int limit,
                                              const std::vector<glm::ivec2>& sizes) {
    constexpr int usual_side = 4096;
    int side = options.max_size == 0 ? usual_side : limit;
    for (const glm::ivec2& size : sizes) side = max_of(side, max_of(size.x, size.y));
    return {options.power_of_two ? round_up_to_power_of_two(side) : side, options.padding, options.power_of_two};
}

inline Result<void> validate_page_pixels(const PackOptions& options, std::int64_t pixels) {
    if (pixels <= options.max_pixels) return {};
    return fail("expected pages of at most ", options.max_pixels, " pixels in all (max_pixels), found at least ",
                pixels);
}

/// Builds an atlas from frames that are added one at a time. It drops duplicates as they arrive, so an importer that
/// draws frame after frame holds each picture only once.
class Packer {
public:
    explicit Packer(const PackOptions& options) noexcept : options_(options) {}

    /// Returns how many frames have been added.
    [[nodiscard]] int size() const noexcept { return count_of(frames_); }

    /// Adds the next frame. `art` is its upright picture. `source` gives its offset, untrimmed size and pivot.
    Result<void> add(Image art, const Frame& source = {}) {
        const glm::ivec2 untrimmed = art.size;
        const PixelRect whole{0, 0, art.size.x, art.size.y};
        const PixelRect kept = options_.trim ? drawn_bounds(art) : whole;
        if (kept != whole) {
            if (Result<void> fits = validate_memory({kept.width, kept.height}); !fits) return fits;
            art = upright_art(art, {.rect = kept});
        }
        const int picture = art.pixels.empty() ? -1 : store(std::move(art));
        frames_.push_back({source, untrimmed, kept, picture});
        return validate_page_pixels(options_, stored_pixels_);
    }

    /// Adds a frame that has the same art as frame `earlier`, without trimming and comparing it again.
    Result<void> add_duplicate(int earlier, const Frame& source) {
        AddedFrame frame = at(frames_, earlier);
        frame.source = source;
        if (!options_.merge_duplicates && frame.picture >= 0) {
            const Image& art = at(pictures_, frame.picture);
            if (Result<void> fits = validate_memory(art.size); !fits) return fits;
            frame.picture = store(art);
        }
        frames_.push_back(frame);
        return validate_page_pixels(options_, stored_pixels_);
    }

    /// Makes the atlas, which has at least one page. It moves the pictures out of the packer, so call it only once.
    [[nodiscard]] Result<Atlas> finish(const UvOptions& uv = {}) {
        return finish(uv, [](std::int64_t, std::int64_t) { return Result<void>(); });
    }

    /// Makes the atlas if `reserve(total, working)` allows it. That is told how many pixels the pages will have, and
    /// how many more are held while one page is being filled.
    template <class Reserve>
    [[nodiscard]] Result<Atlas> finish(const UvOptions& uv, const Reserve& reserve) {
        const Result<int> limit = longest_page_side(options_);
        if (!limit) return limit.error();
        if (const Result<void> fits = validate_sides(*limit); !fits) return fits.error();
        std::vector<glm::ivec2> sizes;
        sizes.reserve(pictures_.size());
        for (const Image& picture : pictures_) sizes.push_back(extruded(picture.size));
        const PageRules rules = page_rules_for(options_, *limit, sizes);
        PageLayout layout = PagePlanner(std::move(sizes), rules).plan();
        if (layout.pages.empty()) layout.pages.emplace_back(1, 1);

        std::int64_t total = 0;
        std::int64_t largest = 0;
        for (const glm::ivec2& size : layout.pages) {
            total += area_of(size);
            largest = max_of(largest, area_of(size));
        }
        if (const Result<void> allowed = validate_page_pixels(options_, total); !allowed) return allowed.error();
        const bool needs_no_copy = total == stored_pixels_ && layout.pages.size() == pictures_.size();
        if (const Result<void> allowed = reserve(total, needs_no_copy ? 0 : largest); !allowed) return allowed.error();

        for (PagePosition& position : layout.positions) position.corner += options_.extrude;
        Result<Sheet> sheet = Sheet::make(layout.pages, frames_at(layout.positions), uv);
        if (!sheet) return sheet.error();
        Result<std::vector<Image>> pages = move_pictures_to_pages(layout);
        if (!pages) return pages.error();
        return Atlas{std::move(*sheet), std::move(*pages)};
    }

private:
    struct AddedFrame {
        Frame source{};
        /// The size of the art as it was added, and the part of it that trimming kept.
        glm::ivec2 art_size{0, 0};
        PixelRect kept{};
        /// The index in `pictures_`, or -1 for a frame with no pixels.
        int picture = -1;
    };

    /// Stores a picture unless an equal one can be shared, and returns its index.
    int store(Image art) {
        if (options_.merge_duplicates) {
            const std::string_view bytes(reinterpret_cast<const char*>(art.pixels.data()),
                                         art.pixels.size() * sizeof(Rgba));
            std::vector<int>& same_hash = pictures_by_hash_[std::hash<std::string_view>()(bytes)];
            for (const int picture : same_hash)
                if (at(pictures_, picture) == art) return picture;
            same_hash.push_back(count_of(pictures_));
        }
        stored_pixels_ += area_of(art.size);
        pictures_.push_back(std::move(art));
        return count_of(pictures_) - 1;
    }

    /// Makes one page at a time, and frees each picture once it is copied. So the pixels are never all held twice.
    Result<std::vector<Image>> move_pictures_to_pages(const PageLayout& layout) {
        Vector<std::vector<int>> pictures_of_page(layout.pages.size());
        for (int picture = 0; picture < count_of(pictures_); ++picture)
            at(pictures_of_page, at(layout.positions, picture).page).push_back(picture);

        std::vector<Image> pages;
        pages.reserve(layout.pages.size());
        for (const std::vector<int>& pictures : pictures_of_page) {
            const glm::ivec2 size = layout.pages[pages.size()];
            const bool one_picture_fills_it = pictures.size() == 1 && at(pictures_, pictures[0]).size == size;
            if (one_picture_fills_it) {
                pages.push_back(std::move(at(pictures_, pictures[0])));
                continue;
            }
            if (const Result<void> fits = validate_memory(size); !fits) return fits.error();
            Image& page = pages.emplace_back(Image::filled(size));
            for (const int picture : pictures) {
                const Image art = std::move(at(pictures_, picture));
                copy_extruded(page, art, at(layout.positions, picture).corner, options_.extrude);
            }
        }
        return pages;
    }

    [[nodiscard]] glm::ivec2 extruded(glm::ivec2 size) const noexcept { return size + 2 * options_.extrude; }

    [[nodiscard]] Result<void> validate_sides(int limit) const {
        for (int index = 0; index < count_of(frames_); ++index) {
            const int picture = at(frames_, index).picture;
            if (picture < 0) continue;
            if (Result<void> fits = validate_fit(index, extruded(at(pictures_, picture).size), limit); !fits)
                return fits;
        }
        return {};
    }

    /// Makes the frames of the new sheet, given the position of each picture.
    [[nodiscard]] std::vector<Frame> frames_at(const Vector<PagePosition>& positions) const {
        std::vector<Frame> frames;
        frames.reserve(frames_.size());
        for (const AddedFrame& added : frames_) {
            Frame& frame = frames.emplace_back();
            frame.offset = added.source.offset + glm::ivec2(added.kept.x, added.kept.y);
            frame.size = added.source.size == glm::ivec2(0, 0) ? added.art_size : added.source.size;
            frame.pivot = added.source.pivot;
            if (added.picture < 0) continue;
            const PagePosition& position = at(positions, added.picture);
            frame.page = position.page;
            frame.rect = {position.corner.x, position.corner.y, added.kept.width, added.kept.height};
        }
        return frames;
    }

    PackOptions options_;
    Vector<AddedFrame> frames_;
    std::vector<Image> pictures_;
    SortedMap<std::size_t, std::vector<int>> pictures_by_hash_;
    std::int64_t stored_pixels_ = 0;
};

} // namespace flipbook::detail
