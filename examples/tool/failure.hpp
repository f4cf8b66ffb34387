// How a command gives up. The library never throws; a program that only prints the error and ends is simpler if it
// does.
#pragma once
#include <flipbook/core/base/result.hpp>

#include <stdexcept>
#include <utility>

namespace tool {

namespace fb = flipbook;

/// `main` prints it as one line, and exits with status 1.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The value, or a `Failure` with the error's message.
template <class T>
T must(fb::Result<T> result) {
    if (!result) throw Failure(result.error().message);
    return std::move(result).value();
}

} // namespace tool
