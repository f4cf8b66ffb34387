// Finding the name that was meant.
#include "import/loading.hpp"

namespace loading {
namespace {

TEST_CASE("the nearest name is the one with the fewest edits, in any letter case, and of two the first") {
    CHECK(fb::nearest_name("wlak", {"idle", "wake", "WALK"}) == "WALK");
    CHECK(fb::nearest_name("rub", {"run", "rug"}) == "run");
    CHECK_FALSE(fb::nearest_name("walk", {}).has_value());
}

} // namespace
} // namespace loading
