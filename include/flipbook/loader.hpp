// Declares the functions that load, check and pack sprite files, and leaves out their code, so that it compiles
// quickly.
//
// Link the CMake target `flipbook::loader`, or include <flipbook/loader/source.hpp> in one source file. Only that file
// needs stb, nlohmann/json and pugixml. Each function does what the one of the same name in import.hpp does, and its
// whole contract is written there. A program, and even one file, may use both headers.
//
// It also declares `open_project` and `lint_files`, which are on the reference page of import_base.hpp with the types
// that these functions take.
//
// The functions are templates only so that they can share their names with the inline ones. Never give the argument.
#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "asset/asset.hpp"
#include "asset/asset_watcher.hpp"
#include "asset/make_set_with_ids.hpp"
#include "asset/type_layout.hpp"
#include "flipbook.hpp"
#include "image/atlas.hpp"
#include "image/frame_pixels.hpp"
#include "image/image.hpp"
#include "image/pack_options.hpp"
#include "import/io/format.hpp"
#include "import/io/load_options.hpp"
#include "import/project/project_functions.hpp"
#include "lint/finding.hpp"
#include "project.hpp"

namespace flipbook {

/// Reads a sprite file of any format, which is recognised by its content, and the images that it names.
template <int = detail::type_layout>
Result<Asset> load(const std::filesystem::path& path, const LoadOptions& options = {});

/// Reads a sprite file, or a folder of images, in the first of `formats` that recognises its content.
template <int = detail::type_layout>
Result<Asset> load(const std::filesystem::path& path, const LoadOptions& options, const std::vector<Format>& formats);

/// Reads a sprite file of any format from memory. `name` is the file's own path, from which the paths given to
/// `resolver` start.
template <int = detail::type_layout>
Result<Asset> load_bytes(std::span<const std::uint8_t> bytes, std::string_view name, const Resolver& resolver = {},
                         const LoadOptions& options = {});

/// Reads a sprite file from memory, in the first of `formats` that recognises its content.
template <int = detail::type_layout>
Result<Asset> load_bytes(std::span<const std::uint8_t> bytes, std::string_view name, const Resolver& resolver,
                         const LoadOptions& options, const std::vector<Format>& formats);

/// Loads a file of any format, and watches it and every file that it names.
template <int = detail::type_layout>
Result<AssetWatcher> watch(const std::filesystem::path& path, const LoadOptions& options = {});

/// Loads a file in one of `formats`, and watches it and every file that it names.
template <int = detail::type_layout>
Result<AssetWatcher> watch(const std::filesystem::path& path, const LoadOptions& options,
                           const std::vector<Format>& formats);

/// Makes a set of all the asset's animations, with their names as ids.
template <int = detail::type_layout>
Result<AnimationSet<>> make_set(const Asset& asset, const MakeSetOptions& options = {});

/// Finds the one of `names` that is spelt most like `unknown`, for a message such as "did you mean walk?".
template <int = detail::type_layout>
[[nodiscard]] std::optional<std::string_view> nearest_name(std::string_view unknown,
                                                           const std::vector<std::string_view>& names);

/// Finds the mistakes in an asset's animations that a player would notice.
template <int = detail::type_layout>
Result<std::vector<Finding>> lint(const Asset& asset, const LintOptions& options = {});

/// Writes an asset as flipbook's own JSON. `images` has the path of each page's file, from the JSON's folder.
template <int = detail::type_layout>
Result<std::string> to_flipbook_json(const Asset& asset, const std::vector<std::string>& images);

/// Loads a PNG, JPEG, BMP or TGA file, or the first frame of a GIF.
template <int = detail::type_layout>
Result<Image> load_image(const std::filesystem::path& path, const ImageLimits& options = {});

/// Decodes a PNG, JPEG, BMP or TGA image, or the first frame of a GIF, from the bytes of its file.
template <int = detail::type_layout>
Result<Image> decode_image(std::span<const std::uint8_t> bytes, const ImageLimits& options = {});

/// Packs separate drawings into an atlas. Frame `i` of the sheet is `drawings[i]`.
template <int = detail::type_layout>
Result<Atlas> pack_frames(std::span<const Image> drawings, const PackOptions& options = {});

/// Packs the frames of one or more sheets onto shared pages.
template <int = detail::type_layout>
Result<SharedAtlas> pack_sheets(const std::vector<PackSource>& sources, const PackOptions& options = {});

/// Makes an asset with the same frames, names and animations on freshly packed pages.
template <int = detail::type_layout>
Result<Asset> repack(const Asset& asset, const PackOptions& options = {});

namespace detail::compiled_formats {

extern const Format aseprite;
extern const Format gif;
extern const Format folder;
extern const Format image;
extern const Format json;
extern const Format xml;
extern const Format libgdx;

} // namespace detail::compiled_formats

namespace formats {

// `formats::json` and the others name the compiled constants, unless import.hpp has declared the inline ones here.
using namespace detail::compiled_formats;

/// Lists every built-in format, in the order in which they are tried.
template <int = detail::type_layout>
[[nodiscard]] std::vector<Format> all();

} // namespace formats

} // namespace flipbook
