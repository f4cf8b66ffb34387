// flipbook pack: any sprite file as an atlas: PNG pages, and a JSON file that loads back to the same animations.
#include <flipbook/asset/repack.hpp>
#include <flipbook/files/file.hpp>
#include <flipbook/import/formats/json_writer.hpp>

#include <cstdio>
#include <memory>
#include <vector>

#include "../progress.hpp"
#include "../text.hpp"
#include "command.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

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

void write_atlas(const fb::Asset& asset, const std::filesystem::path& out, const fb::PackOptions& options) {
    if (!out.has_filename())
        throw Failure(support::text_of(out) + ": expected a name such as atlas.json, found a folder");
    const std::string ending = fb::detail::normalised(support::text_of(out.extension()));
    const std::string stem = support::text_of(ending == ".json" || ending == ".png" ? out.stem() : out.filename());
    const auto beside = [&](const std::string& name) { return out.parent_path() / fb::detail::path_from_utf8(name); };

    const fb::Asset packed = must(fb::repack(asset, options));
    const int pages = count_of(packed.images);
    std::vector<std::string> names;
    std::vector<support::FileContents> files;
    for (int page = 0; page < pages; ++page) {
        names.push_back(pages == 1 ? stem + ".png" : text(stem, "-", page, ".png"));
        files.push_back({beside(names.back())});
    }
    const std::string json = must(fb::to_flipbook_json(packed, names));
    files.push_back(
        {ending == ".json" ? out : beside(stem + ".json"), json}); // last, so that a watcher finds its pages
    for (const support::FileContents& file : files) refuse_to_overwrite_input(asset, file.path);

    const std::vector<std::string> pngs = encode_pages(packed.images);
    for (int page = 0; page < pages; ++page) at(files, page).bytes = at(pngs, page);
    must(support::write_files(files));

    const auto report = [&](int index, const std::string& what) {
        std::puts(text(printable(support::text_of(at(files, index).path)), ": ", what).c_str());
    };
    for (int page = 0; page < pages; ++page) report(page, text(at(packed.images, page).size));
    report(pages, text(counted(packed.sheet.size(), "frame"), ", ", counted(count_of(packed.animations), "animation")));
}

void add_pack(CLI::App& app) {
    struct Call {
        std::filesystem::path out;
        fb::PackOptions options;
    };
    const auto call = std::make_shared<Call>();
    CLI::App& command = add_asset_command(
        app, "pack", "Pack the frames into an atlas: a PNG and a JSON file", "hero.aseprite --trim --out atlas.json",
        [call](const fb::Asset& asset) { write_atlas(asset, call->out, call->options); });
    fb::PackOptions& options = call->options;
    add_path(command, "-o,--out", call->out, "The JSON file to write; the pages go beside it").required();
    command.add_flag("--trim", options.trim, "Leave out the clear space around each frame");
    command.add_flag_callback(
        "--keep-duplicates", [&options] { options.merge_duplicates = false; },
        "Store frames with the same pixels separately");
    add_count(command, "--padding", options.padding, 0, 256, "The gap between frames (1)");
    add_count(command, "--extrude", options.extrude, 0, 256, "Repeat each frame's edge this far outwards (0)");
    command.add_flag("--power-of-two", options.power_of_two, "Round each page's size up to a power of two");
    add_count(command, "--max-size", options.max_size, 1, 16384, "The longest side of a page (4096)");
}

} // namespace tool
