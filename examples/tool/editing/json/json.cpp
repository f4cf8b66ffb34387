#include "json.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "../../common/text.hpp"

namespace tool::editing {

const Json& Json::operator[](std::string_view name) const {
    static const Json missing;
    const auto member = std::find_if(children.begin(), children.end(), [&](const Json& j) { return j.key == name; });
    return is_object() && member != children.end() ? *member : missing;
}

Json* Json::find(std::string_view name) {
    for (Json& member : children)
        if (is_object() && member.key == name && member) return &member;
    return nullptr;
}

// The command never sets a locale, so C's functions read and write a decimal point.

double Json::number(double fallback) const {
    if (value.empty() || value.find_first_not_of(" +-.0123456789eE") != std::string::npos) return fallback;
    return std::strtod(value.c_str(), nullptr);
}

int Json::integer(int fallback) const {
    return static_cast<int>(std::clamp<double>(std::round(number(fallback)), INT_MIN, INT_MAX));
}

bool Json::boolean(bool fallback) const {
    return *this ? lower_case(value) == "true" || value == "1" : fallback;
}

Json json_boolean(bool value) {
    return {.kind = Json::Kind::boolean, .value = value ? "true" : "false"};
}

Json json_integer(int value) {
    return {.kind = Json::Kind::number, .value = text(value)};
}

Json json_real(float value) {
    const auto reads_back = [&](const char* digits) {
        return static_cast<float>(std::strtod(digits, nullptr)) == value;
    };
    for (int places = 0; places <= 12; ++places)
        if (const std::string digits = decimal(value, places); reads_back(digits.c_str()))
            return {.kind = Json::Kind::number, .value = digits == "-0" ? "0" : digits};
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.9g", static_cast<double>(value));
    return {.kind = Json::Kind::number, .value = digits.data()};
}

Json json_string(std::string value) {
    return {.kind = Json::Kind::string, .value = std::move(value)};
}

Json json_array(std::vector<Json> items) {
    return {.kind = Json::Kind::array, .children = std::move(items)};
}

Json json_object(std::vector<Json> members) {
    return {.kind = Json::Kind::object, .children = std::move(members)};
}

Json keyed(std::string key, Json value) {
    value.key = std::move(key);
    return value;
}

Json plain_copy(const Json& value) {
    Json copy{.kind = value.kind, .key = value.key, .value = value.value};
    for (const Json& child : value.children) copy.children.push_back(plain_copy(child));
    return copy;
}

} // namespace tool::editing
