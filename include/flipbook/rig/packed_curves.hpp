// The compressed channels of a compiled clip, and how they are sampled.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "heap_size.hpp"
#include "packed_curve.hpp"
#include "pose_part.hpp"

namespace flipbook::detail {

/// The compressed channels of one clip.
struct PackedCurves {
    /// It starts with the rotations that omit a component, which are most curves and are sampled four at a time: first
    /// `linear_count` that are `linear`, and then `slerp_count` that are `slerp`.
    std::vector<PackedCurve> curves;
    int linear_count = 0;
    int slerp_count = 0;
    /// The *knots* are the times at which a curve may have a key. There are at least two.
    std::vector<std::int32_t> knots;
    /// The keys. Eight bytes of padding at the end let any key be read with one 64-bit load.
    std::vector<std::uint8_t> stream;

    /// Writes the value of each curve at the time `now`, if `pose` has its joint. There must be a curve.
    void sample(std::int32_t now, PosePart pose) const noexcept {
        const KeyFinder finder(knots, stream.data(), now);
        const PackedCurve* slerps = curves.data() + linear_count;
        const PackedCurve* others = slerps + slerp_count;
        sample_rotations<PackedInterpolation::linear>(finder, curves.data(), slerps, pose);
        sample_rotations<PackedInterpolation::slerp>(finder, slerps, others, pose);
        for (const PackedCurve& curve : std::span(others, curves.data() + curves.size())) {
            if (!pose.has(curve.joint)) continue;
            const KeyPlace place = finder.find(curve);
            set_property(pose[curve.joint], curve.property,
                         curve.interpolate(curve.format.read(place.keys, place.index), place.t, now >= knots.back()));
        }
    }

    [[nodiscard]] std::int64_t bytes() const noexcept { return bytes_of(curves, knots, stream); }

private:
    /// A rotation whose keys have been unpacked, and still lack their omitted component. A linear one has only `from`,
    /// which is interpolated already.
    struct Unpacked {
        Float4 from;
        Float4 to;
        Float4 omitted_axis;
        glm::quat* out;
        float t;
    };

    /// Unpacks a batch of rotations, and then finishes them four at a time. The processor overlaps the rounds of two
    /// short loops far better than those of one long one.
    template <PackedInterpolation Kind>
    FLIPBOOK_DETAIL_INLINE static void sample_rotations(const KeyFinder& finder, const PackedCurve* curve,
                                                        const PackedCurve* curves_end, PosePart pose) noexcept {
        std::array<Unpacked, 64> batch;
        while (curve != curves_end) {
            const PackedCurve* stop = curve + min_of(curves_end - curve, std::ssize(batch));
            Unpacked* end = batch.data();
            for (; curve != stop; ++curve)
                if (pose.has(curve->joint)) unpack<Kind>(*curve, finder.find(*curve), pose[curve->joint], *end++);
            // If fewer than four are left, the last is repeated.
            const Unpacked* items = batch.data();
            for (std::ptrdiff_t index = 0, last = end - items - 1; index <= last; index += 4)
                finish_four<Kind>(items[index], items[min_of(index + 1, last)], items[min_of(index + 2, last)],
                                  items[min_of(index + 3, last)]);
        }
    }

    template <PackedInterpolation Kind>
    FLIPBOOK_DETAIL_INLINE static void unpack(const PackedCurve& curve, const KeyPlace& place, rig::Transform& joint,
                                              Unpacked& item) noexcept {
        const KeyFormat& format = curve.format;
        const Float4Pair keys = format.read(place.keys, place.index);
        if constexpr (Kind == PackedInterpolation::linear) {
            item.from = format.value_of(lerp4(keys.first, keys.second, place.t));
        } else {
            item.from = format.value_of(keys.first);
            item.to = format.value_of(keys.second);
            item.t = place.t;
        }
        item.omitted_axis = axis_of(curve.omitted_component);
        item.out = &joint.rotation;
    }

    template <PackedInterpolation Kind>
    FLIPBOOK_DETAIL_INLINE static void finish_four(const Unpacked& a, const Unpacked& b, const Unpacked& c,
                                                   const Unpacked& d) noexcept {
        const FourVectors axes{a.omitted_axis, b.omitted_axis, c.omitted_axis, d.omitted_axis};
        FourVectors rotations = restore_quats({a.from, b.from, c.from, d.from}, axes);
        if constexpr (Kind == PackedInterpolation::slerp)
            rotations =
                slerp_quats(rotations, restore_quats({a.to, b.to, c.to, d.to}, axes), Float4{a.t, b.t, c.t, d.t});
        store(rotations.a, *a.out);
        store(rotations.b, *b.out);
        store(rotations.c, *c.out);
        store(rotations.d, *d.out);
    }
};

} // namespace flipbook::detail
