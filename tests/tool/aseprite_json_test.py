"""pack --format aseprite writes what Aseprite's exporter would, and it loads back to the same animations."""

import json
import shutil
from typing import Any

from PIL import Image

from command import ART, CommandTest, cell, pixels, strip


class AsepriteJson(CommandTest):
    def export(self, *source: object, kind: str = "aseprite") -> tuple[Any, str]:
        done = self.call("pack", *source, "--format", kind, "--out", "atlas.json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads((self.folder / "atlas.json").read_text()), done.stderr

    def steps(self, *source: object) -> dict[tuple[str, str], Any]:
        """Everything that each step of each animation shows."""
        info = self.info(*source)
        shutil.rmtree(self.folder / "frames", ignore_errors=True)
        self.succeeds("frames", *source, "--out", "frames")

        def shapes(items: list[Any], key: str, step: int) -> list[Any]:
            return sorted((item["name"], item[key]) for item in items if item["first"] <= step <= item["last"])
        return {(one["name"], one["facing"]): [
            {"pixels": pixels(self.picture(f"frames/{frame}.png")), "pivot": info["frames"][frame]["pivot"],
             "ms": one["durations_ms"][step], "plays": (one["order"], one["passes"]),
             "markers": [marker["name"] for marker in one["markers"] if marker["step"] == step],
             "boxes": shapes(one["boxes"], "rect", step), "points": shapes(one["points"], "at", step)}
            for step, frame in enumerate(one["frames"])] for one in info["animations"]}

    def test_the_file_has_the_keys_of_aseprites_own(self) -> None:
        sprite = self.describe({"name": "hop", "frames": [2, 2], "ms": [30, 40], "order": "ping_pong", "passes": 2})
        data, notes = self.export(sprite, "--trim")
        self.assertEqual((list(data["frames"]), notes), (["0", "1", "2", "3", "4"], ""))
        first = data["frames"]["0"]
        self.assertEqual(first, {"frame": data["frames"]["1"]["frame"], "rotated": False, "trimmed": True,
                                 "duration": 30,
                                 "spriteSourceSize": {"x": 3, "y": 1, "w": 2, "h": 6}, "sourceSize": {"w": 8, "h": 8}})
        x, y, width, height = first["frame"].values()
        self.assertEqual(pixels(self.picture(data["meta"]["image"]).crop((x, y, x + width, y + height))),
                         pixels(cell(2).crop((3, 1, 5, 7))))
        self.assertEqual(list(data["meta"]),
                         ["app", "version", "image", "format", "size", "scale", "frameTags", "layers", "slices"])
        self.assertEqual(data["meta"]["frameTags"], [{"name": "hop", "from": 0, "to": 1, "direction": "pingpong",
                                                      "color": "#000000ff", "repeat": "2"}])
        self.assertEqual(self.export(sprite, "--trim", kind="aseprite-array")[0]["frames"][0],
                         first | {"filename": "0"})

    def test_what_it_can_say_loads_back_the_same_with_no_note(self) -> None:
        strip([cell(0), cell(1), Image.new("RGBA", (8, 8)), cell(3)]).save(self.folder / "bars.png")
        sprite = self.describe(
            {"name": 'say "勇"', "frames": [3, 0, 3, 2], "ms": [10, 20, 30, 40], "order": "reverse", "passes": 3,
             "markers": [{"step": 1, "name": "a"}, {"step": 1, "name": "b c"}],
             "boxes": [{"name": "blade", "first": 1, "last": 2, "rect": [-1, 2, 3, 4]},
                       {"name": "blade", "first": 2, "last": 3, "rect": [5, 5, 1, 1]}]},
            {"name": "attack2", "frames": [0] * 12, "ms": 50, "order": "ping_pong_reverse"},
            {"name": "1", "frames": [1], "ms": 100000, "boxes": [{"name": "blade", "rect": [0, 0, 8, 8]}]})
        for kind in ("aseprite", "aseprite-array"):
            self.assertEqual(self.export(sprite, "--trim", kind=kind)[1], "")
            self.assertEqual(self.steps("atlas.json"), self.steps(sprite))
        self.assertEqual(self.info("atlas.json")["warnings"], [])

    def test_facings_pivots_and_points_load_back(self) -> None:
        _, notes = self.export(ART / "hero.json", "--trim")
        self.assertIn("--facings-from-names", notes)
        before, after = self.steps(ART / "hero.json"), self.steps("atlas.json", "--facings-from-names")
        self.assertEqual(list(after), list(before))
        for key, steps in before.items():
            for old, new in zip(steps, after[key], strict=True):
                self.assertLess(abs(old.pop("ms") - new.pop("ms")), 1)
                added = {"pivot"} | {name for name, _ in old["points"]}
                new["boxes"] = [box for box in new["boxes"] if box[0] not in added]
                new["points"] = [point for point in new["points"] if point[0] != "pivot"]
                self.assertEqual(new, old, key)

    def test_a_pivot_on_half_a_pixel_is_kept_and_gains_no_second_slice(self) -> None:
        (self.folder / "feet.json").write_text(json.dumps(
            {"flipbook": 1, "source": "bars.png", "grid": {"frame": [8, 8]}, "pivot": [2.5 / 8, 1]}))
        pivot = self.info("feet.json")["frames"][0]["pivot"]
        self.export("feet.json")
        self.assertEqual((pivot, self.info("atlas.json")["frames"][0]["pivot"]), ([2.5, 8], [2.5, 8]))
        self.succeeds("pack", "atlas.json", "--format", "aseprite", "--out", "again.json")
        self.assertEqual(self.steps("again.json"), self.steps("atlas.json"))

    def test_each_loss_has_a_note(self) -> None:
        data, notes = self.export(self.describe(
            {"name": "run", "frames": [0, 1, 2], "fps": 12, "loop_from": 1, "motion": [[1, 0]] * 3, "mirror": False,
             "markers": [{"step": 0, "name": "two\nlines"}], "boxes": [{"name": "toe", "rect": [0.5, 0, 2, 2]}],
             "points": [{"name": "hand", "at": [1, 2]}]}))
        for loss in ("whole milliseconds", "later step", "root motion", "mirroring", "each marker", "whole pixels",
                     "points only"):
            self.assertIn(loss, notes)
        self.assertEqual([data["frames"][str(index)]["duration"] for index in range(3)], [83, 84, 83])
        self.assertEqual([(tag["name"], tag["from"], tag["to"]) for tag in data["meta"]["frameTags"]],
                         [("run_intro", 0, 0), ("run", 1, 2)])
        self.assertEqual(self.info("atlas.json")["frames"][0]["pivot"], [4, 4])

    def test_what_cannot_be_written_is_an_error(self) -> None:
        self.fails(1, "has one page", "pack", "bars.png", "--max-size", 8, "--format", "aseprite", "--out", "atlas")
        self.fails(2, "--format: expected", "pack", "bars.png", "--format", "godot", "--out", "atlas")
        sprite = self.describe({"name": "a", "frames": [0], "facing": "up"}, {"name": "a_up", "frames": [1]})
        self.fails(1, 'both be the tag "a_up"', "pack", sprite, "--format", "aseprite", "--out", "atlas")
