"""flipbook pack writes what loads back to the same frames and animations."""

import shutil

from command import ART, Color, CommandTest, cell, pixels, strip


class Pack(CommandTest):
    def drawings(self, *source: object) -> list[list[Color]]:
        shutil.rmtree(self.folder / "frames", ignore_errors=True)
        self.succeeds("frames", *source, "--out", "frames")
        return [pixels(self.picture(f"frames/{i}.png")) for i in range(len(self.info(*source)["frames"]))]

    def test_the_hero_comes_back_the_same_from_several_trimmed_pages(self) -> None:
        self.succeeds("pack", ART / "hero.json", "--trim", "--extrude", 1, "--max-size", 256, "--power-of-two",
                      "--out", "atlas.json")
        before, after = self.info(ART / "hero.json"), self.info("atlas.json")
        self.assertGreater(len(after["pages"]), 1)
        for index, page in enumerate(after["pages"]):
            self.assertLessEqual(set(self.picture(f"atlas-{index}.png").size), {32, 64, 128, 256})
            self.assertEqual(list(self.picture(f"atlas-{index}.png").size), page["size"])
        self.assertEqual(after["animations"], before["animations"])
        for key in ("name", "size", "pivot"):
            self.assertEqual([frame[key] for frame in after["frames"]], [frame[key] for frame in before["frames"]])
        self.assertEqual(self.drawings("atlas.json"), self.drawings(ART / "hero.json"))

    def test_duplicates_share_pixels_unless_asked_not_to(self) -> None:
        strip([cell(0), cell(1), cell(0)]).save(self.folder / "twins.png")
        for words, places in [(["--padding=1"], 2), (["--keep-duplicates"], 3)]:
            self.succeeds("pack", "twins.png", "--frame", 8, "--out", "atlas", *words)
            self.assertEqual(len({tuple(frame["rect"]) for frame in self.info("atlas.json")["frames"]}), places)

    def test_the_two_files_can_be_moved_together(self) -> None:
        (self.folder / "a").mkdir()
        self.assertIn("4 frames, 1 animation", self.succeeds("pack", "bars.png", "--frame", 8, "--out", "a/v1.2.png"))
        (self.folder / "a").rename(self.folder / "b")
        self.assertEqual(self.drawings("b/v1.2.json"), [pixels(cell(index)) for index in range(4)])

    def test_a_frame_that_does_not_fit_is_an_error(self) -> None:
        self.fails(1, "pack:", "pack", "bars.png", "--frame", 8, "--max-size", 4, "--out", "atlas.json")
