// What `flipbook lint --json` prints.
#pragma once
#include <flipbook/lint/finding.hpp>

#include <string>
#include <vector>

#include "../failure.hpp"

namespace tool {

[[nodiscard]] std::string lint_json(const std::vector<fb::Finding>& findings);

} // namespace tool
