"""The timeline, the stage and the parts of `flipbook edit`, worked with the mouse and checked in the saved file."""

import json
from typing import Any

from PIL import Image

from command import BLUE, CLEAR, GREEN, RED, YELLOW, cell, strip
from desktop import box_of
from editor_window import EditorTest
from widget_map import Point


class Timeline(EditorTest):
    def edge_and_place(self, step: int, longer_by_ms: float) -> tuple[Point, Point]:
        """A step's right edge, and the place that is some time later."""
        x, y = self.ui.find(f"timeline/step {step}").at(1)
        return (x, y), (x + round(longer_by_ms / 1000 * float(self.ui.find("timeline/ruler").value)), y)

    def test_steps_are_retimed_and_a_drag_is_one_step_of_undo(self) -> None:
        ui = self.edit(self.describe({"name": "run", "frames": [0, 1, 2], "ms": 100}))
        first_bytes = (self.folder / "bars.json").read_bytes()
        edge, later = self.edge_and_place(1, 54)
        ui.drag(edge, self.edge_and_place(1, 20)[1], later)
        self.assertEqual(self.saved_animation("run")["durations_ms"], [100, 150, 100])  # nine ticks at 60 Hz
        ui.press("ctrl+z")
        ui.shows("timeline/step 1", "100")

        edge, earlier = self.edge_and_place(0, -50)
        ui.send(*ui.moving_to(edge), "mousedown", 1)
        ui.point_at(earlier)
        ui.shows("timeline/step 0", "50")
        ui.press("Escape")
        ui.send("mouseup", 1)
        self.save()
        self.assertEqual((self.folder / "bars.json").read_bytes(), first_bytes)

        ui.fill("timeline/fps", "20")
        ui.drag("timeline/number 1", "timeline/number 2")
        ui.fill("timeline/duration", "12 ticks")
        self.assertEqual(self.saved_animation("run")["durations_ms"], [50, 200, 200])

    def test_steps_are_reordered_repeated_and_deleted_with_their_markers(self) -> None:
        ui = self.edit(self.describe({"name": "run", "frames": [0, 1, 2, 3], "ms": 100}))
        ui.click("timeline/step 0")
        ui.click("timeline/add marker")
        ui.write("foot")
        ui.press("Return")
        ui.drag("timeline/marker foot", ui.find("timeline/step 1").at(0.5, -0.5))
        ui.drag("timeline/step 1", ui.find("timeline/step 3").at(0.9))
        ui.click("timeline/step 0")
        ui.click("timeline/step 1", holding="shift")
        ui.click("timeline/repeat")
        ui.click("timeline/step 4", button=3)
        ui.click("timeline/Delete")
        ui.choose("timeline/order", "ping-pong")
        ui.click("timeline/loop")
        run = self.saved_animation("run")
        self.assertEqual((run["frames"], run["markers"]), ([0, 2, 0, 2, 1], [{"name": "foot", "step": 4}]))
        self.assertEqual((run["order"], run["passes"]), ("ping_pong", 2))

    def test_the_labels_of_markers_on_short_steps_stay_apart(self) -> None:
        names = ["wind up", "strike", "sparks", "recover"]
        file = self.describe({"name": "hit", "frames": [0, 1, 2, 3, 0], "ms": [10, 10, 10, 10, 400],
                              "markers": [{"step": step, "name": name} for step, name in enumerate(names)]})
        ui = self.edit(file, command="play")
        labels = [ui.find(f"timeline/marker {name}") for name in names]
        for index, a in enumerate(labels):
            for b in labels[:index]:
                self.assertTrue(b.right <= a.left or b.bottom <= a.top or a.bottom <= b.top, (a, b))


