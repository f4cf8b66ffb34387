// From XML text to a Document. This is the only header that knows pugixml.
#pragma once
#include <cstddef>
#include <iterator>
#include <pugixml.hpp>
#include <string_view>

#include "../../containers/algorithms.hpp"
#include "../../core/base/result.hpp"
#include "../../files/encoding.hpp"
#include "document.hpp"
#include "importer.hpp"

namespace flipbook::detail {

/// Opens an element and adds its attributes. A character reference may be invalid, so values go through `as_utf8`.
inline bool add_element(Document& document, const pugi::xml_node& element) {
    const auto offset = static_cast<std::size_t>(max_of<std::ptrdiff_t>(element.offset_debug() - 1, 0));
    bool added = document.add({.kind = Document::Kind::object, .offset = offset}, element.name());
    for (pugi::xml_attribute attribute = element.first_attribute(); added && attribute;
         attribute = attribute.next_attribute())
        added = document.add({.kind = Document::Kind::string}, attribute.name(), as_utf8(attribute.value()));
    return added;
}

/// The first element among `node` and its later siblings, or an empty node.
[[nodiscard]] inline pugi::xml_node element_from(pugi::xml_node node) {
    while (node && node.type() != pugi::node_element) node = node.next_sibling();
    return node;
}

/// Charges the text to the budget and parses it into `tree`, which then has exactly one root element.
/// Entities that a file declares are not expanded, and nothing external is read.
inline Result<void> load_xml_tree(Importer& importer, std::string_view source, pugi::xml_document& tree) {
    const auto values = count_where(source, [](char c) { return c == '<' || c == '='; });
    Result<void> allowed = importer.charge_items(values);
    // pugixml's tree, and the document's list while it grows, take about three times what the document keeps.
    if (allowed) allowed = importer.validate_memory(3 * values * LoadBudget::bytes_per_item + 3 * std::ssize(source));
    if (!allowed) return allowed;

    const pugi::xml_parse_result parsed =
        tree.load_buffer(source.data(), source.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        const auto offset = static_cast<std::size_t>(parsed.offset);
        const bool at_end = source.find('>', offset + 1) == std::string_view::npos;
        return fail(line_and_column(source, offset),
                    ": expected XML, found an error: ", normalised(parsed.description()),
                    at_end ? "; the file may be cut off" : "");
    }
    if (const pugi::xml_node second = element_from(tree.document_element().next_sibling()))
        return fail(line_and_column(source, static_cast<std::size_t>(second.offset_debug() - 1)),
                    ": expected one root element, found a second");
    return {};
}

/// Parses XML into a document, which `source` must outlive.
inline Result<Document> parse_xml(Importer& importer, std::string_view source) {
    pugi::xml_document tree;
    if (const Result<void> loaded = load_xml_tree(importer, source, tree); !loaded) return loaded.error();
    Document document(importer.options.limits, source);
    const pugi::xml_node root = tree.document_element();
    for (pugi::xml_node element = root; add_element(document, element);) {
        pugi::xml_node next = element_from(element.first_child());
        for (; !next; element = element.parent()) {
            document.close();
            if (element == root) return document;
            next = element_from(element.next_sibling());
        }
        element = next;
    }
    return document.error();
}

} // namespace flipbook::detail
