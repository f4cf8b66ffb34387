// The GL constants that the renderer uses, under names that no GL loader defines as macros.
#pragma once

namespace flipbook::detail::gpu {

using Enum = unsigned int;
/// Identifies a GL object, such as a texture. Zero means no object.
using Name = unsigned int;

// Each is the GL constant of the same name, in lower case and without its prefix.
inline constexpr Enum active_texture = 0x84E0;
inline constexpr Enum alpha_bias = 0x0D1D;
inline constexpr Enum alpha_scale = 0x0D1C;
inline constexpr Enum alpha_test = 0x0BC0;
inline constexpr Enum array_buffer = 0x8892;
inline constexpr Enum array_buffer_binding = 0x8894;
inline constexpr Enum back = 0x0405;
inline constexpr Enum blend = 0x0BE2;
inline constexpr Enum blend_dst_alpha = 0x80CA;
inline constexpr Enum blend_dst_rgb = 0x80C8;
inline constexpr Enum blend_equation_alpha = 0x883D;
inline constexpr Enum blend_equation_rgb = 0x8009;
inline constexpr Enum blend_src_alpha = 0x80CB;
inline constexpr Enum blend_src_rgb = 0x80C9;
inline constexpr Enum blue_bias = 0x0D1B;
inline constexpr Enum blue_scale = 0x0D1A;
inline constexpr Enum clamp_to_edge = 0x812F;
inline constexpr Enum clip_distance0 = 0x3000;
inline constexpr Enum color_logic_op = 0x0BF2;
inline constexpr Enum color_writemask = 0x0C23;
inline constexpr Enum compile_status = 0x8B81;
inline constexpr Enum context_compatibility_profile_bit = 0x0002;
inline constexpr Enum context_profile_mask = 0x9126;
inline constexpr Enum cull_face = 0x0B44;
inline constexpr Enum current_program = 0x8B8D;
inline constexpr Enum depth_test = 0x0B71;
inline constexpr Enum draw_buffer0 = 0x8825;
inline constexpr Enum extensions = 0x1F03;
inline constexpr Enum fill = 0x1B02;
inline constexpr Enum float_type = 0x1406;
inline constexpr Enum fragment_shader = 0x8B30;
inline constexpr Enum front_and_back = 0x0408;
inline constexpr Enum func_add = 0x8006;
inline constexpr Enum green_bias = 0x0D19;
inline constexpr Enum green_scale = 0x0D18;
inline constexpr Enum int_type = 0x1404;
inline constexpr Enum linear = 0x2601;
inline constexpr Enum link_status = 0x8B82;
inline constexpr Enum map_color = 0x0D10;
inline constexpr Enum max_array_texture_layers = 0x88FF;
inline constexpr Enum max_clip_distances = 0x0D32;
inline constexpr Enum max_draw_buffers = 0x8824;
inline constexpr Enum max_texture_size = 0x0D33;
inline constexpr Enum nearest = 0x2600;
inline constexpr Enum num_extensions = 0x821D;
inline constexpr Enum one = 1;
inline constexpr Enum one_minus_src_alpha = 0x0303;
inline constexpr Enum pixel_unpack_buffer = 0x88EC;
inline constexpr Enum pixel_unpack_buffer_binding = 0x88EF;
inline constexpr Enum polygon_mode = 0x0B40;
inline constexpr Enum polygon_smooth = 0x0B41;
inline constexpr Enum polygon_stipple = 0x0B42;
inline constexpr Enum primitive_restart = 0x8F9D;
inline constexpr Enum r8 = 0x8229;
inline constexpr Enum rasterizer_discard = 0x8C89;
inline constexpr Enum red = 0x1903;
inline constexpr Enum red_bias = 0x0D15;
inline constexpr Enum red_scale = 0x0D14;
inline constexpr Enum rgba = 0x1908;
inline constexpr Enum rgba32f = 0x8814;
inline constexpr Enum rgba8 = 0x8058;
inline constexpr Enum sample_alpha_to_coverage = 0x809E;
inline constexpr Enum sample_alpha_to_one = 0x809F;
inline constexpr Enum sample_coverage = 0x80A0;
inline constexpr Enum sample_mask = 0x8E51;
inline constexpr Enum sampler_binding = 0x8919;
inline constexpr Enum srgb8_alpha8 = 0x8C43;
inline constexpr Enum stream_draw = 0x88E0;
inline constexpr Enum subpixel_bits = 0x0D50;
inline constexpr Enum texture0 = 0x84C0;
inline constexpr Enum texture_2d = 0x0DE1;
inline constexpr Enum texture_2d_array = 0x8C1A;
inline constexpr Enum texture_binding_2d = 0x8069;
inline constexpr Enum texture_binding_2d_array = 0x8C1D;
inline constexpr Enum texture_mag_filter = 0x2800;
inline constexpr Enum texture_min_filter = 0x2801;
inline constexpr Enum texture_wrap_s = 0x2802;
inline constexpr Enum texture_wrap_t = 0x2803;
inline constexpr Enum triangle_strip = 0x0005;
inline constexpr Enum unpack_alignment = 0x0CF5;
inline constexpr Enum unpack_flip_y_webgl = 0x9240;
inline constexpr Enum unpack_image_height = 0x806E;
inline constexpr Enum unpack_premultiply_alpha_webgl = 0x9241;
inline constexpr Enum unpack_row_length = 0x0CF2;
inline constexpr Enum unpack_skip_images = 0x806D;
inline constexpr Enum unpack_skip_pixels = 0x0CF4;
inline constexpr Enum unpack_skip_rows = 0x0CF3;
inline constexpr Enum unpack_swap_bytes = 0x0CF0;
inline constexpr Enum unsigned_byte = 0x1401;
inline constexpr Enum version = 0x1F02;
inline constexpr Enum vertex_array_binding = 0x85B5;
inline constexpr Enum vertex_shader = 0x8B31;
inline constexpr Enum viewport = 0x0BA2;

} // namespace flipbook::detail::gpu
