// How do I skin a model on the GPU? A state machine cross-fades the knight's clips, his root motion moves him, and far
// away he is swapped for his baked sprite. The arrows walk, and Space attacks.
#include <flipbook/gltf_loader.hpp>
#include <flipbook/loader.hpp>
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
constexpr float eighth_turn = glm::quarter_pi<float>();

/// Turns the name of a model's clip, or of a sheet's animation, into the id that both sets use.
template <class Entry>
Act act_of(const Entry& entry) {
    return entry.id == "walk" ? Act::walk : entry.id == "attack" ? Act::attack : Act::idle;
}

/// Says where and how large the knight is drawn. His position on the screen is in perspective. His body is drawn as it
/// was baked, with no perspective and from 30 degrees above, so that the swap to a sprite is hard to see.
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

rig::ClipSet<Act> make_clips(const rig::Model& model) {
    std::vector<rig::Entry<Act>> entries;
    for (rig::Entry<> entry : model.clips) {
        entry.clip.root = model.skeleton.find("root");
        if (entry.id == "attack") entry.clip.passes = 1;
        entries.push_back({act_of(entry), entry.clip});
    }
    return rig::ClipSet<Act>::make(model.skeleton, entries).value();
}

fb::AnimationSet<Act> load_baked_sprites() {
    const fb::Asset baked = fb::load(FLIPBOOK_ART_DIR "/knight_sheet.json", {.decode_images = false}).value();
    std::vector<fb::Entry<Act>> entries;
    for (const fb::Entry<>& entry : baked.animations) entries.push_back({act_of(entry), entry.animation});
    return fb::AnimationSet<Act>::make(baked.sheet, entries).value();
}

fb::StateGraph<Act, Controls> make_graph() {
    const auto still = [](const Controls& controls) { return !controls.moving; };
    // clang-format off
    return fb::StateGraph<Act, Controls>::make({
        .initial = Act::idle,
        .states = {
            {.id = Act::idle},
            {.id = Act::walk},
            {.id = Act::attack, .lock = 2, .next = Act::idle, .blend = ms(100)},
        },
        .transitions = {
            {.from = {Act::idle}, .to = Act::walk,   .when = &Controls::moving,     .blend = ms(150)},
            {.from = {Act::walk}, .to = Act::idle,   .when = still,                 .blend = ms(200)},
            {                     .to = Act::attack, .on = "attack", .priority = 1, .blend = ms(120)},
        },
    }).value();
    // clang-format on
}

/// The first level is the model, and the second is the baked sprite.
const std::array<rig::LodLevel, 2> levels{{{}, {.from = 8, .impostor = true}}};

struct Knight {
    rig::Model model = rig::load_gltf(FLIPBOOK_ART_DIR "/knight.glb").value();
    rig::ClipSet<Act> clips = make_clips(model);
    fb::StateGraph<Act, Controls> graph = make_graph();
    fb::StateMachine<Act, Controls, rig::Player<Act>> machine = graph.start(clips).value();
    fb::AnimationSet<Act> sprites = load_baked_sprites();
    fb::Animator<Act> impostor{sprites};
    rig::Lod lod;
    glm::vec3 place{-0.5f, 0, -3.2f};
    float heading = 0;

    std::vector<rig::Transform> pose = model.skeleton.rest_pose();
    std::vector<glm::mat4> joints = std::vector<glm::mat4>(pose.size());
    std::vector<glm::mat4> matrices = std::vector<glm::mat4>(model.skins.front().joints.size());

    void update(fb::Time dt, const support::Keys& keys) {
        const glm::vec2 stick = keys.direction();
        const Controls controls{stick != glm::vec2(0)};
        if (keys.pressed(Key::space)) machine.fire("attack", ms(200));
        const rig::Motion motion = machine.update(dt, controls).motion();
        if (machine.in(Act::walk) && controls.moving) {
            const float max_turn = 10 * static_cast<float>(dt.seconds());
            const float wanted = std::atan2(stick.x, stick.y);
            heading += glm::clamp(std::remainder(wanted - heading, 8 * eighth_turn), -max_turn, max_turn);
        }
        place += glm::angleAxis(heading, glm::vec3(0, 1, 0)) * motion.translation;
        place.z = glm::clamp(place.z, -200 / sprite_scale, -3.2f);
        place.x = glm::clamp(place.x, 0.7f * place.z, -0.7f * place.z);
        lod.update(dt, -place.z, levels);
    }

    /// Makes the baked sprite show what the skeleton is playing, from the nearest of its eight sides.
    const fb::Animator<Act>& pose_sprite() {
        impostor.face(static_cast<fb::Facing>(std::lround(heading / eighth_turn) & 7));
        rig::show_impostor(machine.player(), impostor);
        return impostor;
    }

    /// Goes from the local pose to model space, and from there to skinning matrices. The GPU needs only those.
    const std::vector<glm::mat4>& pose_model() {
        machine.player().pose(pose);
        model.skeleton.local_to_model(pose, joints);
        model.skins.front().matrices(joints, matrices);
        return matrices;
    }
};

void draw_field(stage::Painter& painter, const Shot& shot, bool as_sprite) {
    painter.backdrop({0, 56, 256, 62});
    painter.backdrop({0, 56, 64, 62}, {256, 0});
    painter.fill({0, 62}, glm::vec2(screen), stage::tint(0x6fb356));
    const fb::Placement under_feet{.position = shot.feet, .scale = glm::vec2(shot.scale / 18)};
    painter.draw(painter.props, painter.props.sheet[art::shadow].quad(under_feet));
    painter.text(as_sprite ? "BAKED SPRITE" : "SKINNED ON THE GPU", {6, 170});
}

int main(int argc, char** argv) {
    const std::vector<support::Press> script{{Key::right, ms(400), ms(700)},   {Key::space, ms(1100)},
                                             {Key::left, ms(2000), ms(1800)},  {Key::up, ms(2600), ms(5200)},
                                             {Key::right, ms(7000), ms(1200)}, {Key::space, ms(8200)}};
    support::App app(argc, argv, {.title = "GPU skinning", .size = screen, .script = script, .length = ms(9200)});
    Knight knight;
    stage::Painter painter(app);
    const stage::Picture page = painter.load("knight_sheet");
    const auto gpu =
        support::ModelPainter::make(app.get_proc_address(), knight.model, {.size = screen, .shape = skinning_shader})
            .value();
    std::vector<Snapshot> snapshots;

    const int status = app.run([&](const support::Tick& tick) {
        knight.update(tick.dt, tick.keys);
        const Shot shot(knight.place, knight.heading);
        const bool as_sprite = knight.lod.level().impostor;
        draw_field(painter, shot, as_sprite);
        if (as_sprite) {
            const fb::Placement placement{.position = shot.feet, .scale = glm::vec2(shot.scale / sprite_scale)};
            painter.draw(page, knight.pose_sprite().quad(placement));
        }
        painter.show();
        if (as_sprite) return;

        const std::vector<glm::mat4>& matrices = knight.pose_model();
        draw_on_gpu(gpu, knight.model, matrices, shot.view, shot.projection);
        if (app.scripted() && tick.now % ms(250) == fb::Time{} && snapshots.size() < 16)
            snapshots.push_back({matrices, shot.view, shot.projection});
    });

    std::printf("He ended %.0f m away, as a %s\n", static_cast<double>(-knight.place.z),
                knight.lod.level().impostor ? "sprite" : "model");
    return agrees_with_cpu(app, screen, gpu, knight.model, snapshots) ? status : 1;
}
