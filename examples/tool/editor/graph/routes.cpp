// Bends each arrow as little as clears the nodes, and puts its label where it hides least.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>

#include "../../common/index.hpp"
#include "diagram.hpp"

namespace tool::graph {

namespace {

using Path = std::vector<glm::vec2>;

constexpr int path_points = 21;

/// Returns the unit vector to the left of a direction.
glm::vec2 left_of(glm::vec2 direction) {
    return glm::vec2(direction.y, -direction.x) / std::max(glm::length(direction), 0.001f);
}

/// Returns a curve from the edge of one area to the edge of another, whose middle lies `bend` to the left of straight.
Path curve_between(const Area& from, const Area& to, float bend) {
    // A group is large, so the arrow aims at the part of it that is nearest.
    const auto aim = [](const Area& area, glm::vec2 other) {
        const glm::vec2 room = glm::max(area.size() / 2.0f - glm::vec2(4.5f, 2.6f), 0.0f);
        return area.size().y > 4 ? glm::clamp(other, area.centre() - room, area.centre() + room) : area.centre();
    };
    const glm::vec2 a = aim(from, to.centre());
    const glm::vec2 b = aim(to, a);
    const glm::vec2 control = (a + b) / 2.0f + left_of(b - a) * 2.0f * bend;
    const auto point = [&](float t) { return glm::mix(glm::mix(a, control, t), glm::mix(control, b, t), t); };
    const auto edge_of = [&](const Area& area, float inside, float outside) {
        for (int halving = 0; halving < 12; ++halving) {
            const float middle = (inside + outside) / 2;
            (area.grown(0.15f).contains(point(middle)) ? inside : outside) = middle;
        }
        return inside;
    };
    const float start = edge_of(from, 0, 1);
    const float end = edge_of(to, 1, 0);
    Path path;
    for (int index = 0; index < path_points; ++index)
        path.push_back(point(glm::mix(start, end, static_cast<float>(index) / (path_points - 1))));
    return path;
}

/// Returns most of a circle over the top right of an area.
Path loop_over(const Area& area) {
    const glm::vec2 centre(area.greatest.x - 1.5f, area.least.y - 0.75f);
    Path path;
    for (int index = 0; index < path_points; ++index) {
        const float angle = 2.45f + 4.5f * static_cast<float>(index) / (path_points - 1);
        path.push_back(centre + 0.95f * glm::vec2(std::cos(angle), std::sin(angle)));
    }
    return path;
}

int points_in(const Path& path, const Area& area) {
    int count = 0;
    for (const glm::vec2& point : path)
        count +=
            point.x > area.least.x && point.x < area.greatest.x && point.y > area.least.y && point.y < area.greatest.y
                ? 1
                : 0;
    return count;
}

Path path_of(const Diagram& diagram, const Arrow& arrow, bool has_way_back) {
    if (arrow.from == arrow.to) return loop_over(at(diagram.nodes, arrow.from).area);
    // An arrow between a group and its own member ends at the group's name.
    const auto end_at = [&](int node, int other) {
        const Node& end = at(diagram.nodes, node);
        return diagram.is_within(other, node) ? Area{end.grip().least, {end.grip().least.x + 3, end.grip().greatest.y}}
                                              : end.area;
    };
    const Area from = end_at(arrow.from, arrow.to);
    const Area to = end_at(arrow.to, arrow.from);
    const Area reach = from.joined(to).grown(12);
    std::vector<Area> obstacles;
    for (int node = 0; node < count_of(diagram.nodes); ++node)
        if (const Area& area = at(diagram.nodes, node).area;
            reach.overlap(area) > 0 && !diagram.is_within(arrow.from, node) && !diagram.is_within(arrow.to, node) &&
            !diagram.is_within(node, arrow.from) && !diagram.is_within(node, arrow.to))
            obstacles.push_back(area.grown(0.5f));

    Path best;
    int fewest_hits = std::numeric_limits<int>::max();
    for (const float bend : {0.0f, 1.5f, -1.5f, 3.0f, -3.0f, 5.0f, -5.0f, 7.5f, -7.5f, 11.0f, -11.0f}) {
        // The two ways between a pair of nodes each keep to their own left.
        Path path = curve_between(from, to, bend + (has_way_back ? 0.8f : 0.0f));
        int hits = 0;
        for (const Area& obstacle : obstacles) hits += points_in(path, obstacle);
        if (hits < fewest_hits) best = std::move(path);
        fewest_hits = std::min(fewest_hits, hits);
        if (hits == 0) break;
    }
    return best;
}

/// Tells how much a label in this place would hide. The labels before `index` have their places.
float clutter_of(const Diagram& diagram, int index, const Area& label) {
    float clutter = 0;
    for (const Node& node : diagram.nodes) clutter += 6 * label.overlap(node.grip().grown(0.3f));
    for (int other = 0; other < count_of(diagram.arrows); ++other) {
        const Arrow& arrow = at(diagram.arrows, other);
        if (other < index) clutter += 6 * label.overlap(arrow.label.grown(0.15f));
        clutter += 4 * label.overlap(Area::around(arrow.path.back(), {1.4f, 1.4f})); // its head
        if (other != index) clutter += 0.5f * static_cast<float>(points_in(arrow.path, label));
    }
    return clutter;
}

void place_label(Diagram& diagram, int index, bool has_way_back) {
    Arrow& arrow = at(diagram.arrows, index);
    const glm::vec2 size = arrow.label.size();
    const bool may_search = count_of(diagram.arrows) <= 100; // beyond that, it would hold up a drag
    float least_clutter = std::numeric_limits<float>::max();
    for (const int point : {10, 8, 12, 6, 14, 4, 16}) {
        const glm::vec2 left = left_of(at(arrow.path, point + 1) - at(arrow.path, point - 1));
        const glm::vec2 beside = left * (glm::dot(glm::abs(left), size / 2.0f) + 0.1f);
        for (const float side : {0.0f, 1.0f, -1.0f}) {
            if ((has_way_back || arrow.from == arrow.to) && side != 1) continue;
            const Area label = Area::around(at(arrow.path, point) + side * beside, size);
            const float clutter = (may_search ? clutter_of(diagram, index, label) : 0) +
                                  0.05f * static_cast<float>(std::abs(point - 10)) + 0.4f * std::abs(side);
            if (clutter < least_clutter) arrow.label = label;
            least_clutter = std::min(least_clutter, clutter);
        }
        if (least_clutter < 0.45f) return;
    }
}

} // namespace

void route_arrows(Diagram& diagram) {
    const auto has_way_back = [&](const Arrow& arrow) {
        return std::any_of(diagram.arrows.begin(), diagram.arrows.end(),
                           [&](const Arrow& other) { return other.from == arrow.to && other.to == arrow.from; });
    };
    for (Arrow& arrow : diagram.arrows) arrow.path = path_of(diagram, arrow, has_way_back(arrow));
    for (int index = 0; index < count_of(diagram.arrows); ++index) {
        const Arrow& arrow = at(diagram.arrows, index);
        place_label(diagram, index, has_way_back(arrow));
        const glm::vec2 middle = at(arrow.path, path_points / 2);
        diagram.bounds = diagram.bounds.joined(arrow.label).joined({middle, middle});
    }
}

} // namespace tool::graph
