// Generates the source file that holds a project's bundle and pixels, for `build --embed`.
#pragma once
#include <flipbook/project.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// Returns the text of a source file that defines `ROOT::embedded::bundle()` and `ROOT::embedded::page(index)`.
[[nodiscard]] std::string embedded_source(std::string_view bundle, const std::vector<fb::Page>& pages,
                                          const std::string& root);

} // namespace tool
