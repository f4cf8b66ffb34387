// Loads the art of a part's options, and lines it up with the body.
#pragma once
#include <cstddef>
#include <filesystem>
#include <glm/vec2.hpp>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "../../asset/facing_ids.hpp"
#include "../../containers/algorithms.hpp"
#include "../../core/base/vector.hpp"
#include "../formats/flipbook_character.hpp"
#include "../io/image_reading.hpp"
#include "loaded_sprite.hpp"
#include "source_cache.hpp"

namespace flipbook::detail {

/// One of the files that the body's frames come from.
struct BodySource {
    /// What it was loaded with. Its name is empty for the file's own `pages` and `frames`.
    SourceQuery query{};
    int frame_count = 0;
    bool is_aseprite = false;
};

/// Holds what the options of a sprite need to know about its body.
struct Body {
    const Asset& asset;
    const Vector<BodySource>& sources;
    const CharacterData& file;
    /// The options that `open_project` was given, which no file has changed.
    const LoadOptions& callers_options;
};

/// Loads options one at a time, and appends their pictures to the sprite's.
template <class = void>
class OptionLoader {
public:
    /// All the arguments must outlive this.
    OptionLoader(SourceCache<>& cache, const Body& body, LoadedSprite& sprite, Dependencies& dependencies) noexcept
        : cache_(cache), body_(body), sprite_(sprite), dependencies_(dependencies) {}

    Result<ArtDescription> load(const PartDescription& part, const OptionSource& option) {
        sprite_.frames.emplace_back();
        const std::string extension = normalised(utf8_of(path_from_utf8(option.file.name).extension()));
        const bool is_image = extension != ".gif" && is_image_extension(body_.callers_options, extension);
        if (option.file.name.empty()) return load_layers(option);
        if (is_image && !option.grid) return load_plain_image(part, option);
        return load_sprite_file(option, is_image, extension == ".json");
    }

private:
    [[nodiscard]] const Sheet& body_sheet() const noexcept { return body_.asset.sheet; }

    /// Loads a source, and adds its pictures to those of the option.
    Result<const Asset*> add_source(const SourceQuery& query) {
        const Result<std::shared_ptr<const LoadedSource>> source = cache_.load(query, dependencies_);
        if (!source) return source.error();
        const LoadedSource& loaded = *sprite_.sources.emplace_back(*source);
        sprite_.frames.back().append(loaded.frames);
        return &loaded.asset;
    }

    /// Draws the body's .aseprite files again, with only the option's layers. Its other files give blank frames.
    Result<ArtDescription> load_layers(const OptionSource& option) {
        bool has_layers = false;
        for (const BodySource& source : body_.sources) {
            Vector<StoredFrame>& frames = sprite_.frames.back();
            const std::size_t end = frames.size() + static_cast<std::size_t>(source.frame_count);
            if (source.is_aseprite) {
                SourceQuery query{source.query.file, source.query.options};
                query.options.layers = option.layers;
                if (const Result<const Asset*> drawn = add_source(query); !drawn) return drawn.error();
                has_layers = true;
            }
            frames.resize(end);
        }
        if (!has_layers) return fail("expected a body that is a .aseprite file, to take layers from, found none");
        ArtDescription art{body_sheet()};
        if (option.file.pivot) set_all_pivots(art.sheet, *option.file.pivot);
        return art;
    }

    Result<ArtDescription> load_plain_image(const PartDescription& part, const OptionSource& option) {
        const bool body_is_one_image = body_sheet().pages().size() == 1 && !body_.asset.page_sources[0].file.empty();
        if (!body_is_one_image && !part.frame)
            return fail("expected a sprite file or a folder, because the body is not cut from one image, found ",
                        in_quotes(option.file.name), R"(; or give the option a "grid", or the part a "frame")");
        // A packed body has no layout to copy, but the size of its frames still says how to cut the image.
        const Result<Sheet> one_cell = Sheet::grid({.image = body_sheet()[0].size, .frame = body_sheet()[0].size});
        if (!body_is_one_image && !one_cell) return one_cell.error();
        SourceQuery query{.file = {option.file.from, option.file.name},
                          .options = body_.file.options,
                          .body = body_is_one_image ? &body_sheet() : &*one_cell,
                          .may_differ_from_body = part.frame.has_value()};
        query.options.grid = {.layout = Layout::none};
        query.options.each = {};
        const Result<const Asset*> image = add_source(query);
        if (!image) return image.error();

        const bool is_like_body = body_is_one_image && (*image)->sheet.pages() == body_sheet().pages();
        ArtDescription art{is_like_body ? body_sheet() : (*image)->sheet};
        if (option.file.pivot)
            set_all_pivots(art.sheet, *option.file.pivot);
        else if (!is_like_body && part.point.empty())
            centre_on_body(art.sheet);
        return art;
    }

