"""Runs an example of examples/hosts and checks its screenshot against the art. Arguments: program, picture."""

import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

ART = Path(__file__).resolve().parents[2] / "examples/art/hero.png"


def expected() -> Image.Image:
    """21 ticks of 1/60 s are 350 ms, so both heroes are on step 3 of row 4, at four times their size."""
    cell = Image.open(ART).convert("RGBA").crop((3 * 48, 4 * 48, 4 * 48, 5 * 48)).resize((192, 192), Image.NEAREST)
    scene = Image.new("RGBA", (384, 192), (40, 44, 62, 255))
    scene.alpha_composite(cell, (0, 0))
    scene.alpha_composite(ImageOps.mirror(cell), (192, 0))
    return scene.convert("RGB")


def main() -> None:
    subprocess.run(sys.argv[1:3], check=True)
    found = Image.open(sys.argv[2]).convert("RGB")
    assert found.size == (384, 192), found.size
    wrong = ImageChops.difference(found, expected()).getbbox()
    assert wrong is None, f"{sys.argv[2]} differs from the art within {wrong}"


if __name__ == "__main__":
    main()
