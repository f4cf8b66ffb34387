"""Runs an example of examples/hosts and checks its screenshot against the art.

usage: pixels.py sheet|characters PROGRAM PICTURE
"""

import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

ART = Path(__file__).resolve().parents[2] / "examples/art"
WALK_RIGHT, WALK_UP = 4, 5


def drawing(row: int, *sheets: str) -> Image.Image:
    """Step 3 of that row of each sheet, one over another, at four times its size."""
    cell = Image.new("RGBA", (48, 48))
    for sheet in sheets:
        with Image.open(ART / f"{sheet}.png") as image:
            cell.alpha_composite(image.convert("RGBA").crop((3 * 48, row * 48, 4 * 48, (row + 1) * 48)))
    return cell.resize((192, 192), Image.NEAREST)


def heroes_from_a_sheet() -> list[Image.Image]:
    """21 ticks of 1/60 s are 350 ms, and a step lasts 100."""
    return [drawing(WALK_RIGHT, "hero"), ImageOps.mirror(drawing(WALK_RIGHT, "hero"))]


def heroes_from_a_project() -> list[Image.Image]:
    """They start to walk at the end of the first tick. 14 more ticks at a speed of 1.5 are 350 ms too.

    The program draws trimmed frames from packed pages, and these are the whole cells of the sheets.
    """
    return [
        drawing(WALK_RIGHT, "hero_body", "hero_armour", "hero_hair", "hero_weapon"),
        ImageOps.mirror(drawing(WALK_RIGHT, "hero_body", "hero_armour_plate", "hero_hair", "hero_weapon_ember")),
        drawing(WALK_UP, "hero_weapon", "hero_body", "hero_armour", "hero_hair"),
    ]


def main() -> None:
    scene, program, picture = sys.argv[1:]
    heroes = {"sheet": heroes_from_a_sheet, "characters": heroes_from_a_project}[scene]()
    expected = Image.new("RGBA", (192 * len(heroes), 192), (40, 44, 62, 255))
    for place, hero in enumerate(heroes):
        expected.alpha_composite(hero, (192 * place, 0))

    subprocess.run([program, picture], check=True)
    found = Image.open(picture).convert("RGB")
    assert found.size == expected.size, found.size
    wrong = ImageChops.difference(found, expected.convert("RGB")).getbbox()
    assert wrong is None, f"{picture} differs from the art within {wrong}"


if __name__ == "__main__":
    main()
