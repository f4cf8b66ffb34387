// flipbook lint: the mistakes that a player would notice.
#include <flipbook/files/file.hpp>
#include <flipbook/lint/lint.hpp>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "../loading/lint_json.hpp"
#include "../text.hpp"
#include "command.hpp"

namespace tool {

namespace {

struct LintCall {
    fb::LintOptions options;
    bool as_json = false;
    bool strict = false;
};

void print_findings(const std::vector<fb::Finding>& findings) {
    for (const fb::Finding& finding : findings) {
        const std::string facing = finding.facing ? text(" facing ", fb::name_of(*finding.facing)) : "";
        const std::string place =
            finding.animation.empty() ? "the sheet" : text(finding.animation, facing, ", step ", finding.step);
        std::puts(printable(text(place, ": ", finding.message, " [", finding.rule, "]")).c_str());
    }
    if (findings.empty()) std::puts("Nothing to report.");
}

void run_lint(const fb::Asset& asset, const LintCall& call) {
    const std::vector<fb::Finding> findings = must(fb::lint(asset, call.options));
    if (call.as_json) {
        std::puts(lint_json(findings).c_str());
    } else {
        print_findings(findings);
    }
    if (!call.strict || findings.empty()) return;
    std::fflush(stdout);
    throw Failure(text(fb::detail::utf8_of(asset.files.front()), ": ", counted(count_of(findings), "finding")));
}

/// `RULE` or `RULE:ANIMATION`.
std::string parse_exception(const std::string& value) {
    const fb::Result<void> valid = fb::detail::validate_lint_options({}, {.off = {value}});
    if (!valid) throw CLI::ValidationError("--off", valid.error().message);
    return value;
}

/// `N` or `ANIMATION=N`.
fb::GroundSpeed parse_ground_speed(const std::string& value) {
    const std::size_t equals = value.rfind('=');
    const bool named = equals != std::string::npos;
    char* end = nullptr;
    const float speed = std::strtof(value.c_str() + (named ? equals + 1 : 0), &end);
    if (*end != '\0' || !fb::detail::is_finite(static_cast<double>(speed)) || speed <= 0)
        throw CLI::ValidationError("--ground-speed",
                                   "expected pixels a second, such as 30 or run=80, found " + in_quotes(value));
    return {named ? value.substr(0, equals) : "", speed};
}

/// An option that adds to `items` each time that it is given.
template <class Item>
CLI::Option& add_repeated(CLI::App& command, const std::string& name, std::vector<Item>& items,
                          Item (*parse)(const std::string&), const std::string& help) {
    const auto take = [&items, parse](const std::string& value) { items.push_back(parse(value)); };
    return *command.add_option_function<std::string>(name, take, help + "; may be repeated")->trigger_on_parse();
}

std::string rules_help() {
    std::string help = "Rules:\n";
    for (const fb::LintRule& rule : fb::lint_rules)
        help += text("  ", rule.name, std::string(28 - rule.name.size(), ' '), rule.summary, "\n");
    return help;
}

} // namespace

void add_lint(CLI::App& app) {
    const auto call = std::make_shared<LintCall>();
    CLI::App& command = add_asset_command(app, "lint", "Find the mistakes that make good drawings move badly",
                                          "hero.aseprite --ground-speed walk=30 --off hover:ghost_idle --strict",
                                          [call](const fb::Asset& asset) { run_lint(asset, *call); });
    command.footer(rules_help() + "\n" + command.get_footer());
    command.add_flag("--json", call->as_json, "Print the findings as JSON");
    command.add_flag("--strict", call->strict, "Exit with status 1 if there are any");
    add_repeated(command, "--off", call->options.off, parse_exception, "Leave out a rule, or do so for one animation")
        .type_name("RULE[:NAME]");
    add_repeated(command, "--ground-speed", call->options.ground_speeds, parse_ground_speed,
                 "Pixels a second that every walk and run travels, or one animation")
        .type_name("[NAME=]N");
    command.add_flag("--linear", call->options.linear_filtering, "The game filters linearly, so look for bleed-risk");
}

} // namespace tool
