"""Trees, the backdrop and the font: art that is computed, or cut from a strip."""

import math

from PIL import Image

from .pixels import INK, Kit, Pixels, moved
from .sheets import Sheet

WIDTH, HEIGHT = 256, 144

# The clumps of a tree's crown as x, y and radius from its foot, back to front.
CLUMPS = ((1, -44, 10), (-11, -38, 9), (12, -37, 9), (-16, -27, 8), (17, -26, 8), (0, -33, 11),
          (9, -22, 9), (-8, -22, 9))
# The puffs of the clouds as x, the height of their flat base, and radius.
PUFFS = ((22, 40, 7), (34, 40, 12), (48, 40, 8), (58, 40, 4), (118, 24, 5), (128, 24, 8), (138, 24, 5),
         (182, 54, 5), (194, 54, 10), (209, 54, 14), (225, 54, 8), (235, 54, 4))
PEAKS = ((20, 62), (66, 76), (112, 54), (158, 78), (204, 68))
SKY = ("5aa5e6", "6db6ec", "86c8f0", "a3daf2", "c4e9f0")


def _noise(x: int, y: int) -> float:
    """From 0 to 1, and the same on every run."""
    mixed = (x * 374761393 + y * 668265263) % 2**32
    return (mixed ^ mixed >> 13) * 1274126177 % 2**32 / 2**32


def _tree(kit: Kit, ramp: str) -> Pixels:
    tree: Pixels = {}
    for y in range(-18, 0):
        half = 3 + max(0, y + 4)
        for x in range(-half, half):
            bark = "G" if x == 1 - half else "L" if x > half - 3 or _noise(x, y // 3) < 0.2 else "l"
            tree[x, y] = "k" if y < -11 else "L" if y < -9 else bark
    for centre_x, centre_y, radius in CLUMPS:
        for y in range(-radius - 1, radius + 2):
            for x in range(-radius - 1, radius + 2):
                if math.hypot(x, y * 1.08) > radius + 0.7 * math.sin(math.atan2(y, x) * 9 + centre_x):
                    continue
                at = centre_x + x, centre_y + y
                leaf = _noise((at[0] + at[1] // 2 % 2) // 3, at[1] // 2) - 0.5
                light = 2.0 - (0.55 * x + 1.25 * y) / radius - (at[1] + 31) / 22 - at[0] / 50 + leaf * 0.9
                tree[at] = ramp[min(max(round(light), 0), len(ramp) - 1)]
    return kit.outline(tree) | tree


def trees_sheet(kit: Kit) -> Image.Image:
    shadow = {(x, y): "z" for x in range(-17, 17) for y in range(-6, 3) if math.hypot((x + 0.5) / 4, y + 1.5) < 4.2}
    sheet = Sheet(kit, 64, 3, 1)
    for column, pixels in enumerate((_tree(kit, "dEefF"), _tree(kit, "qRbSs"), shadow)):
        sheet.draw((column, 0), moved(pixels, (32, 60)))
    return sheet.image


def _wrapped(x: float) -> float:
    return (x + WIDTH / 2) % WIDTH - WIDTH / 2


def _sky(x: int, y: int) -> str:
    for centre, base, radius in PUFFS:
        if y < base and math.hypot(x - centre, y - base + radius * 0.4) < radius:
            return "d5ecf7" if y >= base - 2 else "ffffff"
    dither = 1.5 if (x + y) % 2 else -1.5
    return SKY[min(max(int((y + dither) / 18), 0), len(SKY) - 1)]


def _mountains(x: int, y: int) -> str | None:
    def ridge(peak: tuple[int, int]) -> float:
        away = abs(_wrapped(x - peak[0]))
        return peak[1] + away * 0.8 + 1.5 * math.sin(away * 0.4)

    for peak in sorted(PEAKS, key=lambda peak: -peak[1]):
        if y >= ridge(peak):
            lit = _wrapped(x - peak[0]) < 3 * math.sin((y - peak[1]) * 0.3) + (y - peak[1]) * 0.2
            if y < 73 + 2.5 * math.sin(x * 0.9) and peak[1] < 70:
                return "f4f8ff" if lit else "c3d3f0"
            return "9db8e3" if lit else "86a0d6"
    return None


def _forest(x: int, y: int) -> str | None:
    for base, gap, lit, shaded in (110, 16, "4c9482", "428378"), (96, 8, "72b2ad", "69a7a9"):
        for centre in range(0, WIDTH, gap):
            top = base + 5 * math.sin(centre * math.tau / 128 + base) + 6 * _noise(centre, base)
            away = _wrapped(x - centre - 3 * _noise(base, centre))
            if y >= top and abs(away) <= (y - top) * 0.36 + (y - top) % 4 * 0.4:
                return lit if away < 0 or y > top + 18 else shaded
    return None


def backdrop_sheet() -> Image.Image:
    colours = (_forest(x, y) or _mountains(x, y) or _sky(x, y) for y in range(HEIGHT) for x in range(WIDTH))
    return Image.frombytes("RGBA", (WIDTH, HEIGHT), b"".join(bytes.fromhex(colour + "ff") for colour in colours))


def font_sheet(kit: Kit) -> Image.Image:
    sheet = Sheet(kit, 8, 16, 4)
    for characters, strip in kit.parts.items():
        for index, character in enumerate(characters):
            glyph = {(x % 4 + 2, y + 1): letter for (x, y), letter in strip.items() if x // 4 == index}
            rim = {(x + right, y + down): INK for x, y in glyph for right in (-1, 0, 1) for down in (-1, 0, 1)}
            row, column = divmod(ord(character) - ord(" "), 16)
            sheet.draw((column, row), rim | glyph, border=0)
    return sheet.image
