#include "slots.hpp"

#include <cstdint>
#include <utility>

#include "../../common/text.hpp"
#include "../values.hpp"

namespace tool::editing {

namespace {

/// Asks the loader what facing a name has in it, by loading a file whose one animation is named by the file's bytes.
FacedName split_facing(const std::string& name) {
    const auto read = [](const fb::SourceFile& file, fb::LoadContext&) -> fb::Result<fb::Asset> {
        const fb::Animation<> animation{.frames = {0}, .each = fb::ms(1)};
        return fb::Asset{.sheet = fb::Sheet::grid({.image = {1, 1}, .frame = {1, 1}}).value(),
                         .animations = {{std::string(file.bytes.begin(), file.bytes.end()), animation}}};
    };
    const fb::Format format{"a name", [](const fb::SourceFile&) { return true; }, read};
    const std::vector<std::uint8_t> bytes(name.begin(), name.end());
    const fb::Result<fb::Asset> asset = fb::load_bytes(bytes, "name", {}, {.facings_from_names = true}, {format});
    if (!asset || asset->animations[0].id == name) return {name};
    return {asset->animations[0].id, asset->animations[0].animation.facing};
}

bool starts_anew(const Slot& slot) {
    return slot.lists_frames() || slot.has_own_source() || slot["from"];
}

/// Follows the entries of one name, as the loader does.
struct SlotFinder {
    /// The facings that the animation has in the end.
    Facings present{};
    std::vector<Slot> slots{};
    /// The facings that an entry has given frames to, which no other entry may do again.
    Facings created{};
    /// True if the animation never has more than one facing, so that an entry for another facing turns it.
    bool is_alone = false;

    void end(Facings facings) {
        for (Slot& slot : slots) slot.facings &= ~facings;
        created &= ~facings;
    }

    void add(Slot slot, std::optional<fb::Facing> facing) {
        if (slot["remove"].boolean()) return end(facing ? only(*facing) : ~Facings());
        slot.creates = starts_anew(slot);
        if (!facing && slot.lists_frames()) facing = fb::Facing::right;
        slot.facings = is_alone ? present : facing ? only(*facing) : slot.creates ? present & ~created : present;
        if (slot.creates) {
            end(slot.facings);
            created |= slot.facings;
        }
        for (Slot& shared : slots)
            if (shared.object == slot.entry) shared.facings |= slot.facings;
        slots.push_back(slot);
    }
};

} // namespace

bool Slot::lists_frames() const {
    const Slot& keys = *this;
    return keys["frames"] || keys["row"] || keys["column"] || keys["first"] || keys["count"];
}

bool Slot::has_own_source() const {
    const Slot& keys = *this;
    return keys["source"] || keys["grid"] || keys["layers"];
}

Entries::Entries(Draft& draft, const fb::Asset& asset, std::string name)
    : draft_(draft), asset_(asset), name_(std::move(name)),
      facings_from_names_(draft.inherited("facings_from_names").boolean()) {}

FacedName Entries::read_name(const std::string& written) const {
    return facings_from_names_ && written != name_ && !asset_.find(written) ? split_facing(written)
                                                                            : FacedName{written};
}

FacedName Entries::subject_of(const Json& entry) const {
    if (entry["facing"] || entry["facings"]) return {entry["name"].value, facing_named(entry["facing"].value)};
    return read_name(entry["name"].value);
}

std::vector<Slot> Entries::slots() const {
    Json* const list = draft_.root().find("animations");
    if (!list) return {};
    SlotFinder finder;
    for (const fb::Entry<>& entry : asset_.animations)
        if (entry.id == name_) finder.present |= only(entry.animation.facing);

    std::vector<std::pair<Slot, std::optional<fb::Facing>>> found;
    bool has_had_others = false;
    for (Json& entry : list->children) {
        const FacedName subject = subject_of(entry);
        if (subject.name != name_) continue;
        found.push_back({{&entry, &entry}, subject.facing});
        if (Json* const variants = entry.find("facings"))
            for (Json& variant : variants->children) found.push_back({{&entry, &variant}, facing_named(variant.key)});
    }
    for (const auto& [slot, facing] : found) {
        const bool makes_other = starts_anew(slot) && facing && !contains(finder.present, *facing);
        has_had_others = has_had_others || makes_other || (facing && slot["remove"].boolean());
    }
    finder.is_alone = finder.present.count() == 1 && !has_had_others;
    for (const auto& [slot, facing] : found) {
        if ((*slot.object)["facings"])
            finder.slots.push_back(slot); // its facings fill in what it applies to
        else
            finder.add(slot, facing);
    }
    return finder.slots;
}

Json& Entries::add(std::optional<fb::Facing> facing, bool at_end) const {
    Json& list = member_or_new(draft_.root(), "animations", json_array(), file_key_order);
    // At the start of the list, copies of the animation follow the entry, and no line gains a comma.
    int index = asset_.find(name_) ? 0 : count_of(list.children);
    for (int other = 0; other < count_of(list.children); ++other)
        if (at_end || subject_of(at(list.children, other)).name == name_) index = other + 1;
    Json entry = json_object({keyed("name", json_string(name_))});
    if (facing) entry.children.push_back(keyed("facing", json_string(std::string(fb::name_of(*facing)))));
    return insert_child(list, index, std::move(entry));
}

void Entries::add_removal(std::optional<fb::Facing> facing) const {
    set_member(add(facing, true), "remove", json_boolean(true));
}

void Entries::erase_empty() const {
    Json* const list = draft_.root().find("animations");
    for (int index = list ? count_of(list->children) - 1 : -1; index >= 0; --index) {
        const Json& entry = at(list->children, index);
        if (entry.children.size() == 1 && entry["name"].value == name_) erase_child(*list, index);
    }
}

void unshare(Json& entry, std::string_view key) {
    if (!entry[key] || !entry["facings"]) return;
    for (Json& variant : entry.find("facings")->children)
        if (!variant[key] && !variant["remove"].boolean())
            set_member(variant, key, plain_copy(entry[key]), entry_key_order);
    erase_member(entry, key);
}

} // namespace tool::editing
