// The sources that a project's JSON files name. Each is read once, however many sprites use it, and again only when it
// changes. So retiming a character decodes no image.
#pragma once
#include <array>
#include <filesystem>
#include <glm/vec2.hpp>
#include <memory>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../formats/flipbook_character.hpp"
#include "../io/decimal.hpp"
#include "../io/importer.hpp"
#include "picture_store.hpp"
#include "watch_list.hpp"

namespace flipbook::detail {

/// Holds all that decides what a source loads as.
struct SourceQuery {
    SourceRequest file{};
    LoadOptions options{};
    std::vector<std::string> layers_of_parts{};
    /// For a plain image that is an option of a part: the body's sheet, whose only page the image stands in for.
    const Sheet* body = nullptr;
    /// True if such an image may have another size than that page.
    bool may_differ_from_body = false;
};

/// A source that has been read. Its asset has no images, since the pixels are in `frames`.
struct LoadedSource {
    Asset asset{};
    Vector<StoredFrame> frames{};
    Dependencies dependencies{};
};

/// Cuts an image, which was read as one frame, as the body's is. One of another size is cut into cells of the body's
/// size if it is a whole number of them, and otherwise stays one frame.
inline Result<void> cut_like_body(Asset& image, const SourceQuery& query) {
    const Sheet& body = *query.body;
    const glm::ivec2 size = image.sheet.pages().front();
    const glm::ivec2 cell = body[0].size;
    image.animations.clear();
    if (body.pages().size() == 1 && size == body.pages().front()) {
        image.sheet = body;
        return {};
    }
    if (!query.may_differ_from_body)
        return fail(printable(query.file.name), ": expected an image of the body's size, ", body.pages().front(),
                    ", found ", size,
                    R"(; give the option a "grid" or a sprite file of its own, or give the part a "frame")");
    if (!is_size(cell, 1) || size % cell != glm::ivec2(0, 0)) return {};
    Result<Sheet> cells = Sheet::grid({.image = size, .frame = cell, .uv = body.uv_options()});
    if (!cells) return cells.error();
    image.sheet = std::move(*cells);
    return {};
}

/// Loads sources, and keeps each for as long as a sprite holds it.
template <class = void>
class SourceCache {
public:
    /// All the arguments must outlive this.
    SourceCache(const std::vector<Format>& formats, PictureStore<>& pictures, WatchList<>& watched) noexcept
        : formats_(formats), pictures_(pictures), watched_(watched) {}

    /// Gives a source, and adds the files that it depends on to `dependencies`, even if it fails.
    Result<std::shared_ptr<const LoadedSource>> load(const SourceQuery& query, Dependencies& dependencies) {
        const std::string key = key_of(query);
        if (const auto* known = sources_.value_of(key)) {
            dependencies.add((*known)->dependencies);
            return *known;
        }
        Importer importer(query.options, formats_, nullptr);
        importer.project.layers_of_parts = query.layers_of_parts;
        // A folder warns of the sprite files in it that the load has not read, and the file that names it may be one.
        (void)importer.files.add_from_memory(query.file.from, {});
        Result<Asset> asset = read_source(importer, query.file);
        const Dependencies used = watched_.add(importer);
        dependencies.add(used);
        if (!asset) return asset.error();
        if (const Result<void> cut = query.body ? cut_like_body(*asset, query) : Result<void>(); !cut)
            return cut.error();
        Result<Vector<StoredFrame>> frames = pictures_.take_pixels(*asset);
        if (!frames) return fail(printable(query.file.name), ": ", frames.error().message);
        asset->warnings = importer.take_warnings();
        asset->files = importer.files.files_read();
        return sources_[key] =
                   std::make_shared<LoadedSource>(LoadedSource{std::move(*asset), std::move(*frames), used});
    }

    /// Forgets the sources that were read from any of the `changed` paths.
    void forget(const PathSet& changed) {
        sources_.erase_if(
            [&](const std::string&, const auto& source) { return source->dependencies.watches_any_of(changed); });
    }

    /// Forgets the sources that no sprite holds.
    void drop_unused() {
        sources_.erase_if([](const std::string&, const auto& source) { return source.use_count() == 1; });
    }

private:
    [[nodiscard]] static std::string key_of(glm::vec2 pivot) {
        return text(" pivot ", write_decimal(pivot.x), " ", write_decimal(pivot.y));
    }

    /// Some text that differs between any two queries that may give different results. Only the options that a file can
    /// change are in it.
    [[nodiscard]] static std::string key_of(const SourceQuery& query) {
        const LoadOptions& options = query.options;
        const ImageGrid& grid = options.grid;
        std::string key = text(query.file.version, " ", grid.frame, " ", grid.margin, " ", grid.spacing, " ",
                               static_cast<int>(grid.layout), " ", options.each.count());
        for (const bool flag : {grid.guess, options.lenient, options.nested_repeats, query.may_differ_from_body})
            key += flag ? " yes" : " no";
        if (grid.pivot) key += " grid" + key_of(*grid.pivot);
        if (query.file.pivot) key += key_of(*query.file.pivot);
        if (const auto& color = options.color_key) key += text(" key ", color->r, " ", color->g, " ", color->b);
        for (const std::string& layer : options.layers) key += text(" layer ", layer.size(), " ", layer);
        for (const std::string& layer : query.layers_of_parts) key += text(" without ", layer.size(), " ", layer);

        // A name that leads nowhere is searched for, and what is found then depends on the file that has the name.
        const std::filesystem::path path =
            (query.file.from.parent_path() / path_from_utf8(query.file.name)).lexically_normal();
        std::error_code ignored;
        const std::string file = std::filesystem::exists(path, ignored)
                                     ? utf8_of(path)
                                     : text(query.file.name, " from ", utf8_of(query.file.from));
        key.insert(0, text(file.size(), " ", file, " "));
        if (!query.body) return key;
        key += text(" like ", query.body->pages().size(), " ", query.body->pages().front());
        for (const Frame& frame : query.body->frames()) {
            const PixelRect& rect = frame.rect;
            const int flips = (frame.flip_x ? 1 : 0) + (frame.flip_y ? 2 : 0);
            const std::array<int, 10> fields{rect.x, rect.y,         rect.width,     rect.height,  frame.rotation,
                                             flips,  frame.offset.x, frame.offset.y, frame.size.x, frame.size.y};
            key.append(reinterpret_cast<const char*>(fields.data()), sizeof fields);
        }
        return key;
    }

    const std::vector<Format>& formats_;
    PictureStore<>& pictures_;
    WatchList<>& watched_;
    SortedMap<std::string, std::shared_ptr<const LoadedSource>> sources_;
};

} // namespace flipbook::detail
