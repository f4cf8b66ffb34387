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

namespace flipbook {

/// Which cells of a grid make which animations; see the functions of the same names in `layouts`.
enum class Layout : std::uint8_t { rows, rpg_maker, lpc, none };

/// How to cut a plain image. All lengths are pixels.
struct ImageGrid {
    /// The size of a cell. By default what the layout implies, or else the whole image.
    glm::ivec2 frame{0, 0};
    glm::ivec2 margin{0, 0};
    glm::ivec2 spacing{0, 0};
    Layout layout = Layout::rows;
    /// A fraction of a cell. By default its centre, or its bottom centre for RPG Maker.
    std::optional<glm::vec2> pivot{};
    /// Finds the cell size from the pixels and the file's name where neither `frame` nor the layout gives it, as the
    /// `flipbook` command does. An unsure guess adds a warning that gives the runner-up. A folder is then loaded whole:
    /// without this, one whose own images are numbered frames makes animations of only those, and warns of the rest.
    bool guess = false;
};

/// A file that passes one of these is refused before memory is set aside for it. They are far above real use.
struct LoadLimits {
    /// The size of any one file.
    std::int64_t max_bytes = std::int64_t{256} << 20;
    /// Decoded pixels, over all images of one load.
    std::int64_t max_pixels = std::int64_t{1} << 28;
    int max_frames = 1 << 18;
    /// The depth of JSON, of XML and of layer groups.
    int max_nesting = 128;
    /// Values in JSON and XML, and steps, markers, boxes and points in animations, over all files of one load.
    std::int64_t max_items = std::int64_t{1} << 23;
};

struct LoadOptions {
    /// For a plain image.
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
    LoadLimits limits{};
    UvOptions uv{};
    /// How the frames of a .aseprite file, a GIF or a folder are put on pages. `limits` sets its `max_pixels`.
    PackOptions pack{};
    /// Accepts damage that game engines accept, and warns of each case: a frame that passes the edge of its image is
    /// clipped, and a PNG that has all its pixels but no end is read. By default these are errors.
    bool lenient = false;
};

/// Gives the bytes of a file that another one names, or an error if there is none. The path is UTF-8 with forward
/// slashes, and is already joined to the folder of the file that names it.
using Resolver = std::function<Result<std::vector<std::uint8_t>>(const std::string& path)>;

} // namespace flipbook
