// Reads one file of a project, with its sources and parts, and says what kind of file it turned out to be.
#pragma once
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../containers/algorithms.hpp"
#include "../../core/base/vector.hpp"
#include "../../project/compile_sprite.hpp"
#include "../folder/file_kinds.hpp"
#include "../formats/flipbook_character.hpp"
#include "../load.hpp"
#include "loaded_sprite.hpp"
#include "option_loader.hpp"
#include "source_cache.hpp"

namespace flipbook::detail {

/// Says how the latest attempt to read a file ended.
enum class Outcome : std::uint8_t {
    unread,     ///< it has not been read since it changed, or another file uses it and it need not be
    sprite,     ///< it is a sprite
    base,       ///< it has no art, so it is only there for other files to extend
    incomplete, ///< it did not load, but it names no main source and so may be a base
    other,      ///< it is not a sprite file
    faulty,     ///< it is a sprite file with a mistake, or one that is half written
};

/// The result of reading one file.
struct Attempt {
    Outcome outcome = Outcome::unread;
    /// Why the file is not a sprite. It starts with the file's path.
    std::string reason{};
    Dependencies dependencies{};
    /// True if it is of flipbook's own JSON.
    bool is_own_json = false;
};

/// Holds what all the files of a project are read with.
struct ProjectServices {
    const LoadOptions& options;
    const std::vector<Format>& formats;
    PictureStore<>& pictures;
    SourceCache<>& sources;
    WatchList<>& watched;
};

/// The options for one of a project's files. Nothing describes a bare image, so its cells are guessed.
[[nodiscard]] inline LoadOptions options_for(const std::filesystem::path& file, LoadOptions options) {
    options.grid.guess = options.grid.guess || kind_of_file(options, file) == FileKind::image;
    return options;
}

/// Reads one file, once.
template <class = void>
class SpriteLoader final : private CharacterReader {
public:
    /// `services` must outlive this.
    SpriteLoader(const ProjectServices& services, const std::filesystem::path& file, const std::string& name)
        : services_(services), name_(name) {
        path = file;
    }

    /// Reads the file. If it is a sprite, `take_sprite` then gives that.
    [[nodiscard]] Attempt run() {
        Importer importer(options_for(path, services_.options), services_.formats, nullptr);
        importer.project.character = this;
        Result<File> file = importer.files.open(path);
        const bool is_other_kind = file && is_of_other_kind(importer, *file);
        Result<Asset> asset = load_first(importer, std::move(file));
        attempt_.dependencies.add(services_.watched.add(importer));
        attempt_.is_own_json = data.has_value();

        if (!asset)
            return finish(outcome_of_failure(is_other_kind || importer.project.found_other_data), asset.error());
        const std::string place = printable_path(path);
        if (asset->animations.empty())
            return finish(data ? Outcome::faulty : Outcome::other, fail(place, ": expected an animation, found none"));
        if (const Result<void> done = complete(*asset); !done)
            return finish(Outcome::faulty, fail(place, ": ", done.error().message));
        return finish(Outcome::sprite, {});
    }

    [[nodiscard]] LoadedSprite take_sprite() noexcept { return std::move(sprite_); }

private:
    Result<Asset> load_source(const SourceRequest& request, const LoadOptions& options) override {
        SourceQuery query{request, options};
        for (const OptionSource& option : data->option_sources)
            if (option.file.name.empty())
                query.layers_of_parts.insert(query.layers_of_parts.end(), option.layers.begin(), option.layers.end());
        const Result<std::shared_ptr<const LoadedSource>> source = services_.sources.load(query, attempt_.dependencies);
        if (!source) return source.error();
        const LoadedSource& loaded = *sprite_.sources.emplace_back(*source);
        const auto is_aseprite = [](const std::filesystem::path& file) {
            return has_aseprite_extension(utf8_of(file));
        };
        const std::vector<std::filesystem::path>& files = loaded.asset.files;
        body_sources_.push_back({query, count_of(loaded.frames), any_of(files, is_aseprite)});
        body_frames_.append(loaded.frames);
        Asset asset = loaded.asset;
        asset.warnings.clear(); // `complete` takes them from the sources
        return asset;
    }

