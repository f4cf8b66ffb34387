#include "support/playback.hpp"

#ifdef FLIPBOOK_CMAKE_VERSION
TEST_CASE("FLIPBOOK_VERSION is the version that CMake gives the project") {
    CHECK(FLIPBOOK_VERSION == FLIPBOOK_CMAKE_VERSION);
}
#endif
