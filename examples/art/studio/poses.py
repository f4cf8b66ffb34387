"""Reads source/poses.txt, whose first lines explain the fields."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .pixels import Point, SourceError, point, read_lines

FACINGS = ("down", "right", "up")


class Foot(NamedTuple):
    sole: Point
    boot: str


class Smear(NamedTuple):
    x: int
    y: int
    radius_x: int
    radius_y: int
    start: int
    end: int
    thickness: int


@dataclass
class Pose:
    place: str
    facing: str
    body: Point
    head: Point
    grip: Point
    hand: Point
    feet: tuple[Foot, Foot]
    sword: str
    tail: str
    face: str
    mirrored: bool = False
    strike: bool = False
    smear: Smear | None = None
    hold: tuple[str, ...] = ()
    dropped: Point | None = None
    lying: Point | None = None
    water: int | None = None


@dataclass
class Cycle:
    name: str
    loops: bool
    milliseconds: list[int]
    stride: int
    rows: dict[str, list[Pose]] = field(default_factory=dict)


def _foot(text: str) -> Foot:
    sole, boot = text.rsplit(",", 1)
    return Foot(point(sole), boot)


def _pose(place: str, facing: str, words: list[str]) -> Pose:
    body, head, grip, hand, foot, other_foot, sword, tail, face, *extras = words
    feet = _foot(foot), _foot(other_foot)
    pose = Pose(place, facing, point(body), point(head), point(grip), point(hand), feet, sword, tail, face)
    for extra in extras:
        match extra.split("="):
            case ["strike"]:
                pose.strike = True
            case ["smear", numbers]:
                pose.smear = Smear(*map(int, numbers.split(",")))
            case ["hold", names]:
                pose.hold = tuple(names.split("+"))
            case ["dropped", at]:
                pose.dropped = point(at)
            case ["lying", at]:
                pose.lying = point(at)
            case ["water", ripple]:
                pose.water = int(ripple)
            case _:
                raise ValueError(f"unknown word '{extra}'")
    return pose


def read_cycles() -> list[Cycle]:
    cycles: list[Cycle] = []
    facing = ""
    for place, words in read_lines("poses.txt"):
        try:
            match words:
                case ["cycle", name, "loop" | "once" as mode, *rest]:
                    options = dict(word.split("=") for word in rest)
                    milliseconds = [int(each) for each in options["ms"].split(",")]
                    cycles.append(Cycle(name, mode == "loop", milliseconds, int(options.get("stride", 0))))
                case ["facing", facing]:
                    cycles[-1].rows[facing] = []
                case ["facing", facing, "mirrors", other]:
                    rows = cycles[-1].rows
                    rows[facing] = [replace(pose, facing=facing, mirrored=True) for pose in rows[other]]
                case _:
                    cycles[-1].rows[facing].append(_pose(place, facing, words))
        except (ValueError, TypeError, LookupError) as error:
            raise SourceError(f"{place}: cannot read this line: {error}") from error
    for cycle in cycles:
        for facing in FACINGS:
            if len(cycle.rows.get(facing, [])) != len(cycle.milliseconds):
                raise SourceError(f"source/poses.txt: {cycle.name} facing {facing} needs one pose for each duration")
    return cycles
