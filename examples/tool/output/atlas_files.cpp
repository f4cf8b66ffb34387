#include "atlas_files.hpp"

#include <flipbook/loader.hpp>

#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "../common/progress.hpp"
#include "../common/text.hpp"
#include "aseprite_json.hpp"
#include "output_checks.hpp"
#include "support/arguments.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

/// Returns the file name that the atlas's files share, without `.json` or `.png`.
std::string atlas_stem(const std::filesystem::path& out) {
    const std::string extension = lower_case(text(out.extension()));
    return text(extension == ".json" || extension == ".png" ? out.stem() : out.filename());
}

/// Returns true if the loader looks for exactly this file when a JSON file names it as a page. It does not if the name
/// is not UTF-8, or if it reads as a path from another system, such as `a\b.png`.
bool loader_finds_page(const std::string& name) {
    const fb::Asset sample{.sheet = must(fb::Sheet::grid({.image = {1, 1}, .frame = {1, 1}}))};
    const std::string json = must(fb::to_flipbook_json(sample, {name}));
    const std::string png = must(support::encode_png(fb::Image::filled({1, 1})));
    const auto only_that_page = [&](const std::string& path) -> fb::Result<std::vector<std::uint8_t>> {
        if (path != name) return fb::Error{"there is no such file"};
        return std::vector<std::uint8_t>(png.begin(), png.end());
    };
    const std::vector<std::uint8_t> bytes(json.begin(), json.end());
    return fb::load_bytes(bytes, "atlas.json", only_that_page, {}, {fb::formats::json}).has_value();
}

std::vector<std::string> encode_pages(const std::vector<fb::Image>& pages) {
    Progress progress("Compressing page", count_of(pages));
    std::vector<std::string> pngs;
    for (const fb::Image& page : pages) {
        progress.show(count_of(pngs) + 1);
        pngs.push_back(must(support::encode_png(page)));
    }
    return pngs;
}

} // namespace

void check_atlas_name(const std::filesystem::path& out) {
    if (!out.has_filename() || out.filename() == "." || out.filename() == "..")
        throw Failure(text(out, ": expected a name such as atlas.json, found a folder"));
    check_extension(out, {".json", ".png"});
    if (!loader_finds_page(atlas_stem(out) + ".png"))
        throw WrongCall(text("--out: expected a UTF-8 file name with no backslash or drive letter, found ",
                             in_quotes(text(out.filename())), "; the atlas could not find its own pages"));
}

void check_size_to_pack(const fb::Sheet& sheet, PixelBudget budget) {
    for (int index = 0; index < sheet.size(); ++index) {
        const glm::ivec2 size = sheet[index].trimmed_size();
        check_picture_size(size.x, size.y, max_png_pixels, text("; it is frame ", index));
        budget.spend(pixel_count(size));
    }
}

void write_atlas(const fb::Asset& asset, const AtlasOutput& output, std::vector<std::string>& notes) {
    const std::filesystem::path& out = output.path;
    const fb::Asset packed = must(fb::repack(asset, output.packing));
    const int pages = count_of(packed.images);
    const std::string stem = atlas_stem(out);
    const auto beside = [&](const std::string& name) { return out.parent_path() / support::path_from_utf8(name); };
    std::vector<std::string> page_names;
    std::vector<std::filesystem::path> paths;
    for (int page = 0; page < pages; ++page) {
        page_names.push_back(pages == 1 ? stem + ".png" : text(stem, "-", page, ".png"));
        paths.push_back(beside(page_names.back()));
    }
    // The JSON file comes last, so that a program that watches it finds its new pages already there.
    paths.push_back(lower_case(text(out.extension())) == ".json" ? out : beside(stem + ".json"));
    const std::string json =
        output.format == AtlasFormat::flipbook
            ? must(fb::to_flipbook_json(packed, page_names))
            : aseprite_json(packed, stem + ".png", output.format == AtlasFormat::aseprite_array, notes);
    check_outputs(asset.files, paths);

    const std::vector<std::string> pngs = encode_pages(packed.images);
    std::vector<support::FileContents> files(paths.size(), {paths.back(), json});
    for (int page = 0; page < pages; ++page) at(files, page) = {at(paths, page), at(pngs, page)};
    make_folders(out.parent_path());
    must(support::write_files(files));

    const auto report = [&](int index, const std::string& what) {
        std::puts(printable(text(at(paths, index), ": ", what)).c_str());
    };
    for (int page = 0; page < pages; ++page) report(page, text(at(packed.images, page).size));
    report(pages, text(counted(packed.sheet.size(), "frame"), ", ", counted(count_of(packed.animations), "animation")));
}

} // namespace tool
