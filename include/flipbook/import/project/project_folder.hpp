// Keeps a project in step with its folder. Opening and reloading are the same steps: list, read, choose, pack, publish.
#pragma once
#include <algorithm>
#include <filesystem>
#include <functional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "../../core/base/vector.hpp"
#include "../../project/compile_sprite.hpp"
#include "../../project/project_data.hpp"
#include "project_files.hpp"
#include "project_lister.hpp"
#include "project_options.hpp"
#include "shared_pages.hpp"
#include "source_cache.hpp"
#include "sprite_loader.hpp"
#include "watch_list.hpp"

namespace flipbook::detail {

/// The source of a project that was opened from a folder or a file on disk.
template <class = void>
class ProjectFolder final : public ProjectSource {
public:
    /// `side_limit` is from `longest_page_side`. `project` is to own this.
    ProjectFolder(const std::filesystem::path& path, const ProjectOptions& options, int side_limit,
                  std::vector<Format> formats, ProjectData& project)
        : path_(path), options_(options.load), formats_(std::move(formats)),
          pictures_(options.pack, side_limit, project.pages), pages_(options.pack, side_limit, project.pages),
          sources_(formats_, pictures_, watched_) {
        options_.decode_images = true;
    }

    /// Reads every file for the first time.
    void open(ProjectData& project, const std::function<void(int, int)>& progress) {
        std::error_code ignored;
        is_one_file_ = !std::filesystem::is_directory(path_, ignored);
        if (is_one_file_)
            add_file(utf8_of(path_.filename()), path_);
        else
            list_files();
        update(project, progress);
    }

    bool poll(ProjectData& project) override {
        const PathSet changed = watched_.take_changes();
        if (changed.empty()) return false;
        sources_.forget(changed);
        for (auto& [way, file] : files_)
            if (file.attempt.dependencies.watches_any_of(changed)) file.attempt = {};
        if (listing_.dependencies.watches_any_of(changed)) list_files();
        return update(project, {});
    }

    /// One error for each file that is faulty at present.
    [[nodiscard]] const std::vector<Error>& errors() const noexcept { return selection_.errors; }

    [[nodiscard]] ProjectReport report() const {
        ProjectReport report{.errors = errors()};
        for (const auto& [name, file] : selection_.sprites)
            report.sprites.push_back({name, file->path, options_for(file->path, options_)});
        watched_.list(report.files, report.folders);
        return report;
    }

private:
    void add_file(const std::string& way, const std::filesystem::path& path) {
        std::filesystem::path stem = path_from_utf8(way).replace_extension();
        // Beside an atlas that is itself `hero.json`, flipbook's own file needs another name.
        if (way.ends_with(".flipbook.json")) stem.replace_extension();
        const std::string name = as_utf8(utf8_of(stem));
        files_[way] = {path, name, identity_of(path), rank_of(options_, path)};
    }

    void list_files() {
        listing_ = ProjectLister<>(path_, options_, watched_).run();
        // A folder that cannot be read may be back soon, so its sprites stay.
        if (listing_.errors.empty())
            files_.erase_if([&](const std::string& way, const ProjectFile&) { return !listing_.files.contains(way); });
        for (const std::string& way : listing_.files)
            if (!files_.contains(way)) add_file(way, (path_ / path_from_utf8(way)).lexically_normal());
    }

    /// Brings the project up to date. It is true if any sprite has changed, appeared or gone.
    bool update(ProjectData& project, const std::function<void(int, int)>& progress) {
        select(read_files(progress));
        sources_.drop_unused();
        const bool changed = publish(project);
        pictures_.drop_unused();
        watched_.mark(listing_.dependencies);
        for (const auto& [way, file] : files_) {
            watched_.mark(file.attempt.dependencies);
            // The sources of a last good version are still in the cache, which must learn if they change.
            if (file.attempt.outcome != Outcome::sprite) watched_.mark(file.good_dependencies);
        }
        watched_.drop_unmarked();

        std::vector<std::string>& warnings = selection_.warnings;
        std::sort(warnings.begin(), warnings.end());
        warnings.erase(std::unique(warnings.begin(), warnings.end()), warnings.end());
        project.warnings = warnings;
        project.error.reset();
        for (const Error& error : errors()) {
            if (project.error)
                project.error->message.append("\n").append(error.message);
            else
                project.error = error;
        }
        return changed;
    }

