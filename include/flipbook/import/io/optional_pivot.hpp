// An optional pivot that can be written as two numbers in braces.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <type_traits>
#include <utility>

namespace flipbook::detail {

/// A `std::optional<glm::vec2>` that also accepts `{0.5f, 1.0f}`, which the standard class does not.
struct OptionalPivot : std::optional<glm::vec2> {
    using Base = std::optional<glm::vec2>;
    using Base::Base;

    OptionalPivot() = default;
    OptionalPivot(const Base& other) noexcept : Base(other) {}

    template <class X, class Y>
    requires std::is_arithmetic_v<X> && std::is_arithmetic_v<Y> OptionalPivot(X x, Y y)
    noexcept : Base(glm::vec2(static_cast<float>(x), static_cast<float>(y))) {}

    /// Takes whatever the standard class takes. A list in braces goes through a constructor.
    template <class Value>
    requires std::is_assignable_v<Base&, Value> &&
        (!std::is_same_v<std::remove_cvref_t<Value>, OptionalPivot>)OptionalPivot&
        operator=(Value&& value) {
        Base::operator=(std::forward<Value>(value));
        return *this;
    }

    // The standard comparisons would take a derived class for a value, and not for another optional.
    friend bool operator==(const OptionalPivot& a, const OptionalPivot& b) noexcept { return a.base() == b.base(); }
    friend bool operator==(const OptionalPivot& a, const Base& b) noexcept { return a.base() == b; }
    friend bool operator==(const OptionalPivot& a, const glm::vec2& b) noexcept { return a.base() == b; }
    friend bool operator==(const OptionalPivot& a, std::nullopt_t) noexcept { return !a.has_value(); }

private:
    [[nodiscard]] const Base& base() const noexcept { return *this; }
};

} // namespace flipbook::detail
