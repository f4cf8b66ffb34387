// A tree of JSON values that remembers how each was written, so that printing it gives back the same bytes.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tool::editing {

/// The white space and comments around a value, which move with it. A member is printed as
/// `lead key colon VALUE before_comma , tail`, and a list or an object as `[ head CHILDREN foot ]`.
struct Spacing {
    /// It is empty for a value that has not been placed yet. The printer then copies the layout of its neighbours.
    std::optional<std::string> lead{};
    /// The key as it was written, with its quotes. It is empty for a new one.
    std::string key{};
    std::string colon{};
    std::string before_comma{};
    /// A comment that ends the value's line.
    std::string tail{};
};

/// One value, and its key if it is a member of an object. It reads values as leniently as the library does.
struct Json {
    enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    std::string key{};
    /// The characters of a string in UTF-8, or the spelling of any other scalar.
    std::string value{};
    std::vector<Json> children{};

    Spacing spacing{};
    /// A string as it was written, with its quotes and escapes. It is empty for a new one. The `frames` of a packed
    /// sheet are kept whole like this too, and have no children.
    std::string spelling{};
    /// A comment that ends the line of the opening bracket.
    std::string head{};
    /// What stands before the closing bracket. It is empty for a new list or object.
    std::optional<std::string> foot{};
    bool has_trailing_comma = false;

    /// Returns false for `null`, which counts as missing.
    explicit operator bool() const { return kind != Kind::null; }
    [[nodiscard]] bool is_array() const { return kind == Kind::array; }
    [[nodiscard]] bool is_object() const { return kind == Kind::object; }

    /// Returns the member of this name, or a `null`.
    [[nodiscard]] const Json& operator[](std::string_view name) const;
    /// Returns the member of this name, or a null pointer if it is missing.
    [[nodiscard]] Json* find(std::string_view name);
    /// Reads a number, or a string of one.
    [[nodiscard]] double number(double fallback = 0) const;
    [[nodiscard]] int integer(int fallback = 0) const;
    [[nodiscard]] bool boolean(bool fallback = false) const;
};

[[nodiscard]] Json json_boolean(bool value);
[[nodiscard]] Json json_integer(int value);
/// Spells a number with the fewest digits that read back as the same `float`.
[[nodiscard]] Json json_real(float value);
[[nodiscard]] Json json_string(std::string value);
[[nodiscard]] Json json_array(std::vector<Json> items = {});
/// Makes an object of members that `keyed` has named.
[[nodiscard]] Json json_object(std::vector<Json> members = {});
[[nodiscard]] Json keyed(std::string key, Json value);
/// Copies a value without its layout and comments, to be put somewhere else.
[[nodiscard]] Json plain_copy(const Json& value);

/// Parses a whole file, which may have comments, trailing commas and a byte-order mark. What stands around the
/// outermost value is kept in its `lead` and `tail`. Throws `Failure`.
[[nodiscard]] Json parse_json(std::string_view source);

/// Prints a whole file. What was parsed keeps its bytes, and what is new is laid out like its neighbours.
[[nodiscard]] std::string print_json(const Json& root);

} // namespace tool::editing
