#include "output_checks.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "../common/text.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

/// The types of file that someone may hope to get by naming one. Each has a space before and after it.
constexpr std::string_view known_extensions =
    " .apng .astc .avif .bmp .dds .exr .gif .heic .ico .jpeg .jpg .jxl .ktx .ktx2 .pcx .png .pvr .qoi .svg .tga .tif"
    " .tiff .webp .ase .aseprite .kra .ora .pdf .psd .xcf .avi .mkv .mov .mp4 .webm .atlas .flipbook .json .plist"
    " .tmj .tmx .tpsheet .tres .tscn .tsj .tsx .xml .css .csv .htm .html .js .lua .toml .txt .yaml .yml .cpp .h .hpp"
    " .fbx .glb .gltf .zip ";

/// Every name of one file gives the same size and time. Looking inputs up by these saves comparing each output with
/// each input, which for a folder of 2,000 images would be four million calls to the system.
using SizeAndTime = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

SizeAndTime size_and_time_of(const std::filesystem::path& file) {
    std::error_code ignored; // a folder has no size, and is never an output
    return {std::filesystem::file_size(file, ignored), std::filesystem::last_write_time(file, ignored)};
}

} // namespace

void check_outputs(const std::vector<std::filesystem::path>& input_files,
                   const std::vector<std::filesystem::path>& outputs) {
    std::map<SizeAndTime, std::vector<std::filesystem::path>> inputs;
    for (const std::filesystem::path& input : input_files) inputs[size_and_time_of(input)].push_back(input);

    std::error_code missing;
    for (const std::filesystem::path& output : outputs) {
        // Resolve it as `write_file` does: `new/../hero.png` names a file although there is no folder `new`.
        const std::filesystem::path target = std::filesystem::weakly_canonical(output, missing);
        if (std::filesystem::is_regular_file(target, missing))
            for (const std::filesystem::path& input : inputs[size_and_time_of(target)])
                if (std::filesystem::equivalent(input, target, missing))
                    throw Failure(text(output, ": this is one of the input files; choose another --out"));
        must(support::check_replaceable(output));
    }
}

void check_extension(const std::filesystem::path& out, std::initializer_list<std::string_view> extensions) {
    const std::string extension = lower_case(text(out.extension()));
    const bool names_a_type = known_extensions.find(text(" ", extension, " ")) != std::string_view::npos;
    if (names_a_type && std::find(extensions.begin(), extensions.end(), extension) == extensions.end())
        throw WrongCall(text("--out: expected a name that ends in ", *extensions.begin(), ", found ",
                             in_quotes(text(out)), "; this command does not write ", extension, " files"));
}

void make_folders(const std::filesystem::path& folder) {
    std::error_code error;
    if (!folder.empty()) std::filesystem::create_directories(folder, error);
    if (error) throw Failure(text(folder, ": cannot make this folder: ", error.message()));
}

void make_folder_for(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::weakly_canonical(file, error).parent_path();
    if (error || folder.empty() || std::filesystem::is_directory(folder, error)) return;
    std::filesystem::create_directory(folder, error);
    if (error)
        throw Failure(
            text(file, ": cannot write, because its folder is missing and cannot be made: ", error.message()));
}

} // namespace tool
