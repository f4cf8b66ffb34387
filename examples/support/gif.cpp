#include "gif.hpp"

#include <flipbook/flipbook.hpp>
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <string>
#include <utility>

#include "files.hpp"
#include "gif_palette.hpp"

namespace support {

namespace {

using flipbook::Image;
using flipbook::PixelRect;

constexpr std::int64_t shortest_delay = 2;
/// GIF holds delays and sizes in 16 bits.
constexpr int gif_limit = 65535;

bool same_pixels(const flipbook::Rgba* a, const flipbook::Rgba* b, std::size_t count) {
    return std::memcmp(a, b, count * sizeof(flipbook::Rgba)) == 0;
}

bool has_holes(const Image& image) {
    return !std::all_of(image.pixels.begin(), image.pixels.end(), is_shown);
}

/// Returns the smallest rect outside which two pictures agree, but at least one pixel.
PixelRect changed_area(const Image& before, const Image& after) {
    glm::ivec2 first = after.size;
    glm::ivec2 last(0, 0);
    for (int y = 0; y < after.size.y; ++y) {
        if (same_pixels(&before.at(0, y), &after.at(0, y), static_cast<std::size_t>(after.size.x))) continue;
        for (int x = 0; x < after.size.x; ++x) {
            if (before.at(x, y) == after.at(x, y)) continue;
            first = {std::min(first.x, x), std::min(first.y, y)};
            last = {std::max(last.x, x), y};
        }
    }
    if (first.x > last.x) return {0, 0, 1, 1};
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

/// Builds a GIF in memory. The first failure is kept, and reported by `finish`.
class GifEncoder {
public:
    GifEncoder(glm::ivec2 size, int repeats) : file_(EGifOpen(&bytes_, &append, &error_)) {
        if (file_ == nullptr) return;
        EGifSetGifVersion(file_, true);
        check(EGifPutScreenDesc(file_, size.x, size.y, 8, 0, nullptr));
        const std::array<unsigned char, 3> loop_count{1, static_cast<unsigned char>(repeats),
                                                      static_cast<unsigned char>(repeats >> 8)};
        check(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(file_, 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(file_, 3, loop_count.data()));
        check(EGifPutExtensionTrailer(file_));
    }

    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;
    ~GifEncoder() { EGifCloseFile(file_, nullptr); }

    /// Adds a frame. With `wipe` the screen is cleared afterwards, which is the only way for a later pixel to become
    /// clear.
    void add(const Image& picture, std::int64_t delay, bool wipe) {
        while (delay > 0 && error_ == 0) {
            const std::int64_t part = delay <= gif_limit ? delay : gif_limit - shortest_delay;
            put(picture, static_cast<int>(part), wipe);
            screen_ = wipe ? Image{} : picture;
            delay -= part;
        }
    }

    flipbook::Result<std::string> finish() {
        EGifCloseFile(std::exchange(file_, nullptr), nullptr);
        if (error_ != 0) return flipbook::Error{GifErrorString(error_)};
        return std::move(bytes_);
    }

private:
    static int append(GifFileType* file, const GifByteType* data, int size) {
        static_cast<std::string*>(file->UserData)
            ->append(reinterpret_cast<const char*>(data), static_cast<std::size_t>(size));
        return size;
    }

    void check(int outcome) {
        if (outcome == GIF_ERROR && error_ == 0) error_ = file_->Error != 0 ? file_->Error : E_GIF_ERR_WRITE_FAILED;
    }

    /// Stores one frame. If the last picture is still on the screen, only what has changed is stored.
    void put(const Image& picture, int delay, bool wipe) {
        const bool patch = !screen_.pixels.empty() && !wipe;
        const PixelRect area = patch ? changed_area(screen_, picture) : PixelRect{0, 0, picture.size.x, picture.size.y};
        std::vector<flipbook::Rgba> pixels;
        for (int y = area.y; y < area.y + area.height; ++y)
            for (int x = area.x; x < area.x + area.width; ++x)
                pixels.push_back(patch && screen_.at(x, y) == picture.at(x, y) ? flipbook::Rgba{} : picture.at(x, y));
        IndexedPixels indexed = index_pixels(pixels);

        const GraphicsControlBlock control{wipe ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false, delay, 0};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));

        std::array<GifColorType, 256> colors{};
        std::transform(indexed.palette.begin(), indexed.palette.end(), colors.begin(), [](flipbook::Rgba color) {
            return GifColorType{color.r, color.g, color.b};
        });
        const int bits = GifBitSize(static_cast<int>(indexed.palette.size()));
        const ColorMapObject map{1 << bits, bits, false, colors.data()};
        check(EGifPutImageDesc(file_, area.x, area.y, area.width, area.height, false, &map));
        check(EGifPutLine(file_, indexed.indices.data(), static_cast<int>(indexed.indices.size())));
    }

    std::string bytes_;
    int error_ = 0;
    GifFileType* file_;
    Image screen_;
};

flipbook::Result<std::string> encode_gif(const std::vector<std::int64_t>& delays,
                                         const std::function<Image(int)>& picture, int repeats) {
    constexpr std::int64_t year = std::int64_t{100} * 60 * 60 * 24 * 365;
    if (delays.empty()) return flipbook::Error{"a GIF needs at least one frame"};
    if (std::accumulate(delays.begin(), delays.end(), std::int64_t{0}) > year)
        return flipbook::Error{"the animation lasts more than a year, which is too long for a GIF"};
    Image held = picture(0);
    const glm::ivec2 size = held.size;
    if (held.pixels.empty() || std::max(size.x, size.y) > gif_limit)
        return flipbook::Error{"a GIF must be from 1 to 65535 pixels a side"};

    // Each picture is held back until the next is known: that decides whether it is lengthened, and whether wiped.
    GifEncoder encoder(size, repeats);
    const bool first_has_holes = has_holes(held);
    bool holes = first_has_holes;
    std::int64_t delay = delays[0];
    for (std::size_t i = 1; i < delays.size(); ++i) {
        if (delays[i] == 0) continue;
        Image next = picture(static_cast<int>(i));
        if (next.size != size) return flipbook::Error{"the frames of a GIF must all have one size"};
        if (!same_pixels(next.pixels.data(), held.pixels.data(), held.pixels.size())) {
            const bool next_has_holes = has_holes(next);
            encoder.add(held, std::exchange(delay, 0), holes || next_has_holes);
            held = std::move(next);
            holes = next_has_holes;
        }
        delay += delays[i];
    }
    encoder.add(held, delay, holes || first_has_holes);
    return encoder.finish();
}

} // namespace

std::vector<std::int64_t> gif_delays(const std::vector<flipbook::Time>& durations) {
    constexpr std::int64_t hundredth = flipbook::ms(10).count();
    std::vector<std::int64_t> delays;
    flipbook::Time elapsed;
    std::int64_t given = 0;
    std::int64_t due = 0;
    for (const flipbook::Time duration : durations) {
        elapsed += duration;
        due = (elapsed.count() + hundredth / 2) / hundredth;
        delays.push_back(due > given || delays.empty() ? std::max(due - given, shortest_delay) : 0);
        given += delays.back();
    }
    if (given <= std::max(due, shortest_delay)) return delays;

    // The last frame borrowed a hundredth that nothing follows to repay: take it from one that can spare it.
    const auto spare = std::find_if(delays.rbegin(), delays.rend(), [](auto delay) { return delay > shortest_delay; });
    if (spare != delays.rend()) {
        --*spare;
    } else {
        *std::find(delays.rbegin(), delays.rend(), shortest_delay) = 0;
        ++*std::find(delays.rbegin(), delays.rend(), shortest_delay);
    }
    return delays;
}

flipbook::Result<void> write_gif(const std::filesystem::path& path, const std::vector<flipbook::Time>& durations,
                                 const std::function<flipbook::Image(int)>& picture, int repeats) {
    const auto bytes = encode_gif(gif_delays(durations), picture, repeats);
    if (!bytes) return flipbook::Error{text_of(path) + ": " + bytes.error().message};
    return write_file(path, *bytes);
}

} // namespace support
