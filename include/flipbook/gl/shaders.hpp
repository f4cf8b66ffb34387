// The GLSL, in the subset that OpenGL 3.3 and OpenGL ES 3.0 share.
#pragma once
#include <array>

namespace flipbook::detail::gpu {

/// Every vertex shader is `Art::page_size`, then this, then a `main` that finds one corner of a sprite and hands it to
/// `put_corner`.
inline constexpr const char* vertex_prelude = R"(
uniform mat4 u_matrix;
uniform vec2 u_nudge; // in clip space
out vec2 v_texel;
flat out vec4 v_bounds; // the centres of the frame's first and last texels
flat out vec4 v_tint;
flat out vec4 v_flash;
flat out int v_palette;
flat out int v_page;

// The corners of a triangle strip, from (0, 0) at the art's top left to (1, 1).
bvec2 strip_corner() {
    return bvec2((gl_VertexID & 1) != 0, (gl_VertexID & 2) != 0);
}

// One of a quad's four values, given as its top left and right, and its bottom right and left.
vec2 pick(vec4 top, vec4 bottom) {
    bvec2 corner = strip_corner();
    return corner.y ? (corner.x ? bottom.xy : bottom.zw) : (corner.x ? top.zw : top.xy);
}

// The edges of the texels that the UVs cover. Rounding outwards gives the same whether or not they are inset.
vec4 texels_of(vec4 top_uv, vec4 bottom_uv, vec2 size) {
    vec4 least = min(top_uv, bottom_uv);
    vec4 greatest = max(top_uv, bottom_uv);
    return vec4(floor(min(least.xy, least.zw) * size + 0.03), ceil(max(greatest.xy, greatest.zw) * size - 0.03));
}

void hide_corner() {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}

void put_corner(vec2 position, vec4 top_uv, vec4 bottom_uv, int page) {
    gl_Position = u_matrix * vec4(position, 0.0, 1.0);
    gl_Position.xy += u_nudge * gl_Position.w;
    vec2 size = page_size(page);
    if (size.x == 0.0) hide_corner();
    vec4 texels = texels_of(top_uv, bottom_uv, size);
    vec2 first = min(max(texels.xy + 0.5, 0.5), size - 0.5);
    v_texel = pick(top_uv, bottom_uv) * size;
    v_bounds = vec4(first, max(first, min(texels.zw, size) - 0.5));
    v_page = page;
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
layout(location = 6) in vec2 a_palette_and_page;

void main() {
    put_corner(pick(a_top, a_bottom), a_top_uv, a_bottom_uv, int(a_palette_and_page.y));
    v_tint = a_tint;
    v_flash = a_flash;
    v_palette = int(a_palette_and_page.x);
}
)";

/// One instance is a position and either a UV rect or the index of a pose: see `InstancePipeline`.
inline constexpr const char* instance_vertex_shader = R"(
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec4 a_shown;
layout(location = 2) in vec4 a_tint;
uniform sampler2D u_poses;
uniform int u_pose_count; // negative for UV rects
uniform int u_only_page;  // negative for all
uniform vec4 u_scale_and_pivot;
uniform bool u_snap;
uniform bool u_tinted;
uniform vec4 u_tint;
uniform vec4 u_flash;
uniform int u_palette;

vec4 pose_part(int pose, int part) {
    return texelFetch(u_poses, ivec2((pose & 255) * 4 + part, pose >> 8), 0);
}

void main() {
    vec4 box; // opposite corners, in pixels from the pivot
    vec4 top_uv = a_shown.xyzy;
    vec4 bottom_uv = a_shown.zwxw;
    int page = 0;
    bool shown = true;
    if (u_pose_count < 0) {
        vec4 texels = texels_of(top_uv, bottom_uv, page_size(0));
        vec2 size = texels.zw - texels.xy;
        vec2 pivot = floor(u_scale_and_pivot.zw * size * 512.0 + 0.5) / 512.0; // a float cannot hold 40/48
        if (a_shown.x > a_shown.z) pivot.x = size.x - pivot.x;
        box = vec4(-pivot, size - pivot);
    } else {
        shown = a_shown.x >= 0.0 && a_shown.x < float(u_pose_count);
        int pose = shown ? int(a_shown.x) : 0;
        box = pose_part(pose, 0);
        top_uv = pose_part(pose, 1);
        bottom_uv = pose_part(pose, 2);
        page = int(pose_part(pose, 3).x);
    }
    vec2 first = a_position + box.xy * u_scale_and_pivot.xy;
    if (u_snap) first = floor(first + 0.5);
    put_corner(first + vec2(strip_corner()) * (box.zw - box.xy) * u_scale_and_pivot.xy, top_uv, bottom_uv, page);
    if (!shown || (u_only_page >= 0 && page != u_only_page)) hide_corner();
    v_tint = clamp(u_tint, 0.0, 1.0) * (u_tinted ? a_tint : vec4(1.0));
    v_flash = clamp(u_flash, 0.0, 1.0);
    v_palette = u_palette;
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
flat in int v_page;
out vec4 o_color;
)";

inline constexpr const char* plain_art = R"(
uniform sampler2D u_colors;

vec4 art_at(vec2 texel) {
    return texture(u_colors, texel / u_size);
}
)";

inline constexpr const char* layered_art = R"(
uniform highp sampler2DArray u_colors;

vec4 art_at(vec2 texel) {
    return texture(u_colors, vec3(texel / u_size, float(v_page)));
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

inline constexpr const char* one_page_size = R"(
uniform vec2 u_size; // of the texture, in texels

vec2 page_size(int page) {
    return u_size;
}
)";

/// A layer may be smaller than its texture. One that does not exist has no size.
inline constexpr const char* layer_size = R"(
uniform sampler2D u_layer_sizes;

vec2 page_size(int page) {
    return page >= 0 && page < textureSize(u_layer_sizes, 0).x ? texelFetch(u_layer_sizes, ivec2(page, 0), 0).xy
                                                               : vec2(0.0);
}
)";

/// How each stage reads one kind of texture.
struct Art {
    const char* page_size;
    const char* art_at;
};

/// By `TextureKind`.
inline constexpr std::array<Art, 3> arts{
    {{one_page_size, plain_art}, {one_page_size, swapped_art}, {layer_size, layered_art}}};

} // namespace flipbook::detail::gpu
