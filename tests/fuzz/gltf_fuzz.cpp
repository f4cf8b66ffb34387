// Fuzzes the glTF loader, and then plays and skins whatever it accepts.
#include <flipbook/gltf.hpp>

#include <cstdint>
#include <vector>

#include "promises.hpp"

namespace {

namespace rig = flipbook::rig;

void skin_all(const rig::Model& model, const std::vector<glm::mat4>& joints) {
    for (const rig::Mesh& mesh : model.meshes) {
        const std::size_t count = mesh.positions.size();
        fuzz::insist(mesh.uvs.size() == count && mesh.colors.size() == count && mesh.normals.size() == count,
                     "a mesh has every list");
        for (const std::uint32_t index : mesh.indices) fuzz::insist(index < count, "an index names a vertex");
        fuzz::insist(model.materials.at(static_cast<std::size_t>(mesh.material)).image <
                         static_cast<int>(model.images.size()),
                     "a material names an image");
        const rig::Skin& skin = model.skins.at(static_cast<std::size_t>(mesh.skin));
        std::vector<glm::mat4> matrices(skin.joints.size());
        skin.matrices(joints, matrices);
        std::vector<glm::vec3> positions(count);
        std::vector<glm::vec3> normals(count);
        rig::skin_vertices(matrices, mesh.influences, mesh.positions, positions, mesh.normals, normals);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Images are not decoded, because faults in stb_image are not ours to find.
    const flipbook::LoadOptions options{
        .decode_images = false, .limits = {.max_items = 20'000}, .start_at_first_key = size % 3 == 0};
    const auto model = rig::load_gltf_bytes({data, size}, "model", {}, options);
    if (!model) {
        fuzz::insist_on_one_line(model.error().message);
        return 0;
    }
    const auto set = rig::ClipSet<>::make(model->skeleton, model->clips, {.tolerance = size % 2 == 0 ? 0.0f : 0.01f});
    fuzz::insist(set.has_value(), "what loads also plays: " + set.error().message);

    std::vector<rig::Transform> pose = model->skeleton.rest_pose();
    rig::Player player{*set};
    for (const rig::Entry<>& entry : model->clips) {
        player.fade_to(entry.id, flipbook::ms(500));
        player.update(flipbook::ms(300));
        player.pose(pose);
    }
    std::vector<glm::mat4> joints(pose.size());
    model->skeleton.local_to_model(pose, joints);
    skin_all(*model, joints);
    return 0;
}
