#include "files.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <system_error>

namespace support {

namespace fs = std::filesystem;

std::string text_of(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

flipbook::Result<void> write_file(const fs::path& path, std::string_view bytes) {
    const auto failure = [&](const std::string& why) {
        return flipbook::Error{text_of(path) + ": cannot write: " + why};
    };
    std::error_code error;
    const fs::path target = fs::weakly_canonical(path, error); // a link is written through, not replaced
    if (error) return failure(error.message());
    const fs::file_status old = fs::status(target, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) return failure("it is a folder or a device, not a file");

    const auto stamp = std::chrono::steady_clock::now().time_since_epoch().count();
    const fs::path temporary = target.parent_path() / (".flipbook-" + std::to_string(stamp) + ".tmp");
    errno = 0;
    std::ofstream file(temporary, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (file.is_open()) file.close();
    error.assign(file.fail() ? (errno != 0 ? errno : EIO) : 0, std::generic_category());
    if (!error && fs::exists(old)) fs::permissions(temporary, old.permissions(), error);
    if (!error) fs::rename(temporary, target, error);
    if (!error) return {};
    std::error_code ignored;
    fs::remove(temporary, ignored);
    return failure(error.message());
}

flipbook::Result<std::string> encode_png(const flipbook::Image& image) {
    constexpr std::size_t most_pixels = std::size_t{1} << 28U; // stb counts bytes in an int
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    std::string bytes;
    if (image.pixels.empty() || image.pixels.size() > most_pixels ||
        stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, 4, image.pixels.data(), 0) == 0)
        return flipbook::Error{"cannot make a PNG of " + std::to_string(image.size.x) + "x" +
                               std::to_string(image.size.y) + " pixels"};
    return bytes;
}

flipbook::Result<void> write_png(const fs::path& path, const flipbook::Image& image) {
    const auto bytes = encode_png(image);
    if (!bytes) return flipbook::Error{text_of(path) + ": " + bytes.error().message};
    return write_file(path, *bytes);
}

flipbook::Image enlarged(const flipbook::Image& image, int scale) {
    if (scale == 1 || image.pixels.empty()) return image;
    auto large = flipbook::Image::filled(image.size * scale);
    for (int y = 0; y < image.size.y; ++y) {
        flipbook::Rgba* row = &large.at(0, y * scale);
        for (int x = 0; x < image.size.x; ++x) std::fill_n(row + x * scale, scale, image.at(x, y));
        for (int copy = 1; copy < scale; ++copy) std::copy_n(row, large.size.x, &large.at(0, y * scale + copy));
    }
    return large;
}

} // namespace support
