#include <doctest/doctest.h>
#include <flipbook/crowd.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

#include "support/allocations.hpp"
#include "support/odd_floats.hpp"

namespace fb = flipbook;

namespace {

std::vector<int> listed(std::span<const int> order) {
    return {order.begin(), order.end()};
}

/// Compares the sorter with `std::stable_sort`, in both directions and at sizes on each side of its changes of method.
template <class Key, class MakeKey>
void check_against_stable_sort(const MakeKey& make_key) {
    fb::DepthSorter sorter;
    std::mt19937_64 random(7);
    for (const std::size_t count : {3000U, 0U, 1U, 2U, 24U, 25U, 600U, 601U}) {
        std::vector<Key> keys(count);
        for (Key& key : keys) key = static_cast<Key>(make_key(random()));
        for (const bool descending : {false, true}) {
            std::vector<int> expected(count);
            std::iota(expected.begin(), expected.end(), 0);
            std::stable_sort(expected.begin(), expected.end(), [&](int a, int b) {
                return keys[static_cast<std::size_t>(descending ? b : a)] <
                       keys[static_cast<std::size_t>(descending ? a : b)];
            });
            CAPTURE(count);
            CHECK(listed(sorter.by_key(keys, {.descending = descending})) == expected);
        }
    }
}

} // namespace

TEST_CASE("sorting by y puts lower sprites later, and keeps the order of equal ones") {
    const std::vector<glm::vec2> positions{{0, 5}, {9, -2}, {-4, 5}, {0, 0.5f}, {1, -30}};
    fb::DepthSorter sorter;
    CHECK(listed(sorter.by_y(positions)) == std::vector{4, 1, 3, 0, 2});
    CHECK(listed(sorter.by_y(positions, {.descending = true})) == std::vector{0, 2, 3, 1, 4});
}

TEST_CASE("keys of every type sort as std::stable_sort sorts them") {
    const auto any = [](std::uint64_t bits) { return bits; };
    const auto fraction = [](std::uint64_t bits) { return static_cast<double>(bits % 2'000'001) / 997 - 1000; };
    check_against_stable_sort<float>(fraction);
    check_against_stable_sort<float>([](std::uint64_t bits) { return static_cast<int>(bits % 41) - 20; });
    check_against_stable_sort<double>([](std::uint64_t bits) { return 1e-12 * static_cast<double>(bits % 9999) - 3; });
    check_against_stable_sort<int>(any);
    check_against_stable_sort<int>([](std::uint64_t /*bits*/) { return 7; });
    check_against_stable_sort<unsigned>([](std::uint64_t bits) { return bits & 0xFFC0'0003U; }); // no middle digit
    check_against_stable_sort<std::int8_t>(any);
    check_against_stable_sort<std::uint16_t>(any);
    check_against_stable_sort<std::int64_t>(any);
    check_against_stable_sort<std::uint64_t>([](std::uint64_t bits) { return bits & 0x8000'0003'8000'0003U; });
}

TEST_CASE("the two zeros are equal, infinities are the ends, and NaN comes last either way") {
    const float negative_nan = float_from_bits(0xFFC00001U);
    const float negative_zero = float_from_bits(0x80000000U);
    const float negative_infinity = float_from_bits(0xFF800000U);
    const float tiny = float_from_bits(1);
    const std::array odd{negative_nan, 0.0f, infinite(), negative_zero, not_a_number(), negative_infinity, tiny, -1.0f};
    fb::DepthSorter sorter;
    CHECK(listed(sorter.by_key(odd)) == std::vector{5, 7, 1, 3, 6, 2, 0, 4});
    CHECK(listed(sorter.by_key(odd, {.descending = true})) == std::vector{2, 6, 1, 3, 7, 5, 0, 4});

    // Enough of them for the radix sort, beside the ranks that they should have.
    constexpr std::array rank_of{5, 2, 4, 2, 5, 0, 3, 1};
    std::vector<float> many;
    std::vector<int> ranks;
    for (std::size_t i = 0; i < 2000; ++i) {
        many.push_back(odd.at(i % odd.size()));
        ranks.push_back(rank_of.at(i % odd.size()));
    }
    const std::vector<int> expected = listed(sorter.by_key(ranks));
    CHECK(listed(sorter.by_key(many)) == expected);
}

TEST_CASE("a sorter allocates only for more sprites than it has had") {
    const std::vector<glm::vec2> positions(2000, glm::vec2(1.0f));
    const std::vector<double> keys(2000);
    fb::DepthSorter warm;
    fb::DepthSorter reserved;
    CHECK(warm.by_y(positions).size() == 2000);
    reserved.reserve(2000);
    std::size_t sorted = 0;
    const auto sort = [&] {
        for (fb::DepthSorter* sorter : {&warm, &reserved})
            sorted += sorter->by_y(std::span(positions).first(30)).size() + sorter->by_key(keys).size();
    };
    CHECK(allocations_in(sort) == 0);
    CHECK(sorted == 2 * 2030);
}
