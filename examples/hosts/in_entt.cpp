// How do I use an Animator as a component? It needs no wrapper. With no window, a hero walks while a thousand sparks
// each play once and destroy their own entity from inside the loop over their events.
#include <entt/entity/registry.hpp>

#include <cstdio>
#include <flipbook/flipbook.hpp>

namespace fb = flipbook;

enum class Clip { walk, spark };

/// What the engine's own drawing system reads.
struct Sprite {
    fb::UvRect uv;
};

static void animate(entt::registry& registry, fb::Time dt) {
    registry.view<fb::Animator<Clip>, Sprite>().each(
        [&](entt::entity entity, fb::Animator<Clip>& animator, Sprite& sprite) {
            const auto events = animator.update(dt);
            sprite.uv = animator.uv();
            for (const auto& event : events) // safe: the events do not refer to the component
                if (event.kind == fb::EventKind::finished) registry.destroy(entity);
        });
}

int main() {
    const auto sheet = fb::Sheet::grid({.image = {384, 1584}, .frame = {48, 48}}).value();
    const fb::Animation<> walk{.frames = sheet.row(4, 6), .each = fb::ms(100)};
    const fb::Animation<> spark{.frames = sheet.row(0, 4), .each = fb::ms(50), .passes = 1};
    const auto clips = fb::AnimationSet<Clip>::make(sheet, {{Clip::walk, walk}, {Clip::spark, spark}}).value();

    entt::registry registry;
    const auto spawn = [&](Clip clip, float speed) {
        const entt::entity entity = registry.create();
        registry.emplace<Sprite>(entity);
        registry.emplace<fb::Animator<Clip>>(entity, clips, clip).set_speed(speed);
        return entity;
    };
    const int sparks = 1000;
    for (int i = 0; i < sparks; ++i) spawn(Clip::spark, 0.25f + static_cast<float>(i) / sparks);
    const entt::entity hero = spawn(Clip::walk, 1);

    for (int tick = 0; tick < 60; ++tick) animate(registry, fb::fps(60));

    const auto alive = static_cast<int>(registry.view<Sprite>().size());
    std::printf("%d sparks burnt out, and %d hero walks on frame %d\n", sparks + 1 - alive, alive,
                registry.get<fb::Animator<Clip>>(hero).frame_index());
}
