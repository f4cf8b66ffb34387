// Tells from a file's name what to do with it in a folder, and in which order.
#pragma once
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "../../asset/names.hpp"
#include "../../core/base/numbers.hpp"
#include "../../files/file.hpp"
#include "../io/image_reading.hpp"

namespace flipbook::detail {

enum class FileKind : std::uint8_t {
    image,       ///< it is read
    sprite_file, ///< `load` may read it when it is asked for by itself
    unknown,     ///< it may be art, so a warning names it
    not_art,     ///< a document, a sound, code, or an engine's notes on another file
};

/// Going by the extension means that a half-written image is an error and not a missing frame, and that unrelated files
/// are never opened.
[[nodiscard]] inline FileKind kind_of_file(const LoadOptions& options, const std::filesystem::path& name) {
    const std::string extension = normalised(utf8_of(name.extension()));
    const auto is_one_of = [&](std::string_view list) {
        while (!list.empty())
            if (take_until(list, ' ') == extension) return true;
        return false;
    };
    if (is_image_extension(options, extension)) return FileKind::image;
    if (is_one_of(".aseprite .ase .json .xml .atlas .plist .tsx .tsj")) return FileKind::sprite_file;
    const bool is_other = is_one_of(".txt .md .pdf .rtf .doc .docx .htm .html .url .webloc .csv .ini .db .log") ||
                          is_one_of(".wav .ogg .mp3 .flac .mid .ttf .otf .meta .import .uid") ||
                          is_one_of(".c .cpp .h .hpp .cs .gd .js .ts .lua .py");
    return is_other || extension.empty() ? FileKind::not_art : FileKind::unknown;
}

/// True for hidden files, and for the `__MACOSX` folder and `._walk_1.png` files that macOS leaves in archives.
[[nodiscard]] inline bool is_hidden(const std::filesystem::path& name) {
    return utf8_of(name).starts_with('.') || name == "__MACOSX";
}

/// Makes a key that sorts `2` before `10`, by putting each number's length in front of it. Letter case only breaks
/// ties.
[[nodiscard]] inline std::string natural_key(const std::filesystem::path& path) {
    const std::string name = normalised(utf8_of(path));
    std::string key;
    for (std::string_view rest = name; !rest.empty();) {
        std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        if (digits.empty()) key += rest.front();
        rest.remove_prefix(max_of<std::size_t>(digits.size(), 1));
        if (digits.empty()) continue;
        digits.remove_prefix(min_of(digits.find_first_not_of('0'), digits.size()));
        key.append("0").append(1, static_cast<char>(digits.size())).append(digits);
    }
    return key.append(1, '\0').append(utf8_of(path));
}

} // namespace flipbook::detail
