// Recognises the files that people may try to load but flipbook does not read, so that the error can say what to do.
#pragma once
#include <array>
#include <string>
#include <string_view>

#include "../../asset/names.hpp"
#include "../../files/bytes.hpp"
#include "../../files/encoding.hpp"
#include "../../files/file.hpp"
#include "format.hpp"
#include "text_outline.hpp"

namespace flipbook::detail {

/// Describes a format that is not read.
struct UnreadFormat {
    /// The signs that a file has this format, separated by `|`. Each table says what kind of sign it lists.
    std::string_view signs;
    /// Continues "found ...".
    std::string_view name;
    std::string_view advice;

    /// Whether `matches` accepts any of the signs.
    template <class Predicate>
    [[nodiscard]] bool has_sign(Predicate matches) const {
        for (std::string_view rest = signs; !rest.empty();)
            if (matches(take_until(rest, '|'))) return true;
        return false;
    }
};

namespace advice {
inline constexpr std::string_view use_image = "load the image that it uses, and give its grid";
inline constexpr std::string_view export_frames = "export the frames as PNG files or a sprite sheet, and load that";
inline constexpr std::string_view export_skeleton =
    "2D skeletons are not read, so export the animations as PNG frames or a sprite sheet, and load that";
inline constexpr std::string_view export_from_animate =
    "in Animate, use Generate Sprite Sheet with the Sparrow or JSON format, and load that";
inline constexpr std::string_view use_gamemaker_frames =
    "use Export to PNG in its image editor, and load the strip that this writes";
inline constexpr std::string_view unpack = "unpack it, and load the folder or a file in it";
} // namespace advice

/// The signs are how the file starts.
inline constexpr auto unread_by_start = std::to_array<UnreadFormat>({
    {"[gd_resource|[gd_scene|[remap]|RSRC|RSCC", "a Godot resource", advice::use_image},
    {"GDST|GST2", "a texture that Godot has imported", "load the image that it was made from"},
    {"fileFormatVersion:", "a Unity .meta file", "load the image beside it, and give its grid"},
    {"%YAML 1.1\n%TAG !u!|UnityFS", "a Unity asset", advice::use_image},
    {"images {|animations {", "a Defold atlas", "load the folder of the images that it lists"},
    {"image: \"/", "a Defold tile source", advice::use_image},
    {"\xC1\x83\x2A\x9E", "an Unreal asset", "export its texture as a PNG, and load that"},
    {"XNBw|XNBx|XNBm|XNBd|XNBa|XNBi", "an XNA or MonoGame content file", "load the file that it was built from"},
    {"bplist0", "a binary property list", "convert it to XML with `plutil -convert xml1` or `plistutil`"},
    {"FWS|CWS|ZWS", "a Flash movie", advice::export_from_animate},
    {"RIVE", "a Rive animation", advice::export_frames},
    {"CSFCHUNK", "a Clip Studio document", advice::export_frames},
    {"GCPF", "a Pixelorama project or a compressed Godot file", advice::export_frames},
    {"Gale", "a GraphicsGale document", advice::export_frames},
    {"PK\3\4", "a zip archive", advice::unpack},
    {"Rar!\x1A|7z\xBC\xAF|\x1F\x8B", "a compressed archive", advice::unpack},
    {"version https://git-lfs", "a Git LFS pointer", "run `git lfs pull` to get the real file"},
});

/// The signs are extensions. These files are zip archives or have no signature.
inline constexpr auto unread_by_extension = std::to_array<UnreadFormat>({
    {".kra|.krz", "a Krita document", advice::export_frames},
    {".ora", "an OpenRaster document", advice::export_frames},
    {".pyxel", "a Pyxel Edit document", advice::export_frames},
    {".pxo", "a Pixelorama project", advice::export_frames},
    {".procreate", "a Procreate document", advice::export_frames},
    {".fla", "an Adobe Animate document", advice::export_from_animate},
    {".skel|.spine", "a Spine skeleton", advice::export_skeleton},
    {".dbbin", "a DragonBones skeleton", advice::export_skeleton},
    {".yyz|.yymps", "a GameMaker package", advice::use_gamemaker_frames},
    {".unitypackage", "a Unity package", "import it in Unity, and load the images that it adds to Assets"},
});

/// The signs are tags of the root element.
inline constexpr auto unread_by_xml_root = std::to_array<UnreadFormat>({
    {"spriter_data", "a Spriter project", advice::export_skeleton},
    {"dragonBones|skeleton", "a DragonBones skeleton", advice::export_skeleton},
    {"GameFile|GameProjectFile", "a Cocos Studio project", "load the .plist atlas that it publishes"},
    {"DOMDocument|DOMSymbolItem", "an Adobe Animate document", advice::export_from_animate},
    {"svg", "an SVG drawing", "export it from its editor as PNG"},
    {"html|HTML", "a web page", "the download may have failed, so get the file again"},
});

/// The signs are keys of the outermost object.
inline constexpr auto unread_by_json_key = std::to_array<UnreadFormat>({
    {"ATLAS", "the sprite map of an Adobe Animate texture atlas, which holds parts and not frames",
     advice::export_from_animate},
    {"AN|ANIMATION", "the animation file of an Adobe Animate texture atlas", advice::export_from_animate},
    {"anims", "a Phaser animation file",
     "load the atlas that it uses, or list its animations in flipbook's JSON with that atlas as the source"},
    {"skeleton|bones", "a Spine skeleton", advice::export_skeleton},
    {"armature", "a DragonBones skeleton", advice::export_skeleton},
    {"SubTexture", "a DragonBones atlas, which holds parts and not frames", advice::export_skeleton},
    {"armature_data", "a Cocos Studio skeleton", advice::export_skeleton},
    {"scon_version", "a Spriter project", advice::export_skeleton},
    {"piskel", "a Piskel project", advice::export_frames},
    {"fr", "a Lottie animation", advice::export_frames},
    {"tilesets", "a Tiled map", "export the tileset from it, and load that"},
    {"defs", "an LDtk project", advice::use_image},
});

/// Returns the name and advice of the first format in `table` that has a sign which `matches`, or an empty string.
template <class Table, class Predicate>
[[nodiscard]] std::string describe_match(const Table& table, Predicate matches) {
    for (const UnreadFormat& format : table)
        if (format.has_sign(matches)) return text(format.name, "; ", format.advice);
    return {};
}

/// Does the job of `describe_unread_format` for JSON. A file that has a key of a format that we read is left to it.
[[nodiscard]] inline std::string describe_unread_json(std::string_view source) {
    std::string description;
    OuterJsonKeys keys(source);
    for (std::string_view key = keys.next(); !key.empty(); key = keys.next()) {
        // GameMaker has `frames` too, but every version writes one of these keys before it.
        const bool is_gamemaker_key =
            key == "$GMSprite" || key == "resourceType" || key == "modelName" || key == "bboxMode";
        if (is_gamemaker_key && description.empty()) {
            if (source.find("GMSprite\"") == std::string_view::npos) return {};
            return text("a GameMaker sprite; ", advice::use_gamemaker_frames);
        }
        if (key == "flipbook" || key == "frames" || key == "textures") return {};
        if (description.empty())
            description = describe_match(unread_by_json_key, [&](std::string_view sign) { return sign == key; });
    }
    return description;
}

/// Does the job of `describe_unread_format` for XML.
[[nodiscard]] inline std::string describe_unread_xml(std::string_view source, std::string_view root) {
    const auto contains = [&](std::string_view part) { return source.find(part) != std::string_view::npos; };
    if (root == "sprite" && contains("<xorig>")) return text("a GameMaker sprite; ", advice::use_gamemaker_frames);
    if (root == "data" && contains("texturePackerVersion"))
        return "a TexturePacker project; publish the sprite sheet, and load the data file that this writes";
    return describe_match(unread_by_xml_root, [&](std::string_view sign) { return sign == root; });
}

/// Names the format of a file that flipbook does not read and says what to do, as the end of "found ...". Returns an
/// empty string for any other file. The built-in text formats decline what this names, so that a user's `Format` for
/// such a file gets its turn.
[[nodiscard]] inline std::string describe_unread_format(const File& file) {
    if (file.is_folder) return {};
    const std::string_view source = trimmed(file.text);
    if (source.starts_with('{')) return describe_unread_json(source);
    if (const std::string_view root = xml_root_tag(source); !root.empty()) return describe_unread_xml(source, root);

    if (source.empty()) {
        const std::string extension = normalised(utf8_of(file.path.extension()));
        std::string description =
            describe_match(unread_by_extension, [&](std::string_view sign) { return sign == extension; });
        if (!description.empty()) return description;
    }
    return describe_match(unread_by_start, [&](std::string_view sign) {
        // A short signature could also be the start of a name in a text file, such as the page of a libGDX atlas.
        const bool is_binary_sign = sign.size() <= 4;
        if (is_binary_sign) return source.empty() && has_magic(file.bytes, sign);
        return source.starts_with(sign) || has_magic(file.bytes, sign);
    });
}

} // namespace flipbook::detail
