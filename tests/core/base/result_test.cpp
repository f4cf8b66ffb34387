#include <memory>

#include "support/aborts.hpp"
#include "support/playback.hpp"

#ifdef FLIPBOOK_CAN_FORK
TEST_CASE("reading the value of an error prints its message and aborts") {
    fb::Result<int> result = fb::Error{"no such frame"};
    CHECK(abort_message([&] { static_cast<void>(result.value()); }) == "flipbook: no such frame");
    CHECK(abort_message([&] { static_cast<void>(*std::as_const(result)); }) == "flipbook: no such frame");
    CHECK(abort_message([&] { std::move(result).value(); }) == "flipbook: no such frame");
}
#endif

static_assert(std::is_same_v<decltype(std::declval<fb::Result<std::string>>().value()), std::string>);
static_assert(std::is_same_v<decltype(*std::declval<fb::Result<std::string>>()), std::string>);

TEST_CASE("a result holds a value or an error") {
    fb::Result<std::string> good = std::string("art");
    CHECK(good.has_value());
    CHECK(good->size() == 3);
    *good += "ist";
    CHECK(good.value() == "artist");
    CHECK(good.error().message.empty());

    const fb::Result<std::string> bad = fb::Error{"why"};
    CHECK_FALSE(bad);
    CHECK(bad.error().message == "why");
}

TEST_CASE("a result without a value is success or an error, even one without words") {
    CHECK(fb::Result<void>().has_value());
    CHECK_FALSE(fb::Result<void>(fb::Error{}).has_value());
}

TEST_CASE("a temporary result gives up a value that cannot be copied") {
    const auto& owner = fb::Result<std::unique_ptr<int>>(std::make_unique<int>(7)).value();
    CHECK(*owner == 7);
}

static_assert(!std::is_copy_constructible_v<fb::Result<std::unique_ptr<int>>>);
static_assert(!std::is_copy_assignable_v<fb::Result<std::unique_ptr<int>>>);
static_assert(std::is_nothrow_move_constructible_v<fb::Result<std::string>>);
static_assert(std::is_nothrow_move_assignable_v<fb::Result<std::string>>);

TEST_CASE("copying, moving and assigning results keeps each value alive exactly as long as its result") {
    using Shared = fb::Result<std::shared_ptr<int>>;
    const auto value = std::make_shared<int>(7);
    const Shared bad = fb::Error{"why"};
    {
        const Shared good = value;
        Shared copy = good;
        CHECK(value.use_count() == 3);
        copy = bad;
        CHECK(value.use_count() == 2);
        CHECK(copy.error().message == "why");
        copy = good;
        copy = std::as_const(copy);
        CHECK(copy.error().message.empty());
        const Shared moved = std::move(copy);
        CHECK(*moved == value);
        CHECK(value.use_count() == 3);
    }
    CHECK(value.use_count() == 1);
}

TEST_CASE("a result can hold a constant") {
    const fb::Result<const std::string> first = std::string("art");
    const auto copies = std::vector(2, first);
    CHECK(*copies.back() == "art");
}
