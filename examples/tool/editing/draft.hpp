// The working copy that a command changes. If the command fails, the copy is thrown away.
#pragma once
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text_loader.hpp"
#include "json/changes.hpp"
#include "json/json.hpp"

namespace tool::editing {

/// The order in which the keys of a file are written.
inline constexpr std::string_view file_key_order = "$schema flipbook extends source grid layers color_key lenient "
                                                   "nested_repeats facings_from_names pages frames ms fps pivot pivots "
                                                   "animations parameters graph parts";

/// A file that the edited one extends. It is never changed.
struct Base {
    /// The way from the edited file's folder to this one's.
    std::filesystem::path folder{};
    Json root{};
};

/// Every function here may throw `Failure`.
class Draft {
public:
    /// `json` is UTF-8. Give `loaded` if you know what it loads as. The loader must outlive this.
    Draft(TextLoader& loader, std::string json, LoadedText loaded = {});

    /// Returns the tree, which commands change.
    [[nodiscard]] Json& root() { return root_; }
    /// Prints the tree. A file of version 1 is first raised to version 2, if it has gained a key that needs that.
    [[nodiscard]] std::string print();
    /// Returns what the tree loads as at present.
    LoadedText load();
    /// The same, for those who need only the asset.
    std::shared_ptr<const fb::Asset> asset() { return load().asset; }

    /// Returns the bases, the nearest first.
    [[nodiscard]] const std::vector<Base>& bases();
    /// Returns the value of an outermost key, from this file or else from the nearest base that has it.
    [[nodiscard]] const Json& inherited(std::string_view key);
    /// Returns this file's own value of an outermost key. If it has none, it gets a copy of its base's, or else
    /// `empty`.
    Json& own(std::string_view key, Json empty);

    /// Tries each way to make a change, from the tree as it is now, until one does not throw. If they all do, the first
    /// one's failure is thrown.
    void first_that_works(std::initializer_list<std::function<void()>> ways);

private:
    void raise_version();

    TextLoader& loader_;
    std::string first_text_;
    Json root_;
    /// The last text that loaded, and what it loaded as.
    std::string loaded_text_;
    LoadedText loaded_;
    /// It keeps the first sources in the cache, whatever is tried meanwhile.
    LoadedText first_loaded_;
    std::optional<std::vector<Base>> bases_;
};

} // namespace tool::editing
