#include "gltf_writer.hpp"

namespace figures {

/// The arm, whose elbow turns between these two times.
GltfFile keyed_at(float first, float last) {
    return GltfFile().add("SCALAR", 5126, 2, GltfFile::floats({first, last})).with(R"("input": 4)", R"("input": 9)");
}

/// Adds a channel that has this target, and whose key times are the accessor `input`.
GltfFile with_channel(GltfFile file, const std::string& target, int input) {
    return file.with(R"("LINEAR"})", R"("LINEAR"}, {"input": )" + std::to_string(input) + R"(, "output": 4})")
        .with(R"("channels": [)", R"("channels": [{"sampler": 1, "target": )" + target + "}, ");
}

fb::Time first_clip_length(const rig::Model& model) {
    return rig::ClipSet<>::make(model.skeleton, model.clips).value().length("bend");
}

TEST_CASE("a channel that is left out still counts for the length of its clip") {
    const GltfFile three_seconds = GltfFile().add("SCALAR", 5126, 2, GltfFile::floats({0, 3}));
    for (const char* target : {R"({"node": 0, "path": "weights"})", R"({"path": "pointer"})", R"({"path": "scale"})"}) {
        const rig::Model model = with_channel(three_seconds, target, 9).load().value();
        CHECK(first_clip_length(model) == fb::seconds(3));
        CHECK(model.clips.at(0).clip.channels.size() == 1);
        REQUIRE(model.warnings.size() == 1);
        CHECK(model.warnings[0].starts_with("arm.glb: $.animations[0].channels[0]: it animates"));
    }
    CHECK(first_clip_length(GltfFile().with(R"("rotation")", R"("weights")").load().value()) == fb::seconds(1));
}

TEST_CASE("a clip whose first key is late keeps its times, with a warning") {
    const rig::Model model = keyed_at(1 / 24.0f, 1).load().value();
    CHECK(model.clips.at(0).clip.channels.at(0).times == std::vector{fb::fps(24), fb::seconds(1)});
    CHECK(model.warnings ==
          std::vector<std::string>{"arm.glb: $.animations[0] \"bend\": its first key is at 42 ms, so it holds still "
                                   "for that long on each lap; set start_at_first_key to start there"});
    CHECK(keyed_at(-1, 1).load()->warnings.at(0).find("never played") != std::string::npos);
    CHECK(keyed_at(1e-5f, 1).load()->warnings.empty());
    CHECK(keyed_at(2, 2).load()->warnings.empty()); // a still pose loses nothing by waiting
}

TEST_CASE("start_at_first_key moves every channel by the time of the clip's first key") {
    for (const float first : {8.0f, -1.0f, 3600.0f}) {
        const rig::Model model = keyed_at(first, first + 2).load({.start_at_first_key = true}).value();
        CHECK(model.clips.at(0).clip.channels.at(0).times == std::vector{fb::Time{}, fb::seconds(2)});
        CHECK(first_clip_length(model) == fb::seconds(2));
        CHECK(model.warnings.empty());
    }
    const GltfFile wider = keyed_at(8, 9).add("SCALAR", 5126, 2, GltfFile::floats({7, 10}));
    const rig::Model model =
        with_channel(wider, R"({"node": 0, "path": "weights"})", 10).load({.start_at_first_key = true}).value();
    CHECK(model.clips.at(0).clip.channels.at(0).times == std::vector{fb::seconds(1), fb::seconds(2)});
    CHECK(first_clip_length(model) == fb::seconds(3));
}

} // namespace figures
