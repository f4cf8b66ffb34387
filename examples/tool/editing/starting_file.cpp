#include "starting_file.hpp"

#include <algorithm>

#include "../common/text.hpp"
#include "disk.hpp"
#include "draft.hpp"
#include "sheet_commands.hpp"
#include "json/encoding.hpp"

namespace tool::editing {

namespace {

namespace fs = std::filesystem;

bool is_flipbook_json(const fs::path& path) {
    const std::string bytes = bytes_on_disk(path).value_or("");
    const std::string json = Encoding::of(bytes).decode(bytes);
    try {
        return bool(parse_json(json)["flipbook"]);
    } catch (const Failure&) {
        return json.find("\"flipbook\"") != std::string::npos; // the loader will say what is wrong with it
    }
}

/// A link that leads nowhere takes a name too.
bool is_taken(const fs::path& path) {
    std::error_code missing;
    return fs::exists(fs::symlink_status(path, missing));
}

bool has_read(const fb::Asset& asset, const fs::path& art) {
    return std::any_of(asset.files.begin(), asset.files.end(), [&](const fs::path& file) {
        std::error_code missing;
        return fs::equivalent(file, art, missing);
    });
}

/// Returns a path whose last part is the file's or the folder's own name.
fs::path named_path(const fs::path& given) {
    fs::path path = given.lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    if (path.filename() != "." && path.filename() != "..") return path;
    return (fs::absolute(path) / "").lexically_normal().parent_path();
}

std::string first_text(const fs::path& path, const Source& art) {
    const fb::Asset asset = must(load_source(art));
    Json root =
        json_object({keyed("flipbook", json_integer(2)), keyed("source", json_string(text(art.path.filename())))});
    // With its brackets on lines of their own, the list gains its first entry as one new line.
    append_child(root, keyed("animations", json_array())).foot = "\n  ";
    root.spacing.tail = "\n";

    TextLoader loader(path, art.options);
    Draft draft(loader, print_json(root));
    set_options(art.options).change(draft);
    const fb::ImageGrid& asked = art.options.grid;
    const bool has_plain_cells =
        is_plain_image(asset) && (asked.layout == fb::Layout::rows || asked.layout == fb::Layout::none);
    // The guess is written down, so that new drawings cannot change it. Only a guess reads a column as one animation.
    if (has_plain_cells && !asset.find("column0")) set_grid(grid_as_loaded(asked, asset.sheet)).change(draft);
    draft.load();
    return draft.print();
}

} // namespace

StartingFile starting_file(const Source& source) {
    Source art{named_path(source.path), source.options};
    if (is_flipbook_json(art.path)) return {art.path};
    std::error_code missing;
    const fs::path stem = fs::is_directory(art.path, missing) ? art.path : fs::path(art.path).replace_extension();
    const fb::LoadOptions reading{
        .grid = art.options.grid, .root = art.options.root, .limits = art.options.limits, .lenient = true};

    fs::path path = fs::path(stem).concat(".json");
    if (is_taken(path) && !is_flipbook_json(path)) {
        // An image that belongs to an atlas has its frames there, unless the options cut it another way.
        const fb::Result<fb::Asset> atlas = fb::load(path, reading);
        if (atlas && has_read(*atlas, art.path) && art.options.grid.frame == glm::ivec2(0, 0)) art.path = path;
        path = fs::path(stem).concat(".flipbook.json");
    }
    if (!is_taken(path)) return {path, first_text(path, art)};
    if (!is_flipbook_json(path))
        throw Failure(text(path, ": this name is taken by a file that is not flipbook's JSON"));
    if (!has_read(must(fb::load(path, reading)), art.path))
        throw Failure(text(path, " is there already, and does not use ", art.path.filename(),
                           "; edit that file, or rename one of the two"));
    return {path};
}

} // namespace tool::editing
