// What to draw for a character: its body and the parts that it wears.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <string_view>

#include "../core/animation/layers.hpp"
#include "character_state.hpp"

namespace flipbook {

/// The quads of a character's body and parts, in drawing order, as `Character::quads` gives them. It is a value that
/// holds the quads themselves, so making one does not allocate.
class CharacterQuads {
public:
    /// Makes a list with no quads.
    CharacterQuads() noexcept {} // not `= default`, which would have `CharacterQuads{}` clear every quad

    /// Points to the first quad.
    [[nodiscard]] const Quad* begin() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND { return quads_.items; }
    /// Points past the last quad.
    [[nodiscard]] const Quad* end() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND { return begin() + size_; }
    /// The number of quads.
    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    /// Whether there is nothing to draw.
    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }

    /// Gives a quad. `index` must be below `size()`.
    [[nodiscard]] const Quad& operator[](std::size_t index) const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND {
        FLIPBOOK_ASSERT(index < size_, "CharacterQuads: no quad has this index");
        return quads_.items[index];
    }

    /// The name of the part that a quad shows, so that you can tint it. It is empty for the body, and valid for as long
    /// as the project lives. `index` must be below `size()`.
    [[nodiscard]] std::string_view part(std::size_t index) const noexcept {
        FLIPBOOK_ASSERT(index < size_, "CharacterQuads: no quad has this index");
        return names_->parts[layers_[index] - 1].name;
    }

private:
    friend detail::Access;

    /// Layer 0 is the body, and the parts follow it.
    static constexpr std::size_t capacity = detail::max_parts + 1;

    /// Uninitialised space, of which most characters use little.
    template <class T>
    union Storage {
        Storage() noexcept {}
        T items[capacity];
    };

    /// The character must not be stale.
    CharacterQuads(const detail::CharacterState& character, const Placement& placement) noexcept
        : names_(character.names) {
        if (!character.slot || character.slot->is_removed) return;
        const Layer body;
        const Layer not_worn{.visible = false};
        const auto layer_at = [&](int layer) -> const Layer& {
            if (layer == 0) return body;
            const int option = detail::at(character.worn, layer - 1);
            return option < 0 ? not_worn : detail::at(detail::at(character.sprite().layers, layer - 1), option);
        };
        const int count = names_->parts.size() + 1;
        Storage<LayerQuad> placed;
        for (int layer = 0; layer < count; ++layer) ::new (static_cast<void*>(&placed.items[layer])) LayerQuad;
        size_ = detail::place_layers(character.playhead(), count, layer_at, placement, placed.items);
        for (std::size_t index = 0; index < size_; ++index) {
            ::new (static_cast<void*>(&quads_.items[index])) Quad(placed.items[index].quad);
            layers_[index] = static_cast<std::uint8_t>(placed.items[index].layer);
        }
    }

    const detail::SpriteNames* names_ = nullptr;
    std::size_t size_ = 0;
    std::array<std::uint8_t, capacity> layers_{};
    Storage<Quad> quads_;
};

} // namespace flipbook
