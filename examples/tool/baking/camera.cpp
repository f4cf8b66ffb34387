#include "camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "../animations/animation_text.hpp"

namespace tool {

namespace {

std::vector<Camera::View> views_for(const BakeOptions& options) {
    const auto about = [](glm::vec3 axis, double degrees) {
        return glm::rotate(glm::mat4(1.0f), static_cast<float>(glm::radians(degrees)), axis);
    };
    std::vector<Camera::View> views;
    const int first = static_cast<int>(options.facings <= 2 ? fb::Facing::right : fb::Facing::down);
    for (int eighths = first; count_of(views) < options.facings; eighths += facing_count / options.facings)
        views.push_back({static_cast<fb::Facing>(eighths),
                         about({1, 0, 0}, options.pitch) * about({0, 1, 0}, 45 * eighths + options.turn)});
    return views;
}

/// Returns the bounds of everything that a clip shows in any view, including the pivot.
Bounds seen_from(const std::vector<Camera::View>& views, const ModelSampler& sampler, const SampledClip& clip) {
    Bounds seen;
    seen.add(glm::vec3(0.0f));
    for (int step = 0; step < clip.steps(); ++step)
        for (const PosedMesh& posed : sampler.posed_meshes(clip, step))
            for (const Camera::View& view : views) {
                const glm::mat3 turn(view.rotation);
                for (const glm::vec3& position : posed.positions) seen.add(turn * position);
            }
    return seen;
}

/// Returns the largest scale at which `reach` units fit in `room` pixels, with one pixel left for the outline.
double scale_to_fit(int room, float reach) {
    return reach > 0 ? (room - 1) / static_cast<double>(reach) : HUGE_VAL;
}

} // namespace

glm::vec2 Camera::on_screen(const View& view, glm::vec3 move) const {
    const glm::vec3 turned = glm::mat3(view.rotation) * move;
    // Round to 1/1024 of a pixel. Such values add up exactly, and the rounding error of a sine becomes zero.
    const auto pixels = [this](float units) { return static_cast<float>(std::llround(units * scale * 1024)) / 1024; };
    return {pixels(turned.x), pixels(-turned.y)};
}

Camera aim_camera(const ModelSampler& sampler, const BakeOptions& options) {
    Camera camera{.views = views_for(options), .pivot = {options.size.x / 2, 1}};
    std::vector<Bounds> by_clip;
    Bounds seen;
    for (const SampledClip& clip : sampler.clips()) {
        by_clip.push_back(seen_from(camera.views, sampler, clip));
        seen.add(by_clip.back().least);
        seen.add(by_clip.back().most);
    }
    const auto upright = [&](const Bounds& bounds, int row) {
        return std::min(scale_to_fit(row, bounds.most.y), scale_to_fit(options.size.y - row, -bounds.least.y));
    };
    for (int row = 2; row < options.size.y; ++row)
        if (upright(seen, row) > upright(seen, camera.pivot.y)) camera.pivot.y = row;
    double fit = HUGE_VAL;
    for (int clip = 0; clip < count_of(by_clip); ++clip) {
        const Bounds& bounds = at(by_clip, clip);
        const double own = std::min(upright(bounds, camera.pivot.y),
                                    scale_to_fit(camera.pivot.x, std::max(bounds.most.x, -bounds.least.x)));
        if (own < fit) camera.largest_clip = at(sampler.clips(), clip).name;
        fit = std::min(fit, own);
    }
    if (fit > 1e12) throw Failure("expected a model with a size, found one that is a single point");
    if (options.scale > fit)
        throw Failure(text("--pixels-per-unit: expected at most ", decimal(std::floor(fit * 1000) / 1000, 3), " for ",
                           in_quotes(camera.largest_clip), " in frames of ", options.size, ", found ",
                           decimal(options.scale, 3), "; raise --size"));
    // Keep three digits, so that the user can give the printed scale for another model.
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
