// Parses the text of a libGDX or Spine atlas into a list of pages and regions.
#pragma once
#include <array>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../../core/base/vector.hpp"
#include "../../core/sheet/frame_checks.hpp"
#include "../io/decimal.hpp"
#include "../io/importer.hpp"

namespace flipbook::detail {

/// One page or region: a line with its name, and what the `key: values` lines after it say. Sizes are those of the
/// upright art, and `offset` is measured from the bottom left.
struct LibgdxBlock {
    std::string_view name{};
    int line = 0;
    bool is_page = false;
    std::optional<glm::ivec2> corner{};
    std::optional<glm::ivec2> size{};
    glm::ivec2 offset{0, 0};
    glm::ivec2 untrimmed{0, 0};
    /// The pivot in pixels from the bottom left of the untrimmed frame. Spine writes it for frame-by-frame exports.
    std::optional<glm::dvec2> origin{};
    /// Whether it has an `origin` that is not two numbers.
    bool has_bad_origin = false;
    int anticlockwise = 0;
    int index = -1;
    bool premultiplied = false;
    /// These show whether the file was cut off. The old packer writes every key in a fixed order: `repeat` is the last
    /// key of a page, and the keys of a region go from `rotate` through `xy` to `index`.
    bool has_old_corner = false;
    bool has_rotate = false;
    bool has_last_key = false;
};

/// Names a block in a message.
[[nodiscard]] inline std::string place_of(const LibgdxBlock& block) {
    return text("line ", block.line, block.is_page ? ", page " : ", region ", in_quotes(block.name));
}

/// Reads exactly `count` whole numbers, at most four, that are separated by commas.
inline Result<std::array<int, 4>> libgdx_numbers(std::string_view values, int count) {
    std::array<int, 4> numbers{};
    std::string_view rest = values;
    bool valid = true;
    for (int i = 0; valid && i < count; ++i) {
        const std::optional<double> number = parse_decimal(trimmed(take_until(rest, ','), " \t\""));
        valid = number && magnitude(*number) <= longest_side && is_whole(*number);
        if (valid) at(numbers, i) = static_cast<int>(round_product(*number, 1, longest_side));
    }
    if (valid && rest.empty()) return numbers;
    return fail("expected ", count, count == 1 ? " whole number" : " whole numbers", ", found ", in_quotes(values));
}

/// Returns how many numbers a key of a region takes, or 0 for any other key.
[[nodiscard]] constexpr int libgdx_number_count(std::string_view key) noexcept {
    if (key == "bounds" || key == "offsets" || key == "split" || key == "pad") return 4;
    if (key == "xy" || key == "size" || key == "orig" || key == "offset") return 2;
    return key == "rotate" || key == "index" ? 1 : 0;
}

/// Reads the two numbers of `origin`. libGDX leaves the meaning of that key to the game, so other text is no error.
[[nodiscard]] inline std::optional<glm::dvec2> libgdx_origin(std::string_view values) {
    const std::optional<double> x = parse_decimal(take_until(values, ','));
    const std::optional<double> y = parse_decimal(values);
    if (!x || !y || magnitude(*x) > longest_side || magnitude(*y) > longest_side) return {};
    return glm::dvec2(*x, *y);
}

/// Stores one `key: values` line in its block. Unknown keys are skipped, as libGDX skips them.
inline Result<void> read_libgdx_key(std::string_view key, std::string_view values, LibgdxBlock& block) {
    if (key == "pma") block.premultiplied = normalised(values) == "true";
    if (key == "xy") block.has_old_corner = true;
    if (key == "rotate") block.has_rotate = true;
    if (key == (block.is_page ? "repeat" : "index")) block.has_last_key = true;
    if (block.is_page && key != "size") return {};
    if (key == "origin") {
        block.origin = libgdx_origin(values);
        block.has_bad_origin = !block.origin;
    }
    if (key == "rotate") values = normalised(values) == "true" ? "90" : normalised(values) == "false" ? "0" : values;
    const int count = libgdx_number_count(key);
    if (count == 0) return {};
    const Result<std::array<int, 4>> numbers = libgdx_numbers(values, count);
    if (!numbers) return numbers.error();
    const glm::ivec2 first((*numbers)[0], (*numbers)[1]);
    const glm::ivec2 second((*numbers)[2], (*numbers)[3]);
    if (key == "bounds" || key == "xy") block.corner = first;
    if (key == "bounds" || key == "size") block.size = count == 4 ? second : first;
    if (key == "offsets" || key == "offset") block.offset = first;
    if (key == "offsets" || key == "orig") block.untrimmed = count == 4 ? second : first;
    if (key == "index") block.index = first.x;
    if (key == "rotate") block.anticlockwise = (first.x % 360 + 360) % 360;
    if (block.anticlockwise % 90 == 0) return {};
    return fail("expected true, false, 90, 180 or 270, found ", in_quotes(values));
}

/// Splits the text into blocks. The first name, and the first after each blank line, is a page.
inline Result<Vector<LibgdxBlock>> parse_libgdx(Importer& importer, std::string_view rest) {
    Vector<LibgdxBlock> blocks;
    bool page_is_next = true;
    for (int number = 1, pages = 0; !rest.empty(); ++number) {
        std::string_view line = trimmed(take_until(rest, '\n'));
        const bool windows_path =
            page_is_next && line.size() > 2 && line[1] == ':' && (line[2] == '\\' || line[2] == '/');
        if (line.empty()) {
            page_is_next = true;
        } else if (windows_path || line.find(':') == std::string_view::npos) {
            pages += page_is_next ? 1 : 0;
            blocks.push_back({.name = line, .line = number, .is_page = page_is_next});
            if (const Result<void> allowed = importer.validate_frame_count(max_of(count_of(blocks) - pages, pages));
                !allowed)
                return fail("line ", number, ": ", allowed.error().message);
            page_is_next = false;
        } else if (!blocks.empty()) {
            const std::string_view key = trimmed(take_until(line, ':'));
            if (const Result<void> read = read_libgdx_key(key, trimmed(line), blocks.back()); !read)
                return fail("line ", number, ", ", key, ": ", read.error().message);
        }
    }
    return blocks;
}

/// Refuses a file that seems to be cut off. Nothing marks the end of an atlas, so this can be seen only if the last
/// block is unlike what a packer writes. `ends_in_line` says that the file has no final line break.
inline Result<void> validate_libgdx_end(const Vector<LibgdxBlock>& blocks, bool ends_in_line) {
    if (blocks.empty()) return {};
    const LibgdxBlock& last = blocks.back();
    const auto cut_off = [&](const auto&... parts) {
        return fail(place_of(last), ": expected ", parts..., "; the file may be cut off");
    };
    if (last.is_page) return cut_off("a region, found none");
    if (!last.corner || !last.size) return {}; // this is reported later, as for any region
    const bool packer_writes_all_keys =
        last.has_old_corner && last.has_rotate && blocks[blocks.size() - 2].has_last_key;
    if (packer_writes_all_keys && !last.has_last_key) return cut_off("the keys up to `index`, found fewer");
    // The untrimmed height is the last number of `offsets`, and without a digit it is too small for the art.
    const int needed = last.offset.y + last.size->y;
    const bool height_is_too_small = last.untrimmed.y > 0 && last.untrimmed.y < needed;
    if (ends_in_line && !last.has_old_corner && height_is_too_small)
        return cut_off("an untrimmed height of at least ", needed, ", found ", last.untrimmed.y);
    return {};
}

} // namespace flipbook::detail
