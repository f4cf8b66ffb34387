#include <flipbook/import/gltf/tinygltf.hpp>

#include "gltf_writer.hpp"

namespace figures {

/// Stands in for the versions of tinygltf that can reject a table of callbacks, whichever version is installed.
struct ChoosyLibrary {
    bool accepts = true;
    tinygltf::FsCallbacks table{};

    bool SetFsCallbacks(const tinygltf::FsCallbacks& given) { // NOLINT(readability-identifier-naming)
        table = given;
        return accepts;
    }
};

TEST_CASE("tinygltf gets a whole table of callbacks that deny every file") {
    ChoosyLibrary library;
    REQUIRE(fb::detail::deny_file_access(library));
    const tinygltf::FsCallbacks& table = library.table;
    REQUIRE((table.FileExists && table.ExpandFilePath && table.ReadWholeFile && table.WriteWholeFile));
    std::vector<unsigned char> bytes;
    CHECK_FALSE(table.FileExists(__FILE__, nullptr));
    CHECK_FALSE(table.ReadWholeFile(&bytes, nullptr, __FILE__, nullptr));

    tinygltf::TinyGLTF installed;
    CHECK(fb::detail::deny_file_access(installed));
}

TEST_CASE("a tinygltf that rejects the callbacks is an error") {
    ChoosyLibrary library{.accepts = false};
    CHECK(says(fb::detail::deny_file_access(library), "rejects flipbook's file callbacks"));
}

} // namespace figures
