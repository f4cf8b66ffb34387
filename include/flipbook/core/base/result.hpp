// The return type of everything that can be given bad data.
#pragma once
#include <new>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "config.hpp"
#include "text.hpp"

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
    Result(const T& value) : value_(value), has_value_(true) {}
    Result(T&& value) : value_(static_cast<T&&>(value)), has_value_(true) {}
    /// Makes a result that holds an error.
    FLIPBOOK_DETAIL_NOINLINE Result(const Error& error) : error_(error) {}
    FLIPBOOK_DETAIL_NOINLINE Result(Error&& error) noexcept : error_(std::move(error)) {}

    /// A result can be copied and moved if its value can.
    Result(const Result& other) requires std::is_copy_constructible_v<T> : error_(other.error_) {
        if (other.has_value_) emplace(other.value_);
    }
    FLIPBOOK_DETAIL_NOINLINE Result(Result&& other) noexcept(std::is_nothrow_move_constructible_v<T>)
        : error_(std::move(other.error_)) {
        if (other.has_value_) emplace(static_cast<T&&>(other.value_));
    }
    Result& operator=(const Result& other) requires std::is_copy_constructible_v<T> {
        if (this != &other) *this = Result(other);
        return *this;
    }
    Result& operator=(Result&& other) noexcept(std::is_nothrow_move_constructible_v<T>) {
        if (this == &other) return *this;
        if (has_value_) value_.~T();
        has_value_ = false;
        if (other.has_value_) emplace(static_cast<T&&>(other.value_));
        error_ = std::move(other.error_);
        return *this;
    }
    FLIPBOOK_DETAIL_NOINLINE ~Result() {
        if (has_value_) value_.~T();
    }

    /// True if it holds a value, and false if it holds an error.
    [[nodiscard]] bool has_value() const noexcept { return has_value_; }
    /// The same as `has_value()`.
    FLIPBOOK_DETAIL_ACCESSOR explicit operator bool() const noexcept { return has_value_; }

    /// Gives the value, or aborts if there is an error.
    [[nodiscard]] const T& value() const& noexcept {
        if (!has_value_) detail::abort_with(error_.message.c_str());
        return value_;
    }
    [[nodiscard]] T& value() & noexcept {
        if (!has_value_) detail::abort_with(error_.message.c_str());
        return value_;
    }
    /// A temporary result returns its value by moving it out, so `const auto& x = make().value()` does not dangle.
    T value() && {
        if (!has_value_) detail::abort_with(error_.message.c_str());
        return static_cast<T&&>(value_);
    }

    /// The same as `value()`.
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T& operator*() const& noexcept { return value(); }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T& operator*() & noexcept { return value(); }
    [[nodiscard]] T operator*() && { return std::move(*this).value(); }
    /// Reaches a member of the value, or aborts if there is an error. The value of a temporary result is destroyed at
    /// the end of the statement, so keep the result in a variable if what you get from it points into it.
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T* operator->() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND {
        return &value();
    }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T* operator->() noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND { return &value(); }

    /// Gives the error. Its message is empty if there is a value.
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const Error& error() const noexcept { return error_; }

private:
    template <class Value>
    void emplace(Value&& value) {
        ::new (static_cast<void*>(&value_)) T(static_cast<Value&&>(value));
        has_value_ = true;
    }

    // A `std::optional` would add about thirty functions to compile for each kind of result.
    union {
        std::remove_const_t<T> value_; // NOLINT(readability-identifier-naming): private, as its union is
    };
    Error error_;
    bool has_value_ = false;
};

/// The result of something that can fail but has no value to give.
template <>
class [[nodiscard]] Result<void> {
public:
    /// Makes a success, so a function can end with `return {};`.
    Result() noexcept = default;
    /// Makes a failure.
    FLIPBOOK_DETAIL_NOINLINE Result(const Error& error) : error_(error), failed_(true) {}
    FLIPBOOK_DETAIL_NOINLINE Result(Error&& error) noexcept : error_(std::move(error)), failed_(true) {}

    /// True on success.
    [[nodiscard]] bool has_value() const noexcept { return !failed_; }
    /// The same as `has_value()`.
    explicit operator bool() const noexcept { return has_value(); }

    /// Prints the message and aborts on a failure. On success it does nothing.
    void value() const noexcept {
        if (failed_) detail::abort_with(error_.message.c_str());
    }

    /// Gives the error. Its message is empty on success.
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const Error& error() const noexcept { return error_; }

private:
    Error error_;
    bool failed_ = false;
};

namespace detail {

[[nodiscard]] FLIPBOOK_DETAIL_COLD inline Error error_of(const AppendPart* appenders, const void* const* parts) {
    return {join_parts(appenders, parts)};
}

/// Makes an `Error` whose message is `text(parts...)`.
template <class... Parts>
[[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR Error fail(const Parts&... parts) {
    const void* const addresses[] = {&parts...};
    return error_of(appenders_of<Parts...>, addresses);
}

} // namespace detail

} // namespace flipbook
