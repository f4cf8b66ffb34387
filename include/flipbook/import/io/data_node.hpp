// Reads the values of a Document. A value of the wrong type is an error that names its place, never a crash.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../../containers/algorithms.hpp"
#include "../../core/base/config.hpp"
#include "../../core/base/time.hpp"
#include "../../core/base/vector.hpp"
#include "../../core/sheet/frame_checks.hpp"
#include "decimal.hpp"
#include "document.hpp"

namespace flipbook::detail {

/// Refers to a value of a document, or to a member that is missing. `null` counts as missing.
/// A function that finds something wrong reports it to the document, and returns a harmless value.
class DataNode {
    using Kind = Document::Kind;

public:
    /// The outermost value. The document must outlive every node.
    explicit DataNode(Document& document) noexcept : document_(&document) {}

    explicit operator bool() const noexcept { return kind() != Kind::null; }
    [[nodiscard]] bool is_object() const noexcept { return kind() == Kind::object; }
    [[nodiscard]] bool is_array() const noexcept { return kind() == Kind::array; }
    [[nodiscard]] bool is_string() const noexcept { return kind() == Kind::string; }
    [[nodiscard]] bool is_boolean() const noexcept { return kind() == Kind::boolean; }
    [[nodiscard]] Document& document() const noexcept { return *document_; }
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE std::string_view key() const noexcept {
        return missing_key_.empty() ? document_->key_of(index_) : missing_key_;
    }

    /// The first member of this name, which must outlive the node. This is a linear search, so
    /// use `members()` to visit many.
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE DataNode operator[](std::string_view name) const {
        if (!*this) return *this;
        if (!is_object()) expected("an object");
        for (int child = index_ + 1; is_object() && child < value().end; child = (*document_)[child].end)
            if (document_->key_of(child) == name) return {document_, child, {}};
        return {document_, index_, name};
    }

    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE bool has(std::string_view name) const {
        return is_object() && (*this)[name];
    }

    // The next three are empty if the value is missing.

    [[nodiscard]] Vector<DataNode> items() const { return children(Kind::array, "a list"); }
    [[nodiscard]] Vector<DataNode> members() const { return children(Kind::object, "an object"); }

    /// The child elements with this tag.
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE Vector<DataNode> elements(std::string_view tag) const {
        Vector<DataNode> found = members();
        erase_where(found, [&](const DataNode& member) { return !member.is_object() || member.key() != tag; });
        return found;
    }

    // If the value is missing, the following give their `fallback`. With no fallback, that is an error.

    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE std::string_view
    string(std::optional<std::string_view> fallback = {}) const {
        if (!*this && fallback) return *fallback;
        if (is_string() || kind() == Kind::number) return document_->text_of(index_); // a name may lack its quotes
        expected("a string");
        return {};
    }

    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE bool boolean(bool fallback) const {
        if (!*this) return fallback;
        const std::string word = normalised(trimmed(document_->text_of(index_)));
        if (word != "true" && word != "false" && word != "1" && word != "0") expected("true or false");
        return word == "true" || word == "1";
    }

    /// A number that a float can hold, or a string of one.
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE double number(std::optional<double> fallback = {}) const {
        if (!*this && fallback) return *fallback;
        const std::optional<double> found = as_number();
        if (found && magnitude(*found) <= 3e38) return *found;
        expected("a number");
        return 0;
    }

    [[nodiscard]] float real(std::optional<double> fallback = {}) const { return static_cast<float>(number(fallback)); }

    /// A whole number from `least` to `most`, which may be written `16`, `16.0` or `"16"`. After an error it is
    /// `least`.
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE int integer(int least, int most, std::optional<int> fallback = {}) const {
        if (!*this && fallback) return *fallback;
        const std::optional<double> found = as_number();
        const bool is_in_range = found && *found > least - 0.5 && *found < most + 0.5;
        if (is_in_range && is_whole(*found)) return static_cast<int>(round_product(*found, 1, INT32_MAX));
        expected("a whole number from ", least, " to ", most);
        return least;
    }

    [[nodiscard]] int count(std::optional<int> fallback = {}) const { return integer(0, INT32_MAX, fallback); }
    /// A number of pixels, which is small enough that a sum of several cannot overflow.
    [[nodiscard]] int length(std::optional<int> fallback = {}) const { return integer(0, longest_side, fallback); }
    [[nodiscard]] int coordinate(std::optional<int> fallback = {}) const {
        return integer(-longest_side, longest_side, fallback);
    }

    /// A duration, which is written in milliseconds and must be above zero.
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE Time duration() const {
        const Time time = ms(number());
        if (time <= Time{} || time > seconds(1e9)) expected("milliseconds above 0 and within 30 years");
        return time;
    }

    [[nodiscard]] std::optional<Rgba> color() const {
        const std::optional<Rgba> found = *this ? parse_color(string()) : std::nullopt;
        if (*this && !found) expected("a colour such as \"ff00ff\"");
        return found;
    }

    [[nodiscard]] std::optional<double> as_number() const noexcept {
        if (kind() == Kind::number && is_finite(value().number)) return value().number;
        return is_string() ? parse_decimal(document_->text_of(index_)) : std::nullopt;
    }

    /// Reports that this value is not what the `parts` describe.
    template <class... Parts>
    void expected(const Parts&... parts) const {
        report_expected(text(parts...));
    }

    FLIPBOOK_DETAIL_COLD void expected(const char* words) const { report_expected(words); }

    FLIPBOOK_DETAIL_COLD void report_error(std::string_view message) const {
        document_->report_error(index_, missing_key_, message);
    }

    /// If `result` is an error, reports it at this value's place. It is true if the document has no error so far.
    template <class T>
    bool accept(const Result<T>& result) const {
        if (!result) report_error(result.error().message);
        return !failed();
    }

    /// Names the place of this value, for a warning.
    [[nodiscard]] std::string place() const { return document_->place_of(index_, missing_key_); }

    /// Tells whether the document has an error anywhere.
    [[nodiscard]] bool failed() const noexcept { return document_->failed(); }
    [[nodiscard]] const Error& error() const noexcept { return document_->error(); }

private:
    DataNode(Document* document, int index, std::string_view missing_key) noexcept
        : document_(document), index_(index), missing_key_(missing_key) {}

    [[nodiscard]] const Document::Value& value() const noexcept { return (*document_)[index_]; }
    [[nodiscard]] Kind kind() const noexcept { return missing_key_.empty() ? value().kind : Kind::null; }

    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE Vector<DataNode> children(Kind wanted, const char* what) const {
        Vector<DataNode> found;
        if (*this && kind() != wanted) expected(what);
        for (int child = index_ + 1; kind() == wanted && child < value().end; child = (*document_)[child].end)
            found.push_back({document_, child, {}});
        return found;
    }

    FLIPBOOK_DETAIL_COLD void report_expected(std::string_view words) const {
        if (!failed()) report_error(text("expected ", words, ", found ", describe()));
    }

    [[nodiscard]] std::string describe() const {
        switch (kind()) {
        case Kind::null: return missing_key_.empty() ? "null" : "nothing";
        case Kind::string: return in_quotes(document_->text_of(index_));
        case Kind::array: return text("a list of ", items().size());
        case Kind::object: return document_->is_xml() ? text("<", printable(key(), 60), ">") : "an object";
        default: return printable(document_->text_of(index_), 40);
        }
    }

    Document* document_;
    int index_ = 0;
    /// If not empty, this node is the member of that name which the value at `index_` lacks.
    std::string_view missing_key_;
};

} // namespace flipbook::detail
