// flipbook pose: where a rigged model's joints and vertices are at one time.
#include <memory>

#include "../reports/pose_report.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

void add_pose(CLI::App& app) {
    const auto call = std::make_shared<PoseRequest>();
    CLI::App& command = add_command(app, "pose", "Print where a glTF model's joints are at some time",
                                    "knight.glb --animation walk --time 0.25");
    add_path(command, "FILE", call->path, "A .gltf or .glb file").required()->type_name("");
    command.add_option("-a,--animation", call->animation, "Its name or number; by default the first")
        ->type_name("NAME");
    add_number(
        command, "--time", 0, 86'400, [call](double count) { call->time = fb::seconds(count); },
        "From its start (0); past its end, the last pose holds")
        .type_name("SECONDS");
    command.add_flag("--start-at-first-key", call->options.start_at_first_key,
                     "Count the time from the clip's first key");
    command.add_flag("--json", call->as_json, "Print whole matrices, and skinned vertices too, as JSON");
    add_path(command, "--root", call->options.root, "Read no file outside this folder").type_name("DIR");
    command.callback([call] { print_pose(*call); });
}

} // namespace tool
