#include "layout.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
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

/// The cells that a node covers: one for a state, and those around its members for a group.
struct Block {
    Cell least{INT_MAX, INT_MAX};
    Cell greatest{0, 0};

    void take_in(Cell cell) {
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        greatest = {std::max(greatest.x, cell.x), std::max(greatest.y, cell.y)};
    }
    [[nodiscard]] Cell nearest_to(Cell cell) const {
        return {std::clamp(cell.x, least.x, greatest.x), std::clamp(cell.y, least.y, greatest.y)};
    }
    [[nodiscard]] bool meets(const Block& other) const {
        return least.x <= other.greatest.x && other.least.x <= greatest.x && least.y <= other.greatest.y &&
               other.least.y <= greatest.y;
    }
};

/// An arrow, as a straight line between two cells.
struct Line {
    Cell a;
    Cell b;

    /// Returns a number whose sign tells which side a cell is on.
    [[nodiscard]] int side_of(Cell cell) const { return (b.x - a.x) * (cell.y - a.y) - (b.y - a.y) * (cell.x - a.x); }
    [[nodiscard]] bool crosses(const Line& other) const {
        return side_of(other.a) * side_of(other.b) < 0 && other.side_of(a) * other.side_of(b) < 0;
    }
    /// A node is wider than a point, so a near miss counts.
    [[nodiscard]] bool passes_over(Cell cell) const {
        if ((cell.x - a.x) * (cell.x - b.x) > 0 || (cell.y - a.y) * (cell.y - b.y) > 0 || cell == a || cell == b)
            return false;
        return 3 * std::abs(side_of(cell)) <= std::max(std::abs(b.x - a.x), std::abs(b.y - a.y));
    }
};

/// Puts the states on a grid, by simulated annealing.
class GridSearch {
public:
    GridSearch(const std::vector<LayoutNode>& nodes, const std::vector<Link>& links, int first)
        : nodes_(nodes), first_(first) {
        for (const auto& [from, to] : links)
            if (!are_nested(from, to)) links_.insert(std::minmax(from, to));
        for (const LayoutNode& node : nodes)
            if (node.parent >= 0) groups_.insert(node.parent);
        // A cell is much wider than it is tall.
        const int count = count_of(nodes) - count_of(groups_);
        size_.x = std::max(static_cast<int>(std::lround(std::sqrt(0.7 * count))), count > 4 ? 3 : 2);
        fill_rows(-1);
        size_.y = cells_.back().y + 2;
    }

    /// Returns the cells of each node.
    std::vector<Block> run() {
        constexpr int budget = 2'000'000; // a moment's work, however large the graph
        const int work = 1 + (count_of(links_) + count_of(groups_) + 2) * (count_of(links_) / 2 + count_of(nodes_));
        const int tries = std::min(budget / work, 1000 * count_of(cells_));
        std::minstd_rand random;
        const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
        std::vector<Block> best = blocks();
        int present_cost = cost_of(best);
        int best_cost = present_cost;
        for (int left = tries; left > 0; --left) {
            const std::vector<Cell> before = cells_;
            Cell& moved = at(cells_, below(count_of(cells_)));
            const Cell target{below(size_.x), below(size_.y)};
            std::replace(cells_.begin(), cells_.end(), target, Cell(moved));
            moved = target;
            const std::vector<Block> tried = blocks();
            const int cost = cost_of(tried);
            if (cost > present_cost + below(1 + 80 * left / tries)) {
                cells_ = before;
                continue;
            }
            present_cost = cost;
            if (cost < best_cost) best = tried;
            best_cost = std::min(best_cost, cost);
        }
        return best;
    }

private:
    [[nodiscard]] bool are_nested(int a, int b) const {
        const auto is_within = [&](int node, int group) {
            while (node >= 0 && node != group) node = at(nodes_, node).parent;
            return node >= 0;
        };
        return is_within(a, b) || is_within(b, a);
    }

