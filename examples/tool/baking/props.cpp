#include "props.hpp"

#include <set>

#include "../common/text.hpp"

namespace tool {

namespace {

int holder_of(const fb::rig::Model& model, const fb::rig::Mesh& prop) {
    return at(model.skins, prop.skin).joints.front();
}

std::vector<std::string> prop_names(const fb::rig::Model& model) {
    std::set<std::string> names;
    for (const fb::rig::Mesh& mesh : model.meshes)
        if (mesh.rigid) names.insert(model.skeleton[holder_of(model, mesh)].name);
    return {names.begin(), names.end()};
}

/// Returns, for each joint, whether it or one above it has this name.
std::vector<bool> joints_under(const fb::rig::Skeleton& skeleton, const std::string& name) {
    std::vector<bool> under;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton[joint].parent;
        under.push_back(skeleton[joint].name == name || (parent >= 0 && at(under, parent)));
    }
    return under;
}

} // namespace

void hide_props(fb::rig::Model& model, const std::vector<std::string>& names) {
    // Find every name before removing anything, because one named node may be below another.
    std::set<int> holders;
    for (const std::string& name : names) {
        const std::vector<bool> under = joints_under(model.skeleton, name);
        bool found = false;
        for (const fb::rig::Mesh& mesh : model.meshes) {
            if (!mesh.rigid || !at(under, holder_of(model, mesh))) continue;
            holders.insert(holder_of(model, mesh));
            found = true;
        }
        if (!found)
            throw Failure(text("--hide: expected one of the model's parts that have no skin (",
                               listed(prop_names(model)), "), found ", in_quotes(name)));
    }
    std::erase_if(model.meshes,
                  [&](const fb::rig::Mesh& mesh) { return mesh.rigid && holders.contains(holder_of(model, mesh)); });
}

} // namespace tool
