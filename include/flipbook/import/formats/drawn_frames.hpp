// Makes pages for the formats that have none, by packing frames as they are drawn or decoded.
#pragma once
#include <cstdint>
#include <utility>

#include "../../asset/asset.hpp"
#include "../../core/base/result.hpp"
#include "../../core/sheet/sheet.hpp"
#include "../../image/image.hpp"
#include "../../image/packer.hpp"
#include "../io/importer.hpp"

namespace flipbook::detail {

/// Charges the budget for what pages need beyond the `drawn` pixels of their frames. See `Packer::finish`.
struct PageCharge {
    Importer& importer;
    std::int64_t drawn;

    Result<void> operator()(std::int64_t total, std::int64_t working) const {
        constexpr std::int64_t pixel_bytes = LoadBudget::bytes_per_pixel;
        const Result<void> allowed = importer.charge_memory(max_of<std::int64_t>(total - drawn, 0) * pixel_bytes);
        return allowed ? importer.validate_memory(working * pixel_bytes) : allowed;
    }
};

/// Makes an asset of `count` frames and no animations. `draw(index)` gives a `Result<Image>`, and is called in order.
/// The caller charges the frames' pixels to the budget. What the pages need beyond those is charged here.
template <class Draw>
Result<Asset> pack_drawn_frames(Importer& importer, int count, Draw draw) {
    constexpr std::int64_t pixel_bytes = LoadBudget::bytes_per_pixel;
    const LoadOptions& options = importer.options;
    PackOptions packing = options.pack;
    packing.max_pixels = min_of(packing.max_pixels, options.limits.max_pixels);
    Packer packer(packing);
    std::int64_t drawn = 0;
    for (int index = 0; index < count; ++index) {
        Result<Image> image = draw(index);
        if (!image) return image.error();
        drawn += area_of(image->size);
        if (options.color_key) apply_color_key(*image, *options.color_key);
        Result<void> added = importer.validate_memory(packing.trim ? area_of(image->size) * pixel_bytes : 0);
        if (added) added = packer.add(std::move(*image));
        if (!added) return added.error();
    }
    Result<Atlas> atlas = packer.finish(options.uv, PageCharge{importer, drawn});
    if (!atlas) return atlas.error();
    return Asset{std::move(atlas->sheet), std::move(atlas->pages)};
}

} // namespace flipbook::detail
