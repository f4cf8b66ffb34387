// Scopes that set the GL state the renderer relies on, and put the host's back.
#pragma once
#include <array>

#include "api.hpp"

namespace flipbook::detail::gpu {

/// A texture's colours, its palette indices and its palettes are bound to units 0, 1 and 2. An array texture has the
/// sizes of its layers on unit 1.
inline constexpr unsigned int texture_units = 3;
/// The table of poses for instances comes after them.
inline constexpr unsigned int pose_unit = texture_units;

/// The state for drawing. The framebuffer, viewport, scissor, stencil and colour mask say *where* the host wants the
/// sprites, so they are left as they are.
class DrawScope {
public:
    explicit DrawScope(const Api& api) noexcept
        : api_(api), program_(api.name(current_program)), vertex_array_(api.name(vertex_array_binding)),
          buffer_(api.name(array_buffer_binding)),
          active_unit_(api.name(active_texture)), factors_{api.name(blend_src_rgb), api.name(blend_dst_rgb),
                                                           api.name(blend_src_alpha), api.name(blend_dst_alpha)},
          equations_{api.name(blend_equation_rgb), api.name(blend_equation_alpha)} {
        for (unsigned int unit = 0; unit <= pose_unit; ++unit) {
            api.active_texture(texture0 + unit);
            units_[unit] = {api.name(texture_binding_2d), api.name(sampler_binding)};
            if (unit == 0) array_texture_ = api.name(texture_binding_2d_array);
            api.bind_sampler(unit, 0); // a sampler object would override the texture's own filter
        }
        for (Switch& capability : switches_) {
            capability.was_on = api.is_enabled(capability.what) != 0;
            api.set(capability.what, capability.what == blend);
        }
        api.blend_equation_separate(func_add, func_add);
        api.blend_func_separate(one, one_minus_src_alpha, one, one_minus_src_alpha);
        if (api.polygon_mode != nullptr) {
            api.get_integer(polygon_mode, polygon_mode_.data());
            api.polygon_mode(front_and_back, fill);
        }
    }

    DrawScope(const DrawScope&) = delete;
    DrawScope& operator=(const DrawScope&) = delete;

    ~DrawScope() {
        if (api_.polygon_mode != nullptr) api_.polygon_mode(front_and_back, static_cast<Enum>(polygon_mode_[0]));
        api_.blend_func_separate(factors_[0], factors_[1], factors_[2], factors_[3]);
        api_.blend_equation_separate(equations_[0], equations_[1]);
        for (const Switch& capability : switches_) api_.set(capability.what, capability.was_on);
        for (unsigned int unit = 0; unit <= pose_unit; ++unit) {
            api_.active_texture(texture0 + unit);
            api_.bind_texture(texture_2d, units_[unit].texture);
            if (unit == 0) api_.bind_texture(texture_2d_array, array_texture_);
            api_.bind_sampler(unit, units_[unit].sampler);
        }
        api_.active_texture(active_unit_);
        api_.bind_vertex_array(vertex_array_);
        api_.bind_buffer(array_buffer, buffer_);
        // A program that the host deleted while it was in use ceased to exist when ours took its place.
        api_.use_program(program_ != 0 && api_.is_program(program_) != 0 ? program_ : 0);
    }

private:
    struct Unit {
        Name texture = 0;
        Name sampler = 0;
    };
    struct Switch {
        Enum what = 0;
        bool was_on = false;
    };

    const Api& api_;
    Name program_;
    Name vertex_array_;
    Name buffer_;
    Enum active_unit_;
    std::array<Enum, 4> factors_;
    std::array<Enum, 2> equations_;
    std::array<Unit, pose_unit + 1> units_{};
    Name array_texture_ = 0;
    std::array<Switch, 5> switches_{
        {{blend}, {cull_face}, {depth_test}, {rasterizer_discard}, {sample_alpha_to_coverage}}};
    std::array<int, 2> polygon_mode_{}; // some drivers write a value for each face
};

/// The state for uploading tightly packed pixels from memory, on whichever texture unit is active.
class UploadScope {
public:
    explicit UploadScope(const Api& api) noexcept
        : api_(api), texture_(api.name(texture_binding_2d)), array_texture_(api.name(texture_binding_2d_array)),
          buffer_(api.name(pixel_unpack_buffer_binding)) {
        api.bind_buffer(pixel_unpack_buffer, 0);
        for (Setting& setting : settings_) {
            setting.was = api.integer(setting.what);
            api.pixel_store(setting.what, setting.what == unpack_alignment ? 1 : 0);
        }
    }

    UploadScope(const UploadScope&) = delete;
    UploadScope& operator=(const UploadScope&) = delete;

    ~UploadScope() {
        for (const Setting& setting : settings_) api_.pixel_store(setting.what, setting.was);
        api_.bind_buffer(pixel_unpack_buffer, buffer_);
        api_.bind_texture(texture_2d, texture_);
        api_.bind_texture(texture_2d_array, array_texture_);
    }

private:
    struct Setting {
        Enum what = 0;
        int was = 0;
    };

    const Api& api_;
    Name texture_;
    Name array_texture_;
    Name buffer_;
    std::array<Setting, 6> settings_{{{unpack_alignment},
                                      {unpack_row_length},
                                      {unpack_skip_pixels},
                                      {unpack_skip_rows},
                                      {unpack_image_height},
                                      {unpack_skip_images}}};
};

} // namespace flipbook::detail::gpu
