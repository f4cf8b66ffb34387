// Animates very many sprites at once. It has crowds, level of detail, and quads for any renderer's vertex buffer, and
// needs only glm.
#pragma once

#include "crowd/crowd.hpp"
#include "crowd/lod.hpp"
#include "draw/depth_sorter.hpp"
#include "draw/poses.hpp"
#include "draw/write_quads.hpp"
#include "flipbook.hpp"
