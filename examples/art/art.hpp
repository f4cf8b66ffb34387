// The layout and timing of the sheets in this folder. Written by make_art.py: edit source/, not this file.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace art {

/// Pixels from the top left corner of a cell.
struct Point {
    int x = 0;
    int y = 0;
};

struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

inline constexpr int columns = 8;
inline constexpr int hero_cell = 48; ///< The dummy's too.
inline constexpr int prop_cell = 16;
inline constexpr Point pivot{24, 36}; ///< Between the feet of the hero and of the dummy.

/// A block of three rows of hero.png, facing down, right and up.
struct Cycle {
    std::string_view name;
    int first_row = 0;
    int steps = 0;
    bool loops = false;
    int stride = 0; ///< Pixels of ground that one step covers.
    std::array<int, columns> milliseconds{};
    int first_drawing = 0;
};

struct Drawing {
    Point hand; ///< The one that holds the sword.
    Point neck;
    Box blade; ///< What the swing hits; of no width on a step that does not strike.
};

/// Consecutive cells of props.png or dummy.png.
struct Strip {
    int first_cell = 0;
    int steps = 0;
    std::array<int, columns> milliseconds{};
};

inline constexpr Cycle idle{"idle", 0, 4, true, 0, {300, 200, 300, 200}, 0};
inline constexpr Cycle walk{"walk", 3, 6, true, 3, {100, 100, 100, 100, 100, 100}, 12};
inline constexpr Cycle run{"run", 6, 8, true, 5, {60, 60, 60, 60, 60, 60, 60, 60}, 30};
inline constexpr Cycle jump{"jump", 9, 4, false, 0, {100, 200, 120, 200}, 54};
inline constexpr Cycle attack{"attack", 12, 4, false, 0, {80, 50, 100, 100}, 66};
inline constexpr Cycle hit{"hit", 15, 2, false, 0, {120, 120}, 78};
inline constexpr Cycle death{"death", 18, 6, false, 0, {120, 140, 200, 100, 100, 200}, 84};
inline constexpr Cycle attack2{"attack2", 21, 4, false, 0, {80, 50, 100, 100}, 102};
inline constexpr Cycle attack3{"attack3", 24, 5, false, 0, {100, 100, 50, 160, 100}, 114};
inline constexpr Cycle use{"use", 27, 4, false, 0, {100, 100, 300, 120}, 129};
inline constexpr Cycle swim{"swim", 30, 4, true, 0, {160, 140, 160, 140}, 141};
inline constexpr std::array cycles{idle, walk, run, jump, attack, hit, death, attack2, attack3, use, swim};

