// flipbook included after everything that a host might have, the code of stb_image too.
#include <doctest/doctest.h>
#include <flipbook_dependencies.hpp>

#ifndef __clang_analyzer__ // stb's code is not ours to lint
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

#if __has_include(<X11/Xlib.h>)
#include <X11/Xlib.h>
#endif
#if __has_include(<GL/glew.h>)
#define GLEW_NO_GLU
#include <GL/glew.h>
#endif
#include "raylib_names.hpp"

// After raylib, which has a LoadImage and a DrawText of its own.
#include "hostile_macros.hpp"

#include "tour.hpp"

#if !defined(check) || !defined(near) || !defined(PI) || !defined(min)
#error "flipbook undefined one of the host's macros"
#endif

// 250 ms into four steps of 100 is step 2, past its marker; props.png is 8 cells of 16 pixels wide.
TEST_CASE("the library works after the host's macros, global names and copy of stb_image") {
    CHECK(tour() == "hit 2 128");
}

TEST_CASE("a second source file that includes everything links, and uses the first one's stb_image") {
    CHECK(tour_with_hosts_last() == "hit 2 128");
}
