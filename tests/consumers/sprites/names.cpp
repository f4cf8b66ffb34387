// Uses one generated constant, so it stops compiling if the animation is renamed.
#include "sprites.hpp"

int main() {
    return sprites::hero::animation::walk == "walk" ? 0 : 1;
}