inline constexpr std::array<Drawing, 153> drawings{{
    {{17, 28}, {24, 22}, {}},               // idle down 0
    {{17, 28}, {24, 21}, {}},               // idle down 1
    {{17, 27}, {24, 21}, {}},               // idle down 2
    {{17, 27}, {24, 22}, {}},               // idle down 3
    {{19, 27}, {24, 22}, {}},               // idle right 0
    {{19, 27}, {24, 21}, {}},               // idle right 1
    {{19, 26}, {24, 21}, {}},               // idle right 2
    {{19, 26}, {24, 22}, {}},               // idle right 3
    {{31, 28}, {24, 22}, {}},               // idle up 0
    {{31, 28}, {24, 21}, {}},               // idle up 1
    {{31, 27}, {24, 21}, {}},               // idle up 2
    {{31, 27}, {24, 22}, {}},               // idle up 3
    {{17, 26}, {24, 22}, {}},               // walk down 0
    {{17, 27}, {24, 23}, {}},               // walk down 1
    {{17, 27}, {24, 21}, {}},               // walk down 2
    {{18, 28}, {24, 22}, {}},               // walk down 3
    {{18, 28}, {24, 23}, {}},               // walk down 4
    {{17, 26}, {24, 21}, {}},               // walk down 5
    {{18, 26}, {24, 22}, {}},               // walk right 0
    {{19, 27}, {24, 23}, {}},               // walk right 1
    {{20, 26}, {24, 21}, {}},               // walk right 2
    {{21, 26}, {24, 22}, {}},               // walk right 3
    {{20, 27}, {24, 23}, {}},               // walk right 4
    {{19, 26}, {24, 21}, {}},               // walk right 5
    {{31, 26}, {24, 22}, {}},               // walk up 0
    {{31, 27}, {24, 23}, {}},               // walk up 1
    {{31, 27}, {24, 21}, {}},               // walk up 2
    {{30, 28}, {24, 22}, {}},               // walk up 3
    {{30, 28}, {24, 23}, {}},               // walk up 4
    {{31, 26}, {24, 21}, {}},               // walk up 5
    {{17, 25}, {24, 22}, {}},               // run down 0
    {{17, 26}, {24, 23}, {}},               // run down 1
    {{17, 26}, {24, 21}, {}},               // run down 2
    {{18, 26}, {24, 20}, {}},               // run down 3
    {{18, 27}, {24, 22}, {}},               // run down 4
    {{18, 27}, {24, 23}, {}},               // run down 5
    {{17, 25}, {24, 21}, {}},               // run down 6
    {{17, 23}, {24, 20}, {}},               // run down 7
    {{19, 25}, {25, 22}, {}},               // run right 0
    {{20, 26}, {25, 23}, {}},               // run right 1
    {{20, 25}, {25, 21}, {}},               // run right 2
    {{21, 24}, {25, 20}, {}},               // run right 3
    {{21, 25}, {25, 22}, {}},               // run right 4
    {{20, 26}, {25, 23}, {}},               // run right 5
    {{20, 25}, {25, 21}, {}},               // run right 6
    {{19, 24}, {25, 20}, {}},               // run right 7
    {{31, 25}, {24, 22}, {}},               // run up 0
    {{31, 26}, {24, 23}, {}},               // run up 1
    {{31, 26}, {24, 21}, {}},               // run up 2
    {{30, 26}, {24, 20}, {}},               // run up 3
    {{30, 27}, {24, 22}, {}},               // run up 4
    {{30, 27}, {24, 23}, {}},               // run up 5
    {{31, 25}, {24, 21}, {}},               // run up 6
    {{31, 23}, {24, 20}, {}},               // run up 7
    {{16, 29}, {24, 24}, {}},               // jump down 0
    {{17, 25}, {24, 20}, {}},               // jump down 1
    {{16, 24}, {24, 21}, {}},               // jump down 2
    {{15, 21}, {24, 21}, {}},               // jump down 3
    {{18, 27}, {24, 24}, {}},               // jump right 0
    {{19, 25}, {24, 20}, {}},               // jump right 1
    {{17, 24}, {24, 21}, {}},               // jump right 2
    {{17, 22}, {24, 21}, {}},               // jump right 3
    {{32, 29}, {24, 24}, {}},               // jump up 0
    {{31, 25}, {24, 20}, {}},               // jump up 1
    {{32, 24}, {24, 21}, {}},               // jump up 2
    {{33, 21}, {24, 21}, {}},               // jump up 3
    {{15, 23}, {23, 22}, {}},               // attack down 0
    {{27, 32}, {24, 24}, {7, 30, 30, 15}},  // attack down 1
    {{31, 30}, {25, 24}, {}},               // attack down 2
    {{20, 30}, {24, 23}, {}},               // attack down 3
    {{14, 24}, {22, 22}, {}},               // attack right 0
    {{31, 27}, {27, 23}, {28, 6, 18, 27}},  // attack right 1
    {{30, 28}, {27, 24}, {}},               // attack right 2
    {{22, 27}, {25, 23}, {}},               // attack right 3
    {{33, 28}, {25, 23}, {}},               // attack up 0
    {{16, 17}, {24, 22}, {6, 1, 38, 20}},   // attack up 1
    {{16, 22}, {23, 22}, {}},               // attack up 2
    {{31, 26}, {24, 22}, {}},               // attack up 3
    {{16, 22}, {24, 21}, {}},               // hit down 0
    {{17, 28}, {24, 23}, {}},               // hit down 1
    {{15, 24}, {21, 21}, {}},               // hit right 0
    {{17, 28}, {22, 23}, {}},               // hit right 1
    {{32, 22}, {24, 21}, {}},               // hit up 0
    {{31, 28}, {24, 23}, {}},               // hit up 1
    {{15, 21}, {24, 21}, {}},               // death down 0
    {{16, 25}, {24, 23}, {}},               // death down 1
    {{18, 31}, {24, 25}, {}},               // death down 2
    {{17, 31}, {23, 25}, {}},               // death down 3
    {{30, 33}, {24, 28}, {}},               // death down 4
    {{30, 35}, {24, 30}, {}},               // death down 5
    {{15, 22}, {22, 21}, {}},               // death right 0
    {{16, 27}, {22, 23}, {}},               // death right 1
    {{19, 31}, {22, 25}, {}},               // death right 2
    {{18, 31}, {22, 25}, {}},               // death right 3
    {{27, 25}, {22, 27}, {}},               // death right 4
    {{28, 31}, {22, 30}, {}},               // death right 5
    {{33, 21}, {24, 21}, {}},               // death up 0
    {{32, 25}, {24, 23}, {}},               // death up 1
    {{30, 31}, {24, 25}, {}},               // death up 2
    {{31, 31}, {25, 25}, {}},               // death up 3
    {{18, 33}, {24, 28}, {}},               // death up 4
    {{18, 35}, {24, 30}, {}},               // death up 5
    {{30, 27}, {25, 23}, {}},               // attack2 down 0
    {{19, 32}, {24, 24}, {9, 30, 32, 15}},  // attack2 down 1
    {{15, 29}, {23, 24}, {}},               // attack2 down 2
    {{17, 28}, {24, 23}, {}},               // attack2 down 3
    {{19, 28}, {24, 24}, {}},               // attack2 right 0
    {{33, 24}, {27, 21}, {28, 11, 19, 25}}, // attack2 right 1
    {{32, 22}, {27, 20}, {}},               // attack2 right 2
    {{27, 28}, {25, 23}, {}},               // attack2 right 3
    {{17, 27}, {23, 23}, {}},               // attack2 up 0
    {{32, 19}, {24, 22}, {4, 1, 38, 20}},   // attack2 up 1
    {{33, 23}, {25, 22}, {}},               // attack2 up 2
    {{32, 26}, {24, 22}, {}},               // attack2 up 3
    {{16, 27}, {24, 24}, {}},               // attack3 down 0
    {{15, 16}, {24, 18}, {}},               // attack3 down 1
    {{23, 32}, {24, 24}, {6, 30, 25, 16}},  // attack3 down 2
    {{23, 32}, {24, 25}, {8, 30, 32, 16}},  // attack3 down 3
    {{18, 29}, {24, 23}, {}},               // attack3 down 4
    {{16, 27}, {22, 24}, {}},               // attack3 right 0
    {{17, 19}, {24, 18}, {}},               // attack3 right 1
    {{33, 28}, {27, 24}, {28, 2, 19, 32}},  // attack3 right 2
    {{32, 29}, {27, 25}, {30, 6, 17, 29}},  // attack3 right 3
    {{26, 28}, {25, 23}, {}},               // attack3 right 4
    {{32, 30}, {24, 25}, {}},               // attack3 up 0
    {{32, 17}, {24, 18}, {}},               // attack3 up 1
    {{25, 15}, {24, 22}, {15, 1, 27, 21}},  // attack3 up 2
    {{25, 16}, {24, 24}, {8, 2, 32, 16}},   // attack3 up 3
    {{31, 26}, {24, 23}, {}},               // attack3 up 4
    {{17, 29}, {24, 23}, {}},               // use down 0
    {{17, 28}, {24, 22}, {}},               // use down 1
    {{17, 27}, {24, 21}, {}},               // use down 2
    {{17, 28}, {24, 23}, {}},               // use down 3
    {{19, 29}, {24, 23}, {}},               // use right 0
    {{19, 27}, {24, 22}, {}},               // use right 1
    {{19, 26}, {25, 21}, {}},               // use right 2
    {{19, 27}, {24, 23}, {}},               // use right 3
    {{31, 29}, {24, 23}, {}},               // use up 0
    {{31, 28}, {24, 22}, {}},               // use up 1
    {{31, 27}, {24, 21}, {}},               // use up 2
    {{31, 28}, {24, 23}, {}},               // use up 3
    {{21, 35}, {24, 32}, {}},               // swim down 0
    {{16, 34}, {24, 31}, {}},               // swim down 1
    {{15, 34}, {24, 32}, {}},               // swim down 2
    {{18, 35}, {24, 33}, {}},               // swim down 3
    {{29, 35}, {24, 32}, {}},               // swim right 0
    {{25, 35}, {24, 31}, {}},               // swim right 1
    {{17, 34}, {24, 32}, {}},               // swim right 2
    {{21, 35}, {24, 33}, {}},               // swim right 3
    {{27, 35}, {24, 32}, {}},               // swim up 0
    {{32, 34}, {24, 31}, {}},               // swim up 1
    {{33, 34}, {24, 32}, {}},               // swim up 2
    {{30, 35}, {24, 33}, {}},               // swim up 3
}};

