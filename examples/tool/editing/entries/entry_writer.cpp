#include "entry_writer.hpp"

#include <algorithm>

#include "../../common/text.hpp"

namespace tool::editing {

namespace {

/// Returns the facings for which a slot would have the last word on a property.
Facings in_force(const std::vector<Slot>& slots, int index, const Property& property) {
    Facings facings = at(slots, index).facings;
    for (int later = index + 1; later < count_of(slots); ++later)
        if (property.is_stated_in(*at(slots, later).object)) facings &= ~at(slots, later).facings;
    return facings;
}

/// Returns the index of the slot that gives a facing its value, or -1.
int slot_that_states(const std::vector<Slot>& slots, const Property& property, fb::Facing facing) {
    int index = count_of(slots) - 1;
    while (index >= 0 &&
           !(contains(at(slots, index).facings, facing) && property.is_stated_in(*at(slots, index).object)))
        --index;
    return index;
}

Json facing_word(fb::Facing facing) {
    return json_string(std::string(fb::name_of(facing)));
}

} // namespace

Variants variants_of(const fb::Asset& asset, const std::string& name) {
    Variants variants;
    for (const fb::Entry<>& entry : asset.animations)
        if (entry.id == name) variants.push_back(entry.animation);
    return variants;
}

const fb::Animation<>* find_facing(const Variants& variants, fb::Facing facing) {
    for (const fb::Animation<>& variant : variants)
        if (variant.facing == facing) return &variant;
    return nullptr;
}

EntryWriter::EntryWriter(Draft& draft, const fb::Asset& asset, const std::string& name, const Variants& wanted)
    : entries_(draft, asset, name), wanted_(wanted), present_(variants_of(asset, name)),
      facings_from_names_(draft.inherited("facings_from_names").boolean()) {}

/// Finds or makes a slot that is for one facing alone, and may start it anew.
Slot EntryWriter::slot_for_frames(fb::Facing facing) {
    const std::vector<Slot> slots = find_facing(present_, facing) ? entries_.slots() : std::vector<Slot>();
    for (const Slot& slot : slots) {
        if (!contains(slot.facings, facing) || (*slot.object)["facings"]) continue;
        if (slot.facings.count() == 1) return slot;
        if (!slot.creates) continue;
        // A file gives a facing its frames only once, so an entry that makes several has to name each.
        Json variants = json_object();
        for (const fb::Animation<>& variant : present_)
            if (contains(slot.facings, variant.facing))
                variants.children.push_back(keyed(facing_word(variant.facing).value, json_object()));
        return {slot.entry, set_member(*slot.entry, "facings", variants, entry_key_order).find(fb::name_of(facing))};
    }
    const bool may_be_misread = facings_from_names_ && present_.empty();
    Json& entry = entries_.add(wanted_.size() > 1 || may_be_misread ? std::optional(facing) : std::nullopt);
    return {&entry, &entry};
}

void EntryWriter::write_frames(const FrameLists& lists, const fb::Animation<>& wanted) {
    const Slot slot = slot_for_frames(wanted.facing);
    const bool was_listed = slot.lists_frames();
    const bool states_facing = slot.object != slot.entry || entries_.subject_of(*slot.entry).facing;
    if (!was_listed && !states_facing && wanted.facing != fb::Facing::right)
        set_member(*slot.entry, "facing", facing_word(wanted.facing), entry_key_order);
    lists.write(slot, wanted.frames);
    reframed_ |= only(wanted.facing);
    if (was_listed) return;
    // A list of frames starts from nothing, so what came with the old frames has to be stated.
    std::erase_if(present_, [&](const fb::Animation<>& variant) { return variant.facing == wanted.facing; });
    present_.push_back({.frames = wanted.frames, .facing = wanted.facing});
}

bool EntryWriter::all_want(const Property& property, Facings facings, const fb::Animation<>& value) const {
    return std::all_of(wanted_.begin(), wanted_.end(), [&](const fb::Animation<>& other) {
        return !contains(facings, other.facing) || property.is_same_in(other, value);
    });
}

/// If one name has taken the place of another, its items keep their places and comments. This returns the old name.
std::optional<Property> EntryWriter::rename_items() const {
    std::vector<Property> gone = properties_of(present_);
    std::vector<Property> fresh = properties_of(wanted_);
    const std::vector<Property> had = gone;
    std::erase_if(gone, [&](const Property& old) { return std::count(fresh.begin(), fresh.end(), old) > 0; });
    for (const Property& old : had) std::erase(fresh, old);
    if (gone.size() != 1 || fresh.size() != 1 || gone[0].key != fresh[0].key || reframed_.any()) return std::nullopt;
    bool has_renamed = false;
    for (const Slot& slot : entries_.slots()) {
        if (slot.facings.none() || !gone[0].is_stated_in(*slot.object)) continue;
        for (Json& item : slot.object->find(gone[0].key)->children)
            if (item["name"].value == gone[0].item) set_member(item, "name", json_string(fresh[0].item));
        has_renamed = true;
    }
    return has_renamed ? std::optional(gone[0]) : std::nullopt;
}

/// The loader checks even a value that is overridden against the number of steps. This erases those that cannot be
/// brought up to date where they are, and returns the facings that lose their value by it.
Facings EntryWriter::erase_stale(const Property& property) const {
    const std::vector<Slot> slots = entries_.slots();
    Facings lost;
    for (int index = 0; index < count_of(slots); ++index) {
        const Slot& slot = at(slots, index);
        if (!property.counts_steps_in(*slot.object)) continue;
        const auto is_reframed = [&](const fb::Animation<>& wanted) {
            return contains(slot.facings & reframed_, wanted.facing);
        };
        const auto reframed = std::find_if(wanted_.begin(), wanted_.end(), is_reframed);
        if (reframed == wanted_.end()) continue;
        const auto has_same_length = [&](const fb::Animation<>& other) {
            return !contains(slot.facings, other.facing) || other.frames.size() == reframed->frames.size();
        };
        const bool suits_all =
            all_want(property, slot.facings, *reframed) && std::all_of(wanted_.begin(), wanted_.end(), has_same_length);
        const Facings users = in_force(slots, index, property);
        if (suits_all && users == slot.facings) continue;
        property.erase(*slot.object);
        lost |= users;
    }
    return lost;
}

/// Writes one facing's value, and returns all the facings that get it.
Facings EntryWriter::write(const Property& property, const fb::Animation<>& wanted) const {
    const std::vector<Slot> slots = entries_.slots();
    for (int index = std::max(slot_that_states(slots, property, wanted.facing), 0); index < count_of(slots); ++index) {
        const Facings users = in_force(slots, index, property);
        const Slot& slot = at(slots, index);
        // An overridden value is still checked against the steps of the facings that override it.
        const bool is_checked_by_others = users != slot.facings && !property.is_stated_in(*slot.object);
        if (!contains(users, wanted.facing) || is_checked_by_others || !all_want(property, users, wanted)) continue;
        property.write(*slot.object, wanted);
        return users;
    }
    const bool suits_all = all_want(property, ~Facings(), wanted);
    property.write(entries_.add(suits_all ? std::nullopt : std::optional(wanted.facing)), wanted);
    return suits_all ? ~Facings() : only(wanted.facing);
}

void EntryWriter::write_properties() {
    Variants all = wanted_;
    all.insert(all.end(), present_.begin(), present_.end());
    // Stale values may be of names that neither the old nor the new animation shows.
    for (const Slot& slot : entries_.slots()) {
        fb::Animation<>& stated = all.emplace_back();
        for (const Json& item : (*slot.object)["markers"].children)
            stated.markers.push_back({.name = item["name"].value});
        for (const Json& item : (*slot.object)["boxes"].children) stated.boxes.push_back({.name = item["name"].value});
        for (const Json& item : (*slot.object)["points"].children)
            stated.points.push_back({.name = item["name"].value});
    }
    const std::optional<Property> renamed = rename_items();
    for (const Property& property : properties_of(all)) {
        if (property == renamed) continue;
        const Facings lost = reframed_.any() ? erase_stale(property) : Facings();
        Facings done;
        for (const fb::Animation<>& wanted : wanted_) {
            const Json value = property.value_in(wanted);
            if (!value || contains(done, wanted.facing)) continue;
            const bool is_stated = slot_that_states(entries_.slots(), property, wanted.facing) >= 0;
            const bool has_value = property.item.empty() || !value.children.empty();
            const bool differs = !property.is_same_in(*find_facing(present_, wanted.facing), wanted);
            const bool was_lost = contains(lost, wanted.facing);
            const bool is_due = is_stated && contains(reframed_ | lost, wanted.facing);
            if (is_due || (was_lost ? has_value : differs)) done |= write(property, wanted);
        }
    }
    entries_.erase_empty();
}

} // namespace tool::editing
