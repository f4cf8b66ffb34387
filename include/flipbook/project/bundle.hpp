// Writes a project as a bundle, and opens one. docs/bundle.md gives the layout.
#pragma once
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "../core/base/vector.hpp"
#include "bundle_reader.hpp"
#include "bundle_writer.hpp"
#include "bundled_sprite.hpp"
#include "project_data.hpp"

namespace flipbook::detail {

template <class = void>
[[nodiscard]] std::vector<std::uint8_t> write_bundle(const ProjectData& project) {
    if (!project.bundle.empty()) return project.bundle;
    BundleWriter out;
    out(project.pages.size());
    for (const Page& page : project.pages) out(page.size);

    Vector<const SpriteDescription*> descriptions;
    for (const auto& [name, listed] : project.sprites)
        if (!listed.is_removed()) descriptions.push_back(&listed.slot.load()->sprite->description);
    out(descriptions.size());
    for (const SpriteDescription* description : descriptions) {
        BundleWriter fields;
        fields(*description);
        out(description->name, fields.body());
    }
    return out.sealed();
}

/// Checks the whole of a bundle against its checksum, and reads its pages and its list of sprites into an empty
/// project.
template <class = void>
Result<void> read_bundle(std::span<const std::uint8_t> bytes, ProjectData& project) {
    const Result<BundleRange> body = bundle_body(bytes);
    if (!body) return body.error();
    BundleReader in(bytes, *body);
    for (std::size_t left = in.take_count(); left > 0 && in.ok(); --left) {
        Page& page = project.pages.emplace_back();
        in(page.size);
        page.revision = 1;
        if (!is_size(page.size, 1))
            in.refuse("expected a page from 1 to ", longest_side, " pixels a side, found ", page.size);
    }
    for (std::size_t left = in.take_count(); left > 0 && in.ok(); --left) {
        std::string name;
        in(name);
        if (!project.sprites.empty() && name <= project.sprites.rbegin()->first)
            in.refuse("expected the sprites in the order of their names, found ", in_quotes(name), " out of place");
        project.sprites.try_emplace(project.sprites.end(), name)->second.range = in.take_range();
    }
    Result<void> read = in.finish();
    if (read) project.bundle.assign(bytes.begin(), bytes.end());
    project.compile_bundled = &compile_bundled_sprite<>;
    return read;
}

} // namespace flipbook::detail
