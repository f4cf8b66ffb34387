// The budget of memory that all the files of a load share.
#include "import/loading.hpp"
#include "support/aseprite_writer.hpp"
#include "support/gif_writer.hpp"

namespace loading {
namespace {

namespace sprite_writer = support::aseprite;

std::string refusal_within(std::int64_t max_memory, const support::Bytes& bytes, const fb::PackOptions& pack = {}) {
    return fb::load_bytes(bytes, "f", {}, {.limits = {.max_memory = max_memory}, .pack = pack}).error().message;
}

/// A JSON file with an animation of 1,000 steps, and `count` copies of it.
std::string copies_of_long_animation(int count) {
    std::string text = R"({"flipbook": 1, "source": "sheet.png", "grid": {"frame": [1, 1], "layout": "none"},
                           "animations": [{"name": "all", "count": 1000})";
    for (int i = 0; i < count; ++i) text += R"(, {"from": "all", "name": )" + std::to_string(i) + "}";
    return text + "]}";
}

TEST_CASE("steps that are within max_items are refused if their set would not fit in memory") {
    check_says(error_of(copies_of_long_animation(4000)), {"too long to play", "(max_memory)"});
    check_says(error_of(copies_of_long_animation(20), {.limits = {.max_memory = 5'000'000}}), {"(max_memory)"});
    CHECK(error_of(copies_of_long_animation(20), {.limits = {.max_memory = 20'000'000}}) == "");
}

TEST_CASE("pixels and items share the budget") {
    const auto sprite = [](int side, int tag_count) {
        const std::vector<sprite_writer::Tag> tags(static_cast<std::size_t>(tag_count), {"a"});
        return sprite_writer::file({{side, side}}, {{{sprite_writer::tags(tags)}}});
    };
    CHECK(refusal_within(1'200'000, sprite(500, 1)) == "");
    CHECK(refusal_within(1'200'000, sprite(1, 1000)) == "");
    check_says(refusal_within(1'200'000, sprite(500, 1000)), {"1200000 bytes of memory (max_memory)"});
}

TEST_CASE("a decoder's working copy counts") {
    const std::string tga = std::string("\0\0\3\0\0\0\0\0\0\0\0\0\x64\0\x64\0\x08\0", 18) + std::string(10'000, 'x');
    CHECK(error_of(tga, {.limits = {.max_memory = 110'000}}) == "");
    check_says(error_of(tga, {.limits = {.max_memory = 70'000}}), {"(max_memory)"});
    check_says(refusal_within(1'500'000, support::gif_file({500, 500}, {{.indices = {1}}})), {"(max_memory)"});
    check_says(error_of(std::string("\0\0\3\0\0\0\0\0\0\0\0\0\0\x40\0\x40\x08\0", 18)), {"(max_memory)"});
}

TEST_CASE("pages, trimmed copies and the canvases of groups count") {
    namespace w = sprite_writer;
    const support::Bytes dots = w::file({}, {{{w::layer("a"), w::cel(0, "R")}}, {{w::cel(0, "G")}}});
    CHECK(refusal_within(100'000, dots) == "");
    check_says(refusal_within(100'000, dots, {.extrude = 100}), {"(max_memory)"});

    const std::vector<support::Bytes> grouped{w::layer("group", {.kind = 1}), w::layer("a", {.level = 1}),
                                              w::cel(1, "R")};
    CHECK(refusal_within(1'500'000, w::file({.size = {500, 500}}, {{grouped}})) == "");
    check_says(refusal_within(1'500'000, w::file({.size = {500, 500}}, {{grouped}}), {.trim = true}), {"(max_memory)"});
    check_says(refusal_within(1'500'000, w::file({.size = {500, 500}, .flags = 3}, {{grouped}})), {"(max_memory)"});
}

TEST_CASE("a cel counts only until the last frame that shows it") {
    namespace w = sprite_writer;
    const w::Art large({100, 100}, support::Bytes(40'000, 255));
    std::vector<w::Frame> frames(5, {{w::cel(0, large)}});
    frames[0].chunks.insert(frames[0].chunks.begin(), w::layer("a"));
    const std::int64_t file_and_one_cel = 5 * 40'000 + 60'000;
    CHECK(refusal_within(file_and_one_cel, w::file({}, frames)) == "");
    for (int frame = 0; frame < 5; ++frame) frames.push_back({{w::linked_cel(0, frame)}});
    check_says(refusal_within(file_and_one_cel, w::file({}, frames)), {"(max_memory)"});
}

TEST_CASE("a slow blend mode counts for more of the drawing that is allowed") {
    namespace w = sprite_writer;
    const auto refusal = [](int mode) {
        const support::Bytes bytes =
            w::file({}, {{{w::layer("a"), w::layer("b", {.mode = mode}), w::cel(0, "R"), w::cel(1, "G")}}});
        return fb::load_bytes(bytes, "f", {}, {.limits = {.max_pixels = 3}}).error().message;
    };
    CHECK(refusal(0) == "");
    check_says(refusal(12), {"(max_pixels)", "blend modes"});
}

TEST_CASE("a file that is named again and again counts each time") {
    std::string pages = R"({"image": "big", "size": [1, 1]})";
    for (int i = 0; i < 5; ++i) pages += "," + pages;
    const std::string text = R"({"flipbook": 1, "frames": [{"rect": [0, 0, 1, 1]}], "pages": [)" + pages + "]}";
    const fb::LoadOptions options{.decode_images = false, .limits = {.max_memory = 2'000'000}};
    CHECK(error_of(text, options, {{"big", "KTX"}}) == "");
    check_says(error_of(text, options, {{"big", std::string(100'000, 'x')}}),
               {"big: it is read many times", "(max_memory)"});
}

TEST_CASE("text is refused before it is parsed if its values would not fit") {
    std::string values = "0";
    std::string elements = "<a/>";
    for (int i = 0; i < 12; ++i) {
        values += "," + values;
        elements += std::string(elements);
    }
    check_says(error_of("[" + values + "]", {.limits = {.max_memory = 400'000}}), {"(max_memory)"});
    check_says(error_of("<b>" + elements + "</b>", {.limits = {.max_memory = 400'000}}), {"(max_memory)"});
}

} // namespace
} // namespace loading
