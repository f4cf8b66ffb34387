#include "described.hpp"
#include "support/playback.hpp"
#include "support/random_playback.hpp"

namespace {

const fb::detail::Vector<fb::detail::ParameterDescription> three_parameters{{"a"}, {"b"}, {"größe"}};

float value_of(const std::string& source, float a = 0, float b = 0) {
    const fb::detail::ParameterValues values{fb::detail::to_value(a), fb::detail::to_value(b)};
    const auto expression = fb::detail::parse_expression(source, three_parameters).value();
    const fb::detail::Value result = expression.evaluate(values);
    CHECK(fb::detail::guard_for(expression).erased()->invoke(&values) == (result != 0));
    return fb::detail::to_float(result);
}

std::string mistake_in(const std::string& source) {
    return refusal(fb::detail::parse_expression(source, three_parameters));
}

} // namespace

TEST_CASE("expressions have C's precedence and associativity") {
    CHECK(value_of("1 + a * 3", 2) == 7);
    CHECK(value_of("(1 + a) * 3", 2) == 9);
    CHECK(value_of("a - 3 - 2", 10) == 5);
    CHECK(value_of("a / 4 / 2", 16) == 2);
    CHECK(value_of("a || b && false", 1, 1) == 1);
    CHECK(value_of("a == b < 5", 1, 3) == 1);
    CHECK(value_of("!a + 1", 0) == 2);
    CHECK(value_of("- -a", 3) == 3);
    CHECK(value_of("a ? 1 : b ? 2 : 3", 0, 1) == 2);
    CHECK(value_of("min(a, b, 4) + max(a, b) * abs(-a)", -2, 5) == 8);
    CHECK(value_of(".5e1 + 2. + 25e-2 + true") == 8.25f);
}

TEST_CASE("an expression is rounded to a float after every operation") {
    CHECK(value_of("a + 1 - a", 16777216) == 0);
    CHECK(value_of("a * a - b", 4097, 16785408) == 0); // a fused multiply and add would give 1
    CHECK(value_of("a / b", 64, 128) == 0.5f);
    CHECK(value_of("a == 0.1", 0.1f) == 1);
}

TEST_CASE("every result of an expression is a finite number") {
    CHECK(value_of("a / b", 1, 0) == 0);
    CHECK(value_of("a / b", 0, 0) == 0);
    CHECK(value_of("a * a", 1e30f) == 3.4028235e38f);
    CHECK(value_of("a * a", 1e-20f) == 0);
    CHECK(value_of("a == 0 && b == 0", not_a_number(), infinite()) == 1);
    CHECK(value_of("a < 0", -0.0f) == 0);
}

TEST_CASE("a random condition gives the same answer as range tests and as an expression") {
    random_playback::Dice dice(1);
    const auto pick = [&](const std::vector<std::string>& words) {
        return words[static_cast<std::size_t>(dice.below(static_cast<int>(words.size())))];
    };
    const auto test = [&] {
        const std::vector<std::string> operands{"a", "b", "a", "b", "-1", "0", "1"};
        std::string words = pick(operands);
        if (!dice.one_in(4)) words += pick({"<", "<=", ">", ">=", "==", "!="});
        if (words.find_first_of("<>=") != std::string::npos) words += pick(operands);
        return dice.one_in(4) ? "!(" + words + ")" : words;
    };
    for (int round = 0; round < 600; ++round) {
        std::string source = test();
        for (int more = dice.roll(0, 3); more > 0; --more) {
            if (dice.one_in(4)) source.insert(0, "!(").append(")");
            source += pick({"&&", "||"});
            source += test();
        }
        CAPTURE(source);
        const auto a = static_cast<float>(dice.roll(-2, 2));
        value_of(source, a, static_cast<float>(dice.roll(-1, 1)));
    }
}

TEST_CASE("a mistake in an expression names its column") {
    CHECK(mistake_in("größe > größ") == R"(column 9: expected a parameter, found "größ"; the nearest is "größe")");
    CHECK(mistake_in("a <= ") == R"(column 6: expected a number, a parameter or "(", found the end)");
    CHECK(mistake_in("a = 1") == R"(column 3: expected an operator or the end, found "="; the nearest is "==")");
    CHECK(mistake_in("mix(a, b)") == R"(column 1: expected abs, min or max, found "mix"; the nearest is "min")");
    CHECK(mistake_in("min(a)") == R"x(column 6: expected ",", found ")")x");
    CHECK(mistake_in("a ? 1") == R"(column 6: expected ":", found the end)");
    CHECK(mistake_in("1e39") == R"(column 1: expected a number that fits in a float, found "1e39")");
    CHECK(mistake_in("2 * 1.2.3") == R"(column 5: expected a number that fits in a float, found "1.2.3")");
}

TEST_CASE("an expression may be 1,024 bytes long and 32 levels deep") {
    std::string sum = "a";
    for (int term = 1; term < 512; ++term) sum += "+a";
    CHECK(value_of(sum + " ", 1) == 512);
    CHECK(mistake_in(sum + "+a") == "column 1: expected at most 1024 bytes, found 1025");
    CHECK(value_of(std::string(32, '(') + "a" + std::string(32, ')'), 3) == 3);
    CHECK(mistake_in(std::string(33, '!') + "a") == "column 34: expected at most 32 levels of nesting, found more");
}
