"""The layout of props.png, and the dummy's wobble."""

from typing import NamedTuple

from PIL import Image

from .pixels import Kit, Pixels, moved, turned_left
from .sheets import CELL, COLUMNS, PIVOT, Sheet

PROP_CELL = 16
TILES = ("grass", "grass_tufts", "grass_daisies", "path", "ground", "soil", "water", "white",
         "fence", "plank", "ground_edge", "soil_edge")
VERGES = ("verge_top", "verge_left", "verge_bottom", "verge_right",
          "verge_top_left", "verge_bottom_left", "verge_bottom_right", "verge_top_right")
NOOKS = ("nook_top_left", "nook_bottom_left", "nook_bottom_right", "nook_top_right")

# How far the top of the dummy leans on each step of its wobble, and for how long.
WOBBLE = ((6, 70), (-4, 80), (3, 80), (-2, 90), (1, 100))


class Prop(NamedTuple):
    name: str
    cell: int
    milliseconds: tuple[int, ...] = ()  # Empty for a still.


PROPS = (
    *(Prop(name, cell) for cell, name in enumerate(TILES[:6] + ("bush", "flower"))),
    Prop("water", 8, (220, 220, 220, 220)),
    *(Prop(name, cell) for cell, name in enumerate(("shadow", "dot", "white", "ball"), 12)),
    Prop("slime", 16, (260, 120, 70, 130, 70, 100)),
    Prop("heart", 22),
    Prop("spark", 24, (30, 50, 50, 50)),
    Prop("dust", 28, (50, 70, 80, 90)),
    *(Prop(name, cell) for cell, name in enumerate(VERGES, 32)),
    Prop("coin", 40, (180, 90, 70, 90)),
    *(Prop(name, cell) for cell, name in enumerate(("rock", "lily", "reeds", "mushrooms", *TILES[-4:], *NOOKS), 44)),
)


def _turned(tile: Pixels) -> Pixels:
    return moved(turned_left(tile), (0, PROP_CELL))


def _drawings(kit: Kit, prop: Prop) -> list[Pixels]:
    if prop.name == "white":
        return [{(x, y): "W" for x in range(PROP_CELL) for y in range(PROP_CELL)}]
    if prop.name in VERGES + NOOKS:
        kind, turns = divmod((VERGES + NOOKS).index(prop.name), 4)
        top, left = kit["verge"], _turned(kit["verge"])
        nook = {at: left[at] if letter == "f" else letter for at, letter in top.items() if at in left}
        verge = (top, kit["verge_corner"], nook)[kind]
        for _ in range(turns):
            verge = _turned(verge)
        return [verge]
    return [kit[f"{prop.name}.{step}"] for step in range(len(prop.milliseconds))] or [kit[prop.name]]


def props_sheet(kit: Kit) -> Image.Image:
    sheet = Sheet(kit, PROP_CELL, COLUMNS, PROPS[-1].cell // COLUMNS + 1)
    for prop in PROPS:
        for cell, pixels in enumerate(_drawings(kit, prop), prop.cell):
            at = cell % COLUMNS, cell // COLUMNS
            if prop.name in TILES + VERGES + NOOKS:
                sheet.draw(at, pixels, border=0)
            else:
                sheet.draw(at, kit.outline(pixels) | pixels)
    return sheet.image


def dummy_sheet(kit: Kit) -> Image.Image:
    leans = [0, *(lean for lean, _ in WOBBLE)]
    top = kit["dummy.top"]
    highest, lowest = min(y for _, y in top), max(y for _, y in top)
    sheet = Sheet(kit, CELL, len(leans), 1)
    for column, lean in enumerate(leans):
        leaning = {(x + round(lean * (lowest - y) / (lowest - highest)), y): c for (x, y), c in top.items()}
        pixels = kit["dummy.base"] | leaning
        sheet.draw((column, 0), moved(kit.outline(pixels) | pixels, PIVOT))
    return sheet.image
