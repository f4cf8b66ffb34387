// The core of flipbook: sheets, animations, animators and state machines. It needs only glm.
#pragma once

#include "core/animation/animation.hpp"
#include "core/animation/animation_set.hpp"
#include "core/animation/animator.hpp"
#include "core/animation/facing.hpp"
#include "core/animation/facing_tracker.hpp"
#include "core/animation/layers.hpp"
#include "core/animation/layouts.hpp"
#include "core/base/result.hpp"
#include "core/base/time.hpp"
#include "core/base/version.hpp"
#include "core/sheet/sheet.hpp"
#include "core/state/state_graph.hpp"
#include "core/state/state_machine.hpp"
