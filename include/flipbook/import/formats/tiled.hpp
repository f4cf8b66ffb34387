// Reads Tiled's tilesets, in XML or JSON: one image or a collection, with tile animations and collision shapes.
#pragma once
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"

namespace flipbook::detail {

/// Reads one tileset. The XML and JSON forms hold the same data under slightly different names, so one class reads
/// both.
class TilesetReader {
public:
    TilesetReader(Importer& importer, const File& file, const DataNode& root, bool is_xml)
        : importer_(importer), file_(file), root_(root), is_xml_(is_xml), atlas_(importer) {}

    Result<Asset> run() {
        list_tiles();
        is_collection_ = !root_["image"];
        Result<Asset> asset = is_collection_ ? read_collection() : read_grid();
        if (!asset) return asset;
        frame_count_ = asset->sheet.size();

        const glm::dvec2 shift{root_["tileoffset"]["x"].number(0), root_["tileoffset"]["y"].number(0)};
        for (int frame = 0; frame < frame_count_; ++frame)
            if (const glm::ivec2 size = asset->sheet[frame].size; is_size(size, 1))
                asset->sheet.set_pivot(frame, glm::vec2(0.5 - shift / glm::dvec2(size)));

        for (const auto& [id, tile] : tiles_) read_shapes(id, tile);
        for (const auto& [id, tile] : tiles_)
            if (Animation<> animation = animation_of(id, tile); !animation.frames.empty())
                asset->animations.push_back({text(id), std::move(animation)});
        if (root_.failed()) return root_.error();
        if (other_shapes_ > 0)
            importer_.warn(other_shapes_,
                           " collision shapes are left out: only upright rectangles and points are read");
        return asset;
    }

private:
    /// Returns the child elements with this tag in XML, or the items of the array with this key in JSON.
    [[nodiscard]] Vector<DataNode> list(const DataNode& parent, std::string_view tag, std::string_view key) const {
        return is_xml_ ? parent.elements(tag) : parent[key].items();
    }

    void list_tiles() {
        const bool keyed_by_id = !is_xml_ && root_["tiles"].is_object(); // before Tiled 1.2
        for (const DataNode& tile : keyed_by_id ? root_["tiles"].members() : list(root_, "tile", "tiles")) {
            const double id = keyed_by_id ? parse_decimal(tile.key()).value_or(-1) : tile["id"].count();
            if (id < 0 || id > INT32_MAX || !is_whole(id))
                tile.report_error(text("expected a tile's id as the key, found ", in_quotes(tile.key())));
            else if (!tiles_.try_emplace(static_cast<int>(id), tile).is_new)
                tile.report_error(text("expected each tile once, found ", static_cast<int>(id), " again"));
        }
    }

    /// Reads what `owner`, which is the tileset or one tile, says about its image.
    [[nodiscard]] NamedPage image_of(const DataNode& owner) const {
        const DataNode image = owner["image"];
        if (is_xml_)
            return {image["source"].string(),
                    {image["width"].length(0), image["height"].length(0)},
                    image["trans"].color()};
        return {image.string(),
                {owner["imagewidth"].length(0), owner["imageheight"].length(0)},
                owner["transparentcolor"].color()};
    }

    Result<Asset> read_grid() {
        NamedPage page = image_of(root_);
        page.try_png_of_same_name = true;
        const glm::ivec2 tile{root_["tilewidth"].integer(1, longest_side),
                              root_["tileheight"].integer(1, longest_side)};
        const int margin = root_["margin"].length(0);
        const int spacing = root_["spacing"].length(0);
        const int columns = root_["columns"].count(0);
        if (root_.failed() || !root_["image"].accept(atlas_.add_page(file_.path, page))) return root_.error();
        GridOptions grid{
            .image = atlas_.page_size(0), .frame = tile, .margin = {margin, margin}, .spacing = {spacing, spacing}};
        if (page.size.x > 0 && page.size.x < grid.image.x) keep_columns(grid, columns);
        Result<Asset> asset = atlas_.finish_as_grid(grid);
        if (root_.accept(asset) && columns != 0 && columns != asset->sheet.columns())
            root_["columns"].expected(asset->sheet.columns(),
                                      ", as many as the image holds (if it was resized, save the tileset again)");
        if (root_.failed()) return root_.error();
        return asset;
    }

    /// Limits the grid to the columns that the tileset states. Artists widen an image without saving its tileset again,
    /// and the tile ids then still count the old columns.
    void keep_columns(GridOptions& grid, int columns) {
        const Result<glm::ivec2> cells = count_cells(grid);
        if (!cells || columns == 0 || columns >= cells->x) return;
        grid.region = {0, 0, grid.margin.x + columns * (grid.frame.x + grid.spacing.x), grid.image.y};
        importer_.warn("only the first ", columns, " of the image's ", cells->x,
                       " columns are read; save the tileset again for the rest");
    }

