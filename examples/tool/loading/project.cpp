#include "project.hpp"

#include <cstdio>
#include <optional>
#include <sstream>

#include "../common/progress.hpp"
#include "../common/text.hpp"

namespace tool {

OpenedProject open_project(const Source& source, const fb::PackOptions& packing) {
    fb::ProjectReport report;
    std::optional<Progress> progress;
    const auto show = [&progress](int done, int total) {
        if (!progress) progress.emplace("Loading file", total);
        progress->show(done);
    };
    fb::Result<fb::Project> project =
        fb::open_project(source.path, {.pack = packing, .load = source.options, .progress = show, .report = &report});
    progress.reset();
    if (!project) fail_with_each_line(project.error());
    if (project->names().empty()) {
        print_notes(project->warnings());
        throw Failure(text(source.path, ": expected sprite files or images, found none"));
    }
    return {std::move(*project), std::move(report)};
}

void fail_with_each_line(const fb::Error& error) {
    if (error.message.find('\n') == std::string::npos) throw Failure(error.message);
    int count = 0;
    std::istringstream lines(error.message);
    for (std::string line; std::getline(lines, line); ++count)
        std::fprintf(stderr, "%s\n", printable(with_flag_names(line)).c_str());
    throw Failure(counted(count, "error"));
}

} // namespace tool
