// What `flipbook info` prints.
#pragma once
#include <flipbook/loader.hpp>

#include <string>
#include <vector>

#include "../loading/many_sprites.hpp"

namespace tool {

/// Prints the pages and the animations as tables.
void print_info_tables(const fb::Asset& asset);

/// Prints a sprite's states, triggers, parameters and parts under a heading, or nothing if it has none.
void print_character(const fb::SpriteInfo& sprite, const std::string& heading);

/// Prints a line for each sprite, and then calls `print_character` for each.
void print_sprites_table(const std::vector<SpriteGroup>& groups);

/// Prints everything that was loaded, as one line of JSON. `character` adds its graph, parameters and parts, if any.
void print_info_json(const fb::Asset& asset, const fb::SpriteInfo& character);

/// Prints every sprite, as one line of JSON. The pages of all the groups are numbered together.
void print_sprites_json(const std::vector<SpriteGroup>& groups);

} // namespace tool
