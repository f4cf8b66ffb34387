#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "clips.hpp"

namespace {

using SavedCrowd = std::vector<std::uint8_t>;

/// Two sprites, after two others were removed and one of those entries was used again.
fb::Crowd<> sample_crowd() {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle first = crowd.add("idle");
    const fb::CrowdHandle second = crowd.add("idle");
    crowd.add("walk", {.time = fb::ms(130), .speed = 0.5f, .facing = fb::Facing::left});
    crowd.remove(first);
    crowd.remove(second);
    crowd.then(crowd.add("attack"), "walk");
    return crowd;
}

/// What version 1 wrote for `sample_crowd`. It must open for ever, so never change it.
const SavedCrowd crowd_of_version_1{
    0x46, 0x42, 0x43, 0x52, 0x01, 0x00, 0x03, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00,
    0x02, 0x00, 0x00, 0x00, 0x02, 0x04, 0x00, 0x00, 0x00, 0x77, 0x61, 0x6C, 0x6B, 0x00, 0x00, 0xA0, 0x6D,
    0x01, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x06, 0x20, 0x00, 0x02, 0x06, 0x00, 0x00, 0x00, 0x61,
    0x74, 0x74, 0x61, 0x63, 0x6B, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00,
    0x00, 0x60, 0x01, 0x02, 0x04, 0x00, 0x00, 0x00, 0x77, 0x61, 0x6C, 0x6B, 0xBD, 0x76, 0x89, 0xDF};

/// Gives bytes a checksum that matches them, as a faulty writer would.
SavedCrowd with_new_checksum(SavedCrowd bytes) {
    const std::size_t end = bytes.size() - 4;
    std::uint32_t hash = 2166136261U;
    for (std::size_t i = 0; i < end; ++i) hash = (hash ^ bytes[i]) * 16777619U;
    for (std::size_t i = 0; i < 4; ++i) bytes[end + i] = static_cast<std::uint8_t>(hash >> (8 * i));
    return bytes;
}

/// Why a crowd refuses the bytes. It also checks that the crowd is then as it was.
std::string crowd_refusal(const SavedCrowd& bytes) {
    fb::Crowd crowd(crowd_clips());
    crowd.add("walk", {.time = fb::ms(150)});
    const auto& events = crowd.update(fb::ms(50));
    const SavedCrowd before = crowd.save();
    const fb::Result<void> outcome = crowd.restore(bytes);
    REQUIRE_FALSE(outcome);
    REQUIRE((crowd.save() == before && !events.empty()));
    return outcome.error().message;
}

std::string crowd_refusal_with(std::size_t place, std::uint8_t value) {
    SavedCrowd bytes = crowd_of_version_1;
    bytes.at(place) = value;
    return crowd_refusal(with_new_checksum(bytes));
}

} // namespace

TEST_CASE("a crowd that version 1 saved still opens, and is still what a crowd saves") {
    fb::Crowd crowd(crowd_clips());
    REQUIRE(crowd.restore(crowd_of_version_1));
    REQUIRE(crowd.size() == 2);
    const fb::Animator<> walker = crowd.animator(fb::CrowdHandle::from_integer(3));
    CHECK(walker.time() == fb::ms(130));
    CHECK(walker.speed() == 0.5f);
    CHECK(walker.facing() == fb::Facing::left);
    const auto attacker = fb::CrowdHandle::from_integer(0x1'0000'0002);
    crowd.update(fb::ms(300));
    CHECK(crowd.animator(attacker).current() == "walk");
    CHECK(crowd.add("idle").to_integer() == 0x1'0000'0001);
    CHECK(sample_crowd().save() == crowd_of_version_1);
}

TEST_CASE("a restored crowd has the same live, dead and future handles") {
    fb::Crowd crowd(crowd_clips());
    std::vector<fb::CrowdHandle> handles;
    const auto churn = [](fb::Crowd<>& some, int rounds) {
        std::vector<fb::CrowdHandle> added;
        for (int round = 0; round < rounds; ++round) {
            added.push_back(some.add(round % 2 == 0 ? "walk" : "attack", {.time = fb::ms(round)}));
            if (round % 3 == 2) some.remove(some.handle_at(round * 7 % some.size()));
        }
        for (int count = 0; count < 20; ++count) some.remove(some.handle_at(count));
        return added;
    };
    handles = churn(crowd, 300);

    fb::Crowd restored(crowd_clips());
    churn(restored, 700); // a history of its own, which must leave no trace
    REQUIRE(restored.restore(crowd.save()));
    for (const fb::CrowdHandle handle : handles) REQUIRE(restored.index_of(handle) == crowd.index_of(handle));
    CHECK(frames_of(restored) == frames_of(crowd));
    CHECK(churn(restored, 200) == churn(crowd, 200));
    CHECK(restored.save() == crowd.save());
}

