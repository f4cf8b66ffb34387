#include "build.hpp"

#include <algorithm>

#include "../common/progress.hpp"
#include "../loading/project.hpp"
#include "../output/output_checks.hpp"
#include "build_files.hpp"
#include "constants_header.hpp"
#include "embedded_source.hpp"
#include "identifiers.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

BuildPaths paths_for(const std::filesystem::path& out) {
    if (!out.has_filename() || out.filename() == "." || out.filename() == "..")
        throw WrongCall(text("--out: expected a name such as out/sprites, found the folder ", in_quotes(text(out))));
    check_extension(out, {".flipbook"});
    return {out.parent_path(), text(lower_case(text(out.extension())) == ".flipbook" ? out.stem() : out.filename())};
}

/// Checks the value of --namespace. Unlike a name from the art, it is used as it is, so it may have capitals.
void check_namespace(std::string_view root) {
    for (std::size_t start = 0; start <= root.size();) {
        const std::size_t end = std::min(root.find("::", start), root.size());
        const std::string word = lower_case(root.substr(start, end - start));
        if (word != (start == 0 ? global_identifier_of(word) : identifier_of(word)))
            throw WrongCall("--namespace: expected a name such as game::art, with no keyword or macro in it, found " +
                            in_quotes(root));
        start = end + 2;
    }
}

BuildContents contents_of(const fb::Project& project, const std::string& root, bool embed) {
    BuildContents contents{.header = constants_header(project, root, embed)};
    const std::vector<std::uint8_t> bundle = project.to_bytes();
    contents.bundle.assign(bundle.begin(), bundle.end());
    if (embed) contents.source = embedded_source(contents.bundle, project.pages(), root);
    Progress progress("Compressing page", count_of(project.pages()));
    for (const fb::Page& page : project.pages()) {
        progress.show(count_of(contents.pages) + 1);
        contents.pages.push_back(must(support::encode_png(page.image)));
    }
    return contents;
}

std::string summary_of(const fb::Project& project, const BuildPaths& paths, BuildChanges changes) {
    const std::string removed = changes.removed > 0 ? text(", ", changes.removed, " removed") : "";
    return text(paths.bundle(), ": ", counted(count_of(project.names()), "sprite"), " on ",
                counted(count_of(project.pages()), "page"), "; ", counted(changes.written, "file"), " written, ",
                changes.unchanged, " unchanged", removed);
}

} // namespace

BuildReport build_project(const BuildCall& call) {
    const BuildPaths paths = paths_for(call.out);
    if (!call.root.empty()) check_namespace(call.root);
    const std::string root = call.root.empty() ? global_identifier_of(paths.stem) : call.root;

    const OpenedProject opened = open_project(call.source, call.packing);
    const BuildContents contents = contents_of(opened.project, root, call.embed);
    const BuildChanges changes = write_build(paths, contents, opened.report.files);

    BuildReport report{.summary = summary_of(opened.project, paths, changes),
                       .notes = opened.project.warnings(),
                       .inputs = opened.report.files,
                       .outputs = {paths.bundle(), paths.header()}};
    report.inputs.insert(report.inputs.end(), opened.report.folders.begin(), opened.report.folders.end());
    for (int page = 0; page < count_of(contents.pages); ++page) report.outputs.push_back(paths.page(page));
    if (call.embed) report.outputs.push_back(paths.source());
    return report;
}

} // namespace tool
