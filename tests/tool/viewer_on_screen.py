"""flipbook play, and an example, in real windows. The viewer's title says what it is showing."""

from PIL import Image

from desktop import Box, WindowTest, box_of, xdotool
from example_options_test import hero_on_canvas
from command import BLUE, COLORS, Color, GREEN, RED, YELLOW, cell, strip

# Places in the viewer's window, which is 1200x700.
STAGE: Box = (263, 31, 854, 588)
SHEET: Box = (862, 25, 1192, 385)
NOTES: Box = (862, 388, 1192, 692)
TIMELINE_Y = 650
ACCENT: Color = (255, 205, 90, 255)
ALARM: Color = (255, 120, 110, 255)


class Viewer(WindowTest):
    def open_bars(self, *words: str) -> None:
        self.launch("play", self.describe(
            {"name": "100% ##walk", "frames": [0, 1, 2], "ms": [100, 300, 100], "motion": [1, 0],
             "boxes": [{"name": "b", "first": 1, "last": 1, "rect": [0, 0, 8, 8]}],
             "points": [{"name": "p", "at": [7, 4]}]},
            {"name": "hit", "frames": [3, 0], "ms": 100, "passes": 1}), *words)

    def on_stage(self, color: Color) -> Box | None:
        return box_of(self.screen(STAGE), color)

    def bar_becomes(self, color: Color, zoom: int = 16) -> Box:
        """Waits for a bar, which is 2x6 pixels, and returns where it is."""
        seen: list[Box] = []

        def there() -> bool:
            seen.append(self.on_stage(color) or (0, 0, 0, 0))
            return (seen[-1][2] - seen[-1][0], seen[-1][3] - seen[-1][1]) == (2 * zoom, 6 * zoom)

        self.eventually(f"a bar of {color} at {zoom}x", there)
        return seen[-1]

    def test_keys_step_choose_turn_and_zoom(self) -> None:
        self.open_bars()
        self.title_becomes("100% ##walk - bars.json")
        xdotool("key", "Home", "b")
        left_edge = self.bar_becomes(RED)[0]
        xdotool("key", "Left")
        self.title_becomes("100% ##walk, paused on step 2")
        self.assertEqual(self.bar_becomes(BLUE)[0], left_edge + 2 * 16)
        marked = box_of(self.screen(SHEET), ACCENT) or (0, 0, 0, 0)
        self.assertAlmostEqual(marked[0], 2 * 8 * 4, delta=2)  # the third cell, at 4x

        xdotool("key", "Right", "f", "f")
        self.title_becomes("100% ##walk left, paused on step 0")
        self.assertEqual(self.bar_becomes(RED)[0], left_edge + 4 * 16)
        xdotool("key", "Down", "minus", "minus")
        self.title_becomes("hit left, paused on step 0")
        self.bar_becomes(YELLOW, 14)
        xdotool("key", "0", "bracketleft", "space")
        for color in (RED, YELLOW):  # it plays to its end, and starts again
            self.bar_becomes(color)
        self.close()
        self.assertEqual({path.name for path in self.files()}, {"bars.png", "bars.json"})

    def test_the_mouse_chooses_scrubs_and_zooms(self) -> None:
        self.open_bars("--animation", "hit")
        self.title_becomes("hit - ")
        self.click(60, 88)
        self.title_becomes("100% ##walk - ")
        self.click(46, 41)
        self.title_becomes("100% ##walk left - ")
        for share, step in [(0.17, 0), (0.23, 1), (0.77, 1), (0.83, 2), (1.2, 2), (0.05, 0)]:  # drawn to scale
            self.point_at(STAGE[0] + int(share * (STAGE[2] - STAGE[0])), TIMELINE_Y)
            xdotool("mousedown", 1)
            self.title_becomes(f"100% ##walk left, paused on step {step}")
        xdotool("mouseup", 1)
        self.point_at(300, 100)
        xdotool("click", 5)
        self.bar_becomes(RED, 15)
        self.close()

    def test_overlays_come_and_go(self) -> None:
        self.open_bars()
        xdotool("key", "Home", "Right")
        self.title_becomes("100% ##walk, paused on step 1")
        grass = (140, 220, 130, 255)
        for key, color, at_first in [("b", ALARM, True), ("t", (110, 230, 255, 255), True), ("p", ACCENT, False),
                                     ("g", grass, False)]:
            self.eventually(f"overlay {key} as at first", lambda: bool(self.on_stage(color)) == at_first)
            xdotool("key", key)
            self.eventually(f"overlay {key} to change", lambda: bool(self.on_stage(color)) != at_first)

        left, top, _, feet = self.bar_becomes(GREEN)
        self.assertEqual((self.on_stage(grass) or (0, 0))[1], feet)
        behind = (left - 8, top + 8)  # where only the step before has art
        bare = self.screen(STAGE).getpixel(behind)
        xdotool("key", "o")
        self.eventually("a ghost", lambda: self.screen(STAGE).getpixel(behind)[0] > bare[0] + 20)

        def tick() -> int:
            return (box_of(self.screen(STAGE).crop((0, feet + 5, 128, feet + 6)), grass) or (0,))[0]

        before = tick()
        xdotool("key", "Right")
        self.eventually("the ground to slide by one pixel of art", lambda: (before - tick()) % 128 == 16)
        self.close()

    def test_a_finding_leads_to_its_step_and_goes_when_it_is_mended(self) -> None:
        def save(*frames: int) -> str:
            return self.describe({"name": "first", "frames": [3], "ms": 100},
                                 {"name": "spin", "frames": frames, "ms": 100})

        self.launch("play", save(0, 1, 2, 0))
        self.eventually("a finding", lambda: box_of(self.screen(NOTES), ACCENT))
        self.assertTrue(box_of(self.screen((0, 98, 255, 112)), ACCENT))  # its animation stands out in the list
        self.click(NOTES[0] + 30, NOTES[1] + 8)
        self.title_becomes("spin, paused on step 3")
        save(0, 1, 2)
        self.eventually("no finding", lambda: not box_of(self.screen(NOTES), ACCENT))
        self.close()

    def test_a_save_is_shown_in_step_and_a_bad_one_keeps_the_old(self) -> None:
        self.open_bars()
        xdotool("key", "Home", "Left")
        self.bar_becomes(BLUE)
        png = self.folder / "bars.png"
        png.write_bytes(png.read_bytes()[:40])
        self.title_becomes("100% ##walk, paused on step 2 - bars.json (does not load)")
        self.assertTrue(box_of(self.screen((0, 0, 1200, 30)), ALARM))
        self.bar_becomes(BLUE)
        strip([cell(index, COLORS[(index + 1) % 4]) for index in range(4)]).save(png)
        self.title_becomes("100% ##walk, paused on step 2 - bars.json - ")
        self.bar_becomes(YELLOW)
        self.close()

    def test_a_retimed_animation_stays_on_its_step(self) -> None:
        self.launch("play", self.describe({"name": "run", "frames": [0, 1, 2], "ms": 100}))
        self.title_becomes("run - ")
        xdotool("key", "Home", "Left")
        self.bar_becomes(BLUE)
        self.describe({"name": "run", "frames": [0, 1, 3], "ms": 1000})
        self.bar_becomes(YELLOW)
        self.close()

    def test_an_animation_of_very_many_passes_shows_one_lap(self) -> None:
        self.launch("play", self.describe({"name": "run", "frames": [0, 1, 2], "ms": 100, "passes": 10**6}))
        self.title_becomes("run - ")
        xdotool("key", "Home", "Left")
        self.title_becomes("run, paused on step 2")
        self.bar_becomes(BLUE)
        self.close()

    def test_a_file_that_does_not_load_leaves_the_window_open_for_a_drop(self) -> None:
        self.launch("play", "later.png", "--frame", "4x4")
        self.title_becomes("later.png (does not load)")
        Image.new("RGBA", (4, 4), GREEN).save(self.folder / "later.png")
        self.title_becomes("row0 - later.png - ")
        self.drop(self.folder / "gone.json")
        self.title_becomes("gone.json (does not load)")
        self.drop(self.folder / "bars.png")
        self.title_becomes("row0 - bars.png - ")
        xdotool("key", "Home", "Left")
        self.title_becomes("row0, paused on step 3")  # its grid was guessed
        self.bar_becomes(YELLOW)

        width_field = (8, 602, 84, 622)
        idle = self.screen(width_field)
        self.click(40, 612)
        self.eventually("the field to take the click", lambda: self.screen(width_field) != idle)
        xdotool("key", "1", "6", "Return")
        self.eventually("wider cells", lambda: self.on_stage(BLUE) and self.on_stage(YELLOW))
        xdotool("key", "Home", "Left")
        self.title_becomes("row0, paused on step 1")
        self.close()


class Example(WindowTest):
    def test_the_canvas_fills_the_window_and_keys_reach_the_example(self) -> None:
        self.launch("--scale", 3, program="draw_sprite", title="Draw a sprite")
        for key, row in [("Up", 5), ("d", 4)]:
            xdotool("key", key)
            steps = [hero_on_canvas(row, column).resize((288, 162), 0).convert("RGB").tobytes() for column in range(6)]
            self.eventually(f"row {row}", lambda: self.screen((0, 0, 288, 162)).tobytes() in steps)
        self.close()
