// The limits of one load, and the budget that counts against them.
#pragma once
#include <cstdint>
#include <string_view>

#include "../../core/base/config.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"

namespace flipbook {

/// Protects a program from files that are small on disk but ask for too much memory or time.
/// A file that passes a limit is refused before the memory is allocated, and the error names the limit.
struct LoadLimits {
    /// The largest size of any one file, in bytes.
    std::int64_t max_bytes = std::int64_t{256} << 20;
    /// The most decoded pixels, over all images of one load.
    std::int64_t max_pixels = std::int64_t{1} << 28;
    /// The most frames in the sheet.
    int max_frames = 1 << 18;
    /// The most levels of nesting in JSON, in XML and in layer groups.
    int max_nesting = 128;
    /// The most values in JSON and XML, plus steps, markers, boxes and points, over all files of one load.
    std::int64_t max_items = std::int64_t{1} << 23;
    /// The most bytes of memory that one load may need at a time, by a cautious estimate. Pixels, items, working
    /// copies and the `AnimationSet` that the asset makes all share it. The default is 1.5 GiB.
    std::int64_t max_memory = std::int64_t{1536} << 20;
};

namespace detail {

/// How many items a copy of some text counts as, against `max_items`.
[[nodiscard]] inline std::int64_t item_cost(std::string_view words) noexcept {
    return 1 + static_cast<std::int64_t>(words.size() / 32);
}

/// Counts what one load has used of its limits. Ask it before allocating.
/// A `charge_` function adds to a total, and a `validate_` function only tests. A refused charge adds nothing to the
/// memory in use.
class LoadBudget {
public:
    static constexpr std::int64_t bytes_per_pixel = 4;
    /// A box and a parsed value are the largest items, and each is a little smaller than this.
    static constexpr std::int64_t bytes_per_item = 64;

    explicit LoadBudget(const LoadLimits& limits) noexcept : limits_(limits) {}

    /// Tests whether a sheet may have `count` frames in all.
    Result<void> validate_frame_count(std::int64_t count) const {
        return validate_sum(0, count, limits_.max_frames, " frames (max_frames)");
    }

    /// Tests whether there is room for a working copy of `bytes`, which is freed before anything else is charged.
    FLIPBOOK_DETAIL_NOINLINE Result<void> validate_memory(std::int64_t bytes) const {
        return validate_sum(memory_, bytes, limits_.max_memory, " bytes of memory (max_memory)");
    }

    /// Counts memory that is held until `release_memory` or the end of the load.
    Result<void> charge_memory(std::int64_t bytes) {
        Result<void> allowed = validate_memory(bytes);
        if (allowed) memory_ += bytes;
        return allowed;
    }

    void release_memory(std::int64_t bytes) noexcept { memory_ -= bytes; }

    /// Counts decoded pixels, and the memory of one copy of them.
    Result<void> charge_pixels(std::int64_t count) {
        Result<void> allowed = validate_sum(pixels_, count, limits_.max_pixels, " decoded pixels (max_pixels)");
        if (!allowed) return allowed;
        pixels_ += count;
        return charge_memory(bytes_of(count, bytes_per_pixel));
    }

    /// Counts values, steps, markers, boxes or points, and their memory.
    FLIPBOOK_DETAIL_NOINLINE Result<void> charge_items(std::int64_t count) {
        Result<void> allowed = validate_sum(items_, count, limits_.max_items, " values, steps and boxes (max_items)");
        if (!allowed) return allowed;
        items_ += count;
        return charge_memory(bytes_of(count, bytes_per_item));
    }

    /// Tests whether layers may cover `work` more pixels. This bounds time, where the other limits bound memory.
    Result<void> validate_drawing(std::int64_t work) const {
        constexpr std::int64_t most_overdraw = 8;
        if ((drawing_ + work) / most_overdraw <= limits_.max_pixels) return {};
        return fail("expected layers that cover at most ", most_overdraw, " times ", limits_.max_pixels,
                    " pixels (max_pixels) over all frames, found at least ", drawing_ + work,
                    ", where a pixel counts 3 times, or up to 60 in slow blend modes");
    }

    /// Counts the pixels that layers cover, over all files of the load.
    Result<void> charge_drawing(std::int64_t work) {
        Result<void> allowed = validate_drawing(work);
        if (allowed) drawing_ += work;
        return allowed;
    }

    [[nodiscard]] std::int64_t pixels_left() const noexcept { return limits_.max_pixels - pixels_; }
    [[nodiscard]] std::int64_t memory_left() const noexcept { return limits_.max_memory - memory_; }

    /// Multiplies without overflow, which a caller who sets a limit to `INT64_MAX` would otherwise allow.
    [[nodiscard]] static std::int64_t bytes_of(std::int64_t count, std::int64_t each) noexcept {
        return count > INT64_MAX / each ? INT64_MAX : count * each;
    }

private:
    static Result<void> validate_sum(std::int64_t used, std::int64_t more, std::int64_t limit, const char* what) {
        if (more <= limit - used) return {};
        return fail("expected at most ", limit, what, ", found ", min_of(more, INT64_MAX - used) + used);
    }

    LoadLimits limits_;
    std::int64_t pixels_ = 0;
    std::int64_t items_ = 0;
    std::int64_t memory_ = 0;
    std::int64_t drawing_ = 0;
};

} // namespace detail

} // namespace flipbook
