// Where the art comes from. This is the only file that differs between a debug and a release build.
#pragma once
#include <flipbook/project.hpp>

#include <cstddef>

namespace fb = flipbook;

#ifdef LIVE_ART_FOLDER
#include <flipbook/loader.hpp>

/// Opens the artist's own files, so that `poll` finds their changes.
inline fb::Result<fb::Project> open_art() {
    return fb::open_project(LIVE_ART_FOLDER);
}

inline const fb::Image& pixels_of(const fb::Project& art, std::size_t page) {
    return art.pages()[page].image;
}

#else
#include "sprites.hpp"

/// Opens the bundle that the build put inside the program. Its `poll` is always false.
inline fb::Result<fb::Project> open_art() {
    return fb::Project::from_bytes(sprites::embedded::bundle());
}

inline fb::Image pixels_of(const fb::Project& /*art*/, std::size_t page) {
    return sprites::embedded::page(page);
}

#endif
