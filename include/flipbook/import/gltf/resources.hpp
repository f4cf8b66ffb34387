// Reads the buffers and images of a glTF file, through the importer's root folder and limits.
#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "../../files/encoding.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "container.hpp"
#include "tinygltf.hpp"
#include "uri.hpp"

namespace flipbook::detail {

/// Fetches what the URIs of one glTF file refer to. tinygltf never sees a URI.
class GltfResources {
public:
    /// Both arguments must outlive this object.
    GltfResources(Importer& importer, const File& file) noexcept : importer_(importer), file_(file) {}

    /// Returns the bytes that a URI refers to. All the files that one model names count together against `max_bytes`.
    Result<std::vector<std::uint8_t>> fetch(std::string_view uri) {
        const std::int64_t max_bytes = importer_.options.limits.max_bytes;
        if (is_data_uri(uri)) {
            if (const Result<void> allowed = importer_.validate_memory(2 * std::int64_t{count_of(uri)}); !allowed)
                return allowed.error();
            return decode_data_uri(uri);
        }
        Result<File> found = find_file(percent_decoded(uri));
        if (!found) return found.error();
        if (found->is_folder) return fail("expected the file ", in_quotes(uri), ", found a folder");
        bytes_read_ += static_cast<std::int64_t>(found->bytes.size());
        if (bytes_read_ > max_bytes)
            return fail("expected at most ", max_bytes, " bytes in all its files (max_bytes), found more");
        return std::move(found->bytes);
    }

    /// Reads every buffer into `model`. The first one that has no URI is the binary chunk of a .glb file.
    /// Errors are reported to the document of `root`.
    void read_buffers(const DataNode& root, std::optional<Bytes> binary, tinygltf::Model& model) {
        for (const DataNode& buffer : root["buffers"].items()) {
            const int length = buffer["byteLength"].count();
            const DataNode uri = buffer["uri"];
            if (!uri && !binary) uri.expected("a file name or a data URI");
            if (root.failed()) return;

            std::vector<std::uint8_t>& data = model.buffers.emplace_back().data;
            if (uri) {
                Result<std::vector<std::uint8_t>> bytes = fetch(uri.string());
                if (!uri.accept(bytes)) return;
                data = std::move(*bytes);
            } else {
                data.assign(binary->begin(), binary->end());
                binary.reset();
            }
            if (!buffer.accept(importer_.charge_memory(static_cast<std::int64_t>(data.size())))) return;
            if (data.size() < static_cast<std::size_t>(length))
                buffer["byteLength"].report_error(
                    text("expected ", length, " bytes in ", name_of(uri), ", found only ", data.size()));
            else
                data.resize(static_cast<std::size_t>(length)); // the specification allows more bytes than are used
        }
    }

    /// Notes in `model` where each image is. An image is fetched only when a material uses it.
    static void list_images(const DataNode& root, tinygltf::Model& model) {
        for (const DataNode& source : root["images"].items()) {
            tinygltf::Image& image = model.images.emplace_back();
            image.bufferView = source["bufferView"].count(-1);
            image.uri = source["uri"].string("");
        }
    }

private:
    [[nodiscard]] static std::string name_of(const DataNode& uri) {
        if (!uri) return "the BIN chunk";
        return is_data_uri(uri.string()) ? "the data URI" : in_quotes(uri.string());
    }

    /// Old exporters escape the bytes of a Windows code page, as in `caf%E9.bin`, so a name that is not UTF-8 is read
    /// as Windows-1252. Where file names are plain bytes, a file that has exactly those bytes is found too.
    Result<File> find_file(const std::string& name) {
        const std::string utf8_name = as_utf8(name);
        constexpr bool names_are_bytes = std::is_same_v<std::filesystem::path::value_type, char>;
        Result<File> found = importer_.files.require(file_.path, utf8_name);
        if (found || utf8_name == name || !names_are_bytes) return found;
        Result<File> exact = importer_.files.require(file_.path, name);
        return exact ? std::move(exact) : std::move(found);
    }

    Importer& importer_;
    const File& file_;
    std::int64_t bytes_read_ = 0;
};

} // namespace flipbook::detail
