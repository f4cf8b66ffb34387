// Draws sprites with OpenGL 3.3, OpenGL ES 3.0 or WebGL 2. It includes no GL header and links no GL library.
#pragma once
#include "draw/depth_sorter.hpp"
#include "draw/write_quads.hpp"
#include "flipbook.hpp"
#include "gl/page_per_frame.hpp"
#include "gl/renderer.hpp"
#include "gl/style.hpp"
#include "gl/texture.hpp"
