#include "constants_header.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "../common/text.hpp"
#include "identifiers.hpp"

namespace tool {

namespace {

/// Writes the namespaces of the sprites, and checks that no identifier stands for two things.
class ConstantsWriter {
public:
    explicit ConstantsWriter(std::string root) : root_(std::move(root)) {}

    void add_sprite(const fb::SpriteInfo& sprite) {
        file_ = sprite.file;
        const std::string scope = claim_sprite_scope(sprite.name);
        out_ += text("\nnamespace ", scope, " {\n");
        add_constant(scope, "name", sprite.name, text("the name of the sprite ", in_quotes(sprite.name)));
        add_list(scope, "state", "state", sprite.states);
        add_list(scope, "animation", "animation", sprite.animations);
        add_list(scope, "marker", "marker", sprite.markers);
        add_list(scope, "box", "box", names_in(sprite.entries, &fb::Animation<>::boxes));
        add_list(scope, "point", "point", names_in(sprite.entries, &fb::Animation<>::points));
        add_list(scope, "parameter", "parameter", names_of(sprite.parameters));
        add_list(scope, "trigger", "trigger", sprite.triggers);
        add_list(scope, "part", "part", names_of(sprite.parts));
        for (const fb::PartInfo& part : sprite.parts) {
            claim(scope + "::option", text("the options of the sprite ", in_quotes(sprite.name)));
            add_list(scope, "option::" + identifier_of(part.name), "option", part.options);
        }
        out_ += text("} // namespace ", scope, "\n");
    }

    [[nodiscard]] const std::string& written() const { return out_; }

private:
    template <class Item>
    static std::vector<std::string> names_of(const std::vector<Item>& items) {
        std::vector<std::string> names;
        names.reserve(items.size());
        for (const Item& item : items) names.push_back(item.name);
        return names;
    }

    /// Lists the names of the boxes, or of the points, of all the animations. Each comes once.
    template <class Item>
    static std::vector<std::string> names_in(const std::vector<fb::Entry<>>& entries,
                                             std::vector<Item> fb::Animation<>::*items) {
        std::vector<std::string> names;
        std::set<std::string> seen;
        for (const fb::Entry<>& entry : entries)
            for (const Item& item : entry.animation.*items)
                if (seen.insert(item.name).second) names.push_back(item.name);
        return names;
    }

    /// Records what a qualified identifier stands for. `name` is the whole name, of which `meaning` may quote only the
    /// start.
    void claim(const std::string& identifier, const std::string& meaning, std::string_view name = {}) {
        const auto [known, is_new] = claims_.try_emplace(identifier, Claim{meaning, std::string(name)});
        if (is_new || (known->second.meaning == meaning && known->second.name == name)) return;
        throw Failure(text(file_, ": ", known->second.meaning, " and ", meaning, " would both be ", root_,
                           "::", identifier, " in C++; rename one of them"));
    }

    /// Returns the namespace of a sprite, such as `enemies::bat`.
    std::string claim_sprite_scope(std::string_view name) {
        std::string scope;
        for (std::size_t start = 0; start <= name.size();) {
            const std::size_t end = std::min(name.find('/', start), name.size());
            scope += (scope.empty() ? "" : "::") + identifier_of(name.substr(start, end - start));
            if (scope == "embedded") scope += "_"; // even with no --embed, so that one game compiles both ways
            claim(scope, text("the sprite or folder ", in_quotes(name.substr(0, end))), name.substr(0, end));
            start = end + 1;
        }
        return scope;
    }

    void add_list(const std::string& scope, const std::string& list, std::string_view kind,
                  const std::vector<std::string>& names) {
        if (names.empty()) return;
        const std::string inner = text(scope, "::", list);
        claim(inner, text("the list of each ", kind));
        out_ += text("namespace ", list, " {\n");
        for (const std::string& name : names)
            add_constant(inner, identifier_of(name), name, text("the ", kind, " ", in_quotes(name)));
        out_ += "}\n";
    }

    void add_constant(const std::string& scope, const std::string& identifier, std::string_view name,
                      const std::string& meaning) {
        constexpr std::size_t max_bytes = 65000; // MSVC has no longer string literal
        if (name.size() > max_bytes)
            throw Failure(text(file_, ": ", meaning, ": expected at most ", max_bytes, " bytes, found ", name.size()));
        claim(text(scope, "::", identifier), meaning, name);
        const std::string length = name.find('\0') == std::string_view::npos ? "" : text(", ", name.size());
        // `::std`, because a sprite may be named std.
        out_ +=
            text("inline constexpr ::std::string_view ", identifier, "{", string_literal(name, "    "), length, "};\n");
    }

    struct Claim {
        std::string meaning;
        std::string name;
    };

    std::string root_;
    std::string file_;
    std::map<std::string, Claim> claims_;
    std::string out_;
};

constexpr std::string_view embedded_declarations = R"(
// These are defined in the .cpp file of the same name.
namespace embedded {
/// Returns the bytes to give to `Project::from_bytes`.
::std::vector<::std::uint8_t> bundle();
/// Unpacks the pixels of one of the project's pages. The image is empty if there is no such page.
::flipbook::Image page(::std::size_t index);
} // namespace embedded
)";

} // namespace

std::string constants_header(const fb::Project& project, const std::string& root, bool embed) {
    ConstantsWriter writer(root);
    for (const std::string_view name : project.names()) writer.add_sprite(must(project.info(name)));
    const std::string header =
        text(generated_banner, "#pragma once\n#include <string_view>\n", embed ? embedded_includes : "", "\nnamespace ",
             root, " {\n", embed ? embedded_declarations : "", writer.written(), "\n} // namespace ", root, "\n");
    // MSVC reads a file in the local code page, unless it starts with a byte order mark.
    const bool is_ascii = std::all_of(header.begin(), header.end(), [](char byte) { return (byte & 0x80) == 0; });
    return is_ascii ? header : "\xEF\xBB\xBF" + header;
}

} // namespace tool
