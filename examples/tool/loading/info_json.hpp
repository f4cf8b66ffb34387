// What `flipbook info --json` prints.
#pragma once
#include <flipbook/asset/asset.hpp>

#include <string>

#include "../failure.hpp"

namespace tool {

[[nodiscard]] std::string info_json(const fb::Asset& asset);

} // namespace tool
