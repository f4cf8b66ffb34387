#include "lint_report.hpp"

#include <cstdio>

#include "../common/text.hpp"
#include "json_text.hpp"

namespace tool {

void print_findings(const std::vector<fb::Finding>& findings) {
    for (const fb::Finding& finding : findings) {
        const std::string facing = finding.facing ? text(" facing ", fb::name_of(*finding.facing)) : "";
        const std::string place =
            finding.animation.empty() ? "the sheet" : text(finding.animation, facing, ", step ", finding.step);
        std::puts(printable(text(place, ": ", finding.message, " [", finding.rule, "]")).c_str());
    }
    if (findings.empty()) std::puts("Nothing to report.");
}

std::string lint_json(const std::vector<fb::Finding>& findings) {
    nlohmann::json list = nlohmann::json::array();
    for (const fb::Finding& finding : findings) {
        nlohmann::json item{{"rule", finding.rule},
                            {"animation", finding.animation},
                            {"facing", nullptr},
                            {"step", finding.step},
                            {"message", finding.message}};
        if (finding.facing) item["facing"] = fb::name_of(*finding.facing);
        list.push_back(std::move(item));
    }
    return json_text({{"findings", std::move(list)}});
}

} // namespace tool
