// Skeletal animation: clips, blending, skinning and inverse kinematics. It needs only glm.
#pragma once

#include "flipbook.hpp"
#include "rig/blend.hpp"
#include "rig/clip_set.hpp"
#include "rig/cutout.hpp"
#include "rig/ik.hpp"
#include "rig/lod.hpp"
#include "rig/player.hpp"
#include "rig/retarget.hpp"
#include "rig/skeleton.hpp"
#include "rig/skin.hpp"
