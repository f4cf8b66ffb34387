// The figures were taken once, from g++ 12 on x86-64, and .ci/matrix holds the other platforms to them.
// Take them again only when the scenario or its generators change, or when a wrong result is corrected.
#include <doctest/doctest.h>

#include "scenario.hpp"

TEST_CASE("animators give the same frames, events and saved bytes on every platform") {
    const determinism::Record record = determinism::record_of(determinism::play_animator);
    CHECK(record.event_count == 119493);
    CHECK(record.hash == 0x92C370DAA038FFD9U);
}

TEST_CASE("state machines give the same states, frames, events and saved bytes on every platform") {
    const determinism::Record record = determinism::record_of(determinism::play_machine);
    CHECK(record.event_count == 131798);
    CHECK(record.hash == 0x818571F873B5FDA8U);
}

TEST_CASE("crowds give the same frames, events and saved bytes on every platform") {
    const determinism::Record record = determinism::record_of(determinism::play_crowd);
    CHECK(record.event_count == 401641);
    CHECK(record.hash == 0xB981686F3DFB1D05U);
}
