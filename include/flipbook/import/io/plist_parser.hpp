// Parses an XML property list (.plist) into a Document that reads like JSON.
#pragma once
#include <cstddef>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "../../core/base/result.hpp"
#include "../../files/encoding.hpp"
#include "document.hpp"
#include "importer.hpp"
#include "xml_parser.hpp"

namespace flipbook::detail {

[[nodiscard]] inline bool has_tag(const pugi::xml_node& element, std::string_view tag) {
    return element.name() == tag;
}

/// Returns the element that holds the next value at or after `node`, which in a `dict` comes after its `key`. A `key`
/// that nothing follows is returned itself, so that it is reported.
[[nodiscard]] inline pugi::xml_node plist_value_from(const pugi::xml_node& node) {
    const pugi::xml_node element = element_from(node);
    if (!has_tag(element, "key") || !has_tag(element.parent(), "dict")) return element;
    const pugi::xml_node value = element_from(element.next_sibling());
    return value ? value : element;
}

/// Adds one value to the document, and opens it if it is a `dict` or an `array`. Every other value is kept as text,
/// because Cocos converts freely between strings, numbers and booleans.
inline Result<void> add_plist_value(Document& document, const pugi::xml_node& element, std::string_view source) {
    const auto refuse = [&](std::string_view wanted) {
        const auto offset = static_cast<std::size_t>(max_of<std::ptrdiff_t>(element.offset_debug() - 1, 0));
        return fail(line_and_column(source, offset), ": expected ", wanted, ", found <", printable(element.name(), 60),
                    ">");
    };
    Document::Kind kind = Document::Kind::null;
    for (const std::string_view tag : {"string", "integer", "real", "true", "false", "date", "data"})
        if (has_tag(element, tag)) kind = Document::Kind::string;
    if (has_tag(element, "dict")) kind = Document::Kind::object;
    if (has_tag(element, "array")) kind = Document::Kind::array;
    if (kind == Document::Kind::null) return refuse("a value of a property list, such as <string> or <dict>");

    pugi::xml_node key;
    if (has_tag(element.parent(), "dict")) {
        key = element.previous_sibling();
        while (key && key.type() != pugi::node_element) key = key.previous_sibling();
        if (!has_tag(key, "key")) return refuse("a <key> before each value of a <dict>");
    }
    const bool is_boolean = has_tag(element, "true") || has_tag(element, "false");
    const std::string content = as_utf8(is_boolean ? element.name() : element.text().get());
    if (document.add({.kind = kind}, as_utf8(key.text().get()), content)) return {};
    return document.error();
}

/// Parses a property list, whose root is `plist`. Errors in its values are later placed by their paths, as in JSON.
inline Result<Document> parse_plist(Importer& importer, std::string_view source) {
    pugi::xml_document tree;
    if (const Result<void> loaded = load_xml_tree(importer, source, tree); !loaded) return loaded.error();
    const pugi::xml_node top = element_from(tree.document_element().first_child());
    if (!has_tag(tree.document_element(), "plist") || !has_tag(top, "dict") || element_from(top.next_sibling()))
        return fail("expected a <plist> that holds one <dict>, found other XML");

    // This walks the tree without recursion, so that no depth of nesting can overflow the stack.
    const auto holds_values = [](const pugi::xml_node& node) {
        return has_tag(node, "dict") || has_tag(node, "array");
    };
    Document document(importer.options.limits);
    for (pugi::xml_node element = top;;) {
        if (const Result<void> added = add_plist_value(document, element, source); !added) return added.error();
        pugi::xml_node next = holds_values(element) ? plist_value_from(element.first_child()) : pugi::xml_node();
        for (; !next; element = element.parent()) {
            if (holds_values(element)) document.close();
            if (element == top) return document;
            next = plist_value_from(element.next_sibling());
        }
        element = next;
    }
}

} // namespace flipbook::detail
