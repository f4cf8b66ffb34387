#include "pixel_packing.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace tool {

namespace {

void append_number(std::string& out, std::size_t number) {
    for (; number >= 0x80; number >>= 7U) out += static_cast<char>((number & 0x7FU) | 0x80U);
    out += static_cast<char>(number);
}

/// A run of pixels that repeats an earlier run.
struct Match {
    std::size_t length = 0;
    std::size_t distance = 0;
};

/// Finds matches, by remembering where each pair and each four of pixels was last seen.
class MatchFinder {
public:
    explicit MatchFinder(const fb::Image& image)
        : pixels_(image.pixels), width_(static_cast<std::size_t>(image.size.x)) {}

    /// Returns the longest match that it knows for the pixels from `place` on.
    Match find(std::size_t place) {
        Match best;
        for (const std::size_t distance :
             {std::size_t{1}, width_, place - last_seen(place, 2), place - last_seen(place, 4)}) {
            if (distance == 0 || distance > place) continue;
            std::size_t end = place;
            while (end < pixels_.size() && pixels_[end] == pixels_[end - distance]) ++end;
            if (end - place > best.length) best = {end - place, distance};
        }
        return best;
    }

private:
    static constexpr unsigned hash_bits = 18;

    /// Returns where the `count` pixels from `place` on were probably last seen, and notes that they are here.
    std::size_t last_seen(std::size_t place, std::size_t count) {
        if (place + count > pixels_.size()) return place;
        auto hash = static_cast<std::uint32_t>(count);
        for (const fb::Rgba pixel : pixels_.subspan(place, count)) {
            const std::uint32_t color = pixel.r | pixel.g * 0x100U | pixel.b * 0x10000U | pixel.a * 0x1000000U;
            hash = (hash ^ hash >> 15U ^ color) * 2654435761U;
        }
        std::size_t& known = places_[hash >> (32 - hash_bits)];
        const std::size_t before = known;
        known = place;
        return before;
    }

    std::span<const fb::Rgba> pixels_;
    std::size_t width_;
    std::vector<std::size_t> places_ = std::vector<std::size_t>(std::size_t{1} << hash_bits);
};

} // namespace

std::string compress_pixels(const fb::Image& image) {
    std::string out;
    std::size_t written = 0;
    const auto write_up_to = [&](std::size_t place, Match match) {
        append_number(out, place - written);
        for (const fb::Rgba pixel : std::span(image.pixels).subspan(written, place - written))
            for (const std::uint8_t channel : {pixel.r, pixel.g, pixel.b, pixel.a}) out += static_cast<char>(channel);
        append_number(out, match.length);
        append_number(out, match.distance);
        written = place + match.length;
    };
    MatchFinder finder(image);
    for (std::size_t place = 0; place < image.pixels.size();) {
        const Match match = finder.find(place);
        if (match.length > 0) write_up_to(place, match);
        place += match.length > 0 ? match.length : 1;
    }
    if (written < image.pixels.size()) write_up_to(image.pixels.size(), {});
    return out;
}

std::string_view unpacker_source() {
    return R"(// Reads runs of new pixels, each followed by a run that is copied from earlier ones.
::flipbook::Image unpacked(int width, int height, const ::std::vector<::std::uint8_t>& bytes) {
    ::flipbook::Image image = ::flipbook::Image::filled(::glm::ivec2(width, height));
    const ::std::uint8_t* next = bytes.data();
    const auto read_number = [&next] {
        ::std::size_t number = 0;
        for (unsigned shift = 0;; shift += 7) {
            const ::std::size_t byte = *next++;
            number |= (byte & 127U) << shift;
            if (byte < 128) return number;
        }
    };
    ::flipbook::Rgba* pixel = image.pixels.data();
    for (const ::flipbook::Rgba* const end = pixel + image.pixels.size(); pixel != end;) {
        for (::std::size_t count = read_number(); count > 0; --count, next += 4)
            *pixel++ = ::flipbook::Rgba(next[0], next[1], next[2], next[3]);
        ::std::size_t count = read_number();
        for (const ::flipbook::Rgba* earlier = pixel - read_number(); count > 0; --count) *pixel++ = *earlier++;
    }
    return image;
}
)";
}

} // namespace tool
