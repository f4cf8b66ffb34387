// Quads to the screen, on OpenGL 3.3 core, OpenGL ES 3.0 and WebGL 2. Includes no GL header and links no GL library.
#pragma once
#include "flipbook.hpp"
#include "gl/page_per_frame.hpp"
#include "gl/renderer.hpp"
#include "gl/style.hpp"
#include "gl/texture.hpp"
