// Lists the fields of a sprite in a bundle, in order. The writer and the reader both follow this one list.
//
// `Archive` is `BundleWriter` or `BundleReader`. `archive(a, b, ...)` writes or reads each of its arguments.
#pragma once
#include <glm/vec2.hpp>
#include <type_traits>

#include "description.hpp"

namespace flipbook::detail {

/// Matches a `std::vector` or a `Vector`. It is stored as a count and then its items.
template <class T>
concept BundledList = requires(T list) {
    list.emplace_back();
};

/// Writes or reads the members of one struct. For the writer, `Fields` is const.
template <class Archive, class Fields>
void bundle_fields(Archive& archive, Fields& it) {
    using Type = std::remove_const_t<Fields>;
    if constexpr (std::is_same_v<Type, glm::ivec2> || std::is_same_v<Type, glm::vec2>) {
        archive(it.x, it.y);
    } else if constexpr (std::is_same_v<Type, PixelRect> || std::is_same_v<Type, Rect>) {
        archive(it.x, it.y, it.width, it.height);
    } else if constexpr (std::is_same_v<Type, Steps>) {
        archive(it.first, it.last);
    } else if constexpr (std::is_same_v<Type, UvOptions>) {
        archive(it.inset, it.origin);
    } else if constexpr (std::is_same_v<Type, Frame>) {
        archive(it.rect, it.page, it.rotation, it.offset, it.size, it.pivot, it.flip_x, it.flip_y);
    } else if constexpr (std::is_same_v<Type, Marker>) {
        archive(it.step, it.name);
    } else if constexpr (std::is_same_v<Type, Box>) {
        archive(it.name, it.steps, it.rect);
    } else if constexpr (std::is_same_v<Type, Point>) {
        archive(it.name, it.steps, it.at);
    } else if constexpr (std::is_same_v<Type, Animation<>>) {
        archive(it.frames, it.each, it.durations, it.order, it.passes, it.loop_from, it.facing, it.mirror);
        archive(it.markers, it.boxes, it.points, it.motion);
    } else if constexpr (std::is_same_v<Type, Entry<>>) {
        archive(it.id, it.animation);
    } else if constexpr (std::is_same_v<Type, ArtDescription>) {
        archive(it.sheet, it.animations);
    } else if constexpr (std::is_same_v<Type, ParameterDescription>) {
        archive(it.name, it.value, it.is_boolean);
    } else if constexpr (std::is_same_v<Type, VariantDescription>) {
        archive(it.animation, it.weight);
    } else if constexpr (std::is_same_v<Type, StateDescription>) {
        archive(it.name, it.animations, it.variants, it.parent, it.initial, it.history, it.lock, it.next, it.terminal);
        archive(it.speed, it.pose, it.keep_facing, it.optional);
    } else if constexpr (std::is_same_v<Type, TransitionDescription>) {
        archive(it.from, it.to, it.when, it.on, it.priority, it.at_end, it.window, it.step, it.keep_phase, it.restart);
    } else if constexpr (std::is_same_v<Type, GraphDescription>) {
        archive(it.initial, it.states, it.transitions);
    } else if constexpr (std::is_same_v<Type, DrawOrder>) {
        archive(it.usual, it.down, it.down_right, it.right, it.up_right, it.up, it.up_left, it.left, it.down_left);
    } else if constexpr (std::is_same_v<Type, OptionDescription>) {
        archive(it.name, it.art);
    } else if constexpr (std::is_same_v<Type, PartDescription>) {
        archive(it.name, it.options, it.initial, it.frame, it.visible, it.order, it.point, it.lag, it.mirror);
    } else {
        static_assert(std::is_same_v<Type, SpriteDescription>);
        archive(it.art, it.parameters, it.graph, it.parts);
    }
}

} // namespace flipbook::detail
