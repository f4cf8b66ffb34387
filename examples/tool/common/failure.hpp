// The exceptions that end a command. The library never throws, but a program that only prints an error and exits is
// simpler with exceptions.
#pragma once
#include <flipbook/flipbook.hpp>

#include <stdexcept>
#include <utility>

namespace tool {

namespace fb = flipbook;

/// Reports that the work could not be done. `main` prints the message as one line and exits with status 1.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Reports a mistake in the command's arguments. `main` prints the message as one line and exits with status 2.
struct WrongCall : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Returns the result's value, or throws its error as a `Failure`.
template <class T>
T must(fb::Result<T> result) {
    if (!result) throw Failure(result.error().message);
    return std::move(result).value();
}

} // namespace tool
