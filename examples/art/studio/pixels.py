"""Drawings as palette letters by position, and the text files that they come from."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parent.parent / "source"
INK = "o"

Point = tuple[int, int]
Pixels = dict[Point, str]


class SourceError(Exception):
    """A fault in source/. The message names the place."""


class Colour(NamedTuple):
    rgba: bytes
    outline: str | None


def read_lines(name: str) -> Iterator[tuple[str, list[str]]]:
    """Yields the place and the words of each line that is not blank or a comment."""
    for number, line in enumerate((SOURCE / name).read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield f"source/{name}:{number}", line.split()


def point(text: str) -> Point:
    x, y = text.split(",")
    return int(x), int(y)


def add(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1]


def moved(pixels: Pixels, by: Point) -> Pixels:
    return {add(at, by): letter for at, letter in pixels.items()}


def flipped_x(pixels: Pixels) -> Pixels:
    return {(-1 - x, y): letter for (x, y), letter in pixels.items()}


def flipped_y(pixels: Pixels) -> Pixels:
    return {(x, -1 - y): letter for (x, y), letter in pixels.items()}


def turned_left(pixels: Pixels) -> Pixels:
    return {(y, -1 - x): letter for (x, y), letter in pixels.items()}


def recoloured(pixels: Pixels, before: str, after: str) -> Pixels:
    table = str.maketrans(before, after)
    return {at: letter.translate(table) for at, letter in pixels.items()}


class Kit:
    """The palette, and every named part."""

    def __init__(self, *files: str) -> None:
        self.palette: dict[str, Colour] = {}
        self.parts: dict[str, Pixels] = {}
        for place, words in read_lines("palette.txt"):
            try:
                rgba = int(words[1], 16).to_bytes(4, "big")
                self.palette[words[0]] = Colour(rgba, None if words[2] == "-" else words[2])
            except (ValueError, IndexError, OverflowError) as error:
                raise SourceError(f"{place}: expected a letter, RRGGBBAA and an outline letter") from error
        for name in files:
            self._read_parts(name)

    def __getitem__(self, name: str) -> Pixels:
        if name not in self.parts:
            raise SourceError(f"no part is named '{name}'")
        return self.parts[name]

    def _read_parts(self, name: str) -> None:
        part: Pixels = {}
        left = y = 0
        for place, words in read_lines(name):
            if words[0] == ":":
                try:
                    left, y = point(words[2])
                except (ValueError, IndexError) as error:
                    raise SourceError(f"{place}: expected ': name x,y'") from error
                part = self.parts[words[1]] = {}
                continue
            for x, letter in enumerate(words[0], left):
                if letter in self.palette:
                    part[x, y] = letter
                elif letter != ".":
                    raise SourceError(f"{place}: '{letter}' is not in the palette")
            y += 1

    def outline(self, pixels: Pixels) -> Pixels:
        """The pixels round a shape: ink underneath it, elsewhere the darkest shade of what they touch."""
        rim: Pixels = {}
        for side in (0, -1), (-1, 0), (1, 0), (0, 1):
            for at, letter in pixels.items():
                shade = self.palette[letter].outline
                if shade and add(at, side) not in pixels:
                    rim[add(at, side)] = INK if side == (0, 1) else shade
        return rim
