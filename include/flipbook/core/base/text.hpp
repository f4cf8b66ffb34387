// Builds the text of messages.
//
// The loaders have hundreds of messages. A function for each would be a tenth of their time to compile, so each call
// only lists its parts, and one function joins them.
#pragma once
#include <string>
#include <type_traits>

#include "config.hpp"

namespace flipbook::detail {

/// Adds one part of a message. A type that needs other words overloads this.
template <class Part>
void append(std::string& out, const Part& part) {
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
        out += std::to_string(part);
    } else if constexpr (requires { part.x + part.y; }) {
        out.append(std::to_string(part.x)).append("x").append(std::to_string(part.y));
    } else {
        out += part;
    }
}

/// Stands for string literals of all lengths.
struct Literal;

/// Adds the part of a message that is at an address.
using AppendPart = void (*)(std::string& out, const void* address);

template <class Part>
void append_part(std::string& out, const void* address) {
    if constexpr (std::is_same_v<Part, Literal>)
        out += static_cast<const char*>(address);
    else
        append(out, *static_cast<const Part*>(address));
}

/// The function that adds each of the parts, and then null.
template <class... Parts>
inline constexpr AppendPart appenders_of[] = {
    append_part<std::conditional_t<std::is_array_v<Parts>, Literal, Parts>>..., nullptr};

[[nodiscard]] FLIPBOOK_DETAIL_NOINLINE inline std::string join_parts(const AppendPart* appenders,
                                                                     const void* const* parts) {
    std::string out;
    for (; *appenders; ++appenders, ++parts) (*appenders)(out, *parts);
    return out;
}

/// Joins strings, integers and sizes into one string. An `ivec2` is written as `32x48`.
template <class... Parts>
[[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR std::string text(const Parts&... parts) {
    const void* const addresses[] = {&parts...};
    return join_parts(appenders_of<Parts...>, addresses);
}

} // namespace flipbook::detail
