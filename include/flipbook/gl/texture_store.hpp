// Maps a renderer's texture handles to their GL objects.
#pragma once
#include <cstdint>
#include <vector>

#include "../core/base/numbers.hpp"
#include "api.hpp"
#include "stored_texture.hpp"
#include "texture.hpp"

namespace flipbook::detail::gpu {

/// Owns a renderer's textures and gives out their handles. An entry that is used again gets a new generation number, so
/// an old handle never finds the new texture.
class TextureStore {
public:
    [[nodiscard]] gl::Texture add(const StoredTexture& texture) {
        if (free_indices_.empty()) {
            free_indices_.push_back(count_of(entries_));
            entries_.emplace_back();
        }
        const int index = free_indices_.back();
        free_indices_.pop_back();
        at(entries_, index).texture = texture;
        return {index, at(entries_, index).generation};
    }

    /// Returns a handle's texture, or null if the handle was never made or has been removed.
    [[nodiscard]] StoredTexture* find(gl::Texture handle) noexcept {
        return is_valid(handle) ? &at(entries_, handle.index_).texture : nullptr;
    }

    [[nodiscard]] const StoredTexture* find(gl::Texture handle) const noexcept {
        return is_valid(handle) ? &at(entries_, handle.index_).texture : nullptr;
    }

    void remove(const Api& api, gl::Texture handle) {
        if (!is_valid(handle)) return;
        at(entries_, handle.index_).texture.release(api);
        ++at(entries_, handle.index_).generation;
        free_indices_.push_back(handle.index_);
    }

    /// Deletes every texture's GL objects. The handles stay valid.
    void release(const Api& api) noexcept {
        for (Entry& entry : entries_) entry.texture.release(api);
    }

    /// Empties every texture without calling GL. The handles stay valid.
    void forget() noexcept {
        for (Entry& entry : entries_) entry.texture = {};
    }

private:
    struct Entry {
        StoredTexture texture{};
        std::uint32_t generation = 0;
    };

    [[nodiscard]] bool is_valid(gl::Texture handle) const noexcept {
        return handle.index_ >= 0 && handle.index_ < count_of(entries_) &&
               at(entries_, handle.index_).generation == handle.generation_;
    }

    std::vector<Entry> entries_;
    std::vector<int> free_indices_;
};

} // namespace flipbook::detail::gpu
