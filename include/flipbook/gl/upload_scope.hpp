// Sets the GL state that uploading pixels needs, and restores the host's afterwards.
#pragma once
#include <array>
#include <cstddef>

#include "api.hpp"

namespace flipbook::detail::gpu {

/// Makes GL read tightly packed pixels from memory and store them unchanged, for as long as it exists. It also restores
/// the textures that are bound to the active unit.
class UploadScope {
public:
    explicit UploadScope(const Api& api) noexcept
        : api_(api), texture_(api.name(texture_binding_2d)), array_texture_(api.name(texture_binding_2d_array)),
          buffer_(api.name(pixel_unpack_buffer_binding)) {
        api.bind_buffer(pixel_unpack_buffer, 0);
        set_storage(unpack_alignment, 1);
        for (const Enum what :
             {unpack_row_length, unpack_skip_pixels, unpack_skip_rows, unpack_image_height, unpack_skip_images})
            set_storage(what, 0);
        if (!api.is_es) set_storage(unpack_swap_bytes, 0);
        if (api.is_webgl)
            for (const Enum what : {unpack_flip_y_webgl, unpack_premultiply_alpha_webgl}) set_storage(what, 0);

        // The compatibility profile can scale, offset and map colours on their way into a texture.
        if (api.pixel_transfer == nullptr || api.get_float == nullptr) return;
        for (const Enum what : {red_scale, green_scale, blue_scale, alpha_scale}) set_transfer(what, 1.0f);
        for (const Enum what : {red_bias, green_bias, blue_bias, alpha_bias, map_color}) set_transfer(what, 0.0f);
    }

    UploadScope(const UploadScope&) = delete;
    UploadScope& operator=(const UploadScope&) = delete;

    ~UploadScope() {
        for (std::size_t i = 0; i < storage_count_; ++i) api_.pixel_store(storage_[i].what, storage_[i].value);
        for (std::size_t i = 0; i < transfer_count_; ++i) api_.pixel_transfer(transfer_[i].what, transfer_[i].value);
        api_.bind_buffer(pixel_unpack_buffer, buffer_);
        api_.bind_texture(texture_2d, texture_);
        api_.bind_texture(texture_2d_array, array_texture_);
    }

private:
    template <class Value>
    struct Setting {
        Enum what = 0;
        Value value = 0;
    };

    void set_storage(Enum what, int value) noexcept {
        const int hosts = api_.integer(what);
        if (hosts == value) return;
        storage_[storage_count_++] = {what, hosts};
        api_.pixel_store(what, value);
    }

    void set_transfer(Enum what, float value) noexcept {
        float hosts = value;
        api_.get_float(what, &hosts);
        if (hosts == value) return;
        transfer_[transfer_count_++] = {what, hosts};
        api_.pixel_transfer(what, value);
    }

    const Api& api_;
    Name texture_;
    Name array_texture_;
    Name buffer_;
    /// The host's values of the settings that were changed.
    std::array<Setting<int>, 9> storage_{};
    std::array<Setting<float>, 9> transfer_{};
    std::size_t storage_count_ = 0;
    std::size_t transfer_count_ = 0;
};

} // namespace flipbook::detail::gpu
