// Skeletal animation: clips, blending, skinning and inverse kinematics. It needs only glm, and its names are in
// `flipbook::rig`.
//
// A *pose* is a span of `Transform`, one for each joint. A parameter named `model` is a span of `glm::mat4`, one for
// each joint, in model space. The caller owns both. The y axis is up.
#pragma once

#include "flipbook.hpp"
#include "rig/blend.hpp"
#include "rig/clip_set.hpp"
#include "rig/cutout.hpp"
#include "rig/ik_chain.hpp"
#include "rig/ik_feet.hpp"
#include "rig/ik_two_bone.hpp"
#include "rig/lod.hpp"
#include "rig/player.hpp"
#include "rig/retarget.hpp"
#include "rig/skeleton.hpp"
#include "rig/skin.hpp"
#include "rig/skin_vertices.hpp"
