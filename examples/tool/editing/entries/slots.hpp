// Finds the places in a file's `animations` that say something about one animation.
#pragma once
#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../draft.hpp"

namespace tool::editing {

/// The order in which the keys of an entry are written.
inline constexpr std::string_view entry_key_order =
    "name facing remove source grid layers pivot from frames row column first count ms fps order passes loop_from "
    "mirror motion facings markers boxes points";

/// A set of facings.
using Facings = std::bitset<8>;

[[nodiscard]] inline Facings only(fb::Facing facing) {
    return Facings().set(static_cast<std::size_t>(facing));
}

[[nodiscard]] inline bool contains(Facings facings, fb::Facing facing) {
    return (facings & only(facing)).any();
}

/// An object that can hold an animation's keys: an entry, or one of its `facings`. A later slot overrides an earlier.
struct Slot {
    Json* entry = nullptr;
    Json* object = nullptr;
    /// The facings that its keys apply to. A facing that a later entry makes anew, or removes, is not among them.
    Facings facings{};
    /// True if it starts these facings anew, with frames, a copy or a source.
    bool creates = false;

    /// Returns the object's own value of a key, or else the one that its entry shares.
    [[nodiscard]] const Json& operator[](std::string_view key) const {
        return (*object)[key] ? (*object)[key] : (*entry)[key];
    }
    [[nodiscard]] bool lists_frames() const;
    [[nodiscard]] bool has_own_source() const;
};

/// An animation's name, and its facing if that is given.
struct FacedName {
    std::string name{};
    std::optional<fb::Facing> facing{};
};

/// Works on the entries of one name in the edited file.
class Entries {
public:
    /// `asset` is what the draft loaded as before the change, and must outlive this.
    Entries(Draft& draft, const fb::Asset& asset, std::string name);

    /// Reads a `name` or a `from` as the loader does: with `facings_from_names`, `walk_up` is `walk` facing up.
    [[nodiscard]] FacedName read_name(const std::string& written) const;
    /// Returns the name and the facing that an entry is about.
    [[nodiscard]] FacedName subject_of(const Json& entry) const;

    /// Lists the slots in the order in which they apply. Adding an entry invalidates them.
    [[nodiscard]] std::vector<Slot> slots() const;

    /// Adds an entry that has only its name and its facing: after the others of its name, or else at the file's end if
    /// the animation is new. With `at_end`, it is always there.
    Json& add(std::optional<fb::Facing> facing, bool at_end = false) const;
    /// Adds an entry, after all others, that removes a facing or the whole animation.
    void add_removal(std::optional<fb::Facing> facing) const;
    /// Removes the entries of this name that say nothing.
    void erase_empty() const;

private:
    Draft& draft_;
    const fb::Asset& asset_;
    std::string name_;
    bool facings_from_names_;
};

/// Gives each of an entry's `facings` its own copy of a shared key, and takes the key off the entry.
void unshare(Json& entry, std::string_view key);

} // namespace tool::editing
