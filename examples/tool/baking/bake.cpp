#include "bake.hpp"

#include <algorithm>
#include <utility>

#include "../progress.hpp"
#include "../text.hpp"
#include "camera.hpp"
#include "pixel_art.hpp"
#include "support/canvas.hpp"
#include "support/headless.hpp"
#include "support/model_painter.hpp"
#include "takes.hpp"

namespace tool {

namespace {

/// Every frame, by take, then by side, then by step.
std::vector<fb::Image> draw_frames(const fb::rig::Model& model, const Performance& performance, const Camera& camera,
                                   const BakeOptions& options) {
    const support::Headless context = must(support::Headless::make());
    const support::Canvas canvas(&support::Headless::get_proc_address, options.size * samples_across);
    const support::ModelPainter painter =
        must(support::ModelPainter::make(&support::Headless::get_proc_address, model,
                                         {.size = canvas.size(), .shades = options.shades, .depth_as_alpha = true}));
    const float crease_pixels = std::max(3.0f, static_cast<float>(std::max(options.size.x, options.size.y)) / 20);

    int total = 0;
    for (const Take& take : performance.takes()) total += take.steps() * options.facings;
    Progress progress("Drawing frame", total);
    std::vector<fb::Image> frames(static_cast<std::size_t>(total));
    int first = 0;
    for (const Take& take : performance.takes()) {
        for (int step = 0; step < take.steps(); ++step) {
            progress.show(first + step * options.facings);
            const std::vector<Shape> shapes = performance.shapes(take, step);
            for (int mesh = 0; mesh < count_of(shapes); ++mesh)
                painter.reshape(mesh, at(shapes, mesh).positions, at(shapes, mesh).normals);
            for (int side = 0; side < options.facings; ++side) {
                canvas.clear();
                painter.begin();
                for (int mesh = 0; mesh < count_of(shapes); ++mesh)
                    painter.draw(mesh, at(camera.sides, side).view, camera.projection, at(shapes, mesh).mirrored);
                fb::Image frame = shrunk(canvas.read());
                if (options.outline) draw_creases(frame, *options.outline, crease_pixels / camera.depth * 255);
                flatten(frame);
                at(frames, first + side * take.steps() + step) = std::move(frame);
            }
        }
        first += take.steps() * options.facings;
    }
    return frames;
}

/// The outline's colour is kept exactly, and is one of those that `colors` counts.
void finish_frames(std::vector<fb::Image>& frames, const BakeOptions& options) {
    std::vector<fb::Rgba> palette = options.palette;
    if (options.colors > 0) {
        palette = choose_palette(frames, options.colors - (options.outline ? 1 : 0));
        if (options.outline) palette.push_back(*options.outline);
    }
    if (!palette.empty()) apply_palette(frames, palette);
    if (options.outline)
        for (fb::Image& frame : frames) draw_outline(frame, *options.outline);
}

void add_animation(fb::Asset& asset, const Take& take, const Camera& camera, const Camera::Side& side) {
    fb::Animation<> animation{.each = take.each, .passes = take.loops ? fb::forever : 1, .facing = side.facing};
    for (int step = 0; step < take.steps(); ++step) {
        animation.frames.push_back(count_of(asset.frame_names));
        asset.frame_names.push_back(text(take.name, " ", fb::name_of(side.facing), " ", step));
        const auto reached = [&](int edge) { return camera.on_screen(side, at(take.path, edge) - take.path.front()); };
        animation.motion.push_back(reached(step + 1) - reached(step));
    }
    if (std::count(take.path.begin(), take.path.end(), take.path.front()) == count_of(take.path))
        animation.motion.clear();
    asset.animations.push_back({take.name, std::move(animation)});
}

} // namespace

Baked bake(const fb::rig::Model& model, const BakeOptions& options) {
    const Performance performance(model, options);
    const Camera camera = aim_camera(performance, options);
    fb::Asset asset{
        .images = draw_frames(model, performance, camera, options), .warnings = model.warnings, .files = model.files};
    const auto blank = fb::Image::filled(options.size);
    if (std::count(asset.images.begin(), asset.images.end(), blank) == count_of(asset.images))
        throw Failure("expected something to see, found only blank frames: the model is too thin, or is clear");
    finish_frames(asset.images, options);

    std::vector<fb::Frame> frames(asset.images.size(), {.rect = {0, 0, options.size.x, options.size.y},
                                                        .pivot = glm::vec2(camera.pivot) / glm::vec2(options.size)});
    for (int page = 0; page < count_of(frames); ++page) at(frames, page).page = page;
    asset.sheet = must(fb::Sheet::make(std::vector(frames.size(), options.size), frames));
    for (const Take& take : performance.takes())
        for (const Camera::Side& side : camera.sides) add_animation(asset, take, camera, side);

    asset.warnings.insert(asset.warnings.end(), performance.notes().begin(), performance.notes().end());
    for (const fb::rig::Material& material : model.materials)
        if (material.alpha == fb::rig::Alpha::blend)
            asset.warnings.push_back(text("material ", in_quotes(material.name),
                                          " is translucent; it is drawn opaque where its alpha is at least a half"));
    return {std::move(asset), camera.scale, camera.largest_take};
}

} // namespace tool
