// Finds the line of a JSON or XML file that a finding is about, so that an editor can jump to it.
#pragma once
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../asset/names.hpp"
#include "../containers/sorted_map.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"

namespace flipbook::detail {

/// A position in a text. Both members count from 1, and the column counts bytes.
struct TextPosition {
    int line = 1;
    int column = 1;
};

/// Lists where the quoted strings and the outer JSON values of a file are. The parsers keep no positions, so it reads
/// the text again. It accepts any bytes below 2 GiB, and finds nothing in those that are neither JSON nor XML.
template <class = void>
class TextIndex {
public:
    explicit TextIndex(std::string_view source) {
        if (source.starts_with("\xEF\xBB\xBF")) source.remove_prefix(3);
        const std::string_view start = trimmed(source);
        is_xml_ = start.starts_with('<');
        if (!is_xml_ && !start.starts_with('{') && !start.starts_with('/')) return;
        for (int offset = 0; offset < count_of(source); ++offset)
            if (at(source, offset) == '\n') line_starts_.push_back(offset + 1);
        for (std::string_view rest = source; !rest.empty();)
            rest.remove_prefix(min_of(rest.size(), read_token(rest, count_of(source) - count_of(rest))));
    }

    /// Finds the value at a JSON path of up to three parts, such as `graph.states[2]`. For a member it finds the key.
    [[nodiscard]] std::optional<TextPosition> find_path(const std::string& path) const {
        const int* offset = paths_.value_of(path);
        if (!offset) return std::nullopt;
        return position_of(*offset);
    }

    /// Finds where an animation is named, or else a frame whose name starts with its name, such as `walk0001`.
    [[nodiscard]] std::optional<TextPosition> find_name(const std::string& name) const {
        if (name.empty()) return std::nullopt;
        for (const SortedMap<std::string, int>* strings : {&names_, &other_strings_}) {
            const auto found = strings->lower_bound(name);
            if (found != strings->end() && found->key.starts_with(name)) return position_of(found->value);
        }
        return std::nullopt;
    }

private:
    static constexpr int deepest_path = 3;

    /// An object or array that has been opened and not yet closed.
    struct Container {
        std::string path{};
        /// The index of an array's current element, or -1 in an object.
        int index = -1;
    };

    /// Reads what `rest` starts with, which is at `offset` in the text, and returns its length.
    std::size_t read_token(std::string_view rest, int offset) {
        const auto length_through = [&](std::string_view end) {
            return min_of(rest.find(end, 2), rest.size()) + end.size();
        };
        if (rest[0] == '"') return read_string(rest, offset);
        if (is_xml_) return rest.starts_with("<!--") ? length_through("-->") : 1;
        if (rest.starts_with("//")) return length_through("\n");
        if (rest.starts_with("/*")) return length_through("*/");

        const bool is_tracked = depth_ > 0 && depth_ == count_of(open_);
        if (rest[0] == '{' || rest[0] == '[') {
            open_container(rest[0] == '[', offset);
        } else if ((rest[0] == '}' || rest[0] == ']') && depth_ > 0) {
            if (is_tracked) open_.pop_back();
            depth_ -= 1;
        } else if (rest[0] == ',' && is_tracked && open_.back().index >= 0) {
            open_.back().index += 1;
        }
        return 1;
    }

    void open_container(bool is_array, int offset) {
        depth_ += 1;
        if (depth_ > deepest_path + 1) return;
        std::string path = open_.empty() ? std::string() : path_of_current_value();
        paths_.try_emplace(path, offset);
        if (depth_ <= deepest_path) open_.push_back({std::move(path), is_array ? 0 : -1});
    }

    std::size_t read_string(std::string_view rest, int offset) {
        std::size_t end = 1;
        while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' && !is_xml_ ? 2U : 1U;
        // Cutting long strings short keeps the paths, which repeat them, in proportion to the text.
        const std::string content(rest.substr(1, min_of(end - 1, std::size_t{256})));
        const std::size_t next = rest.find_first_not_of(" \t\r\n", end + 1);
        const bool is_key = !is_xml_ && next != std::string_view::npos && rest[next] == ':';
        const bool is_name = !is_key && key_ == "name" && (open_.size() < 2 || open_[1].path != "graph");
        (is_name ? names_ : other_strings_).try_emplace(content, offset);
        if (!is_key) return end + 1;
        key_ = content;
        if (depth_ > 0 && depth_ < deepest_path) paths_.try_emplace(path_of_current_value(), offset);
        return end + 1;
    }

    [[nodiscard]] std::string path_of_current_value() const {
        const Container& parent = open_.back();
        if (parent.index >= 0) return text(parent.path, "[", parent.index, "]");
        return parent.path.empty() ? key_ : text(parent.path, ".", key_);
    }

    [[nodiscard]] TextPosition position_of(int offset) const {
        const auto after = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
        return {static_cast<int>(after - line_starts_.begin()), offset - *(after - 1) + 1};
    }

    std::vector<int> line_starts_ = std::vector<int>(1, 0);
    /// Each of these gives the offset at which its key first occurs. `names_` has the values of the JSON key `name`.
    SortedMap<std::string, int> paths_;
    SortedMap<std::string, int> names_;
    SortedMap<std::string, int> other_strings_;

    bool is_xml_ = false;
    int depth_ = 0;
    /// The open containers, down to `deepest_path`.
    std::vector<Container> open_;
    /// The last key that was read.
    std::string key_;
};

} // namespace flipbook::detail
