// Gathers drawings one at a time, then paints them on pages.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/sheet/frame.hpp"
#include "../core/sheet/sheet.hpp"
#include "atlas.hpp"
#include "frame_pixels.hpp"
#include "image.hpp"
#include "pack_options.hpp"
#include "page_layout.hpp"

namespace flipbook {

namespace detail {

/// The smallest rect that holds every pixel that is not clear; all zeros if there is none.
[[nodiscard]] inline PixelRect drawn_bounds(const Image& image) noexcept {
    PixelRect rect{0, 0, image.size.x, image.size.y};
    while (rect.height > 0 && is_blank(image, {0, rect.height - 1, rect.width, 1})) --rect.height;
    if (rect.height == 0) return {};
    for (; is_blank(image, {0, rect.y, rect.width, 1}); ++rect.y) --rect.height;
    for (; is_blank(image, {rect.x, rect.y, 1, rect.height}); ++rect.x) --rect.width;
    while (is_blank(image, {rect.x + rect.width - 1, rect.y, 1, rect.height})) --rect.width;
    return rect;
}

/// Paints `art` with its top left at `corner`, and its edge pixels repeated `extrude` further on every side.
inline void paint(Image& page, const Image& art, glm::ivec2 corner, int extrude) noexcept {
    for (int y = -extrude; y < art.size.y + extrude; ++y) {
        const Rgba* const from = &art.at(0, clamped(y, 0, art.size.y - 1));
        Rgba* const to = &page.at(corner.x, corner.y + y);
        for (int x = -extrude; x < art.size.x + extrude; ++x) to[x] = from[clamped(x, 0, art.size.x - 1)];
    }
}

/// Duplicates are dropped as they come, so an importer that draws frame after frame holds each picture once.
class Packer {
public:
    explicit Packer(const PackOptions& options) noexcept : options_(options) {}

    /// Adds the next frame. `art` is upright; `like` gives its offset, untrimmed size and pivot.
    Result<void> add(Image art, const Frame& like = {}) {
        Frame frame{.offset = like.offset, .size = like.size, .pivot = like.pivot};
        if (frame.size.x == 0 && frame.size.y == 0) frame.size = art.size;
        if (options_.trim) {
            const PixelRect drawn = drawn_bounds(art);
            frame.offset = {frame.offset.x + drawn.x, frame.offset.y + drawn.y};
            art = upright_art(art, {.rect = drawn});
        }
        frame.rect = {0, 0, art.size.x, art.size.y};
        frames_.push_back(frame);
        piece_of_frame_.push_back(art.pixels.empty() ? -1 : keep(std::move(art)));
        return validate_total(kept_pixels_);
    }

    /// There is always a page, if only of one clear pixel.
    [[nodiscard]] Result<Atlas> finish(const UvOptions& uv = {}) const {
        const Result<PageRules> rules = page_rules();
        if (!rules) return rules.error();
        const int extrude = options_.extrude;
        std::vector<glm::ivec2> sizes;
        sizes.reserve(pieces_.size());
        for (const Image& piece : pieces_) sizes.emplace_back(piece.size.x + 2 * extrude, piece.size.y + 2 * extrude);
        PageLayout layout = PagePlanner(std::move(sizes), *rules).plan();
        if (layout.pages.empty()) layout.pages.emplace_back(1, 1);

        std::int64_t total = 0;
        for (const glm::ivec2& size : layout.pages) total += area_of(size);
        if (const Result<void> allowed = validate_total(total); !allowed) return allowed.error();

        std::vector<Image> pages;
        pages.reserve(layout.pages.size());
        for (const glm::ivec2& size : layout.pages) pages.push_back(Image::filled(size));
        for (int piece = 0; piece < count_of(pieces_); ++piece) {
            PageSpot& spot = at(layout.spots, piece);
            spot.corner = {spot.corner.x + extrude, spot.corner.y + extrude};
            paint(at(pages, spot.page), at(pieces_, piece), spot.corner, extrude);
        }
        Result<Sheet> sheet = Sheet::make(layout.pages, frames_at(layout.spots), uv);
        if (!sheet) return sheet.error();
        return Atlas{std::move(*sheet), std::move(pages)};
    }

private:
    /// The index of the piece that has these pixels.
    int keep(Image art) {
        if (options_.merge_duplicates) {
            const std::string_view bytes(reinterpret_cast<const char*>(art.pixels.data()),
                                         art.pixels.size() * sizeof(Rgba));
            std::vector<int>& alike = pieces_by_hash_[std::hash<std::string_view>()(bytes)];
            for (const int piece : alike)
                if (at(pieces_, piece) == art) return piece;
            alike.push_back(count_of(pieces_));
        }
        kept_pixels_ += area_of(art.size);
        pieces_.push_back(std::move(art));
        return count_of(pieces_) - 1;
    }

    [[nodiscard]] Result<void> validate_total(std::int64_t pixels) const {
        if (pixels <= options_.max_pixels) return {};
        return fail("expected pages of at most ", options_.max_pixels, " pixels in all (max_pixels), found at least ",
                    pixels);
    }

    [[nodiscard]] Result<PageRules> page_rules() const {
        constexpr int usual_side = 4096;
        constexpr int most_border = 1024;
        constexpr int most_side = 1 << 15; // stb_rect_pack counts areas in an int
        if (options_.padding < 0 || options_.padding > most_border)
            return fail("expected a padding from 0 to ", most_border, ", found ", options_.padding);
        if (options_.extrude < 0 || options_.extrude > most_border)
            return fail("expected an extrude from 0 to ", most_border, ", found ", options_.extrude);
        if (options_.max_size < 0) return fail("expected a max_size of 0 or more, found ", options_.max_size);

        int limit = options_.max_size == 0 ? most_side : min_of(options_.max_size, most_side);
        if (options_.power_of_two) limit = power_of_two_from(limit + 1) / 2;
        int side = options_.max_size == 0 ? usual_side : limit;
        for (int index = 0; index < count_of(frames_); ++index) {
            if (at(piece_of_frame_, index) < 0) continue;
            const PixelRect& rect = at(frames_, index).rect;
            const glm::ivec2 needs(rect.width + 2 * options_.extrude, rect.height + 2 * options_.extrude);
            if (needs.x > limit || needs.y > limit)
                return fail("frame ", index, ": expected at most ", limit, " pixels a side (max_size), found ", needs);
            side = max_of(side, max_of(needs.x, needs.y));
        }
        return PageRules{options_.power_of_two ? power_of_two_from(side) : side, options_.padding,
                         options_.power_of_two};
    }

    [[nodiscard]] std::vector<Frame> frames_at(const std::vector<PageSpot>& spots) const {
        std::vector<Frame> frames = frames_;
        for (int index = 0; index < count_of(frames); ++index) {
            Frame& frame = at(frames, index);
            const int piece = at(piece_of_frame_, index);
            if (piece < 0) {
                frame.rect = {};
                continue;
            }
            const PageSpot& spot = at(spots, piece);
            frame.page = spot.page;
            frame.rect.x = spot.corner.x;
            frame.rect.y = spot.corner.y;
        }
        return frames;
    }

    PackOptions options_;
    std::vector<Frame> frames_;
    /// -1 for a frame with no pixels.
    std::vector<int> piece_of_frame_;
    std::vector<Image> pieces_;
    std::unordered_map<std::size_t, std::vector<int>> pieces_by_hash_;
    std::int64_t kept_pixels_ = 0;
};

} // namespace detail

} // namespace flipbook
