// The GLSL, in the subset that OpenGL 3.3 and OpenGL ES 3.0 share.
#pragma once

namespace flipbook::detail::gpu {

/// What every vertex shader starts with. Its `main` finds one corner of a sprite and hands it to `put_corner`.
inline constexpr const char* vertex_prelude = R"(
uniform mat4 u_matrix;
uniform vec2 u_size;  // of the texture, in texels
uniform vec2 u_nudge; // in clip space
out vec2 v_texel;
flat out vec4 v_bounds; // the centres of the frame's first and last texels
flat out vec4 v_tint;
flat out vec4 v_flash;
flat out int v_palette;

// The corners of a triangle strip, from (0, 0) at the art's top left to (1, 1).
bvec2 strip_corner() {
    return bvec2((gl_VertexID & 1) != 0, (gl_VertexID & 2) != 0);
}

void put_corner(vec2 position, vec2 uv, vec2 least_uv, vec2 greatest_uv) {
    gl_Position = u_matrix * vec4(position, 0.0, 1.0);
    gl_Position.xy += u_nudge * gl_Position.w;
    v_texel = uv * u_size;
    // Rounding outwards gives the same texels whether or not the UVs are inset.
    vec2 first = floor(least_uv * u_size + 0.03) + 0.5;
    v_bounds = vec4(first, max(first, ceil(greatest_uv * u_size - 0.03) - 0.5));
}
)";

/// One instance is one quad: see `QuadRecord`.
inline constexpr const char* quad_vertex_shader = R"(
layout(location = 0) in vec4 a_top;    // left, right
layout(location = 1) in vec4 a_bottom; // right, left
layout(location = 2) in vec4 a_top_uv;
layout(location = 3) in vec4 a_bottom_uv;
layout(location = 4) in vec4 a_tint;
layout(location = 5) in vec4 a_flash;
layout(location = 6) in float a_palette;

vec2 pick(vec4 top, vec4 bottom) {
    bvec2 corner = strip_corner();
    return corner.y ? (corner.x ? bottom.xy : bottom.zw) : (corner.x ? top.zw : top.xy);
}

void main() {
    vec4 least = min(a_top_uv, a_bottom_uv);
    vec4 greatest = max(a_top_uv, a_bottom_uv);
    put_corner(pick(a_top, a_bottom), pick(a_top_uv, a_bottom_uv), min(least.xy, least.zw),
               max(greatest.xy, greatest.zw));
    v_tint = a_tint;
    v_flash = a_flash;
    v_palette = int(a_palette);
}
)";

/// Every fragment shader is one way to read the art, as `vec4 art_at(vec2 texel)`, and then `fragment_main`.
inline constexpr const char* fragment_prelude = R"(
uniform vec2 u_size;
in vec2 v_texel;
flat in vec4 v_bounds;
flat in vec4 v_tint;
flat in vec4 v_flash;
flat in int v_palette;
out vec4 o_color;
)";

inline constexpr const char* plain_art = R"(
uniform sampler2D u_colors;

vec4 art_at(vec2 texel) {
    return texture(u_colors, texel / u_size);
}
)";

inline constexpr const char* swapped_art = R"(
uniform sampler2D u_colors;
uniform sampler2D u_numbers;
uniform sampler2D u_palettes;
uniform bool u_linear;

vec4 swapped(vec2 texel) {
    ivec2 place = ivec2(min(texel, v_bounds.zw));
    vec4 color = texelFetch(u_colors, place, 0);
    int number = int(texelFetch(u_numbers, place, 0).r * 255.0 + 0.5);
    if (number == 0 || v_palette < 1 || v_palette >= textureSize(u_palettes, 0).y) return color;
    return texelFetch(u_palettes, ivec2(number, v_palette), 0) * color.a;
}

vec4 art_at(vec2 texel) {
    if (!u_linear) return swapped(texel);
    // A blend of two colours' numbers means nothing, so swap first and filter by hand.
    vec2 first = floor(texel - 0.5);
    vec2 weight = texel - 0.5 - first;
    return mix(mix(swapped(first), swapped(first + vec2(1.0, 0.0)), weight.x),
               mix(swapped(first + vec2(0.0, 1.0)), swapped(first + vec2(1.0, 1.0)), weight.x), weight.y);
}
)";

inline constexpr const char* fragment_main = R"(
void main() {
    // Staying inside the frame is what keeps its neighbours out, under any filter, position or multisampling.
    vec4 art = art_at(clamp(v_texel, v_bounds.xy, v_bounds.zw));
    vec3 color = mix(art.rgb * v_tint.rgb, v_flash.rgb * art.a, v_flash.a);
    o_color = vec4(color, art.a) * v_tint.a;
}
)";

} // namespace flipbook::detail::gpu
