// Bad files, the limits and the root folder.
#include "import/loading.hpp"

namespace loading {
namespace {

TEST_CASE("a rect outside its page is an error with the file, the place and both sizes") {
    const auto moved = [](const char* name, const char* from, const char* to) {
        return error_of(replaced(fixture(name), from, to));
    };
    const std::string cause = ": expected a rect inside the 32x32 page, found ";
    CHECK(moved("aseprite.json", "\"y\": 16", "\"y\": 25") ==
          "input: $.frames[\"imp 3.aseprite\"]" + cause + "8x8 at (0, 25)");
    CHECK(moved("texture_packer.json", "\"y\": 16", "\"y\": 17") == "input: $.frames[2]" + cause + "16x16 at (0, 17)");
    CHECK(moved("libgdx.atlas", "xy: 16", "xy: 24") == "input: line 14, region \"panel\"" + cause + "9x9 at (24, 16)");
    CHECK(moved("sparrow.xml", "x=\"16\"", "x=\"-1\"") ==
          "input: line 7, column 3, <SubTexture>" + cause + "6x6 at (-1, 16)");
}

TEST_CASE("a missing, damaged or resized image is named") {
    const std::string text = fixture("aseprite.json");
    check_says(error_of(replaced(text, "sheet.png", "gone.png")), {"$.meta.image", "\"gone.png\"", "nothing"});
    check_says(error_of(text, {}, {{"sheet.png", "version https://git-lfs"}}), {"sheet.png", "\"version https"});
    check_says(load_text(replaced(text, "\"w\": 32", "\"w\": 64"))->warnings.at(0), {"32x32 and not 64x32"});
    check_says(fb::load(fixtures / "gone.json").error().message, {"gone.json", "nothing"});
}

TEST_CASE("JSON or XML that is cut off anywhere is an error with its line") {
    for (const char* name : {"texture_packer.json", "sparrow.xml"}) {
        const std::string text = fixture(name);
        for (std::size_t length = 1; length < text.size() - 1; ++length)
            check_says(error_of(text.substr(0, length)), {"input: line "});
    }
    check_says(error_of(""), {"an empty file"});
    check_says(error_of("sheet.png\nsize: 32, 32\na\nxy: 1, 2\n"), {"line 3", "cut off"});
    check_says(error_of("sheet.png\nsize: 32, 32\na\nbounds: 1, 2, 3"), {"line 4, bounds", "4 whole numbers"});
    check_says(error_of("sheet.png\nsize: 32, 32\na\nrotate: 45"), {"line 4, rotate", "\"45\""});
}

TEST_CASE("a value of any wrong type, anywhere, gives an asset or an error with a path") {
    for (const char* name : {"aseprite.json", "tileset.tsj", "version1_packed.json"}) {
        const std::string text = fixture(name);
        for (std::size_t colon = text.find("\": "); colon != std::string::npos; colon = text.find("\": ", colon + 1))
            for (const char* wrong : {"[[]]", "{}", "-1e30"}) {
                // The old value stays, under a key of its own.
                const std::string changed = text.substr(0, colon + 3) + wrong + ", \"was" + text.substr(colon);
                const auto asset = load_text(changed, {.decode_images = false});
                if (!asset) check_says(asset.error().message, {"input: $", "expected", "found"});
            }
    }
}

TEST_CASE("a name cannot break a message's line or steer a terminal") {
    const std::string message = error_of(R"({"frames": {"a\n\u001b[2J": 5}, "meta": {"image": "sheet.png"}})");
    CHECK(message == R"(input: $.frames["a\x0A\x1B[2J"]: expected an object, found 5)");
}

TEST_CASE("each limit refuses by name, and can be raised") {
    const auto refusal = [](const char* name, const fb::LoadLimits& limits) {
        return fb::load(fixtures / name, {.limits = limits}).error().message;
    };
    check_says(refusal("aseprite.json", {.max_bytes = 500}), {"500 bytes (max_bytes)"});
    check_says(error_of(fixture("aseprite.json"), {.limits = {.max_bytes = 500}}), {"max_bytes"});
    check_says(refusal("libgdx.atlas", {.max_pixels = 2047}), {"max_pixels", "found 2048"});
    CHECK(refusal("libgdx.atlas", {.max_pixels = 2048}) == "");
    for (const char* name : {"aseprite.json", "libgdx.atlas", "sparrow.xml", "tileset.tsx"})
        check_says(refusal(name, {.max_frames = 2}), {"max_frames"});
    CHECK(refusal("aseprite.json", {.max_frames = 4}) == "");
    for (const char* name : {"aseprite.json", "tileset.tsx"}) {
        check_says(refusal(name, {.max_nesting = 3}), {"max_nesting"});
        check_says(refusal(name, {.max_items = 20}), {"max_items"});
    }
}

TEST_CASE("small files that ask for a great deal are refused under the usual limits") {
    check_says(error_of(std::string(100'000, '[')), {"max_nesting"});
    std::string opened;
    std::string closed;
    for (int i = 0; i < 50'000; ++i) opened += "<a>", closed += "</a>";
    check_says(error_of(opened + closed), {"max_nesting"});
    const std::string vast_tga("\0\0\3\0\0\0\0\0\0\0\0\0\xFF\x7F\xFF\x7F\x08\0", 18);
    check_says(error_of(vast_tga), {"max_pixels"});
    check_says(
        error_of(R"({"tilewidth": 1, "tileheight": 1, "image": "none", "imagewidth": 2000, "imageheight": 2000})",
                 {.decode_images = false}),
        {"max_frames"});
}

TEST_CASE("copies of animations count against the limit on items") {
    std::string text =
        R"({"flipbook": 1, "source": "sheet.png", "grid": {"frame": [1, 1]}, "animations": [{"name": "all", "first": 0})";
    for (int i = 0; i < 20; ++i) text += R"(, {"from": "all", "name": )" + std::to_string(i) + "}";
    check_says(error_of(text + "]}", {.limits = {.max_items = 10'000}}), {"$.animations[9]", "max_items"});
}

TEST_CASE("nothing outside the root folder is read") {
    const Folder folder;
    const fs::path outside = folder.write("mods_private/sheet.png", fixture("sheet.png"));
    folder.write("mods/common/inside.png", fixture("sheet.png"));
    const fb::LoadOptions confined{.root = folder.path / "mods" / ""};
    const auto naming = [&](const std::string& image) {
        return folder.write("mods/imp/a.xml", replaced(fixture("sparrow.xml"), "sheet.png", image));
    };

    std::vector<std::string> ways_out{"../../mods_private/sheet.png", "..\\..\\MODS_private\\sheet.png",
                                      outside.string()};
    fs::create_directories(folder.path / "mods/imp");
    std::error_code no_links; // Windows lets few users make them
    fs::create_symlink(outside, folder.path / "mods/imp/link.png", no_links);
    fs::create_directory_symlink(outside.parent_path(), folder.path / "mods/imp/door", no_links);
    if (!no_links) ways_out.insert(ways_out.end(), {"link.png", "LINK.png", "door/sheet.png"});
    for (const std::string& image : ways_out) {
        CAPTURE(image);
        CHECK(fb::load(naming(image)));
        check_says(fb::load(naming(image), confined).error().message, {"root folder"});
    }
    CHECK(fb::load(naming("../common/inside.png"), confined));
    check_says(fb::load(outside, confined).error().message, {"root folder"});
    const fs::path pointer = folder.write("mods/a.json", R"({"flipbook": 1, "source": "../mods_private/sheet.png"})");
    check_says(fb::load(pointer, confined).error().message, {"$.source", "root folder"});
}

TEST_CASE("a libGDX atlas that is cut off inside a record is an error, where what is left shows it") {
    const std::string text = fixture("libgdx.atlas");
    const auto check_cuts = [&](std::size_t first, std::size_t last) {
        for (std::size_t length = first; length <= last; ++length) {
            CAPTURE(length);
            check_says(error_of(text.substr(0, length)), {"input: line "});
        }
    };
    check_cuts(text.find("format"), text.find("10\npanel"));
    check_cuts(text.find("panel") + 1, text.find("-1\n") + 1);
    check_cuts(text.rfind("sheet.png") + 1, text.find("4\noffsets"));
    check_cuts(text.find("offsets") + 1, text.find("\nrotate:270") - 1);
    check_says(error_of(text.substr(0, text.find("  orig: 9"))), {"line 14, region \"panel\"", "`index`", "cut off"});
    check_says(error_of(text + "split:1,2"), {"split", "4 whole numbers"});
}

TEST_CASE("a libGDX atlas that leaves keys out by choice is not taken for one that is cut off") {
    const std::string brief = "a\n  rotate: false\n  xy: 0, 0\n  size: 1, 1\n";
    CHECK(error_of("sheet.png\nrepeat: none\n" + brief + brief) == "");
    CHECK(error_of("sheet.png\n" + brief) == "");
    CHECK(error_of("sheet.png\n" + brief + "  index: -1\nadded\n  xy: 0, 0\n  size: 1, 1") == "");
    CHECK(error_of("sheet.png\na\nbounds:0,0,4,4\noffsets:0,0,4,3\n") == "");
}

} // namespace
} // namespace loading
