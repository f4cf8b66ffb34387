#include "shortcuts.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace tool {

void playback_key(Viewer& viewer, KeyPress press) {
    Playback& playback = viewer.playback;
    switch (press.key) {
    case GLFW_KEY_SPACE: playback.paused = !playback.paused; break;
    case GLFW_KEY_LEFT: playback.step(-1); break;
    case GLFW_KEY_RIGHT: playback.step(1); break;
    case GLFW_KEY_HOME: playback.scrub({}); break;
    case GLFW_KEY_UP: playback.choose_neighbour(-1); break;
    case GLFW_KEY_DOWN: playback.choose_neighbour(1); break;
    default: break;
    }
}

void playback_character(Viewer& viewer, unsigned int code) {
    Playback& playback = viewer.playback;
    Overlays& overlays = viewer.overlays;
    const int quarter_turned = (static_cast<int>(playback.animator().facing()) / 2 + 1) % 4 * 2;
    switch (code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code) {
    case 'f': playback.choose({.facing = static_cast<fb::Facing>(quarter_turned)}); break;
    case '[': playback.speed = std::max(playback.speed / 2, 0.0625f); break;
    case ']': playback.speed = std::min(playback.speed * 2, 4.0f); break;
    case '1': playback.speed = 1; break;
    case '-': viewer.zoom_by(-1); break;
    case '+':
    case '=': viewer.zoom_by(1); break;
    case '0': viewer.zoom.reset(); break;
    case 'o': overlays.onion = !overlays.onion; break;
    case 'p': overlays.pivot = !overlays.pivot; break;
    case 'b': overlays.boxes = !overlays.boxes; break;
    case 't': overlays.points = !overlays.points; break;
    case 'g': overlays.ground = !overlays.ground; break;
    default: break;
    }
}

} // namespace tool
