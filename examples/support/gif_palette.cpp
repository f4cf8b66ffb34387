#include "gif_palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <unordered_map>

namespace support {

namespace {

struct Shade {
    std::array<int, 3> channels{};
    std::int64_t uses = 0;
    std::uint8_t index = 0;
};

/// Shades that will share one palette entry.
struct Cluster {
    std::span<Shade*> shades;
    std::array<double, 3> mean{};
    /// The channel in which they differ most, and the squared error that their mean would cause in it.
    std::size_t widest = 0;
    double error = 0;

    explicit Cluster(std::span<Shade*> members) : shades(members) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            std::int64_t uses = 0;
            std::int64_t sum = 0;
            std::int64_t squares = 0;
            for (const Shade* shade : shades) {
                const int value = shade->channels[channel];
                uses += shade->uses;
                sum += shade->uses * value;
                squares += shade->uses * value * value;
            }
            mean[channel] = static_cast<double>(sum) / static_cast<double>(uses);
            const double spread = static_cast<double>(squares) - mean[channel] * static_cast<double>(sum);
            if (shades.size() > 1 && spread > error) {
                error = spread;
                widest = channel;
            }
        }
    }
};

/// Splits the worst cluster at its mean until each has one shade or the palette is full.
std::vector<Cluster> cluster(std::vector<Shade*>& shades, std::size_t most) {
    std::vector<Cluster> clusters;
    if (!shades.empty()) clusters.emplace_back(shades);
    while (clusters.size() < std::min(shades.size(), most)) {
        Cluster& worst = *std::max_element(clusters.begin(), clusters.end(),
                                           [](const Cluster& a, const Cluster& b) { return a.error < b.error; });
        const std::span<Shade*> all = worst.shades;
        const auto middle = std::partition(all.begin(), all.end(), [&worst](const Shade* shade) {
            return shade->channels[worst.widest] < worst.mean[worst.widest];
        });
        worst = Cluster({all.begin(), middle});
        clusters.emplace_back(std::span<Shade*>(middle, all.end()));
    }
    return clusters;
}

} // namespace

IndexedPixels index_pixels(const std::vector<flipbook::Rgba>& pixels, int most) {
    std::unordered_map<int, Shade> by_color;
    std::vector<Shade*> shades; // in order of appearance, so that the file is the same on every platform
    std::vector<Shade*> shade_at(pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const flipbook::Rgba pixel = pixels[i];
        if (!is_shown(pixel)) continue;
        const bool repeats = i > 0 && pixel == pixels[i - 1];
        Shade* shade = repeats ? shade_at[i - 1] : &by_color[pixel.r << 16 | pixel.g << 8 | pixel.b];
        if (shade->uses++ == 0) {
            shade->channels = {pixel.r, pixel.g, pixel.b};
            shades.push_back(shade);
        }
        shade_at[i] = shade;
    }

    IndexedPixels indexed{{flipbook::Rgba{}}, std::vector<std::uint8_t>(pixels.size())};
    for (const Cluster& group : cluster(shades, static_cast<std::size_t>(most))) {
        const auto level = [&](std::size_t channel) {
            return static_cast<std::uint8_t>(std::lround(group.mean[channel]));
        };
        for (Shade* shade : group.shades) shade->index = static_cast<std::uint8_t>(indexed.palette.size());
        indexed.palette.emplace_back(level(0), level(1), level(2));
    }
    for (std::size_t i = 0; i < pixels.size(); ++i)
        if (shade_at[i] != nullptr) indexed.indices[i] = shade_at[i]->index;
    return indexed;
}

} // namespace support
