// Rounds lengths to whole pixels, for the formats that allow fractions.
#pragma once
#include <optional>

#include "../../core/base/numbers.hpp"
#include "../../core/sheet/frame_checks.hpp"
#include "../io/data_node.hpp"
#include "../io/decimal.hpp"
#include "../io/importer.hpp"

namespace flipbook::detail {

/// Rounds the lengths of one file, and remembers whether that changed any, so that the file gets a single warning.
class PixelRounder {
public:
    /// Rounds `pixels`. A length that is too large for a frame is reported as an error at `place`.
    [[nodiscard]] int round(double pixels, const DataNode& place) {
        if (magnitude(pixels) > longest_side) place.expected("at most ", longest_side, " pixels");
        changed_any_ = changed_any_ || !is_whole(pixels);
        return static_cast<int>(round_product(pixels, 1, longest_side));
    }

    /// Reads a length and rounds it. A missing one is `fallback`, or an error if there is no fallback.
    [[nodiscard]] int read(const DataNode& length, std::optional<double> fallback = {}) {
        return round(length.number(fallback), length);
    }

    void warn_if_rounded(Importer& importer) const {
        if (changed_any_) importer.warn("some lengths are not whole pixels, and are rounded");
    }

private:
    bool changed_any_ = false;
};

} // namespace flipbook::detail