class Stage(EditorTest):
    def pixel(self, x: float, y: float) -> Point:
        """A place in the 8x8 frame as it is seen, from its top left."""
        return self.ui.find("stage/frame").at(x / 8, y / 8)

    def name_it(self, name: str) -> None:
        self.ui.write(name)
        self.ui.press("Return")

    def boxes(self) -> list[Any]:
        return [(box["name"], box["first"], box["last"], box["rect"]) for box in self.saved_animation("run")["boxes"]]

    def test_a_box_is_drawn_over_a_range_and_changed_on_one_step(self) -> None:
        ui = self.edit(self.describe({"name": "run", "frames": [0, 1, 2, 3], "ms": 100}))
        ui.drag("timeline/number 1", "timeline/number 2")
        ui.click("stage/box")
        ui.drag(self.pixel(1.5, 2.5), self.pixel(4.5, 5.5))
        self.name_it("blade")
        self.assertEqual(self.boxes(), [("blade", 1, 2, [1, 2, 4, 4])])

        ui.drag(ui.find("timeline/bar blade 1").at(0.99), ui.find("timeline/step 3").at(0.9))
        ui.drag(self.pixel(5, 6), self.pixel(7.2, 6.8))
        self.assertEqual(self.boxes(), [("blade", 1, 3, [1, 2, 6, 5])])
        ui.click("stage/this step only")
        ui.press("Up", "Left", "Up")
        self.assertEqual(self.boxes(), [("blade", 1, 2, [1, 2, 6, 5]), ("blade", 3, 3, [0, 0, 6, 5])])
        ui.press("ctrl+z")
        self.assertEqual(self.boxes(), [("blade", 1, 3, [1, 2, 6, 5])])

    def test_a_mirrored_facing_of_a_trimmed_and_rotated_frame_is_edited_as_it_is_seen(self) -> None:
        cell(0).crop((1, 1, 3, 7)).rotate(-90, expand=True).save(self.folder / "packed.png")
        (self.folder / "bars.json").write_text(json.dumps({
            "flipbook": 1, "pages": [{"image": "packed.png"}],
            "frames": [{"rect": [0, 0, 6, 2], "rotation": 90, "offset": [1, 1], "size": [8, 8], "pivot": [0.25, 1]}],
            "animations": [{"name": "run", "frames": [0], "ms": 100}]}))
        ui = self.edit("bars.json", "--facing", "left")
        left, top, right, bottom = box_of(ui.picture("stage/frame"), RED) or (0, 0, 0, 0)
        frame = ui.find("stage/frame")
        self.assertAlmostEqual(frame.left + right, frame.at(7 / 8)[0], delta=1)
        ui.press("w")
        ui.drag((frame.left + left + 2, frame.top + top + 2), (frame.left + right - 2, frame.top + bottom - 2))
        self.name_it("bar")
        ui.press("e")
        ui.click(self.pixel(1, 2))
        self.name_it("hand")
        ui.press("Right")
        run = self.saved_animation("run")
        self.assertEqual((run["boxes"][0]["rect"], run["points"][0]["at"]), ([1, 1, 2, 6], [6, 2]))

    def test_the_pivot_moves_under_art_that_stays(self) -> None:
        ui = self.edit(self.describe({"name": "run", "frames": [0, 1], "ms": 100}))
        ui.click("timeline/step 1")
        ui.click("stage/move pivot")
        frame = ui.find("stage/frame")
        ui.drag(self.pixel(4, 4), self.pixel(5, 5), self.pixel(2.2, 6.9))
        ui.choose("stage/pivot of", "the selected steps")
        ui.click(self.pixel(3, 7))
        self.save()
        self.assertEqual([each["pivot"] for each in self.info("bars.json")["frames"]], [[2, 7], [3, 7], [2, 7], [2, 7]])
        self.assertEqual(ui.find("stage/frame"), frame)

    def test_parts_are_tried_on_in_their_order(self) -> None:
        for name, color in [("blue", BLUE), ("yellow", YELLOW)]:
            cape = Image.new("RGBA", (8, 8), CLEAR)
            cape.paste(color, (0, 0, 8, 8))
            strip([cape] * 4).save(self.folder / f"{name}.png")
        (self.folder / "bars.json").write_text(json.dumps({
            "flipbook": 2, "source": "bars.png", "grid": {"frame": [8, 8], "layout": "none"},
            "animations": [{"name": "run", "frames": [0, 1], "ms": 100}, {"name": "idle", "frames": [2], "ms": 100}],
            "graph": {"states": [{"name": "idle"}]},
            "parts": [{"name": "cape", "options": {"blue": "blue.png", "yellow": "yellow.png"}, "order": -1}]}))
        ui = self.edit("bars.json")
        ui.click("timeline/step 1")
        ui.click("toolbar/Parts")
        ui.click("parts/cape yellow")
        ui.shows("parts/drawing order", "cape, the body")
        picture = ui.picture("stage/frame")
        self.assertEqual([bool(box_of(picture, color)) for color in (GREEN, YELLOW, BLUE)], [True, True, False])
