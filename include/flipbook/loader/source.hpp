// The code of the functions that loader.hpp declares. Include it in exactly one source file of a program.
// It needs stb, nlohmann/json and pugixml. The CMake target `flipbook::loader` is this file, compiled.
#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../import.hpp"
#include "../loader.hpp"

namespace flipbook {

// Each template calls the inline function of the same name, because C++ prefers that to a template. The line after it
// puts the template's code in this object file.

template <int>
Result<Asset> load(const std::filesystem::path& path, const LoadOptions& options) {
    return load(path, options);
}
template Result<Asset> load<>(const std::filesystem::path&, const LoadOptions&);

template <int>
Result<Asset> load(const std::filesystem::path& path, const LoadOptions& options, const std::vector<Format>& formats) {
    return load(path, options, formats);
}
template Result<Asset> load<>(const std::filesystem::path&, const LoadOptions&, const std::vector<Format>&);

template <int>
Result<Asset> load_bytes(std::span<const std::uint8_t> bytes, std::string_view name, const Resolver& resolver,
                         const LoadOptions& options) {
    return load_bytes(bytes, name, resolver, options);
}
template Result<Asset> load_bytes<>(std::span<const std::uint8_t>, std::string_view, const Resolver&,
                                    const LoadOptions&);

template <int>
Result<Asset> load_bytes(std::span<const std::uint8_t> bytes, std::string_view name, const Resolver& resolver,
                         const LoadOptions& options, const std::vector<Format>& formats) {
    return load_bytes(bytes, name, resolver, options, formats);
}
template Result<Asset> load_bytes<>(std::span<const std::uint8_t>, std::string_view, const Resolver&,
                                    const LoadOptions&, const std::vector<Format>&);

template <int>
Result<AssetWatcher> watch(const std::filesystem::path& path, const LoadOptions& options) {
    return watch(path, options);
}
template Result<AssetWatcher> watch<>(const std::filesystem::path&, const LoadOptions&);

template <int>
Result<AssetWatcher> watch(const std::filesystem::path& path, const LoadOptions& options,
                           const std::vector<Format>& formats) {
    return watch(path, options, formats);
}
template Result<AssetWatcher> watch<>(const std::filesystem::path&, const LoadOptions&, const std::vector<Format>&);

template <int>
Result<AnimationSet<>> make_set(const Asset& asset, const MakeSetOptions& options) {
    return make_set(asset, options);
}
template Result<AnimationSet<>> make_set<>(const Asset&, const MakeSetOptions&);

template <int>
std::optional<std::string_view> nearest_name(std::string_view unknown, const std::vector<std::string_view>& names) {
    return nearest_name(unknown, names);
}
template std::optional<std::string_view> nearest_name<>(std::string_view, const std::vector<std::string_view>&);

template <int>
Result<std::vector<Finding>> lint(const Asset& asset, const LintOptions& options) {
    return lint(asset, options);
}
template Result<std::vector<Finding>> lint<>(const Asset&, const LintOptions&);

template <int>
Result<std::string> to_flipbook_json(const Asset& asset, const std::vector<std::string>& images) {
    return to_flipbook_json(asset, images);
}
template Result<std::string> to_flipbook_json<>(const Asset&, const std::vector<std::string>&);

template <int>
Result<Image> load_image(const std::filesystem::path& path, const ImageLimits& options) {
    return load_image(path, options);
}
template Result<Image> load_image<>(const std::filesystem::path&, const ImageLimits&);

template <int>
Result<Image> decode_image(std::span<const std::uint8_t> bytes, const ImageLimits& options) {
    return decode_image(bytes, options);
}
template Result<Image> decode_image<>(std::span<const std::uint8_t>, const ImageLimits&);

template <int>
Result<Atlas> pack_frames(std::span<const Image> drawings, const PackOptions& options) {
    return pack_frames(drawings, options);
}
template Result<Atlas> pack_frames<>(std::span<const Image>, const PackOptions&);

template <int>
Result<SharedAtlas> pack_sheets(const std::vector<PackSource>& sources, const PackOptions& options) {
    return pack_sheets(sources, options);
}
template Result<SharedAtlas> pack_sheets<>(const std::vector<PackSource>&, const PackOptions&);

template <int>
Result<Asset> repack(const Asset& asset, const PackOptions& options) {
    return repack(asset, options);
}
template Result<Asset> repack<>(const Asset&, const PackOptions&);

// These are templates in import.hpp too, so they only need their code put here.
template Result<Project> open_project<>(const std::filesystem::path&, const ProjectOptions&);
template Result<Project> open_project<>(const std::filesystem::path&, const ProjectOptions&,
                                        const std::vector<Format>&);
template Result<std::vector<Finding>> lint_files<>(const std::vector<std::filesystem::path>&, const LintOptions&,
                                                   const ProjectOptions&);
template Result<std::vector<Finding>> lint_files<>(const std::vector<std::filesystem::path>&, const LintOptions&,
                                                   const ProjectOptions&, const std::vector<Format>&);

namespace formats {

template <int>
std::vector<Format> all() {
    return all();
}
template std::vector<Format> all<>();

} // namespace formats

namespace detail {

// NOLINTBEGIN(misc-definitions-in-headers): only one source file of a program includes this header
constinit const Format compiled_formats::aseprite = formats::aseprite;
constinit const Format compiled_formats::gif = formats::gif;
constinit const Format compiled_formats::folder = formats::folder;
constinit const Format compiled_formats::image = formats::image;
constinit const Format compiled_formats::json = formats::json;
constinit const Format compiled_formats::xml = formats::xml;
constinit const Format compiled_formats::libgdx = formats::libgdx;
// NOLINTEND(misc-definitions-in-headers)

template Error in_file_of<>(const Asset&, const Error&);
template Result<std::vector<Entry<int>>> find_animations<>(const Asset&, const std::vector<std::string_view>&,
                                                           const MakeSetOptions&);

} // namespace detail

} // namespace flipbook
