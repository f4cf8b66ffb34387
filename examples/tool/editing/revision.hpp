// One text of the document, and all that follows from it.
#pragma once
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "graph.hpp"
#include "text_loader.hpp"

namespace tool::editing {

struct Revision {
    /// In UTF-8, whatever the file's encoding.
    std::string json{};
    /// Why the text does not load. The members below are then those of the last text that did.
    std::string error{};
    LoadedText loaded{};
    /// The same frames with their pixels. Revisions that cut the same art alike share them.
    std::shared_ptr<const fb::Asset> art{};
    /// True if a file has changed on disk since `art` was loaded.
    bool has_old_art = false;
    std::shared_ptr<const Graph> graph{};
    fb::Result<std::vector<fb::GraphFinding>> graph_findings = std::vector<fb::GraphFinding>();
    std::optional<fb::ImageGrid> grid{};
    std::optional<fb::Rgba> color_key{};
    bool has_parts = false;
};

/// Loads a text. It shares what it can with `earlier`. Throws `Failure`.
[[nodiscard]] Revision load_revision(TextLoader& loader, const std::string& json, const Revision& earlier);

/// Carries out a command on a copy of `start`. Throws `Failure` if the command refuses, or if its result does not load
/// or has a fault in its graph or its parts that `start` did not have.
[[nodiscard]] Revision edited_revision(TextLoader& loader, const Revision& start, const Command& command);

} // namespace tool::editing
