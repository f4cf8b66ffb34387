#include <cstdint>
#include <flipbook/containers/algorithms.hpp>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "support/playback.hpp"

namespace {

template <class Item, class Make>
void check_random_edits(Make make) {
    std::mt19937 random(7);
    fb::detail::Vector<Item> ours;
    std::vector<Item> standard;
    for (int edit = 0; edit < 3000; ++edit) {
        const std::size_t count = random() % 24;
        const Item item = make(edit);
        const auto is_unwanted = [&](const Item& other) { return other < make(edit - 40); };
        switch (standard.empty() ? 0 : random() % 9) {
        case 0: ours.push_back(item), standard.push_back(item); break;
        case 1: ours.push_back(ours.front()), standard.push_back(standard.front()); break;
        case 2: ours.pop_back(), standard.pop_back(); break;
        case 3: ours.resize(count), standard.resize(count); break;
        case 4: ours.resize(count, item), standard.resize(count, item); break;
        case 5: ours.erase(ours.begin()), standard.erase(standard.begin()); break;
        case 6: ours.append(std::vector<Item>(count, item)), standard.insert(standard.end(), count, item); break;
        case 7: REQUIRE(fb::detail::erase_where(ours, is_unwanted) == std::erase_if(standard, is_unwanted)); break;
        default: ours = fb::detail::Vector<Item>(ours); break; // which also leaves no spare room
        }
        REQUIRE(std::vector<Item>(ours.begin(), ours.end()) == standard);
    }
}

} // namespace

TEST_CASE("a Vector holds what a std::vector does after the same edits") {
    check_random_edits<int>([](int number) { return number; });
    check_random_edits<std::string>(
        [](int number) { return std::to_string(number) + " is too long to be held inline"; });
}

TEST_CASE("a Vector aligns items that need more than a plain `new` gives") {
    struct alignas(256) Wide {
        int number;
    };
    fb::detail::Vector<Wide> items;
    for (int number = 0; number < 100; ++number) {
        items.push_back({number});
        REQUIRE(reinterpret_cast<std::uintptr_t>(items.data()) % alignof(Wide) == 0);
    }
    CHECK(items[37].number == 37);
}

TEST_CASE("a Vector destroys each item once, and moving it leaves its items where they are") {
    const auto value = std::make_shared<int>(7);
    {
        fb::detail::Vector<std::shared_ptr<int>> first;
        for (int count = 0; count < 100; ++count) first.emplace_back(value);
        first.resize(60);
        const auto* const items = first.data();
        auto second = std::move(first);
        CHECK(second.data() == items);
        CHECK(value.use_count() == 61);
        second = {value, value};
        CHECK(value.use_count() == 3);
    }
    CHECK(value.use_count() == 1);
}

TEST_CASE("a Vector that grows by small steps moves its items seldom") {
    fb::detail::Vector<int> items;
    int moves = 0;
    for (std::size_t count = 1; count <= 4096; ++count) {
        const std::size_t before = items.capacity();
        items.resize(count);
        moves += items.capacity() == before ? 0 : 1;
    }
    CHECK(moves == 13);
}

TEST_CASE("Vectors are equal if they have the same items") {
    using Numbers = fb::detail::Vector<int>;
    CHECK(Numbers{1, 2} == Numbers{1, 2});
    CHECK_FALSE(Numbers{1, 2} == Numbers{1, 3});
    CHECK_FALSE(Numbers{1, 2} == Numbers{1});
}
