// One load in progress: it picks the format of each file, and keeps the warnings and the count against the limits.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../core/base/result.hpp"
#include "../../files/encoding.hpp"
#include "file_source.hpp"
#include "load_options.hpp"

namespace flipbook {

namespace detail {
class Importer;
}

/// A kind of file that `load` can read. The values are in the namespace `formats`.
struct Format {
    /// As messages list it.
    std::string_view name{};
    /// By content alone.
    bool (*detail_recognises)(const detail::File&) = nullptr;
    /// Fills in the sheet, its images, the animations and any frame names. An error need not name the file.
    Result<Asset> (*detail_read)(detail::Importer&, const detail::File&) = nullptr;
};

namespace detail {

/// What a copy of some text counts for against `max_items`.
[[nodiscard]] inline std::int64_t item_cost(std::string_view words) noexcept {
    return 1 + static_cast<std::int64_t>(words.size() / 32);
}

class Importer {
public:
    /// Reads from disk if `resolver` is null. `formats` and the resolver must outlive this.
    Importer(LoadOptions load_options, const std::vector<Format>& formats, const Resolver* resolver)
        : options(std::move(load_options)), files(options, resolver), formats_(formats) {}

    Importer(const Importer&) = delete;
    Importer& operator=(const Importer&) = delete;

    /// A file that points at another may change these for it.
    LoadOptions options;
    FileSource files;

    /// Reads a file in whichever format recognises it. An error starts with its path.
    Result<Asset> read(File file) {
        const std::string place = printable_path(file.path);
        if (reading_.size() == longest_chain)
            return fail(place, ": expected a chain of at most ", longest_chain, " files, found a longer one or a loop");
        reading_.push_back(place);
        file.text = decode_text(file.bytes);
        Result<Asset> asset = dispatch(file);
        reading_.pop_back();
        if (!asset) return fail(place, ": ", asset.error().message);
        return asset;
    }

    /// The duration of a step that the file does not time.
    [[nodiscard]] Time each() const noexcept { return options.each == Time{} ? ms(100) : options.each; }

    /// Adds a warning about the file being read.
    template <class... Parts>
    void warn(const Parts&... parts) {
        if (warnings_.size() < most_warnings)
            warnings_.push_back(text(reading_.empty() ? std::string() : reading_.back() + ": ", parts...));
        else if (warnings_.size() == most_warnings)
            warnings_.emplace_back("further warnings are left out");
    }

    [[nodiscard]] std::vector<std::string> take_warnings() noexcept { return std::move(warnings_); }

    // Ask these before setting memory aside.

    /// Whether a sheet may have `count` frames in all.
    Result<void> validate_frame_count(std::int64_t count) const {
        if (count <= options.limits.max_frames) return {};
        return fail("expected at most ", options.limits.max_frames, " frames (max_frames), found ", count);
    }

    /// Counts `count` more decoded pixels.
    Result<void> charge_pixels(std::int64_t count) {
        return spend(pixels_, count, options.limits.max_pixels, " decoded pixels (max_pixels)");
    }

    /// Counts `count` more values, steps, markers, boxes or points.
    Result<void> charge_items(std::int64_t count) {
        return spend(items_, count, options.limits.max_items, " values, steps and boxes (max_items)");
    }

    /// What is left of the limits for one more image.
    [[nodiscard]] ImageLimits image_limits() const noexcept {
        return {.max_bytes = options.limits.max_bytes, .max_pixels = options.limits.max_pixels - pixels_};
    }

private:
    static constexpr std::size_t longest_chain = 8;
    static constexpr std::size_t most_warnings = 200;

    static Result<void> spend(std::int64_t& spent, std::int64_t count, std::int64_t limit, const char* what) {
        if (count > limit - spent)
            return fail("expected at most ", limit, what, ", found ", min_of(count, INT64_MAX - spent) + spent);
        spent += count;
        return {};
    }

    Result<Asset> dispatch(const File& file) {
        std::string names;
        for (const Format& format : formats_) {
            if (!format.detail_recognises || !format.detail_read) continue;
            if (format.detail_recognises(file)) return read_as(format, file);
            names.append(names.empty() ? "" : ", ").append(format.name);
        }
        return fail("byte 0: expected a known format (", names, "), found ",
                    file.is_folder ? "a folder" : describe_start(file.bytes));
    }

    Result<Asset> read_as(const Format& format, const File& file) {
        Result<Asset> asset = format.detail_read(*this, file);
        if (!asset) return asset;
        asset->images.resize(asset->sheet.pages().size());
        asset->page_sources.resize(asset->sheet.pages().size());
        for (int index = count_of(asset->frame_names); index < asset->sheet.size(); ++index)
            asset->frame_names.push_back(text(index));
        rename_duplicates(asset->animations);
        return asset;
    }

    /// Editors let two animations share a name, but a set could reach only one of them.
    void rename_duplicates(std::vector<Entry<>>& entries) {
        std::map<std::pair<std::string, Facing>, int> uses;
        for (const Entry<>& entry : entries) uses[{entry.id, entry.animation.facing}] = 0;
        for (Entry<>& entry : entries) {
            int& count = uses[{entry.id, entry.animation.facing}];
            if (++count == 1) continue;
            while (!uses.try_emplace({text(entry.id, "#", count), entry.animation.facing}, 1).second) ++count;
            std::string name = text(entry.id, "#", count);
            warn("another animation is also named ", in_quotes(entry.id), "; it is loaded as ", in_quotes(name));
            entry.id = std::move(name);
        }
    }

    const std::vector<Format>& formats_;
    std::vector<std::string> reading_;
    std::vector<std::string> warnings_;
    std::int64_t pixels_ = 0;
    std::int64_t items_ = 0;
};

} // namespace detail

} // namespace flipbook
