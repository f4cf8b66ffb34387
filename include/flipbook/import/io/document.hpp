// A parsed JSON or XML file as one tree, so that no format needs to know either library.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "../../asset/names.hpp"
#include "../../containers/algorithms.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/base/vector.hpp"
#include "load_options.hpp"

namespace flipbook::detail {

/// Names the place of a byte of `source`, as `line 3, column 14`.
[[nodiscard]] inline std::string line_and_column(std::string_view source, std::size_t offset) {
    const std::string_view before = source.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    return text("line ", std::count(before.begin(), before.end(), '\n') + 1, ", column ",
                count_where(line, starts_character) + 1);
}

/// Holds the values of a file in the order of its text, repeated keys included.
/// An XML element is an object under its tag, whose members
/// are its attributes, as strings, and then its child elements.
///
/// It also keeps the first error that is reported about its contents. So a reader can take value after value, which are
/// zeros once something is wrong, and ask `failed()` only before it relies on them.
class Document {
public:
    enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

    struct Value {
        Kind kind = Kind::null;
        int parent = -1;
        /// One past its last descendant, which is where its next sibling is.
        int end = 0;
        double number = 0;
        /// Where its key starts in the pool. Its text follows the key.
        std::size_t start = 0;
        std::size_t key_size = 0;
        std::size_t text_size = 0;
        /// Where it starts in the XML.
        std::size_t offset = 0;
    };

    /// `xml` is the source if that is XML, and must outlive this. JSON's places are paths, and need no source.
    explicit Document(const LoadLimits& limits, std::string_view xml = {}) noexcept : limits_(limits), xml_(xml) {}

    /// Appends a value to the array or object that is open, and opens it if it is one itself.
    /// It is false if a limit is passed.
    bool add(Value value, std::string_view key, std::string_view words = {}) {
        value.parent = open_;
        value.end = size() + 1;
        value.start = pool_.size();
        value.key_size = key.size();
        value.text_size = words.size();
        pool_.append(key).append(words);
        values_.push_back(value);
        if (value.kind == Kind::array || value.kind == Kind::object) {
            open_ = size() - 1;
            ++depth_;
        }
        if (depth_ > limits_.max_nesting)
            report_error(size() - 1, {},
                         text("expected at most ", limits_.max_nesting, " levels (max_nesting), found more"));
        if (size() > min_of<std::int64_t>(limits_.max_items, INT32_MAX - 2))
            report_error(0, {}, text("expected at most ", limits_.max_items, " values (max_items), found more"));
        return !failed();
    }

    /// Ends the array or object that is open.
    void close() noexcept {
        at(values_, open_).end = size();
        open_ = at(values_, open_).parent;
        --depth_;
    }

    [[nodiscard]] int size() const noexcept { return count_of(values_); }
    [[nodiscard]] bool is_xml() const noexcept { return !xml_.empty(); }
    [[nodiscard]] const Value& operator[](int index) const noexcept { return at(values_, index); }

    [[nodiscard]] std::string_view key_of(int index) const noexcept {
        const Value& value = at(values_, index);
        return {pool_.data() + value.start, value.key_size};
    }

    [[nodiscard]] std::string_view text_of(int index) const noexcept {
        const Value& value = at(values_, index);
        return {pool_.data() + value.start + value.key_size, value.text_size};
    }

    /// Names the place of a value, or of a member that it lacks: a JSON path, or a line and an element of XML.
    [[nodiscard]] std::string place_of(int index, std::string_view missing_key) const {
        return way_ + (is_xml() ? xml_place(index, missing_key) : json_path(index, missing_key));
    }

    /// Makes this document a part of `outer`, which must outlive it and keeps the first error of both. `way` is put in
    /// front of each place.
    void report_to(Document& outer, std::string_view way) {
        outer_ = &outer;
        way_ = way;
    }

    /// Records an error about a value, or about a member that it lacks, unless there is one already.
    void report_error(int index, std::string_view missing_key, std::string_view message) {
        if (!failed()) (outer_ ? outer_->error_ : error_) = fail(place_of(index, missing_key), ": ", message);
    }

    [[nodiscard]] bool failed() const noexcept { return (outer_ ? outer_->error_ : error_).has_value(); }
    /// The first error. There must be one.
    [[nodiscard]] const Error& error() const noexcept { return *(outer_ ? outer_->error_ : error_); }

private:
    [[nodiscard]] std::string xml_place(int index, std::string_view attribute) const {
        if (at(values_, index).kind != Kind::object) return xml_place(at(values_, index).parent, key_of(index));
        return text(line_and_column(xml_, at(values_, index).offset), ", <", printable(key_of(index), 60), ">",
                    attribute.empty() ? "" : " ", printable(attribute, 60));
    }

    [[nodiscard]] std::string json_path(int index, std::string_view member) const {
        const auto step_to = [](std::string_view key) {
            const auto plain = [](char c) { return is_digit(c) || c == '_' || ((c | 32) >= 'a' && (c | 32) <= 'z'); };
            const bool bare = !key.empty() && key.size() < 60 && all_of(key, plain);
            return bare ? text(".", key) : text("[", in_quotes(key), "]");
        };
        std::string path = member.empty() ? std::string() : step_to(member);
        for (; index > 0 && path.size() < 300; index = at(values_, index).parent) {
            const int parent = at(values_, index).parent;
            int position = 0;
            for (int sibling = parent + 1; sibling < index; sibling = at(values_, sibling).end) ++position;
            path.insert(0, at(values_, parent).kind == Kind::array ? text("[", position, "]") : step_to(key_of(index)));
        }
        return (index > 0 ? "$.." : "$") + path;
    }

    LoadLimits limits_;
    std::string_view xml_;
    Vector<Value> values_;
    std::string pool_;
    int open_ = -1;
    int depth_ = 0;
    std::optional<Error> error_;
    Document* outer_ = nullptr;
    std::string way_;
};

} // namespace flipbook::detail