    Result<void> take_pixels(Asset& asset) override {
        const Result<Vector<StoredFrame>> frames = services_.pictures.take_pixels(asset);
        if (!frames) return frames.error();
        body_sources_.push_back({.frame_count = count_of(*frames)});
        body_frames_.append(*frames);
        return {};
    }

    /// Tells whether no format knows a file, for another reason than that it is damaged or half written.
    [[nodiscard]] bool is_of_other_kind(const Importer& importer, File file) const {
        if (kind_of_file(importer.options, path) == FileKind::image || has_aseprite_extension(utf8_of(path)))
            return false;
        importer.identify(file);
        for (const Format& format : services_.formats)
            if (format.matches && format.read && format.matches(file)) return false;
        const bool is_lfs_pointer = file.text.starts_with("version https://git-lfs");
        return !file.bytes.empty() && !is_lfs_pointer;
    }

    [[nodiscard]] Outcome outcome_of_failure(bool is_other_kind) const {
        if (data && !data->has_art) return Outcome::base;
        if (data) return data->has_main_art ? Outcome::faulty : Outcome::incomplete;
        // Many other languages start as JSON or XML does, so only the extension can say that a file was meant for us.
        const bool has_known_extension = kind_of_file(services_.options, path) != FileKind::unknown;
        return is_other_kind || !has_known_extension ? Outcome::other : Outcome::faulty;
    }

    /// Turns the file's asset into a sprite, with its parts, and checks the whole.
    Result<void> complete(Asset& asset) {
        if (!data)
            if (Result<void> taken = take_pixels(asset); !taken) return taken;
        SpriteDescription description = data ? data->description : SpriteDescription();
        description.name = name_;
        description.file = utf8_of(path);
        description.art = {asset.sheet, asset.animations};
        sprite_.frames.push_back(std::move(body_frames_));
        if (data)
            if (Result<void> loaded = load_options(asset, description); !loaded) return loaded;

        const Result<SharedPtr<CompiledSprite>> compiled = compile_sprite(description);
        if (!compiled) return Error{with_origin(compiled.error().message)};
        sprite_.description = std::move(description);
        sprite_.warnings = std::move(asset.warnings);
        for (const std::string& warning : (*compiled)->warnings)
            sprite_.warnings.push_back(text(printable_path(path), ": ", with_origin(warning)));
        for (const auto& source : sprite_.sources)
            sprite_.warnings.insert(sprite_.warnings.end(), source->asset.warnings.begin(),
                                    source->asset.warnings.end());
        return {};
    }

    Result<void> load_options(const Asset& asset, SpriteDescription& description) {
        const Body body{asset, body_sources_, *data, services_.options};
        OptionLoader<> loader(services_.sources, body, sprite_, attempt_.dependencies);
        Result<void> all;
        int next = 0;
        for (PartDescription& part : description.parts) {
            for (OptionDescription& option : part.options) {
                // The options after a faulty one are loaded too, or their files would seem to be sprites of their own.
                const OptionSource& source = at(data->option_sources, next++);
                Result<ArtDescription> art = loader.load(part, source);
                if (art) option.art = std::move(*art);
                if (!art && all) all = fail(source.place, ": ", art.error().message);
            }
        }
        return all;
    }

    /// Puts the way to the right file of an `extends` chain in front of a message that starts with a JSON path.
    [[nodiscard]] std::string with_origin(const std::string& message) const {
        std::string prefix;
        for (int index = 0; data && index < count_of(data->origins); ++index) {
            const ValueOrigin& origin = at(data->origins, index);
            if (!message.starts_with(origin.path)) continue;
            if (std::string_view(".[:,").find(message[origin.path.size()]) != std::string_view::npos)
                prefix = origin.prefix;
        }
        return prefix + printable(message, 800);
    }

    [[nodiscard]] Attempt finish(Outcome outcome, const Error& error) {
        attempt_.outcome = outcome;
        attempt_.reason = error.message;
        return std::move(attempt_);
    }

    const ProjectServices& services_;
    std::string name_;
    Attempt attempt_;
    LoadedSprite sprite_;
    Vector<BodySource> body_sources_;
    Vector<StoredFrame> body_frames_;
};

} // namespace flipbook::detail
