#include <flipbook/loader.hpp>

#if defined(STBI_VERSION) || defined(NLOHMANN_JSON_VERSION_MAJOR) || defined(PUGIXML_VERSION)
#error "loader.hpp included the header of a decoder or a parser"
#endif

#include <doctest/doctest.h>
#include <filesystem>
#include <utility>
#include <vector>

#include "header_only.hpp"

namespace {

namespace fb = flipbook;

int frames_through_the_loader(const char* fixture) {
    return fb::load(std::filesystem::path(FLIPBOOK_IMPORT_FIXTURES) / fixture).value().sheet.size();
}

TEST_CASE("the compiled loader and a header-only one work in one program") {
    CHECK(frames_through_the_loader("libgdx.atlas") == frames_through_import_base());
}

TEST_CASE("each built-in format has its name in the loader") {
    namespace formats = fb::formats;
    const std::vector<fb::Format> named{formats::aseprite, formats::gif, formats::folder, formats::image,
                                        formats::json,     formats::xml, formats::libgdx};
    const std::vector<fb::Format> all = formats::all();
    REQUIRE(all.size() == named.size());
    for (std::size_t i = 0; i < all.size(); ++i) CHECK((all[i].read == named[i].read));
}

TEST_CASE("images are loaded, packed and cut again through the loader") {
    const std::vector<fb::Image> drawings{fb::load_image(FLIPBOOK_ART_DIR "/props.png").value()};
    const fb::Atlas atlas = fb::pack_frames(drawings).value();
    const fb::SharedAtlas shared = fb::pack_sheets({{atlas.sheet, atlas.pages}}).value();
    CHECK(fb::cut_frame(shared.pages[0], shared.sheets[0][0]).value() == drawings[0]);
    CHECK_FALSE(fb::decode_image({}));
}

TEST_CASE("a copy of a watcher has the same asset, and finds no change in files that have none") {
    fb::AssetWatcher first = fb::watch(FLIPBOOK_ART_DIR "/hero.json").value();
    fb::AssetWatcher second = first;
    CHECK_FALSE(first.poll());
    CHECK_FALSE(second.poll());
    CHECK(second.asset().images == first.asset().images);
}

} // namespace
