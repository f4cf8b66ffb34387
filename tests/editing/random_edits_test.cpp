// Random edits of every kind of file, in every layout, save, load to what was shown and expected, and undo to the first
// bytes. Set FLIPBOOK_EDITING_SEEDS to try more of them.
#include <cstdlib>

#include "random_editor.hpp"
#include "samples.hpp"

namespace editing_tests {
namespace {

std::ptrdiff_t slashes_in(const std::string& text) {
    return std::count(text.begin(), text.end(), '/');
}

/// Makes one edit, and compares the saved file with the model and with what the editor shows.
void check_random_edit(Document& document, RandomEditor& editor) {
    const std::string before = document.text();
    const RandomEdit edit = editor.next();
    const std::string refusal = document.apply(edit.command).error().message;
    INFO(edit.command.label, ", from\n", before, "\nto\n", document.text(), "\n", refusal);
    REQUIRE(edit.is_refused == !refusal.empty());
    if (edit.is_refused) REQUIRE(document.text() == before);
    // A comment goes only with an item that is deleted, and these commands delete none.
    const std::string& label = edit.command.label;
    if (label == "Retime" || label.starts_with("Set the order") || label.starts_with("Add a") ||
        label.starts_with("Duplicate"))
        REQUIRE(slashes_in(document.text()) >= slashes_in(before));

    REQUIRE(document.save());
    const fb::Asset saved = fb::load(document.path()).value();
    REQUIRE(saved.animations == document.asset()->animations);
    REQUIRE(saved.sheet.frames() == document.asset()->sheet.frames());
    const ExpectedSprite loaded = ExpectedSprite::of(saved);
    editor.follow_copies(loaded);
    REQUIRE(loaded.text() == editor.sprite.text());
    REQUIRE(*document.graph() == editor.graph);
    editor.sprite.pivots = loaded.pivots; // a source that is no longer used takes its frames with it
}

void check_random_session(const Workshop& workshop, const Sample& sample, int layout, unsigned seed) {
    INFO(sample.name, ", layout ", layout, ", seed ", seed);
    const std::string first = laid_out(sample.json, layout);
    Document document = workshop.edit(first);
    REQUIRE(document.text() == first);
    RandomEditor editor(document, sample.copies, seed);
    for (int edit = 0; edit < 12; ++edit) check_random_edit(document, editor);

    const std::string last = document.text();
    INFO(last);
    const fb::Result<fb::Project> project = fb::open_project(document.path());
    REQUIRE(project.error().message == "");
    if (layout == 3) CHECK(all_replaced(last, "\r\n", "").find('\n') == std::string::npos);
    if (layout == 1) CHECK(last.find('\n') == std::string::npos);
    while (!document.undo_label().empty()) document.undo();
    REQUIRE(document.save());
    CHECK(workshop.read("hero.json") == first);
    while (!document.redo_label().empty()) document.redo();
    CHECK(document.text() == last);
}

TEST_CASE("random edits save, load to what was shown and expected, and undo to the first bytes") {
    const char* const asked = std::getenv("FLIPBOOK_EDITING_SEEDS");
    const unsigned long seeds = asked ? std::strtoul(asked, nullptr, 10) : 36;
    const Workshop workshop;
    workshop.write("kinds/base.json", base_file);
    workshop.write("kinds/far.png", cells_png(3, 1));
    // The two counts have no common factor, so the seeds go through every pair.
    for (unsigned seed = 0; seed < seeds; ++seed)
        check_random_session(workshop, samples[seed % samples.size()], static_cast<int>(seed % layout_count), seed);
}

} // namespace
} // namespace editing_tests
