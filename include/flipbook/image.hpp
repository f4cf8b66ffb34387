// Pixels: loading images, cutting frames out and packing them. The host links stb_image and stb_rect_pack.
#pragma once

#include "flipbook.hpp"
#include "image/decode.hpp"
#include "image/frame_pixels.hpp"
#include "image/image.hpp"
#include "image/load_image.hpp"
#include "image/pack.hpp"
