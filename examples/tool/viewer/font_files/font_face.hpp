// One font file in memory, checked and made ready for Dear ImGui, which aborts on a font that it cannot read.
#pragma once
#include <optional>
#include <vector>

#include "system_fonts.hpp"

namespace tool {

class FontFace {
public:
    /// Returns nothing if the file is missing, or has no outlines that ImGui can draw, as a bitmap font has not.
    [[nodiscard]] static std::optional<FontFace> read(const FontFile& file);

    [[nodiscard]] bool has(char32_t letter) const;
    [[nodiscard]] std::vector<unsigned char>& bytes() { return bytes_; }
    [[nodiscard]] int index() const { return index_; }

private:
    std::vector<unsigned char> bytes_;
    int index_ = 0;
    /// Where the face starts among the bytes.
    int offset_ = 0;
};

} // namespace tool
