#include "clips.hpp"

namespace {

std::string marker_names(const fb::CrowdEvents<>& events) {
    std::string names;
    for (const auto& event : events) names += std::string(event.name) + std::to_string(event.frame_index);
    return names;
}

fb::AnimationSet<> other_walk() {
    const fb::Animation<> walk{.frames = {5, 6}, .each = fb::ms(100), .markers = {{1, "toe"}}};
    return fb::AnimationSet<>::make(crowd_sheet(), {{"walk", walk}}).value();
}

} // namespace

TEST_CASE("a buffer of events can be read after its crowd has left the set, or is gone") {
    fb::CrowdEvents<> events;
    {
        fb::Crowd crowd(crowd_clips());
        crowd.add("walk");
        crowd.update(fb::ms(200), {}, events);
        REQUIRE(crowd.rebind(other_walk()));
        CHECK(marker_names(events) == "foot2");
        crowd.update(fb::ms(100), {}, events);
    }
    CHECK(marker_names(events) == "toe6");
}

TEST_CASE("a rebind empties the crowd's own buffer, and leaves a copy of it whole") {
    fb::Crowd crowd(crowd_clips());
    crowd.add("walk");
    const fb::CrowdEvents<>& own = crowd.update(fb::ms(200));
    const fb::CrowdEvents<> copy = own;
    REQUIRE(crowd.rebind(other_walk()));
    CHECK(own.empty());
    crowd.update(fb::ms(100));
    CHECK(marker_names(copy) == "foot2");
}

TEST_CASE("an event has the index that its sprite had during the update") {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle idler = crowd.add("idle");
    crowd.add("walk");
    const fb::CrowdEvents<>& events = crowd.update(fb::ms(200));
    crowd.remove(idler);
    const fb::CrowdEvent<> foot = *events.begin();
    CHECK(foot.index == 1);
    CHECK(crowd.index_of(foot.sprite) == 0);
}
