// The compressed channels of a compiled clip, and how they are sampled.
#pragma once
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "heap_size.hpp"
#include "key_search.hpp"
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
        const Reader reader(*this, now);
        const PackedCurve* slerps = curves.data() + linear_count;
        const PackedCurve* others = slerps + slerp_count;
        sample_rotations<PackedInterpolation::linear>(reader, {curves.data(), slerps}, pose);
        sample_rotations<PackedInterpolation::slerp>(reader, {slerps, others}, pose);
        for (const PackedCurve& curve : std::span(others, curves.data() + curves.size())) {
            if (!pose.has(curve.joint)) continue;
            const KeysAround around = reader.read(curve);
            set_property(pose[curve.joint], curve.property,
                         curve.interpolate(around.keys, around.t, now >= knots.back()));
        }
    }

    [[nodiscard]] std::int64_t bytes() const noexcept { return bytes_of(curves, knots, stream); }

private:
    /// Two keys from `KeyFormat::read`, and the fraction of the way from one to the other.
    struct KeysAround {
        Float4Pair keys;
        float t;
    };

    /// Reads the keys around one time, from any of the curves.
    class Reader {
    public:
        FLIPBOOK_DETAIL_INLINE Reader(const PackedCurves& packed, std::int32_t now) noexcept
            : stream_(packed.stream.data()), now_(clamped(now, packed.knots.front(), packed.knots.back())) {
            const std::int32_t* knot = find_last_or_first(packed.knots.data(), count_of(packed.knots) - 1,
                                                          [now](std::int32_t time) { return time <= now; });
            t_ = static_cast<float>(now_ - knot[0]) / static_cast<float>(std::int64_t{knot[1]} - knot[0]);
            knot_ = static_cast<int>(knot - packed.knots.data());
            in_block_ = knot_ % KeyBlock::length;
            block_knots_ = knot - in_block_;
            block_offset_ = sizeof(KeyBlock) * static_cast<std::size_t>(knot_ / KeyBlock::length + 1);
        }

        [[nodiscard]] FLIPBOOK_DETAIL_INLINE KeysAround read(const PackedCurve& curve) const noexcept {
            const std::uint8_t* keys = stream_ + curve.first_byte;
            int key = knot_;
            float t = t_;
            if (curve.sparse) {
                KeyBlock block;
                std::memcpy(&block, keys - block_offset_, sizeof block);
                const std::int64_t from = block_knots_[block.knot_at_or_before(in_block_)];
                const std::int64_t to = block_knots_[block.knot_after(in_block_)];
                t = static_cast<float>(now_ - from) / static_cast<float>(to - from);
                key = block.key_at_or_before(in_block_);
            }
            return {curve.format.read(keys, key), t};
        }

    private:
        const std::uint8_t* stream_;
        std::int64_t now_;
        /// The time is the fraction `t_` of the way from the knot with the index `knot_` to the next.
        int knot_ = 0;
        float t_ = 0;
        /// For sparse curves: the knot's index in its `KeyBlock`, that block's knots, and how far it is stored before
        /// the curve's keys.
        int in_block_ = 0;
        const std::int32_t* block_knots_ = nullptr;
        std::size_t block_offset_ = 0;
    };

    /// A rotation that has been unpacked, and still lacks its omitted component. A linear one has been interpolated
    /// already, into `from`.
    struct Unpacked {
        Float4 from;
        Float4 to;
        Float4 omitted_axis;
        glm::quat* out;
        float t;
    };

    /// Unpacks rotations into a buffer, and then finishes them four at a time. The processor overlaps the rounds of two
    /// short loops far better than those of one long one.
    template <PackedInterpolation Interpolation>
    FLIPBOOK_DETAIL_INLINE static void sample_rotations(const Reader& reader, std::span<const PackedCurve> rotations,
                                                        PosePart pose) noexcept {
        std::array<Unpacked, 32> buffer;
        for (auto curve = rotations.begin(); curve != rotations.end();) {
            const auto stop = curve + min_of(rotations.end() - curve, std::ssize(buffer));
            Unpacked* end = buffer.data();
            for (; curve != stop; ++curve) {
                if (!pose.has(curve->joint)) continue;
                const auto [keys, t] = reader.read(*curve);
                if constexpr (Interpolation == PackedInterpolation::linear) {
                    end->from = curve->format.value_of(lerp4(keys.first, keys.second, t));
                } else {
                    end->from = curve->format.value_of(keys.first);
                    end->to = curve->format.value_of(keys.second);
                    end->t = t;
                }
                end->omitted_axis = axis_of(curve->omitted_component);
                end->out = &pose[curve->joint].rotation;
                ++end;
            }
            // If fewer than four are left, the last is repeated.
            for (std::ptrdiff_t index = 0, last = end - buffer.data() - 1; index <= last; index += 4) {
                const Unpacked* items = buffer.data();
                finish_four<Interpolation>(items[index], items[min_of(index + 1, last)], items[min_of(index + 2, last)],
                                           items[min_of(index + 3, last)]);
            }
        }
    }

    template <PackedInterpolation Interpolation>
    FLIPBOOK_DETAIL_INLINE static void finish_four(const Unpacked& a, const Unpacked& b, const Unpacked& c,
                                                   const Unpacked& d) noexcept {
        const FourVectors axes{a.omitted_axis, b.omitted_axis, c.omitted_axis, d.omitted_axis};
        FourVectors rotations = restore_quats({a.from, b.from, c.from, d.from}, axes);
        if constexpr (Interpolation == PackedInterpolation::slerp)
            rotations =
                slerp_quats(rotations, restore_quats({a.to, b.to, c.to, d.to}, axes), Float4{a.t, b.t, c.t, d.t});
        store(rotations.a, *a.out);
        store(rotations.b, *b.out);
        store(rotations.c, *c.out);
        store(rotations.d, *d.out);
    }
};

} // namespace flipbook::detail
