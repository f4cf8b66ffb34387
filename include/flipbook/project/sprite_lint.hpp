// Lints the graph of a sprite, whose conditions can be compared because they are expressions.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "../core/base/vector.hpp"
#include "../core/state/graph_lint.hpp"
#include "compiled_sprite.hpp"
#include "expression_parser.hpp"
#include "range_tests.hpp"

namespace flipbook::detail {

/// Whether `condition` is sure to be true whenever all of `facts` pass.
[[nodiscard]] inline bool follows_from(const Vector<RangeTest>& facts, const RangeCondition& condition) noexcept {
    for (const RangeTest& test : condition.tests) {
        bool follows = false;
        for (const RangeTest& fact : facts) follows = follows || fact.implies(test);
        if (follows == condition.any) return follows;
    }
    return !condition.any;
}

/// What lint knows about the conditions of a valid graph. It has the members of `OpaqueGuards`.
template <class = void>
class ExpressionGuards {
public:
    ExpressionGuards(const GraphDescription& graph, const Vector<ParameterDescription>& parameters) {
        for (const TransitionDescription& transition : graph.transitions) {
            const Expression expression = parse_expression(transition.when.value_or("true"), parameters).value();
            Known& known = rows_.emplace_back();
            known.ranges = as_range_condition(expression);
            known.is_always_true = expression.is_constant() && expression.evaluate({}) != 0;
            known.is_never_true = expression.is_constant() && !known.is_always_true;
            if (known.ranges && !known.ranges->any)
                known.is_never_true = follows_from(known.ranges->tests, known.ranges->opposite());
        }
    }

    [[nodiscard]] bool is_never_true(const CompiledTransition& transition) const noexcept {
        return at(rows_, transition.row).is_never_true;
    }

    [[nodiscard]] bool implies(const CompiledTransition& first, const CompiledTransition& second) const {
        const std::optional<RangeCondition>& given = at(rows_, first.row).ranges;
        const Known& asked = at(rows_, second.row);
        if (asked.is_always_true || OpaqueGuards::implies(first, second)) return true;
        if (!given || !asked.ranges) return false;
        if (!given->any) return follows_from(given->tests, *asked.ranges);
        for (const RangeTest& test : given->tests)
            if (!follows_from({test}, *asked.ranges)) return false;
        return true;
    }

private:
    struct Known {
        std::optional<RangeCondition> ranges;
        bool is_always_true = false;
        bool is_never_true = false;
    };

    Vector<Known> rows_;
};

/// Every expression of a valid graph. Those of optional states count, since another sprite may share the file.
template <class = void>
[[nodiscard]] Vector<Expression> expressions_of(const GraphDescription& graph,
                                                const Vector<ParameterDescription>& parameters) {
    Vector<Expression> expressions;
    const auto add = [&](const std::optional<std::string>& source) {
        if (source) expressions.push_back(parse_expression(*source, parameters).value());
    };
    for (const StateDescription& state : graph.states) {
        add(state.speed);
        add(state.pose);
    }
    for (const TransitionDescription& transition : graph.transitions) add(transition.when);
    return expressions;
}

template <class = void>
[[nodiscard]] std::vector<GraphFinding> lint_sprite_graph(const CompiledSprite& sprite) {
    const SpriteDescription& description = sprite.description;
    std::vector<GraphFinding> findings;
    Vector<Expression> expressions;
    if (description.graph) {
        const ExpressionGuards guards(*description.graph, description.parameters);
        findings = GraphLinter(sprite.compiled_graph(), sprite.compiled_set(), guards).run();
        for (GraphFinding& finding : findings) finding.place = "graph." + finding.place;
        expressions = expressions_of(*description.graph, description.parameters);
    }
    for (int parameter = 0; parameter < count_of(description.parameters); ++parameter) {
        bool is_read = false;
        for (const Expression& expression : expressions) is_read = is_read || expression.reads(parameter);
        const std::string& name = at(description.parameters, parameter).name;
        if (!is_read)
            findings.push_back(
                {"unused-parameter", "parameters." + name, name,
                 "no `when`, `speed` or `pose` reads it, so setting it does nothing; use it or remove it"});
    }
    return findings;
}

} // namespace flipbook::detail
