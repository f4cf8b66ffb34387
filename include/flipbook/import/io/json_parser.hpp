// From JSON text to a Document. This is the only header that knows nlohmann/json.
#pragma once
#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "../../core/base/result.hpp"
#include "decimal.hpp"
#include "document.hpp"
#include "importer.hpp"

namespace flipbook::detail {

/// Takes the parser's events. Its own trees will not do: one sorts keys, whose order is the frame order, and the other
/// searches all earlier keys to add one.
class JsonEvents {
    using Kind = Document::Kind;

public:
    JsonEvents(std::string_view source, const LoadLimits& limits) noexcept : source_(source), document_(limits) {}

    bool null() { return add(Kind::null); }
    bool boolean(bool value) { return add(Kind::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return add(Kind::number, text(value), static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Kind::number, text(value), static_cast<double>(value)); }
    bool string(const std::string& value) { return add(Kind::string, value); }
    bool binary(const nlohmann::json::binary_t&) { return null(); }
    bool start_object(std::size_t) { return add(Kind::object); }
    bool start_array(std::size_t) { return add(Kind::array); }
    bool end_object() { return document_.close(), true; }
    bool end_array() { return document_.close(), true; }
    bool key(const std::string& name) { return key_ = name, true; }

    bool number_float(double value, std::string written) {
        for (char& c : written) c = c == ',' ? '.' : c; // the parser swaps in the locale's decimal mark
        return add(Kind::number, written, value);
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& problem) {
        std::string_view reason = problem.what();
        const std::size_t dash = reason.find(" - ");
        reason.remove_prefix(dash != std::string_view::npos ? dash + 3 : reason.find("] ") + 2);
        const std::size_t offset = min_of(position - (position > 0 ? 1 : 0), source_.size());
        error_ = fail(line_and_column(source_, offset), ": expected ",
                      offset == source_.size() ? "more JSON, found the end of the file, which may be cut off"
                                               : text("JSON, found an error: ", printable(reason, 160)));
        return false;
    }

    /// Comments are allowed, since people tune these files by hand.
    Result<Document> run() && {
        const char* first = source_.data();
        if (nlohmann::json::sax_parse(first, first + source_.size(), this, nlohmann::json::input_format_t::json, true,
                                      true))
            return std::move(document_);
        return document_.failed() ? document_.error() : error_;
    }

private:
    bool add(Kind kind, std::string_view words = {}, double number = 0) {
        const bool added = document_.add({.kind = kind, .number = number}, key_, words);
        key_.clear();
        return added;
    }

    std::string_view source_;
    Document document_;
    std::string key_;
    Error error_;
};

/// Aseprite writes a tab or a line break in user data as it is, which JSON forbids.
[[nodiscard]] inline std::string escape_raw_breaks(std::string_view source) {
    std::string out;
    bool in_string = false;
    bool escaped = false;
    for (const char c : source) {
        if (in_string && (c == '\n' || c == '\t'))
            out += c == '\n' ? "\\n" : "\\t";
        else
            out += c;
        if (c == '"' && !escaped) in_string = !in_string;
        escaped = in_string && c == '\\' && !escaped;
    }
    return out;
}

inline Result<Document> parse_json(Importer& importer, std::string_view source) {
    Result<Document> document = JsonEvents(source, importer.options.limits).run();
    if (!document && document.error().message.find("control character") != std::string::npos) {
        // If this fails too, the likelier cause is a missing quote, and the first error points at it.
        const std::string repaired = escape_raw_breaks(source);
        if (Result<Document> second = JsonEvents(repaired, importer.options.limits).run()) document = std::move(second);
    }
    if (!document) return document;
    if (const Result<void> allowed = importer.charge_items(document->size()); !allowed) return allowed.error();
    return document;
}

} // namespace flipbook::detail
