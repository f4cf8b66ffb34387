// The GLSL of ModelPainter, for OpenGL 3.3.
#pragma once

namespace support::model_shaders {

/// The vertex shader. The caller's definition of `shape` is appended to it.
inline constexpr const char* vertex = R"(#version 330 core
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in uvec4 a_joints;
layout(location = 5) in vec4 a_weights;
uniform mat4 u_view;
uniform mat4 u_projection;
out vec3 v_normal;
out vec2 v_uv;
out vec4 v_color;

void shape(inout vec3 position, inout vec3 normal);

void main() {
    vec3 position = a_position;
    vec3 normal = a_normal;
    shape(position, normal);
    gl_Position = u_projection * u_view * vec4(position, 1.0);
    v_normal = normalize(mat3(u_view) * normal);
    v_uv = a_uv;
    v_color = a_color;
}
)";

inline constexpr const char* fragment = R"(#version 330 core
uniform sampler2D u_image;
uniform vec4 u_color;
uniform float u_cutoff;
uniform int u_shades;
uniform bool u_depth_as_alpha;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_color;
out vec4 pixel;

// Shadows are cool and light is warm, as a painter would have them.
vec3 light_on(vec3 normal) {
    if (u_shades == 1) return vec3(1.0);
    float lit = clamp((dot(normal, vec3(-0.5, 0.62, 0.6)) + 0.18) / 1.4, 0.0, 0.999);
    if (u_shades > 1) lit = floor(lit * float(u_shades)) / float(u_shades - 1);
    return mix(vec3(0.34, 0.33, 0.5), vec3(1.2, 1.15, 1.04), lit);
}

vec3 to_srgb(vec3 v) {
    return mix(v * 12.92, 1.055 * pow(v, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, v));
}

void main() {
    // A sharper mipmap than usual, since smaller ones let the islands of a texture bleed into each other.
    vec4 base = u_color * v_color * texture(u_image, v_uv, -1.0);
    if (base.a < u_cutoff) discard;
    vec3 color = base.rgb * light_on(normalize(gl_FrontFacing ? v_normal : -v_normal));
    pixel = vec4(to_srgb(clamp(color, 0.0, 1.0)), u_depth_as_alpha ? mix(1.0, 1.0 / 255.0, gl_FragCoord.z) : 1.0);
}
)";

} // namespace support::model_shaders
