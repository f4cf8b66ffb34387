// Numbered frames and numbered sheets.
#include "art.hpp"

namespace grid_art {

/// A row of spikes, which alone looks just like a strip.
inline fb::Image spikes(int count, int step, int height = 32) {
    fb::Image image = fb::Image::filled({16 * count, height});
    for (int i = 0; i < count; ++i) paint(image, {16 * i + 5, 4 + (i + step) % 3}, {6, 20});
    return image;
}

TEST_CASE("a numbered frame that happens to show two figures is not cut") {
    const fb::Image two = walkers({32, 32}, {2, 1});
    const fb::Image one = walkers({64, 32}, {1, 1});
    CHECK(guessed(two) == "32x32");
    CHECK(guessed({{"split_8@2x", one}, {"split_9@2x", one}, {"split_10@2x", two}}) == Answers(3, "whole"));
}

TEST_CASE("numbered frames that all look like strips are left whole, with a doubt") {
    CHECK(guessed({{"0", spikes(8, 0)}, {"1", spikes(8, 1)}, {"2", spikes(8, 2)}}) == Answers(3, "whole or 16x32"));
    const Answers trimmed = guessed({{"0", spikes(8, 0, 28)}, {"1", spikes(8, 1, 30)}});
    CHECK(trimmed == Answers{"whole or 16x28", "whole or 16x30"});
}

TEST_CASE("numbered images are strips if their lengths differ, or if a name or another strip agrees") {
    const fb::Image four = walkers({32, 32}, {4, 1});
    CHECK(guessed({{"Attack1", four}, {"Attack2", walkers({32, 32}, {5, 1})}}) == Answers(2, "32x32"));
    CHECK(guessed({{"Attack1", four}, {"Attack2", four}, {"Run", walkers({32, 32}, {6, 1})}}) == Answers(3, "32x32"));
    CHECK(guessed({{"Attack1_strip4", four}, {"Attack2_strip4", four}}) == Answers(2, "32x32"));
    CHECK(guessed({{"Attack", four}, {"Run", four}}) == Answers(2, "32x32"));
}

TEST_CASE("numbered images with rows of different drawings are sheets, with a doubt") {
    const fb::Image sheet = walkers({24, 32}, {3, 4});
    CHECK(guessed({{"Actor1", sheet}, {"Actor2", sheet}}) == Answers(2, "24x32 or whole"));
}

TEST_CASE("one odd frame does not make a series of trimmed frames into strips") {
    const Folder frames{{"0", spikes(4, 0, 28)}, {"1", spikes(4, 1, 30)}, {"2", walkers({60, 30}, {1, 1})}};
    CHECK(guessed(frames) == Answers{"whole or 16x28", "whole or 16x30", "whole"});
}

TEST_CASE("a whole sheet among numbered frames is pointed out") {
    const fb::Image one = walkers({96, 96}, {1, 1});
    CHECK(guessed({{"0", walkers({32, 32}, {3, 3})}, {"1", one}, {"2", one}}) ==
          Answers{"whole or 32x32", "whole", "whole"});
}

} // namespace grid_art
