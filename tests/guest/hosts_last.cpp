// flipbook included before the hosts, whose names it must have left free.
#include <flipbook/gltf_loader.hpp> // before gltf.hpp and import.hpp here, and after them in the other file
#include <flipbook/loader.hpp>

#include "tour.hpp"

#if defined(STB_IMAGE_IMPLEMENTATION) || defined(GL_VERSION_1_1) || defined(GL_TRIANGLES)
#error "flipbook defined a macro that belongs to the host"
#endif

#if __has_include(<X11/Xlib.h>)
#include <X11/Xlib.h>
#endif
#include "raylib_names.hpp"

// These would be ambiguous if a header opened its namespace to the world.
Image* hosts_image = nullptr;
Texture* hosts_texture = nullptr;
Transform* hosts_transform = nullptr;

std::string tour_with_hosts_last() {
    return tour();
}
