// All that a pasted copy needs for the loader's code, and for stb's.
#ifndef __clang_analyzer__ // stb's code is not ours to lint
#define STB_IMAGE_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#endif
#include <flipbook/loader/source.hpp>
