// Saves and restores the cross-fades of a rig's player.
#pragma once
#include <cstdint>

#include "../core/base/saved_bytes.hpp"
#include "../core/timeline/playhead_io.hpp"
#include "mixer.hpp"

namespace flipbook::detail {

inline void write_blend_state(SaveWriter& out, const BlendState& blend) {
    out.put(blend.mix);
    out.put(blend.fade);
    out.put(blend.elapsed);
}

/// Reads what `write_blend_state` wrote. Only a state that `is_fading` has a fade, of which at least `min_elapsed` has
/// passed.
[[nodiscard]] inline BlendState read_blend_state(SaveReader& in, bool is_fading, std::int32_t min_elapsed) {
    BlendState blend{.mix = in.take<Mix>("a mix", -max_speed, max_speed)};
    blend.fade = in.take<std::int32_t>("a fade's length", is_fading ? 1 : 0, Mixer::max_fade);
    const std::int32_t least = is_fading ? min_elapsed : blend.fade;
    const std::int32_t most = is_fading ? blend.fade - 1 : blend.fade;
    blend.elapsed = in.take<std::int32_t>("a fade's progress", least, most);
    return blend;
}

inline void write_mixer(SaveWriter& out, const Mixer& mixer, const RetimeOptions& options) {
    out.put(static_cast<std::uint8_t>(mixer.count));
    for (int index = 0; index < mixer.count; ++index) {
        write_playhead(out, at(mixer.outgoing, index).head, options);
        write_blend_state(out, at(mixer.outgoing, index).blend);
    }
    write_blend_state(out, mixer.current);
}

/// Reads the mixer that belongs to the playhead `head`. The result is valid only if `in` finishes without an error.
[[nodiscard]] inline Mixer read_mixer(SaveReader& in, const Playhead& head) {
    // If the reader has let an unknown clip pass, a playhead is empty although it was playing when it was saved.
    const bool may_fade = !head.empty() || in.unknown_ids() > 0;
    bool lacks_clip = head.empty();
    Mixer mixer{.count = in.take<std::uint8_t>("a count of fades", 0, may_fade ? Mixer::max_outgoing : 0)};
    for (int index = 0; index < mixer.count; ++index) {
        Mixer::Outgoing& layer = at(mixer.outgoing, index);
        layer.head = read_playhead(in, head.compiled);
        lacks_clip = lacks_clip || layer.head.empty();
        if (layer.head.has(flag::queued) || (layer.head.empty() && in.unknown_ids() == 0))
            in.refuse("expected one clip to fade from, found none or a queue");
        layer.blend = read_blend_state(in, index > 0, 1);
    }
    mixer.current = read_blend_state(in, mixer.count > 0, -Mixer::max_fade);
    if (mixer.count == Mixer::max_outgoing && mixer.current.elapsed > -mixer.time_until_room())
        in.refuse("expected the last of four clips to wait for room, found it on show");
    if (lacks_clip && mixer.count > 0) mixer.end_fades();
    return mixer;
}

} // namespace flipbook::detail
