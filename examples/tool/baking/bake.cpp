#include "bake.hpp"

#include <algorithm>
#include <utility>

#include "../common/progress.hpp"
#include "../common/text.hpp"
#include "camera.hpp"
#include "model_sampler.hpp"
#include "pixel_art.hpp"
#include "props.hpp"
#include "support/canvas.hpp"
#include "support/headless.hpp"
#include "support/model_painter.hpp"

namespace tool {

namespace {

/// Draws every frame. They are ordered by clip, then by facing, then by step.
std::vector<fb::Image> draw_frames(const fb::rig::Model& model, const ModelSampler& sampler, const Camera& camera,
                                   const BakeOptions& options) {
    const support::Headless context = must(support::Headless::make());
    const support::Canvas canvas(&support::Headless::get_proc_address, options.size * samples_across);
    const support::ModelPainter painter =
        must(support::ModelPainter::make(&support::Headless::get_proc_address, model,
                                         {.size = canvas.size(), .shades = options.shades, .depth_as_alpha = true}));
    const float crease_pixels = std::max(3.0f, static_cast<float>(std::max(options.size.x, options.size.y)) / 20);

    int total = 0;
    for (const SampledClip& clip : sampler.clips()) total += clip.steps() * options.facings;
    Progress progress("Drawing frame", total);
    std::vector<fb::Image> frames(static_cast<std::size_t>(total));
    int first = 0;
    for (const SampledClip& clip : sampler.clips()) {
        for (int step = 0; step < clip.steps(); ++step) {
            progress.show(first + step * options.facings);
            const std::vector<PosedMesh> posed_meshes = sampler.posed_meshes(clip, step);
            for (int mesh = 0; mesh < count_of(posed_meshes); ++mesh)
                painter.reshape(mesh, at(posed_meshes, mesh).positions, at(posed_meshes, mesh).normals);
            for (int view = 0; view < options.facings; ++view) {
                canvas.clear();
                painter.begin();
                for (int mesh = 0; mesh < count_of(posed_meshes); ++mesh)
                    painter.draw(mesh, at(camera.views, view).rotation, camera.projection,
                                 at(posed_meshes, mesh).mirrored);
                fb::Image frame = downsampled(canvas.read());
                if (options.outline) draw_creases(frame, *options.outline, crease_pixels / camera.depth * 255);
                make_opaque(frame);
                at(frames, first + view * clip.steps() + step) = std::move(frame);
            }
        }
        first += clip.steps() * options.facings;
    }
    return frames;
}

/// Applies the palette and draws the outline. The outline's colour is kept exactly, and counts as one of `colors`.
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

void add_animation(fb::Asset& asset, const SampledClip& clip, const Camera& camera, const Camera::View& view) {
    fb::Animation<> animation{.each = clip.each, .passes = clip.loops ? fb::forever : 1, .facing = view.facing};
    for (int step = 0; step < clip.steps(); ++step) {
        animation.frames.push_back(count_of(asset.frame_names));
        asset.frame_names.push_back(text(clip.name, " ", fb::name_of(view.facing), " ", step));
        const auto reached = [&](int edge) { return camera.on_screen(view, at(clip.path, edge) - clip.path.front()); };
        animation.motion.push_back(reached(step + 1) - reached(step));
    }
    const bool stays_in_place =
        std::count(clip.path.begin(), clip.path.end(), clip.path.front()) == count_of(clip.path);
    if (stays_in_place) animation.motion.clear();
    asset.animations.push_back({clip.name, std::move(animation)});
}

Baked bake(const fb::rig::Model& model, const BakeOptions& options) {
    const ModelSampler sampler(model, options);
    const Camera camera = aim_camera(sampler, options);
    fb::Asset asset{
        .images = draw_frames(model, sampler, camera, options), .warnings = model.warnings, .files = model.files};
    const auto blank = fb::Image::filled(options.size);
    if (std::count(asset.images.begin(), asset.images.end(), blank) == count_of(asset.images))
        throw Failure("expected something to see, found only blank frames: the model is too thin, or is clear");
    finish_frames(asset.images, options);

    std::vector<fb::Frame> frames(asset.images.size(), {.rect = {0, 0, options.size.x, options.size.y},
                                                        .pivot = glm::vec2(camera.pivot) / glm::vec2(options.size)});
    for (int page = 0; page < count_of(frames); ++page) at(frames, page).page = page;
    asset.sheet = must(fb::Sheet::make(std::vector(frames.size(), options.size), frames));
    for (const SampledClip& clip : sampler.clips())
        for (const Camera::View& view : camera.views) add_animation(asset, clip, camera, view);

    asset.warnings.insert(asset.warnings.end(), sampler.notes().begin(), sampler.notes().end());
    for (const fb::rig::Material& material : model.materials)
        if (material.alpha == fb::rig::Alpha::blend)
            asset.warnings.push_back(text("material ", in_quotes(material.name),
                                          " is translucent; it is drawn opaque where its alpha is at least a half"));
    return {std::move(asset), camera.scale, camera.largest_clip};
}

} // namespace

Baked bake_file(const std::filesystem::path& path, fb::LoadOptions loading, const BakeOptions& options) {
    // Blender's first frame is number 1, and the pose would otherwise stand still until then on every lap.
    loading.start_at_first_key = true;
    fb::rig::Model model = must(fb::rig::load_gltf(path, loading));
    try {
        hide_props(model, options.hidden_props);
        return bake(model, options);
    } catch (const Failure& failure) {
        throw Failure(text(path, ": ", failure.what()));
    }
}

} // namespace tool
