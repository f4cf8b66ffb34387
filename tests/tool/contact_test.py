"""flipbook contact."""

import json
from collections import Counter

from PIL import Image, ImageChops

from command import COLORS, Color, CommandTest


def place_of(image: Image.Image, color: Color) -> tuple[int, int]:
    y, x = divmod(list(image.getdata()).index(color), image.width)
    return x, y


class Contact(CommandTest):
    def sheet(self, *words: object, name: str = "walk", last: int = 100) -> Image.Image:
        sprite = self.describe({"name": name, "frames": [2, 0, 1], "ms": [100, 100, last]},
                               {"name": "a much longer name than the others", "frames": [3], "ms": 100})
        self.succeeds("contact", sprite, "--out", "out.png", "--scale", 4, *words)
        return self.picture("out.png")

    def test_each_animation_is_a_strip_of_its_steps(self) -> None:
        sheet = self.sheet()
        red, green, blue, yellow = (place_of(sheet, color) for color in COLORS)
        self.assertTrue(blue[0] < red[0] < green[0] and blue[1] == red[1] == green[1] < yellow[1])
        self.assertEqual([list(sheet.getdata()).count(color) for color in COLORS], [2 * 6 * 16] * 4)

    def test_a_long_strip_wraps(self) -> None:
        sheet = self.sheet("--columns", 2)
        red, green, blue, yellow = (place_of(sheet, color) for color in COLORS)
        self.assertTrue(blue[1] == red[1] < green[1] < yellow[1])

    def test_names_are_above_and_durations_below(self) -> None:
        sheet = self.sheet()
        top = place_of(sheet, COLORS[0])[1]

        def changes(other: Image.Image) -> tuple[int, int, int, int]:
            box = ImageChops.difference(sheet.convert("RGB"), other.convert("RGB")).getbbox()
            assert box is not None
            return box

        self.assertLess(changes(self.sheet(name="wall"))[3], top)
        self.assertGreater(changes(self.sheet(last=200))[3], top + 24)

    def test_a_marker_is_written_below_its_own_step(self) -> None:
        sprite = self.describe({"name": "a", "frames": [0, 1, 2], "ms": 100, "markers": [{"step": 2, "name": "x"}]})
        self.succeeds("contact", sprite, "--out", "out.png", "--scale", 4)
        sheet = self.picture("out.png")
        marker, green, blue = (place_of(sheet, color) for color in [(255, 205, 90, 255), COLORS[1], COLORS[2]])
        self.assertTrue(green[0] + 16 < marker[0] < blue[0] and marker[1] > blue[1] + 24)

    def pack(self, count: int) -> str:
        """A sprite file with many short animations and one large picture, as a downloaded pack has."""
        Image.new("RGBA", (1000, 500), (255, 0, 255, 255)).save(self.folder / "backdrop.png")
        frames = [{"page": 0, "rect": [8 * index, 0, 8, 8]} for index in range(4)]
        frames.append({"page": 1, "rect": [0, 0, 1000, 500]})
        animations = [{"name": f"a{index}", "frames": [0, 1, 2, 3], "ms": 100} for index in range(count)]
        (self.folder / "pack.json").write_text(json.dumps({
            "flipbook": 1, "pages": [{"image": "bars.png"}, {"image": "backdrop.png"}], "frames": frames,
            "animations": [{"name": "backdrop", "frames": [4], "ms": 100}, *animations]}))
        return "pack.json"

    def areas(self, *words: object) -> dict[Color, int]:
        self.succeeds("contact", *words, "--out", "out.png")
        return Counter(self.picture("out.png").getdata())

    def test_many_animations_go_side_by_side_and_none_is_covered(self) -> None:
        areas = self.areas(self.pack(200))
        self.assertEqual([areas[color] for color in COLORS], [200 * 2 * 6] * 4)
        width, height = self.picture("out.png").size
        self.assertTrue(width / 2 < height < width * 2)

    def test_a_large_picture_is_shrunk_only_beside_other_animations(self) -> None:
        for words, area in [("", 250 * 125), ("--fit 500", 500 * 250), ("--fit 0", 1000 * 500),
                            ("--animation backdrop", 1000 * 500)]:
            self.assertEqual(self.areas(self.pack(1), *words.split())[255, 0, 255, 255], area)