    /// Loads an option that is cut in its own way. A JSON file says all that itself. Any other file is read with what
    /// the body's file says, since it has no place to say so.
    Result<ArtDescription> load_sprite_file(const OptionSource& option, bool is_image, bool is_json) {
        SourceQuery query{option.file, is_json ? body_.callers_options : body_.file.options};
        query.options.layers = option.layers;
        query.options.grid = option.grid.value_or(query.options.grid);
        const Result<const Asset*> asset = add_source(query);
        if (!asset) return asset.error();

        ArtDescription art{(*asset)->sheet, (*asset)->animations};
        if (!is_json && !option.file.pivot) centre_on_body(art.sheet);
        if (body_.file.facings_from_names) apply_facings_from_names(art.animations);
        rename_oversize_animations(art.animations);
        // The rows of an image have no names to follow the body by, so its cells are numbered like the body's.
        const Layout layout = query.options.grid.layout;
        if (is_image && layout != Layout::lpc && layout != Layout::rpg_maker) art.animations.clear();
        if (!is_json && layout == Layout::lpc) add_blank_facings(art);
        const int columns = art.sheet.columns();
        const bool has_other_columns = body_sheet().columns() > 0 && columns != body_sheet().columns();
        if (is_image && art.animations.empty() && has_other_columns && art.sheet.size() == body_sheet().size())
            return fail("expected as many columns as the body has, ", body_sheet().columns(), ", found ", columns);
        return art;
    }

    /// An LPC weapon's `slash_oversize` or `slash_128` goes with the body's `slash`, unless either has both.
    void rename_oversize_animations(std::vector<Entry<>>& animations) const {
        for (Entry<>& entry : animations) {
            if (!entry.id.ends_with("_oversize") && !entry.id.ends_with("_128")) continue;
            const std::string plain = entry.id.substr(0, entry.id.rfind('_'));
            const auto is_plain = [&](const Entry<>& other) {
                return other.id == plain && other.animation.facing == entry.animation.facing;
            };
            const bool body_has_only_plain = body_.asset.find(plain) && !body_.asset.find(entry.id);
            if (body_has_only_plain && !any_of(animations, is_plain)) entry.id = plain;
        }
    }

    /// The LPC layout leaves out a row that is blank, as a cape's is from the front. Here that row must show nothing,
    /// and not the nearest facing that has art.
    void add_blank_facings(ArtDescription& art) {
        int blank = -1;
        for (const Entry<>& followed : body_.asset.animations) {
            const Entry<>* sibling = nullptr;
            bool has_facing = false;
            for (const Entry<>& own : art.animations) {
                if (own.id != followed.id) continue;
                sibling = &own;
                has_facing = has_facing || own.animation.facing == followed.animation.facing;
            }
            if (!sibling || has_facing) continue;
            if (blank < 0) {
                blank = art.sheet.add({.size = art.sheet[0].size});
                sprite_.frames.back().emplace_back();
            }
            Entry<> added = *sibling;
            added.animation.facing = followed.animation.facing;
            added.animation.frames.assign(added.animation.frames.size(), blank);
            art.animations.push_back(std::move(added));
        }
    }

    /// Gives each frame that has no pivot of its own the one that puts its centre on the centre of the body's frames.
    void centre_on_body(Sheet& sheet) const {
        const glm::dvec2 centre(0.5, 0.5);
        const glm::dvec2 shift = (glm::dvec2(body_sheet()[0].pivot) - centre) * glm::dvec2(body_sheet()[0].size);
        for (int index = 0; index < sheet.size(); ++index)
            if (sheet[index].pivot == Frame{}.pivot && is_size(sheet[index].size, 1))
                sheet.set_pivot(index, glm::vec2(centre + shift / glm::dvec2(sheet[index].size)));
    }

    SourceCache<>& cache_;
    const Body& body_;
    LoadedSprite& sprite_;
    Dependencies& dependencies_;
};

} // namespace flipbook::detail
