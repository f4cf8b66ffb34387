"""`flipbook init` writes the JSON that the editor starts from, and never replaces a file."""

import json

from command import CommandTest


class Init(CommandTest):
    def test_it_writes_the_guessed_grid_and_loads_as_the_image_does(self) -> None:
        self.assertEqual(self.succeeds("init", "bars.png"), "bars.json\n")
        self.assertEqual(json.loads((self.folder / "bars.json").read_text()),
                         {"flipbook": 2, "source": "bars.png", "grid": {"frame": [8, 8]}, "animations": []})
        self.assertEqual(self.info("bars.json")["animations"], self.info("bars.png")["animations"])

    def test_it_writes_the_options_down(self) -> None:
        options = ("--frame", "16x8", "--fps", "12", "--color-key", "ff0000")
        self.succeeds("init", "bars.png", *options)
        written = json.loads((self.folder / "bars.json").read_text())
        self.assertEqual((written["grid"], written["fps"], written["color_key"]), ({"frame": [16, 8]}, 12, "ff0000"))

    def test_it_never_replaces_a_file(self) -> None:
        self.describe({"name": "walk", "row": 0})
        self.fails(1, "bars.json is flipbook's JSON already", "init", "bars.png")
        self.fails(1, "bars.json is flipbook's JSON already", "init", "bars.json")

    def test_an_atlas_that_is_json_gets_a_file_of_another_name(self) -> None:
        frames = {"hop0": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}
        (self.folder / "bars.json").write_text(json.dumps({"frames": frames, "meta": {"image": "bars.png"}}))
        self.assertEqual(self.succeeds("init", "bars.json"), "bars.flipbook.json\n")
        self.assertEqual(self.info("bars.flipbook.json")["animations"], self.info("bars.json")["animations"])

    def test_it_refuses_what_is_not_one_sprite(self) -> None:
        self.fails(1, "missing.png", "init", "missing.png")
        self.describe({"name": "walk", "row": 0})
        self.fails(1, "a project's folder", "init", ".")
