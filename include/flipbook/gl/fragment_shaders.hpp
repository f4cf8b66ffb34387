// The fragment shaders, in the GLSL that OpenGL 3.3 and OpenGL ES 3.0 share.
#pragma once

namespace flipbook::detail::gpu {

/// The declarations that every fragment shader shares. A whole shader is this, then one of the definitions of
/// `vec4 sample_art(vec2 texel)`, then `fragment_main`.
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

inline constexpr const char* plain_sampler = R"(
uniform sampler2D u_colors;

vec4 sample_art(vec2 texel) {
    return texture(u_colors, texel / u_size);
}
)";

inline constexpr const char* array_sampler = R"(
uniform highp sampler2DArray u_colors;

vec4 sample_art(vec2 texel) {
    return texture(u_colors, vec3(texel / u_size, float(v_page)));
}
)";

inline constexpr const char* palette_sampler = R"(
uniform sampler2D u_colors;
uniform sampler2D u_numbers;
uniform sampler2D u_palettes;
uniform bool u_linear;

vec4 swapped_texel(vec2 texel) {
    ivec2 place = ivec2(min(texel, v_bounds.zw));
    vec4 color = texelFetch(u_colors, place, 0);
    int number = int(texelFetch(u_numbers, place, 0).r * 255.0 + 0.5);
    if (number == 0 || v_palette < 1 || v_palette >= textureSize(u_palettes, 0).y) return color;
    return texelFetch(u_palettes, ivec2(number, v_palette), 0) * color.a;
}

vec4 sample_art(vec2 texel) {
    if (!u_linear) return swapped_texel(texel);
    // The GPU must not interpolate colour numbers, so swap each of the four texels first and then filter them here.
    vec2 first = floor(texel - 0.5);
    vec2 weight = texel - 0.5 - first;
    return mix(mix(swapped_texel(first), swapped_texel(first + vec2(1.0, 0.0)), weight.x),
               mix(swapped_texel(first + vec2(0.0, 1.0)), swapped_texel(first + vec2(1.0, 1.0)), weight.x), weight.y);
}
)";

inline constexpr const char* fragment_main = R"(
void main() {
    // The clamp keeps neighbouring frames from showing, under any filter, position or multisampling.
    vec4 art = sample_art(clamp(v_texel, v_bounds.xy, v_bounds.zw));
    vec3 color = mix(art.rgb * v_tint.rgb, v_flash.rgb * art.a, v_flash.a);
    o_color = vec4(color, art.a) * v_tint.a;
}
)";

} // namespace flipbook::detail::gpu
