#include "files.hpp"

#include <fcntl.h>
#include <stb_image_write.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <list>
#include <random>
#include <system_error>

#include "deferred_signals.hpp"

namespace support {

namespace fs = std::filesystem;

std::string text_of(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

namespace {

flipbook::Error cannot_write(const fs::path& path, const std::string& why) {
    return {text_of(path) + ": cannot write: " + why};
}

bool is_read_only([[maybe_unused]] const fs::path& file, fs::perms permissions) {
#ifndef _WIN32
    if (access(file.c_str(), W_OK) != 0) return true;
#endif
    // The system lets an administrator write to any file, but its owner has still marked it as one to keep.
    return (permissions & (fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write)) ==
           fs::perms::none;
}

/// Waits until a file's bytes are on the disk. Some file systems cannot say, so a failure is no error.
void flush_to_disk(const fs::path& file) {
#ifdef _WIN32
    const int handle = _wopen(file.c_str(), _O_WRONLY);
    if (handle < 0) return;
    _commit(handle);
    _close(handle);
#else
    const int handle = open(file.c_str(), O_WRONLY);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
#endif
}

/// A file that is written under a temporary name, and removed unless it is then committed.
class StagedFile {
public:
    explicit StagedFile(fs::path path) : path_(std::move(path)) {}
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;

    ~StagedFile() {
        std::error_code already_renamed;
        fs::remove(temporary_, already_renamed);
    }

    flipbook::Result<void> write(std::string_view bytes) {
        if (const auto replaceable = check_replaceable(path_); !replaceable) return replaceable.error();
        std::error_code error;
        target_ = fs::weakly_canonical(path_, error); // a link is written through, not replaced
        if (error) return cannot_write(path_, error.message());
        const fs::file_status old = fs::status(target_, error);

        temporary_ = target_.parent_path() / (".flipbook-" + std::to_string(std::random_device()()) + ".tmp");
        errno = 0;
        std::ofstream file(temporary_, std::ios::binary);
        file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        if (file.is_open()) file.close();
        if (file.fail()) return cannot_write(path_, std::generic_category().message(errno != 0 ? errno : EIO));
        if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), error); // where the system has any
        return {};
    }

    flipbook::Result<void> commit(Flush flush) {
        if (flush == Flush::yes) flush_to_disk(temporary_);
        std::error_code error;
        fs::rename(temporary_, target_, error);
        if (error) return cannot_write(path_, error.message());
        return {};
    }

private:
    fs::path path_;
    fs::path target_;
    fs::path temporary_;
};

} // namespace

flipbook::Result<void> check_replaceable(const fs::path& path) {
    std::error_code missing;
    const fs::path target = fs::weakly_canonical(path, missing);
    const fs::file_status old = fs::status(target, missing);
    if (!path.has_filename() || (fs::exists(old) && !fs::is_regular_file(old)))
        return cannot_write(path, "it is a folder or a device, not a file");
    // A rename would replace a read-only file without complaint, because it only needs permission to write to the
    // folder.
    if (fs::exists(old) && is_read_only(target, old.permissions())) return cannot_write(path, "it is read-only");
    return {};
}

flipbook::Result<void> write_files(const std::vector<FileContents>& files, Flush flush) {
    const DeferredSignals signals; // it is destroyed last, when no temporary file is left
    std::list<StagedFile> staged;
    for (const FileContents& file : files)
        if (const auto written = staged.emplace_back(file.path).write(file.bytes); !written) return written.error();
    if (DeferredSignals::interrupted()) return flipbook::Error{"interrupted"};
    for (StagedFile& file : staged)
        if (const auto committed = file.commit(flush); !committed) return committed.error();
    return {};
}

flipbook::Result<void> write_file(const fs::path& path, std::string_view bytes, Flush flush) {
    return write_files({{path, bytes}}, flush);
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
