// Projects and characters: sprites whose graphs and parts come from files or from a bundle. It needs only glm.
#pragma once

#include "core/animation/layer_checks.hpp"
#include "core/state/graph_lint.hpp"
#include "flipbook.hpp"
#include "project/character.hpp"
#include "project/project.hpp"
