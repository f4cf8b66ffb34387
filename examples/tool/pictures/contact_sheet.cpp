#include "contact_sheet.hpp"

#include <algorithm>

#include "../progress.hpp"
#include "lettering.hpp"
#include "painting.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

/// One animation, measured but not yet drawn.
class Strip {
public:
    static constexpr int gap = 8;

    Strip(const fb::Asset& asset, const Reel& reel, std::string title, const ContactOptions& options)
        : asset_(asset), reel_(reel), options_(options), area_(area_around(asset.sheet, {&reel, 1})),
          title_(std::move(title)),
          summary_(text(decimal(milliseconds(reel.length)), " ms, ", course_of(*reel.animation))),
          markers_(reel.animation->frames.size()) {
        for (const fb::Time duration : fb::detail::durations_of(*reel.animation))
            durations_.push_back(decimal(milliseconds(duration)));
        for (const fb::Marker& marker : reel.animation->markers) {
            std::string& names = at(markers_, marker.step);
            names = fb::detail::printable(names.empty() ? marker.name : text(names, ",", marker.name), 12);
        }
        refuse_huge_picture(std::int64_t{area_.width} * options.scale, std::int64_t{area_.height} * options.scale);
        const int lines = reel.animation->markers.empty() ? 1 : 2;
        cell_ = {area_.width * options.scale, area_.height * options.scale + 2 + lines * Lettering::line_height};
        for (const auto* labels : {&durations_, &markers_})
            for (const std::string& label : *labels) cell_.x = std::max(cell_.x, Lettering::width_of(label));
        cell_ += gap / 2;
    }

    [[nodiscard]] std::int64_t width() const {
        return std::max<std::int64_t>(std::int64_t{cell_.x} * std::min(steps(), options_.columns) - gap / 2,
                                      Lettering::width_of(title_ + "  " + summary_));
    }

    [[nodiscard]] std::int64_t height() const {
        return heading + std::int64_t{cell_.y} * ((steps() - 1) / options_.columns + 1) + gap / 2;
    }

    void draw(fb::Image& picture, glm::ivec2 corner, const Lettering& lettering) const {
        constexpr fb::Rgba bright{240, 240, 245, 255};
        constexpr fb::Rgba dim{160, 166, 188, 255};
        constexpr fb::Rgba gold{255, 205, 90, 255};
        lettering.write(picture, corner, title_, bright);
        lettering.write(picture, corner + glm::ivec2(Lettering::width_of(title_ + "  "), 0), summary_, dim);
        for (int step = 0; step < steps(); ++step) {
            const glm::ivec2 place =
                corner + glm::ivec2(0, heading) + cell_ * glm::ivec2(step % options_.columns, step / options_.columns);
            auto art = fb::Image::filled({area_.width, area_.height}, options_.background.value_or(default_background));
            paint_frame(art, area_, asset_, at(reel_.animation->frames, step), reel_.mirrored);
            paint(picture, support::enlarged(art, options_.scale), place);
            const glm::ivec2 below = place + glm::ivec2(0, area_.height * options_.scale + 2);
            lettering.write(picture, below, at(durations_, step), dim);
            lettering.write(picture, below + glm::ivec2(0, Lettering::line_height), at(markers_, step), gold);
        }
    }

private:
    static constexpr int heading = Lettering::line_height + 3;

    [[nodiscard]] int steps() const { return count_of(durations_); }

    const fb::Asset& asset_;
    const Reel& reel_;
    const ContactOptions& options_;
    fb::PixelRect area_;
    std::string title_;
    std::string summary_;
    std::vector<std::string> durations_;
    std::vector<std::string> markers_;
    glm::ivec2 cell_{0, 0};
};

} // namespace

fb::Image contact_sheet(const fb::Asset& asset, const Choice& choice, const ContactOptions& options) {
    const std::vector<fb::Entry<>> entries = animations_to_show(asset);
    const std::vector<Reel> reels = choose_reels(asset.sheet, entries, choice);
    std::vector<Strip> strips;
    std::int64_t width = 0;
    std::int64_t height = Strip::gap;
    for (const Reel& reel : reels) {
        const Strip& strip = strips.emplace_back(asset, reel, title_of(reel, entries), options);
        width = std::max(width, strip.width() + 2 * Strip::gap);
        height += strip.height();
    }
    refuse_huge_picture(width, height);

    auto picture = fb::Image::filled({static_cast<int>(width), static_cast<int>(height)}, {30, 32, 44, 255});
    const Lettering lettering;
    Progress progress("Drawing animation", count_of(strips));
    glm::ivec2 corner(Strip::gap);
    for (int index = 0; index < count_of(strips); ++index) {
        progress.show(index + 1);
        at(strips, index).draw(picture, corner, lettering);
        corner.y += static_cast<int>(at(strips, index).height());
    }
    return picture;
}

} // namespace tool
