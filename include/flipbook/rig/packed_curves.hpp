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
    /// The curves are in three lists, each sorted by joint. The first two hold the rotations that omit a component,
    /// which are most curves and are sampled four at a time.
    static constexpr int linear_list = 0;
    static constexpr int slerp_list = 1;
    static constexpr int other_list = 2;

    /// Returns the index of the list that a curve belongs in.
    [[nodiscard]] static int list_of(const PackedCurve& curve) noexcept {
        if (curve.omitted_component == no_omitted_component || curve.interpolation == PackedInterpolation::step)
            return other_list;
        return curve.interpolation == PackedInterpolation::slerp ? slerp_list : linear_list;
    }

    /// The lists, one after another.
    std::vector<PackedCurve> curves;
    /// Where each list starts in `curves`, and where the last one ends.
    std::array<int, other_list + 2> list_starts{};
    /// The *knots* are the times at which a curve may have a key. There are at least two.
    std::vector<std::int32_t> knots;
    /// The keys. Eight bytes of padding at the end let any key be read with one 64-bit load.
    std::vector<std::uint8_t> stream;

    /// Writes the value of each curve at the time `now`, if `pose` has its joint. There must be a curve.
    void sample(std::int32_t now, PosePart pose) const noexcept {
        const KeyFinder finder(knots, stream.data(), now);
        sample_rotations<PackedInterpolation::linear>(finder, share_of_list(linear_list, pose), pose);
        sample_rotations<PackedInterpolation::slerp>(finder, share_of_list(slerp_list, pose), pose);
        for (const PackedCurve& curve : share_of_list(other_list, pose)) {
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

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE std::span<const PackedCurve>
    share_of_list(int list, const PosePart& pose) const noexcept {
        return pose.share_of(curves.data() + at(list_starts, list), curves.data() + at(list_starts, list + 1));
    }

    /// Unpacks a batch of rotations, and then finishes them four at a time. The processor overlaps the rounds of two
    /// short loops far better than those of one long one.
    template <PackedInterpolation Kind>
    FLIPBOOK_DETAIL_INLINE static void sample_rotations(const KeyFinder& finder, std::span<const PackedCurve> rotations,
                                                        PosePart pose) noexcept {
        std::array<Unpacked, 32> batch;
        while (!rotations.empty()) {
            const std::size_t last = min_of(rotations.size(), batch.size()) - 1;
            for (std::size_t i = 0; i <= last; ++i)
                unpack<Kind>(rotations[i], finder.find(rotations[i]), pose[rotations[i].joint], batch[i]);
            // If fewer than four are left, the last is repeated.
            for (std::size_t i = 0; i <= last; i += 4)
                finish_four<Kind>(batch[i], batch[min_of(i + 1, last)], batch[min_of(i + 2, last)],
                                  batch[min_of(i + 3, last)]);
            rotations = rotations.subspan(last + 1);
        }
    }

    template <PackedInterpolation Kind>
    FLIPBOOK_DETAIL_INLINE static void unpack(const PackedCurve& curve, const KeyPlace& place, rig::Transform& joint,
                                              Unpacked& item) noexcept {
        const KeyFormat& format = curve.format;
        const Float4Pair keys = format.read(place.keys, place.index);
        if constexpr (Kind == PackedInterpolation::linear) {
            item.from = format.value_between(keys, place.t);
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
