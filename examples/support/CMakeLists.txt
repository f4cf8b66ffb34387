# The window, GL set-up and picture files that the examples, the command and the renderer's tests share.
add_library(flipbook_support STATIC)
set(sources app.cpp canvas.cpp window.cpp files.cpp gif.cpp gif_palette.cpp scripted_run.cpp)
flipbook_configure(flipbook_support LIBRARIES flipbook::stb_write PACKAGES giflib glfw)
find_package(OpenGL QUIET COMPONENTS EGL)
if(TARGET OpenGL::EGL)
    list(APPEND sources headless_egl.cpp)
    target_link_libraries(flipbook_support PRIVATE OpenGL::EGL)
else()
    list(APPEND sources headless_glfw.cpp)
endif()
flipbook_add_as_one_unit(flipbook_support ${sources})
target_sources(flipbook_support PRIVATE arguments.cpp) # apart from the others, because it includes windows.h
target_include_directories(flipbook_support PUBLIC ..)
target_compile_definitions(flipbook_support PUBLIC GLFW_INCLUDE_NONE)

# A library of its own, so that only the programs that draw models compile it.
add_library(flipbook_model_painter STATIC EXCLUDE_FROM_ALL model_painter.cpp)
flipbook_configure(flipbook_model_painter)
flipbook_use_precompiled_headers(flipbook_model_painter)
