// Under the sheet: what the loader had to say.
#include "../text.hpp"
#include "panels.hpp"

namespace tool {

void notes_panel(Viewer& viewer) {
    const Contents& contents = *viewer.playback.contents();
    if (contents.asset.warnings.empty()) paragraph("Nothing to report.", ink::dim);
    for (const std::string& warning : contents.asset.warnings) paragraph(printable(warning), ink::dim);
}

} // namespace tool
