// Fuzzes the parser of expressions, and holds the fast form of a condition to the same answers as the general one.
#include <flipbook/project.hpp>

#include "promises.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    namespace detail = flipbook::detail;
    const std::string_view source(reinterpret_cast<const char*>(data), size);
    const auto expression = detail::parse_expression(source, {{"a"}, {"b"}, {"speed"}});
    if (!expression) {
        fuzz::insist(expression.error().message.starts_with("column "), "an error names its column");
        fuzz::insist_on_one_line(expression.error().message);
        return 0;
    }
    const auto guard = detail::guard_for(*expression);
    for (const float a : {0.0f, 1.0f, -2.5f, 3e38f, 2e-38f}) {
        for (const float b : {0.0f, 1.0f, -3e38f}) {
            const detail::ParameterValues values{detail::to_value(a), detail::to_value(b), detail::to_value(60)};
            const detail::Value result = expression->evaluate(values);
            fuzz::insist(detail::to_value(detail::to_float(result)) == result, "a result is finite and not subnormal");
            fuzz::insist(guard.erased()->invoke(&values) == (result != 0), "a guard agrees with its expression");
        }
    }
    return 0;
}
