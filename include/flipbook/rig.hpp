// Skeletal animation: clips, blending, skinning and inverse kinematics. It needs only glm.
#pragma once

#include "flipbook.hpp"
#include "rig/clip_set.hpp"
#include "rig/skeleton.hpp"
#include "rig/skin.hpp"
