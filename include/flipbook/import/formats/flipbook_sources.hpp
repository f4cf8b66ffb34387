// The files that one of flipbook's own JSON files takes its art from, and the options with which they are read.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/facing_ids.hpp"
#include "../../asset/merge.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "flipbook_chain.hpp"
#include "flipbook_character.hpp"
#include "flipbook_entry.hpp"
#include "flipbook_values.hpp"
#include "numbered_names.hpp"

namespace flipbook::detail {

/// Puts the `grid` of a file or an entry in place of the options' own, if there is one.
inline void read_grid(const DataNode& grid, int version, ImageGrid& options) {
    if (!grid) return;
    allow_keys(grid, words::grid_keys, version);
    options = {.frame = grid["frame"] ? pixels_in(grid["frame"], 1) : glm::ivec2(0, 0),
               .margin = pixels_in(grid["margin"], 0),
               .spacing = pixels_in(grid["spacing"], 0),
               .layout = layout_in(grid["layout"]),
               .guess = grid["guess"].boolean(version >= 2 || options.guess)};
}

[[nodiscard]] inline std::vector<std::string> layers_in(const DataNode& list) {
    std::vector<std::string> layers;
    for (const DataNode& layer : list.items()) layers.emplace_back(layer.string());
    return layers;
}

/// Puts what a file says in place of the caller's options. The caller's layers win, because a paper doll picks them
/// at run time.
inline void read_load_options(const FileChain& files, LoadOptions& options) {
    if (files.version() >= 2) options.grid.guess = true;
    read_grid(files["grid"], files.file_of(files["grid"]).version, options.grid);
    std::vector<std::string> layers = layers_in(files["layers"]);
    if (options.layers.empty()) options.layers = std::move(layers);
    if (files["color_key"]) options.color_key = files["color_key"].color();
    if (const Time each = each_in(files.first_with({"ms", "fps"})); each > Time{}) options.each = each;
    options.lenient = files["lenient"].boolean(options.lenient);
    options.nested_repeats = files["nested_repeats"].boolean(options.nested_repeats);
}

/// One file's frames and animations.
struct ArtSource {
    ArtSource(Asset loaded, int first) : asset(std::move(loaded)), first_frame(first), index(asset.frame_names) {}
    ArtSource(const ArtSource&) = delete;
    ArtSource& operator=(const ArtSource&) = delete;

    Asset asset;
    /// The index that its first frame has in the finished sheet.
    int first_frame;
    FrameIndex index;
};

/// Loads the file's own source and those of its animations, each once, and puts their frames in one sheet.
class ArtSources {
public:
    /// If `project` is not null, it loads the files. All the arguments must outlive this.
    ArtSources(Importer& importer, const FileChain& files, CharacterReader* project) noexcept
        : importer_(importer), files_(files), project_(project) {}

    /// Loads the file's own `source`. An error is reported to the document.
    void load_main() {
        if (std::optional<Asset> asset = load(files_.art()["source"], files_["pivot"])) set_main(std::move(*asset));
    }

    /// Takes the file's own art. Call it before any other source is loaded.
    void set_main(Asset asset) { main_ = add(std::move(asset), files_.root()); }

    /// The file's own art, or null if it has none.
    [[nodiscard]] ArtSource* main() const noexcept { return main_; }

    /// The source that an entry names, cut as it says. It is null after an error, which is reported to the document.
    const ArtSource* load_for(const AnimationSpec& spec) {
        const DataNode source = spec["source"] ? spec["source"] : files_.art()["source"];
        const DataNode pivot = spec["pivot"] ? spec["pivot"] : files_["pivot"];
        if (!source) spec.own["source"].expected("the file to take this animation from");
        ImageGrid grid = importer_.options.grid;
        read_grid(spec["grid"], flipbook_json_version, grid);
        std::vector<std::string> layers = spec["layers"] ? layers_in(spec["layers"]) : importer_.options.layers;
        const std::string key = key_of(source, grid, layers, pivot);
        if (!spec.own.accept(importer_.charge_items(item_cost(key)))) return nullptr;
        if (const ArtSource* const* known = loaded_.value_of(key)) return *known;

        std::swap(importer_.options.grid, grid);
        std::swap(importer_.options.layers, layers);
        std::optional<Asset> asset = load(source, pivot);
        importer_.options.grid = grid;
        importer_.options.layers = std::move(layers);
        if (!asset) return nullptr;
        name_frames_after_file(*asset, source.string());
        return loaded_[key] = add(std::move(*asset), source);
    }

