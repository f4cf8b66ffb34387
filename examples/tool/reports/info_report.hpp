// What `flipbook info` prints.
#pragma once
#include <flipbook/import_base.hpp>

#include <string>

#include "../common/failure.hpp"

namespace tool {

/// Prints the pages and the animations as tables.
void print_info_tables(const fb::Asset& asset);

/// Returns everything that was loaded, as one line of JSON.
[[nodiscard]] std::string info_json(const fb::Asset& asset);

} // namespace tool
