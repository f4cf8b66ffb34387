"""flipbook pose."""

import json
import math
import struct
from typing import Any

from command import ART, CommandTest


class Pose(CommandTest):
    def arm(self) -> str:
        """A hand 2 along x from a shoulder 1 up. In a second, "slide" moves it 4 along z; "lift" turns it up."""
        half = math.sqrt(0.5)
        (self.folder / "arm.bin").write_bytes(struct.pack("<16f", 0, 1, 0, 1, 0, 0, 1, 4, 0, 0, 0, 1, 0, 0, half, half))
        (self.folder / "arm.gltf").write_text(json.dumps({
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [1]}],
            "nodes": [{"name": "hand", "translation": [2, 0, 0]},
                      {"name": "shoulder", "translation": [0, 1, 0], "children": [0]}],
            "buffers": [{"uri": "arm.bin", "byteLength": 64}],
            "bufferViews": [{"buffer": 0, "byteLength": 64}],
            "accessors": [{"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": 2, "type": kind}
                          for offset, kind in ((0, "SCALAR"), (8, "VEC3"), (32, "VEC4"))],
            "animations": [{"name": name, "samplers": [{"input": 0, "output": output}],
                            "channels": [{"sampler": 0, "target": {"node": 1, "path": path}}]}
                           for name, output, path in (("slide", 1, "translation"), ("lift", 2, "rotation"))]}))
        return "arm.gltf"

    def pose(self, *words: object) -> Any:
        return json.loads(self.succeeds("pose", *words, "--json"))

    def hand(self, *words: object) -> list[float]:
        return [round(number, 4) for number in self.pose(self.arm(), *words)["world"]["0"][12:15]]

    def test_it_lists_each_node_by_its_number_in_the_file(self) -> None:
        rows = [line.split() for line in self.succeeds("pose", self.arm(), "--time", 0.25).splitlines()]
        self.assertEqual(rows, [["Node", "x", "y", "z", "Name"],
                                ["1", "0.0000", "1.0000", "1.0000", "shoulder"],
                                ["0", "2.0000", "1.0000", "1.0000", "hand"]])

    def test_an_animation_is_chosen_by_name_or_number(self) -> None:
        for which in "lift", 1:
            self.assertEqual(self.hand("--animation", which, "--time", 0.5), [1.4142, 2.4142, 0])

    def test_past_the_end_the_last_pose_holds(self) -> None:
        self.assertEqual(self.hand("--time", 7.5), [2, 1, 4])

    def test_time_can_count_from_a_late_first_key(self) -> None:
        model = self.arm()
        keys = (self.folder / "arm.bin").read_bytes()
        (self.folder / "arm.bin").write_bytes(struct.pack("<2f", 8, 9) + keys[8:])
        self.assertIn("(--start-at-first-key)", self.call("pose", model).stderr)
        self.assertEqual(self.pose(model, "--time", 0.5)["world"]["0"][14], 0)
        self.assertAlmostEqual(self.pose(model, "--time", 0.5, "--start-at-first-key")["world"]["0"][14], 2, 3)

    def test_a_model_with_no_animations_is_at_rest(self) -> None:
        (self.folder / "post.gltf").write_text(
            json.dumps({"asset": {"version": "2.0"}, "nodes": [{"translation": [1, 2, 3]}]}))
        self.assertEqual(self.pose("post.gltf")["world"]["0"][12:15], [1, 2, 3])

    def test_skinned_vertices_move_with_the_pose(self) -> None:
        early, late = (self.pose(ART / "knight.glb", "-a", "walk", "--time", time)["skinned"] for time in (0, 0.25))
        moves = [math.dist(before, after) for first, second in zip(early, late, strict=True)
                 for before, after in zip(first["positions"], second["positions"], strict=True)]
        self.assertTrue(0.05 < max(moves) < 2, max(moves))

    def test_what_is_missing_or_wrong_is_named(self) -> None:
        arm = self.arm()
        self.fails(1, "wave", "pose", arm, "--animation", "wave")
        self.fails(2, "--time", "pose", arm, "--time", -1)
        (self.folder / "arm.bin").unlink()
        self.fails(1, "arm.bin", "pose", arm)
