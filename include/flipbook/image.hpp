// Pixels: loading images, and cutting frames out of them. It needs stb_image, whose implementation the host links.
#pragma once

#include "image/decode.hpp"
#include "image/frame_pixels.hpp"
#include "image/image.hpp"
#include "image/load_image.hpp"
