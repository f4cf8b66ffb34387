// What a caller can tell the loader.
#pragma once
#include <cstdint>
#include <filesystem>
#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "../../core/base/result.hpp"
#include "../../core/base/time.hpp"
#include "../../core/sheet/sheet_options.hpp"
#include "../../image/image.hpp"
#include "../../image/pack_options.hpp"
#include "image_decoder.hpp"
#include "load_limits.hpp"
#include "optional_pivot.hpp"

namespace flipbook {

/// Says which cells of a grid make which animations. See the functions of the same names in `layouts`.
/// With `none`, the sheet has no animations.
enum class Layout : std::uint8_t { rows, rpg_maker, lpc, none };

/// Says how to cut a plain image into cells. All lengths are pixels.
struct ImageGrid {
    /// The size of a cell. By default it is what the layout implies, or else the whole image.
    glm::ivec2 frame{0, 0};
    /// The space to the left of the first column and above the first row.
    glm::ivec2 margin{0, 0};
    /// The gap between neighbouring cells.
    glm::ivec2 spacing{0, 0};
    /// Which cells make which animations.
    Layout layout = Layout::rows;
    /// The pivot as a fraction of a cell. By default it is the centre, or the bottom centre for RPG Maker.
    /// Use it as a `std::optional<glm::vec2>`. It also accepts two numbers: `.pivot = {0.5f, 1.0f}`.
    detail::OptionalPivot pivot{};
    /// Finds the cell size from the pixels and the file's name where neither `frame` nor the layout gives it, as the
    /// `flipbook` command does. An unsure guess adds a warning that gives the runner-up. A folder is then loaded whole:
    /// without this, one whose own images are numbered frames makes animations of only those, and warns of the rest.
    bool guess = false;
};

/// Tells `load` how to read a file. Every member has a default, so name only those that you need.
struct LoadOptions {
    /// How to cut a plain image, or each image of a folder.
    ImageGrid grid{};
    /// Pixels of this red, green and blue become clear, unless the file names a key of its own.
    std::optional<Rgba> color_key{};
    /// The duration of a step where the file has no timing, such as `fps(12)`. By default 100 ms, or a layout's own.
    Time each{};
    /// The layers or groups of a .aseprite file to draw, by name. By default those that are visible.
    std::vector<std::string> layers{};
    /// Rounds every duration to a whole number of these, at least one: at `fps(60)`, 17, 33 and 50 ms become 1, 2 and
    /// 3 ticks. By default durations stay as they are.
    Time tick{};
    /// If false, only the size of an image file is read, and it may be missing where the sprite file states its size.
    bool decode_images = true;
    /// No file outside this folder is read, through `..`, an absolute path or a link. By default any file may be.
    std::filesystem::path root{};
    /// The most that a file may ask for.
    LoadLimits limits{};
    /// How the sheet's texture coordinates are computed.
    UvOptions uv{};
    /// How the frames of a .aseprite file, a GIF or a folder are put on pages. `limits` can lower its `max_pixels`.
    PackOptions pack{};
    /// Accepts damage that game engines accept, and warns of each case: a frame that passes the edge of its image is
    /// clipped, and a PNG that has all its pixels but no end is read. By default these are errors.
    bool lenient = false;
    /// Further kinds of image. They are tried in order, and before the built-in ones.
    std::vector<ImageDecoder> decoders{};
    /// Plays an Aseprite tag that lies inside another as often as its "repeat" says, as the editor does. By default
    /// the outer tag shows each of its frames once, and a warning says where the editor differs.
    bool nested_repeats = false;
    /// Makes each clip of a glTF file start at its first key. By default a clip keeps the file's times, so one whose
    /// first key is late, such as at Blender's frame 1, holds still for that long on each lap, and gets a warning.
    bool start_at_first_key = false;
    /// Moves the facing out of each animation's name, as `MakeSetOptions::facings_from_names` does, so that `walk_down`
    /// is loaded as `walk` facing down.
    bool facings_from_names = false;
    /// Lets an editor load what it has not saved. It is asked for each file that is to be read from disk, and what it
    /// gives stands for that file's contents, even if there is no such file. Nothing watches those contents.
    std::function<std::optional<std::string>(const std::filesystem::path& path)> unsaved{};
};

/// Gives the bytes of a file that another one names, or an error if there is none. The path is UTF-8 with forward
/// slashes, and is already joined to the folder of the file that names it.
using Resolver = std::function<Result<std::vector<std::uint8_t>>(const std::string& path)>;

} // namespace flipbook
