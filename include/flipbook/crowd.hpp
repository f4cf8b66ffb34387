// Very many sprites at once: a crowd, level of detail, and quads for any renderer's vertex buffer. It needs only glm.
#pragma once

#include "crowd/crowd.hpp"
#include "crowd/lod.hpp"
#include "draw/poses.hpp"
#include "flipbook.hpp"
