// Replaces the global operator new, to count memory and to act as a process that has little of it.
#include <cstdlib>
#include <doctest/doctest.h>
#include <flipbook/image.hpp>
#include <new>

#include "encoding.hpp"
#include "support/gif_writer.hpp"

namespace fb = flipbook;

namespace {
std::size_t largest_allowed_block = SIZE_MAX;
std::size_t bytes_allocated = 0;
} // namespace

// If these were inlined, g++ would take their malloc and free for a mismatch with new and delete.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    if (size > largest_allowed_block) return nullptr;
    bytes_allocated += size;
    return std::malloc(size == 0 ? 1 : size);
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) std::abort();
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

TEST_CASE("an image that the limits allow and memory does not is an error") {
    support::Bytes png = encoding::encoded(encoding::noise({1, 1}), "png");
    encoding::state_png_size(png, {4000, 4000});
    const support::Bytes gif = support::gif_file({4000, 4000}, {{.indices = {0}}});
    const fb::Image dot = fb::Image::filled({1, 1});
    const std::vector cross{fb::Image::filled({4000, 1}), fb::Image::filled({1, 3998})};

    largest_allowed_block = 1 << 20;
    const std::string expected = "found too little memory for 4000x4000 (max_pixels allows it)";
    CHECK(fb::decode_image(png).error().message.ends_with(expected));
    CHECK(fb::decode_image(gif).error().message.ends_with(expected));
    CHECK(fb::cut_frame(dot, {.rect = {0, 0, 1, 1}, .size = {4000, 4000}}).error().message.ends_with(expected));
    CHECK(fb::pack_frames(cross, {.max_size = 4000}).error().message.find("too little memory") != std::string::npos);
    largest_allowed_block = SIZE_MAX;
}

TEST_CASE("a GIF's first frame, and a picture that fills its page, are not copied again") {
    constexpr std::size_t one_copy = std::size_t{500} * 500 * sizeof(fb::Rgba);
    const support::Bytes gif = support::gif_file({500, 500}, {{.indices = {0}, .disposal = 3}});
    bytes_allocated = 0;
    CHECK(fb::decode_image(gif));
    CHECK(bytes_allocated < one_copy * 3 / 2);

    const std::vector drawings{fb::Image::filled({500, 500}, {1, 2, 3})};
    bytes_allocated = 0;
    CHECK(fb::pack_frames(drawings, {.trim = true})->pages.at(0).size == glm::ivec2(500, 500));
    CHECK(bytes_allocated < one_copy * 3 / 2);
}

TEST_CASE("many frames with the same rect are read once") {
    const fb::Image page = fb::Image::filled({200, 200}, {1, 2, 3});
    const auto sheet = fb::Sheet::make({page.size}, std::vector(200, fb::Frame{.rect = {0, 0, 200, 200}})).value();
    bytes_allocated = 0;
    CHECK(fb::pack_sheets({{sheet, page}})->sheets.at(0).size() == 200);
    CHECK(bytes_allocated < page.pixels.size() * sizeof(fb::Rgba) * 10);
}
