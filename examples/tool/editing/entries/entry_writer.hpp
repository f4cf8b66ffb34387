// Writes the differences between what an animation is and what it should be into the entries that it has.
#pragma once
#include <string>
#include <vector>

#include "frame_lists.hpp"
#include "properties.hpp"
#include "slots.hpp"

namespace tool::editing {

/// The facings of one animation.
using Variants = std::vector<fb::Animation<>>;

[[nodiscard]] Variants variants_of(const fb::Asset& asset, const std::string& name);
[[nodiscard]] const fb::Animation<>* find_facing(const Variants& variants, fb::Facing facing);

/// Makes one round of changes. A value goes to the slot that has it now, or to the most widely shared one that suits.
class EntryWriter {
public:
    /// `asset` is what the draft loads as. It and `wanted` must outlive this.
    EntryWriter(Draft& draft, const fb::Asset& asset, const std::string& name, const Variants& wanted);

    /// Makes the entries list a facing's frames. Call it for each facing that needs it, before `write_properties`.
    void write_frames(const FrameLists& lists, const fb::Animation<>& wanted);
    void write_properties();

private:
    [[nodiscard]] Slot slot_for_frames(fb::Facing facing);
    [[nodiscard]] bool all_want(const Property& property, Facings facings, const fb::Animation<>& value) const;
    [[nodiscard]] std::optional<Property> rename_items() const;
    [[nodiscard]] Facings erase_stale(const Property& property) const;
    [[nodiscard]] Facings write(const Property& property, const fb::Animation<>& wanted) const;

    Entries entries_;
    const Variants& wanted_;
    /// What the entries give at present, as far as is known without loading them.
    Variants present_;
    /// The facings whose frames have been written.
    Facings reframed_;
    bool facings_from_names_;
};

} // namespace tool::editing
