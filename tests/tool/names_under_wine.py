"""The Windows build of the command, with names that no one code page can spell. run_under_wine runs these."""

import shutil
import subprocess
from typing import Any

from command import ART, BIN, CommandTest, cell, gif_frames, pixels

NAMES = ["héros", "勇者", "герой πρώτος", "🦊 100%"]


class Windows(CommandTest):
    def call(self, *words: object, program: str = "flipbook", **options: Any) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(["wine", str(BIN / f"{program}.exe"), *map(str, words)], cwd=self.folder,
                              capture_output=True, encoding="utf-8", timeout=120, **options)

    def test_any_name_can_be_read_and_is_printed_as_utf8(self) -> None:
        for name in NAMES:
            shutil.copy(self.folder / "bars.png", self.folder / f"{name}.png")
            self.assertIn(f"{name}.png", self.succeeds("info", f"{name}.png", "--frame", 8))
            self.fails(1, f"{name}.json", "info", f"{name}.json")

    def test_any_name_can_be_written_and_chosen(self) -> None:
        name = " ".join(NAMES)
        sprite = self.describe({"name": "other", "frames": [0], "ms": 100}, {"name": name, "frames": [2], "ms": 100})
        self.succeeds("pack", sprite, "--out", f"{name}\\{name}.json")
        self.succeeds("frames", f"{name}/{name}.json", "--out", f"{name}\\frames")
        self.assertEqual(pixels(self.picture(f"{name}/frames/3.png")), pixels(cell(3)))
        self.assertEqual(len(self.info(f"{name}\\frames")["frames"]), 4)
        self.succeeds("contact", sprite, "--out", f"{name}.png")
        for _ in range(2):  # the second run replaces a file
            self.succeeds("gif", sprite, "--animation", name, "--out", f"{name}.gif")
        self.assertEqual([pixels(image) for image, _ in gif_frames(self.folder / f"{name}.gif")], [pixels(cell(2))])

    def test_a_model_loads_under_any_name(self) -> None:
        shutil.copy(ART / "knight.glb", self.folder / "騎士 é.glb")
        self.assertIn("Node", self.succeeds("pose", "騎士 é.glb"))

    def test_inputs_and_read_only_files_are_kept(self) -> None:
        self.fails(1, "one of the input files", "contact", "bars.png", "--out", ".\\BARS.PNG")
        (self.folder / "old.gif").write_text("the old one")
        (self.folder / "old.gif").chmod(0o444)
        self.fails(1, "read-only", "gif", "bars.png", "--out", "old.gif")
