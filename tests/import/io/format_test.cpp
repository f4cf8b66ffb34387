// Formats and image decoders that a program adds.
#include "import/loading.hpp"

#include <sstream>

namespace loading {
namespace {

/// The file `STRIP sheet.png 8` cuts that image into square cells. `LIKE other` is another sprite file.
fb::Result<fb::Asset> read_strip(const fb::SourceFile& file, fb::LoadContext& context) {
    std::istringstream words(file.text);
    std::string kind;
    std::string name;
    std::int64_t side = 0;
    words >> kind >> name >> side;
    if (kind == "LIKE") return context.load(name);
    if (const fb::Result<void> allowed = context.reserve(side); !allowed) return allowed.error();
    const fb::Result<fb::SourceFile> page = context.open(name);
    if (!page) return page.error();
    fb::Result<fb::Image> image = context.decode(*page);
    if (!image) return image.error();
    if (side == 16) context.warn("large\ncells");
    const glm::ivec2 size = side == 7 ? glm::ivec2(7, 7) : image->size; // a mistake that the loader must notice
    const fb::Sheet sheet =
        fb::Sheet::grid({.image = size, .frame = glm::ivec2(static_cast<int>(side)), .uv = context.options().uv})
            .value();
    const fb::Entry<> spin{"spin", {.frames = sheet.row(0, 2), .each = fb::ms(10)}};
    return fb::Asset{.sheet = sheet, .images = {std::move(*image)}, .animations = {spin}};
}

constexpr fb::Format strip_format{
    .name = "a strip",
    .matches =
        [](const fb::SourceFile& file) { return file.text.starts_with("STRIP ") || file.text.starts_with("LIKE "); },
    .read = read_strip};

struct StripFiles {
    StripFiles() {
        folder.write("art/Sheet.png", fixture("sheet.png"));
        formats.insert(formats.begin(), strip_format);
    }

    fb::Result<fb::Asset> load(std::string_view text, const fb::LoadOptions& options = {}) const {
        return fb::load(folder.write("art/a.strip", text), options, formats);
    }

    Folder folder;
    std::vector<fb::Format> formats = fb::formats::all();
};

TEST_CASE_FIXTURE(StripFiles, "a program's format gets its files, options and warnings through the loader") {
    const fb::Asset asset =
        load("\xEF\xBB\xBFSTRIP sheet.png 16\r\n", {.color_key = fb::Rgba{1, 0, 0}, .tick = fb::ms(25)}).value();
    CHECK(outline_of(asset) == "spin=0,1");
    CHECK(asset.find("spin")->each == fb::ms(25));
    CHECK(source_of(asset, 1, 0, 0) == glm::ivec2(16, 0));
    CHECK(source_of(asset, 0, 1, 0) == glm::ivec2(-1, -1));
    CHECK(asset.frame_names == std::vector<std::string>{"0", "1", "2", "3"});
    CHECK(asset.files.size() == 2);
    check_says(asset.warnings.at(0), {"a.strip: large\\x0Acells"});
}

TEST_CASE_FIXTURE(StripFiles, "a program's format can be a source, have a source, and be watched") {
    folder.write("art/b.json", R"({"flipbook": 1, "source": "c.strip", "animations": [{"name": "spin", "ms": 3}]})");
    folder.write("art/c.strip", "STRIP sheet.png 8");
    CHECK(load("LIKE b.json").value().find("spin")->each == fb::ms(3));
    fb::AssetWatcher watcher = fb::watch(folder.path / "art/a.strip", {}, formats).value();
    folder.write("art/c.strip", "STRIP sheet.png 16");
    CHECK(watcher.poll());
    CHECK(watcher.asset().sheet.size() == 4);
}

TEST_CASE_FIXTURE(StripFiles, "a program's format is held to the root, the limits and the rules of an asset") {
    const auto refusal = [&](std::string_view text, const fb::LoadOptions& options = {}) {
        return load(text, options).error().message;
    };
    folder.write("outside.png", fixture("sheet.png"));
    check_says(refusal("STRIP ../outside.png 8", {.root = folder.path / "art"}), {"a.strip: ", "inside the root"});
    check_says(refusal("STRIP sheet.png 8", {.limits = {.max_pixels = 1000}}), {"Sheet.png: ", "max_pixels"});
    check_says(refusal("STRIP sheet.png 8", {.limits = {.max_frames = 15}}), {"max_frames"});
    check_says(refusal("STRIP sheet.png 9000000000"), {"max_memory"});
    check_says(refusal("STRIP sheet.png -1"), {"max_memory"});
    check_says(refusal("STRIP sheet.png 7"), {"page 0: expected an image of 7x7"});
    check_says(refusal("STRIP sheet.png 32"), {"\"spin\"", "step 1"});
    check_says(refusal("LIKE a.strip"), {"at most 8 files"});
    check_says(refusal("?"), {"a strip, "});
}

/// Decodes `DOT`, a digit for the width, a digit for the height, and a byte of red.
const fb::ImageDecoder dot_decoder{
    .size = [](std::span<const std::uint8_t> bytes) -> std::optional<glm::ivec2> {
        if (bytes.size() < 5 || std::string(bytes.begin(), bytes.begin() + 3) != "DOT") return {};
        return glm::ivec2(bytes[3] - '0', bytes[4] - '0');
    },
    .decode = [](std::span<const std::uint8_t> bytes) -> fb::Result<fb::Image> {
        if (bytes.size() < 6) return fb::Error{"no colour"};
        return fb::Image::filled({bytes[3] - '0', bytes[5] == '!' ? 1 : bytes[4] - '0'}, {bytes[5], 0, 0});
    },
    .extensions = {".Dot"}};

TEST_CASE("a program's decoder reads plain images, the pages of atlases and the files of folders") {
    const fb::LoadOptions options{.grid = {.frame = {2, 2}}, .decoders = {dot_decoder}};
    CHECK(outline_of(load_text("DOT42A", options).value()) == "row0=0,1");
    check_says(error_of("DOT42A"), {"known format"});

    const std::string atlas =
        R"(<TextureAtlas imagePath="p"><SubTexture name="a" x="0" y="0" width="3" height="3"/></TextureAtlas>)";
    CHECK(load_text(atlas, options, {{"p", "DOT33A"}}).value().images.at(0) == fb::Image::filled({3, 3}, {'A', 0, 0}));
    const auto undecoded = load_text(atlas, {.decode_images = false, .decoders = {dot_decoder}}, {{"p", "DOT45"}});
    CHECK(undecoded.value().sheet.pages().at(0) == glm::ivec2(4, 5));

    const Folder folder;
    folder.write("run_1.dot", "DOT22A");
    folder.write("run_2.DOT", "DOT22B");
    const fb::Asset frames = fb::load(folder.path, {.decoders = {dot_decoder}}).value();
    CHECK(outline_of(frames) == "run=0,1");
    CHECK(source_of(frames, 1, 0, 0).x == 'B');
}

TEST_CASE("a program's decoder is held to the limits and to the size that it states") {
    const fb::LoadOptions options{.limits = {.max_pixels = 80}, .decoders = {{}, dot_decoder}};
    check_says(error_of("DOT99", options), {"max_pixels"});
    check_says(error_of("DOT88", options), {"input: no colour"});
    check_says(error_of("DOT08A", options), {"found 0x8"});
    check_says(error_of("DOT88!", options), {"8x8 image", "found 8 pixels"});
}

TEST_CASE("an empty file is named as such") {
    CHECK(error_of("") == "input: byte 0: expected a sprite file, found an empty file (0 bytes)");
}

} // namespace
} // namespace loading
