// Moves the frames of loaded assets onto new pages.
#pragma once
#include <utility>
#include <vector>

#include "../core/base/result.hpp"
#include "../image/pack.hpp"
#include "asset.hpp"

namespace flipbook {

/// Makes an asset with the same frames, names and animations on freshly packed pages, which come from no file. It needs
/// the asset's images, and they must all be premultiplied or all not. To share pages between assets, use `pack_sheets`.
inline Result<Asset> repack(const Asset& asset, const PackOptions& options = {}) {
    const bool premultiplied = !asset.page_sources.empty() && asset.page_sources.front().premultiplied;
    for (const PageSource& source : asset.page_sources)
        if (source.premultiplied != premultiplied)
            return detail::fail("pack: expected pages with one kind of alpha, found premultiplied and straight ones");
    Result<SharedAtlas> atlas = pack_sheets({{asset.sheet, asset.images}}, options);
    if (!atlas) return atlas.error();
    std::vector<PageSource> sources(atlas->pages.size(), {.premultiplied = premultiplied});
    return Asset{.sheet = std::move(atlas->sheets.front()),
                 .images = std::move(atlas->pages),
                 .page_sources = std::move(sources),
                 .frame_names = asset.frame_names,
                 .animations = asset.animations,
                 .warnings = asset.warnings,
                 .files = asset.files,
                 .timed = asset.timed};
}

} // namespace flipbook
