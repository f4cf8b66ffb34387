// How a fuzzer stops when a promise is broken.
#pragma once
#include <flipbook/core/base/config.hpp>

#include <string>

namespace fuzz {

inline void insist(bool holds, const std::string& promise) {
    if (!holds) flipbook::detail::abort_with(promise.c_str());
}

inline void insist_on_one_line(const std::string& message) {
    for (const char c : message) insist(c < 0 || c >= ' ', "a message has a control character: " + message);
}

} // namespace fuzz
