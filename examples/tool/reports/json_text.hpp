// JSON as the command prints it.
#pragma once
#include <nlohmann/json.hpp>

#include <string>

namespace tool {

/// Writes JSON as one line of plain ASCII, so that no name can control the terminal or depend on its encoding.
[[nodiscard]] inline std::string json_text(const nlohmann::json& value) {
    return value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

} // namespace tool
