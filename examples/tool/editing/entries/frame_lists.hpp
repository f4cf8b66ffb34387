// Writes which frames an animation shows. An entry counts them in its own source, and not in the whole sheet.
#pragma once
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "slots.hpp"

namespace tool::editing {

/// Knows which source each frame of the sheet comes from.
class FrameLists {
public:
    /// Takes the sheet as the draft loads it at present. The draft must outlive this.
    explicit FrameLists(Draft& draft);

    /// Makes a slot list these frames of the sheet. It must apply to one facing alone. Throws `Failure` unless the
    /// frames all come from one source.
    void write(const Slot& slot, const std::vector<int>& frames) const;

    /// Returns a frame's name if that outlasts changes to the art better than its index in the whole sheet does.
    [[nodiscard]] Json reference_to(int frame) const;

private:
    struct Source {
        /// Tells sources apart, as the loader does. It is empty for the file's main art.
        std::string identity{};
        /// The members that make an entry use this source.
        std::vector<Json> keys{};
        int first_frame = 0;
        int frame_count = 0;
        /// It is zero unless the source is a grid.
        int columns = 0;
        int rows = 0;
    };

    [[nodiscard]] Source source_named_by(const Json& entry, const Json& own, const std::filesystem::path& folder) const;
    void add_sources_of(const Json& root, const std::filesystem::path& folder);
    [[nodiscard]] const Source& source_of(const std::vector<int>& frames) const;
    /// Tells whether a name is no number, and is that of only one frame in a range.
    [[nodiscard]] bool has_useful_name(int frame, const Source& source) const;

    Draft& draft_;
    std::shared_ptr<const fb::Asset> asset_;
    std::vector<Source> sources_;
    std::multimap<std::string_view, int> frames_by_name_;
};

} // namespace tool::editing
