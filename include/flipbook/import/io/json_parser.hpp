// From JSON text to a Document. This is the only header that knows nlohmann/json.
#pragma once
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "../../containers/algorithms.hpp"
#include "../../core/base/result.hpp"
#include "decimal.hpp"
#include "document.hpp"
#include "importer.hpp"
#include "json_repair.hpp"

namespace flipbook::detail {

/// Builds a Document from the parser's events. The library's own trees do not suit: `json` sorts keys, whose order is
/// the order of the frames, and `ordered_json` searches all earlier keys each time that it adds one.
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
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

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

    /// Parses the text. Comments are allowed, since people tune these files by hand.
    Result<Document> run() && {
        if (parse(source_.data(), source_.data() + source_.size())) return std::move(document_);
        return document_.failed() ? document_.error() : error_;
    }

private:
    bool parse(const char* first, const char* last) {
        constexpr bool allow_comments = true;
#if NLOHMANN_JSON_VERSION_MAJOR == 3 && NLOHMANN_JSON_VERSION_MINOR >= 11 && NLOHMANN_JSON_VERSION_MINOR <= 12
        // `sax_parse` does just this, but also compiles readers of five binary formats, which take seconds. The class
        // is private to the library, so it is used only in the versions that we test.
        using nlohmann::detail::input_adapter;
        using Parser = nlohmann::detail::parser<nlohmann::json, decltype(input_adapter(first, last))>;
        return Parser(input_adapter(first, last), nullptr, true, allow_comments).sax_parse(this, true);
#else
        return nlohmann::json::sax_parse(first, last, this, nlohmann::json::input_format_t::json, true, allow_comments);
#endif
    }

    bool close() noexcept {
        document_.close();
        return true;
    }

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

/// Parses JSON, and repairs it first if that is the only way: see json_repair.hpp.
inline Result<Document> parse_json_tolerantly(std::string_view source, const LoadLimits& limits) {
    if (Result<Document> plain = JsonEvents(source, limits).run()) return plain;
    const std::string repaired = repair_commas_and_numbers(source);
    Result<Document> document = JsonEvents(repaired, limits).run();
    if (document || document.error().message.find("control character") == std::string::npos) return document;
    // If this fails too, the likelier cause is a missing quote, and the earlier error points at it.
    const std::string escaped = escape_raw_breaks(repaired);
    if (Result<Document> last = JsonEvents(escaped, limits).run()) return last;
    return document;
}

/// Parses JSON into a document, and charges its values to the budget.
inline Result<Document> parse_json(Importer& importer, std::string_view source) {
    const LoadLimits& limits = importer.options.limits;
    const auto starts_value = [](char c) { return c == ',' || c == '[' || c == '{'; };
    const std::int64_t values = min_of<std::int64_t>(count_where(source, starts_value), limits.max_items);
    // The document's lists hold their old and their new storage at once while they grow.
    const std::int64_t working = 2 * values * LoadBudget::bytes_per_item + 4 * std::ssize(source);
    if (const Result<void> allowed = importer.validate_memory(working); !allowed) return allowed.error();
    Result<Document> document = parse_json_tolerantly(source, limits);
    if (!document) return document;
    if (const Result<void> allowed = importer.charge_items(document->size()); !allowed) return allowed.error();
    return document;
}

} // namespace flipbook::detail
