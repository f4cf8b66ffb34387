#include <flipbook/containers/sorted_map.hpp>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "support/playback.hpp"

TEST_CASE("a SortedMap holds what a std::map does after the same edits") {
    std::mt19937 random(7);
    fb::detail::SortedMap<std::string, int> ours;
    std::map<std::string, int> standard;
    for (int edit = 0; edit < 2000; ++edit) {
        const std::string key = std::to_string(random() % 40);
        const int* const value = ours.value_of(key);
        REQUIRE((value ? *value : -1) == (standard.contains(key) ? standard[key] : -1));
        switch (random() % 4) {
        case 0: ours[key] += edit, standard[key] += edit; break;
        case 1: REQUIRE(ours.try_emplace(key, edit).is_new == standard.try_emplace(key, edit).second); break;
        case 2: ours.erase(key), standard.erase(key); break;
        default:
            ours.erase_if([&](const std::string&, int number) { return number % 9 == edit % 9; });
            std::erase_if(standard, [&](const auto& entry) { return entry.second % 9 == edit % 9; });
        }
        std::vector<std::pair<std::string, int>> listed;
        for (const auto& entry : ours) listed.emplace_back(entry.key, entry.value);
        REQUIRE(listed == decltype(listed)(standard.begin(), standard.end()));
    }
}

TEST_CASE("a SortedMap's values stay where they are, and are destroyed once") {
    const auto value = std::make_shared<int>(7);
    {
        fb::detail::SortedMap<int, std::shared_ptr<int>> first;
        const std::shared_ptr<int>* const middle = &first[50];
        for (int key = 0; key < 100; ++key) first[key] = value;
        auto second = std::move(first);
        CHECK(second.value_of(50) == middle);
        second.erase(3);
        CHECK(value.use_count() == 100);
        first = {};
        second = std::move(first);
        CHECK(value.use_count() == 1);
        second[1] = value;
    }
    CHECK(value.use_count() == 1);
}

TEST_CASE("a SortedSet keeps each key once, in order, and a copy has its own") {
    fb::detail::SortedSet<std::string> words;
    CHECK(words.insert("walk"));
    CHECK(words.insert("idle"));
    CHECK_FALSE(words.insert("walk"));
    auto copy = words;
    words.erase("idle");
    words.insert("run");
    copy.insert_all(words);
    std::string listed;
    for (const std::string& word : copy) listed += word + ' ';
    CHECK(listed == "idle run walk ");
    CHECK_FALSE(words.contains("idle"));
}
