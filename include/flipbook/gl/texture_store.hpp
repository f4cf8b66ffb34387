// A renderer's textures, and the handles that outlive their GL objects.
#pragma once
#include <cstdint>
#include <vector>

#include "../core/base/numbers.hpp"
#include "api.hpp"
#include "stored_texture.hpp"
#include "texture.hpp"

namespace flipbook::detail::gpu {

/// Hands out handles. A place is reused under a new generation, so an old handle never finds another's texture.
class TextureStore {
public:
    [[nodiscard]] gl::Texture add(const StoredTexture& texture) {
        if (vacant_.empty()) {
            vacant_.push_back(count_of(places_));
            places_.emplace_back();
        }
        const int index = vacant_.back();
        vacant_.pop_back();
        at(places_, index).texture = texture;
        return {index, at(places_, index).generation};
    }

    /// Null for a handle that was never made or has been removed.
    [[nodiscard]] StoredTexture* find(gl::Texture handle) noexcept {
        return holds(handle) ? &at(places_, handle.index_).texture : nullptr;
    }

    [[nodiscard]] const StoredTexture* find(gl::Texture handle) const noexcept {
        return holds(handle) ? &at(places_, handle.index_).texture : nullptr;
    }

    void remove(const Api& api, gl::Texture handle) {
        if (!holds(handle)) return;
        at(places_, handle.index_).texture.release(api);
        ++at(places_, handle.index_).generation;
        vacant_.push_back(handle.index_);
    }

    /// These two empty every texture and keep its handle.
    void release(const Api& api) noexcept {
        for (Place& place : places_) place.texture.release(api);
    }

    void forget() noexcept {
        for (Place& place : places_) place.texture = {};
    }

private:
    struct Place {
        StoredTexture texture{};
        std::uint32_t generation = 0;
    };

    [[nodiscard]] bool holds(gl::Texture handle) const noexcept {
        return handle.index_ >= 0 && handle.index_ < count_of(places_) &&
               at(places_, handle.index_).generation == handle.generation_;
    }

    std::vector<Place> places_;
    std::vector<int> vacant_;
};

} // namespace flipbook::detail::gpu