TEST_CASE("restoring an empty crowd empties a full one, and its buffer of events") {
    fb::Crowd crowd = sample_crowd();
    const auto& events = crowd.update(fb::ms(100));
    REQUIRE_FALSE(events.empty());
    REQUIRE(crowd.restore(fb::Crowd(crowd_clips()).save()));
    CHECK(crowd.size() == 0);
    CHECK(events.empty());
}

TEST_CASE("a saved crowd opens in reordered and retimed art as its animators would") {
    const fb::Animation<> walk{.frames = {3, 2, 1}, .each = fb::ms(250)};
    const fb::Animation<> attack{.frames = {4, 5}, .each = fb::ms(20), .passes = 1};
    const auto patched = fb::AnimationSet<>::make(crowd_sheet(), {{"attack", attack}, {"walk", walk}}).value();
    fb::Crowd before = sample_crowd();
    before.update(fb::ms(110));
    for (const bool keep_step : {false, true}) {
        fb::Crowd after(patched);
        REQUIRE(after.restore(before.save({.keep_step = keep_step})));
        CHECK(after.animator(before.handle_at(0)).step() == (keep_step ? 1 : 0));
        for (const fb::CrowdHandle sprite : {before.handle_at(0), before.handle_at(1)}) {
            fb::Animator alone(patched);
            REQUIRE(alone.restore(before.animator(sprite).save({.keep_step = keep_step})));
            CHECK(after.animator(sprite).save() == alone.save());
        }
    }
}

TEST_CASE("a saved crowd that is damaged or cut off anywhere is refused") {
    for (std::size_t place = 0; place < crowd_of_version_1.size(); ++place) {
        CAPTURE(place);
        SavedCrowd bytes = crowd_of_version_1;
        bytes[place] ^= 0x10U;
        CHECK(crowd_refusal(bytes).starts_with("saved state, byte "));
        bytes.resize(place);
        CHECK(crowd_refusal(bytes).starts_with("saved state, byte "));
    }
}

TEST_CASE("the refusal of a saved crowd says what is wrong and where") {
    const auto clips = crowd_clips();
    CHECK(crowd_refusal(fb::Animator(clips, "walk").save()) ==
          "saved state, byte 0: expected the tag FBCR of a crowd, found other data");
    CHECK(crowd_refusal_with(4, 2) == "saved state, byte 4: expected a version up to 1, found 2");
    CHECK(crowd_refusal_with(9, 1) == "saved state, byte 6: expected a number of handles from 0 to 12, found 16777219");
    CHECK(crowd_refusal_with(10, 3) == "saved state, byte 10: expected a handle's entry from 0 to 2, found 3");
    CHECK(crowd_refusal_with(18, 2) == "saved state, byte 18: expected each handle once, found entry 2 twice");
    CHECK(crowd_refusal_with(34, 4) == "saved state, byte 34: expected a number of sprites from 0 to 3, found 4");
    CHECK(crowd_refusal_with(34, 1) == "saved state, byte 62: expected the end, found 35 more bytes");
    CHECK(crowd_refusal_with(43, 't') == "sprite 0: saved state, byte 43: expected a known animation, found \"talk\"");
}

TEST_CASE("a saved crowd is refused if it holds an animator that a crowd cannot") {
    const auto clips = crowd_clips();
    const auto crowd_of = [](const fb::Animator<>& sprite) {
        const SavedCrowd alone = sprite.save();
        SavedCrowd bytes(crowd_of_version_1.begin(), crowd_of_version_1.begin() + 38); // up to the first sprite
        bytes[34] = 1;
        bytes.insert(bytes.end(), alone.begin() + 6, alone.end());
        return with_new_checksum(bytes);
    };
    fb::Animator busy(clips, "attack");
    busy.then("walk");
    busy.then("idle");
    CHECK(crowd_refusal(crowd_of(busy)).ends_with("expected at most one follow-up, found 2"));
    CHECK(crowd_refusal(crowd_of(fb::Animator(clips))).ends_with("expected an animation, found none"));
}

TEST_CASE("any wrong byte under a matching checksum is refused or gives a crowd that works") {
    int accepted = 0;
    for (std::size_t place = 6; place + 4 < crowd_of_version_1.size(); ++place) {
        for (const int value : {0, 1, 2, 0x0A, 0x7F, 0x80, 0xFF}) {
            SavedCrowd bytes = crowd_of_version_1;
            bytes[place] = static_cast<std::uint8_t>(value);
            fb::Crowd crowd(crowd_clips());
            if (!crowd.restore(with_new_checksum(bytes))) continue;
            ++accepted;
            std::vector<fb::Animator<>> twins;
            for (int index = 0; index < crowd.size(); ++index)
                twins.emplace_back(crowd.animator(crowd.handle_at(index))).update(fb::ms(70));
            crowd.update(fb::ms(70));
            for (std::size_t index = 0; index < twins.size(); ++index) REQUIRE(crowd.uvs()[index] == twins[index].uv());
            while (crowd.size() > 0) REQUIRE(crowd.remove(crowd.handle_at(0)));
        }
    }
    CHECK(accepted > 100);
}
