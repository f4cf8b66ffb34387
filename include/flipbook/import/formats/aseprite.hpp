// Aseprite's own .aseprite and .ase files, with no export step.
#pragma once
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../aseprite/layer_choice.hpp"
#include "../aseprite/painter.hpp"
#include "../aseprite/reader.hpp"
#include "../aseprite/tag_animations.hpp"
#include "../io/importer.hpp"
#include "drawn_frames.hpp"

namespace flipbook {

namespace detail::aseprite {

/// Copies each cel's user data to the timeline.
/// Cels on hidden layers count too, so an artist can keep markers on a layer that is never drawn.
inline Result<void> gather_cel_data(Importer& importer, Sprite& sprite) {
    for (int frame = 0; frame < count_of(sprite.frames); ++frame)
        for (const Cel& cel : at(sprite.frames, frame).cels) {
            const std::string& words = at(sprite.pictures, cel.picture).text;
            if (words.empty()) continue;
            if (Result<void> allowed = importer.charge_items(item_cost(words)); !allowed) return allowed;
            sprite.timeline.cel_data[frame].push_back(words);
        }
    return {};
}

inline Result<Asset> read_asset(Importer& importer, const File& file) {
    Result<Sprite> sprite = Reader(importer).read(file.bytes);
    if (!sprite) return sprite.error();
    const std::vector<std::string>& left_out = importer.project.layers_of_parts;
    const std::int64_t names = count_of(importer.options.layers) + count_of(left_out);
    const std::int64_t comparisons = names * count_of(sprite->layers);
    Result<void> done = importer.charge_items(comparisons / 16);
    if (done) done = choose_layers(sprite->layers, importer.options.layers, left_out);
    Painter painter(importer, *sprite);
    if (done) done = painter.charge_work();
    if (done) done = gather_cel_data(importer, *sprite);
    if (!done) return done.error();

    Result<Asset> asset =
        pack_drawn_frames(importer, count_of(sprite->frames), [&](int index) { return painter.draw(index); });
    if (!asset) return asset;
    done = apply_timeline(importer, std::move(sprite->timeline), *asset);
    if (!done) return done.error();
    return asset;
}

} // namespace detail::aseprite

namespace formats {

/// Reads a .aseprite or .ase file. `LoadOptions::layers` chooses what is drawn, and `LoadOptions::pack` how it is
/// stored.
inline constexpr Format aseprite{".aseprite",
                                 [](const detail::File& file) { return detail::aseprite::is_sprite(file.bytes); },
                                 detail::built_in<detail::aseprite::read_asset>};

} // namespace formats

} // namespace flipbook
