// The commands that change which animations there are. Each first tries to change the entries that the file has. If
// the animation comes from another file, or others are copies of it, it adds entries that say the same.
#include <algorithm>
#include <utility>

#include "../common/text.hpp"
#include "animation_commands.hpp"
#include "entries/write_animation.hpp"
#include "graph_commands.hpp"
#include "values.hpp"

namespace tool::editing {

namespace {

void check_name_is_free(const fb::Asset& asset, const std::string& name) {
    if (name.empty()) throw Failure("an animation needs a name");
    if (asset.find(name)) throw Failure(text("there is already an animation named ", in_quotes(name)));
}

void check_facing_is_free(const fb::Asset& asset, const std::string& name, fb::Facing facing) {
    if (asset.find(name, facing))
        throw Failure(text(in_quotes(name), " is already drawn facing ", fb::name_of(facing)));
}

Json& entry_list(Draft& draft) {
    return member_or_new(draft.root(), "animations", json_array(), file_key_order);
}

/// Erases what the file says about a facing or a whole animation, apart from the entries that remove it.
void erase_entries(Draft& draft, const fb::Asset& asset, const Target& target) {
    const Entries entries(draft, asset, target.name);
    Json& list = entry_list(draft);
    for (int index = count_of(list.children) - 1; index >= 0; --index) {
        Json& entry = at(list.children, index);
        const FacedName subject = entries.subject_of(entry);
        if (subject.name != target.name || entry["remove"].boolean()) continue;
        const bool lists_frames = Slot{&entry, &entry}.lists_frames() && !entry["facings"];
        bool is_gone = !target.facing ||
                       target.facing == (lists_frames ? subject.facing.value_or(fb::Facing::right) : subject.facing);
        if (Json* const variants = entry.find("facings"); variants && target.facing) {
            erase_member(*variants, fb::name_of(*target.facing));
            is_gone = variants->children.empty();
        }
        if (is_gone) erase_child(list, index);
    }
}

/// Removes an animation, so that the file loads to `expected`.
void remove_entries(Draft& draft, const fb::Asset& before, const Target& target,
                    const std::vector<fb::Entry<>>& expected) {
    const Entries entries(draft, before, target.name);
    const auto add_removal = [&] {
        if (draft.asset()->find(target.name, target.facing)) entries.add_removal(target.facing);
        expect_animations(draft, before, expected);
    };
    const auto erase = [&] {
        erase_entries(draft, before, target);
        add_removal();
    };
    draft.first_that_works({erase, add_removal});
}

/// Changes a name in the file's entries and copies. A pair of entries that would rename an animation to itself goes.
void rename_entries(Draft& draft, const fb::Asset& asset, const std::string& name, const std::string& new_name) {
    const Entries entries(draft, asset, name);
    const auto rename = [&](Json& object, std::string_view key) {
        const std::string written = object[key].value;
        if (!object[key] || entries.read_name(written).name != name || written.find(name) == std::string::npos) return;
        set_member(object, key, json_string(std::string(written).replace(written.find(name), name.size(), new_name)));
    };
    Json& list = entry_list(draft);
    for (int index = count_of(list.children) - 1; index >= 0; --index) {
        Json& entry = at(list.children, index);
        const bool is_renamed_back = entry["name"].value == name && entry["from"].value == new_name;
        if (is_renamed_back) erase_member(entry, "from");
        if (entry["name"].value == new_name && entry["remove"].boolean()) {
            erase_child(list, index);
            continue;
        }
        rename(entry, "name");
        if (Json* const variants = entry.find("facings"))
            for (Json& variant : variants->children) rename(variant, "from");
        rename(entry, "from");
    }
    Entries(draft, asset, new_name).erase_empty();
}

void add_renaming_entries(Draft& draft, const fb::Asset& asset, const std::string& name, const std::string& new_name) {
    const Entries entries(draft, asset, new_name);
    // A name such as `get_up` is kept whole only by an entry that states its facing.
    const bool would_be_split = Entries(draft, asset, name).read_name(new_name).name != new_name;
    for (const fb::Animation<>& variant : variants_of(asset, name)) {
        set_member(entries.add(would_be_split ? std::optional(variant.facing) : std::nullopt, true), "from",
                   json_string(name));
        if (!would_be_split) break;
    }
    Entries(draft, asset, name).add_removal(std::nullopt);
}

void turn_entries(Draft& draft, const fb::Asset& asset, const std::string& name, fb::Facing from, fb::Facing to) {
    const Entries entries(draft, asset, name);
    const std::string word(fb::name_of(to));
    bool has_turned = false;
    for (const Slot& slot : entries.slots()) {
        if (slot.facings != only(from) || (*slot.object)["facings"]) continue;
        has_turned = true;
        if (slot.object != slot.entry) {
            slot.object->key = word;
            slot.object->spacing.key.clear();
        } else {
            set_member(*slot.entry, "name", json_string(name));
            set_member(*slot.entry, "facing", json_string(word), entry_key_order);
        }
    }
    if (!has_turned) entries.add(to);
}

} // namespace

Command add_animation(std::string name, std::vector<int> frames, std::optional<fb::Facing> facing) {
    return {"Add an animation", [name = std::move(name), frames = std::move(frames), facing](Draft& draft) {
                const std::shared_ptr<const fb::Asset> asset = draft.asset();
                fb::Animation<> added{.frames = frames, .facing = facing.value_or(fb::Facing::right)};
                if (name.empty() || !facing) check_name_is_free(*asset, name);
                check_facing_is_free(*asset, name, added.facing);
                Variants wanted = variants_of(*asset, name);
                if (!wanted.empty()) {
                    const fb::Animation<>& other = wanted[0];
                    added.each = other.each;
                    if (other.frames.size() == frames.size()) added.durations = other.durations;
                    added.order = other.order;
                    added.passes = other.passes;
                    added.loop_from = other.loop_from;
                }
                wanted.push_back(added);
                write_animation(draft, name, wanted);
            }};
}

Command duplicate_animation(std::string name, std::string new_name) {
    return {"Duplicate an animation", [name = std::move(name), new_name = std::move(new_name)](Draft& draft) {
                check_name_is_free(*draft.asset(), new_name);
                write_animation(draft, new_name, existing_variants(*draft.asset(), name));
            }};
}

Command remove_animation(Target target) {
    const char* const label = target.facing ? "Delete a facing" : "Delete an animation";
    return {label, [target = std::move(target)](Draft& draft) {
                const std::shared_ptr<const fb::Asset> before = draft.asset();
                const bool is_alone = existing_variants(*before, target.name).size() == 1;
                if (!before->find(target.name, target.facing))
                    throw Failure(text(in_quotes(target.name), " is not drawn facing that way"));
                std::vector<fb::Entry<>> expected = before->animations;
                std::erase_if(expected, [&](const fb::Entry<>& entry) {
                    return entry.id == target.name &&
                           target.facing.value_or(entry.animation.facing) == entry.animation.facing;
                });
                remove_entries(draft, *before, is_alone ? Target{target.name} : target, expected);
            }};
}

Command rename_animation(std::string name, std::string new_name) {
    return {"Rename an animation", [name = std::move(name), new_name = std::move(new_name)](Draft& draft) {
                const std::shared_ptr<const fb::Asset> before = draft.asset();
                if (existing_variants(*before, name).empty() || name == new_name) return;
                check_name_is_free(*before, new_name);
                std::vector<fb::Entry<>> expected = before->animations;
                for (fb::Entry<>& entry : expected)
                    if (entry.id == name) entry.id = new_name;
                const auto by = [&](auto rename) {
                    return [&, rename] {
                        rename(draft, *before, name, new_name);
                        expect_animations(draft, *before, expected);
                    };
                };
                draft.first_that_works({by(rename_entries), by(add_renaming_entries)});
                rename_animation_in_graph(name, new_name).change(draft);
            }};
}

Command set_facing(std::string name, fb::Facing from, fb::Facing to) {
    return {"Set the facing", [name = std::move(name), from, to](Draft& draft) {
                const std::shared_ptr<const fb::Asset> before = draft.asset();
                Variants wanted = existing_variants(*before, name);
                if (!before->find(name, from)) throw Failure(text(in_quotes(name), " is not drawn facing that way"));
                if (from == to) return;
                check_facing_is_free(*before, name, to);
                wanted.emplace_back(*before->find(name, from)).facing = to;
                std::vector<fb::Entry<>> expected = before->animations;
                for (fb::Entry<>& entry : expected)
                    if (entry.id == name && entry.animation.facing == from) entry.animation.facing = to;
                const auto turn = [&] {
                    turn_entries(draft, *before, name, from, to);
                    expect_animations(draft, *before, expected);
                };
                const auto add_and_remove = [&] {
                    write_animation(draft, name, wanted);
                    remove_animation({name, from}).change(draft);
                };
                draft.first_that_works({turn, add_and_remove});
            }};
}

} // namespace tool::editing
