// flipbook pose: where a rigged model's joints and vertices are at one time.
#include <cstdio>
#include <memory>
#include <optional>

#include "../loading/model.hpp"
#include "../text.hpp"
#include "command.hpp"

namespace tool {

namespace {

struct PoseCall {
    std::filesystem::path path;
    fb::LoadOptions options{.decode_images = false};
    std::optional<std::string> animation;
    fb::Time time;
    bool as_json = false;
};

void print_pose(const PoseCall& call) {
    const fb::rig::Model model = must(load_model(call.path, call.options));
    const fb::rig::Entry<> clip = call.animation        ? must(find_clip(model, *call.animation))
                                  : model.clips.empty() ? fb::rig::Entry<>{"rest"}
                                                        : model.clips.front();
    const std::vector<glm::mat4> joints = joints_at(model, clip, call.time);
    if (call.as_json) {
        std::puts(pose_json(model, joints).c_str());
    } else {
        std::printf("%5s %12s %12s %12s  %s\n", "Node", "x", "y", "z", "Name");
        for (int joint = 0; joint < model.skeleton.size(); ++joint) {
            const glm::dvec4 place(at(joints, joint)[3]);
            std::printf("%5d %12.4f %12.4f %12.4f  %s\n", at(model.source_nodes, joint), place.x, place.y, place.z,
                        printable(model.skeleton[joint].name).c_str());
        }
    }
    std::fflush(stdout);
    for (const std::string& warning : model.warnings)
        std::fprintf(stderr, "flipbook: note: %s\n", printable(warning).c_str());
}

} // namespace

void add_pose(CLI::App& app) {
    const auto call = std::make_shared<PoseCall>();
    CLI::App& command = add_command(app, "pose", "Print where a glTF model's joints are at some time",
                                    "knight.glb --animation walk --time 0.25");
    add_path(command, "FILE", call->path, "A .gltf or .glb file").required()->type_name("");
    command.add_option("-a,--animation", call->animation, "Its name or number; by default the first")
        ->type_name("NAME");
    add_number(
        command, "--time", 0, 86'400, [call](double count) { call->time = fb::seconds(count); },
        "From its start (0); past its end, the last pose holds")
        .type_name("SECONDS");
    command.add_flag("--json", call->as_json, "Print whole matrices, and skinned vertices too, as JSON");
    add_path(command, "--root", call->options.root, "Read no file outside this folder").type_name("DIR");
    command.callback([call] { print_pose(*call); });
}

} // namespace tool
