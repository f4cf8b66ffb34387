// What an entry can say about an animation besides its frames, in pieces that entries override one by one.
#pragma once
#include <flipbook/flipbook.hpp>

#include <string>
#include <vector>

#include "../../common/failure.hpp"
#include "../json/json.hpp"

namespace tool::editing {

/// One key of an entry, or the markers, boxes or points of one name. The key `ms` stands for `fps` too.
struct Property {
    std::string key{};
    /// For markers, boxes and points, their name.
    std::string item{};

    /// Returns an animation's value. Two animations that play alike in this respect give equal values. It is `null` for
    /// the timing of an animation that has none yet.
    [[nodiscard]] Json value_in(const fb::Animation<>& animation) const;
    [[nodiscard]] bool is_same_in(const fb::Animation<>& a, const fb::Animation<>& b) const;

    /// Tells whether a slot's object says anything about it.
    [[nodiscard]] bool is_stated_in(const Json& object) const;
    /// Tells whether what it says would be wrong for another number of steps.
    [[nodiscard]] bool counts_steps_in(const Json& object) const;

    /// Makes the object state the animation's value. If the animation has no items of the name, the object's own are
    /// erased, or if it has none, it gets one that says `remove`.
    void write(Json& object, const fb::Animation<>& animation) const;
    void erase(Json& object) const;

    friend bool operator==(const Property&, const Property&) = default;
};

/// Lists the properties that any of the animations have.
[[nodiscard]] std::vector<Property> properties_of(const std::vector<fb::Animation<>>& animations);

} // namespace tool::editing
