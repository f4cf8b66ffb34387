// The vertex shaders, in the GLSL that OpenGL 3.3 and OpenGL ES 3.0 share.
#pragma once

namespace flipbook::detail::gpu {

/// The `page_size` of a texture with one page.
inline constexpr const char* plain_page_size = R"(
uniform vec2 u_size; // of the texture, in texels

vec2 page_size(int page) {
    return u_size;
}
)";

/// The `page_size` of an array texture. A page may be smaller than its layer, and a missing page has a size of zero.
inline constexpr const char* array_page_size = R"(
uniform sampler2D u_layer_sizes;

vec2 page_size(int page) {
    return page >= 0 && page < textureSize(u_layer_sizes, 0).x ? texelFetch(u_layer_sizes, ivec2(page, 0), 0).xy
                                                               : vec2(0.0);
}
)";

/// The code that every vertex shader shares. A whole shader is a `page_size` function, then this, then a `main` that
/// finds one corner of a sprite and calls `emit_corner` and `emit_style`.
inline constexpr const char* vertex_prelude = R"(
uniform mat4 u_matrix;
uniform vec2 u_viewport;      // its size in pixels
uniform float u_corner_grid;  // see off_texel_edges; zero for no grid
uniform bool u_srgb;
out vec2 v_texel;
flat out vec4 v_bounds; // the centres of the frame's first and last texels
flat out vec4 v_tint;
flat out vec4 v_flash;
flat out int v_palette;
flat out int v_page;

// Which corner of the quad this vertex is, from (0, 0) at the art's top left to (1, 1).
bvec2 strip_corner() {
    return bvec2((gl_VertexID & 1) != 0, (gl_VertexID & 2) != 0);
}

// Chooses this vertex's value from four: the top left and right, and the bottom right and left.
vec2 value_at_corner(vec4 top, vec4 bottom) {
    bvec2 corner = strip_corner();
    return corner.y ? (corner.x ? bottom.xy : bottom.zw) : (corner.x ? top.zw : top.xy);
}

// Finds the edges of the texels that the UVs cover. It rounds outwards, so inset UVs give the same result.
vec4 covered_texels(vec4 top_uv, vec4 bottom_uv, vec2 size) {
    vec4 least = min(top_uv, bottom_uv);
    vec4 greatest = max(top_uv, bottom_uv);
    return vec4(floor(min(least.xy, least.zw) * size + 0.03), ceil(max(greatest.xy, greatest.zw) * size - 0.03));
}

// On a half pixel, every pixel's centre is exactly between two texels, and nearest filtering would repeat some columns
// and drop others. So each corner moves to the middle of its cell in a fine grid, which is never a whole or half pixel.
// Quads that share a corner still meet, because the result depends only on the corner's position.
vec4 off_texel_edges(vec4 clip) {
    if (u_corner_grid == 0.0 || clip.w <= 0.0) return clip;
    const float rounding_error = 1.0 / 70.0; // a corner this far before a half pixel was meant to be on it
    vec2 to_pixels = vec2(0.5, -0.5) * u_viewport;
    vec2 pixel = clip.xy / clip.w * to_pixels + 0.5 * u_viewport; // from the top left
    vec2 moved = (floor((pixel + rounding_error) * u_corner_grid) + 0.5) / u_corner_grid;
    return vec4(clip.xy + (moved - pixel) / to_pixels * clip.w, clip.zw);
}

// A style's colours are given in the same encoding as the art, so they are decoded when the art is.
vec4 decoded(vec4 color) {
    if (!u_srgb) return color;
    vec3 curve = pow((color.rgb + 0.055) / 1.055, vec3(2.4));
    return vec4(mix(color.rgb / 12.92, curve, step(0.04045, color.rgb)), color.a);
}

void emit_style(vec4 tint, vec4 flash, int palette) {
    v_tint = decoded(tint);
    v_flash = decoded(flash);
    v_palette = palette;
}

// Puts the vertex outside the view. A quad with four such corners draws nothing.
void hide_corner() {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}

void emit_corner(vec2 position, vec4 top_uv, vec4 bottom_uv, int page) {
    gl_Position = off_texel_edges(u_matrix * vec4(position, 0.0, 1.0));
    vec2 size = page_size(page);
    if (size.x == 0.0) hide_corner();
    vec4 texels = covered_texels(top_uv, bottom_uv, size);
    vec2 first = min(max(texels.xy + 0.5, 0.5), size - 0.5);
    v_texel = value_at_corner(top_uv, bottom_uv) * size;
    v_bounds = vec4(first, max(first, min(texels.zw, size) - 0.5));
    v_page = page;
}
)";

