// JSON as the command prints it.
#pragma once
#include <nlohmann/json.hpp>

#include <string>

namespace tool {

/// One line of plain ASCII, so that no name can steer a terminal or depend on its encoding.
[[nodiscard]] inline std::string json_text(const nlohmann::json& value) {
    return value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

} // namespace tool
