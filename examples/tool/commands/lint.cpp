// flipbook lint: the mistakes that a player would notice.
#include <flipbook/loader.hpp>

#include <algorithm>
#include <cfloat>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "../common/text.hpp"
#include "../loading/many_sprites.hpp"
#include "../reports/lint_report.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

namespace {

struct LintCall {
    Inputs inputs;
    fb::LintOptions options{.notes = true};
    bool as_json = false;
    bool strict = false;
};

/// Prints the findings. With --strict it throws if there are any, with `subject` as the start of the message.
void report(const std::vector<fb::Finding>& findings, const LintCall& call, const std::string& subject) {
    if (call.as_json) {
        std::puts(lint_json(findings).c_str());
    } else {
        print_findings(findings);
    }
    if (!call.strict || count_faults(findings) == 0) return;
    std::fflush(stdout);
    throw Failure(subject + counted(count_faults(findings), "finding"));
}

void run_lint(const LintCall& call) {
    const std::vector<Input> inputs = classify(call.inputs);
    const Input& first = inputs.front();
    const std::string subject = inputs.size() == 1 ? text(first.source.path, ": ") : "";
    if (is_one_sprite(inputs) && !call.inputs.as_project && !may_be_character(first)) {
        const fb::Asset asset = must(load_source(first.source));
        report(must(fb::lint(asset, call.options)), call, subject);
        print_notes(asset.warnings);
    } else {
        std::vector<std::string> warnings;
        report(lint_sprites(inputs, call.options, warnings), call, subject);
        print_notes(warnings);
    }
}

/// Checks the value of --off, which is `RULE` or `RULE:ANIMATION`. Lint itself checks the animation.
std::string parse_disabled_rule(const std::string& value) {
    const std::string rule = value.substr(0, value.find(':'));
    std::vector<std::string_view> rules;
    rules.reserve(fb::lint_rules.size());
    for (const fb::LintRule& known : fb::lint_rules) rules.push_back(known.name);
    if (std::find(rules.begin(), rules.end(), rule) == rules.end())
        throw CLI::ValidationError("--off",
                                   text("expected a lint rule, found ", in_quotes(rule), suggestion(rule, rules)));
    return value;
}

/// Parses the value of --ground-speed, which is `N` or `ANIMATION=N`.
fb::GroundSpeed parse_ground_speed(const std::string& value) {
    const std::size_t equals = value.rfind('=');
    const bool named = equals != std::string::npos;
    const char* number = value.c_str() + (named ? equals + 1 : 0);
    char* end = nullptr;
    const float speed = std::strtof(number, &end);
    const bool valid = is_numeral(number) && *end == '\0' && speed > 0 && speed <= FLT_MAX;
    if (!valid)
        throw CLI::ValidationError("--ground-speed",
                                   "expected pixels a second, such as 30 or run=80, found " + in_quotes(value));
    return {named ? value.substr(0, equals) : "", speed};
}

/// Adds an option that appends to `items` each time that it is given.
template <class Item>
CLI::Option& add_repeated(CLI::App& command, const std::string& name, std::vector<Item>& items,
                          Item (*parse)(const std::string&), const std::string& help) {
    const auto take = [&items, parse](const std::string& value) { items.push_back(parse(value)); };
    return *command.add_option_function<std::string>(name, take, help + "; may be repeated")->trigger_on_parse();
}

std::string rules_help() {
    std::string help = "Rules:\n";
    for (const fb::LintRule& rule : fb::lint_rules) {
        if (rule.name == "shifted-frame") help += "\nRules about slips in one frame, box or step:\n";
        if (rule.name == "unreachable-state") help += "\nRules about a graph:\n";
        help += text("  ", rule.name, std::string(28 - rule.name.size(), ' '), rule.summary, "\n");
    }
    return help;
}

} // namespace

void add_lint(CLI::App& app) {
    const auto call = std::make_shared<LintCall>();
    CLI::App& command = add_command(app, "lint", "Find the mistakes that make good drawings move badly",
                                    "hero.aseprite --ground-speed walk=30 --off hover:ghost_idle --strict");
    add_inputs(command, call->inputs);
    command.callback([call] { run_lint(*call); });
    command.footer(rules_help() + "\n" + command.get_footer());
    command.add_flag("--json", call->as_json, "Print the findings as JSON");
    command.add_flag("--strict", call->strict, "Exit with status 1 if there are any");
    add_repeated(command, "--off", call->options.off, parse_disabled_rule,
                 "Leave out a rule, or do so for one animation")
        .type_name("RULE[:NAME]");
    add_repeated(command, "--ground-speed", call->options.ground_speeds, parse_ground_speed,
                 "Pixels a second that every walk and run travels, or one animation")
        .type_name("[NAME=]N");
    command.add_flag("--linear", call->options.linear_filtering, "The game filters linearly, so look for bleed-risk");
}

} // namespace tool
