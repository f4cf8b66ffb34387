// Names that no Windows code page can spell. .ci/matrix builds this for Windows and runs it under Wine.
#include <doctest/doctest.h>
#include <flipbook/import_json.hpp>

#include <filesystem>
#include <fstream>
#include <string>

#define STB_IMAGE_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_image.h>
#include <stb_rect_pack.h>

namespace fb = flipbook;
namespace fs = std::filesystem;

TEST_CASE("a sheet and the image that it names load from a folder whose name is not ASCII") {
    const fs::path folder = u8"héros_勇者";
    const fs::path sheet = folder / u8"герой.json";
    fs::remove_all(folder);
    fs::create_directories(folder / u8"εικόνες");
    fs::copy_file(FLIPBOOK_ART_DIR "/hero.png", folder / u8"εικόνες" / u8"épée 剣.png");
    const auto load_naming = [&](const std::string& image) {
        std::ofstream(sheet) << R"({"flipbook": 1, "source": ")" << image << R"(", "grid": {"frame": [48, 48]}})";
        return fb::load(sheet, {.root = folder}, {fb::formats::json, fb::formats::image});
    };

    for (const char* image : {"εικόνες/épée 剣.png", R"(εικόνες\\épée 剣.png)", R"(C:\\old\\εικόνες\\épée 剣.png)"}) {
        const auto asset = load_naming(image);
        REQUIRE(asset.error().message == "");
        CHECK(asset->sheet.columns() == 8);
        CHECK(asset->images.at(0) == fb::load_image(FLIPBOOK_ART_DIR "/hero.png").value());
    }

    const std::string refusal = load_naming("盾.png").error().message;
    CAPTURE(refusal);
    CHECK(refusal.starts_with("héros_勇者/герой.json"));
    CHECK(refusal.find("盾.png") != std::string::npos);
}

TEST_CASE("a name that is not valid Unicode gives an error and no exception") {
    const std::wstring half_a_pair{L'a', L'\\', static_cast<wchar_t>(0xD800), L'b'};
    CHECK(fb::load_image(half_a_pair).error().message.starts_with("a/\uFFFDb: expected a "));
    CHECK(fb::detail::path_from_utf8("h\xE9ros") == fs::path(L"h\u00E9ros")); // Windows-1252, as an old atlas has it
}
