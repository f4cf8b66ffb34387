# flipbook inside other people's engines, with no flipbook renderer. tests/hosts checks their pixels.
find_package(SDL2 2.0.18 CONFIG QUIET)
find_package(SDL3 CONFIG QUIET)
find_package(raylib CONFIG QUIET)
find_package(SFML 2.5 CONFIG QUIET COMPONENTS graphics)
find_package(GLEW MODULE QUIET)
find_package(OpenGL QUIET)
find_package(EnTT CONFIG QUIET)

function(flipbook_add_host name host_target)
    if(NOT TARGET ${host_target})
        message(STATUS "Skipping the example ${name}: ${host_target} is not installed")
        return()
    endif()
    flipbook_add_example(${name} SOURCES ${name}.cpp ${ARGN})
    target_link_libraries(flipbook_${name} PRIVATE ${host_target})
    if(WINDOW IN_LIST ARGN) # these engines unload the GL driver as they close, so its own memory looks leaked
        set_tests_properties(example.${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    endif()
endfunction()

flipbook_add_host(in_sdl2 SDL2::SDL2 WINDOW ARGS in_sdl2.bmp LIBRARIES flipbook::image flipbook::stb)
flipbook_add_host(in_sdl3 SDL3::SDL3 WINDOW ARGS in_sdl3.bmp)
flipbook_add_host(in_raylib raylib WINDOW ARGS in_raylib.png)
flipbook_add_host(in_sfml sfml-graphics WINDOW ARGS in_sfml.png)
flipbook_add_host(in_own_gl GLEW::GLEW WINDOW ARGS in_own_gl.png
                  LIBRARIES OpenGL::GL flipbook::image flipbook::stb flipbook::stb_write PACKAGES glfw)
flipbook_add_host(in_entt EnTT::EnTT EXPECT "1000 sparks burnt out, and 1 hero walks on frame 36")

# These two draw a built project. One has it inside the program, and the other reads it from files beside the program.
if(TARGET flipbook_in_sdl3)
    flipbook_add_sprites(flipbook_in_sdl3 ../art/characters EMBED OPTIONS --trim)
endif()
if(TARGET flipbook_in_raylib)
    flipbook_add_sprites(flipbook_in_raylib ../art/characters NAME characters OPTIONS --trim)
endif()
