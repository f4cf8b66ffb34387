#!/usr/bin/python3
"""Makes the examples' sprite sheets and art.hpp from the text in source/, and knight.glb from knight/."""

import argparse
import sys
from pathlib import Path

from PIL import Image

from knight.glb import knight_glb
from studio.games import enemy_sheets, starter_sheets
from studio.header import header
from studio.pixels import Kit, SourceError
from studio.poses import read_cycles
from studio.props import dummy_sheet, props_sheet
from studio.scenery import backdrop_sheet, font_sheet, trees_sheet
from studio.sheets import hero_sheets

HERE = Path(__file__).resolve().parent


def is_current(path: Path, made: Image.Image | str | bytes) -> bool:
    """Compares pixels and not bytes, since PNG encoders differ."""
    try:
        if isinstance(made, str):
            return path.read_text(encoding="utf-8") == made
        if isinstance(made, bytes):
            return path.read_bytes() == made
        with Image.open(path) as found:
            return found.size == made.size and bool(found.convert("RGBA").tobytes() == made.tobytes())
    except OSError:
        return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file differs from its source")
    check = parser.parse_args().check
    try:
        kit = Kit("body.txt", "hair.txt", "armour.txt", "weapons.txt", "tiles.txt", "props.txt")
        cycles = read_cycles()
        hero, props, enemies = hero_sheets(kit, cycles), props_sheet(kit), enemy_sheets(kit)
        starter = starter_sheets(cycles, hero["hero.png"], props, enemies["slime.png"])
        files: dict[str, Image.Image | str | bytes] = {
            **hero,
            **{f"characters/enemies/{name}": sheet for name, sheet in enemies.items()},
            **{f"../starter/art/{name}": sheet for name, sheet in starter.items()},
            "props.png": props,
            "dummy.png": dummy_sheet(kit),
            "trees.png": trees_sheet(kit),
            "backdrop.png": backdrop_sheet(),
            "font.png": font_sheet(Kit("font.txt")),
            "art.hpp": header(kit, cycles),
            "knight.glb": knight_glb(),
        }
    except (SourceError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    stale = {name: made for name, made in files.items() if not is_current(HERE / name, made)}
    for name, made in stale.items():
        if check:
            print(f"{name} differs from its source: run make_art.py", file=sys.stderr)
            continue
        if isinstance(made, str):
            (HERE / name).write_text(made, encoding="utf-8")
        elif isinstance(made, bytes):
            (HERE / name).write_bytes(made)
        else:
            made.save(HERE / name, optimize=True)
        print(f"wrote {name}")
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
