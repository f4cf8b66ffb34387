// Compiles one sprite of a bundle.
#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "bundle_reader.hpp"
#include "compile_sprite.hpp"

namespace flipbook::detail {

/// Reads and compiles the sprite in `range`. Its frames must lie on the first `page_count` pages.
template <class = void>
Result<SharedPtr<CompiledSprite>> compile_bundled_sprite(std::span<const std::uint8_t> bundle, BundleRange range,
                                                         const std::string& name, int page_count) {
    SpriteDescription description{.name = name};
    BundleReader in(bundle, range);
    in(description);
    const auto validate_pages = [&](const Sheet& sheet) {
        for (const Frame& frame : sheet.frames())
            if (frame.page >= page_count) in.refuse("expected one of ", page_count, " pages, found page ", frame.page);
    };
    validate_pages(description.art.sheet);
    for (const PartDescription& part : description.parts)
        for (const OptionDescription& option : part.options) validate_pages(option.art.sheet);
    if (const Result<void> read = in.finish(); !read) return read.error();

    Result<SharedPtr<CompiledSprite>> sprite = compile_sprite(std::move(description));
    if (!sprite) return fail("bundle, sprite ", in_quotes(name), ": ", sprite.error().message);
    return sprite;
}

} // namespace flipbook::detail
