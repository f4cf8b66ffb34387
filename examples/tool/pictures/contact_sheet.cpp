#include "contact_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "../animations/animation_text.hpp"
#include "../common/progress.hpp"
#include "lettering.hpp"
#include "painting.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

constexpr int strip_gap = 8;
constexpr std::string_view contact_advice = "; try --fit, a smaller --scale or one --animation";

/// Measures one animation's part of the sheet, and later draws it.
class Strip {
public:
    Strip(const fb::Asset& asset, const AnimationList& list, const UnrolledAnimation& animation,
          const ContactOptions& options)
        : source_(animation.source()), options_(options), painter_(asset, animation, options.fit.value_or(0)),
          title_(list.title_of(animation)),
          summary_(text(decimal(milliseconds(list.set().length(animation.name(), animation.facing()))), " ms, ",
                        repetition_text(source_),
                        painter_.divisor() > 1 ? text(", at 1/", painter_.divisor(), " size") : "")),
          markers_(source_.frames.size()) {
        for (const fb::Time duration : step_durations(source_)) durations_.push_back(decimal(milliseconds(duration)));
        for (const fb::Marker& marker : source_.markers) {
            std::string& names = at(markers_, marker.step);
            names = printable(names.empty() ? marker.name : text(names, ",", marker.name), 12);
        }
        measure_cells();
    }

    /// Returns the size of the heading and the steps, with the gap below them.
    [[nodiscard]] glm::ivec2 size() const { return size_; }

    void add_cost_to(PixelBudget& budget) const {
        budget.spend(std::max(painter_.largest_art(), pixel_count(cell_) / options_.scale / options_.scale), steps());
    }

    void draw(fb::Image& picture, glm::ivec2 corner, const Lettering& lettering) const {
        constexpr fb::Rgba bright{240, 240, 245, 255};
        constexpr fb::Rgba dim{160, 166, 188, 255};
        constexpr fb::Rgba gold{255, 205, 90, 255};
        lettering.write(picture, corner, title_, bright);
        lettering.write(picture, corner + glm::ivec2(Lettering::width_of(title_ + "  "), 0), summary_, dim);
        const fb::PixelRect& area = painter_.area();
        for (int step = 0; step < steps(); ++step) {
            const glm::ivec2 place =
                corner + glm::ivec2(0, heading) + cell_ * glm::ivec2(step % columns_, step / columns_);
            auto art = fb::Image::filled({area.width, area.height}, options_.background.value_or(default_background));
            painter_.draw(art, {-area.x, -area.y}, at(source_.frames, step));
            paint(picture, support::enlarged(art, options_.scale), place);
            const glm::ivec2 below = place + glm::ivec2(0, area.height * options_.scale + 2);
            lettering.write(picture, below, at(durations_, step), dim);
            lettering.write(picture, below + glm::ivec2(0, Lettering::line_height), at(markers_, step), gold);
        }
    }

private:
    static constexpr int heading = Lettering::line_height + 3;
    static constexpr int cell_gap = strip_gap / 2;

    [[nodiscard]] int steps() const { return count_of(durations_); }

    void measure_cells() {
        const fb::PixelRect& area = painter_.area();
        const std::int64_t scale = options_.scale;
        check_picture_size(area.width * scale, area.height * scale, max_png_pixels, contact_advice);
        const int label_lines = source_.markers.empty() ? 1 : 2;
        cell_ = {area.width * options_.scale, area.height * options_.scale + 2 + label_lines * Lettering::line_height};
        for (const auto* labels : {&durations_, &markers_})
            for (const std::string& label : *labels) cell_.x = std::max(cell_.x, Lettering::width_of(label));
        cell_ += cell_gap;

        constexpr int usual_width = 2200; // before scaling; it holds 16 cells of 128 pixels
        const int usual_columns = std::clamp(usual_width * options_.scale / cell_.x, 4, 16);
        columns_ = std::min(steps(), options_.columns.value_or(usual_columns));
        const std::int64_t width = std::max<std::int64_t>(std::int64_t{cell_.x} * columns_ - cell_gap,
                                                          Lettering::width_of(title_ + "  " + summary_));
        const std::int64_t height = heading + std::int64_t{cell_.y} * ((steps() - 1) / columns_ + 1) + cell_gap;
        check_picture_size(width, height, max_png_pixels, contact_advice);
        size_ = {static_cast<int>(width), static_cast<int>(height)};
    }

    const fb::Animation<>& source_;
    const ContactOptions& options_;
    FramePainter painter_;
    std::string title_;
    std::string summary_;
    std::vector<std::string> durations_;
    std::vector<std::string> markers_;
    /// The size of one step with its labels and the gap after it.
    glm::ivec2 cell_{0, 0};
    int columns_ = 1;
    glm::ivec2 size_{0, 0};
};

/// Returns the width at which a row of strips is full. It is 0, for one strip to a row, if that gives a sheet that is
/// easy to scroll through. Otherwise it makes the sheet roughly square.
int row_width_for(const std::vector<Strip>& strips, int scale) {
    int widest = 0;
    double stacked_height = 0;
    double area = 0;
    for (const Strip& strip : strips) {
        widest = std::max(widest, strip.size().x);
        stacked_height += strip.size().y;
        area += static_cast<double>(pixel_count(strip.size() + glm::ivec2(3 * strip_gap, 0)));
    }
    if (stacked_height <= std::max(2000 * scale, widest)) return 0;
    return std::max(widest, static_cast<int>(std::sqrt(area * 1.5)));
}

struct SheetLayout {
    glm::ivec2 size{0, 0};
    /// The top left corner of each strip.
    std::vector<glm::ivec2> corners{};
};

/// Places the strips in reading order, in rows.
SheetLayout lay_out_strips(const std::vector<Strip>& strips, int row_width) {
    SheetLayout layout{.size = {0, strip_gap}};
    glm::ivec2 corner(strip_gap);
    for (const Strip& strip : strips) {
        if (corner.x + strip.size().x > strip_gap + row_width) corner = {strip_gap, layout.size.y};
        layout.corners.push_back(corner);
        layout.size = {std::max(layout.size.x, corner.x + strip.size().x + strip_gap),
                       std::max(layout.size.y, corner.y + strip.size().y)};
        check_picture_size(layout.size.x, layout.size.y, max_png_pixels, contact_advice);
        corner.x += strip.size().x + 3 * strip_gap;
    }
    return layout;
}

} // namespace

fb::Image contact_sheet(const fb::Asset& asset, const Choice& choice, const ContactOptions& options,
                        PixelBudget budget) {
    const AnimationList list(asset);
    const std::vector<UnrolledAnimation> animations = list.choose(choice);
    ContactOptions settled = options;
    if (!options.fit && options.scale == 1 && animations.size() > 1) settled.fit = 256;

    PixelBudget budget_for_encoding = budget; // it is separate work from drawing, and includes headings and gaps
    std::vector<Strip> strips;
    strips.reserve(animations.size());
    for (const UnrolledAnimation& animation : animations)
        strips.emplace_back(asset, list, animation, settled).add_cost_to(budget);
    const SheetLayout layout = lay_out_strips(strips, row_width_for(strips, options.scale));
    budget_for_encoding.spend(pixel_count(layout.size / options.scale));

    auto picture = fb::Image::filled(layout.size, {30, 32, 44, 255});
    const Lettering lettering;
    Progress progress("Drawing animation", count_of(strips));
    for (int index = 0; index < count_of(strips); ++index) {
        progress.show(index + 1);
        at(strips, index).draw(picture, at(layout.corners, index), lettering);
    }
    return picture;
}

} // namespace tool
