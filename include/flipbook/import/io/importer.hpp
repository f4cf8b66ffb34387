// One load in progress: it picks the format of each file, and keeps the warnings and the budget.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../core/base/config.hpp"
#include "../../core/base/result.hpp"
#include "../../files/encoding.hpp"
#include "asset_checks.hpp"
#include "file_source.hpp"
#include "format.hpp"
#include "image_reading.hpp"
#include "load_limits.hpp"
#include "load_options.hpp"
#include "project_notes.hpp"
#include "unread_formats.hpp"

namespace flipbook {

namespace detail {

/// Holds what all the files of one load share. The built-in formats work with it directly.
class Importer : public LoadBudget {
public:
    /// Reads from disk if `resolver` is null. `formats` and the resolver must outlive this.
    Importer(LoadOptions load_options, const std::vector<Format>& formats, const Resolver* resolver)
        : LoadBudget(load_options.limits), options(std::move(load_options)), files(options, *this, resolver),
          formats_(formats) {}

    Importer(const Importer&) = delete;
    Importer& operator=(const Importer&) = delete;

    /// A file that points at another may change these while the other is read.
    LoadOptions options;
    FileSource files;
    ProjectNotes project;

    /// Reads a file in the first format that recognises it. An error starts with the file's path.
    Result<Asset> read(File file) {
        const std::string place = printable_path(file.path);
        if (reading_.size() == longest_chain)
            return fail(place, ": expected a chain of at most ", longest_chain, " files, found a longer one or a loop");
        identify(file);
        const auto held = static_cast<std::int64_t>(file.bytes.size() + file.text.size());
        if (const Result<void> allowed = charge_memory(held); !allowed)
            return fail(place, ": ", allowed.error().message);
        reading_.push_back(place);
        Result<Asset> asset = dispatch(file);
        reading_.pop_back();
        release_memory(held);
        if (!asset) return fail(place, ": ", asset.error().message);
        return asset;
    }

    /// Fills in a file's `text` and `is_image`.
    void identify(File& file) const {
        file.text = decode_text(file.bytes);
        // TGA has no signature, so text can look like one.
        file.is_image = decoder_for(options, file.bytes) || (file.text.empty() && is_image(file.bytes));
    }

    /// Tells whether the bytes start as an image that `read_image` knows.
    [[nodiscard]] bool can_decode(Bytes bytes) const { return is_image(bytes) || decoder_for(options, bytes); }

    /// Decodes an image, with the caller's decoders too, and charges it to the budget. Every format uses this.
    /// `name` is what a warning calls the image.
    Result<Image> read_image(Bytes bytes, std::string_view name = {}) {
        Result<Image> image = detail::read_image(options, *this, bytes);
        if (!is_png(bytes) || decoder_for(options, bytes)) return image;
        if (!image) {
            const bool lenient_may_help = !options.lenient && is_png_without_end(bytes);
            if (!lenient_may_help) return image;
            return fail(image.error().message, "; if only its end is missing, the option `lenient` reads it");
        }
        const std::string png = name.empty() ? "the PNG" : text("the PNG ", name);
        if (options.lenient && is_png_without_end(bytes)) warn(png, " has all its pixels but no end; save it again");
        if (is_animated_png(bytes))
            warn(png,
                 " is animated, and only its still image is loaded; export its frames as a GIF, a strip or a folder");
        return image;
    }

    /// What is left of the limits for one more image.
    [[nodiscard]] ImageLimits image_limits() const noexcept {
        return {.max_bytes = options.limits.max_bytes, .max_pixels = pixels_left()};
    }

    /// The duration of a step for which the file gives none.
    [[nodiscard]] Time each() const noexcept { return options.each == Time{} ? ms(100) : options.each; }

    /// Adds a warning about the file that is being read.
    template <class... Parts>
    FLIPBOOK_DETAIL_ACCESSOR void warn(const Parts&... parts) {
        if (has_room_for_warning()) add_warning(text(parts...));
    }

    /// Renames animations that share a name and a facing, and warns of each.
    void give_unique_names(std::vector<Entry<>>& entries) {
        rename_duplicates(entries, [&](const std::string& name, const std::string& new_name) {
            warn("another animation is also named ", in_quotes(name), "; it is loaded as ", in_quotes(new_name));
        });
    }

