// Parses the text of an expression, with C's precedence.
#pragma once
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../asset/names.hpp"
#include "../core/base/result.hpp"
#include "../core/base/vector.hpp"
#include "description.hpp"
#include "expression.hpp"
#include "expression_tokens.hpp"

namespace flipbook::detail {

struct BinaryOperator {
    std::string_view sign;
    Operation operation;
    /// A higher one binds more tightly.
    int precedence;
};

inline constexpr std::array<BinaryOperator, 12> binary_operators{{
    {"||", Operation::logical_or, 1},
    {"&&", Operation::logical_and, 2},
    {"==", Operation::equal, 3},
    {"!=", Operation::not_equal, 3},
    {"<", Operation::less, 4},
    {"<=", Operation::less_or_equal, 4},
    {">", Operation::greater, 4},
    {">=", Operation::greater_or_equal, 4},
    {"+", Operation::add, 5},
    {"-", Operation::subtract, 5},
    {"*", Operation::multiply, 6},
    {"/", Operation::divide, 6},
}};

/// Parses by recursive descent. The first error is kept, and from then on the text seems to have ended.
template <class = void>
class ExpressionParser {
public:
    ExpressionParser(std::string_view source, const Vector<ParameterDescription>& parameters) noexcept
        : source_(source), parameters_(parameters) {}

    /// An error starts with its column, which counts characters from 1.
    Result<Expression> parse() {
        if (count_of(source_) > max_expression_length)
            return fail("column 1: expected at most ", max_expression_length, " bytes, found ", source_.size());
        next_token();
        parse_choice();
        if (!token_.empty()) refuse_token("an operator or the end");
        if (error_) return *error_;
        return std::move(expression_);
    }

private:
    void next_token() noexcept {
        if (error_) return;
        offset_ = min_of(source_.find_first_not_of(" \t\n\r", offset_ + token_.size()), source_.size());
        token_ = first_token(source_.substr(offset_));
    }

    bool accept(std::string_view sign) noexcept {
        const bool is_there = token_ == sign;
        if (is_there) next_token();
        return is_there;
    }

    void expect(std::string_view sign) {
        if (!accept(sign)) refuse_token(in_quotes(sign));
    }

    void refuse(std::size_t offset, const std::string& message) {
        int column = 1;
        for (const char byte : source_.substr(0, offset)) column += (byte & 0xC0) == 0x80 ? 0 : 1;
        if (!error_) error_ = fail("column ", column, ": ", message);
        token_ = {};
    }

    void refuse_token(const std::string& expected) {
        const bool is_half_a_sign = token_ == "=" || token_ == "&" || token_ == "|";
        refuse(offset_, text("expected ", expected, ", found ", token_.empty() ? "the end" : in_quotes(token_),
                             is_half_a_sign ? text("; the nearest is \"", token_, token_, "\"") : std::string()));
    }

    /// Appends an operation. If its operands are all constants, it replaces them with the result.
    void emit(Operation operation) {
        if (error_) return;
        Vector<Instruction>& list = expression_.instructions;
        const int first = count_of(list) - operand_count(operation);
        std::array<Value, 3> operands{};
        for (int index = first; index < count_of(list); ++index) {
            if (at(list, index).operation != Operation::constant) {
                list.push_back({operation, 0});
                return;
            }
            at(operands, index - first) = at(list, index).argument;
        }
        list.resize(static_cast<std::size_t>(first));
        list.push_back({Operation::constant, result_of(operation, operands.data())});
    }

    /// Calls one of the functions below, one level deeper.
    void parse_nested(void (ExpressionParser::*parse_part)()) {
        if (++depth_ > max_expression_depth)
            refuse(offset_, text("expected at most ", max_expression_depth, " levels of nesting, found more"));
        if (!error_) (this->*parse_part)();
        --depth_;
    }

    void parse_choice() {
        parse_binary(1);
        if (!accept("?")) return;
        parse_nested(&ExpressionParser::parse_choice);
        expect(":");
        parse_nested(&ExpressionParser::parse_choice);
        emit(Operation::choose);
    }

    /// Parses operands that are joined by operators of at least this precedence.
    void parse_binary(int least_precedence) {
        parse_unary();
        while (const BinaryOperator* found = operator_here(least_precedence)) {
            next_token();
            parse_binary(found->precedence + 1);
            emit(found->operation);
        }
    }

    [[nodiscard]] const BinaryOperator* operator_here(int least_precedence) const noexcept {
        for (const BinaryOperator& candidate : binary_operators)
            if (candidate.sign == token_ && candidate.precedence >= least_precedence) return &candidate;
        return nullptr;
    }

    void parse_unary() {
        const std::string_view sign = token_;
        if (accept("-") || accept("!") || accept("+")) {
            parse_nested(&ExpressionParser::parse_unary);
            if (sign != "+") emit(sign == "-" ? Operation::negate : Operation::logical_not);
        } else if (accept("(")) {
            parse_nested(&ExpressionParser::parse_choice);
            expect(")");
        } else if (starts_with_number(token_)) {
            const std::optional<Value> value = parse_value(token_);
            if (!value) refuse_token("a number that fits in a float");
            expression_.instructions.push_back({Operation::constant, value.value_or(0)});
            next_token();
        } else if (!token_.empty() && is_name_letter(token_[0])) {
            parse_name();
        } else {
            refuse_token("a number, a parameter or \"(\"");
        }
    }

    void parse_name() {
        const std::string_view name = token_;
        const std::size_t offset = offset_;
        next_token();
        if (accept("(")) {
            parse_call(name, offset);
        } else if (name == "true" || name == "false") {
            expression_.instructions.push_back({Operation::constant, name == "true" ? value_of_true : 0});
        } else {
            expression_.instructions.push_back({Operation::parameter, find_parameter(name, offset)});
        }
    }

    int find_parameter(std::string_view name, std::size_t offset) {
        for (int index = 0; index < count_of(parameters_); ++index)
            if (at(parameters_, index).name == name) return index;
        std::vector<std::string_view> names;
        for (const ParameterDescription& parameter : parameters_) names.push_back(parameter.name);
        refuse(offset, text("expected a parameter, found ", in_quotes(name),
                            names.empty() ? "; `parameters` declares none" : suggest(name, names)));
        return 0;
    }

    void parse_call(std::string_view name, std::size_t offset) {
        constexpr std::array<std::string_view, 3> functions{"abs", "min", "max"};
        if (name != "abs" && name != "min" && name != "max")
            refuse(offset, text("expected abs, min or max, found ", in_quotes(name), suggest(name, functions)));
        parse_nested(&ExpressionParser::parse_choice);
        if (name == "abs") {
            emit(Operation::absolute);
        } else {
            expect(",");
            do {
                parse_nested(&ExpressionParser::parse_choice);
                emit(name == "min" ? Operation::minimum : Operation::maximum);
            } while (accept(","));
        }
        expect(")");
    }

    std::string_view source_;
    const Vector<ParameterDescription>& parameters_;
    /// The token to be read next, which is empty at the end, and where it starts.
    std::string_view token_;
    std::size_t offset_ = 0;
    int depth_ = 0;
    Expression expression_;
    std::optional<Error> error_;
};

template <class = void>
Result<Expression> parse_expression(std::string_view source, const Vector<ParameterDescription>& parameters) {
    return ExpressionParser(source, parameters).parse();
}

} // namespace flipbook::detail
