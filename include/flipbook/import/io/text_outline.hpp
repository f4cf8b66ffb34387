// Takes a quick look at JSON or XML text without parsing it, to tell which program wrote it.
#pragma once
#include <cstddef>
#include <string_view>

#include "../../asset/names.hpp"
#include "../../core/base/numbers.hpp"

namespace flipbook::detail {

/// Takes everything up to the end of the first `marker` off the front of `rest`, or all of it if there is none.
constexpr void skip_past(std::string_view& rest, std::string_view marker) noexcept {
    const std::size_t start = rest.find(marker);
    rest.remove_prefix(start == std::string_view::npos ? rest.size() : start + marker.size());
}

/// Returns the tag of the root element of XML text. It is empty if the text is not XML, or ends before its root.
[[nodiscard]] constexpr std::string_view xml_root_tag(std::string_view rest) noexcept {
    if (!trimmed(rest).starts_with('<')) return {};
    for (skip_past(rest, "<"); !rest.empty(); skip_past(rest, "<")) {
        if (rest.starts_with("!--"))
            skip_past(rest, "-->");
        else if (rest[0] != '?' && rest[0] != '!')
            return rest.substr(0, rest.find_first_of(" \t\n/>"));
    }
    return {};
}

/// Lists the keys of the outermost object of JSON text, one at a time. It accepts any text, since some editors write
/// JSON that is not quite valid. The text must outlive it.
class OuterJsonKeys {
public:
    explicit OuterJsonKeys(std::string_view source) noexcept : rest_(trimmed(source)) {
        if (!rest_.starts_with('{')) rest_ = {};
    }

    /// Returns the next key as it is written, or an empty string after the last.
    [[nodiscard]] std::string_view next() noexcept {
        while (!rest_.empty()) {
            const char c = rest_[0];
            if (rest_.starts_with("//") || rest_.starts_with("/*")) {
                skip_past(rest_, rest_[1] == '/' ? "\n" : "*/");
                continue;
            }
            rest_.remove_prefix(1);
            if (c == '{' || c == '[') ++depth_;
            if (c == '}' || c == ']') --depth_;
            if (c != '"') continue;
            const std::string_view content = take_string();
            if (depth_ == 1 && !content.empty() && trimmed(rest_).starts_with(':')) return content;
        }
        return {};
    }

private:
    /// Takes the rest of a string whose opening quote has been taken.
    std::string_view take_string() noexcept {
        std::size_t length = 0;
        while (length < rest_.size() && rest_[length] != '"') length += rest_[length] == '\\' ? 2U : 1U;
        const std::string_view content = rest_.substr(0, length);
        rest_.remove_prefix(min_of(length + 1, rest_.size()));
        return content;
    }

    std::string_view rest_;
    std::ptrdiff_t depth_ = 0;
};

} // namespace flipbook::detail
