#include "many_sprites.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "../common/text.hpp"
#include "project.hpp"

namespace tool {

namespace {

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

/// Puts a file's path before each warning that does not start with it.
std::vector<std::string> warnings_naming(const std::filesystem::path& file, std::vector<std::string> warnings) {
    for (std::string& warning : warnings)
        if (!warning.starts_with(text(file))) warning = text(file, ": ", warning);
    return warnings;
}

/// Joins assets into one, in which each has pages of its own.
class AssetMerger {
public:
    void add(const std::string& name, const std::filesystem::path& file, fb::Asset asset) {
        if (const auto [other, is_new] = files_.try_emplace(name, file); !is_new)
            throw Failure(text(file, ": the sprite ", in_quotes(name), " is also made by ", other->second,
                               "; rename one, or pack the folder that holds both"));
        for (fb::Entry<>& entry : asset.animations) {
            entry.id = text(name, "/", entry.id);
            for (int& frame : entry.animation.frames) frame += count_of(frames_);
            merged_.animations.push_back(std::move(entry));
        }
        for (const std::string& frame : asset.frame_names) merged_.frame_names.push_back(text(name, "/", frame));
        for (fb::Frame frame : asset.sheet.frames()) {
            frame.page += count_of(pages_);
            frames_.push_back(frame);
        }
        pages_.insert(pages_.end(), asset.sheet.pages().begin(), asset.sheet.pages().end());
        for (fb::Image& image : asset.images) merged_.images.push_back(std::move(image));
        append(merged_.page_sources, asset.page_sources);
        append(merged_.files, asset.files);
    }

    void add_project(const Source& source) {
        const OpenedProject opened = open_project(source);
        for (const fb::ProjectSprite& sprite : opened.report.sprites) {
            add(sprite.name, sprite.file, must(fb::load(sprite.file, sprite.options)));
            const fb::SpriteInfo info = must(opened.project.info(sprite.name));
            if (info.has_graph || !info.parts.empty()) characters_.push_back(sprite.name);
        }
        append(merged_.files, opened.report.files);
        append(merged_.warnings, opened.project.warnings());
    }

    void add_sprite(const Input& input) {
        fb::Asset asset = must(load_source(input.source));
        append(merged_.warnings, warnings_naming(input.source.path, asset.warnings));
        add(sprite_name(input), input.source.path, std::move(asset));
    }

    [[nodiscard]] fb::Asset finish() && {
        merged_.sheet = must(fb::Sheet::make(std::move(pages_), std::move(frames_)));
        if (!characters_.empty()) merged_.warnings.push_back(text(no_graphs_in_atlas, ": ", listed(characters_)));
        return std::move(merged_);
    }

private:
    fb::Asset merged_;
    std::vector<glm::ivec2> pages_;
    std::vector<fb::Frame> frames_;
    std::map<std::string, std::filesystem::path> files_;
    std::vector<std::string> characters_;
};

/// Lints a folder of images, with the ground speeds that are for it. It adds their names to `used`.
std::vector<fb::Finding> lint_image_folder(const Source& folder, fb::LintOptions options,
                                           std::vector<std::string>& used, std::vector<std::string>& warnings) {
    const fb::Asset asset = must(load_source(folder));
    std::erase_if(options.ground_speeds, [&](const fb::GroundSpeed& speed) {
        return !speed.animation.empty() && asset.find(speed.animation) == nullptr;
    });
    for (const fb::GroundSpeed& speed : options.ground_speeds)
        if (!speed.animation.empty()) used.push_back(speed.animation);
    std::vector<fb::Finding> findings = must(fb::lint(asset, options));
    for (fb::Finding& finding : findings) finding.file = text(folder.path);
    append(warnings, warnings_naming(folder.path, asset.warnings));
    return findings;
}

} // namespace

SpriteGroup describe_sprites(const Input& input) {
    SpriteGroup group;
    if (input.kind == Input::Kind::project_folder || may_be_character(input)) {
        const fb::Project project = open_project(input.source).project;
        for (const std::string_view name : project.names()) group.sprites.push_back(must(project.info(name)));
        for (const fb::Page& page : project.pages()) group.pages.push_back(page.size);
        group.warnings = project.warnings();
        return group;
    }
    const fb::Asset asset = must(load_source(input.source));
    fb::SpriteInfo& sprite = group.sprites.emplace_back();
    sprite.name = sprite_name(input);
    sprite.file = text(input.source.path);
    sprite.sheet = asset.sheet;
    sprite.entries = asset.animations;
    group.pages.assign(asset.sheet.pages().begin(), asset.sheet.pages().end());
    group.warnings = warnings_naming(input.source.path, asset.warnings);
    return group;
}

fb::Asset merge_sprites(const std::vector<Input>& inputs) {
    AssetMerger merger;
    for (const Input& input : inputs) {
        if (input.kind == Input::Kind::project_folder || may_be_character(input))
            merger.add_project(input.source);
        else
            merger.add_sprite(input);
    }
    return std::move(merger).finish();
}

std::vector<fb::Finding> lint_sprites(const std::vector<Input>& inputs, const fb::LintOptions& options,
                                      std::vector<std::string>& warnings) {
    std::vector<fb::Finding> findings;
    std::vector<std::filesystem::path> paths;
    std::vector<std::string> speeds_used;
    for (const Input& input : inputs) {
        if (input.kind == Input::Kind::image_folder)
            append(findings, lint_image_folder(input.source, options, speeds_used, warnings));
        else
            paths.push_back(input.source.path);
    }

    const fb::ProjectOptions opening{.load = inputs.front().source.options};
    fb::Result<std::vector<fb::Finding>> others = fb::lint_files(paths, options, opening);
    if (!others && !speeds_used.empty()) { // a speed that only a folder of images has is no mistake
        fb::LintOptions fewer = options;
        for (const std::string& name : speeds_used)
            std::erase_if(fewer.ground_speeds, [&](const fb::GroundSpeed& speed) { return speed.animation == name; });
        others = fb::lint_files(paths, fewer, opening);
    }
    if (!others) fail_with_each_line(others.error());
    append(findings, *others);
    // `lint_files` gives no warnings, and they name the files that it passed over.
    for (const std::filesystem::path& path : paths)
        append(warnings, open_project({path, opening.load}).project.warnings());
    return findings;
}

} // namespace tool
