#include <algorithm>
#include <array>
#include <cmath>
#include <doctest/doctest.h>

#include "support/binary_loading.hpp"

namespace {

fb::Rgba blended(int mode, fb::Rgba below, fb::Rgba above, int opacity = 255) {
    return first_pixel_of(still({}, {ase::layer("below"), ase::layer("above", {.mode = mode, .opacity = opacity}),
                                     ase::cel(0, below), ase::cel(1, above)}));
}

/// The textbook formulas, on channels from 0 to 1.
double ideal_channel(int mode, double b, double s) {
    switch (mode) {
    case 1: return b * s;
    case 2: return 1 - (1 - b) * (1 - s);
    case 3: return ideal_channel(8, s, b);
    case 4: return std::min(b, s);
    case 5: return std::max(b, s);
    case 6: return ideal_channel(18, b, 1 - s);
    case 7: return 1 - ideal_channel(18, 1 - b, s);
    case 8: return s < 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s);
    case 9:
        return b + (2 * s - 1) * (s < 0.5 ? b * (1 - b) : (b < 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b)) - b);
    case 10: return std::abs(b - s);
    case 11: return b + s - 2 * b * s;
    case 16: return std::min(b + s, 1.0);
    case 17: return std::max(b - s, 0.0);
    case 18: return b == 0 ? 0 : b / std::max(b, s);
    default: return s;
    }
}

} // namespace

TEST_CASE("each channel mode is its textbook formula to within rounding") {
    const std::array<std::uint8_t, 8> levels{0, 1, 40, 127, 128, 200, 254, 255};
    Bytes below;
    Bytes above;
    for (const std::uint8_t b : levels)
        for (const std::uint8_t s : levels) {
            below.insert(below.end(), {b, b, b, 255});
            above.insert(above.end(), {s, s, s, 255});
        }
    for (const int mode : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16, 17, 18}) {
        const Bytes file = still({{64, 1}}, {ase::layer("below"), ase::layer("above", {.mode = mode}),
                                             ase::cel(0, {{64, 1}, below}), ase::cel(1, {{64, 1}, above})});
        const fb::Image drawn = drawing_of(load_binary(file).value(), 0);
        for (std::size_t i = 0; i < 64; ++i) {
            INFO("mode ", mode, " of ", +above[i * 4], " on ", +below[i * 4]);
            const double ideal = 255 * ideal_channel(mode, below[i * 4] / 255.0, above[i * 4] / 255.0);
            CHECK(std::abs(drawn.pixels[i].g - ideal) <= (mode == 11 ? 1.0 : 0.501)); // exclusion doubles its rounding
        }
    }
}

TEST_CASE("the hue, saturation, colour and luminosity modes truncate") {
    // The luminosities are 0.3 * 200 + 0.59 * 100 + 0.11 * 50 = 124.5 and 0.3 * 20 + 0.59 * 60 + 0.11 * 100 = 52.4.
    const fb::Rgba below{200, 100, 50, 255};
    const fb::Rgba above{20, 60, 100, 255};
    CHECK(blended(12, below, above) == fb::Rgba{63, 138, 213, 255}); // (0, 75, 150) + 63.75
    CHECK(blended(13, below, above) == fb::Rgba{164, 111, 84, 255}); // (80, 26.67, 0) + 84.77
    CHECK(blended(14, below, above) == fb::Rgba{92, 132, 172, 255}); // above + 72.1
    // below - 72.1 is (127.9, 27.9, -22.1), which is pulled towards 52.4 by 52.4 / 74.5.
    CHECK(blended(15, below, above) == fb::Rgba{105, 35, 0, 255});
    CHECK(blended(15, {0, 0, 255, 255}, {200, 200, 200, 255}).r == 193); // 200 - 28.05 * 55 / 226.95
}

TEST_CASE("the normal mode rounds towards the canvas, in straight alpha") {
    // The alpha is 128 + 128 - 64, and the upper colour has 128 / 192 of the say.
    CHECK(blended(0, {100, 0, 7, 128}, {0, 100, 7, 128}) == fb::Rgba{34, 66, 7, 192});
    CHECK(blended(0, {1, 2, 3, 4}, {9, 9, 9, 255}, 0) == fb::Rgba{1, 2, 3, 4});
}

TEST_CASE("a mode gives way to the normal one as the canvas grows clear") {
    CHECK(blended(1, {0, 0, 0, 255}, {200, 200, 200, 255}) == fb::Rgba{0, 0, 0, 255});
    CHECK(blended(1, {0, 0, 0, 128}, {200, 200, 200, 255}) == fb::Rgba{50, 50, 50, 255}); // halfway to black, twice
    CHECK(blended(1, {0, 0, 0, 0}, {200, 200, 200, 255}, 100) == fb::Rgba{200, 200, 200, 100});
}
