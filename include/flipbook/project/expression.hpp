// A parsed expression over a character's parameters, and its evaluation.
#pragma once
#include <array>
#include <cstdint>

#include "../core/base/numbers.hpp"
#include "../core/base/vector.hpp"
#include "parameter_value.hpp"

namespace flipbook::detail {

/// The most bytes in an expression, and the most brackets, calls, signs and `?:` that may be open at once.
inline constexpr int max_expression_length = 1024;
inline constexpr int max_expression_depth = 32;

/// They are in the order of their numbers of operands: none, one, two and three.
enum class Operation : std::uint8_t {
    constant,
    parameter,
    negate,
    logical_not,
    absolute,
    add,
    subtract,
    multiply,
    divide,
    less,
    less_or_equal,
    greater,
    greater_or_equal,
    equal,
    not_equal,
    logical_and,
    logical_or,
    minimum,
    maximum,
    choose,
};

[[nodiscard]] constexpr int operand_count(Operation operation) noexcept {
    if (operation <= Operation::parameter) return 0;
    if (operation <= Operation::absolute) return 1;
    return operation == Operation::choose ? 3 : 2;
}

struct Instruction {
    Operation operation = Operation::constant;
    /// The value of a constant, or the index of a parameter.
    Value argument = 0;
};

/// Applies an operation that has operands. Every result is defined: dividing by zero gives zero.
[[nodiscard]] inline Value result_of(Operation operation, const Value* operands) noexcept {
    const auto number = [&](int index) { return static_cast<double>(to_float(operands[index])); };
    const auto truth = [](bool is_true) { return is_true ? value_of_true : 0; };
    switch (operation) {
    case Operation::negate: return -operands[0];
    case Operation::logical_not: return truth(operands[0] == 0);
    case Operation::absolute: return magnitude(operands[0]);
    case Operation::add: return rounded_value(number(0) + number(1));
    case Operation::subtract: return rounded_value(number(0) - number(1));
    case Operation::multiply: return rounded_value(number(0) * number(1));
    case Operation::divide: return operands[1] == 0 ? 0 : rounded_value(number(0) / number(1));
    case Operation::less: return truth(operands[0] < operands[1]);
    case Operation::less_or_equal: return truth(operands[0] <= operands[1]);
    case Operation::greater: return truth(operands[0] > operands[1]);
    case Operation::greater_or_equal: return truth(operands[0] >= operands[1]);
    case Operation::equal: return truth(operands[0] == operands[1]);
    case Operation::not_equal: return truth(operands[0] != operands[1]);
    case Operation::logical_and: return truth(operands[0] != 0 && operands[1] != 0);
    case Operation::logical_or: return truth(operands[0] != 0 || operands[1] != 0);
    case Operation::minimum: return min_of(operands[0], operands[1]);
    case Operation::maximum: return max_of(operands[0], operands[1]);
    case Operation::choose: return operands[0] != 0 ? operands[1] : operands[2];
    default: return 0;
    }
}

/// An expression in postfix order: `a + 1` is `a`, `1`, `add`. No operation can fail or has a side effect, so both
/// sides of `&&`, `||` and `?:` are simply evaluated.
struct Expression {
    Vector<Instruction> instructions;

    [[nodiscard]] Value evaluate(const ParameterValues& values) const noexcept {
        std::array<Value, max_expression_length / 2 + 1> stack; // there is a byte between any two operands
        stack[0] = 0;
        Value* top = stack.data();
        for (const Instruction& instruction : instructions) {
            if (instruction.operation == Operation::constant) {
                *top = instruction.argument;
            } else if (instruction.operation == Operation::parameter) {
                *top = at(values, instruction.argument);
            } else {
                top -= operand_count(instruction.operation);
                *top = result_of(instruction.operation, top);
            }
            ++top;
        }
        return stack[0];
    }

    [[nodiscard]] bool is_constant() const noexcept {
        return instructions.size() == 1 && instructions[0].operation == Operation::constant;
    }

    [[nodiscard]] bool reads(int parameter) const noexcept {
        for (const Instruction& instruction : instructions)
            if (instruction.operation == Operation::parameter && instruction.argument == parameter) return true;
        return false;
    }
};

} // namespace flipbook::detail
