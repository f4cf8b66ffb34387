// What `flipbook lint` prints.
#pragma once
#include <flipbook/loader.hpp>

#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// Returns how many of the findings are not just notes.
[[nodiscard]] int count_faults(const std::vector<fb::Finding>& findings);

/// Prints a line for each finding.
void print_findings(const std::vector<fb::Finding>& findings);

/// Returns the findings as one line of JSON.
[[nodiscard]] std::string lint_json(const std::vector<fb::Finding>& findings);

} // namespace tool
