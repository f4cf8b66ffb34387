#include "inputs.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

#include "../common/text.hpp"

namespace tool {

namespace {

bool has_sprite_extension(const std::filesystem::path& file) {
    constexpr std::string_view extensions = " .aseprite .ase .json .xml .atlas .plist .tsx .tsj ";
    return extensions.find(text(" ", lower_case(text(file.extension())), " ")) != std::string_view::npos;
}

/// Lists the files that may be sprite files, going by their names.
std::vector<std::filesystem::path> possible_sprite_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(
        folder, std::filesystem::directory_options::skip_permission_denied, error);
    for (; !error && entry != std::filesystem::recursive_directory_iterator(); entry.increment(error)) {
        const std::string name = text(entry->path().filename());
        if (name.starts_with('.') || name == "__MACOSX")
            entry.disable_recursion_pending();
        else if (has_sprite_extension(entry->path()))
            files.push_back(entry->path());
    }
    return files;
}

bool is_project(const Source& folder) {
    const std::vector<std::filesystem::path> files = possible_sprite_files(folder.path);
    fb::LoadOptions options = folder.options;
    options.decode_images = false;
    const auto loads = [&](const std::filesystem::path& file) { return fb::load(file, options).has_value(); };
    if (files.empty()) return false;
    if (std::any_of(files.begin(), files.end(), loads)) return true;

    // They are faulty sprite files, which must be reported, or other data, such as a download's package.json.
    fb::ProjectReport report;
    if (fb::open_project(folder.path, {.load = folder.options, .report = &report})) return false;
    return std::any_of(report.errors.begin(), report.errors.end(), [&](const fb::Error& error) {
        const auto is_named = [&](const std::filesystem::path& file) {
            return error.message.find(text(file.filename())) != std::string::npos;
        };
        return std::any_of(files.begin(), files.end(), is_named);
    });
}

Input classify_one(const Inputs& inputs, const std::filesystem::path& path) {
    const Source source{path, inputs.first.options};
    if (std::error_code missing; !std::filesystem::is_directory(path, missing)) return {source, Input::Kind::file};
    const bool as_project = inputs.as_project || (!inputs.as_images && is_project(source));
    return {source, as_project ? Input::Kind::project_folder : Input::Kind::image_folder};
}

} // namespace

std::vector<Input> classify(const Inputs& inputs) {
    std::vector<Input> all{classify_one(inputs, inputs.first.path)};
    for (const std::filesystem::path& path : inputs.more) all.push_back(classify_one(inputs, path));
    return all;
}

bool is_one_sprite(const std::vector<Input>& inputs) {
    return inputs.size() == 1 && inputs.front().kind != Input::Kind::project_folder;
}

bool may_be_character(const Input& input) {
    std::error_code missing;
    const std::filesystem::path& path = input.source.path;
    if (lower_case(text(path.extension())) != ".json" || !std::filesystem::is_regular_file(path, missing)) return false;
    // Only the version is kept, so a large file takes no memory.
    const auto keep = [](int depth, nlohmann::json::parse_event_t event, const nlohmann::json& value) {
        return depth <= 1 && (event != nlohmann::json::parse_event_t::key || value == "flipbook");
    };
    std::ifstream file(path, std::ios::binary);
    const nlohmann::json root = nlohmann::json::parse(file, keep, false, true);
    return root.contains("flipbook") && root["flipbook"].is_number() && root["flipbook"] >= 2;
}

std::string sprite_name(const Input& input) {
    if (input.kind == Input::Kind::file) return text(input.source.path.stem());
    const std::filesystem::path folder = (std::filesystem::absolute(input.source.path) / "").lexically_normal();
    return text(folder.parent_path().filename());
}

} // namespace tool
