// The same jobs through flipbook.
#pragma once
#include <array>
#include <vector>

#include "workload.hpp"

namespace with_flipbook {

using namespace workload;

/// Every clip has keys for every property of every joint.
inline rig::ClipSet<std::size_t> make_set(float tolerance) {
    std::vector<rig::Entry<std::size_t>> entries;
    for (const Keys& keys : clips()) {
        rig::Clip clip;
        for (int joint = 0; joint < humanoid().size(); ++joint) {
            rig::Channel move{joint, rig::Property::translation};
            rig::Channel turn{joint, rig::Property::rotation};
            rig::Channel size{joint, rig::Property::scale};
            for (std::size_t key = 0; key < keys.size(); ++key) {
                const auto& [translation, q, scale] = keys[key][static_cast<std::size_t>(joint)];
                for (rig::Channel* channel : {&move, &turn, &size}) channel->times.push_back(key_interval * key);
                move.values.emplace_back(translation, 0);
                turn.values.emplace_back(q.x, q.y, q.z, q.w);
                size.values.emplace_back(scale, 0);
            }
            clip.channels.insert(clip.channels.end(), {move, turn, size});
        }
        entries.push_back({entries.size(), clip});
    }
    return rig::ClipSet<std::size_t>::make(humanoid(), entries, {.tolerance = tolerance}).value();
}

inline const rig::ClipSet<std::size_t>& clip_set(bool compressed) {
    static const std::array sets{make_set(0), make_set(millimetre)};
    return sets[compressed ? 1 : 0];
}

class Crowd {
public:
    /// With `one_player`, a character's layers are the fades of one player. Otherwise each has a player of its own, and
    /// `blend` joins them.
    Crowd(const Scene& scene, bool compressed, bool one_player)
        : scene_(scene), set_(clip_set(compressed)), players_each_(one_player ? 1 : scene.layers) {
        for (std::size_t character = 0; character < characters; ++character) {
            for (std::size_t layer = 0; layer < scene.layers; ++layer) {
                if (layer < players_each_) players_.emplace_back(set_);
                players_.back().fade_to(scene.clip(character, layer), Scene::fade);
                players_.back().seek(scene.start(character, layer));
                players_.back().update(one_player ? Scene::stagger : scene.age(layer, 0));
            }
        }
    }

    /// `now` must go up by one on each tick, from 1.
    void pose(std::size_t character, int now, std::span<glm::mat4> model) {
        if (scene_.seeks) set_.sample(scene_.clip(character, 0), scene_.time(character, 0, now), pose_);
        for (std::size_t layer = 0; layer < players_each_ && !scene_.seeks; ++layer) {
            rig::Player<std::size_t>& player = players_[character * players_each_ + layer];
            player.update(tick);
            player.pose(layer == 0 ? pose_ : layer_);
            if (layer > 0) rig::blend(pose_, layer_, scene_.weight(layer, now));
        }
        set_.skeleton().local_to_model(pose_, model);
    }

private:
    Scene scene_;
    const rig::ClipSet<std::size_t>& set_;
    std::size_t players_each_;
    std::vector<rig::Player<std::size_t>> players_;
    Pose pose_ = Pose(joint_count);
    Pose layer_ = Pose(joint_count);
};

class Limb {
public:
    /// `joints` are the top of the limb, its knee and its end.
    Limb(const Reach& reach, std::array<std::size_t, 3> joints) : reach_(reach), joints_(joints), pose_(reach.pose) {}

    /// Solves from the starting pose, whose matrices the limb's three joints must have.
    void solve(std::span<glm::mat4> model) {
        for (const std::size_t joint : joints_) pose_[joint].rotation = reach_.pose[joint].rotation;
        rig::solve_two_bone(
            humanoid(), pose_, model,
            {static_cast<int>(joints_[2]), reach_.target, glm::vec3(model[joints_[0]][3]) + reach_.side});
    }

private:
    const Reach& reach_;
    std::array<std::size_t, 3> joints_;
    Pose pose_;
};

inline void skin(const Mesh& mesh, std::span<glm::vec3> positions, std::span<glm::vec3> normals) {
    rig::skin_vertices(mesh.matrices, mesh.influences, mesh.positions, positions, mesh.normals, normals);
}

} // namespace with_flipbook
