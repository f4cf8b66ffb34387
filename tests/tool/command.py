"""An empty folder for each test, small sprite files to put in it, and ways to run the programs there."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from PIL import Image

Color = tuple[int, int, int, int]

BIN = Path(os.environ["FLIPBOOK_BIN"])
ART = Path(__file__).resolve().parents[2] / "examples" / "art"
CLEAR: Color = (0, 0, 0, 0)
RED: Color = (255, 0, 0, 255)
GREEN: Color = (0, 255, 0, 255)
BLUE: Color = (0, 0, 255, 255)
YELLOW: Color = (255, 255, 0, 255)
COLORS = [RED, GREEN, BLUE, YELLOW]


def cell(index: int, color: Color | None = None) -> Image.Image:
    """An 8x8 drawing: a bar that is 2 wide and 6 tall, and one pixel further right for each index."""
    image = Image.new("RGBA", (8, 8), CLEAR)
    image.paste(color or COLORS[index], (1 + index, 1, 3 + index, 7))
    return image


def strip(cells: list[Image.Image]) -> Image.Image:
    width, height = cells[0].size
    image = Image.new("RGBA", (width * len(cells), height), CLEAR)
    for index, drawing in enumerate(cells):
        image.paste(drawing, (width * index, 0))
    return image


def pixels(image: Image.Image) -> list[Color]:
    """With every clear pixel alike."""
    return [color if color[3] else CLEAR for color in image.convert("RGBA").getdata()]


def gif_frames(path: Path) -> list[tuple[Image.Image, int]]:
    """What is on screen for each frame, and for how many milliseconds."""
    frames = []
    with Image.open(path) as gif:
        for index in range(gif.n_frames):
            gif.seek(index)
            frames.append((gif.convert("RGBA"), gif.info["duration"]))
    return frames


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(suffix=" héros")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        strip([cell(index) for index in range(4)]).save(self.folder / "bars.png")

    def describe(self, *animations: dict[str, Any], source: str = "bars.png", size: int = 8) -> str:
        """Writes a sprite file with these animations over a strip, and returns its name."""
        grid = {"frame": [size, size], "layout": "none"}
        (self.folder / "bars.json").write_text(
            json.dumps({"flipbook": 1, "source": source, "grid": grid, "animations": animations}))
        return "bars.json"

    def picture(self, name: str) -> Image.Image:
        with Image.open(self.folder / name) as image:
            return image.convert("RGBA")

    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def call(self, *words: object, program: str = "flipbook", **options: Any) -> "subprocess.CompletedProcess[str]":
        no_display = {key: value for key, value in os.environ.items() if not key.endswith("DISPLAY")}
        return subprocess.run([str(word) for word in (BIN / program, *words)], cwd=self.folder, env=no_display,
                              capture_output=True, encoding="utf-8", timeout=120, **options)

    def succeeds(self, *words: object, program: str = "flipbook") -> str:
        done = self.call(*words, program=program)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def info(self, *words: object) -> Any:
        return json.loads(self.succeeds("info", *words, "--json"))

    def fails(self, status: int, saying: str, *words: object, **options: Any) -> None:
        """A failure is one line, and leaves every file as it was."""
        before = self.files()
        done = self.call(*words, **options)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        self.assertIn(saying, done.stderr)
        self.assertEqual(done.stderr.count("\n"), 1, done.stderr)
        self.assertEqual(self.files(), before)
