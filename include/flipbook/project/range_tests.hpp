// Conditions that only compare parameters with constants, as nearly all do. In this form they run about as fast as a
// guard in C++, and lint can tell when one implies another.
#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "../core/base/vector.hpp"
#include "../core/state/erased_function.hpp"
#include "expression.hpp"

namespace flipbook::detail {

/// Tests whether a parameter is from `low` to `low + span`. The sum may wrap round, so the values outside a range are a
/// range too.
struct RangeTest {
    std::uint32_t parameter = 0;
    std::uint32_t low = 0;
    std::uint32_t span = 0;

    [[nodiscard]] static RangeTest between(int parameter, Value low, Value high) noexcept {
        const auto first = static_cast<std::uint32_t>(low);
        return {static_cast<std::uint32_t>(parameter), first, static_cast<std::uint32_t>(high) - first};
    }

    [[nodiscard]] bool passes(const ParameterValues& values) const noexcept {
        return static_cast<std::uint32_t>(values[parameter]) - low <= span;
    }

    [[nodiscard]] RangeTest opposite() const noexcept { return {parameter, low + span + 1, ~span - 1}; }

    /// Whether `other` passes whenever this one does.
    [[nodiscard]] bool implies(const RangeTest& other) const noexcept {
        const std::uint32_t start = low - other.low;
        return parameter == other.parameter && start <= other.span && span <= other.span - start;
    }
};

/// A condition that is true if all of its tests pass; or, with `any`, if one of them does.
struct RangeCondition {
    Vector<RangeTest> tests;
    bool any = false;

    [[nodiscard]] RangeCondition opposite() const {
        RangeCondition result{tests, !any};
        for (RangeTest& test : result.tests) test = test.opposite();
        return result;
    }

    [[nodiscard]] bool is_joined_by(bool joined_by_any) const noexcept {
        return tests.size() == 1 || any == joined_by_any;
    }
};

/// The test for a parameter, a comparison and a constant, in that order.
[[nodiscard]] inline std::optional<RangeTest> range_test_for(int parameter, Operation comparison, Value constant) {
    switch (comparison) {
    case Operation::less: return RangeTest::between(parameter, INT32_MIN, constant - 1);
    case Operation::less_or_equal: return RangeTest::between(parameter, INT32_MIN, constant);
    case Operation::greater: return RangeTest::between(parameter, constant + 1, INT32_MAX);
    case Operation::greater_or_equal: return RangeTest::between(parameter, constant, INT32_MAX);
    case Operation::equal: return RangeTest::between(parameter, constant, constant);
    case Operation::not_equal: return RangeTest::between(parameter, constant, constant).opposite();
    default: return std::nullopt;
    }
}

/// The comparison that gives the same answer when its two sides are exchanged.
[[nodiscard]] constexpr Operation with_sides_exchanged(Operation comparison) noexcept {
    switch (comparison) {
    case Operation::less: return Operation::greater;
    case Operation::less_or_equal: return Operation::greater_or_equal;
    case Operation::greater: return Operation::less;
    case Operation::greater_or_equal: return Operation::less_or_equal;
    default: return comparison;
    }
}

/// The test that three instructions make, if they compare a parameter with a constant.
[[nodiscard]] inline std::optional<RangeTest> range_test_of(Instruction left, Instruction right, Operation comparison) {
    if (left.operation == Operation::constant) {
        std::swap(left, right);
        comparison = with_sides_exchanged(comparison);
    }
    if (left.operation != Operation::parameter || right.operation != Operation::constant) return std::nullopt;
    return range_test_for(left.argument, comparison, right.argument);
}

/// Rewrites a condition as range tests. It gives nothing if the condition computes, or mixes `&&` with `||`.
template <class = void>
[[nodiscard]] std::optional<RangeCondition> as_range_condition(const Expression& expression) {
    const Vector<Instruction>& list = expression.instructions;
    Vector<RangeCondition> stack;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const Operation operation = list[index].operation;
        const std::optional<RangeTest> comparison =
            index + 2 < list.size() ? range_test_of(list[index], list[index + 1], list[index + 2].operation)
                                    : std::nullopt;
        if (comparison) {
            stack.push_back({{*comparison}});
            index += 2;
        } else if (operation == Operation::parameter) {
            stack.push_back({{RangeTest::between(list[index].argument, 0, 0).opposite()}});
        } else if (operation == Operation::logical_not) {
            stack.back() = stack.back().opposite();
        } else if (operation == Operation::logical_and || operation == Operation::logical_or) {
            const RangeCondition right = std::move(stack.back());
            stack.pop_back();
            RangeCondition& left = stack.back();
            const bool any = operation == Operation::logical_or;
            if (!left.is_joined_by(any) || !right.is_joined_by(any)) return std::nullopt;
            left.tests.append(right.tests);
            left.any = any;
        } else {
            return std::nullopt;
        }
    }
    return std::move(stack.back());
}

/// Makes the fastest guard that gives the same answers as `expression`.
template <class = void>
[[nodiscard]] PureFunction<bool, ParameterValues> guard_for(const Expression& expression) {
    const std::optional<RangeCondition> ranges = as_range_condition(expression);
    if (!ranges) return [expression](const ParameterValues& values) { return expression.evaluate(values) != 0; };
    const RangeTest first = ranges->tests.front();
    const RangeTest last = ranges->tests.back();
    if (ranges->tests.size() == 1) return [first](const ParameterValues& values) { return first.passes(values); };
    if (ranges->tests.size() == 2 && ranges->any)
        return [first, last](const ParameterValues& values) { return first.passes(values) || last.passes(values); };
    if (ranges->tests.size() == 2)
        return [first, last](const ParameterValues& values) { return first.passes(values) && last.passes(values); };
    return [condition = *ranges](const ParameterValues& values) {
        for (const RangeTest& test : condition.tests)
            if (test.passes(values) == condition.any) return condition.any;
        return !condition.any;
    };
}

} // namespace flipbook::detail
