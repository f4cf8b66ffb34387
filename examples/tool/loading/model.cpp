#include "model.hpp"

#include "../common/text.hpp"

namespace tool {

fb::Result<fb::rig::Entry<>> find_clip(const fb::rig::Model& model, const std::string& name_or_number) {
    for (const fb::rig::Entry<>& entry : model.clips)
        if (entry.id == name_or_number) return entry;
    std::vector<std::string> names;
    for (const fb::rig::Entry<>& entry : model.clips) {
        if (text(names.size()) == name_or_number) return entry;
        names.push_back(entry.id);
    }
    return fb::Error{
        text("expected one of the model's animations (", listed(names), "), found ", in_quotes(name_or_number))};
}

std::vector<glm::mat4> model_matrices(const fb::rig::Skeleton& skeleton, const std::vector<fb::rig::Transform>& pose) {
    std::vector<glm::mat4> matrices(pose.size());
    skeleton.local_to_model(pose, matrices);
    return matrices;
}

} // namespace tool
