// Runs tinygltf, with every file that it asks for going through the importer's root folder and limits.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The half of the header that holds tinygltf's code has no include guard.
#ifndef TINY_GLTF_H_
#include <tiny_gltf.h>
#endif

#include "validator.hpp"

namespace flipbook::detail {

/// The content of a base64 `data:` URI of any media type; tinygltf knows seven, and takes the rest for file names.
inline Result<std::vector<std::uint8_t>> decode_data_uri(std::string_view uri) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (!take_until(uri, ',').ends_with(";base64")) return fail("expected a data URI in base64, found another");
    std::vector<std::uint8_t> bytes;
    std::uint32_t bits = 0;
    unsigned bit_count = 0;
    for (const char letter : trimmed(uri, "=")) {
        const std::size_t digit = alphabet.find(letter == ' ' ? '+' : letter); // tinygltf has unescaped it as a URL
        if (digit == std::string_view::npos)
            return fail("expected base64 in a data URI, found ", in_quotes({&letter, 1}));
        bits = bits << 6U | static_cast<std::uint32_t>(digit);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes.push_back(static_cast<std::uint8_t>(bits >> bit_count));
    }
    return bytes;
}

class GltfParser {
public:
    GltfParser(Importer& importer, const File& file) noexcept : importer_(importer), file_(file) {}

    /// Images are not decoded: `image` holds the bytes of one that has a URI. One that cannot be read is left empty,
    /// since it may never be needed.
    Result<void> run(tinygltf::Model& model) {
        if (Result<void> valid = validate_gltf(importer_, file_.bytes); !valid) return valid;
        tinygltf::TinyGLTF library;
        library.SetFsCallbacks(callbacks<tinygltf::FsCallbacks>());
        library.SetImageLoader(keep_image, nullptr);
        std::string problem;
        std::string warning;
        const std::uint8_t* bytes = file_.bytes.data();
        const auto size = static_cast<unsigned>(file_.bytes.size());
        if (is_glb(file_.bytes) ? library.LoadBinaryFromMemory(&model, &problem, &warning, bytes, size)
                                : library.LoadASCIIFromString(&model, &problem, &warning,
                                                              reinterpret_cast<const char*>(bytes), size, "")) {
            // It leaves out what it cannot read, such as a primitive with no attributes, and carries on.
            if (!problem.empty()) importer_.warn("a part is left out: ", printable(trimmed(problem), 160));
            return {};
        }
        if (last_failure_ && problem.find("File read error") != std::string::npos)
            return fail("$.buffers[", model.buffers.size(), "].uri: ", last_failure_->message);
        return fail("expected valid glTF, found a fault: ", printable(trimmed(problem), 200));
    }

    /// The bytes that a URI stands for. All that one model reads count as one file against `max_bytes`.
    Result<std::vector<std::uint8_t>> fetch(const std::string& uri) {
        if (uri.starts_with("data:")) return decode_data_uri(uri);
        if (bytes_read_ <= static_cast<std::uint64_t>(importer_.options.limits.max_bytes)) {
            Result<File> found = importer_.files.require(file_.path, uri);
            if (!found) return found.error();
            bytes_read_ += found->bytes.size();
            if (bytes_read_ <= static_cast<std::uint64_t>(importer_.options.limits.max_bytes))
                return std::move(found->bytes);
        }
        return fail("expected at most ", importer_.options.limits.max_bytes,
                    " bytes in all its files (max_bytes), found more");
    }

private:
    /// A template, because later versions of tinygltf have one more member.
    template <class Callbacks>
    [[nodiscard]] Callbacks callbacks() {
        Callbacks table{};
        table.user_data = this;
        table.FileExists = [](const std::string&, void*) { return true; };
        table.ExpandFilePath = [](const std::string& uri, void*) { return uri; };
        table.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*, const std::string& uri, void* self) {
            auto& parser = *static_cast<GltfParser*>(self);
            Result<std::vector<std::uint8_t>> bytes = parser.fetch(uri);
            if (bytes)
                *out = std::move(*bytes);
            else
                parser.last_failure_ = bytes.error();
            return bytes.has_value();
        };
        if constexpr (requires { table.GetFileSizeInBytes; })
            table.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void*) {
                return *size = 1, true;
            };
        return table;
    }

    static bool keep_image(tinygltf::Image* image, int /*index*/, std::string* /*problem*/, std::string* /*warning*/,
                           int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
        // For a buffer view, tinygltf has not checked that these bytes exist.
        if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
        return true;
    }

    Importer& importer_;
    const File& file_;
    std::optional<Error> last_failure_;
    std::uint64_t bytes_read_ = 0;
};

} // namespace flipbook::detail
