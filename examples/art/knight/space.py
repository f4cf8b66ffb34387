"""Vectors and rotations. The knight faces +z with y up, so his left is +x."""

from __future__ import annotations

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Vec:
    x: float = 0
    y: float = 0
    z: float = 0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return self + other * -1

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(self.y * other.z - self.z * other.y, self.z * other.x - self.x * other.z,
                   self.x * other.y - self.y * other.x)

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec:
        return self * (1 / self.length())

    def numbers(self) -> list[float]:
        return [self.x, self.y, self.z]


@dataclass(frozen=True)
class Turn:
    """A unit quaternion."""

    axis: Vec = Vec()
    w: float = 1

    def __mul__(self, first: Turn) -> Turn:
        return Turn(first.axis * self.w + self.axis * first.w + self.axis.cross(first.axis),
                    self.w * first.w - self.axis.dot(first.axis))

    def __call__(self, point: Vec) -> Vec:
        twice = self.axis.cross(point) * 2
        return point + twice * self.w + self.axis.cross(twice)

    def undone(self) -> Turn:
        return Turn(self.axis * -1, self.w)

    def numbers(self) -> list[float]:
        return [*self.axis.numbers(), self.w]


def turn(x: float = 0, y: float = 0, z: float = 0) -> Turn:
    """Degrees about x, then z, then y. A negative x swings a hanging limb forwards."""
    def about(axis: Vec, degrees: float) -> Turn:
        half = math.radians(degrees) / 2
        return Turn(axis * math.sin(half), math.cos(half))

    return about(Vec(y=1), y) * about(Vec(z=1), z) * about(Vec(x=1), x)


def hanging_along(direction: Vec) -> Turn:
    """The shortest turn that points a hanging limb this way."""
    down = Vec(y=-1)
    halfway = (down + direction.unit()).unit()
    return Turn(down.cross(halfway), down.dot(halfway))
