#include "pixel_art.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <map>
#include <span>
#include <unordered_map>

#include "support/gif_palette.hpp"

namespace tool {

namespace {

const std::array<glm::ivec2, 4> neighbours{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// Returns how different two colours look. The channels are weighted roughly as the eye weighs them.
int color_distance(fb::Rgba a, fb::Rgba b) {
    return 3 * (a.r - b.r) * (a.r - b.r) + 4 * (a.g - b.g) * (a.g - b.g) + 2 * (a.b - b.b) * (a.b - b.b);
}

int color_key(fb::Rgba color) {
    return color.r << 16 | color.g << 8 | color.b;
}

/// Returns the sample that is nearest to all the others. With two colours, that is the more common one.
fb::Rgba most_typical(std::span<const fb::Rgba> samples) {
    fb::Rgba best;
    int least = INT_MAX;
    for (const fb::Rgba candidate : samples) {
        int sum = 0;
        for (const fb::Rgba other : samples) sum += color_distance(candidate, other);
        if (sum == 0) return candidate;
        if (sum < least) best = candidate;
        least = std::min(least, sum);
    }
    return best;
}

int alpha_at(const fb::Image& image, glm::ivec2 place) {
    const bool inside = place.x >= 0 && place.y >= 0 && place.x < image.size.x && place.y < image.size.y;
    return inside ? image.at(place.x, place.y).a : 0;
}

} // namespace

fb::Image downsampled(const fb::Image& render) {
    auto frame = fb::Image::filled(render.size / samples_across);
    std::array<fb::Rgba, std::size_t{samples_across} * samples_across> drawn;
    for (int y = 0; y < frame.size.y; ++y) {
        for (int x = 0; x < frame.size.x; ++x) {
            std::size_t count = 0;
            const fb::Rgba* corner = &render.at(x * samples_across, y * samples_across);
            for (std::ptrdiff_t down = 0; down < samples_across; ++down)
                for (std::ptrdiff_t across = 0; across < samples_across; ++across)
                    if (const fb::Rgba sample = corner[down * render.size.x + across]; sample.a > 0)
                        drawn[count++] = sample;
            if (count * 2 > drawn.size()) frame.at(x, y) = most_typical({drawn.data(), count});
        }
    }
    return frame;
}

void draw_creases(fb::Image& frame, fb::Rgba color, float min_gap) {
    const auto halfway = [](std::uint8_t a, std::uint8_t b) { return static_cast<std::uint8_t>((a + b) / 2); };
    for (int y = 0; y < frame.size.y; ++y) {
        for (int x = 0; x < frame.size.x; ++x) {
            fb::Rgba& pixel = frame.at(x, y);
            // A steep slope is no edge, so the rise on the other side counts against it.
            const auto stands_out = [&](glm::ivec2 way) {
                const int behind = alpha_at(frame, glm::ivec2(x, y) - way);
                const int rise = alpha_at(frame, glm::ivec2(x, y) + way) - pixel.a;
                return static_cast<float>(rise - std::max(0, pixel.a - behind)) > min_gap;
            };
            if (pixel.a > 0 && std::any_of(neighbours.begin(), neighbours.end(), stands_out))
                pixel = {halfway(pixel.r, color.r), halfway(pixel.g, color.g), halfway(pixel.b, color.b), pixel.a};
        }
    }
}

void make_opaque(fb::Image& frame) {
    for (fb::Rgba& pixel : frame.pixels)
        if (pixel.a > 0) pixel.a = 255;
}

void draw_outline(fb::Image& frame, fb::Rgba color) {
    const fb::Image bare = frame;
    for (int y = 1; y + 1 < frame.size.y; ++y)
        for (int x = 1; x + 1 < frame.size.x; ++x)
            if (bare.at(x, y).a > 0)
                for (const glm::ivec2 way : neighbours)
                    if (fb::Rgba& beside = frame.at(x + way.x, y + way.y); beside.a == 0) beside = color;
}

std::vector<fb::Rgba> choose_palette(const std::vector<fb::Image>& frames, int count) {
    std::map<int, std::pair<fb::Rgba, int>> uses;
    for (const fb::Image& frame : frames)
        for (const fb::Rgba pixel : frame.pixels)
            if (pixel.a > 0) ++uses.try_emplace(color_key(pixel), pixel, 0).first->second.second;
    // A colour counts by the square root of its area, so that a large cloak does not push out the colour of an eye.
    std::vector<fb::Rgba> votes;
    for (const auto& [key, use] : uses)
        votes.insert(votes.end(), static_cast<std::size_t>(std::sqrt(use.second)), use.first);
    const std::vector<fb::Rgba> palette = support::index_pixels(votes, count).palette;
    return {palette.begin() + 1, palette.end()}; // the first is clear
}

void apply_palette(std::vector<fb::Image>& frames, const std::vector<fb::Rgba>& palette) {
    std::unordered_map<int, fb::Rgba> nearest;
    for (fb::Image& frame : frames) {
        for (fb::Rgba& pixel : frame.pixels) {
            if (pixel.a == 0) continue;
            const auto [known, is_new] = nearest.try_emplace(color_key(pixel));
            if (is_new)
                known->second = *std::min_element(palette.begin(), palette.end(), [pixel](fb::Rgba a, fb::Rgba b) {
                    return color_distance(pixel, a) < color_distance(pixel, b);
                });
            pixel = known->second;
        }
    }
}

} // namespace tool
