// One crowd of several kinds of sprite from a project, which follows the project's reloads. It needs only glm.
#pragma once

#include "crowd.hpp"
#include "project.hpp"
#include "project_crowd/project_crowd.hpp"
