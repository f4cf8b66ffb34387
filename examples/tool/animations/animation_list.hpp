// The animations of a loaded file, and the user's choice among them.
#pragma once
#include <flipbook/loader.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unrolled_animation.hpp"

namespace tool {

/// Says which animations to show. A member that is empty does not narrow the choice.
struct Choice {
    std::optional<std::string> name{};
    std::optional<fb::Facing> facing{};
};

/// Says what to do with an asset that has frames and no animations. `show_frames` gives it one, named `frames`, that
/// shows each frame in turn.
enum class WithoutAnimations { show_frames, show_nothing };

/// Finds an asset's animations by name and facing. It must outlive each `UnrolledAnimation` that it makes.
class AnimationList {
public:
    /// Throws `Failure` if the animations do not make a valid set.
    explicit AnimationList(const fb::Asset& asset, WithoutAnimations fallback = WithoutAnimations::show_frames);

    [[nodiscard]] const fb::AnimationSet<>& set() const { return set_; }
    /// Returns each name once, in the file's order.
    [[nodiscard]] const std::vector<std::string_view>& names() const { return names_; }
    /// Returns the animation that was drawn for exactly this facing, or null. The name must be in the list.
    [[nodiscard]] const fb::Animation<>* find(std::string_view name, fb::Facing facing) const;

    /// Unrolls what an animator shows for a name, which must be in the list. The facing is by default the first one
    /// that the file gives for that name.
    [[nodiscard]] UnrolledAnimation unroll(std::string_view name, std::optional<fb::Facing> facing) const;
    /// Unrolls the chosen animations in the file's order. Throws `Failure` if there are none.
    [[nodiscard]] std::vector<UnrolledAnimation> choose(const Choice& choice) const;

    /// Returns a printable title such as `walk`, or `walk left` if the name alone does not say which facing is meant.
    [[nodiscard]] std::string title_of(const UnrolledAnimation& animation) const;
    /// Returns the error message for a name that is not in the list.
    [[nodiscard]] std::string unknown_name_error(std::string_view name) const;

private:
    std::vector<fb::Entry<>> entries_;
    fb::AnimationSet<> set_;
    std::vector<std::string_view> names_;
    /// For each name, the indices of its entries. There is one for each facing that was drawn.
    std::map<std::string_view, std::vector<int>> entries_by_name_;
};

} // namespace tool
