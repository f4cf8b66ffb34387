#include "common.hpp"

TEST_CASE("ease-in starts slowly and ease-out ends slowly, as in CSS") {
    CHECK(fb::ease(fb::Ease::linear, 0.25f) == 0.25f);
    CHECK(fb::ease(fb::Ease::in, 0.25f) == 1.0f / 16);
    CHECK(fb::ease(fb::Ease::out, 0.75f) == 15.0f / 16);
    CHECK(fb::ease(fb::Ease::in_out, 0.25f) == 5.0f / 32);
    CHECK(fb::ease(fb::Ease::in_out, 0.75f) == 27.0f / 32);
}

TEST_CASE("every curve stays within 0 to 1, whatever it is given") {
    for (const auto curve : {fb::Ease::linear, fb::Ease::in, fb::Ease::out, fb::Ease::in_out}) {
        CHECK(fb::ease(curve, -3) == 0);
        CHECK(fb::ease(curve, 3) == 1);
        CHECK(fb::ease(curve, not_a_number()) == 0);
    }
}
