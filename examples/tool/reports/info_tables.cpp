#include <algorithm>
#include <cstdio>
#include <set>
#include <vector>

#include "../animations/animation_text.hpp"
#include "../output/pixel_limits.hpp"
#include "info_report.hpp"

namespace tool {

namespace {

using Row = std::vector<std::string>;

/// Returns how many columns text takes on a terminal. A combining accent takes none, and East Asian letters and emoji
/// take two.
std::size_t shown_width(std::string_view words) {
    std::size_t width = 0;
    for (const char32_t code : characters_of(words)) {
        const bool accent = code >= 0x300 && code < 0x370;
        const bool wide = (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60) || code >= 0x1F300;
        width += accent ? 0 : wide ? 2 : 1;
    }
    return width;
}

/// Prints rows in aligned columns. `alignment` has an `l` (left) or an `r` (right) for each column.
void print_table(const std::vector<Row>& rows, std::string_view alignment) {
    constexpr std::size_t max_width = 100; // one very long name must not add its length to every other line
    std::vector<std::size_t> widths(alignment.size());
    for (const Row& row : rows)
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::clamp(shown_width(row[i]), widths[i], max_width);
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - std::min(widths[i], shown_width(row[i])), ' ');
            line.append(alignment[i] == 'r' ? padding + row[i] : row[i] + padding).append("  ");
        }
        std::puts(line.erase(line.find_last_not_of(' ') + 1).c_str());
    }
}

std::string memory_text(std::int64_t pixels) {
    const double kibibytes = static_cast<double>(pixels) * 4 / 1024;
    return kibibytes < 1024 ? decimal(kibibytes) + " KiB" : decimal(kibibytes / 1024) + " MiB";
}

/// Returns `100 each` if all steps last equally long, and otherwise the first few durations.
std::string timing_text(const fb::Animation<>& animation) {
    constexpr std::size_t most_shown = 8;
    const std::vector<fb::Time> durations = step_durations(animation);
    if (std::set(durations.begin(), durations.end()).size() == 1)
        return decimal(milliseconds(durations[0])) + (durations.size() > 1 ? " each" : "");
    std::string words;
    for (std::size_t i = 0; i < std::min(durations.size(), most_shown); ++i)
        words.append(i > 0 ? " " : "").append(decimal(milliseconds(durations[i])));
    return durations.size() > most_shown ? words + " ..." : words;
}

/// Lists the names of the markers, boxes and points.
std::string extras_text(const fb::Animation<>& animation) {
    std::string words;
    const auto list = [&](const char* kind, const auto& items) {
        std::set<std::string> names;
        for (const auto& item : items) names.insert(printable(item.name));
        if (!names.empty()) words.append(words.empty() ? "" : "; ").append(kind);
        for (const std::string& name : names) words.append(name == *names.begin() ? " " : ", ").append(name);
    };
    list("markers", animation.markers);
    list("boxes", animation.boxes);
    list("points", animation.points);
    return words;
}

std::string comma_separated(const std::vector<std::string>& names) {
    std::string words;
    for (const std::string& name : names) words.append(words.empty() ? "" : ", ").append(printable(name));
    return words;
}

} // namespace

void print_character(const fb::SpriteInfo& sprite, const std::string& heading) {
    std::vector<Row> rows;
    if (sprite.has_graph) rows.push_back({"States", comma_separated(sprite.states)});
    if (!sprite.triggers.empty()) rows.push_back({"Triggers", comma_separated(sprite.triggers)});
    std::vector<std::string> parameters;
    for (const auto& [name, initial, is_boolean] : sprite.parameters) {
        const char* truth = initial != 0 ? "true" : "false";
        parameters.push_back(text(name, " = ", is_boolean ? truth : decimal(static_cast<double>(initial), 4)));
    }
    if (!parameters.empty()) rows.push_back({"Parameters", comma_separated(parameters)});
    for (fb::PartInfo part : sprite.parts) {
        std::replace(part.options.begin(), part.options.end(), part.initial, part.initial + " (worn)");
        rows.push_back({"Part " + printable(part.name), comma_separated(part.options)});
    }
    if (rows.empty()) return;
    std::puts(heading.empty() ? "" : text("\n", printable(heading)).c_str());
    print_table(rows, "ll");
}

void print_sprites_table(const std::vector<SpriteGroup>& groups) {
    std::vector<Row> rows{{"Sprite", "Frames", "Animations", "File"}};
    std::int64_t pixels = 0;
    int pages = 0;
    for (const SpriteGroup& group : groups) {
        for (const glm::ivec2 size : group.pages) pixels += pixel_count(size);
        pages += count_of(group.pages);
        for (const fb::SpriteInfo& sprite : group.sprites)
            rows.push_back({printable(sprite.name), text(sprite.sheet.size()), text(sprite.entries.size()),
                            printable(sprite.file)});
    }
    std::puts(text(counted(count_of(rows) - 1, "sprite"), " on ", counted(pages, "page"), ", ", memory_text(pixels),
                   " of texture memory as RGBA8\n")
                  .c_str());
    print_table(rows, "lrrl");
    for (const SpriteGroup& group : groups)
        for (const fb::SpriteInfo& sprite : group.sprites) print_character(sprite, sprite.name);
}

void print_info_tables(const fb::Asset& asset) {
    const auto set = must(fb::AnimationSet<>::make(asset.sheet, asset.animations));
    const fb::Sheet& sheet = asset.sheet;
    std::int64_t pixels = 0;
    std::vector<Row> pages{{"Page", "Size", "Memory", "Image"}};
    for (int page = 0; page < count_of(sheet.pages()); ++page) {
        const std::int64_t area = pixel_count(at(sheet.pages(), page));
        const std::filesystem::path& file = at(asset.page_sources, page).file;
        pages.push_back({text(page), text(at(sheet.pages(), page)), memory_text(area),
                         file.empty() ? "(made while loading)" : printable(text(file))});
        pixels += area;
    }
    const std::string grid = sheet.rows() > 0 ? text(" of ", sheet[0].size, " in ", counted(sheet.columns(), "column"),
                                                     " and ", counted(sheet.rows(), "row"))
                                              : "";
    std::puts(text(counted(sheet.size(), "frame"), grid, ", ", counted(count_of(asset.animations), "animation"), ", ",
                   memory_text(pixels), " of texture memory as RGBA8\n")
                  .c_str());
    print_table(pages, "rrrl");
    if (asset.animations.empty()) return;

    std::vector<Row> rows{{"Animation", "Facing", "Steps", "Length", "Plays", "Milliseconds", ""}};
    for (const auto& [name, animation] : asset.animations)
        rows.push_back({printable(name), std::string(fb::name_of(animation.facing)), text(animation.frames.size()),
                        decimal(milliseconds(set.length(name, animation.facing))) + " ms", repetition_text(animation),
                        timing_text(animation), extras_text(animation)});
    std::puts("");
    print_table(rows, "llrrlll");
}

} // namespace tool
