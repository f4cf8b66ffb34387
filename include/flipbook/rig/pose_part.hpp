// Where sampling writes: some consecutive joints of a pose.
#pragma once
#include <span>

#include "clip.hpp"
#include "key_search.hpp"
#include "transform.hpp"

namespace flipbook::detail {

/// The transforms of the skeleton's joints from `first` on.
struct PosePart {
    int first = 0;
    std::span<rig::Transform> joints;

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int end() const noexcept { return first + count_of(joints); }
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool has(int joint) const noexcept { return joint >= first && joint < end(); }

    /// Returns those of some items that are for its joints. The items are joints' indices, or curves that have a
    /// `joint`, in rising order. It is quickest when that is all of them.
    template <class Item>
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE std::span<const Item> share_of(const Item* begin,
                                                                        const Item* end) const noexcept {
        return {first_at_or_after(begin, end, first), first_at_or_after(begin, end, first + count_of(joints))};
    }

    /// Takes an index in the skeleton, which this part must have.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE rig::Transform& operator[](int joint) const noexcept {
        return at(joints, joint - first);
    }

private:
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static int joint_of(int joint) noexcept { return joint; }
    template <class SomeCurve>
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static int joint_of(const SomeCurve& curve) noexcept {
        return curve.joint;
    }

    template <class Item>
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static const Item* first_at_or_after(const Item* begin, const Item* end,
                                                                              int joint) noexcept {
        if (begin == end || joint_of(*begin) >= joint) return begin;
        if (joint_of(end[-1]) < joint) return end;
        const auto is_before = [joint](const Item& item) { return joint_of(item) < joint; };
        return find_last_or_first(begin, static_cast<int>(end - begin), is_before) + 1;
    }
};

/// Returns a property of a transform. The fourth lane of a translation or a scale is 0.
[[nodiscard]] inline Float4 get_property(const rig::Transform& joint, rig::Property property) noexcept {
    if (property == rig::Property::rotation) return to_float4(joint.rotation);
    return to_float4(property == rig::Property::translation ? joint.translation : joint.scale);
}

FLIPBOOK_DETAIL_INLINE void set_property(rig::Transform& joint, rig::Property property, Float4 value) noexcept {
    if (property == rig::Property::rotation)
        store(value, joint.rotation);
    else
        store(value, property == rig::Property::translation ? joint.translation : joint.scale);
}

} // namespace flipbook::detail
