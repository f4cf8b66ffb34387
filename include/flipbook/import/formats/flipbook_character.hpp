// What passes between the reader of flipbook's own JSON and a project. This header needs no JSON library.
#pragma once
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../../core/base/vector.hpp"
#include "../../project/description.hpp"
#include "../io/importer.hpp"

namespace flipbook::detail {

/// Names a file that flipbook's own JSON takes art from.
struct SourceRequest {
    /// The file that names it, and the name as it is written there.
    std::filesystem::path from{};
    std::string name{};
    /// The pivot of all its frames.
    std::optional<glm::vec2> pivot{};
    /// The version of `from`. In version 1, an image with no cell size is one frame.
    int version = 2;
};

inline void set_all_pivots(Sheet& sheet, glm::vec2 pivot) {
    for (int frame = 0; frame < sheet.size(); ++frame) sheet.set_pivot(frame, pivot);
}

/// Finds a source and reads it with the importer's options.
inline Result<Asset> read_source(Importer& importer, const SourceRequest& request) {
    Result<File> file = importer.files.require(request.from, request.name);
    if (!file) return file.error();
    ImageGrid& grid = importer.options.grid;
    const ImageGrid before = grid;
    if (request.version == 1 && !file->is_folder) grid.guess = false;
    // The LPC layout lines the pivot of its oversize rows up with the body's, so it has to be told.
    const bool is_cut_as_lpc = grid.layout == Layout::lpc && (file->is_folder || importer.can_decode(file->bytes));
    if (request.pivot && is_cut_as_lpc) grid.pivot = *request.pivot;
    Result<Asset> asset = importer.read(std::move(*file));
    grid = before;
    if (asset && request.pivot && !is_cut_as_lpc) set_all_pivots(asset->sheet, *request.pivot);
    return asset;
}

/// Says where the art of a part's option is.
struct OptionSource {
    /// Its name is empty if the option is some layers of the body's own file.
    SourceRequest file{};
    std::optional<ImageGrid> grid{};
    std::vector<std::string> layers{};
    /// Its JSON path, after the way to its file if that is a base.
    std::string place{};
};

/// Says which file of an `extends` chain a value is in.
struct ValueOrigin {
    /// The JSON path of the value, such as `graph` or `parameters.speed`.
    std::string path{};
    /// What to put in front of the path in a message: the way to the file, and `$.`.
    std::string prefix{};
};

/// Holds what a file of flipbook's own JSON says besides its art.
struct CharacterData {
    /// The parameters, the graph and the parts. The options of the parts have no art yet.
    SpriteDescription description{};
    /// One for each option of each part, in order.
    Vector<OptionSource> option_sources{};
    Vector<ValueOrigin> origins{};
    /// The caller's options, with what the file says in their place.
    LoadOptions options{};
    /// True if the file or the caller asks for that, which then holds for the parts too.
    bool facings_from_names = false;
    /// True if the file has `source`, or `pages` and `frames`, itself or from a base.
    bool has_main_art = false;
    /// True if it has those, or an animation with a source of its own.
    bool has_art = false;
};

/// Lets a project load the art of one file of flipbook's own JSON, and learn the rest of what the file says. The
/// project keeps the pixels, so the reader's asset has no images. Its frames are those of each call, in order.
class CharacterReader {
public:
    /// Does the job of `read_source`.
    virtual Result<Asset> load_source(const SourceRequest& request, const LoadOptions& options) = 0;
    /// Takes the pixels of an asset that the reader has loaded by itself.
    virtual Result<void> take_pixels(Asset& asset) = 0;

    /// The file that this is for. Another that is read meanwhile is read in the usual way.
    std::filesystem::path path;
    /// The reader sets this before it loads any art.
    std::optional<CharacterData> data;

protected:
    ~CharacterReader() = default;
};

} // namespace flipbook::detail
