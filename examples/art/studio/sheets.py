"""Lays drawings out on grids."""

from PIL import Image

from .figure import LAYERS, Figure
from .pixels import Kit, Pixels, Point, SourceError, moved
from .poses import FACINGS, Cycle

CELL = 48
COLUMNS = 8
PIVOT = (24, 36)


class Sheet:
    def __init__(self, kit: Kit, cell: int, columns: int, rows: int) -> None:
        self.kit, self.cell = kit, cell
        self.image = Image.new("RGBA", (cell * columns, cell * rows))

    def draw(self, cell: Point, pixels: Pixels, border: int = 1) -> None:
        """Paints over a cell, and refuses art that strays into its border."""
        for (x, y), letter in pixels.items():
            if min(x, y) < border or max(x, y) >= self.cell - border:
                raise SourceError(f"pixel {x},{y} is outside the room that its cell has")
            at = cell[0] * self.cell + x, cell[1] * self.cell + y
            red, green, blue, alpha = self.kit.palette[letter].rgba
            self.image.putpixel(at, (red, green, blue, alpha))


def hero_sheets(kit: Kit, cycles: list[Cycle]) -> dict[str, Image.Image]:
    names = ["hero", *(f"hero_{layer}" for layer in LAYERS), "hero_armour_plate", "hero_weapon_ember"]
    sheets = {name: Sheet(kit, CELL, COLUMNS, len(cycles) * len(FACINGS)) for name in names}
    for row, poses in enumerate(cycle.rows[facing] for cycle in cycles for facing in FACINGS):
        for column, pose in enumerate(poses):
            try:
                layers = Figure(kit, pose, "tunic", "sword").layers()
                drawings = {f"hero_{layer}": pixels for layer, pixels in layers.items()}
                drawings["hero_armour_plate"] = Figure(kit, pose, "plate", "sword").layers()["armour"]
                drawings["hero_weapon_ember"] = Figure(kit, pose, "tunic", "ember").layers()["weapon"]
                dressed = layers["body"] | layers["armour"] | layers["hair"]
                drawings["hero"] = layers["weapon"] | dressed if pose.facing == "up" else dressed | layers["weapon"]
                for name, pixels in drawings.items():
                    sheets[name].draw((column, row), moved(pixels, PIVOT))
            except SourceError as error:
                raise SourceError(f"{pose.place}, facing {pose.facing}: {error}") from error
    return {f"{name}.png": sheet.image for name, sheet in sheets.items()}
