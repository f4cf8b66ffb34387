"""The shapes that are computed and not drawn: limbs, smears, and a weapon's sixteen directions."""

import math

from .pixels import Kit, Pixels, Point, SourceError, flipped_x, flipped_y, turned_left
from .poses import Smear

COMPASS = "E ENE NE NNE N NNW NW WNW W WSW SW SSW S SSE SE ESE".split()


def limb(start: Point, end: Point, colours: str) -> Pixels:
    """A line as wide as `colours`, which shade it from left to right."""
    pixels: Pixels = {}
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    for column, letter in reversed(list(enumerate(colours, -((len(colours) + 1) // 2)))):
        for step in range(steps + 1):
            x, y = (a + (2 * (b - a) * step + steps) // (2 * steps) for a, b in zip(start, end))
            pixels[x + column, y - 1] = pixels[x + column, y] = letter
    return pixels


def crescent(smear: Smear, colours: str) -> Pixels:
    """The trail of a blade: a sliver where the swing began, fattest just behind where it ends."""
    pixels: Pixels = {}
    sweep = smear.end - smear.start
    for y in range(-smear.radius_y, smear.radius_y):
        for x in range(-smear.radius_x, smear.radius_x):
            u, v = (x + 0.5) / smear.radius_x, (y + 0.5) / smear.radius_y
            turn = (math.degrees(math.atan2(v, u)) - smear.start) * math.copysign(1, sweep) % 360
            along = turn / abs(sweep)
            if along > 1:
                continue
            depth = (1 - math.hypot(u, v)) * (smear.radius_x + smear.radius_y) / 2
            thickness = 0.6 + smear.thickness * min(along / 0.8, math.sqrt((1 - along) / 0.2)) ** 1.5
            if 0 <= depth < thickness:
                pixels[smear.x + x, smear.y + y] = colours[int(depth / thickness * len(colours))]
    return pixels


def pointed(kit: Kit, weapon: str, direction: str) -> Pixels:
    """The weapon pointing along a compass direction, made from the three that are drawn."""
    if direction not in COMPASS:
        raise SourceError(f"'{direction}' is not a compass point")
    index = COMPASS.index(direction)
    if index > 8:
        return flipped_y(pointed(kit, weapon, COMPASS[16 - index]))
    if index > 4:
        return flipped_x(pointed(kit, weapon, COMPASS[8 - index]))
    if index > 2:
        return flipped_x(turned_left(pointed(kit, weapon, COMPASS[4 - index])))
    return kit[f"{weapon}.{direction}"]
