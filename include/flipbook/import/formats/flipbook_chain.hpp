// `extends` in flipbook's own JSON: a file and its bases, read as if they were one file.
#pragma once
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "../io/json_parser.hpp"
#include "flipbook_values.hpp"

namespace flipbook::detail {

/// The most files in a chain of `extends`, the first included.
inline constexpr int longest_extends_chain = 16;

/// Gives a file's version, and reports an error if its outermost keys do not suit that version or each other.
[[nodiscard]] inline int validate_outline(const DataNode& root) {
    // A later version may have other keys, so its number is the error to give.
    const std::optional<double> stated = root["flipbook"].as_number();
    const int version = stated == flipbook_json_version ? flipbook_json_version : 1;
    if (root["flipbook"] && stated != version)
        root["flipbook"].expected("version 1 or ", flipbook_json_version, ", which are all that this library reads");
    allow_keys(root, words::file_keys, version);
    if (!root["flipbook"]) root["flipbook"].expected("the format's version, 1 or ", flipbook_json_version);

    const bool packed = root["pages"] || root["frames"];
    if (packed && root["source"]) root.report_error("expected \"source\", or \"pages\" and \"frames\", found both");
    if (packed && version < 2 && (root["grid"] || root["layers"]))
        root.report_error("expected \"grid\" and \"layers\" only with \"source\", found \"pages\"");
    return version;
}

/// Holds a file, the file that it extends, and so on. An error in any of them is reported to the first one's document,
/// with the way to the file that has it.
class FileChain {
public:
    /// One file of the chain.
    struct Link {
        std::filesystem::path path;
        DataNode root;
        int version = 1;
    };

    /// Reads the bases of `file`, of which `root` is the whole. Its document must outlive this.
    FileChain(Importer& importer, const File& file, const DataNode& root) {
        links_.push_back({file.path, root, validate_outline(root)});
        while (!root.failed() && links_.back().root["extends"]) add_base(importer);
    }

    FileChain(const FileChain&) = delete;
    FileChain& operator=(const FileChain&) = delete;

    /// The whole of the first file.
    [[nodiscard]] const DataNode& root() const noexcept { return links_.front().root; }
    [[nodiscard]] int version() const noexcept { return links_.front().version; }

    /// The value of an outermost key, from the first file that has it.
    [[nodiscard]] DataNode operator[](std::string_view key) const { return first_with({key})[key]; }

    /// The whole of the first file that has any of `keys`, or of the first file if none has. Keys that exclude each
    /// other are looked up together, so that a file's `fps` replaces its base's `ms`.
    [[nodiscard]] const DataNode& first_with(std::initializer_list<std::string_view> keys) const {
        for (const Link& link : links_)
            for (const std::string_view key : keys)
                if (link.root[key]) return link.root;
        return root();
    }

    /// The whole of the file whose `source`, or `pages` and `frames`, count.
    [[nodiscard]] const DataNode& art() const { return first_with({"source", "pages", "frames"}); }

    /// The values of a key in all the files that have it, starting with the last base.
    [[nodiscard]] Vector<DataNode> all(std::string_view key) const {
        Vector<DataNode> values;
        for (int index = count_of(links_) - 1; index >= 0; --index)
            if (const DataNode value = at(links_, index).root[key]) values.push_back(value);
        return values;
    }

    /// The file that a value is in. The paths in that value start from it.
    [[nodiscard]] const Link& file_of(const DataNode& value) const noexcept {
        for (const Link& link : links_)
            if (&link.root.document() == &value.document()) return link;
        return links_.front();
    }

private:
    void add_base(Importer& importer) {
        const DataNode place = links_.back().root["extends"];
        if (count_of(links_) == longest_extends_chain)
            place.report_error(
                text("expected a chain of at most ", longest_extends_chain, " files, found a longer one"));
        Result<File> file = importer.files.require(links_.back().path, place.string());
        if (!place.accept(file)) return;
        const std::string name = printable_path(file->path);
        for (const Link& link : links_)
            if (link.path.lexically_normal() == file->path)
                place.report_error(text("expected a chain that ends, found a loop back to ", name));
        if (place.failed()) return;

        importer.project.bases.push_back(file->path);
        importer.identify(*file);
        const bool is_binary = file->text.empty() && (file->is_folder || !file->bytes.empty());
        if (is_binary) place.expected("a file of flipbook's own JSON (other art goes in \"source\")");
        Result<Document> document = parse_json(importer, file->text);
        if (!document) place.report_error(text(name, ": ", document.error().message));
        if (place.failed()) return;

        bases_.push_back(std::make_unique<Document>(std::move(*document)));
        const DataNode base(*bases_.back());
        base.document().report_to(root().document(), text(place.place(), ": ", name, ": "));
        if (!base.has("flipbook")) place.expected("a file of flipbook's own JSON (other art goes in \"source\")");
        links_.push_back({file->path, base, validate_outline(base)});
    }

    Vector<Link> links_;
    Vector<std::unique_ptr<Document>> bases_;
};

} // namespace flipbook::detail
