// Files as people save them load as clean ones do.
#include "import/loading.hpp"

#include <clocale>
#include <cstdio>
#include <cstdlib>

namespace loading {
namespace {

/// The fixtures have nothing past U+00FF.
std::string as_latin1(std::string_view utf8) {
    std::string out;
    for (std::size_t i = 0; i < utf8.size(); ++i)
        out += utf8[i] == '\xC3' ? static_cast<char>(utf8[++i] + 0x40) : utf8[i];
    return out;
}

std::string as_wide(std::string_view utf8, std::size_t width, bool big_endian) {
    std::string out;
    for (const char c : as_latin1(utf8))
        out += big_endian ? std::string(width - 1, '\0') + c : c + std::string(width - 1, '\0');
    return out;
}

TEST_CASE("every encoding and line end gives the same asset") {
    for (const std::string& name : text_fixtures) {
        CAPTURE(name);
        const std::string text = fixture(name);
        const Files itself{{name, R"({"frames": [], "meta": {"image": "sheet.png"}})"}};
        const auto clean = load_text(text, {}, itself).value();
        for (const std::string& saved :
             {"\xEF\xBB\xBF" + text, "\xFF\xFE" + as_wide(text, 2, false), "\xFE\xFF" + as_wide(text, 2, true),
              as_wide(text, 2, false), std::string("\xFF\xFE\0\0", 4) + as_wide(text, 4, false), as_latin1(text),
              replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), replaced(text, "\n", " \t\n"),
              text.substr(0, text.size() - 1), "\n\n" + text + "\n\n\x1A"})
            check_same(load_text(saved, {}, itself), clean);
    }
}

TEST_CASE("UTF-16 keeps characters that take two units") {
    const std::string text = "\xFF\xFE" + as_wide("sheet.png\nsize: 32, 32\n", 2, false) + "\x3D\xD8\x09\xDC" +
                             as_wide("\nbounds: 0,0,1,1", 2, false);
    CHECK(load_text(text)->frame_names.at(0) == "\xF0\x9F\x90\x89");
}

TEST_CASE("numbers may be strings or have a decimal point") {
    const auto check_with = [](const char* name, const char* from, const char* to) {
        check_same(load_text(replaced(fixture(name), from, to)), *load_text(fixture(name)));
    };
    for (const char* eight : {": 8.0", ": \"8\"", ": \" 8.00 \"", ": 0.8e1", ": \"80e-1\""})
        check_with("aseprite.json", ": 8", eight);
    check_with("texture_packer.json", "true", "\"True\"");
    check_with("libgdx.atlas", "8, 4", "8.0,4.0");
    check_with("tileset.tsx", "\"8\"", "\"8.0\"");
    check_says(error_of(replaced(fixture("aseprite.json"), "\"x\": 16", "\"x\": 16.5")), {"whole number", "16.5"});
    check_says(error_of(replaced(fixture("sparrow.xml"), "2.5", "2,5")), {"pivotX", "a number", "\"2,5\""});
}

TEST_CASE("an image's path that starts with two slashes is looked for only beside the file") {
    const std::string text = replaced(fixture("aseprite.json"), "sheet.png", "//share/far.png");
    const std::string png = fixture("sheet.png");
    check_says(error_of(text, {}, {{"//share/far.png", png}, {"/share/far.png", png}}), {"nothing of that name"});
    CHECK(load_text(text, {}, {{"share/far.png", png}}));
}

#ifdef FLIPBOOK_LOCALES
TEST_CASE("the German locale changes nothing that is read or written") {
    const auto written = [] {
        std::string all;
        for (const std::string& name : text_fixtures) {
            const auto asset = fb::load(fixtures / name).value();
            all += fb::to_flipbook_json(asset, std::vector<std::string>(asset.images.size(), "a.png")).value();
        }
        return all;
    };
    const std::string plain = written();
    setenv("LOCPATH", FLIPBOOK_LOCALES, 1);
    std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
    CHECK(std::to_string(0.5) == "0,500000");
    const std::string german = written();
    std::setlocale(LC_NUMERIC, "C");
    CHECK(german == plain);
    check_says(plain, {"[0.25, 1]", "3.25"});
}
#endif

TEST_CASE("a file loads under any extension, from a folder with accents and spaces") {
    const Folder folder;
    folder.write("héros_勇者/mes images/planche é.png", fixture("sheet.png"));
    for (const char* name : {"aseprite.json", "libgdx.atlas", "sparrow.xml", "tileset.tsj", "version1_grid.json"}) {
        const std::string text = replaced(fixture(name), "sheet.png", "mes images/planche é.png");
        check_same(fb::load(folder.write("héros_勇者/LE HÉROS.TXT", text)), *fb::load(fixtures / name));
    }
}

TEST_CASE("an image is found through Windows paths, stale folders, another letter case and decomposed accents") {
    const Folder folder;
    folder.write("art/img/Épée.png", fixture("sheet.png"));
    const auto clean = fb::load(fixtures / "sparrow.xml").value();
    for (const char* name :
         {"img\\Épée.png", ".\\img\\..\\img\\Épée.png", "C:\\Users\\me\\img\\Épée.png", "/home/me/img/Épée.png",
          "old/place/img/Épée.png", "IMG/éPÉE.PNG", "img/E\u0301pe\u0301e.png"}) {
        CAPTURE(std::string(name));
        const auto asset = fb::load(folder.write("art/a.xml", replaced(fixture("sparrow.xml"), "sheet.png", name)));
        check_same(asset, clean);
        CHECK(asset->warnings.empty());
    }
}

TEST_CASE("the image of the file's own name stands in for a missing one, with a warning") {
    const Folder folder;
    folder.write("imp.png", fixture("sheet.png"));
    const auto asset = fb::load(folder.write("imp.aseprite.json", fixture("aseprite.json"))).value();
    check_says(asset.warnings.at(0), {"no image \"sheet.png\"", "imp.png"});
    const std::string unnamed = replaced(fixture("aseprite.json"), R"("image": "sheet.png",)", "");
    CHECK(fb::load(folder.write("imp.json", unnamed))->warnings.empty());
    CHECK_FALSE(fb::load(folder.write("imp.atlas", fixture("libgdx.atlas")))); // it has two pages
}

TEST_CASE("two images that differ only in letter case are an error that names both") {
    const Folder folder;
    const fs::path upper = folder.write("SHEET.png", fixture("sheet.png"));
    const fs::path mixed = folder.write("Sheet.png", fixture("sheet.png"));
    const auto asset = fb::load(folder.write("a.xml", fixture("sparrow.xml")));
    if (fs::equivalent(upper, mixed))
        CHECK(asset); // this file system ignores case
    else
        check_says(asset.error().message, {"SHEET.png", "Sheet.png", "both"});
}

TEST_CASE("a copied Sparrow atlas that still names the original's image is reported") {
    const Folder folder;
    folder.write("sheet.png", fixture("sheet.png"));
    CHECK(fb::load(folder.write("sheet.xml", fixture("sparrow.xml")))->warnings.empty());
    const fs::path copy = folder.write("angry.xml", fixture("sparrow.xml"));
    CHECK(fb::load(copy)->warnings.empty());
    folder.write("angry.png", fixture("sheet.png"));
    CHECK(fb::load(copy)->warnings.empty()); // either gives the same frames
    folder.write("angry.png", fixture("sheet.png") + "repainted");
    const auto asset = fb::load(copy).value();
    CHECK(asset.page_sources[0].file.filename() == "sheet.png");
    CHECK(asset.warnings.size() == 1);
    for (const std::string& warning : asset.warnings) check_says(warning, {"\"sheet.png\"", "angry.png"});
}

} // namespace
} // namespace loading