    /// Makes one asset of all the pages and frames, with no animations. The sources must not be used afterwards.
    Result<Asset> merge() {
        Vector<Asset> assets;
        for (const std::unique_ptr<ArtSource>& source : sources_) assets.push_back(std::move(source->asset));
        return merge_sheets(std::move(assets), importer_.options.uv);
    }

private:
    [[nodiscard]] static std::string key_of(const DataNode& pivot) {
        std::string key;
        for (const DataNode& number : pivot.items()) key += write_decimal(number.number()) + " ";
        return key;
    }

    /// Some text that differs between any two sources that are not read alike.
    [[nodiscard]] std::string key_of(const DataNode& source, const ImageGrid& grid,
                                     const std::vector<std::string>& layers, const DataNode& pivot) const {
        std::string key = text(grid.frame, " ", grid.margin, " ", grid.spacing, " ", static_cast<int>(grid.layout),
                               grid.guess ? " guess " : " ");
        key += key_of(pivot);
        for (const std::string& layer : layers) key += text("layer ", layer.size(), " ", layer);
        return text(key, "source ", utf8_of(files_.file_of(source).path.parent_path()), "/", source.string(""));
    }

    /// Frame 3 of `walk.png` is named `walk_3`, since the sheet's own frame 3 is another.
    static void name_frames_after_file(Asset& asset, std::string_view path) {
        path.remove_prefix(path.find_last_of("/\\") + 1);
        const std::string stem = printable(path.substr(0, path.rfind('.')), 60);
        for (int frame = 0; frame < count_of(asset.frame_names); ++frame)
            if (std::string& name = at(asset.frame_names, frame); name == text(frame)) name = text(stem, "_", frame);
    }

    std::optional<Asset> load(const DataNode& source, const DataNode& pivot) {
        const FileChain::Link& from = files_.file_of(source);
        SourceRequest request{.from = from.path, .name = std::string(source.string()), .version = from.version};
        if (pivot) request.pivot = vector_in(pivot);
        if (source.failed()) return {};
        Result<Asset> asset =
            project_ ? project_->load_source(request, importer_.options) : read_source(importer_, request);
        if (!source.accept(asset)) return {};
        if (pivot && pivots_seen_.insert(key_of(pivot))) warn_of_pixel_pivot(importer_, pivot, asset->sheet);
        if (files_["facings_from_names"].boolean(false)) apply_facings_from_names(asset->animations);
        return std::move(*asset);
    }

    ArtSource* add(Asset asset, const DataNode& place) {
        const int first = frame_count_;
        // Merging holds the frames and their names twice.
        constexpr std::int64_t items_per_frame = 4;
        if (!place.accept(importer_.validate_frame_count(std::int64_t{first} + asset.sheet.size()))) return nullptr;
        if (first > 0 && !place.accept(importer_.charge_items(items_per_frame * asset.sheet.size()))) return nullptr;
        frame_count_ += asset.sheet.size();
        sources_.push_back(std::make_unique<ArtSource>(std::move(asset), first));
        return sources_.back().get();
    }

    Importer& importer_;
    const FileChain& files_;
    CharacterReader* project_;
    Vector<std::unique_ptr<ArtSource>> sources_;
    ArtSource* main_ = nullptr;
    SortedMap<std::string, const ArtSource*> loaded_;
    /// A pivot that many sources share is warned of once.
    SortedSet<std::string> pivots_seen_;
    int frame_count_ = 0;
};

} // namespace flipbook::detail
