// A value, or the reason why there is none.
#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "config.hpp"

namespace flipbook {

/// What was wrong with some data: the place, what was expected and what was found, in one line.
struct Error {
    std::string message;
};

/// A `T` or an `Error`. Reading the value of an error prints its message and aborts, in every build mode.
template <class T>
class [[nodiscard]] Result {
public:
    Result(const T& value) : value_(value) {}
    Result(T&& value) : value_(std::move(value)) {}
    Result(Error error) noexcept : error_(std::move(error)) {}

    [[nodiscard]] bool has_value() const noexcept { return value_.has_value(); }
    explicit operator bool() const noexcept { return has_value(); }

    [[nodiscard]] const T& value() const& noexcept { return insist(), *value_; }
    [[nodiscard]] T& value() & noexcept { return insist(), *value_; }
    /// A temporary gives its value away, so `const auto& x = make().value()` does not dangle.
    T value() && { return insist(), std::move(*value_); }

    [[nodiscard]] const T& operator*() const& noexcept { return value(); }
    [[nodiscard]] T& operator*() & noexcept { return value(); }
    [[nodiscard]] T operator*() && { return std::move(*this).value(); }
    [[nodiscard]] const T* operator->() const noexcept { return &value(); }
    [[nodiscard]] T* operator->() noexcept { return &value(); }

    /// Its message is empty if there is a value.
    [[nodiscard]] const Error& error() const noexcept { return error_; }

private:
    void insist() const noexcept {
        if (!has_value()) detail::abort_with(error_.message.c_str());
    }

    std::optional<T> value_;
    Error error_;
};

/// Success (`return {};`) or an `Error`.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() noexcept = default;
    Result(Error error) noexcept : error_(std::move(error)), failed_(true) {}

    [[nodiscard]] bool has_value() const noexcept { return !failed_; }
    explicit operator bool() const noexcept { return has_value(); }

    /// Does nothing on success.
    void value() const noexcept {
        if (failed_) detail::abort_with(error_.message.c_str());
    }

    [[nodiscard]] const Error& error() const noexcept { return error_; }

private:
    Error error_;
    bool failed_ = false;
};

namespace detail {

/// Apart from the template, or each length of literal would be one more function to compile.
inline void append(std::string& out, const char* words) {
    out += words;
}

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

/// Joins strings, integers and sizes (an `ivec2` reads `32x48`).
template <class... Parts>
[[nodiscard]] std::string text(const Parts&... parts) {
    std::string out;
    (append(out, parts), ...);
    return out;
}

/// An `Error` whose message is `text(parts...)`.
template <class... Parts>
[[nodiscard]] Error fail(const Parts&... parts) {
    Error error;
    (append(error.message, parts), ...);
    return error;
}

} // namespace detail

} // namespace flipbook
