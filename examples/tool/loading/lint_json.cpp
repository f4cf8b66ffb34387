#include "lint_json.hpp"

#include "json_text.hpp"

namespace tool {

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
