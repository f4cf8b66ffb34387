#include "write_animation.hpp"

#include <algorithm>
#include <set>

#include "../../common/text.hpp"

namespace tool::editing {

namespace {

/// Frames are numbered anew when a source is no longer used, so they are compared by what they show.
bool same_frames(const fb::Asset& a, const std::vector<int>& in_a, const fb::Asset& b, const std::vector<int>& in_b) {
    return std::equal(in_a.begin(), in_a.end(), in_b.begin(), in_b.end(), [&](int x, int y) {
        const fb::Frame& one = a.sheet[x];
        const fb::Frame& other = b.sheet[y];
        return at(a.frame_names, x) == at(b.frame_names, y) && one.rect == other.rect && one.pivot == other.pivot &&
               at(a.page_sources, one.page) == at(b.page_sources, other.page);
    });
}

bool same_properties(const fb::Animation<>& loaded, const fb::Animation<>& wanted) {
    const std::vector<Property> properties = properties_of({loaded, wanted});
    return std::all_of(properties.begin(), properties.end(), [&](const Property& property) {
        return !property.value_in(wanted) || property.is_same_in(loaded, wanted);
    });
}

[[noreturn]] void cannot_write(const std::string& name) {
    throw Failure(text("cannot write this change to ", in_quotes(name), " into the file's entries"));
}

/// Writes the differences into the entries that there are. Erasing a value may uncover another beneath it, so this
/// goes round until the animation loads as it should.
void write_in_place(Draft& draft, const std::string& name, const Variants& wanted, bool list_all_frames = false) {
    const std::shared_ptr<const fb::Asset> before = draft.asset();
    EntryWriter writer(draft, *before, name, wanted);
    std::optional<FrameLists> lists;
    for (const fb::Animation<>& variant : wanted) {
        const fb::Animation<>* const present = before->find(name, variant.facing);
        if (present && present->frames == variant.frames && !list_all_frames) continue;
        if (!lists) lists.emplace(draft);
        writer.write_frames(*lists, variant);
    }
    writer.write_properties();

    constexpr int most_rounds = 8;
    for (int round = 0; round < most_rounds; ++round) {
        const std::shared_ptr<const fb::Asset> after = draft.asset();
        const Variants loaded = variants_of(*after, name);
        bool is_done = true;
        for (const fb::Animation<>& variant : wanted) {
            const fb::Animation<>* const found = find_facing(loaded, variant.facing);
            if (!found || loaded.size() != wanted.size() ||
                !same_frames(*before, variant.frames, *after, found->frames))
                cannot_write(name);
            is_done = is_done && same_properties(*found, variant);
        }
        if (is_done) return;
        EntryWriter(draft, *after, name, wanted).write_properties();
    }
    cannot_write(name);
}

/// Returns the names of the animations that the file makes as copies of this one.
std::set<std::string> copies_of(Draft& draft, const std::string& name) {
    const std::shared_ptr<const fb::Asset> asset = draft.asset();
    const Entries entries(draft, *asset, name);
    std::set<std::string> copies;
    for (const Json& entry : draft.root()["animations"].children) {
        const auto copies_it = [&](const Json& object) { return entries.read_name(object["from"].value).name == name; };
        const std::vector<Json>& variants = entry["facings"].children;
        const std::string copy = entries.subject_of(entry).name;
        if (copy != name && asset->find(copy) &&
            (copies_it(entry) || std::any_of(variants.begin(), variants.end(), copies_it)))
            copies.insert(copy);
    }
    return copies;
}

/// Removes the animation after all other entries, and lists it anew. This works whatever those entries say.
void write_anew(Draft& draft, const std::string& name, const Variants& wanted) {
    const std::shared_ptr<const fb::Asset> before = draft.asset();
    Entries(draft, *before, name).add_removal(std::nullopt);
    write_in_place(draft, name, wanted);
}

} // namespace

void write_animation(Draft& draft, const std::string& name, const Variants& wanted) {
    const auto in_place = [&] { write_in_place(draft, name, wanted); };
    const auto without_copies = [&] {
        for (const std::string& copy : copies_of(draft, name)) detach_animation(draft, copy);
        in_place();
    };
    draft.first_that_works({in_place, without_copies, [&] { write_anew(draft, name, wanted); }});
}

void detach_animation(Draft& draft, const std::string& name) {
    write_in_place(draft, name, variants_of(*draft.asset(), name), true);
}

void expect_animations(Draft& draft, const fb::Asset& before, const std::vector<fb::Entry<>>& expected) {
    const std::shared_ptr<const fb::Asset> after = draft.asset();
    for (const auto& [name, animation] : expected) {
        const fb::Animation<>* const found = after->find(name, animation.facing);
        if (!found || !same_frames(before, animation.frames, *after, found->frames)) cannot_write(name);
        if (*found != animation && !same_properties(*found, animation)) cannot_write(name);
    }
    if (after->animations.size() != expected.size()) throw Failure("cannot write this change into the file's entries");
}

Variants existing_variants(const fb::Asset& asset, const std::string& name) {
    Variants variants = variants_of(asset, name);
    if (variants.empty()) throw Failure(text("there is no animation named ", in_quotes(name)));
    return variants;
}

} // namespace tool::editing
