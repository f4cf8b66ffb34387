// The core of flipbook: sheets, animations, animators and state machines. It needs only glm.
#pragma once

#include "animation/animation.hpp"
#include "animation/animation_set.hpp"
#include "animation/animator.hpp"
#include "animation/facing.hpp"
#include "animation/facing_tracker.hpp"
#include "animation/layers.hpp"
#include "animation/layouts.hpp"
#include "core/result.hpp"
#include "core/time.hpp"
#include "sheet/sheet.hpp"
#include "state/state_graph.hpp"
#include "state/state_machine.hpp"
