// Reads the frames of a Cocos2d or Axmol .plist atlas, in formats 0 to 3, as TexturePacker and Zwoptex write them.
#pragma once
#include <array>
#include <cstddef>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "../io/decimal.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"
#include "pixel_rounder.hpp"

namespace flipbook::detail {

/// Parses exactly `Count` numbers in Apple's notation, such as `{3, 4}` for a point or `{{0, 0}, {8, 8}}` for a rect.
template <std::size_t Count>
[[nodiscard]] std::optional<std::array<double, Count>> parse_braced_numbers(std::string_view rest) {
    std::array<double, Count> numbers{};
    for (double& number : numbers) {
        const std::optional<double> parsed = parse_decimal(trimmed(take_until(rest, ','), "{} \t\n"));
        if (!parsed || magnitude(*parsed) > longest_side) return {};
        number = *parsed;
    }
    if (!rest.empty()) return {};
    return numbers;
}

/// Reads a point or a size. A missing or empty value gives `fallback`.
[[nodiscard]] inline glm::dvec2 cocos_pair(const DataNode& value, glm::dvec2 fallback = glm::dvec2(0, 0)) {
    if (trimmed(value.string("")).empty()) return fallback;
    const auto numbers = parse_braced_numbers<2>(value.string());
    if (!numbers) value.expected("two numbers such as {16, 32}");
    return numbers ? glm::dvec2((*numbers)[0], (*numbers)[1]) : fallback;
}

/// Holds what all four formats say about a frame, in Cocos's own terms.
struct CocosFrame {
    /// The top left corner on the page.
    glm::dvec2 corner{0, 0};
    /// The size of the trimmed art when it is upright.
    glm::dvec2 art{0, 0};
    /// Whether the art was turned clockwise.
    bool rotated = false;
    /// From the centre of the untrimmed frame to the centre of the art, with y pointing up.
    glm::dvec2 centre_offset{0, 0};
    /// The untrimmed size, or zero if the file does not give it.
    glm::dvec2 size{0, 0};
};

/// Reads the keys of one entry of `frames`. They are chosen by what the entry has, since each format has its own.
[[nodiscard]] inline CocosFrame read_cocos_keys(const DataNode& entry, int format) {
    const bool is_format_3 = entry.has("textureRect");
    if (!is_format_3 && !entry.has("frame"))
        // Zwoptex's Flash version sometimes writes the untrimmed size with a minus sign.
        return {.corner = {entry["x"].number(0), entry["y"].number(0)},
                .art = {entry["width"].number(), entry["height"].number()},
                .centre_offset = {entry["offsetX"].number(0), entry["offsetY"].number(0)},
                .size = {magnitude(entry["originalWidth"].number(0)), magnitude(entry["originalHeight"].number(0))}};

    const DataNode rect = entry[is_format_3 ? "textureRect" : "frame"];
    const auto numbers = parse_braced_numbers<4>(rect.string());
    if (!numbers) {
        rect.expected("a rect such as {{0, 0}, {16, 32}}");
        return {};
    }
    const glm::dvec2 corner((*numbers)[0], (*numbers)[1]);
    const glm::dvec2 art((*numbers)[2], (*numbers)[3]);
    if (is_format_3)
        return {corner, cocos_pair(entry["spriteSize"], art), entry["textureRotated"].boolean(false),
                cocos_pair(entry["spriteOffset"]), cocos_pair(entry["spriteSourceSize"])};
    // Format 1 has no rotation, and the engines ignore the key there.
    return {corner, art, format != 1 && entry["rotated"].boolean(false), cocos_pair(entry["offset"]),
            cocos_pair(entry["sourceSize"])};
}

/// Returns where the art starts in the untrimmed frame, from its top left.
[[nodiscard]] inline glm::ivec2 cocos_trim_offset(const DataNode& entry, const CocosFrame& keys, PixelRounder& pixels) {
    glm::dvec2 offset((keys.size.x - keys.art.x) / 2 + keys.centre_offset.x,
                      (keys.size.y - keys.art.y) / 2 - keys.centre_offset.y);
    // Older packers round the centre offset, which puts the art between two pixels. Their "colour rect" says which of
    // the two it was on. The engines never read that rect, and some files have nonsense in it, so it decides only this.
    const DataNode color_rect = entry[entry.has("spriteColorRect") ? "spriteColorRect" : "sourceColorRect"];
    if (const auto stated = color_rect.is_string() ? parse_braced_numbers<4>(color_rect.string()) : std::nullopt) {
        if (magnitude((*stated)[0] - offset.x) < 1) offset.x = (*stated)[0];
        if (magnitude((*stated)[1] - offset.y) < 1) offset.y = (*stated)[1];
    }
    return {pixels.round(offset.x, entry), pixels.round(offset.y, entry)};
}

/// Reads one entry of `frames`.
[[nodiscard]] inline Frame cocos_frame(const DataNode& entry, int format, PixelRounder& pixels) {
    CocosFrame keys = read_cocos_keys(entry, format);
    if (keys.size.x == 0 || keys.size.y == 0) keys.size = keys.art;
    const auto whole = [&](double length) { return pixels.round(length, entry); };
    const glm::dvec2 stored = keys.rotated ? glm::dvec2(keys.art.y, keys.art.x) : keys.art;
    const glm::dvec2 anchor = cocos_pair(entry["anchor"], {0.5, 0.5}); // from the bottom left
    return {.rect = {whole(keys.corner.x), whole(keys.corner.y), whole(stored.x), whole(stored.y)},
            .rotation = keys.rotated ? 90 : 0,
            .offset = cocos_trim_offset(entry, keys, pixels),
            .size = {whole(keys.size.x), whole(keys.size.y)},
            .pivot = glm::vec2(glm::dvec2(anchor.x, 1 - anchor.y))};
}

/// Lists the names that an atlas gives its image, in the order in which to try them.
[[nodiscard]] inline std::vector<std::string> cocos_image_names(const std::filesystem::path& path,
                                                                const DataNode& metadata) {
    const std::string named(metadata["textureFileName"].string(""));
    // The engines add a suffix such as `-hd` to the name for a denser screen, and this key has the name with it.
    const std::string real(metadata["realTextureFileName"].string(""));
    if (!named.empty() || !real.empty()) {
        const bool real_extends_named = real.starts_with(named.substr(0, named.rfind('.')));
        return real_extends_named ? std::vector{real, named} : std::vector{named, real};
    }
    // Only Zwoptex writes `target`. The engines ignore it and take the PNG of the atlas's own name.
    const DataNode target = metadata["target"];
    if (!target.is_object()) return {};
    return {as_utf8(utf8_of(path.stem())) + ".png",
            text(target["textureFileName"].string(""), target["textureFileExtension"].string(""))};
}

/// Adds the image of the atlas at `path`, and returns its page number.
inline Result<int> add_cocos_page(Importer& importer, AtlasBuilder& atlas, const std::filesystem::path& path,
                                  const DataNode& root, int format) {
    const DataNode metadata = root["metadata"];
    const DataNode target = metadata["target"];
    const glm::dvec2 size_in_format_0(root["texture"]["width"].length(0), root["texture"]["height"].length(0));
    const std::vector<std::string> names = cocos_image_names(path, metadata);
    NamedPage page{.size = glm::ivec2(cocos_pair(metadata["size"], size_in_format_0)),
                   .premultiplied = metadata["premultiplyAlpha"].boolean(false) ||
                                    (target.is_object() && target["premultipliedAlpha"].boolean(false)),
                   .try_png_of_same_name = true};
    if (root.failed()) return root.error();
    for (const std::string& name : names) {
        if (page.image.empty()) page.image = name;
        const Result<std::optional<File>> image = importer.files.find(path, name);
        if (!image) return image.error();
        if (!*image) continue;
        // Cocos Studio writes format 0, and states a size of 1024x1024 whatever the image has.
        if (format == 0 && importer.can_decode((*image)->bytes)) page.size = {0, 0};
        return atlas.add_image(**image, page);
    }
    return atlas.add_page(path, page);
}

/// Adds the page and the frames of the atlas at `path`. Anything wrong is reported as an error in the document.
inline void add_cocos_atlas(Importer& importer, AtlasBuilder& atlas, const std::filesystem::path& path,
                            const DataNode& root) {
    const int format = root["metadata"]["format"].integer(0, 3, 0);
    const Vector<DataNode> entries = root["frames"].members();
    if (entries.empty()) root["frames"].expected("a dictionary of at least one frame");
    const Result<int> page = add_cocos_page(importer, atlas, path, root, format);
    if (!root["metadata"].accept(page)) return;

    PixelRounder pixels;
    SortedSet<std::string_view> names;
    Vector<std::pair<DataNode, Frame>> aliases;
    for (const DataNode& entry : entries) {
        Frame frame = cocos_frame(entry, format, pixels);
        frame.page = *page;
        if (!entry.accept(atlas.add_frame(entry.key(), frame))) return;
        if (entry.has("vertices")) atlas.note_polygon();
        names.insert(entry.key());
        for (const DataNode& alias : entry["aliases"].items()) {
            if (!alias.accept(importer.validate_frame_count(count_of(aliases) + 1))) return;
            aliases.emplace_back(alias, frame);
        }
    }
    // Aliases come last, so that the index of every other frame is its position in the file.
    for (const auto& [alias, frame] : aliases) {
        const bool is_new_name = names.insert(alias.string());
        if (is_new_name && !alias.accept(atlas.add_frame(alias.string(), frame))) return;
    }
    pixels.warn_if_rounded(importer);
}

} // namespace flipbook::detail
