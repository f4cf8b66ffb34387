// Sets up the first draw buffer for premultiplied alpha, and leaves the host's other draw buffers alone.
#pragma once
#include <array>
#include <cstddef>

#include "../core/base/numbers.hpp"
#include "api.hpp"

namespace flipbook::detail::gpu {

/// Turns on premultiplied-alpha blending, and restores the host's blending when it is destroyed.
///
/// GL's plain queries report the first draw buffer, but its plain setters change all of them. So this uses the setters
/// for a single buffer wherever the context has them, and sets only what differs.
class BlendScope {
public:
    explicit BlendScope(const Api& api) noexcept
        : api_(api), hosts_{.enabled = api.is_enabled(blend) != 0,
                            .factors = {api.name(blend_src_rgb), api.name(blend_dst_rgb), api.name(blend_src_alpha),
                                        api.name(blend_dst_alpha)},
                            .equations = {api.name(blend_equation_rgb), api.name(blend_equation_alpha)}} {
        change(hosts_, ours);
    }

    BlendScope(const BlendScope&) = delete;
    BlendScope& operator=(const BlendScope&) = delete;
    ~BlendScope() { change(ours, hosts_); }

private:
    struct Blending {
        bool enabled;
        /// The source and destination factors for colour, and then for alpha.
        std::array<Enum, 4> factors;
        /// The equations for colour and for alpha.
        std::array<Enum, 2> equations;
    };
    static constexpr Blending ours{true, {one, one_minus_src_alpha, one, one_minus_src_alpha}, {func_add, func_add}};

    void change(const Blending& from, const Blending& to) const noexcept {
        if (to.enabled != from.enabled) {
            const auto for_one_buffer = to.enabled ? api_.enable_i : api_.disable_i;
            if (for_one_buffer != nullptr)
                for_one_buffer(blend, 0);
            else
                (to.enabled ? api_.enable : api_.disable)(blend);
        }
        if (to.factors != from.factors)
            set_for_first_buffer(api_.blend_func_separate_i, api_.blend_func_separate, to.factors[0], to.factors[1],
                                 to.factors[2], to.factors[3]);
        if (to.equations == from.equations) return;
        // An advanced equation, such as "multiply", can only be set for colour and alpha together.
        if (to.equations[0] == to.equations[1])
            set_for_first_buffer(api_.blend_equation_i, api_.blend_equation, to.equations[0]);
        else
            set_for_first_buffer(api_.blend_equation_separate_i, api_.blend_equation_separate, to.equations[0],
                                 to.equations[1]);
    }

    template <class ForOneBuffer, class ForAllBuffers, class... Values>
    static void set_for_first_buffer(ForOneBuffer for_one, ForAllBuffers for_all, Values... values) noexcept {
        if (for_one != nullptr)
            for_one(0, values...);
        else
            for_all(values...);
    }

    const Api& api_;
    Blending hosts_;
};

/// Masks off every draw buffer after the first, and restores their colour masks when it is destroyed. Our shaders have
/// one output, and GL would write undefined values to the other buffers of a framebuffer that has several.
class OtherBuffersScope {
public:
    explicit OtherBuffersScope(const Api& api) noexcept : api_(api) {
        if (api.color_mask_i == nullptr || api.get_integer_i == nullptr) return;
        const auto buffers = static_cast<unsigned int>(min_of(api.most_draw_buffers, count_of(masks_)));
        for (unsigned int buffer = 1; buffer < buffers; ++buffer) {
            const bool is_in_use = api.name(draw_buffer0 + buffer) != 0;
            if (!is_in_use) continue;
            api.get_integer_i(color_writemask, buffer, masks_[buffer].data());
            api.color_mask_i(buffer, 0, 0, 0, 0);
        }
    }

    OtherBuffersScope(const OtherBuffersScope&) = delete;
    OtherBuffersScope& operator=(const OtherBuffersScope&) = delete;

    ~OtherBuffersScope() {
        for (unsigned int buffer = 1; buffer < masks_.size(); ++buffer) {
            const Mask& mask = masks_[buffer];
            const auto on = [&](std::size_t channel) { return static_cast<unsigned char>(mask[channel] != 0); };
            if (mask != Mask{}) api_.color_mask_i(buffer, on(0), on(1), on(2), on(3));
        }
    }

private:
    using Mask = std::array<int, 4>;

    const Api& api_;
    /// The host's mask of each buffer that was changed, and zeros for the others. GL names at most 16 draw buffers.
    std::array<Mask, 16> masks_{};
};

} // namespace flipbook::detail::gpu
