// Effects that make movement feel good: timing, easing, arcs, squash, shake, fade, flash and follow-through. It needs
// only glm.
#pragma once

#include "effects/arc.hpp"
#include "effects/chain.hpp"
#include "effects/ease.hpp"
#include "effects/fade.hpp"
#include "effects/flash.hpp"
#include "effects/presets.hpp"
#include "effects/shake.hpp"
#include "effects/squash.hpp"
#include "effects/timing.hpp"
#include "flipbook.hpp"
