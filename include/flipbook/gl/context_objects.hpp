// Holds everything that a renderer has in one GL context, apart from its textures.
#pragma once
#include "../core/base/result.hpp"
#include "api.hpp"
#include "instance_pipeline.hpp"
#include "load_api.hpp"
#include "quad_pipeline.hpp"

namespace flipbook::detail::gpu {

/// Holds the functions of one GL context, and the programs and buffers that the renderer made in it.
struct ContextObjects {
    Api api{};
    QuadPipeline quads{};
    InstancePipeline instances{};
    /// False for a default-constructed value, whose functions are all null.
    bool exists = false;

    /// Sets up the current GL context, without changing any of its state.
    template <AddressLookup Lookup>
    static Result<ContextObjects> make(const Lookup& get_proc_address) {
        const Result<Api> loaded = load_api(get_proc_address);
        if (!loaded) return loaded.error();
        Result<QuadPipeline> for_quads = QuadPipeline::make(*loaded);
        if (!for_quads) return for_quads.error();
        const Result<InstancePipeline> for_instances = InstancePipeline::make(*loaded);
        if (!for_instances) {
            for_quads->release(*loaded);
            return for_instances.error();
        }
        return ContextObjects{*loaded, *for_quads, *for_instances, true};
    }

    void release() noexcept {
        quads.release(api);
        instances.release(api);
    }
};

} // namespace flipbook::detail::gpu