/// The `main` for queued quads. Each instance is one `QuadRecord`.
inline constexpr const char* quad_vertex_shader = R"(
layout(location = 0) in vec4 a_top;    // left, right
layout(location = 1) in vec4 a_bottom; // right, left
layout(location = 2) in vec4 a_top_uv;
layout(location = 3) in vec4 a_bottom_uv;
layout(location = 4) in vec4 a_tint;
layout(location = 5) in vec4 a_flash;
layout(location = 6) in vec2 a_palette_and_page;

void main() {
    emit_corner(value_at_corner(a_top, a_bottom), a_top_uv, a_bottom_uv, int(a_palette_and_page.y));
    emit_style(a_tint, a_flash, int(a_palette_and_page.x));
}
)";

/// The `main` for `InstancePipeline`. Each instance has a position, and either a UV rect or an index into a table of
/// quads. An attribute that only some calls have is under a macro, so that the other calls pay nothing for it.
inline constexpr const char* instance_vertex_shader = R"(
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec4 a_uv_or_index;
layout(location = 2) in vec4 a_tint;
#ifdef HAS_FLASHES
layout(location = 3) in vec4 a_flash;
#else
const vec4 a_flash = vec4(0.0);
#endif
#ifdef HAS_PALETTES
layout(location = 4) in float a_palette; // a byte, as a fraction of 255
#else
const float a_palette = 0.0;
#endif
#ifdef HAS_SCALES
layout(location = 5) in vec2 a_scale;
#else
const vec2 a_scale = vec2(1.0);
#endif
#ifdef HAS_ROTATIONS
layout(location = 6) in float a_rotation;
#endif
uniform sampler2D u_quads;
uniform int u_quad_count; // negative if the instances have UV rects
uniform int u_only_page;  // negative to draw every page
uniform vec4 u_scale_and_pivot;
uniform bool u_snap;
uniform bool u_tinted;
uniform vec4 u_tint;
uniform vec4 u_flash;
uniform int u_palette;

vec4 quad_part(int quad, int part) {
    return texelFetch(u_quads, ivec2((quad & 255) * 4 + part, quad >> 8), 0);
}

vec2 rotated(vec2 offset) {
#ifdef HAS_ROTATIONS
    // A GPU's sine is approximate, and more so beyond half a turn.
    if (a_rotation == 0.0) return offset;
    float turns = floor(a_rotation * 0.15915494 + 0.5);
    float angle = a_rotation - turns * 6.28125 - turns * 0.0019353072; // 2 pi in two parts, of which the first is exact
    return offset * cos(angle) + vec2(-offset.y, offset.x) * sin(angle);
#else
    return offset;
#endif
}

void main() {
    vec4 box; // opposite corners, in pixels from the pivot
    vec4 top_uv = a_uv_or_index.xyzy;
    vec4 bottom_uv = a_uv_or_index.zwxw;
    int page = 0;
    bool shown = true;
    if (u_quad_count < 0) {
        vec4 texels = covered_texels(top_uv, bottom_uv, page_size(0));
        vec2 size = texels.zw - texels.xy;
        vec2 pivot = floor(u_scale_and_pivot.zw * size * 512.0 + 0.5) / 512.0; // a float cannot hold 40/48 exactly
        if (a_uv_or_index.x > a_uv_or_index.z) pivot.x = size.x - pivot.x;
        box = vec4(-pivot, size - pivot);
    } else {
        shown = a_uv_or_index.x >= 0.0 && a_uv_or_index.x < float(u_quad_count);
        int quad = shown ? int(a_uv_or_index.x) : 0;
        box = quad_part(quad, 0);
        top_uv = quad_part(quad, 1);
        bottom_uv = quad_part(quad, 2);
        page = int(quad_part(quad, 3).x);
    }
    vec2 scale = u_scale_and_pivot.xy * a_scale;
    vec2 first = a_position + rotated(box.xy * scale);
    if (u_snap) first = floor(first + 0.5);
    emit_corner(first + rotated(vec2(strip_corner()) * (box.zw - box.xy) * scale), top_uv, bottom_uv, page);
    if (!shown || (u_only_page >= 0 && page != u_only_page)) hide_corner();
    emit_style(clamp(u_tint, 0.0, 1.0) * (u_tinted ? a_tint : vec4(1.0)),
               a_flash.a > 0.0 ? a_flash : clamp(u_flash, 0.0, 1.0),
               a_palette > 0.0 ? int(a_palette * 255.0 + 0.5) : u_palette);
}
)";

} // namespace flipbook::detail::gpu
