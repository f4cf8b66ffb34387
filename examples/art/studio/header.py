"""Writes art.hpp: what a program needs to know about the sheets, measured from the drawings."""

from collections.abc import Iterable

from .figure import Figure
from .pixels import Kit, add
from .poses import FACINGS, Cycle, Pose
from .props import PROP_CELL, PROPS, WOBBLE
from .sheets import CELL, COLUMNS, PIVOT

TYPES = f"""\
// The layout and timing of the sheets in this folder. Written by make_art.py: edit source/, not this file.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace art {{

/// Pixels from the top left corner of a cell.
struct Point {{
    int x = 0;
    int y = 0;
}};

struct Box {{
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
}};

inline constexpr int columns = {COLUMNS};
inline constexpr int hero_cell = {CELL}; ///< The dummy's too.
inline constexpr int prop_cell = {PROP_CELL};
inline constexpr Point pivot{{{PIVOT[0]}, {PIVOT[1]}}}; ///< Between the feet of the hero and of the dummy.

/// A block of three rows of hero.png, facing down, right and up.
struct Cycle {{
    std::string_view name;
    int first_row = 0;
    int steps = 0;
    bool loops = false;
    int stride = 0; ///< Pixels of ground that one step covers.
    std::array<int, columns> milliseconds{{}};
    int first_drawing = 0;
}};

struct Drawing {{
    Point hand; ///< The one that holds the sword.
    Point neck;
    Box blade; ///< What the swing hits; of no width on a step that does not strike.
}};

/// Consecutive cells of props.png or dummy.png.
struct Strip {{
    int first_cell = 0;
    int steps = 0;
    std::array<int, columns> milliseconds{{}};
}};
"""

LOOKUP = """\
/// `row` is 0 for down, 1 for right and 2 for up.
constexpr const Drawing& drawing(const Cycle& cycle, int row, int step) {
    const int index = cycle.first_drawing + row * cycle.steps + step;
    return drawings.at(static_cast<std::size_t>(index));
}
"""


def _braces(values: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, values)) + "}"


def _hit_box(figure: Figure) -> tuple[int, ...]:
    """The bounds of the part of the blade and its smear that is ahead of the hero."""
    if not figure.pose.strike:
        return ()
    swept = [(x, y) for x, y in figure.blade | figure.smear
             if {"down": y >= -6, "right": x >= 4, "up": y < -14}[figure.pose.facing]]
    xs, ys = [x for x, _ in swept], [y for _, y in swept]
    return *add((min(xs), min(ys)), PIVOT), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _drawing(kit: Kit, pose: Pose) -> str:
    figure = Figure(kit, pose, "tunic", "sword")
    points = [add(figure.shown(joint), PIVOT) for joint in (figure.hands[0], figure.neck)]
    return _braces(map(_braces, [*points, _hit_box(figure)]))


def _strip(name: str, first_cell: int, milliseconds: tuple[int, ...]) -> str:
    if not milliseconds:
        return f"inline constexpr int {name} = {first_cell};"
    return f"inline constexpr Strip {name}{_braces([first_cell, len(milliseconds), _braces(milliseconds)])};"


def header(kit: Kit, cycles: list[Cycle]) -> str:
    lines = [TYPES]
    drawings: list[tuple[str, str]] = []
    for index, cycle in enumerate(cycles):
        fields = [f'"{cycle.name}"', index * len(FACINGS), len(cycle.milliseconds), str(cycle.loops).lower(),
                  cycle.stride, _braces(cycle.milliseconds), len(drawings)]
        lines.append(f"inline constexpr Cycle {cycle.name}{_braces(fields)};")
        drawings += [(_drawing(kit, pose) + ",", f"{cycle.name} {facing} {step}")
                     for facing in FACINGS for step, pose in enumerate(cycle.rows[facing])]
    width = max(len(code) for code, _ in drawings)
    lines += [
        f"inline constexpr std::array cycles{_braces(cycle.name for cycle in cycles)};",
        "",
        f"inline constexpr std::array<Drawing, {len(drawings)}> drawings{{{{",
        *(f"    {code:{width}} // {label}" for code, label in drawings),
        "}};",
        "",
        LOOKUP,
        "// Cells of props.png.",
        *(_strip(*prop) for prop in PROPS),
        "",
        "// Cells of dummy.png.",
        _strip("dummy_idle", 0, ()),
        _strip("dummy_wobble", 1, tuple(milliseconds for _, milliseconds in WOBBLE)),
        "",
        "} // namespace art",
    ]
    return "\n".join(lines) + "\n"