/// `row` is 0 for down, 1 for right and 2 for up.
constexpr const Drawing& drawing(const Cycle& cycle, int row, int step) {
    const int index = cycle.first_drawing + row * cycle.steps + step;
    return drawings.at(static_cast<std::size_t>(index));
}

// Cells of props.png.
inline constexpr int grass = 0;
inline constexpr int grass_tufts = 1;
inline constexpr int grass_daisies = 2;
inline constexpr int path = 3;
inline constexpr int ground = 4;
inline constexpr int soil = 5;
inline constexpr int bush = 6;
inline constexpr int flower = 7;
inline constexpr Strip water{8, 4, {220, 220, 220, 220}};
inline constexpr int shadow = 12;
inline constexpr int dot = 13;
inline constexpr int white = 14;
inline constexpr int ball = 15;
inline constexpr Strip slime{16, 6, {260, 120, 70, 130, 70, 100}};
inline constexpr int heart = 22;
inline constexpr Strip spark{24, 4, {30, 50, 50, 50}};
inline constexpr Strip dust{28, 4, {50, 70, 80, 90}};
inline constexpr int verge_top = 32;
inline constexpr int verge_left = 33;
inline constexpr int verge_bottom = 34;
inline constexpr int verge_right = 35;
inline constexpr int verge_top_left = 36;
inline constexpr int verge_bottom_left = 37;
inline constexpr int verge_bottom_right = 38;
inline constexpr int verge_top_right = 39;
inline constexpr Strip coin{40, 4, {180, 90, 70, 90}};
inline constexpr int rock = 44;
inline constexpr int lily = 45;
inline constexpr int reeds = 46;
inline constexpr int mushrooms = 47;
inline constexpr int fence = 48;
inline constexpr int plank = 49;
inline constexpr int ground_edge = 50;
inline constexpr int soil_edge = 51;
inline constexpr int nook_top_left = 52;
inline constexpr int nook_bottom_left = 53;
inline constexpr int nook_bottom_right = 54;
inline constexpr int nook_top_right = 55;

// Cells of dummy.png.
inline constexpr int dummy_idle = 0;
inline constexpr Strip dummy_wobble{1, 5, {70, 80, 80, 90, 100}};

} // namespace art
