// Sets the GL state that drawing needs, and restores the host's afterwards.
#pragma once
#include <array>
#include <cstddef>

#include "../core/base/numbers.hpp"
#include "api.hpp"
#include "blend_scope.hpp"

namespace flipbook::detail::gpu {

/// The number of texture units that one sprite texture may use. Its colours are on unit 0. A texture with palettes has
/// its colour numbers on unit 1 and its palettes on unit 2. An array texture has the sizes of its layers on unit 1.
inline constexpr unsigned int texture_units = 3;
/// The unit of the table of quads that instances choose from.
inline constexpr unsigned int quad_table_unit = texture_units;

/// Saves the host's program, vertex array, buffer and textures, and binds them again when it is destroyed.
class BindingScope {
public:
    explicit BindingScope(const Api& api) noexcept
        : api_(api), program_(api.name(current_program)), vertex_array_(api.name(vertex_array_binding)),
          buffer_(api.name(array_buffer_binding)), active_unit_(api.name(active_texture)) {
        for (unsigned int unit = 0; unit <= quad_table_unit; ++unit) {
            api.active_texture(texture0 + unit);
            units_[unit] = {api.name(texture_binding_2d), api.name(sampler_binding)};
            if (unit == 0) array_texture_ = api.name(texture_binding_2d_array);
            api.bind_sampler(unit, 0); // a sampler object would override the texture's own filter
        }
    }

    BindingScope(const BindingScope&) = delete;
    BindingScope& operator=(const BindingScope&) = delete;

    ~BindingScope() {
        for (unsigned int unit = 0; unit <= quad_table_unit; ++unit) {
            api_.active_texture(texture0 + unit);
            api_.bind_texture(texture_2d, units_[unit].texture);
            if (unit == 0) api_.bind_texture(texture_2d_array, array_texture_);
            api_.bind_sampler(unit, units_[unit].sampler);
        }
        api_.active_texture(active_unit_);
        api_.bind_vertex_array(vertex_array_);
        api_.bind_buffer(array_buffer, buffer_);
        // If the host deleted its program while it was in use, GL destroyed it when ours took its place.
        const bool program_exists = program_ != 0 && api_.is_program(program_) != 0;
        api_.use_program(program_exists ? program_ : 0);
    }

private:
    struct Unit {
        Name texture = 0;
        Name sampler = 0;
    };

    const Api& api_;
    Name program_;
    Name vertex_array_;
    Name buffer_;
    Enum active_unit_;
    std::array<Unit, quad_table_unit + 1> units_{};
    Name array_texture_ = 0;
};

/// Turns off every capability that would drop or change a sprite's pixels, and makes polygons filled. It restores what
/// it changed when it is destroyed.
class RasterScope {
public:
    explicit RasterScope(const Api& api) noexcept : api_(api) {
        for (const Enum what : {cull_face, depth_test, rasterizer_discard, sample_alpha_to_coverage, sample_coverage})
            turn_off(what);
        if (api.version_number >= 31) turn_off(sample_mask); // OpenGL ES 3.0 does not have it
        if (!api.is_es)
            for (const Enum what : {color_logic_op, polygon_smooth, primitive_restart, sample_alpha_to_one})
                turn_off(what);
        if (api.is_compatibility)
            for (const Enum what : {alpha_test, polygon_stipple}) turn_off(what);
        // Our shaders write no clip distance, so an enabled one would clip by an undefined value.
        for (int index = 0; index < min_of(api.most_clip_distances, most_clip_distances); ++index)
            turn_off(clip_distance0 + static_cast<Enum>(index));

        if (api.polygon_mode == nullptr) return;
        std::array<int, 2> modes{};
        api.get_integer(polygon_mode, modes.data());
        front_mode_ = static_cast<Enum>(modes[0]);
        back_mode_ = api.is_compatibility ? static_cast<Enum>(modes[1]) : front_mode_; // others have a single mode
        if (!was_filled()) api.polygon_mode(front_and_back, fill);
    }

    RasterScope(const RasterScope&) = delete;
    RasterScope& operator=(const RasterScope&) = delete;

    ~RasterScope() {
        if (!was_filled()) api_.polygon_mode(front_and_back, front_mode_);
        if (back_mode_ != front_mode_) api_.polygon_mode(back, back_mode_);
        for (std::size_t index = 0; index < turned_off_count_; ++index) api_.enable(turned_off_[index]);
    }

private:
    static constexpr int most_clip_distances = 16;
    static constexpr int other_capabilities = 12;

    void turn_off(Enum capability) noexcept {
        if (api_.is_enabled(capability) == 0) return;
        api_.disable(capability);
        turned_off_[turned_off_count_++] = capability;
    }

    [[nodiscard]] bool was_filled() const noexcept { return front_mode_ == fill && back_mode_ == fill; }

    const Api& api_;
    std::array<Enum, most_clip_distances + other_capabilities> turned_off_{};
    std::size_t turned_off_count_ = 0;
    Enum front_mode_ = fill;
    Enum back_mode_ = fill;
};

/// Sets all the state for drawing sprites, for as long as it exists. It leaves the framebuffer, viewport, scissor,
/// stencil and the first draw buffer's colour mask as they are, because they say where the host wants the sprites.
class DrawScope {
public:
    explicit DrawScope(const Api& api) noexcept : bindings_(api), raster_(api), blend_(api), other_buffers_(api) {}

private:
    BindingScope bindings_;
    RasterScope raster_;
    BlendScope blend_;
    OtherBuffersScope other_buffers_;
};

} // namespace flipbook::detail::gpu
