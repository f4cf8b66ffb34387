#include "embedded_source.hpp"

#include "../common/progress.hpp"
#include "../common/text.hpp"
#include "constants_header.hpp"
#include "identifiers.hpp"
#include "pixel_packing.hpp"

namespace tool {

namespace {

constexpr std::string_view chunk_source =
    R"(// The data is cut into chunks, because compilers limit the length of a string literal.
struct Chunk {
    const char* bytes;
    ::std::size_t size;
};

template <::std::size_t Count>
::std::vector<::std::uint8_t> joined(const Chunk (&chunks)[Count]) {
    ::std::vector<::std::uint8_t> bytes;
    bytes.reserve(Count * chunks[0].size);
    for (const Chunk& chunk : chunks) bytes.insert(bytes.end(), chunk.bytes, chunk.bytes + chunk.size);
    return bytes;
}
)";

/// Writes bytes as an array of `Chunk`. Compilers read string literals many times as fast as lists of numbers.
std::string chunks_named(const std::string& name, std::string_view bytes) {
    constexpr std::size_t chunk_size = 16000; // MSVC allows 16,380 bytes in a literal, and 65,535 once they are joined
    std::string out = text("\nconst Chunk ", name, "[] = {\n");
    for (std::size_t start = 0; start == 0 || start < bytes.size(); start += chunk_size) {
        const std::string_view chunk = bytes.substr(start, chunk_size);
        out += text("    {", string_literal(chunk, "     "), ",\n     ", chunk.size(), "},\n");
    }
    return out + "};\n";
}

} // namespace

std::string embedded_source(std::string_view bundle, const std::vector<fb::Page>& pages, const std::string& root) {
    std::string out = text(generated_banner, embedded_includes, "\nnamespace ", root, "::embedded {\n\nnamespace {\n\n",
                           chunk_source, chunks_named("bundle_chunks", bundle));
    std::string branches;
    Progress progress("Embedding page", count_of(pages));
    for (int index = 0; index < count_of(pages); ++index) {
        progress.show(index + 1);
        const fb::Image& image = at(pages, index).image;
        out += chunks_named(text("page_", index), compress_pixels(image));
        branches += text("    if (index == ", index, ") return unpacked(", image.size.x, ", ", image.size.y,
                         ", joined(page_", index, "));\n");
    }
    return text(out, "\n", unpacker_source(), "\n} // namespace\n\n",
                "::std::vector<::std::uint8_t> bundle() {\n    return joined(bundle_chunks);\n}\n\n",
                "::flipbook::Image page(::std::size_t index) {\n", branches, "    return {};\n}\n\n} // namespace ",
                root, "::embedded\n");
}

} // namespace tool
