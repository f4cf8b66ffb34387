#include "text_loader.hpp"

#include <optional>
#include <utility>

#include "../common/text.hpp"

namespace tool::editing {

namespace {

struct LoadInProgress {
    const std::filesystem::path& path;
    std::map<std::string, std::weak_ptr<CachedSource>>& cache;
    std::vector<std::shared_ptr<CachedSource>> sources{};
};

/// A `Format` is two plain functions, so this is how they find the load that called them.
thread_local LoadInProgress* load_in_progress = nullptr;

/// Returns some text that differs for any two ways in which the JSON can have a file read.
std::string cache_key(const std::filesystem::path& path, const fb::LoadOptions& options) {
    const fb::ImageGrid& grid = options.grid;
    std::string key =
        text(grid.frame, " ", grid.margin, " ", grid.spacing, " ", static_cast<int>(grid.layout), " ",
             options.each.count(), " ", int{grid.guess}, int{options.lenient}, int{options.nested_repeats});
    if (const std::optional<glm::vec2> pivot = grid.pivot)
        key += text(" pivot ", decimal(pivot->x, 9), " ", decimal(pivot->y, 9));
    if (const auto& color = options.color_key) key += text(" key ", color->r, " ", color->g, " ", color->b);
    for (const std::string& layer : options.layers) key += text(" layer ", layer.size(), " ", layer);
    return text(key, " file ", path);
}

std::string without_path(const std::string& message, const std::filesystem::path& path) {
    const std::string prefix = printable(text(path)) + ": ";
    return message.starts_with(prefix) ? message.substr(prefix.size()) : message;
}

fb::Result<fb::Asset> read_through_cache(const fb::SourceFile& file, fb::LoadContext& context) {
    fb::LoadOptions options = context.options();
    std::weak_ptr<CachedSource>& known = load_in_progress->cache[cache_key(file.path, options)];
    std::shared_ptr<CachedSource> source = known.lock();
    if (!source) {
        options.decode_images = true;
        options.unsaved = {};
        fb::Result<fb::AssetWatcher> watcher = fb::watch(file.path, options);
        if (!watcher) return fb::Error{without_path(watcher.error().message, file.path)};
        known = source = std::make_shared<CachedSource>(CachedSource{std::move(*watcher)});
    }
    load_in_progress->sources.push_back(source);

    const fb::Asset& art = source->watcher.asset();
    fb::Asset copy{.sheet = art.sheet,
                   .page_sources = art.page_sources,
                   .frame_names = art.frame_names,
                   .animations = art.animations,
                   .timed = art.timed};
    if (context.options().decode_images) copy.images = art.images;
    for (const std::string& warning : art.warnings) copy.warnings.push_back(without_path(warning, file.path));
    return copy;
}

constexpr fb::Format cached_sources{
    "a source", [](const fb::SourceFile& file) { return file.path != load_in_progress->path; }, read_through_cache};

} // namespace

TextLoader::TextLoader(std::filesystem::path path, const fb::LoadOptions& options)
    : path_(std::move(path)), options_{.root = options.root, .limits = options.limits} {}

fb::Result<fb::Project> TextLoader::open_project(const std::string& json, fb::ProjectReport* report) const {
    fb::Result<fb::Project> project = fb::open_project(path_, {.load = options_for(json), .report = report});
    if (!project) return shortened(project.error());
    return project;
}

fb::Result<LoadedText> TextLoader::read(const std::string& json, bool with_pixels) {
    std::erase_if(cache_, [](const auto& known) { return known.second.expired(); });
    fb::LoadOptions options = options_for(json);
    options.decode_images = with_pixels;
    LoadInProgress load{path_, cache_};
    load_in_progress = &load;
    fb::Result<fb::Asset> asset = fb::load(path_, options, {cached_sources, fb::formats::json});
    load_in_progress = nullptr;
    if (!asset) return shortened(asset.error());
    return LoadedText{std::make_shared<const fb::Asset>(std::move(*asset)), std::move(load.sources)};
}

fb::LoadOptions TextLoader::options_for(const std::string& json) const {
    fb::LoadOptions options = options_;
    // The loader copies its options often, and a project keeps them.
    options.unsaved = [own = path_,
                       shared = std::make_shared<const std::string>(json)](const std::filesystem::path& path) {
        return path == own ? std::optional(*shared) : std::nullopt;
    };
    return options;
}

fb::Error TextLoader::shortened(const fb::Error& error) const {
    return {without_path(error.message, path_)};
}

} // namespace tool::editing
