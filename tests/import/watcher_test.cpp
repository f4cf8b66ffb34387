// Hot reload.
#include "loading.hpp"

namespace loading {
namespace {

std::string failed_poll(fb::AssetWatcher& watcher) {
    return !watcher.poll() && watcher.error() ? watcher.error()->message : "(no error)";
}

struct WatchedImp {
    Folder folder;
    std::string text = fixture("aseprite.json");
    fs::path image = folder.write("sheet.png", fixture("sheet.png"));
    fs::path source = folder.write("imp.json", text);
    fb::AssetWatcher watcher =
        fb::watch(folder.write("tuned.json", R"({"flipbook": 1, "source": "imp.json"})")).value();

    [[nodiscard]] fb::Time first_duration() const { return watcher.asset().find("hop")->durations[0]; }
};

TEST_CASE_FIXTURE(WatchedImp, "a watcher reloads once when any file of the asset changes") {
    CHECK_FALSE((watcher.poll() || watcher.error()));
    folder.write("imp.json", replaced(text, "\"duration\": 17", "\"duration\": 170"));
    CHECK(watcher.poll());
    CHECK(first_duration() == fb::ms(170));
    CHECK_FALSE((watcher.poll() || watcher.error()));
    folder.write("sheet.png", contents_of(FLIPBOOK_ART_DIR "/props.png"));
    CHECK(watcher.poll());
    CHECK(watcher.asset().images[0].size.x == 128);
}

TEST_CASE_FIXTURE(WatchedImp, "a half-written file keeps the old asset and is reported once") {
    folder.write("imp.json", text.substr(0, 300));
    check_says(failed_poll(watcher), {"imp.json: line 4", "cut off"});
    CHECK(first_duration() == fb::ms(17));
    CHECK_FALSE((watcher.poll() || watcher.error()));
    folder.write("imp.json", text);
    CHECK(watcher.poll());
    folder.write("sheet.png", fixture("sheet.png").substr(0, 60));
    check_says(failed_poll(watcher), {"sheet.png"});
    CHECK(watcher.asset().images[0].size.x == 32);
}

TEST_CASE_FIXTURE(WatchedImp, "a watcher waits for a file that is missing") {
    folder.write("imp.json", replaced(text, "sheet.png", "new.png"));
    check_says(failed_poll(watcher), {"\"new.png\""});
    fs::rename(image, folder.path / "new.png");
    CHECK(watcher.poll());
    CHECK_FALSE(fb::watch(folder.path / "nothing.json"));
}

TEST_CASE_FIXTURE(WatchedImp, "a second write of the same size is seen where file times are coarse") {
    const auto this_second = std::chrono::ceil<std::chrono::seconds>(fs::file_time_type::clock::now());
    fs::last_write_time(source, this_second);
    CHECK(watcher.poll());
    folder.write("imp.json", replaced(text, "\"duration\": 17", "\"duration\": 18"));
    fs::last_write_time(source, this_second);
    CHECK(watcher.poll());
    CHECK(first_duration() == fb::ms(18));
}

TEST_CASE_FIXTURE(WatchedImp, "an animator carries on in step after a reload") {
    const auto before = fb::make_set(watcher.asset()).value();
    fb::Animator imp{before, "hop"};
    imp.update(fb::ms(60));
    folder.write("imp.json", replaced(text, "\"duration\": 50", "\"duration\": 500"));
    CHECK(watcher.poll());
    const auto after = fb::make_set(watcher.asset()).value();
    CHECK(imp.rebind(after));
    imp.update(fb::ms(400));
    CHECK(imp.time() == fb::ms(460));
    CHECK(imp.step() == 2);
}

} // namespace
} // namespace loading
