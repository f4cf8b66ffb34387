#include "lint_report.hpp"

#include <algorithm>
#include <cstdio>

#include "../common/text.hpp"
#include "json_text.hpp"

namespace tool {

namespace {

/// Returns `FILE:LINE:COLUMN: ` or `FILE: `, as compilers write them, or nothing if the finding names no file.
std::string location_of(const fb::Finding& finding) {
    if (finding.file.empty()) return "";
    return finding.line > 0 ? text(finding.file, ":", finding.line, ":", finding.column, ": ") : finding.file + ": ";
}

std::string place_of(const fb::Finding& finding) {
    if (!finding.place.empty()) return finding.place;
    if (finding.animation.empty()) return "the sheet";
    const std::string facing = finding.facing ? text(" facing ", fb::name_of(*finding.facing)) : "";
    return text(finding.animation, facing, finding.is_note ? "" : text(", step ", finding.step));
}

nlohmann::json finding_json(const fb::Finding& finding) {
    nlohmann::json item{{"rule", finding.rule},
                        {"animation", finding.animation},
                        {"facing", nullptr},
                        {"step", finding.step},
                        {"message", finding.message}};
    if (finding.facing) item["facing"] = fb::name_of(*finding.facing);
    if (!finding.file.empty()) item["file"] = finding.file;
    if (finding.line > 0) item["line"] = finding.line;
    if (finding.line > 0) item["column"] = finding.column;
    if (!finding.place.empty()) item["place"] = finding.place;
    return item;
}

} // namespace

int count_faults(const std::vector<fb::Finding>& findings) {
    const auto is_fault = [](const fb::Finding& finding) { return !finding.is_note; };
    return static_cast<int>(std::count_if(findings.begin(), findings.end(), is_fault));
}

void print_findings(const std::vector<fb::Finding>& findings) {
    for (const fb::Finding& finding : findings)
        std::puts(printable(text(location_of(finding), finding.is_note ? "note: " : "", place_of(finding), ": ",
                                 finding.message, " [", finding.rule, "]"))
                      .c_str());
    if (findings.empty()) std::puts("Nothing to report.");
}

std::string lint_json(const std::vector<fb::Finding>& findings) {
    nlohmann::json report{{"findings", nlohmann::json::array()}};
    for (const fb::Finding& finding : findings)
        report[finding.is_note ? "notes" : "findings"].push_back(finding_json(finding));
    return json_text(report);
}

} // namespace tool
