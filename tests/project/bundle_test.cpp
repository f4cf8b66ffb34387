#include <fstream>
#include <iterator>

#include "described.hpp"
#include "support/allocations.hpp"
#include "support/playback.hpp"

namespace {

std::vector<std::uint8_t> kept_sample(const char* name) {
    std::ifstream file(std::string(FLIPBOOK_PROJECT_FIXTURES "/") + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
}

} // namespace

TEST_CASE("the kept samples of version 1 still open") {
    const auto project = fb::Project::from_bytes(kept_sample("bundle_v1.bin")).value();
    CHECK(project.pages().size() == 4);
    CHECK(project.pages()[3].size == glm::ivec2(256, 192));
    fb::Character hero = project.spawn("hero").value();
    REQUIRE(hero.restore(kept_sample("character_v1.bin")));
    CHECK(described::place_of(hero) == "attack/attack/1");
    CHECK(described::pages_of(hero) == "02");
    CHECK(hero.player().facing() == Facing::left);
    CHECK(told(hero.update(ms(350))) == "2 hit 3 finished started 0 1");
    CHECK(hero.state() == "walk");
}

TEST_CASE("the same sprite gives the same bundle on every machine, wherever its file is") {
    described::Sprite sprite = described::hero();
    sprite.file = "elsewhere.json";
    const std::vector<std::uint8_t> bytes = described::Reloadable(sprite).project.to_bytes();
    CHECK(bytes == kept_sample("bundle_v1.bin"));
    const auto shipped = fb::Project::from_bytes(bytes).value();
    CHECK(shipped.to_bytes() == bytes);
    CHECK(shipped.info("hero")->entries == sprite.art.animations);
    CHECK(shipped.info("hero")->sheet.frames() == sprite.art.sheet.frames());
}

TEST_CASE("a bundle that is damaged, cut off or newer is an error") {
    const std::vector<std::uint8_t> bytes = kept_sample("bundle_v1.bin");
    for (std::size_t index = 0; index < bytes.size(); index += 7) {
        std::vector<std::uint8_t> damaged = bytes;
        damaged[index] ^= 4U;
        CHECK_FALSE(fb::Project::from_bytes(damaged));
        CHECK_FALSE(fb::Project::from_bytes(std::span(bytes).first(index)));
    }
    std::vector<std::uint8_t> newer = bytes;
    newer[4] = 2;
    CHECK(refusal(fb::Project::from_bytes(resealed(newer))) == "bundle, byte 4: expected a version up to 1, found 2");
}

TEST_CASE("a forged count does not allocate what it claims") {
    const auto forged = resealed({'F', 'B', 'P', 'J', 1, 0, 0xFE, 0xFF, 0xFF, 0xFF, 0x0F, 0, 0, 0, 0});
    const std::size_t before = bytes_allocated_so_far;
    CHECK(refusal(fb::Project::from_bytes(forged)) == "bundle, byte 6: expected 2147483647 items, found the end");
    CHECK(bytes_allocated_so_far - before < 10'000);
}

TEST_CASE("a forged sprite is an error when it is first used") {
    const described::Reloadable art;
    art.data->pages.pop_back(); // the cloak is on this page
    const auto forged = fb::Project::from_bytes(art.project.to_bytes()).value();
    CHECK(refusal(forged.spawn("hero")).ends_with("expected one of 3 pages, found page 3"));
}

TEST_CASE("an empty project has no sprites, and makes a bundle") {
    fb::Project empty;
    CHECK_FALSE((empty.poll() || empty.error() || empty.spawn("hero")));
    const auto reopened = fb::Project::from_bytes(empty.to_bytes()).value();
    CHECK(reopened.names().empty());
}
