// Generates the header that has a constant for each name in a project.
#pragma once
#include <flipbook/project.hpp>

#include <string>
#include <string_view>

#include "../common/failure.hpp"

namespace tool {

/// The first line of every generated source file. A file that lacks it is the user's own, and is never replaced.
inline constexpr std::string_view generated_banner = "// Written by `flipbook build`. Change the art, not this file.\n";

/// What the header and the source file of `--embed` both include. The quotes also find a pasted copy beside them.
inline constexpr std::string_view embedded_includes = R"(#include <cstddef>
#include <cstdint>
#include <vector>

#include "flipbook/project.hpp"
)";

/// Returns the text of the header. `root` is its namespace, which must be valid C++. With `embed`, it also declares the
/// functions of `embedded_source`. Throws `Failure` if two names give the same identifier.
[[nodiscard]] std::string constants_header(const fb::Project& project, const std::string& root, bool embed);

} // namespace tool
