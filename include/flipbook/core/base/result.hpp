// The return type of everything that can be given bad data.
#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "config.hpp"

namespace flipbook {

/// Says what was wrong with some data.
struct Error {
    /// One line that names the place, what was expected and what was found.
    std::string message;
};

/// Holds either a value or the `Error` that explains why there is none. flipbook returns this where other libraries
/// throw. Asking an error for its value prints the message and aborts, in every build mode.
template <class T>
class [[nodiscard]] Result {
public:
    /// Makes a result that holds a value.
    Result(const T& value) : value_(value) {}
    Result(T&& value) : value_(std::move(value)) {}
    /// Makes a result that holds an error.
    Result(Error error) noexcept : error_(std::move(error)) {}

    /// True if it holds a value, and false if it holds an error.
    [[nodiscard]] bool has_value() const noexcept { return value_.has_value(); }
    /// The same as `has_value()`.
    explicit operator bool() const noexcept { return has_value(); }

    /// Gives the value, or aborts if there is an error.
    [[nodiscard]] const T& value() const& noexcept {
        abort_on_error();
        return *value_;
    }
    [[nodiscard]] T& value() & noexcept {
        abort_on_error();
        return *value_;
    }
    /// A temporary result returns its value by moving it out, so `const auto& x = make().value()` does not dangle.
    T value() && {
        abort_on_error();
        return std::move(*value_);
    }

    /// The same as `value()`.
    [[nodiscard]] const T& operator*() const& noexcept { return value(); }
    [[nodiscard]] T& operator*() & noexcept { return value(); }
    [[nodiscard]] T operator*() && { return std::move(*this).value(); }
    /// Reaches a member of the value, or aborts if there is an error. The value of a temporary result is destroyed at
    /// the end of the statement, so keep the result in a variable if what you get from it points into it.
    [[nodiscard]] const T* operator->() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND { return &value(); }
    [[nodiscard]] T* operator->() noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND { return &value(); }

    /// Gives the error. Its message is empty if there is a value.
    [[nodiscard]] const Error& error() const noexcept { return error_; }

private:
    void abort_on_error() const noexcept {
        if (!has_value()) detail::abort_with(error_.message.c_str());
    }

    std::optional<T> value_;
    Error error_;
};

/// The result of something that can fail but has no value to give.
template <>
class [[nodiscard]] Result<void> {
public:
    /// Makes a success, so a function can end with `return {};`.
    Result() noexcept = default;
    /// Makes a failure.
    Result(Error error) noexcept : error_(std::move(error)), failed_(true) {}

    /// True on success.
    [[nodiscard]] bool has_value() const noexcept { return !failed_; }
    /// The same as `has_value()`.
    explicit operator bool() const noexcept { return has_value(); }

    /// Prints the message and aborts on a failure. On success it does nothing.
    void value() const noexcept {
        if (failed_) detail::abort_with(error_.message.c_str());
    }

    /// Gives the error. Its message is empty on success.
    [[nodiscard]] const Error& error() const noexcept { return error_; }

private:
    Error error_;
    bool failed_ = false;
};

namespace detail {

/// Adds one part of a message. String literals have this overload so that the template below is not compiled again for
/// each length of literal.
FLIPBOOK_DETAIL_NOINLINE inline void append(std::string& out, const char* words) {
    out += words;
}

template <class Part>
FLIPBOOK_DETAIL_NOINLINE void append(std::string& out, const Part& part) {
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
        out += std::to_string(part);
    } else if constexpr (requires { part.x + part.y; }) {
        out.append(std::to_string(part.x)).append("x").append(std::to_string(part.y));
    } else {
        out += part;
    }
}

/// Joins strings, integers and sizes into one string. An `ivec2` is written as `32x48`.
template <class... Parts>
[[nodiscard]] FLIPBOOK_DETAIL_NOINLINE std::string text(const Parts&... parts) {
    std::string out;
    (append(out, parts), ...);
    return out;
}

/// Makes an `Error` whose message is `text(parts...)`.
template <class... Parts>
[[nodiscard]] FLIPBOOK_DETAIL_COLD Error fail(const Parts&... parts) {
    Error error;
    (append(error.message, parts), ...);
    return error;
}

} // namespace detail

} // namespace flipbook
