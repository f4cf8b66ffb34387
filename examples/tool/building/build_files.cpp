#include "build_files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <string_view>
#include <system_error>

#include "../output/output_checks.hpp"
#include "constants_header.hpp"
#include "folder_lock.hpp"
#include "support/deferred_signals.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

namespace fs = std::filesystem;

/// Reads at most `count` bytes from the start of a file. It returns none if the file cannot be read.
std::string start_of(const fs::path& path, std::size_t count) {
    std::string bytes(count, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

bool is_file(const fs::path& path) {
    std::error_code missing;
    return fs::is_regular_file(path, missing);
}

bool is_up_to_date(const support::FileContents& file) {
    return is_file(file.path) && start_of(file.path, file.bytes.size() + 1) == file.bytes;
}

bool is_generated(const fs::path& source) {
    const std::string_view line = generated_banner.substr(0, generated_banner.size() - 1); // git may change line ends
    return is_file(source) && start_of(source, line.size() + 3).find(line) != std::string::npos;
}

void check_not_users_source(const fs::path& source) {
    std::error_code missing;
    if (is_file(source) && fs::file_size(source, missing) > 0 && !is_generated(source))
        throw Failure(text(source, ": this file was not written by flipbook build; move it, or choose another --out"));
}

/// `open_project` passes over the pages beside a bundle, so art with such a name would be lost from the next build.
void check_no_art_is_named_as_a_page(const BuildPaths& paths, const std::vector<fs::path>& inputs) {
    std::error_code missing;
    for (const fs::path& input : inputs)
        if (paths.is_page_name(text(input.filename())) &&
            fs::equivalent(input, paths.folder / input.filename(), missing))
            throw Failure(text(input, ": this input file has the name of a page; choose another --out"));
}

/// Returns the file that is really replaced: a link is written through.
fs::path target_of(const fs::path& path) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(path, error);
    return error ? path : target;
}

/// Returns the hidden name under which a file waits. `open_project` knows this name of the bundle.
fs::path waiting_name(const fs::path& path) {
    const fs::path target = target_of(path);
    return target.parent_path() / fs::path(".").concat(target.filename().native()).concat(".new");
}

void write_waiting(const support::FileContents& file) {
    const fs::path waiting = waiting_name(file.path);
    std::error_code missing;
    fs::remove(waiting, missing);
    errno = 0;
    std::ofstream out(waiting, std::ios::binary);
    out.write(file.bytes.data(), static_cast<std::streamsize>(file.bytes.size()));
    if (out.is_open()) out.close();
    if (out.fail())
        throw Failure(text(file.path, ": cannot write: ", std::generic_category().message(errno != 0 ? errno : EIO)));
    if (is_file(file.path)) fs::permissions(waiting, fs::status(file.path, missing).permissions(), missing);
}

void rename_file(const fs::path& from, const fs::path& to, const fs::path& shown) {
    std::error_code error;
    fs::rename(from, to, error);
    if (error) throw Failure(text(shown, ": cannot write: ", error.message()));
}

void remove_file(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    if (error) throw Failure(text(path, ": cannot remove: ", error.message()));
}

/// Removes the hidden files that a killed or failed build left. The bundle's stays if there is no other, because it
/// shows that the pages beside it are not art.
void remove_waiting_files(const BuildPaths& paths) {
    std::vector<fs::path> files{waiting_name(paths.header()), waiting_name(paths.source())};
    if (is_file(paths.bundle()) || !is_file(paths.page(0))) files.push_back(waiting_name(paths.bundle()));
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(paths.folder_or_dot(), ignored)) {
        const fs::path name = entry.path().filename();
        const bool is_waiting = text(name).starts_with('.') && name.extension() == ".new";
        if (is_waiting && paths.is_page_name(text(name.stem()).substr(1))) files.push_back(entry.path());
    }
    for (const fs::path& file : files) fs::remove(file, ignored);
}

/// What must happen on disk.
struct Plan {
    /// The files that differ, apart from the bundle.
    std::vector<support::FileContents> changed;
    /// The files of an earlier build. The highest page is first, so that those left by a killed build have no gap.
    std::vector<fs::path> stale;
    bool bundle_changes = false;
    bool pages_change = false;
};

Plan plan_build(const BuildPaths& paths, const BuildContents& contents) {
    Plan plan;
    const auto add = [&plan](const support::FileContents& file) {
        if (!is_up_to_date(file)) plan.changed.push_back(file);
    };
    for (int page = 0; page < count_of(contents.pages); ++page) add({paths.page(page), at(contents.pages, page)});
    for (int page = count_of(contents.pages); is_file(paths.page(page)); ++page) plan.stale.push_back(paths.page(page));
    std::reverse(plan.stale.begin(), plan.stale.end());
    plan.pages_change = !plan.changed.empty() || !plan.stale.empty();
    plan.bundle_changes = !is_up_to_date({paths.bundle(), contents.bundle});

    check_not_users_source(paths.header());
    add({paths.header(), contents.header});
    if (contents.source) {
        check_not_users_source(paths.source());
        add({paths.source(), *contents.source});
    } else if (is_generated(paths.source())) {
        plan.stale.push_back(paths.source());
    }
    return plan;
}

void carry_out(const Plan& plan, const support::FileContents& bundle) {
    for (const support::FileContents& file : plan.changed) write_waiting(file);
    if (plan.bundle_changes) write_waiting(bundle);
    if (support::DeferredSignals::interrupted()) throw Failure("interrupted");

    const fs::path target = target_of(bundle.path);
    const fs::path waiting = waiting_name(bundle.path);
    if (plan.pages_change && plan.bundle_changes) remove_file(target);
    // A bundle that stays the same is only moved aside, so that it keeps its time.
    if (plan.pages_change && !plan.bundle_changes) rename_file(target, waiting, bundle.path);
    for (const support::FileContents& file : plan.changed)
        rename_file(waiting_name(file.path), target_of(file.path), file.path);
    for (const fs::path& file : plan.stale) remove_file(file);
    if (plan.pages_change || plan.bundle_changes) rename_file(waiting, target, bundle.path);
}

} // namespace

BuildChanges write_build(const BuildPaths& paths, const BuildContents& contents, const std::vector<fs::path>& inputs) {
    check_no_art_is_named_as_a_page(paths, inputs);
    make_folders(paths.folder);
    const FolderLock lock(paths.folder_or_dot());
    const Plan plan = plan_build(paths, contents);
    std::vector<fs::path> touched = plan.stale;
    for (const support::FileContents& file : plan.changed) touched.push_back(file.path);
    if (plan.bundle_changes) touched.push_back(paths.bundle());
    check_outputs(inputs, touched);

    const support::DeferredSignals signals;
    try {
        carry_out(plan, {paths.bundle(), contents.bundle});
    } catch (const Failure&) {
        remove_waiting_files(paths);
        throw;
    }
    remove_waiting_files(paths);

    const int written = count_of(plan.changed) + (plan.bundle_changes ? 1 : 0);
    const int total = count_of(contents.pages) + (contents.source ? 3 : 2);
    return {written, total - written, count_of(plan.stale)};
}

} // namespace tool
