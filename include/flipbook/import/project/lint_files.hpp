// Lints every sprite and graph of a project, and says in which file each finding is.
#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../../files/file.hpp"
#include "../../lint/lint.hpp"
#include "../../lint/text_index.hpp"
#include "../load.hpp"
#include "open_project.hpp"
#include "project_functions.hpp"

namespace flipbook {

namespace detail {

/// Gathers the findings of several projects. It goes on after a faulty file, so that one run names them all.
template <class = void>
class FileLinter {
public:
    /// The arguments must outlive it.
    FileLinter(const LintOptions& options, const ProjectOptions& opening, const std::vector<Format>& formats)
        : options_(options), opening_(opening), formats_(formats) {}

    void lint_project(const std::filesystem::path& path) {
        ProjectReport report;
        ProjectOptions opening = opening_;
        opening.report = &report;
        const Result<Project> project = open_project(path, opening, formats_);
        if (opening_.report) *opening_.report = report;
        if (!project) return add_error(project.error().message);
        // A check that passes because it was pointed at the wrong folder would go unnoticed.
        if (report.sprites.empty()) return add_error(text(printable_path(path), ": expected sprites, found none"));
        for (const ProjectSprite& sprite : report.sprites) lint_sprite(*project, sprite);
    }

    [[nodiscard]] Result<std::vector<Finding>> finish() && {
        if (!errors_.empty()) return Error{std::move(errors_)};
        SortedSet<std::string_view> animations;
        for (const auto& [name, count] : animations_) animations.insert(name);
        if (const Result<void> valid = validate_lint_options(options_, animations); !valid)
            return fail("lint: ", printable(valid.error().message, 800));
        return std::move(findings_);
    }

private:
    void add_error(const std::string& message) { errors_ += text(errors_.empty() ? "" : "\n", message); }

    void lint_sprite(const Project& project, const ProjectSprite& sprite) {
        // The project's pages have lost the grid and the neighbours that some rules look at, so the file is read again.
        const Result<Asset> asset = load(sprite.file, sprite.options, formats_);
        if (!asset) return add_error(asset.error().message);
        if (const Result<void> valid = validate_lint_asset(*asset, options_.max_pixels); !valid)
            return add_error(text(printable_path(sprite.file), ": lint: ", printable(valid.error().message, 800)));
        for (const Entry<>& entry : asset->animations) animations_[entry.id] += 1;

        std::vector<Finding> findings = Linter(*asset, options_).run();
        const TextIndex<> index = findings.empty() ? TextIndex<>("") : index_of_file(sprite.file);
        for (Finding& finding : findings) {
            const TextPosition position = index.find_name(finding.animation).value_or(TextPosition{});
            add(std::move(finding), sprite.file, position);
        }
        const Result<std::vector<GraphFinding>> of_graph = project.lint_graph(sprite.name);
        if (!of_graph) return add_error(of_graph.error().message);
        add_graph_findings(*of_graph, sprite.file, asset->files);
    }

    /// Adds each finding at the first of `files` that has its place, which may be a base that the sprite extends.
    void add_graph_findings(const std::vector<GraphFinding>& found, const std::filesystem::path& sprite_file,
                            const std::vector<std::filesystem::path>& files) {
        Vector<TextIndex<>> indices; // of the first of `files`, as far as they have been needed
        for (const GraphFinding& finding : found) {
            if (!is_rule_on(options_, finding.rule, finding.name)) continue;
            const std::filesystem::path* file = &sprite_file;
            std::optional<TextPosition> position;
            for (int index = 0; index < count_of(files) && !position; ++index) {
                if (index == count_of(indices)) indices.push_back(index_of_file(at(files, index)));
                position = at(indices, index).find_path(finding.place);
                if (position) file = &at(files, index);
            }
            add({.rule = finding.rule, .animation = finding.name, .message = finding.message, .place = finding.place},
                *file, position.value_or(TextPosition{}));
        }
    }

    /// Adds a finding unless it is there already, as when two sprites share a base or a file is given twice.
    void add(Finding finding, const std::filesystem::path& file, TextPosition position) {
        finding.file = utf8_of(file.lexically_normal());
        finding.line = position.line;
        finding.column = position.column;
        const std::string key =
            text(finding.file, "\n", finding.rule, " ", finding.place, " ", finding.step, " ",
                 finding.facing ? index_of(*finding.facing) : -1, " ", finding.message, "\n", finding.animation);
        if (++occurrences_[key] == 1) findings_.push_back(std::move(finding));
    }

    /// A folder, or a file that cannot be read again, gives an empty index.
    [[nodiscard]] static TextIndex<> index_of_file(const std::filesystem::path& file) {
        constexpr std::int64_t largest_file = std::int64_t{16} << 20;
        const Result<std::vector<std::uint8_t>> bytes = read_file(file, largest_file);
        if (!bytes) return TextIndex<>("");
        return TextIndex<>(view_as_text(*bytes));
    }

    const LintOptions& options_;
    const ProjectOptions& opening_;
    const std::vector<Format>& formats_;
    std::vector<Finding> findings_;
    /// How often each finding, and each animation's name, has been met.
    SortedMap<std::string, int> occurrences_;
    SortedMap<std::string, int> animations_;
    std::string errors_;
};

} // namespace detail

template <int>
Result<std::vector<Finding>> lint_files(const std::vector<std::filesystem::path>& paths, const LintOptions& options,
                                        const ProjectOptions& opening, const std::vector<Format>& formats) {
    // The options are checked before any work. Their animations are known only afterwards.
    detail::SortedSet<std::string_view> named;
    for (const GroundSpeed& speed : options.ground_speeds) named.insert(speed.animation);
    if (const Result<void> valid = detail::validate_lint_options(options, named); !valid)
        return detail::fail("lint: ", detail::printable(valid.error().message, 800));

    detail::FileLinter<> linter(options, opening, formats);
    for (const std::filesystem::path& path : paths) linter.lint_project(path);
    return std::move(linter).finish();
}

} // namespace flipbook
