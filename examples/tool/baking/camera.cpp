#include "camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "../text.hpp"

namespace tool {

namespace {

std::vector<Camera::Side> sides_for(const BakeOptions& options) {
    const auto about = [](glm::vec3 axis, double degrees) {
        return glm::rotate(glm::mat4(1.0f), static_cast<float>(glm::radians(degrees)), axis);
    };
    std::vector<Camera::Side> sides;
    const int first = static_cast<int>(options.facings <= 2 ? fb::Facing::right : fb::Facing::down);
    for (int eighths = first; count_of(sides) < options.facings; eighths += fb::detail::facing_count / options.facings)
        sides.push_back({static_cast<fb::Facing>(eighths),
                         about({1, 0, 0}, options.pitch) * about({0, 1, 0}, 45 * eighths + options.turn)});
    return sides;
}

/// Of all that is seen in a take, and of the pivot.
Bounds seen_from(const std::vector<Camera::Side>& sides, const Performance& performance, const Take& take) {
    Bounds seen;
    seen.add(glm::vec3(0.0f));
    for (int step = 0; step < take.steps(); ++step)
        for (const Shape& shape : performance.shapes(take, step))
            for (const Camera::Side& side : sides) {
                const glm::mat3 turn(side.view);
                for (const glm::vec3& position : shape.positions) seen.add(turn * position);
            }
    return seen;
}

/// The largest scale at which `reach` units fit in `room` pixels, less one for the outline.
double scale_to_fit(int room, float reach) {
    return reach > 0 ? (room - 1) / static_cast<double>(reach) : HUGE_VAL;
}

} // namespace

glm::vec2 Camera::on_screen(const Side& side, glm::vec3 move) const {
    const glm::vec3 turned = glm::mat3(side.view) * move;
    // A binary fraction adds up exactly, and is not left with the noise of a sine.
    const auto pixels = [this](float units) { return static_cast<float>(std::llround(units * scale * 1024)) / 1024; };
    return {pixels(turned.x), pixels(-turned.y)};
}

Camera aim_camera(const Performance& performance, const BakeOptions& options) {
    Camera camera{.sides = sides_for(options), .pivot = {options.size.x / 2, 1}};
    std::vector<Bounds> by_take;
    Bounds seen;
    for (const Take& take : performance.takes()) {
        by_take.push_back(seen_from(camera.sides, performance, take));
        seen.add(by_take.back().least);
        seen.add(by_take.back().most);
    }
    const auto upright = [&](const Bounds& bounds, int row) {
        return std::min(scale_to_fit(row, bounds.most.y), scale_to_fit(options.size.y - row, -bounds.least.y));
    };
    for (int row = 2; row < options.size.y; ++row)
        if (upright(seen, row) > upright(seen, camera.pivot.y)) camera.pivot.y = row;
    double fit = HUGE_VAL;
    for (int take = 0; take < count_of(by_take); ++take) {
        const Bounds& bounds = at(by_take, take);
        const double own = std::min(upright(bounds, camera.pivot.y),
                                    scale_to_fit(camera.pivot.x, std::max(bounds.most.x, -bounds.least.x)));
        if (own < fit) camera.largest_take = at(performance.takes(), take).name;
        fit = std::min(fit, own);
    }
    if (fit > 1e12) throw Failure("expected a model with a size, found one that is a single point");
    if (options.scale > fit)
        throw Failure(text("--pixels-per-unit: expected at most ", decimal(std::floor(fit * 1000) / 1000, 3), " for ",
                           in_quotes(camera.largest_take), " in frames of ", options.size, ", found ",
                           decimal(options.scale, 3), "; raise --size"));
    // Three digits, so that what is printed can be given for another model.
    const double last_digit = std::pow(10.0, std::floor(std::log10(fit)) - 2);
    camera.scale = options.scale > 0 ? options.scale : std::floor(fit / last_digit) * last_digit;

    const auto pixel = static_cast<float>(1 / camera.scale);
    const glm::vec2 before = glm::vec2(camera.pivot) * pixel;
    const glm::vec2 after = glm::vec2(options.size - camera.pivot) * pixel;
    camera.projection =
        glm::orthoRH_NO(-before.x, after.x, -after.y, before.y, -seen.most.z - pixel, -seen.least.z + pixel);
    camera.depth = (seen.most.z - seen.least.z) / pixel + 2;
    return camera;
}

} // namespace tool
