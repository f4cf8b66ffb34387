// Measures how well one division of an axis fits the art.
#pragma once
#include <cstddef>
#include <cstdint>

#include "../core/base/vector.hpp"
#include "divisions.hpp"
#include "fixed_point.hpp"
#include "profile.hpp"

namespace flipbook::detail::grid_search {

/// What speaks for and against a division. The shares are in thousandths.
struct Evidence {
    Spread spread{};
    /// The ink that the borders cut through, as a share of the thickest part of each drawing.
    int severed = 0;
    /// The same share, counting only ink whose colour carries on across the border. Drawings that merely touch have
    /// little.
    int severed_color = 0;
    /// How much more alike the image is to itself when shifted by a whole cell than by part of one.
    int repetition = 0;
    /// How clearly the cells fall into two separate parts, as they do when each holds several drawings.
    int split = 0;
    /// The cell's length in the art's own pixels, before any enlargement.
    int art_pixels = 0;
    /// The share of the cells that are blank, up to the last one that is drawn. They would play as blank steps.
    int holes = 0;
    /// True if nothing is drawn in the first cell. Artists fill a sheet from its start.
    bool starts_blank = false;
    /// True if two neighbouring cells differ, as frames do and the posts of a fence do not.
    bool varied = false;
};

/// Returns the share of the thickest part of each drawing that the borders cut through, by the measure `contact`.
[[nodiscard]] inline int severed_share(const Profile& profile, const Division& division, int Line::*contact) noexcept {
    std::int64_t severed = 0;
    std::int64_t thickest = 0;
    int thickest_before = 0;
    for (int i = 0; i < division.count; ++i) {
        // In enlarged art, only the lines where one of its pixels begins can be compared with a border.
        int thickest_here = 0;
        for (int line = division.start(i); line < division.end(i); line += profile.enlargement())
            thickest_here = max_of(thickest_here, profile[line].*contact);
        if (i > 0) {
            severed += profile[division.border(i)].*contact;
            thickest += (thickest_before + thickest_here) / 2;
        }
        thickest_before = thickest_here;
    }
    return share_of(severed, thickest);
}

/// Returns how much the image differs from itself when shifted by `shift` lines, as a share of the ink compared.
[[nodiscard]] inline int difference_at(const Profile& profile, int shift) noexcept {
    std::int64_t difference = 0;
    std::int64_t ink = 0;
    for (int i = shift; i < profile.length(); ++i) {
        const Line& a = profile[i - shift];
        const Line& b = profile[i];
        ink += a.ink + b.ink;
        if (a.ink == 0 || b.ink == 0) {
            difference += a.ink + b.ink;
            continue;
        }
        for (std::size_t band = 0; band < band_count; ++band) {
            const int light = a.band_light[band] - b.band_light[band];
            const int dark = a.band_ink[band] - b.band_ink[band] - light;
            difference += magnitude(light) + magnitude(dark);
        }
    }
    return share_of(difference, ink);
}

/// Lays all the cells over each other, and looks for a thin place with much ink on both sides of it.
[[nodiscard]] inline int split_share(const Profile& profile, const Division& division) {
    Vector<std::int64_t> overlaid(static_cast<std::size_t>(division.cell));
    for (int i = 0; i < division.count; ++i)
        for (int line = 0; line < division.cell; ++line) at(overlaid, line) += profile[division.start(i) + line].joined;
    std::int64_t total = 0;
    std::int64_t peak = 0;
    for (const std::int64_t ink : overlaid) {
        total += ink;
        peak = max_of(peak, ink);
    }
    int clearest = 0;
    std::int64_t before = 0;
    for (const std::int64_t ink : overlaid) {
        const int balance = share_of(3 * min_of(before, total - before - ink), total);
        const int depth = one - share_of(2 * ink, peak);
        clearest = max_of(clearest, balance * depth / one);
        before += ink;
    }
    return clearest;
}

[[nodiscard]] inline int hole_share(const Profile& profile, const Division& division) noexcept {
    int drawn = 0;
    int used = 0;
    for (int i = 0; i < division.count; ++i) {
        if (profile.ink(division.start(i), division.end(i)) == 0) continue;
        ++drawn;
        used = i + 1;
    }
    return share_of(used - drawn, used);
}

[[nodiscard]] inline Evidence gather_evidence(const Profile& profile, const Division& division) {
    Evidence evidence{.spread = measure_spread(profile, division), .split = split_share(profile, division)};
    if (division.count == 1) return evidence;
    evidence.severed = severed_share(profile, division, &Line::joined);
    evidence.severed_color = severed_share(profile, division, &Line::blended);
    // Three eighths and five eighths of a cell are seldom a period too, even when the cell holds several drawings.
    const int pitch = division.pitch();
    const int in_step = difference_at(profile, pitch);
    const int out_of_step = max_of(difference_at(profile, pitch * 3 / 8), difference_at(profile, pitch * 5 / 8));
    evidence.repetition = share_of(out_of_step - in_step, out_of_step + one / 20);
    // Plain blocks of colour look like a hugely enlarged image, so only a modest enlargement is believed.
    const int enlargement = profile.enlargement() * 8 <= profile.length() ? profile.enlargement() : 1;
    evidence.art_pixels = max_of(division.cell / enlargement, 1);
    evidence.holes = hole_share(profile, division);
    evidence.starts_blank = profile.ink(division.start(0), division.end(0)) == 0;
    evidence.varied = in_step > 0;
    return evidence;
}

} // namespace flipbook::detail::grid_search
