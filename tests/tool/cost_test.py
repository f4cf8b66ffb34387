"""Small files that ask for a great deal: each is either handled or refused with the limit's name."""

import json

from PIL import Image

from command import CommandTest, cell, gif_frames, pixels


class Cost(CommandTest):
    def atlas(self, *frames: dict[str, object]) -> str:
        (self.folder / "atlas.json").write_text(
            json.dumps({"flipbook": 1, "pages": [{"image": "bars.png"}], "frames": frames}))
        return "atlas.json"

    def test_one_huge_untrimmed_frame_is_refused(self) -> None:
        sprite = self.atlas({"rect": [0, 0, 8, 8]}, {"rect": [0, 0, 8, 8], "size": [16000, 16000]})
        self.fails(1, "--max-output-pixels", "frames", sprite, "--out", "out")
        self.fails(1, "max_picture_pixels", "frames", sprite, "--out", "out", "--max-output-pixels", "1e10")
        for command in ("gif", "contact"):
            self.fails(1, "max_picture_pixels", command, sprite, "--out", "out")
            self.succeeds(command, sprite, "--out", "small", "--fit", 100)

    def test_many_large_frames_share_one_limit(self) -> None:
        large: dict[str, object] = {"rect": [0, 0, 8, 8], "size": [2000, 2000]}
        for command in ("frames", "gif", "contact"):
            self.fails(1, "--max-output-pixels", command, self.atlas(*[large] * 24), "--out", "out")

    def test_the_limit_can_be_set(self) -> None:
        Image.new("RGBA", (200, 100), "red").save(self.folder / "two.png")
        for command in ("frames", "gif", "pack"):
            words = [command, "two.png", "--frame", 100, "--out", command, "--max-output-pixels"]
            self.fails(1, "expected at most 19999 pixels", *words, 19999)
            self.succeeds(*words, 20000)

    def test_the_memory_for_loading_can_be_set(self) -> None:
        Image.new("RGBA", (1024, 1024), "red").save(self.folder / "4-mebibytes.png")
        self.fails(1, "(--max-memory)", "info", "4-mebibytes.png", "--frame", 512, "--max-memory", 3)
        self.succeeds("info", "4-mebibytes.png", "--frame", 512, "--max-memory", 30)

    def test_one_long_name_does_not_pad_every_line_of_the_table(self) -> None:
        names = ["x" * 5000, *map(str, range(100))]
        printed = self.succeeds("info", self.describe(*({"name": name, "frames": [0], "ms": 100} for name in names)))
        self.assertEqual([line.split()[0] for line in printed.splitlines() if len(line) > 200], names[:1])

    def test_a_loop_count_is_kept_and_not_unrolled(self) -> None:
        cells = [cell(index % 4) for index in range(17)]
        cells[0].save(self.folder / "in.gif", save_all=True, append_images=cells[1:], duration=50, loop=65535,
                      disposal=2)
        self.succeeds("contact", "in.gif", "--out", "out.png")
        self.succeeds("gif", "in.gif", "--out", "out.gif")
        self.assertEqual([(pixels(image), delay) for image, delay in gif_frames(self.folder / "out.gif")],
                         [(pixels(drawing), 50) for drawing in cells])
        with Image.open(self.folder / "out.gif") as gif:
            self.assertEqual(gif.info["loop"], 65535)

    def test_many_passes_among_other_animations_play_one_lap_with_a_note(self) -> None:
        sprite = self.describe({"name": "sway", "frames": [0, 1, 2], "ms": 100, "order": "ping_pong", "passes": 10**6},
                               {"name": "nod", "frames": [3, 0], "ms": 100, "order": "ping_pong", "passes": 3})
        self.assertIn('more than 16 passes: "sway"', self.call("gif", sprite, "--out", "out.gif").stderr)
        self.assertEqual([pixels(image) for image, _ in gif_frames(self.folder / "out.gif")],
                         [pixels(cell(index)) for index in (0, 1, 2, 1, 3, 0, 3, 0)])
