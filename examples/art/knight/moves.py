"""His clips. Each places the feet on the ground first and bends the legs to reach them, so that none slides."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from .body import ANKLE, HIP_WIDTH, JOINTS, LEG_BONE, SIDES
from .space import Turn, Vec, hanging_along, turn

STRIDE = 0.9  # of a whole cycle, which is two steps
STANCE = 0.56  # the share of it that a foot spends on the ground


@dataclass
class Pose:
    """The root's place in the model, the hips' above the root, and each joint's turn from its parent."""

    root: Vec
    hips: Vec
    turns: dict[str, Turn]

    def plant(self, side: str, ahead: float, lift: float = 0, apart: float = 0, tilt: float = 0) -> None:
        pelvis = self.turns["hips"]
        socket = self.root + self.hips + pelvis(JOINTS[f"{side}_thigh"][1] - JOINTS["hips"][1])
        reach = Vec(SIDES[side] * (HIP_WIDTH + apart), ANKLE + lift, ahead) - socket
        bend = math.degrees(math.acos(reach.length() / (2 * LEG_BONE)))  # which fails if the foot is out of reach
        thigh, knee = hanging_along(reach) * turn(x=-bend), turn(x=2 * bend)
        self.turns |= {f"{side}_thigh": pelvis.undone() * thigh, f"{side}_shin": knee,
                       f"{side}_foot": (thigh * knee).undone() * turn(x=tilt)}


def wave(phase: float, lag: float = 0) -> float:
    return math.cos(math.tau * (phase - lag))


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def idle(phase: float) -> Pose:
    pose = Pose(Vec(), Vec(0, 0.56 + 0.018 * wave(phase)), {
        "hips": turn(), "chest": turn(x=2 - 2 * wave(phase)), "head": turn(x=-4),
        "plume": turn(x=5 * math.sin(math.tau * phase)), "cape": turn(x=2), "hem": turn(x=4 - 4 * wave(phase)),
        "left_arm": turn(x=0, z=12), "left_forearm": turn(x=-75 - 5 * wave(phase)),
        "right_arm": turn(x=5, y=-15, z=-16), "right_forearm": turn(x=-60 - 5 * wave(phase)),
        "right_hand": turn(x=15)})
    pose.plant("left", 0.05, apart=0.03)
    pose.plant("right", -0.05, apart=0.03)
    return pose


def walk(phase: float) -> Pose:
    """The left foot lands at the start, and the right one halfway."""
    swing = wave(phase)
    pose = Pose(Vec(z=STRIDE * phase), Vec(0, 0.545 - 0.03 * wave(2 * phase, 0.08)), {
        "hips": turn(y=-7 * swing), "chest": turn(x=6, y=15 * swing), "head": turn(x=-6, y=-8 * swing),
        "plume": turn(x=10 * wave(2 * phase, 0.3)), "cape": turn(x=10 + 4 * wave(2 * phase, 0.2), y=-8 * swing),
        "hem": turn(x=14 + 12 * wave(2 * phase, 0.45)),
        "left_arm": turn(x=22 * swing, z=12), "left_forearm": turn(x=-80 - 8 * swing),
        "right_arm": turn(x=5 - 28 * swing, y=-15, z=-16), "right_forearm": turn(x=-60),
        "right_hand": turn(x=15 + 14 * swing)})
    for side, landing in (("left", 0.0), ("right", 0.5)):
        steps, into = divmod(phase - landing, 1)
        flight = max(0.0, (into - STANCE) / (1 - STANCE))
        arc = math.sin(math.pi * flight)
        pose.plant(side, STRIDE * (landing + steps + STANCE / 2 + smooth(flight)), lift=0.13 * arc,
                   tilt=35 * arc * (1 - 1.5 * flight))
    return pose


def attack(phase: float) -> Pose:
    """From the idle pose he winds up, stamps forwards with a cut, holds it and draws back."""
    beats = [0, 0.3, 0.45, 0.7, 1]

    def keyed(*values: float) -> float:
        beat = max(index for index, start in enumerate(beats[:-1]) if start <= phase)
        share = smooth((phase - beats[beat]) / (beats[beat + 1] - beats[beat]))
        return values[beat] + (values[(beat + 1) % len(values)] - values[beat]) * share

    pose = Pose(Vec(), Vec(0, keyed(0.578, 0.56, 0.47, 0.48), keyed(0, -0.05, 0.13, 0.12)), {
        "hips": turn(y=keyed(0, -12, 10, 10)),
        "chest": turn(x=keyed(0, -10, 18, 15), y=keyed(0, -25, 18, 20)),
        "head": turn(x=keyed(-4, 4, -14, -12), y=keyed(0, 28, -24, -26)),
        "plume": turn(x=keyed(0, -12, 30, -6)), "cape": turn(x=keyed(2, 10, 28, 0)),
        "hem": turn(x=keyed(0, -8, 35, 4)),
        "left_arm": turn(x=keyed(0, -30, 30, 25), z=keyed(12, 20, 25, 22)), "left_forearm": turn(x=-80),
        "right_arm": turn(x=keyed(5, -135, -62, -50), y=keyed(-15, -25, -15, -15), z=keyed(-16, 28, -8, -8)),
        "right_forearm": turn(x=keyed(-65, -45, -8, -10)), "right_hand": turn(x=keyed(15, 25, 62, 68))})
    drawing_back = math.sin(math.pi * max(0.0, (phase - beats[3]) / (1 - beats[3])))
    pose.plant("left", keyed(0.05, 0.1, 0.34, 0.34), lift=keyed(0, 0.12, 0, 0) + 0.06 * drawing_back, apart=0.03)
    pose.plant("right", -0.05, apart=0.03)
    return pose


# Each clip's pose from the share of it that has passed, its length in seconds, and how many spans its keys make.
CLIPS: dict[str, tuple[Callable[[float], Pose], float, int]] = {
    "idle": (idle, 4 / 3, 16), "walk": (walk, 2 / 3, 32), "attack": (attack, 5 / 6, 40)}
