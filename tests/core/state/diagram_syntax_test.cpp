// The expected texts were checked by drawing them with Graphviz 2.43 and Mermaid 11.
#include "world.hpp"

namespace {

NamedGraph graph_of_one(const std::string& name) {
    return NamedGraph::make({.initial = name, .states = {{name}}}).value();
}

std::string text_between(const std::string& text, const std::string& opening, const std::string& closing) {
    const std::size_t first = text.find(opening) + opening.size();
    return text.substr(first, text.find(closing, first) - first);
}

std::string mermaid_label(const std::string& name) {
    return text_between(graph_of_one(name).to_mermaid(), "s0(\"", "\")\n");
}

std::string graphviz_label(const std::string& name) {
    return text_between(graph_of_one(name).to_graphviz(), "s0 [label=\"", "\"];\n");
}

} // namespace

TEST_CASE("Graphviz is given no entity or escape that a name did not mean") {
    CHECK(graphviz_label("a &amp; b") == "a &amp;amp; b");
    CHECK(graphviz_label("&#65;") == "&amp;#65;");
    CHECK(graphviz_label("\\N\"\\") == "\\\\N\\\"\\\\");
    CHECK(graphviz_label("a\tb\x7F") == "a b ");
}

TEST_CASE("Mermaid is given no comment, directive, Markdown, formula or icon") {
    CHECK(mermaid_label("%%{init}%%") == "#37;#37;#123;init#125;#37;#37;");
    CHECK(mermaid_label("**a** _b_") == "#42;#42;a#42;#42; #95;b#95;");
    CHECK(mermaid_label("1. a") == "1#46; a");
    CHECK(mermaid_label("1) a") == "1#41; a");
    CHECK(mermaid_label("- a") == "#45; a");
    CHECK(mermaid_label("$$x$$") == "#36;#36;x#36;#36;");
    CHECK(mermaid_label("fa:fa-car") == "fa#58;fa-car");
    CHECK(mermaid_label("a\\nb") == "a#92;nb");
    CHECK(mermaid_label("direction LR") == "directio#110; LR");
    CHECK(mermaid_label(" a  b") == "#32;a#32;#32;b");
    CHECK(mermaid_label("") == "#32;");
}

TEST_CASE("ordinary names stay readable in a diagram's text") {
    for (const std::string name : {"walk_left", "run-2", "hero/jump (air)", "direction", "h\xC3\xA9ros"}) {
        CHECK(mermaid_label(name) == name);
        CHECK(graphviz_label(name) == name);
    }
}
