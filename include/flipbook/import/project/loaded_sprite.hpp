// One sprite of a project as it was read, before its frames are given their places on the pages.
#pragma once
#include <memory>
#include <string>
#include <vector>

#include "../../core/base/vector.hpp"
#include "../../project/description.hpp"
#include "picture_store.hpp"
#include "source_cache.hpp"

namespace flipbook::detail {

/// Holds a sprite that has been read and found sound.
struct LoadedSprite {
    /// Its sheets are those of its own files.
    SpriteDescription description{};
    /// The pictures of each sheet, in the order of `sheets_of`.
    Vector<Vector<StoredFrame>> frames{};
    /// Holding these keeps them in the cache.
    Vector<std::shared_ptr<const LoadedSource>> sources{};
    std::vector<std::string> warnings{};
};

/// Lists the sheets of a sprite: the body's, and then that of each option of each part. `Description` may be const.
template <class Description>
[[nodiscard]] auto sheets_of(Description& sprite) {
    Vector<decltype(&sprite.art.sheet)> sheets{&sprite.art.sheet};
    for (auto& part : sprite.parts)
        for (auto& option : part.options) sheets.push_back(&option.art.sheet);
    return sheets;
}

} // namespace flipbook::detail
