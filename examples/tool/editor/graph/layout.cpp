#include "layout.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <numeric>
#include <random>
#include <set>

#include "../../common/index.hpp"

namespace tool::graph {

namespace {

struct Cell {
    int x = 0;
    int y = 0;

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// Returns a number whose sign tells which side of the line from `a` to `b` a cell is on.
int side_of(Cell a, Cell b, Cell cell) {
    return (b.x - a.x) * (cell.y - a.y) - (b.y - a.y) * (cell.x - a.x);
}

bool passes_over(Cell a, Cell b, Cell cell) {
    const bool is_between = (cell.x - a.x) * (cell.x - b.x) <= 0 && (cell.y - a.y) * (cell.y - b.y) <= 0;
    // A node is wider than a point, so a near miss counts.
    return is_between && 3 * std::abs(side_of(a, b, cell)) <= std::max(std::abs(b.x - a.x), std::abs(b.y - a.y));
}

/// Puts the members of one group on a grid, by simulated annealing.
class GridSearch {
public:
    GridSearch(int count, std::vector<Link> links, int first)
        : links_(std::move(links)), first_(first),
          columns_(count <= 3 ? count : static_cast<int>(std::ceil(std::sqrt(0.75 * count)))),
          rows_((count + columns_ - 1) / columns_ + 1) {
        columns_ = std::max(columns_, std::min(count, 3));
        for (int node = 0; node < count; ++node) cells_.push_back({node % columns_, node / columns_});
    }

    std::vector<Cell> run() {
        constexpr int budget = 2'000'000; // a moment's work, however large the graph
        const int tries = std::min(budget / (1 + count_of(links_) * (count_of(links_) / 2 + count_of(cells_))),
                                   1000 * count_of(cells_));
        std::minstd_rand random;
        const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
        std::vector<Cell> best = cells_;
        int present_cost = cost();
        int best_cost = present_cost;
        for (int left = tries; left > 0; --left) {
            const std::vector<Cell> before = cells_;
            Cell& moved = at(cells_, below(count_of(cells_)));
            const Cell target{below(columns_), below(rows_)};
            std::replace(cells_.begin(), cells_.end(), target, Cell(moved));
            moved = target;
            const int new_cost = cost();
            if (new_cost > present_cost + below(1 + 60 * left / tries)) {
                cells_ = before;
                continue;
            }
            present_cost = new_cost;
            if (new_cost < best_cost) best = cells_;
            best_cost = std::min(best_cost, new_cost);
        }
        return best;
    }

private:
    [[nodiscard]] int cost() const {
        const Cell* const cells = cells_.data();
        int total = first_ >= 0 ? 8 * cells[first_].x + cells[first_].y : 0;
        for (const Cell& cell : cells_) total += cell.y;
        for (const Link *link = links_.data(), *end = link + links_.size(); link != end; ++link) {
            const Cell a = cells[link->first];
            const Cell b = cells[link->second];
            total += 5 * (a.x - b.x) * (a.x - b.x) + 5 * (a.y - b.y) * (a.y - b.y);
            for (int node = 0, count = count_of(cells_); node < count; ++node)
                if (node != link->first && node != link->second && passes_over(a, b, cells[node])) total += 60;
            for (const Link* other = link + 1; other != end; ++other) {
                const Cell c = cells[other->first];
                const Cell d = cells[other->second];
                if (side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0) total += 30;
            }
        }
        return total;
    }

    std::vector<Link> links_;
    int first_;
    int columns_;
    int rows_;
    std::vector<Cell> cells_;
};

/// Returns the middle of each column or row, given their sizes, and then where the last one ends. Empty ones close up.
std::vector<float> middles_of(const std::vector<float>& sizes, float gap) {
    std::vector<float> middles;
    float start = 0;
    for (const float size : sizes) {
        middles.push_back(start + size / 2);
        if (size > 0) start += size + gap;
    }
    middles.push_back(start - gap);
    return middles;
}

struct NestedLayout {
    const std::vector<LayoutNode>& nodes;
    const std::vector<Link>& links;
    int first;
    /// Each is from the top left corner of the node's group.
    std::vector<glm::vec2> centres = std::vector(nodes.size(), glm::vec2(0, 0));
    std::vector<glm::vec2> sizes = centres;

    /// Returns the position among `members` of the one that is `node` or contains it, or -1.
    [[nodiscard]] int member_with(const std::vector<int>& members, int node) const {
        for (; node >= 0; node = at(nodes, node).parent)
            if (const auto found = std::find(members.begin(), members.end(), node); found != members.end())
                return static_cast<int>(found - members.begin());
        return -1;
    }

    /// Lays out a group's members, and returns its size. The whole diagram is group -1.
    glm::vec2 place_members(int group) {
        std::vector<int> members;
        for (int node = 0; node < count_of(nodes); ++node)
            if (at(nodes, node).parent == group) members.push_back(node);
        if (members.empty()) return group >= 0 ? at(nodes, group).size : glm::vec2(0, 0);
        std::set<Link> inner;
        for (const auto& [from, to] : links) {
            const int a = member_with(members, from);
            const int b = member_with(members, to);
            if (a >= 0 && b >= 0 && a != b) inner.insert(std::minmax(a, b));
        }
        const std::vector<Cell> cells =
            GridSearch(count_of(members), {inner.begin(), inner.end()}, member_with(members, first)).run();

        std::vector<float> widths(members.size() + 1);
        std::vector<float> heights(members.size() + 1);
        for (int index = 0; index < count_of(members); ++index) {
            const glm::vec2 size = at(sizes, at(members, index)) = place_members(at(members, index));
            at(widths, at(cells, index).x) = std::max(at(widths, at(cells, index).x), size.x);
            at(heights, at(cells, index).y) = std::max(at(heights, at(cells, index).y), size.y);
        }
        const std::vector<float> across = middles_of(widths, 10.5f); // a label fits between neighbours
        const std::vector<float> down = middles_of(heights, 4.6f);
        const glm::vec2 corner(group_padding, group_padding + group_title_height);
        for (int index = 0; index < count_of(members); ++index)
            at(centres, at(members, index)) =
                corner + glm::vec2(at(across, at(cells, index).x), at(down, at(cells, index).y));
        return corner + glm::vec2(across.back(), down.back()) + group_padding;
    }
};

} // namespace

std::vector<glm::vec2> lay_out(const std::vector<LayoutNode>& nodes, const std::vector<Link>& links, int first) {
    NestedLayout layout{nodes, links, first};
    layout.place_members(-1);
    std::vector<glm::vec2> centres = layout.centres;
    for (int node = 0; node < count_of(nodes); ++node)
        for (int group = at(nodes, node).parent; group >= 0; group = at(nodes, group).parent)
            at(centres, node) += at(layout.centres, group) - at(layout.sizes, group) / 2.0f;
    return centres;
}

} // namespace tool::graph
