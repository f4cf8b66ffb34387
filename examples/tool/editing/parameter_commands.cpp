// The commands that change the parameters. A file's own are merged with its bases', so it cannot take one of those
// away.
#include <algorithm>
#include <utility>

#include "../common/text.hpp"
#include "draft.hpp"
#include "graph_commands.hpp"
#include "graph_writer.hpp"

namespace tool::editing {

namespace {

bool has_parameter(Draft& draft, const std::string& name) {
    const std::vector<Parameter> all = graph_of(draft).parameters;
    return std::any_of(all.begin(), all.end(), [&](const Parameter& parameter) { return parameter.name == name; });
}

void check_parameter_name(Draft& draft, const std::string& name) {
    if (name.empty()) throw Failure("a parameter needs a name");
    if (has_parameter(draft, name)) throw Failure(text("there is already a parameter named ", in_quotes(name)));
}

/// Returns the file's `parameters`, which must be the only one to have this name.
Json& own_parameters(Draft& draft, const std::string& name) {
    for (const Base& base : draft.bases())
        if (base.root["parameters"][name])
            throw Failure(text(in_quotes(name), " comes from the file that this one extends"));
    if (!draft.root()["parameters"][name]) throw Failure(text("there is no parameter named ", in_quotes(name)));
    return *draft.root().find("parameters");
}

void write_parameter(Draft& draft, const Parameter& parameter) {
    set_member(member_or_new(draft.root(), "parameters", json_object(), file_key_order), parameter.name,
               json_of(parameter));
}

bool is_word_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.' ||
           (c & 0x80) != 0;
}

/// Replaces a whole word, unless it is called as a function: a parameter may be named `min`.
void rename_in_expression(std::string& expression, const std::string& name, const std::string& new_name) {
    for (std::size_t start = 0; start < expression.size();) {
        std::size_t end = start;
        while (end < expression.size() && is_word_character(expression[end])) ++end;
        const std::size_t next = expression.find_first_not_of(" \t\r\n", end);
        const bool is_call = next != std::string::npos && expression[next] == '(';
        if (!is_call && expression.compare(start, end - start, name) == 0) {
            expression.replace(start, end - start, new_name);
            end = start + new_name.size();
        }
        start = end + 1;
    }
}

} // namespace

Command add_parameter(Parameter parameter) {
    return {"Add a parameter", [parameter = std::move(parameter)](Draft& draft) {
                check_parameter_name(draft, parameter.name);
                write_parameter(draft, parameter);
            }};
}

Command change_parameter(std::string name, Parameter parameter) {
    const char* const label = name == parameter.name ? "Change a parameter" : "Rename a parameter";
    return {label, [name = std::move(name), parameter = std::move(parameter)](Draft& draft) {
                if (name != parameter.name || !has_parameter(draft, name)) {
                    check_parameter_name(draft, parameter.name);
                    rename_member(own_parameters(draft, name), name, parameter.name);
                }
                const std::vector<Parameter> all = graph_of(draft).parameters;
                if (std::count(all.begin(), all.end(), parameter) == 0) write_parameter(draft, parameter);
                const auto mend = [&](Graph& graph) {
                    for (GraphState& state : graph.states) {
                        rename_in_expression(state.speed, name, parameter.name);
                        rename_in_expression(state.pose, name, parameter.name);
                    }
                    for (GraphTransition& transition : graph.transitions)
                        rename_in_expression(transition.when, name, parameter.name);
                };
                change_graph({}, mend).change(draft);
            }};
}

Command remove_parameter(std::string name) {
    return {"Delete a parameter", [name = std::move(name)](Draft& draft) {
                Json& parameters = own_parameters(draft, name);
                erase_member(parameters, name);
                if (parameters.children.empty()) erase_member(draft.root(), "parameters");
            }};
}

} // namespace tool::editing
