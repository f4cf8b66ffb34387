// A GL context with no window: through EGL where there is one, which needs no display either.
#pragma once
#include <flipbook/flipbook.hpp>

#include <memory>

#include "gl_calls.hpp"

namespace support {

enum class GlVersion { core_3_3, es_3_0 };

/// Owns a GL context, which is current for as long as this lives. It has no framebuffer of its own: draw into a
/// `Canvas`.
class Headless {
public:
    static flipbook::Result<Headless> make(GlVersion version = GlVersion::core_3_3);

    [[nodiscard]] static GlFunction get_proc_address(const char* name);

private:
    explicit Headless(std::shared_ptr<void> context) : context_(std::move(context)) {}

    std::shared_ptr<void> context_;
};

} // namespace support
