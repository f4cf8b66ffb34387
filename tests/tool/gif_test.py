"""flipbook gif, read back by Pillow."""

import json
import random
from itertools import accumulate
from typing import Any

from PIL import Image, ImageOps

from command import BLUE, CLEAR, Color, GREEN, RED, CommandTest, cell, gif_frames, pixels, strip


class Gif(CommandTest):
    def record(self, sprite: str, *words: object) -> list[tuple[list[Color], int]]:
        self.succeeds("gif", sprite, "--out", "out.gif", *words)
        return [(pixels(image), delay) for image, delay in gif_frames(self.folder / "out.gif")]

    def shows(self, animations: list[dict[str, Any]], expected: list[tuple[int, int]], *words: object) -> None:
        self.assertEqual(self.record(self.describe(*animations), *words),
                         [(pixels(cell(index)), delay) for index, delay in expected])

    def test_every_animation_plays_in_turn_in_its_own_order(self) -> None:
        self.shows([{"name": "sway", "frames": [0, 1, 2], "ms": [100, 50, 200], "order": "ping_pong"},
                    {"name": "back", "frames": [2, 3], "ms": 70, "order": "reverse", "passes": 2}],
                   [(0, 100), (1, 50), (2, 200), (1, 50), (3, 70), (2, 70), (3, 70), (2, 70)])
        with Image.open(self.folder / "out.gif") as gif:
            self.assertEqual(gif.info["loop"], 0)

    def test_one_animation_by_name_and_facing(self) -> None:
        animations: list[dict[str, Any]] = [
            {"name": "idle", "frames": [3], "ms": 100},
            {"name": "walk", "ms": 100, "facings": {"up": {"frames": [2]}, "right": {"frames": [0, 1]}}}]
        self.shows(animations, [(2, 100), (0, 100), (1, 100)], "--animation", "walk")
        self.shows(animations, [(2, 100)], "--animation", "walk", "--facing", "up")
        self.assertEqual(self.record("bars.json", "--facing", "left"),
                         [(pixels(ImageOps.mirror(cell(index))), 100) for index in (3, 0, 1)])
        self.fails(1, 'no animation named "wakl"; the nearest is "walk"',
                   "gif", "bars.json", "-a", "wakl", "-o", "x.gif")

    def test_at_least_repeats_laps_but_not_intros_and_holds_one_shots(self) -> None:
        self.shows([{"name": "run", "frames": [0, 1, 2], "ms": 100, "loop_from": 1},
                    {"name": "hit", "frames": [3, 0], "ms": 100, "passes": 1}],
                   [(0, 100), (1, 100), (2, 100), (1, 100), (2, 100), (3, 100), (0, 350)], "--at-least", 0.45)

    def test_rounding_is_carried_and_no_delay_is_one_that_browsers_stretch(self) -> None:
        chance = random.Random(7)
        cases: list[list[float]] = [
            [1000 / 12] * 12, [1000 / 60] * 60, [10.0] * 3, [10.0] * 4, [100, 10, 1], [1, 1, 1, 100], [24.0] * 8]
        cases += [[chance.choice([1, 4, 9, 14, 16.5, 33, 125]) for _ in range(9)] for _ in range(25)]
        for durations in cases:
            sprite = self.describe({"name": "a", "frames": [i % 4 for i in range(len(durations))], "ms": durations})
            delays = [delay for _, delay in self.record(sprite)]
            self.assertGreaterEqual(min(delays), 20, durations)
            self.assertEqual(sum(delays), int(sum(durations) / 10 + 0.5) * 10, durations)
            if min(durations) >= 20:
                for shown, true in zip(accumulate(delays), accumulate(durations), strict=True):
                    self.assertLessEqual(abs(shown - true), 5.01)

    def test_a_brief_flash_is_kept_and_a_long_hold_is_split(self) -> None:
        self.shows([{"name": "a", "frames": [0, 1, 2], "ms": [100, 10, 100]}], [(0, 100), (1, 20), (2, 90)])
        frames = self.record(self.describe({"name": "a", "frames": [0, 1], "ms": [100, 655_360]}))
        self.assertEqual([shown for shown, _ in frames], [pixels(cell(index)) for index in (0, 1, 1)])
        self.assertEqual([delay for _, delay in frames], [100, 655_330, 30])

    def test_scale_and_background(self) -> None:
        frames = self.record("bars.png", "--frame", 8, "--scale", 3, "--background", "102030")
        backdrop = Image.new("RGBA", (8, 8), (16, 32, 48, 255))
        self.assertEqual(frames, [(pixels(Image.alpha_composite(backdrop, cell(i)).resize((24, 24), 0)), 100)
                                  for i in range(4)])

    def test_onion_skin_fades_earlier_steps(self) -> None:
        sprite = self.describe({"name": "a", "frames": [0, 1, 2], "ms": 100, "passes": 1})
        frames = self.record(sprite, "--onion", 2, "--background", "000000")
        black = (0, 0, 0, 255)
        self.assertEqual(frames[0][0][8:14], [black, RED, RED, black, black, black])
        self.assertEqual(frames[2][0][8:14], [black, (51, 0, 0, 255), (31, 102, 0, 255), BLUE, BLUE, black])

    def test_at_least_adds_no_lap_to_a_loop_that_is_just_long_enough(self) -> None:
        self.shows([{"name": "a", "frames": [0, 1], "ms": 100}], [(0, 100), (1, 100)], "--at-least", 0.2)

    def test_onion_skin_shows_a_loops_end_before_its_start_unless_it_has_an_intro(self) -> None:
        for intro, ghost in [(0, (0, 0, 102, 255)), (1, (0, 0, 0, 255))]:
            sprite = self.describe({"name": "a", "frames": [0, 1, 2], "ms": 100, "loop_from": intro})
            first, _ = self.record(sprite, "--onion", 1, "--background", "000000")[0]
            self.assertEqual(first[8 + 3], ghost)  # every drawing but the first covers (3, 1)

    def atlas(self, page: dict[str, Any], *frames: dict[str, Any]) -> str:
        (self.folder / "atlas.json").write_text(json.dumps({"flipbook": 1, "pages": [page], "frames": frames}))
        return "atlas.json"

    def test_frames_are_mirrored_about_their_pivots(self) -> None:
        sprite = self.atlas({"image": "bars.png"}, {"rect": [0, 0, 8, 8], "pivot": [0.25, 0.5]},
                            {"rect": [8, 0, 8, 8], "pivot": [0.75, 0.5]})
        right = self.record(sprite)
        mirrored = [pixels(ImageOps.mirror(image)) for image, _ in gif_frames(self.folder / "out.gif")]
        self.assertEqual([len(shown) for shown, _ in right], [12 * 8] * 2)
        self.assertEqual([shown for shown, _ in self.record(sprite, "--facing", "left")], mirrored)

    def test_premultiplied_art_is_not_darkened_twice(self) -> None:
        Image.new("RGBA", (1, 1), (102, 0, 0, 102)).save(self.folder / "glow.png")
        sprite = self.atlas({"image": "glow.png", "premultiplied": True}, {"rect": [0, 0, 1, 1]})
        self.assertEqual(self.record(sprite, "--background", "000000")[0][0], [(102, 0, 0, 255)])

    def test_a_pixel_can_become_clear_after_an_opaque_frame(self) -> None:
        cells = [cell(0), Image.new("RGBA", (8, 8), RED), Image.new("RGBA", (8, 8), GREEN), cell(2),
                 Image.new("RGBA", (8, 8), CLEAR), cell(3)]
        strip(cells).save(self.folder / "mixed.png")
        self.assertEqual(self.record("mixed.png", "--frame", 8), [(pixels(image), 100) for image in cells])

    def test_255_colours_are_exact_and_more_are_close(self) -> None:
        few = Image.frombytes("RGBA", (16, 16), bytes(4) + b"".join(bytes((i, i % 2, 7, 255)) for i in range(255)))
        few.save(self.folder / "few.png")
        self.assertEqual(self.record("few.png", "--frame", 16)[0][0], pixels(few))

        shades = (bytes((x * 4, y * 4, 128, 255)) for y in range(64) for x in range(64))
        many = Image.frombytes("RGBA", (64, 64), b"".join(shades))
        many.save(self.folder / "many.png")
        shown = self.record("many.png", "--frame", 64)[0][0]
        # 255 squares over a plane of 256x256 shades are 16 wide, but for one that is twice as long.
        errors = [max(abs(a - b) for a, b in zip(got, true)) for got, true in zip(shown, pixels(many))]
        self.assertLessEqual(max(errors), 16)
        self.assertLess(sum(errors) / len(errors), 6)

    def test_an_absurd_picture_is_refused(self) -> None:
        Image.new("RGBA", (2000, 1), RED).save(self.folder / "wide.png")
        for command in ("gif", "contact"):
            self.fails(1, "too large", command, "wide.png", "--frame", "2000x1", "--scale", 64, "--out", "out")
