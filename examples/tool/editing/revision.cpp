#include "revision.hpp"

#include <algorithm>
#include <cstdlib>

#include "../loading/source.hpp"
#include "draft.hpp"
#include "values.hpp"

namespace tool::editing {

namespace {

bool has_same_pixels(const LoadedText& a, const LoadedText& b) {
    const std::vector<fb::Frame>& one = a.asset->sheet.frames();
    const std::vector<fb::Frame>& other = b.asset->sheet.frames();
    const auto same_place = [](const fb::Frame& x, const fb::Frame& y) { return x.rect == y.rect && x.page == y.page; };
    return a.sources == b.sources && a.asset->page_sources == b.asset->page_sources &&
           std::equal(one.begin(), one.end(), other.begin(), other.end(), same_place);
}

/// Parts are matched to the body by its cells, and by the name and the length of each animation.
bool fits_same_parts(const Revision& a, const Revision& b) {
    const std::vector<fb::Entry<>>& one = a.loaded.asset->animations;
    const std::vector<fb::Entry<>>& other = b.loaded.asset->animations;
    return a.art == b.art &&
           std::equal(one.begin(), one.end(), other.begin(), other.end(), [](const auto& x, const auto& y) {
               return x.id == y.id && x.animation.facing == y.animation.facing &&
                      x.animation.frames == y.animation.frames;
           });
}

std::optional<fb::Rgba> color_in(const Json& node) {
    const std::string hex = node.value.substr(node.value.starts_with('#') ? 1 : 0);
    if (hex.size() != 6) return std::nullopt;
    const unsigned long rgb = std::strtoul(hex.c_str(), nullptr, 16);
    return fb::Rgba{static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                    static_cast<std::uint8_t>(rgb), 255};
}

Revision revision_of(TextLoader& loader, Draft& draft, const Revision& earlier) {
    Revision next{.json = draft.print(), .loaded = draft.load()};
    const bool keeps_art = earlier.art && !earlier.has_old_art && has_same_pixels(earlier.loaded, next.loaded);
    next.art = keeps_art ? earlier.art : must(loader.load_with_pixels(next.json)).asset;
    next.graph = std::make_shared<const Graph>(graph_of(draft));
    if (earlier.graph && *earlier.graph == *next.graph) next.graph = earlier.graph;
    next.graph_findings = check_graph(*next.graph, *next.loaded.asset);
    next.color_key = color_in(draft.inherited("color_key"));
    next.has_parts = !draft.inherited("parts").children.empty();

    const bool has_main_source = draft.inherited("source") && !draft.root()["pages"] && !next.loaded.sources.empty();
    if (has_main_source && is_plain_image(next.loaded.sources[0]->watcher.asset())) {
        next.grid = grid_in(draft.inherited("grid"));

        next.grid = grid_as_loaded(*next.grid, next.loaded.sources[0]->watcher.asset().sheet);
    }
    return next;
}

} // namespace

Revision load_revision(TextLoader& loader, const std::string& json, const Revision& earlier) {
    Draft draft(loader, json, must(loader.load(json)));
    return revision_of(loader, draft, earlier);
}

Revision edited_revision(TextLoader& loader, const Revision& start, const Command& command) {
    Draft draft(loader, start.json, start.error.empty() ? start.loaded : LoadedText());
    command.change(draft);
    if (draft.print() == start.json) return start;
    Revision next = revision_of(loader, draft, start);
    // A file that is faulty already may be changed, or it could not be mended.
    if (!start.error.empty()) return next;
    if (start.graph_findings && !next.graph_findings) throw Failure(next.graph_findings.error().message);
    if (next.has_parts && !fits_same_parts(start, next))
        if (const auto project = loader.open_project(next.json); !project && loader.open_project(start.json))
            throw Failure(project.error().message);
    return next;
}

} // namespace tool::editing
