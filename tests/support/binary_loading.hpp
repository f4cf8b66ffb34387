// Loading from bytes, and looking at what was loaded.
#pragma once
#include <flipbook/loader.hpp>
#include <string>

#include "support/aseprite_writer.hpp"
#include "support/sketch.hpp"

namespace fb = flipbook;
namespace ase = support::aseprite;
using support::Bytes;

inline fb::Result<fb::Asset> load_binary(const Bytes& bytes, const fb::LoadOptions& options = {}) {
    return fb::load_bytes(bytes, "f", {}, options, {fb::formats::aseprite, fb::formats::gif});
}

inline std::string refusal_of(const Bytes& bytes, const fb::LoadOptions& options = {}) {
    return load_binary(bytes, options).error().message;
}

inline fb::Image drawing_of(const fb::Asset& asset, int index) {
    const fb::Frame& frame = asset.sheet[index];
    return fb::cut_frame(asset.images.at(static_cast<std::size_t>(frame.page)), frame).value();
}

/// A sketch of every frame, with a space between them; or the error.
inline std::string film_of(const fb::Result<fb::Asset>& asset) {
    if (!asset) return asset.error().message;
    std::string film;
    for (int index = 0; index < asset->sheet.size(); ++index)
        film += (index == 0 ? "" : " ") + support::sketch_of(drawing_of(*asset, index));
    return film;
}

inline std::string film_of(const Bytes& bytes, const fb::LoadOptions& options = {}) {
    return film_of(load_binary(bytes, options));
}

/// A .aseprite file of one frame.
inline Bytes still(const ase::Header& header, const std::vector<Bytes>& chunks) {
    return ase::file(header, {ase::Frame{chunks}});
}

inline fb::Rgba first_pixel_of(const Bytes& bytes) {
    return drawing_of(load_binary(bytes).value(), 0).at(0, 0);
}
