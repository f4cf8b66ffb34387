// Which layers of a sprite are drawn.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "../../asset/names.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/base/vector.hpp"
#include "sprite.hpp"

namespace flipbook::detail::aseprite {

/// Tells whether `name` is the layer's name, alone or after the names of its groups, as in `arms/left`.
[[nodiscard]] inline bool has_name(const Vector<Layer>& layers, int index, std::string_view name) noexcept {
    for (; index >= 0; index = at(layers, index).parent) {
        const std::string& own = at(layers, index).name;
        if (name == own) return true;
        if (!name.ends_with(own) || name[name.size() - own.size() - 1] != '/') return false;
        name.remove_suffix(own.size() + 1);
    }
    return false;
}

/// Sets `visible` on exactly the layers to draw. With no `names` those are the ones that the editor shows. A named
/// layer is drawn even if it is hidden, and a named group brings those of its children that are not. A layer in
/// `left_out` counts as hidden.
inline Result<void> choose_layers(Vector<Layer>& layers, const std::vector<std::string>& names,
                                  const std::vector<std::string>& left_out) {
    Vector<char> named(layers.size());
    for (const std::string& name : names) {
        bool found = false;
        for (int index = 0; index < count_of(layers); ++index)
            if (has_name(layers, index, name)) {
                at(named, index) = 1;
                found = true;
            }
        if (found) continue;
        std::vector<std::string_view> known;
        known.reserve(layers.size());
        for (const Layer& layer : layers) known.push_back(layer.name);
        return fail("expected a layer named ", in_quotes(name), ", found none", suggest(name, known));
    }
    for (int index = 0; index < count_of(layers); ++index) {
        Layer& layer = at(layers, index);
        for (const std::string& name : left_out)
            if (has_name(layers, index, name)) layer.visible = false;
        const bool inherited = layer.parent < 0 ? names.empty() : at(layers, layer.parent).visible;
        layer.visible = !layer.reference && (at(named, index) != 0 || (inherited && layer.visible));
    }
    return {};
}

} // namespace flipbook::detail::aseprite
