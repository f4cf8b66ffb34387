// Checked access to the lists and buffers of tinygltf's model, with the errors and warnings of one load.
#pragma once
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "../../files/bytes.hpp"
#include "../io/importer.hpp"
#include "tinygltf.hpp"

namespace flipbook::detail {

/// Reads a parsed glTF file without trusting it. It keeps the first error, and after that every look-up gives null or
/// nothing, so a caller need only test `failed()` before it relies on a result.
///
/// A parameter named `place` is the JSON path that a message shows, such as `$.nodes[3].mesh`.
class GltfReader {
public:
    /// Both arguments must outlive this object.
    GltfReader(Importer& load, const tinygltf::Model& parsed) noexcept : importer(load), file(parsed) {}

    Importer& importer;
    const tinygltf::Model& file;

    [[nodiscard]] bool failed() const noexcept { return error_.has_value(); }
    [[nodiscard]] Error error() const { return error_.value_or(Error{}); }

    /// Reports an error whose message is "expected " followed by `parts`.
    template <class... Parts>
    void refuse(const std::string& place, const Parts&... parts) {
        if (!failed()) error_ = fail(place, ": expected ", parts...);
    }

    /// Reports the error of `result`, if it has one. Returns true if there has been no error so far.
    template <class T>
    bool accept(const std::string& place, const Result<T>& result) {
        if (!result && !failed()) error_ = fail(place, ": ", result.error().message);
        return !failed();
    }

    /// Counts `count` items against the limits. Returns true if there has been no error so far.
    bool charge_items(const std::string& place, std::int64_t count) {
        return accept(place, importer.charge_items(count));
    }

    /// Notes a warning that a file may earn in hundreds of places. Equal messages are merged into one.
    void warn_merged(const std::string& place, const std::string& message) {
        ++warnings_.try_emplace(message, MergedWarning{place, 0}).first->second.count;
    }

    /// Hands the merged warnings to the importer.
    void flush_warnings() {
        for (const auto& [message, merged] : warnings_)
            importer.warn(merged.first_place, merged.count > 1 ? text(" and ", merged.count - 1, " more") : "", ": ",
                          message);
    }

    /// Returns an item of one of the file's lists, or reports that `index` is out of range. `plural` names the items.
    template <class Item>
    const Item* item(const std::string& place, const std::vector<Item>& list, int index, const char* plural) {
        if (index < 0 || index >= count_of(list))
            refuse(place, "one of the file's ", list.size(), " ", plural, ", found ", index < 0 ? "none" : text(index));
        return failed() ? nullptr : &at(list, index);
    }

    /// Returns the bytes of a buffer view, which the object at `place` refers to.
    Bytes buffer_view(const std::string& place, int index) {
        const tinygltf::BufferView* view = item(place + ".bufferView", file.bufferViews, index, "buffer views");
        if (!view) return {};
        const std::string view_place = text("$.bufferViews[", index, "]");
        const tinygltf::Buffer* buffer = item(view_place + ".buffer", file.buffers, view->buffer, "buffers");
        return buffer ? slice(view_place, buffer->data, view->byteOffset, view->byteLength) : Bytes();
    }

    /// Returns `size` bytes from `offset` on, or reports that they are not all there.
    Bytes slice(const std::string& place, Bytes bytes, std::uint64_t offset, std::uint64_t size) {
        if (offset > bytes.size() || size > bytes.size() - offset)
            refuse(place, size, " bytes from byte ", offset, " on, found only ", bytes.size(), " in all");
        return failed() ? Bytes() : bytes.subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
    }

private:
    struct MergedWarning {
        std::string first_place;
        int count;
    };

    std::optional<Error> error_;
    std::map<std::string, MergedWarning> warnings_;
};

} // namespace flipbook::detail
