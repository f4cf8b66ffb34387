// What `flipbook info` prints.
#pragma once
#include <flipbook/loader.hpp>

#include "../common/failure.hpp"

namespace tool {

/// Prints the pages and the animations as tables.
void print_info_tables(const fb::Asset& asset);

/// Prints everything that was loaded, as one line of JSON.
void print_info_json(const fb::Asset& asset);

} // namespace tool
