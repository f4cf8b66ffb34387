// Loads images, cuts frames out of them and packs frames. The host links stb_image and stb_rect_pack.
#pragma once

#include "flipbook.hpp"
#include "image/decode.hpp"
#include "image/frame_pixels.hpp"
#include "image/image.hpp"
#include "image/load_image.hpp"
#include "image/pack.hpp"
