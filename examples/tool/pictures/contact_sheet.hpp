// Every animation as a strip of its steps, with their durations and markers.
#pragma once
#include <optional>

#include "reel.hpp"

namespace tool {

struct ContactOptions {
    int scale = 1;
    std::optional<fb::Rgba> background{};
    /// A longer strip goes on to another line.
    int columns = 16;
};

/// Throws `Failure`.
[[nodiscard]] fb::Image contact_sheet(const fb::Asset& asset, const Choice& choice, const ContactOptions& options);

} // namespace tool
