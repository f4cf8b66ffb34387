// What every snippet in the README and the docs may take for granted.
#pragma once
#include <array>
#include <cstdint>
#include <cstdio>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <flipbook_quick_headers.hpp>

namespace fb = flipbook;

/// The seconds since the last tick.
extern const float dt;

/// What the function around a page's snippets returns, so that a snippet may return anything.
struct AnyResult {
    AnyResult() = default;
    template <class T>
    AnyResult(const T& /*value*/) {}
};
