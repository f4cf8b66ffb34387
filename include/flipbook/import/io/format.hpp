// How a program adds a kind of sprite file.
#pragma once
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../core/base/result.hpp"
#include "../../image/image.hpp"
#include "load_options.hpp"

namespace flipbook {

/// A file or folder that a load has opened, as a `Format` sees it.
struct SourceFile {
    /// Where it is on disk, or the path that the `Resolver` was given.
    std::filesystem::path path{};
    /// Its contents. A folder has none.
    std::vector<std::uint8_t> bytes{};
    /// Its contents as UTF-8 with `\n` line ends, whatever encoding it was saved in. It is empty for a binary file.
    std::string text{};
    /// True if it is a folder on disk.
    bool is_folder = false;
    /// True if it starts as an image that flipbook or one of `LoadOptions::decoders` can decode.
    bool is_image = false;
};

namespace detail {
class ImporterContext;
/// The short name that the built-in formats use.
using File = SourceFile;
} // namespace detail

/// Gives a `Format` the services of the load in progress. It is valid only during the call to `Format::read`.
/// Files that are opened through it stay inside `LoadOptions::root`, come from the `Resolver` if there is one, count
/// against `LoadLimits`, are listed in `Asset::files` and are watched by an `AssetWatcher`.
class LoadContext {
public:
    LoadContext(const LoadContext&) = delete;
    LoadContext& operator=(const LoadContext&) = delete;

    /// The options for this file: the caller's, with any changes made by a file that points at this one.
    [[nodiscard]] virtual const LoadOptions& options() const noexcept = 0;

    /// Opens a file that this one names. `name` is UTF-8 and starts from this file's folder. It is searched for as
    /// every format's images are, so backslashes and another letter case do no harm.
    virtual Result<SourceFile> open(std::string_view name) = 0;

    /// Decodes an image file and applies `LoadOptions::color_key`. An error starts with the file's path.
    virtual Result<Image> decode(const SourceFile& file) = 0;

    /// Loads a sprite file that this one names, in any of the load's formats, so that this one can add to it.
    virtual Result<Asset> load(std::string_view name) = 0;

    /// Counts memory against `LoadLimits::max_memory`. Call it before allocating an amount that the file chooses.
    virtual Result<void> reserve(std::int64_t bytes) = 0;

    /// Adds a line to `Asset::warnings`. The path of this file is put in front of it.
    virtual void warn(std::string_view message) = 0;

private:
    friend class detail::ImporterContext; // the only subclass, which keeps the code that loads out of this header

    LoadContext() = default;
    virtual ~LoadContext() = default;
};

/// A kind of file that `load` can read. The built-in ones are in the namespace `formats`.
/// To add your own, fill one in and put it in the list that you pass to `load`, `load_bytes` or `watch`.
struct Format {
    /// What to call it in the message that lists the known formats. The text must outlive the format.
    std::string_view name{};
    /// Tells from a file's content whether it is of this format. The first format in the list that says so reads it.
    bool (*matches)(const SourceFile& file) = nullptr;
    /// Reads the file into an asset's `sheet`, `images` and `animations`. Frame names and page sources are optional.
    /// The loader fills in `warnings` and `files`, validates the asset, and puts the file's path in front of an error.
    Result<Asset> (*read)(const SourceFile& file, LoadContext& context) = nullptr;
};

} // namespace flipbook
