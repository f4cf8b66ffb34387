// How do I skin a model on the GPU? A state machine cross-fades the knight's clips, his root motion moves him, and far
// away he is swapped for his baked sprite. The arrows walk, and Space attacks.
#include <flipbook/gltf.hpp>
#include <flipbook/import_json.hpp>
#include <flipbook/rig.hpp>

#include <array>
#include <cmath>
#include <cstdio>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <string>
#include <vector>

#include "skinning.hpp"
#include "stage/painter.hpp"

namespace fb = flipbook;
namespace rig = flipbook::rig;
using fb::ms;
using support::Key;

enum class Act { idle, walk, attack };

struct Controls {
    bool moving = false;
};

const glm::ivec2 screen{320, 180};
constexpr float sprite_scale = 18; // the --scale that knight_sheet.json was baked at
constexpr float eighth = glm::quarter_pi<float>();

/// The same ids for the model's clips and the sheet's animations, which both files give as names.
template <class Entry>
Act act_of(const Entry& entry) {
    return entry.id == "walk" ? Act::walk : entry.id == "attack" ? Act::attack : Act::idle;
}

/// The ground is seen in perspective, and the knight as the bake saw him: without it, from 30 degrees above.
struct Shot {
    float scale;
    glm::vec2 feet;
    glm::mat4 view;
    glm::mat4 projection;

    Shot(glm::vec3 place, float heading) : scale(200 / -place.z), feet(160 + place.x * scale, 38 + 2 * scale) {
        view = glm::rotate(glm::rotate(glm::mat4(1), glm::radians(30.0f), {1, 0, 0}), heading, {0, 1, 0});
        const glm::vec2 before = feet / scale;
        const glm::vec2 after = (glm::vec2(screen) - feet) / scale;
        projection = glm::orthoRH_NO(-before.x, after.x, -after.y, before.y, -4.0f, 4.0f);
    }
};

int main(int argc, char** argv) {
    support::App app(argc, argv,
                     {.title = "GPU skinning",
                      .size = screen,
                      .script = {{Key::right, ms(400), ms(700)},
                                 {Key::space, ms(1100)},
                                 {Key::left, ms(2000), ms(1800)},
                                 {Key::up, ms(2600), ms(5200)},
                                 {Key::right, ms(7000), ms(1200)},
                                 {Key::space, ms(8200)}},
                      .length = ms(9200)});

    const rig::Model model = rig::load_gltf(FLIPBOOK_ART_DIR "/knight.glb").value();
    std::vector<rig::Entry<Act>> entries;
    for (rig::Entry<> entry : model.clips) {
        entry.clip.root = model.skeleton.find("root");
        if (entry.id == "attack") entry.clip.passes = 1;
        entries.push_back({act_of(entry), entry.clip});
    }
    const auto clips = rig::ClipSet<Act>::make(model.skeleton, entries).value();
    const auto graph =
        fb::StateGraph<Act, Controls>::make(
            {.initial = Act::idle,
             .states = {{.id = Act::idle},
                        {.id = Act::walk},
                        {.id = Act::attack, .lock = 2, .next = Act::idle, .blend = ms(100)}},
             .transitions = {{.from = {Act::idle}, .to = Act::walk, .when = &Controls::moving, .blend = ms(150)},
                             {.from = {Act::walk},
                              .to = Act::idle,
                              .when = [](const Controls& controls) { return !controls.moving; },
                              .blend = ms(200)},
                             {.to = Act::attack, .on = "attack", .priority = 1, .blend = ms(120)}}})
            .value();
    auto knight = graph.start(clips).value();

    const fb::Asset baked =
        fb::load(FLIPBOOK_ART_DIR "/knight_sheet.json", {.decode_images = false}, {fb::formats::json}).value();
    std::vector<fb::Entry<Act>> animations;
    for (const fb::Entry<>& entry : baked.animations) animations.push_back({act_of(entry), entry.animation});
    const auto sprites = fb::AnimationSet<Act>::make(baked.sheet, animations).value();
    fb::Animator impostor{sprites};

    stage::Painter painter(app);
    const stage::Picture page = painter.load("knight_sheet");
    const auto gpu =
        support::ModelPainter::make(app.get_proc_address(), model, {.size = screen, .shape = skinning_shader}).value();

    const std::array<rig::LodLevel, 2> levels{{{}, {.from = 8, .impostor = true}}};
    rig::Lod lod;
    std::vector<rig::Transform> pose = model.skeleton.rest_pose();
    std::vector<glm::mat4> joints(pose.size());
    std::vector<glm::mat4> matrices(model.skins.front().joints.size());
    glm::vec3 place(-0.5f, 0, -3.2f);
    float heading = 0;
    std::vector<Snapshot> snapshots;

    const int status = app.run([&](const support::Tick& tick) {
        const glm::vec2 stick = tick.keys.direction();
        const Controls controls{stick != glm::vec2(0)};
        if (tick.keys.pressed(Key::space)) knight.fire("attack", ms(200));
        const rig::Motion motion = knight.update(tick.dt, controls).motion();
        if (knight.in(Act::walk) && controls.moving) {
            const float most = 10 * static_cast<float>(tick.dt.seconds());
            const float wanted = std::atan2(stick.x, stick.y);
            heading += glm::clamp(std::remainder(wanted - heading, 8 * eighth), -most, most);
        }
        place += glm::angleAxis(heading, glm::vec3(0, 1, 0)) * motion.translation;
        place.z = glm::clamp(place.z, -200 / sprite_scale, -3.2f);
        place.x = glm::clamp(place.x, 0.7f * place.z, -0.7f * place.z);
        const Shot shot(place, heading);

        lod.update(tick.dt, -place.z, levels);
        painter.backdrop({0, 56, 256, 62});
        painter.backdrop({0, 56, 64, 62}, {256, 0});
        painter.fill({0, 62}, glm::vec2(screen), stage::tint(0x6fb356));
        painter.draw(painter.props, painter.props.sheet[art::shadow].quad(
                                        {.position = shot.feet, .scale = glm::vec2(shot.scale / 18)}));
        painter.text(lod.level().impostor ? "BAKED SPRITE" : "SKINNED ON THE GPU", {6, 170});
        if (lod.level().impostor) {
            impostor.face(static_cast<fb::Facing>(std::lround(heading / eighth) & 7));
            rig::show_impostor(knight.player(), impostor);
            painter.draw(page, impostor.quad({.position = shot.feet, .scale = glm::vec2(shot.scale / sprite_scale)}));
        }
        painter.show();
        if (lod.level().impostor) return;

        // Local pose, model space, skinning matrices. Those are all that goes to the GPU on a tick.
        knight.player().pose(pose);
        model.skeleton.local_to_model(pose, joints);
        model.skins.front().matrices(joints, matrices);
        draw_on_gpu(gpu, model, matrices, shot.view, shot.projection);
        if (app.scripted() && tick.now % ms(250) == fb::Time{} && snapshots.size() < 16)
            snapshots.push_back({matrices, shot.view, shot.projection});
    });

    std::printf("He ended %.0f m away, as a %s\n", static_cast<double>(-place.z),
                lod.level().impostor ? "sprite" : "model");
    return agrees_with_cpu(app, screen, gpu, model, snapshots) ? status : 1;
}
