// Calls the one function of header_only.hpp that the build names, in a program that does not link the loader.
#include "header_only.hpp"

#ifndef FRAMES
#define FRAMES frames_through_import_base
#endif

int main() {
    return FRAMES() > 0 ? 0 : 1;
}