    /// Reads a tileset in which each tile has its own image.
    Result<Asset> read_collection() {
        SortedMap<std::string_view, int> page_of;
        for (const auto& [id, tile] : tiles_) {
            if (!tile["image"]) continue;
            const NamedPage page = image_of(tile);
            if (root_.failed()) break;
            const int* known = page_of.value_of(page.image);
            const Result<int> number = known ? *known : atlas_.add_page(file_.path, page);
            if (!tile["image"].accept(number)) break;
            page_of.try_emplace(page.image, *number);
            const glm::ivec2 whole = atlas_.page_size(*number);
            const PixelRect rect{tile["x"].length(0), tile["y"].length(0), tile["width"].length(whole.x),
                                 tile["height"].length(whole.y)};
            frame_of_.try_emplace(id, atlas_.frame_count());
            tile.accept(atlas_.add_frame(text(id), {.rect = rect, .page = *number}));
        }
        if (atlas_.frame_count() == 0) root_["image"].expected("an image, or tiles that have their own");
        if (root_.failed()) return root_.error();
        return atlas_.finish();
    }

    /// Returns the frame index of a tile, or -1 if there is no such tile.
    [[nodiscard]] int frame_of(int id) const {
        if (!is_collection_) return id < frame_count_ ? id : -1;
        const int* frame = frame_of_.value_of(id);
        return frame ? *frame : -1;
    }

    void read_shapes(int id, const DataNode& tile) {
        for (const DataNode& object : list(tile["objectgroup"], "object", "objects")) {
            const auto is = [&](std::string_view shape) {
                return object[shape].is_object() || object[shape].is_array() || object[shape].boolean(false);
            };
            std::string name = "collision";
            for (const char* key : {"class", "type", "name"})
                if (const std::string_view given = object[key].string(""); !given.empty()) name = given;
            const Rect rect{object["x"].real(0), object["y"].real(0), object["width"].real(0),
                            object["height"].real(0)};
            const bool is_other_shape = is("ellipse") || is("capsule") || is("polygon") || is("polyline") || is("text");
            const bool is_upright_rect =
                !is_other_shape && object["rotation"].number(0) == 0 && rect.width > 0 && rect.height > 0;
            if (is("point"))
                shapes_[id].points.push_back({name, {}, {rect.x, rect.y}});
            else if (!is_upright_rect)
                ++other_shapes_;
            else
                shapes_[id].boxes.push_back({name, {}, rect});
        }
    }

    /// Reads a tile's animation, which has no frames if the tile has none. Only an animation can hold boxes, so a still
    /// tile that has shapes gets an animation of one step.
    [[nodiscard]] Animation<> animation_of(int id, const DataNode& tile) {
        Animation<> animation;
        for (const DataNode& step : is_xml_ ? tile["animation"].elements("frame") : tile["animation"].items()) {
            const int shown_id = step["tileid"].count();
            if (frame_of(shown_id) < 0) step["tileid"].expected("the id of a tile of this set");
            // Tiled stops for good on a frame of no duration.
            const bool stops = step["duration"].number() == 0;
            add_step(animation, frame_of(shown_id), shapes_.contains(shown_id) ? shown_id : id, step);
            animation.durations.push_back(stops ? importer_.each() : step["duration"].duration());
            if (stops) animation.passes = 1;
            if (stops || root_.failed()) break;
        }
        if (animation.frames.empty() && shapes_.contains(id) && frame_of(id) >= 0) {
            add_step(animation, frame_of(id), id, tile);
            animation.each = importer_.each();
        }
        return animation;
    }

    /// Appends a step that shows `frame` and has the shapes of the tile `shaped_id`. Errors are reported at `place`.
    void add_step(Animation<>& animation, int frame, int shaped_id, const DataNode& place) {
        const Steps only{count_of(animation.frames), count_of(animation.frames)};
        animation.frames.push_back(frame);
        const Shapes* shapes = shapes_.value_of(shaped_id);
        if (!shapes || root_.failed()) return;
        for (const Box& box : shapes->boxes)
            if (place.accept(importer_.charge_items(item_cost(box.name))))
                animation.boxes.push_back({box.name, only, box.rect});
        for (const Point& point : shapes->points)
            if (place.accept(importer_.charge_items(item_cost(point.name))))
                animation.points.push_back({point.name, only, point.at});
    }

    struct Shapes {
        std::vector<Box> boxes;
        std::vector<Point> points;
    };

    Importer& importer_;
    const File& file_;
    DataNode root_;
    bool is_xml_;
    bool is_collection_ = false;
    AtlasBuilder atlas_;
    SortedMap<int, DataNode> tiles_;
    SortedMap<int, int> frame_of_;
    SortedMap<int, Shapes> shapes_;
    int frame_count_ = 0;
    /// The number of shapes that are neither upright rectangles nor points.
    int other_shapes_ = 0;
};

} // namespace flipbook::detail
