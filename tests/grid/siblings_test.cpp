// What the other images of a folder say about an image's cells.
#include "art.hpp"

#include <algorithm>

namespace grid_art {

TEST_CASE("a pose among strips is one picture") {
    CHECK(guessed({{"idle", walkers({32, 32}, {11, 1})},
                   {"jump", walkers({32, 32}, {1, 1})},
                   {"run", walkers({32, 32}, {12, 1})}}) == Answers{"32x32", "whole", "32x32"});
}

TEST_CASE("strips lend their cell to one whose art is unclear, in any order") {
    // A figure breaks into two unequal pieces, and the other two frames are blank.
    fb::Image shatter = fb::Image::filled({96, 32});
    paint(shatter, {4, 10}, {8, 12});
    paint(shatter, {21, 16}, {6, 10});
    CHECK(guessed(shatter).starts_with("16x32"));
    Folder folder{{"die", shatter}, {"idle", walkers({32, 32}, {4, 1})}, {"run", walkers({32, 32}, {6, 1})}};
    CHECK(guessed(folder) == Answers{"32x32 or 16x32", "32x32", "32x32"});
    std::reverse(folder.begin(), folder.end());
    CHECK(guessed(folder) == Answers{"32x32", "32x32", "32x32 or 16x32"});
}

TEST_CASE("a strip whose art is clear keeps a cell of its own") {
    CHECK(guessed({{"attack", walkers({96, 32}, {4, 1})},
                   {"idle", walkers({32, 32}, {4, 1})},
                   {"run", walkers({32, 32}, {6, 1})}}) == Answers{"96x32", "32x32", "32x32"});
}

} // namespace grid_art
