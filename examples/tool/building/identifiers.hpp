// Makes C++ identifiers and string literals from names, which may be any bytes.
#pragma once
#include <string>
#include <string_view>

namespace tool {

/// Makes an identifier in snake_case: `Walk Left` and `walkLeft` both give `walk_left`.
///
/// Latin, Greek, Cyrillic, Japanese, Chinese and Korean letters are kept. Any other character outside ASCII is spelt as
/// its code, such as `u05d0`. A keyword or a well-known macro gets a `_` after it, and a first digit gets one before.
/// Different names can give the same identifier.
[[nodiscard]] std::string identifier_of(std::string_view name);

/// Does the same for a namespace at global scope, where more names are reserved.
[[nodiscard]] std::string global_identifier_of(std::string_view name);

/// Writes bytes as string literals in plain ASCII, which the compiler joins into one. A new literal starts on a new
/// line, after `indent`, whenever a line is full.
[[nodiscard]] std::string string_literal(std::string_view bytes, std::string_view indent);

} // namespace tool
