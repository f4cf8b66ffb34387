// Puts a project's pictures on its pages.
//
// The layout depends only on the pictures and their order, never on what was there before. So a project that has
// reloaded a thousand times has the same pages as one that was just opened, and no space is lost to old pictures.
#pragma once
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>
#include <memory>
#include <utility>
#include <vector>

#include "../../core/base/vector.hpp"
#include "../../image/packer.hpp"
#include "../../image/page_layout.hpp"
#include "../../project/project_data.hpp"
#include "picture_store.hpp"

namespace flipbook::detail {

/// Keeps the pages of a project in step with its pictures. It draws only the pages whose contents change.
template <class = void>
class SharedPages {
public:
    /// `side_limit` is from `longest_page_side`. `pages` must outlive this.
    SharedPages(const PackOptions& options, int side_limit, std::vector<Page>& pages) noexcept
        : options_(options), side_limit_(side_limit), pages_(pages) {}

    /// Makes the pages hold exactly the pictures of these lists of frames. It is true if any picture may have moved.
    /// After an error, nothing has changed.
    Result<bool> arrange(const Vector<const Vector<StoredFrame>*>& sheets) {
        Pictures pictures = distinct_pictures(sheets);
        if (pictures == pictures_ && !pages_.empty()) return false;
        const Result<PageLayout> layout = plan(pictures);
        if (!layout) return layout.error();

        keep_pixels_of_leavers(pictures);
        std::vector<Page> pages = draw_pages(pictures, *layout);
        for (int index = 0; index < count_of(pictures); ++index)
            at(pictures, index)->position = at(layout->positions, index);
        pages_ = std::move(pages);
        pictures_ = std::move(pictures);
        return true;
    }

    /// Makes a sheet like `original`, whose frames are where their pictures lie on the pages.
    [[nodiscard]] Result<Sheet> sheet_on_pages(const Sheet& original, const Vector<StoredFrame>& stored) const {
        std::vector<Frame> frames;
        for (int index = 0; index < original.size(); ++index) {
            const auto& [picture, offset] = at(stored, index);
            Frame frame{.offset = offset, .size = original[index].size, .pivot = original[index].pivot};
            if (picture) {
                frame.page = picture->position.page;
                frame.rect = {picture->position.corner.x, picture->position.corner.y, picture->size.x, picture->size.y};
            }
            frames.push_back(frame);
        }
        std::vector<glm::ivec2> sizes;
        for (const Page& page : pages_) sizes.push_back(page.size);
        return Sheet::make(std::move(sizes), std::move(frames), original.uv_options());
    }

private:
    using Pictures = Vector<std::shared_ptr<Picture>>;

    [[nodiscard]] static Pictures distinct_pictures(const Vector<const Vector<StoredFrame>*>& sheets) {
        Pictures pictures;
        for (const Vector<StoredFrame>* frames : sheets)
            for (const StoredFrame& frame : *frames)
                if (frame.picture && !std::exchange(frame.picture->is_listed, true)) pictures.push_back(frame.picture);
        for (const auto& picture : pictures) picture->is_listed = false;
        return pictures;
    }

    [[nodiscard]] Result<PageLayout> plan(const Pictures& pictures) const {
        std::vector<glm::ivec2> sizes;
        for (const auto& picture : pictures) sizes.push_back(picture->size + 2 * options_.extrude);
        const PageRules rules = page_rules_for(options_, side_limit_, sizes);
        PageLayout layout = PagePlanner(std::move(sizes), rules).plan();
        if (layout.pages.empty()) layout.pages.emplace_back(1, 1);
        for (PagePosition& position : layout.positions) position.corner += options_.extrude;

        std::int64_t total = 0;
        for (const glm::ivec2& size : layout.pages) total += area_of(size);
        Result<void> allowed = validate_page_pixels(options_, total);
        if (allowed) allowed = validate_memory(layout.pages.front(), count_of(layout.pages));
        if (!allowed) return allowed.error();
        return layout;
    }

    [[nodiscard]] Image copy_from_page(const Picture& picture) const {
        Image copy = Image::filled(picture.size);
        for (int y = 0; y < copy.size.y; ++y)
            std::memcpy(&copy.at(0, y), picture.row(pages_, y), bytes_in_row(copy.size));
        return copy;
    }

    /// A picture that leaves the pages may still belong to a file that is no longer listed, but may be listed again.
    void keep_pixels_of_leavers(const Pictures& staying) const {
        constexpr long store_and_list = 2;
        for (const auto& picture : staying) picture->is_listed = true;
        for (const auto& picture : pictures_)
            if (!picture->is_listed && picture.use_count() > store_and_list) picture->loose = copy_from_page(*picture);
        for (const auto& picture : staying) picture->is_listed = false;
    }

    /// Tells whether a page of the new layout, which holds the pictures at `members`, is the old page as it is.
    [[nodiscard]] bool is_unchanged(int page, const std::vector<int>& members, const Pictures& pictures,
                                    const PageLayout& layout) const {
        if (page >= count_of(pages_) || at(pages_, page).size != at(layout.pages, page)) return false;
        for (const int index : members) {
            const Picture& picture = *at(pictures, index);
            const bool is_here = picture.is_on_page() && picture.position.page == page;
            if (!is_here || picture.position.corner != at(layout.positions, index).corner) return false;
        }
        return count_of(members) == at(picture_counts_, page);
    }

    /// Makes the new pages. It frees each loose picture once it is drawn, and takes the unchanged pages from `pages_`.
    [[nodiscard]] std::vector<Page> draw_pages(const Pictures& pictures, const PageLayout& layout) {
        Vector<std::vector<int>> members(layout.pages.size());
        for (int index = 0; index < count_of(pictures); ++index)
            at(members, at(layout.positions, index).page).push_back(index);

        std::vector<Page> pages(layout.pages.size());
        for (int page = 0; page < count_of(pages); ++page) {
            if (is_unchanged(page, at(members, page), pictures, layout)) continue;
            Image image = Image::filled(at(layout.pages, page));
            for (const int index : at(members, page)) {
                Picture& picture = *at(pictures, index);
                const Image art = picture.is_on_page() ? copy_from_page(picture) : std::exchange(picture.loose, {});
                copy_extruded(image, art, at(layout.positions, index).corner, options_.extrude);
            }
            if (page < count_of(pages_) && at(pages_, page).image == image) continue;
            at(pages, page) = {at(layout.pages, page), std::move(image), ++last_revision_};
        }
        picture_counts_.clear();
        for (int page = 0; page < count_of(pages); ++page) {
            if (at(pages, page).image.pixels.empty()) at(pages, page) = std::move(at(pages_, page));
            picture_counts_.push_back(count_of(at(members, page)));
        }
        return pages;
    }

    PackOptions options_;
    int side_limit_;
    std::vector<Page>& pages_;
    /// The pictures that are on the pages, in the order that gave the layout.
    Pictures pictures_;
    /// How many of them each page has.
    std::vector<int> picture_counts_;
    /// All pages share one count, so a page that goes and comes back never repeats a revision.
    std::uint64_t last_revision_ = 0;
};

} // namespace flipbook::detail
