#include "guess_grid.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "../common/text.hpp"

namespace tool {

namespace {

constexpr int smallest_cell = 6;
constexpr int widest_gap = 4;
/// A finer grid must separate this many times more drawings to be preferred.
constexpr double clearly_more = 1.25;

/// An image seen along one axis, as a row of lines: its columns, or its rows.
struct Profile {
    /// How many of each line's pixels are drawn.
    std::vector<int> ink;
    /// How many of those touch a drawn pixel of the line before. A cut between the two would sever that many.
    std::vector<int> joins;
    /// How many of each line's pixels differ from the line before.
    std::vector<int> changes;

    Profile(const fb::Image& image, int axis, std::optional<fb::Rgba> backdrop)
        : ink(static_cast<std::size_t>(image.size[axis])), joins(ink), changes(ink) {
        const auto drawn = [&](fb::Rgba pixel) { return backdrop ? pixel != *backdrop : pixel.a != 0; };
        for (int y = 0; y < image.size.y; ++y) {
            for (int x = 0; x < image.size.x; ++x) {
                const int line = axis == 0 ? x : y;
                const fb::Rgba pixel = image.at(x, y);
                if (drawn(pixel)) ++at(ink, line);
                if (line == 0) continue;
                const fb::Rgba before = axis == 0 ? image.at(x - 1, y) : image.at(x, y - 1);
                if (drawn(pixel) && drawn(before)) ++at(joins, line);
                if (pixel != before && (drawn(pixel) || drawn(before))) ++at(changes, line);
            }
        }
    }

    [[nodiscard]] int length() const { return count_of(ink); }

    [[nodiscard]] bool has_ink(int first, int end) const {
        return std::any_of(ink.begin() + first, ink.begin() + std::min(end, length()), [](int n) { return n > 0; });
    }

    /// How many drawings cells of this size separate; zero if their borders run through the art. Cells count by their
    /// share of the ink, so that cutting a spark or a sleeve off a figure adds next to nothing.
    [[nodiscard]] double drawings_in(int cell, int margin, int spacing) const {
        double total = 0;
        double squares = 0;
        std::int64_t severed = 0;
        std::int64_t thickest = 0;
        for (int start = margin; start + cell <= length(); start += cell + spacing) {
            if (has_ink(start + cell, start + cell + spacing)) return 0;
            const double amount = std::accumulate(ink.begin() + start, ink.begin() + start + cell, 0.0);
            total += amount;
            squares += amount * amount;
            severed += at(joins, start);
            thickest += *std::max_element(joins.begin() + start, joins.begin() + start + cell);
        }
        // A sword's tip may touch the next cell's drawing, but a border through a body is a wrong guess.
        return total > 0 && severed * 25 <= thickest && !has_ink(0, margin) ? total * total / squares : 0;
    }

    /// Whether each cell's outermost lines repeat the ones inside them.
    [[nodiscard]] bool repeats_edges(int cell) const {
        for (int start = 0; start < length(); start += cell)
            if (at(changes, start + 1) != 0 || at(changes, start + cell - 1) != 0) return false;
        return true;
    }

    /// Whether there is art to have been repeated there. In enlarged art every line comes twice, which proves nothing.
    [[nodiscard]] bool shows_extrusion(int cell) const {
        bool on_edge = false;
        for (int start = 0; start < length(); start += cell)
            on_edge = on_edge || at(ink, start) > 0 || at(ink, start + cell - 1) > 0;
        int enlargement = cell;
        for (int line = 0; line < length(); ++line)
            if (at(changes, line) > 0) enlargement = std::gcd(enlargement, line);
        return on_edge && enlargement == 1;
    }
};

struct Division {
    /// Every cell size that separates about that many `drawings`, from the largest.
    std::vector<int> cells{};
    double drawings = 0;
};

Division best_division(const Profile& profile, int margin, int spacing) {
    Division best;
    const int room = profile.length() - margin;
    for (int cell = room; cell >= std::min(smallest_cell, std::max(room, 1)); --cell) {
        // The last cell ends at the image's edge, or is followed by spacing or by a second margin.
        const auto fits = [&](int after) { return (room - after + spacing) % (cell + spacing) == 0; };
        if (!fits(0) && !fits(spacing) && !fits(margin)) continue;
        const double drawings = profile.drawings_in(cell, margin, spacing);
        if (drawings > best.drawings * clearly_more) best = {{}, drawings};
        if (drawings > 0 && drawings * clearly_more >= best.drawings) best.cells.push_back(cell);
    }
    return best;
}

struct Candidate {
    GridGuess grid{};
    double drawings = 0;
};

Candidate best_grid(const Profile& across, const Profile& down, glm::ivec2 margin, glm::ivec2 spacing) {
    const Division x = best_division(across, margin.x, spacing.x);
    const Division y = best_division(down, margin.y, spacing.y);
    if (x.cells.empty() || y.cells.empty()) return {};
    const auto square = std::find_first_of(x.cells.begin(), x.cells.end(), y.cells.begin(), y.cells.end());
    const glm::ivec2 frame = square != x.cells.end() ? glm::ivec2(*square) : glm::ivec2(x.cells[0], y.cells[0]);
    return {{frame, margin, spacing}, x.drawings * y.drawings};
}

/// Gaps are so easily found in clear space that they must explain at least twice as many drawings as no gaps do.
Candidate best_grid_with_any_gaps(const Profile& across, const Profile& down) {
    Candidate best = best_grid(across, down, {0, 0}, {0, 0});
    const double needed = std::max(2 * best.drawings, 2.5);
    for (int spacing = 0; spacing <= widest_gap; ++spacing) {
        for (int margin = 0; margin <= widest_gap; ++margin) {
            const Candidate spaced = best_grid(across, down, glm::ivec2(margin), glm::ivec2(spacing));
            if (spaced.drawings >= needed && spaced.drawings > best.drawings * clearly_more) best = spaced;
        }
    }
    GridGuess& grid = best.grid;
    if (grid.margin.x == 0 && grid.spacing.x == 0 && std::min(grid.frame.x, grid.frame.y) >= smallest_cell &&
        across.repeats_edges(grid.frame.x) && down.repeats_edges(grid.frame.y) &&
        (across.shows_extrusion(grid.frame.x) || down.shows_extrusion(grid.frame.y)))
        grid = {grid.frame - 2, {1, 1}, {2, 2}};
    return best;
}

} // namespace

fb::Result<GridGuess> guess_grid(const fb::Image& image, glm::ivec2 margin, glm::ivec2 spacing) {
    const bool opaque = std::none_of(image.pixels.begin(), image.pixels.end(), [](fb::Rgba p) { return p.a == 0; });
    const std::optional<fb::Rgba> backdrop = opaque ? std::optional(image.at(0, 0)) : std::nullopt;
    const Profile across(image, 0, backdrop);
    const Profile down(image, 1, backdrop);
    if (!across.has_ink(0, across.length())) return fb::Error{"it is blank"};

    const bool gaps_given = margin != glm::ivec2(0, 0) || spacing != glm::ivec2(0, 0);
    Candidate best = gaps_given ? best_grid(across, down, margin, spacing) : best_grid_with_any_gaps(across, down);
    if (best.drawings < clearly_more)
        return fb::Error{opaque ? "it has no clear pixels, and no evenly spaced gutters in its corner's colour"
                                : "no evenly spaced clear gutters run across it"};
    best.grid.backdrop = backdrop;
    return best.grid;
}

} // namespace tool