    /// False once further warnings are left out. Ask it before one that is slow to word.
    [[nodiscard]] bool has_room_for_warning() const noexcept { return warnings_.size() <= most_warnings; }

    [[nodiscard]] std::vector<std::string> take_warnings() noexcept { return std::move(warnings_); }

private:
    static constexpr std::size_t longest_chain = 8;
    static constexpr std::size_t most_warnings = 200;

    FLIPBOOK_DETAIL_COLD void add_warning(std::string message) {
        if (!reading_.empty()) message = text(reading_.back(), ": ", message);
        if (warnings_.size() == most_warnings) message = "further warnings are left out";
        warnings_.push_back(std::move(message));
    }

    Result<Asset> dispatch(const File& file) {
        std::string names;
        for (const Format& format : formats_) {
            if (!format.matches || !format.read) continue;
            if (format.matches(file)) return read_as(format, file);
            names.append(names.empty() ? "" : ", ").append(format.name);
        }
        if (file.bytes.empty() && !file.is_folder)
            return fail("byte 0: expected a sprite file, found an empty file (0 bytes)");
        if (const std::string image = describe_unsupported_image(file.bytes); !image.empty())
            return fail("byte 0: expected a sprite file or an image, found ", image, ", or supply an ImageDecoder");
        if (const std::string other = describe_unread_format(file); !other.empty())
            return fail("byte 0: expected a format that flipbook reads, found ", other);
        return fail("byte 0: expected a known format (", names, "), found ",
                    file.is_folder ? "a folder" : describe_start(file.bytes));
    }

    inline Result<Asset> call_reader(const Format& format, const File& file);

    Result<Asset> read_as(const Format& format, const File& file) {
        Result<Asset> asset = call_reader(format, file);
        if (!asset) return asset;
        Result<void> valid = validate_frame_count(asset->sheet.size());
        if (valid) valid = complete_asset(*asset);
        if (!valid) return valid.error();
        for (const std::string& warning : std::exchange(asset->warnings, {})) warn(printable(warning, 800));
        give_unique_names(asset->animations);
        return asset;
    }

    const std::vector<Format>& formats_;
    /// The paths of the files that are being read, the outermost first.
    std::vector<std::string> reading_;
    std::vector<std::string> warnings_;
};

/// Serves a `Format` that is reading one file of a load.
class ImporterContext final : public LoadContext {
public:
    ImporterContext(Importer& importer, const File& file) noexcept : importer_(importer), file_(file) {}

    [[nodiscard]] Importer& importer() const noexcept { return importer_; }

    [[nodiscard]] const LoadOptions& options() const noexcept override { return importer_.options; }

    Result<SourceFile> open(std::string_view name) override {
        Result<SourceFile> file = importer_.files.require(file_.path, name);
        if (file) importer_.identify(*file);
        return file;
    }

    Result<Image> decode(const SourceFile& file) override {
        Result<Image> image = importer_.read_image(file.bytes, printable_path(file.path));
        if (!image) return fail(printable_path(file.path), ": ", image.error().message);
        if (options().color_key) apply_color_key(*image, *options().color_key);
        return image;
    }

    Result<Asset> load(std::string_view name) override {
        Result<SourceFile> file = importer_.files.require(file_.path, name);
        if (!file) return file.error();
        return importer_.read(std::move(*file));
    }

    Result<void> reserve(std::int64_t bytes) override {
        return importer_.charge_memory(bytes < 0 ? INT64_MAX : bytes); // a negative size has overflowed
    }

    void warn(std::string_view message) override { importer_.warn(printable(message, 800)); }

private:
    Importer& importer_;
    const File& file_;
};

inline Result<Asset> Importer::call_reader(const Format& format, const File& file) {
    ImporterContext context(*this, file);
    return format.read(file, context);
}

/// Turns the reader of a built-in format into a `Format::read`.
template <Result<Asset> (*Read)(Importer&, const File&)>
Result<Asset> built_in(const SourceFile& file, LoadContext& context) {
    return Read(static_cast<ImporterContext&>(context).importer(), file);
}

} // namespace detail

} // namespace flipbook
