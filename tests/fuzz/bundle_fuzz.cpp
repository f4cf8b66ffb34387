// Fuzzes the reader of bundles. Each input gets a matching checksum, as a forged one would have.
#include <flipbook/project.hpp>

#include "promises.hpp"

namespace {

namespace fb = flipbook;

void play(fb::Character character, const fb::SpriteInfo& info, std::size_t page_count) {
    for (std::size_t tick = 0; tick < 8; ++tick) {
        for (const fb::ParameterInfo& parameter : info.parameters) character.set(parameter.name, tick % 3);
        for (const fb::PartInfo& part : info.parts) character.wear(part.name, part.options[tick % part.options.size()]);
        if (!info.triggers.empty()) character.fire(info.triggers[tick % info.triggers.size()]);
        if (tick % 2 == 1) character.enter(info.states[tick / 2 % info.states.size()]);
        character.face(static_cast<fb::Facing>(tick));
        int left = 100; // a step may last only one unit of time, so there can be very many events
        for (const auto& event : character.update(fb::Time::from_count(tick == 4 ? 72'000 : 500)))
            if (event.box("blade") || --left == 0) break;
        for (const fb::Quad& quad : character.quads())
            fuzz::insist(static_cast<std::size_t>(quad.page) < page_count, "a quad is on one of the pages");
    }
    const std::vector<std::uint8_t> saved = character.save();
    fuzz::insist(character.restore(saved) && character.save() == saved, "a character restores what it saved");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::vector<std::uint8_t> bytes(data, data + (size < 4 ? 0 : size - 4));
    const std::uint32_t checksum = fb::detail::hash_bytes(bytes);
    for (unsigned shift = 0; shift < 32; shift += 8) bytes.push_back(static_cast<std::uint8_t>(checksum >> shift));

    const auto project = fb::Project::from_bytes(bytes);
    fuzz::insist_on_one_line(project.error().message);
    if (!project) return 0;
    for (const std::string_view name : project->names()) {
        const auto character = project->spawn(name);
        fuzz::insist_on_one_line(character.error().message);
        if (!character) continue;
        fuzz::insist(project->lint_graph(name) && project->to_mermaid(name), "a sprite that spawns can be described");
        play(*character, project->info(name).value(), project->pages().size());
    }
    return 0;
}