    /// Starts with the states in reading order. Each group has rows of its own, so none overlap.
    void fill_rows(int group) {
        const auto start_row = [&] { next_ = next_.x == 0 ? next_ : Cell{0, next_.y + 1}; };
        start_row();
        for (int node = 0; node < count_of(nodes_); ++node) {
            if (at(nodes_, node).parent != group) continue;
            if (groups_.contains(node)) {
                fill_rows(node);
                continue;
            }
            states_.push_back(node);
            cells_.push_back(next_);
            if (++next_.x == size_.x) start_row();
        }
        start_row();
    }

    [[nodiscard]] std::vector<Block> blocks() const {
        std::vector<Block> all(nodes_.size());
        for (int state = 0; state < count_of(states_); ++state)
            for (int node = at(states_, state); node >= 0; node = at(nodes_, node).parent)
                at(all, node).take_in(at(cells_, state));
        return all;
    }

    [[nodiscard]] int cost_of(const std::vector<Block>& all) const {
        int cost = first_ >= 0 ? 8 * at(all, first_).least.x + 3 * at(all, first_).least.y : 0;
        for (const Cell& cell : cells_) cost += cell.y;
        for (const int group : groups_) {
            const Block& block = at(all, group);
            cost += 10 * (block.greatest.x - block.least.x + 1) * (block.greatest.y - block.least.y + 1);
            for (int node = 0; node < count_of(all); ++node)
                if (block.meets(at(all, node)) && !are_nested(node, group)) cost += 100'000;
        }
        std::vector<Line> lines;
        for (const auto& [from, to] : links_) {
            const Cell start = at(all, from).nearest_to(at(all, to).least);
            const Line line{start, at(all, to).nearest_to(start)};
            const Cell way{line.b.x - start.x, line.b.y - start.y};
            cost += 5 * way.x * way.x + 6 * way.y * way.y;
            for (const Cell& cell : cells_) cost += line.passes_over(cell) ? 60 : 0;
            for (const Line& other : lines) cost += line.crosses(other) ? 30 : 0;
            lines.push_back(line);
        }
        return cost;
    }

    const std::vector<LayoutNode>& nodes_;
    int first_;
    std::set<Link> links_;
    std::set<int> groups_;
    Cell size_;
    Cell next_;
    /// The nodes that are not groups, and the cell of each.
    std::vector<int> states_;
    std::vector<Cell> cells_;
};

/// Returns the middle of each column or row, along one axis of a cell. Empty ones close up.
std::vector<float> middles_of(const std::vector<LayoutNode>& nodes, const std::vector<Block>& blocks, int Cell::*axis) {
    const bool is_across = axis == &Cell::x;
    std::set<int> groups;
    for (const LayoutNode& node : nodes) groups.insert(node.parent);
    std::vector<float> middles;
    float start = 0;
    for (int line = 0; line <= count_of(nodes) + 2; ++line) {
        float size = 0;
        float before = 0;
        float after = 0;
        for (int node = 0; node < count_of(nodes); ++node) {
            const Block& block = at(blocks, node);
            const glm::vec2 own = at(nodes, node).size;
            if (block.least.*axis == line && !groups.contains(node)) size = std::max(size, is_across ? own.x : own.y);
            if (block.least.*axis == line && groups.contains(node))
                before += group_padding + (is_across ? 0 : group_title_height);
            if (block.greatest.*axis == line && groups.contains(node)) after += group_padding;
        }
        middles.push_back(start + before + size / 2);
        if (size > 0) start += before + size + after + (is_across ? 10.0f : 4.4f); // a label fits between neighbours
    }
    return middles;
}

} // namespace

std::vector<glm::vec2> lay_out(const std::vector<LayoutNode>& nodes, const std::vector<Link>& links, int first) {
    const std::vector<Block> blocks = GridSearch(nodes, links, first).run();
    const std::vector<float> across = middles_of(nodes, blocks, &Cell::x);
    const std::vector<float> down = middles_of(nodes, blocks, &Cell::y);
    std::vector<glm::vec2> centres;
    centres.reserve(blocks.size());
    for (const Block& block : blocks) centres.emplace_back(at(across, block.least.x), at(down, block.least.y));
    return centres;
}

} // namespace tool::graph