    /// Reads the files that are new or have changed, but for those that a file of an earlier rank uses.
    [[nodiscard]] FileUses<> read_files(const std::function<void(int, int)>& progress) {
        FileUses<> uses;
        int done = 0;
        for (const FileRank rank :
             {FileRank::json, FileRank::other_description, FileRank::aseprite, FileRank::gif, FileRank::image}) {
            for (auto& [way, file] : files_) {
                if (file.rank != rank) continue;
                if (rank != FileRank::json && (uses.is_used(file) || uses.waits_for_faulty_file(file)))
                    file = {file.path, file.name, file.identity, file.rank};
                else if (file.attempt.outcome == Outcome::unread)
                    read(file);
                if (progress) progress(++done, count_of(files_));
            }
            for (const auto& [way, file] : files_)
                if (file.rank == rank) uses.add(file);
        }
        return uses;
    }

    void read(ProjectFile& file) {
        const ProjectServices services{options_, formats_, pictures_, sources_, watched_};
        SpriteLoader<> loader(services, file.path, file.name);
        file.attempt = loader.run();
        if (file.attempt.outcome != Outcome::sprite) {
            if (is_one_file_) file.attempt.outcome = Outcome::faulty;
            return;
        }
        file.sprite = loader.take_sprite();
        file.good_dependencies = file.attempt.dependencies;
        file.is_published = false;
    }

    void select(const FileUses<>& uses) {
        selection_ = {.warnings = listing_.warnings, .errors = listing_.errors};
        for (auto& [way, file] : files_)
            if (file.attempt.outcome != Outcome::unread && !uses.is_used(file)) selection_.add(file, uses);
        for (auto& [way, file] : files_) {
            ProjectFile* const* chosen = selection_.sprites.value_of(file.name);
            if (chosen && *chosen == &file)
                selection_.warnings.insert(selection_.warnings.end(), file.sprite->warnings.begin(),
                                           file.sprite->warnings.end());
            else
                file.is_published = false;
        }
        if (selection_.sprites.empty() && selection_.errors.empty())
            selection_.warnings.push_back(printable_path(path_) + ": there are no sprites in this folder");
    }

    /// Puts the sprites' pictures on the pages, and gives the project each sprite that is new or has moved.
    bool publish(ProjectData& project) {
        Vector<const Vector<StoredFrame>*> sheets;
        for (const auto& [name, file] : selection_.sprites)
            for (const Vector<StoredFrame>& frames : file->sprite->frames) sheets.push_back(&frames);
        const Result<bool> moved = pages_.arrange(sheets);
        if (!moved) {
            selection_.errors.push_back(fail(printable_path(path_), ": ", moved.error().message));
            return false;
        }
        bool changed = *moved;
        for (const std::string& name : std::exchange(published_, {})) {
            if (selection_.sprites.contains(name)) continue;
            project.remove(name);
            changed = true;
        }
        for (const auto& [name, file] : selection_.sprites) {
            published_.push_back(name);
            if (file->is_published && !*moved) continue;
            changed = true;
            if (const Result<void> done = publish_sprite(*file, project); !done)
                selection_.errors.push_back(fail(printable_path(file->path), ": ", done.error().message));
        }
        return changed;
    }

    Result<void> publish_sprite(ProjectFile& file, ProjectData& project) const {
        SpriteDescription description = file.sprite->description;
        const Vector<Sheet*> sheets = sheets_of(description);
        for (int index = 0; index < count_of(sheets); ++index) {
            Result<Sheet> placed = pages_.sheet_on_pages(*at(sheets, index), at(file.sprite->frames, index));
            if (!placed) return placed.error();
            *at(sheets, index) = std::move(*placed);
        }
        // The project keeps its old tables, so it is given no new ones for a sprite whose frames have stayed.
        if (file.is_published && has_same_sheets(description, *project.description_of(file.name))) return {};
        const Result<SharedPtr<CompiledSprite>> compiled = compile_sprite(std::move(description));
        if (!compiled) return compiled.error();
        project.publish(*compiled);
        file.is_published = true;
        return {};
    }

    [[nodiscard]] static bool has_same_sheets(const SpriteDescription& a, const SpriteDescription& b) {
        const auto is_same = [](const Sheet* one, const Sheet* other) {
            return one->frames() == other->frames() && one->pages() == other->pages();
        };
        const Vector<const Sheet*> first = sheets_of(a);
        const Vector<const Sheet*> second = sheets_of(b);
        return std::equal(first.begin(), first.end(), second.begin(), second.end(), is_same);
    }

    std::filesystem::path path_;
    LoadOptions options_;
    std::vector<Format> formats_;
    bool is_one_file_ = false;
    WatchList<> watched_;
    PictureStore<> pictures_;
    SharedPages<> pages_;
    SourceCache<> sources_;
    Listing listing_;
    ProjectFiles files_;
    Selection<> selection_;
    /// The names of the sprites that the project has.
    std::vector<std::string> published_;
};

} // namespace flipbook::detail
