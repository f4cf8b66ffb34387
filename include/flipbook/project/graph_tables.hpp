// Turns the description of a graph into the tables that `StateGraph::make` takes, and checks its names and expressions.
#pragma once
#include <optional>
#include <string>
#include <utility>

#include "../asset/names.hpp"
#include "../core/base/vector.hpp"
#include "../core/state/graph_rows.hpp"
#include "compiled_sprite.hpp"
#include "expression_parser.hpp"
#include "range_tests.hpp"

namespace flipbook::detail {

using GraphTables = GraphOptions<std::string, ParameterValues>;
using SpriteStateRow = StateRow<std::string, ParameterValues>;
using SpriteTransitionRow = TransitionRow<std::string, ParameterValues>;

/// Makes a state's `speed` function. The usual one divides a parameter by a constant, and needs no interpreter.
template <class = void>
[[nodiscard]] PureFunction<float, ParameterValues> speed_for(const Expression& expression) {
    const Vector<Instruction>& list = expression.instructions;
    const bool is_quotient = list.size() == 3 && list[0].operation == Operation::parameter &&
                             list[1].operation == Operation::constant && list[2].operation == Operation::divide;
    if (!is_quotient || list[1].argument == 0)
        return [expression](const ParameterValues& values) { return to_float(expression.evaluate(values)); };
    const auto divisor = static_cast<double>(to_float(list[1].argument));
    return [parameter = list[0].argument, divisor](const ParameterValues& values) {
        return to_float(rounded_value(static_cast<double>(to_float(at(values, parameter))) / divisor));
    };
}

/// Makes one row for each row of the description. A state gets the first of its animations, whether the art has it or
/// not; graph_for_art.hpp then fits the tables to the art.
template <class = void>
class GraphTablesBuilder {
public:
    GraphTablesBuilder(const GraphDescription& graph, const Vector<ParameterDescription>& parameters) noexcept
        : graph_(graph), parameters_(parameters) {}

    Result<GraphTables> build() {
        if (graph_.states.empty()) return fail("graph.states: expected at least one state, found none");
        for (const StateDescription& state : graph_.states) states_.add(key_of(state.name));
        GraphTables tables;
        tables.initial = graph_.initial.empty() ? graph_.states.front().name : declared("initial", graph_.initial);
        if (error_) return fail("graph.", error_->message);
        for (const StateDescription& state : graph_.states) {
            tables.states.push_back(state_row(state));
            if (error_) return fail("graph.states[", tables.states.size() - 1, "].", error_->message);
        }
        for (const TransitionDescription& transition : graph_.transitions) {
            tables.transitions.push_back(transition_row(transition));
            if (error_) return fail("graph.transitions[", tables.transitions.size() - 1, "].", error_->message);
        }
        return tables;
    }

private:
    template <class... Parts>
    void refuse(const Parts&... parts) {
        if (!error_) error_ = fail(parts...);
    }

    [[nodiscard]] bool is_declared(const std::string& name) const noexcept { return states_.find(key_of(name)) >= 0; }

    /// Gives `name` back, and records an error unless it is a state or a group.
    std::string declared(const char* key, const std::string& name) {
        if (!error_ && !is_declared(name))
            refuse(key, ": expected a state, found ", in_quotes(name), suggest(name, names_in(states_)));
        return name;
    }

    std::optional<Expression> parsed(const char* key, const std::optional<std::string>& source) {
        if (!source) return std::nullopt;
        Result<Expression> expression = parse_expression(*source, parameters_);
        if (expression) return std::move(*expression);
        refuse(key, ", ", expression.error().message);
        return std::nullopt;
    }

    SpriteStateRow state_row(const StateDescription& state) {
        SpriteStateRow row;
        if (state.name.empty()) refuse("name: expected a name, found none");
        row.id = state.name;
        if (!state.animations.empty()) row.animation = state.animations.front();
        for (const VariantDescription& variant : state.variants)
            row.variants.push_back({variant.animation, variant.weight});
        if (!state.parent.empty()) row.parent = declared("parent", state.parent);
        if (!state.initial.empty()) row.initial = declared("initial", state.initial);
        row.history = state.history;
        row.lock = state.lock;
        if (state.next == "previous" && !is_declared(state.next)) {
            row.next = previous;
        } else if (!state.next.empty()) {
            row.next = declared("next", state.next);
        }
        row.terminal = state.terminal;
        if (const std::optional<Expression> speed = parsed("speed", state.speed)) row.speed = speed_for(*speed);
        if (const std::optional<Expression> pose = parsed("pose", state.pose))
            row.pose = [step = *pose](const ParameterValues& values) { return to_float(step.evaluate(values)); };
        row.keep_facing = state.keep_facing;
        return row;
    }

    SpriteTransitionRow transition_row(const TransitionDescription& transition) {
        SpriteTransitionRow row;
        for (const std::string& source : transition.from) row.from.push_back(declared("from", source));
        row.to = declared("to", transition.to);
        if (const std::optional<Expression> when = parsed("when", transition.when)) row.when = guard_for(*when);
        row.condition = transition.when.value_or("");
        row.on = transition.on;
        row.priority = transition.priority;
        row.at_end = transition.at_end;
        row.window = transition.window;
        row.start.step = transition.step;
        row.start.keep_phase = transition.keep_phase;
        row.restart = transition.restart;
        return row;
    }

    const GraphDescription& graph_;
    const Vector<ParameterDescription>& parameters_;
    IdTable states_;
    std::optional<Error> error_;
};

} // namespace flipbook::detail
