"""The sheets of the sprites that games open as a project: the enemies in characters/, and the starter game's."""

from PIL import Image

from .pixels import Kit, Pixels, recoloured
from .poses import FACINGS, Cycle
from .props import PROP_CELL, PROPS
from .sheets import CELL, COLUMNS, Sheet

STARTER_CYCLES = ("idle", "walk", "attack", "hit", "death")


def _strip(kit: Kit, drawings: list[Pixels]) -> Image.Image:
    sheet = Sheet(kit, PROP_CELL, len(drawings), 1)
    for column, pixels in enumerate(drawings):
        sheet.draw((column, 0), pixels, border=0)
    return sheet.image


def enemy_sheets(kit: Kit) -> dict[str, Image.Image]:
    def outlined(name: str, count: int) -> list[Pixels]:
        return [kit.outline(kit[f"{name}.{step}"]) | kit[f"{name}.{step}"] for step in range(count)]

    slime = outlined("slime", 6)
    return {
        "slime.png": _strip(kit, slime),
        "red_slime.png": _strip(kit, [recoloured(pixels, "xPpK", "qRrH") for pixels in slime]),
        "bat.png": _strip(kit, outlined("bat", 4)),
    }


def _prop(props: Image.Image, name: str) -> Image.Image:
    row, column = divmod(next(prop.cell for prop in PROPS if prop.name == name), COLUMNS)
    return props.crop((column * PROP_CELL, row * PROP_CELL, (column + 1) * PROP_CELL, (row + 1) * PROP_CELL))


def starter_sheets(cycles: list[Cycle], hero: Image.Image, props: Image.Image,
                   slime: Image.Image) -> dict[str, Image.Image]:
    """The starter game is copied out of the repository, so it has its own copy of the little art that it uses."""
    height = CELL * len(FACINGS)
    names = [cycle.name for cycle in cycles]
    short = Image.new("RGBA", (6 * CELL, height * len(STARTER_CYCLES)))
    for block, name in enumerate(STARTER_CYCLES):
        top = names.index(name) * height
        short.paste(hero.crop((0, top, short.width, top + height)), (0, block * height))
    return {"hero.png": short, "slime.png": slime, "heart.png": _prop(props, "heart"),
            "grass.png": _prop(props, "grass_tufts")}
