#include "draft.hpp"

#include <algorithm>
#include <utility>

#include "disk.hpp"
#include "json/encoding.hpp"

namespace tool::editing {

namespace {

bool has_any(const Json& object, std::initializer_list<std::string_view> keys) {
    return std::any_of(keys.begin(), keys.end(), [&](std::string_view key) { return bool(object[key]); });
}

bool entry_needs_version_2(const Json& node) {
    return has_any(node, {"source", "grid", "layers", "pivot", "remove"}) ||
           std::any_of(node.children.begin(), node.children.end(), entry_needs_version_2);
}

bool needs_version_2(const Json& root) {
    return has_any(root, {"facings_from_names", "lenient", "nested_repeats", "parameters", "graph"}) ||
           entry_needs_version_2(root["animations"]);
}

} // namespace

Draft::Draft(TextLoader& loader, std::string json, LoadedText loaded)
    : loader_(loader), first_text_(std::move(json)), root_(parse_json(first_text_)), loaded_text_(first_text_),
      loaded_(std::move(loaded)), first_loaded_(loaded_) {}

std::string Draft::print() {
    if (root_["flipbook"].integer() == 1 && needs_version_2(root_)) raise_version();
    return print_json(root_);
}

LoadedText Draft::load() {
    std::string json = print();
    if (!loaded_.asset || json != loaded_text_) {
        loaded_ = must(loader_.load(json));
        loaded_text_ = std::move(json);
    }
    return loaded_;
}

const std::vector<Base>& Draft::bases() {
    if (bases_) return *bases_;
    std::vector<Base> found;
    // The loader has found the bases, whatever their letter case, and reads them before any art.
    const auto files =
        root_["extends"] ? (loaded_.asset ? loaded_.asset : asset())->files : std::vector<std::filesystem::path>();
    for (int next = 1; next < count_of(files) && (found.empty() || found.back().root["extends"]); ++next) {
        const std::string bytes = bytes_on_disk(at(files, next)).value_or("");
        const std::filesystem::path folder =
            std::filesystem::absolute(at(files, next)).parent_path().lexically_normal();
        const std::filesystem::path own = std::filesystem::absolute(loader_.path()).parent_path().lexically_normal();
        found.push_back({folder.lexically_proximate(own), parse_json(Encoding::of(bytes).decode(bytes))});
    }
    return bases_.emplace(std::move(found));
}

const Json& Draft::inherited(std::string_view key) {
    if (root_[key]) return root_[key];
    for (const Base& base : bases())
        if (base.root[key]) return base.root[key];
    return root_[key];
}

Json& Draft::own(std::string_view key, Json empty) {
    if (Json* const value = root_.find(key)) return *value;
    return set_member(root_, key, inherited(key) ? plain_copy(inherited(key)) : std::move(empty), file_key_order);
}

void Draft::first_that_works(std::initializer_list<std::function<void()>> ways) {
    const std::string start = print();
    std::optional<std::string> first_failure;
    for (const std::function<void()>& way : ways) {
        try {
            return way();
        } catch (const Failure& failure) {
            if (!first_failure) first_failure = failure.what();
            root_ = parse_json(start);
        }
    }
    throw Failure(first_failure.value_or(""));
}

/// Version 2 guesses the cells that version 1 takes for one frame, so it may have to be told not to.
void Draft::raise_version() {
    set_member(root_, "flipbook", json_integer(2));
    if (!first_loaded_.asset) return;
    Json raised = parse_json(first_text_);
    set_member(raised, "flipbook", json_integer(2));
    const fb::Result<LoadedText> after = loader_.load(print_json(raised));
    const fb::Asset& before = *first_loaded_.asset;
    if (after && after->asset->sheet.frames() == before.sheet.frames() &&
        after->asset->animations == before.animations) {
        first_loaded_.sources.insert(first_loaded_.sources.end(), after->sources.begin(), after->sources.end());
        return;
    }
    set_member(member_or_new(root_, "grid", json_object(), file_key_order), "guess", json_boolean(false));
}

} // namespace tool::editing
