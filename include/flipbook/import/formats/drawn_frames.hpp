// Pages for the formats that have none: frames are drawn or decoded one by one, and packed.
#pragma once
#include <utility>

#include "../../asset/asset.hpp"
#include "../../core/base/result.hpp"
#include "../../core/sheet/sheet.hpp"
#include "../../image/image.hpp"
#include "../../image/packer.hpp"
#include "../io/importer.hpp"

namespace flipbook::detail {

/// An asset of `count` frames and no animations. `draw(index)` gives a `Result<Image>`, and is called in order.
template <class Draw>
Result<Asset> pack_drawn_frames(const Importer& importer, int count, Draw draw) {
    const LoadOptions& options = importer.options;
    PackOptions packing = options.pack;
    packing.max_pixels = min_of(packing.max_pixels, options.limits.max_pixels);
    Packer packer(packing);
    for (int index = 0; index < count; ++index) {
        Result<Image> image = draw(index);
        if (!image) return image.error();
        if (options.color_key) apply_color_key(*image, *options.color_key);
        if (const Result<void> added = packer.add(std::move(*image)); !added) return added.error();
    }
    Result<Atlas> atlas = packer.finish(options.uv);
    if (!atlas) return atlas.error();
    return Asset{std::move(atlas->sheet), std::move(atlas->pages)};
}

} // namespace flipbook::detail
