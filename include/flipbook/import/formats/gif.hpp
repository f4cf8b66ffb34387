// An animated GIF, played as a browser plays it.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>

#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../grid/guess_grid.hpp"
#include "../../image/decode.hpp"
#include "../../image/gif_blocks.hpp"
#include "../../image/gif_canvas.hpp"
#include "../io/importer.hpp"
#include "drawn_frames.hpp"
#include "grid_image.hpp"

namespace flipbook {

namespace detail {

/// Charges all the frames of a GIF to the budget, before any is drawn.
inline Result<void> charge_gif(Importer& importer, const Gif& gif) {
    for (int frame = 0; frame < count_of(gif.patches); ++frame) {
        const GifPatch& patch = at(gif.patches, frame);
        Result<void> allowed = importer.validate_frame_count(frame + 1);
        // A patch is decoded whole even where it overhangs the canvas.
        if (allowed) allowed = importer.charge_pixels(max_of(area_of(gif.size), area_of(patch.size)));
        if (!allowed) return fail("byte ", patch.offset, ": ", allowed.error().message);
    }
    // Besides the frames, there is the canvas, the part of it that a disposal restores, and one patch's indices.
    return importer.validate_memory(3 * area_of(gif.size) * LoadBudget::bytes_per_pixel);
}

/// Times a GIF as browsers do: a delay of 0 or 1 hundredth is 100 ms, and the loop count is in addition to one pass.
[[nodiscard]] inline Animation<> gif_animation(const Gif& gif) {
    Animation<> animation;
    for (const GifPatch& patch : gif.patches) {
        animation.frames.push_back(count_of(animation.frames));
        animation.durations.push_back(ms(patch.delay <= 1 ? 100 : patch.delay * 10));
    }
    if (gif.repeats != 0) animation.passes = gif.repeats.value_or(0) + 1;
    return animation;
}

/// Tells whether a still GIF is a sheet of cells. If it is one picture, it stays the animation `default`.
[[nodiscard]] inline bool is_to_be_cut(const Importer& importer, const File& file, glm::ivec2 size) {
    const ImageGrid& grid = importer.options.grid;
    if (grid.frame != glm::ivec2(0, 0) || grid.layout != ImageGrid().layout) return true;
    if (!grid.guess || !importer.validate_memory(3 * area_of(size) * LoadBudget::bytes_per_pixel)) return false;
    const Result<Image> image = decode_image(file.bytes, importer.image_limits());
    return image && !guess_grid({&*image, as_utf8(utf8_of(file.path.stem()))}).cut.is_one_picture();
}

inline Result<Asset> read_gif_asset(Importer& importer, const File& file) {
    const int most_frames = max_of(importer.options.limits.max_frames, 1);
    const Result<Gif> gif = read_gif(file.bytes, static_cast<std::size_t>(most_frames) + 1);
    if (!gif) return gif.error();
    // Old sprite sheets are often GIFs of one frame.
    if (gif->patches.size() == 1 && is_to_be_cut(importer, file, gif->size)) return read_grid_image(importer, file);
    if (const Result<void> allowed = charge_gif(importer, *gif); !allowed) return allowed.error();

    GifCanvas canvas(gif->size);
    Result<Asset> asset = pack_drawn_frames(importer, count_of(gif->patches), [&](int index) -> Result<Image> {
        if (const Result<void> drawn = canvas.draw(at(gif->patches, index)); !drawn) return drawn.error();
        return canvas.shown();
    });
    if (asset) asset->animations.push_back({"default", gif_animation(*gif)});
    return asset;
}

} // namespace detail

namespace formats {

/// Reads a GIF as the animation `default`. A still one is cut into cells if `LoadOptions::grid` gives a frame or a
/// layout, or asks for a guess and that finds several.
inline constexpr Format gif{"GIF", [](const detail::File& file) { return detail::is_gif(file.bytes); },
                            detail::built_in<detail::read_gif_asset>};

} // namespace formats

} // namespace flipbook
