"""His joints, and the shapes that hang on them. Lengths are metres, and at rest no joint is turned."""

import math
from dataclasses import dataclass, field

from .space import Turn, Vec, turn

SIDES = {"left": 1, "right": -1}
ANKLE, LEG_BONE, HIP_WIDTH = 0.1, 0.25, 0.12

# Each joint's parent, and its place in the model.
JOINTS: dict[str, tuple[str, Vec]] = {
    "root": ("", Vec()),
    "hips": ("root", Vec(0, 0.6)),
    "chest": ("hips", Vec(0, 0.72)),
    "head": ("chest", Vec(0, 1.04)),
    "plume": ("head", Vec(0, 1.56)),
    "cape": ("chest", Vec(0, 1.02, -0.14)),
    "hem": ("cape", Vec(0, 0.72, -0.23)),
}
for name, sign in SIDES.items():
    JOINTS |= {
        f"{name}_thigh": ("hips", Vec(sign * HIP_WIDTH, ANKLE + 2 * LEG_BONE)),
        f"{name}_shin": (f"{name}_thigh", Vec(sign * HIP_WIDTH, ANKLE + LEG_BONE)),
        f"{name}_foot": (f"{name}_shin", Vec(sign * HIP_WIDTH, ANKLE)),
        f"{name}_arm": ("chest", Vec(sign * 0.28, 0.96)),
        f"{name}_forearm": (f"{name}_arm", Vec(sign * 0.28, 0.77)),
        f"{name}_hand": (f"{name}_forearm", Vec(sign * 0.28, 0.58)),
    }

STEEL, BLADE, MAIL, SLIT = "b9c6dc", "eef6ff", "66708f", "241c33"
BLUE, RED, GOLD, LEATHER, WHITE = "3f74d8", "dc3c48", "f6bd48", "8e5634", "ffffff"

SHIELD_COLORS = {".": BLUE, "#": BLADE, "o": GOLD}
SHIELD = ["...##...", "...##...", "...##...", "###oo###", "###oo###", "...##...", "...##...", "...##..."]


@dataclass(frozen=True)
class Ring:
    """An ellipse around the y axis. Its colour runs on to the next ring, and its joints share it equally."""

    y: float
    width: float
    depth: float
    color: str
    joints: str
    z: float = 0


@dataclass(frozen=True)
class Vertex:
    position: Vec
    normal: Vec
    uv: tuple[float, float]
    color: str
    joints: str


@dataclass
class Surface:
    vertices: list[Vertex] = field(default_factory=list)
    indices: list[int] = field(default_factory=list)

    def loft(self, rings: list[Ring], at: Vec = Vec(), turned: Turn = Turn(), sides: int = 8) -> None:
        """Stretches a skin over rising rings, smooth around them and creased at each one."""
        for low, high in zip(rings, rings[1:]):
            first = len(self.vertices)
            for side in range(sides):
                angle = math.tau * side / sides
                across, ahead = math.sin(angle), math.cos(angle)
                ends = [Vec(ring.width * across, ring.y, ring.z + ring.depth * ahead) for ring in (low, high)]
                around = Vec((low.width + high.width) * ahead, 0, -(low.depth + high.depth) * across)
                normal = turned(around.cross(ends[1] - ends[0]).unit())
                for ring, end in zip((low, high), ends):
                    uv = (0.5 + end.x / max(low.width, high.width) / 2, 0.5 + end.z / max(low.depth, high.depth) / 2)
                    self.vertices.append(Vertex(at + turned(end), normal, uv, low.color, ring.joints))
                here, beside = first + 2 * side, first + 2 * ((side + 1) % sides)
                self.indices += [here, beside, here + 1] if low.width else []
                self.indices += [beside, beside + 1, here + 1] if high.width else []

    def solid(self, joint: str, profile: list[tuple[float, float, str]], at: Vec = Vec(), turned: Turn = Turn(),
              squash: float = 1, sides: int = 8) -> None:
        """A rigid shape turned on a lathe, from each ring's height, radius and colour."""
        self.loft([Ring(y, radius, radius * squash, color, joint) for y, radius, color in profile], at, turned, sides)


def add_trunk(skin: Surface) -> None:
    skin.loft([Ring(0.5, 0, 0, MAIL, "hips"), Ring(0.47, 0.26, 0.21, GOLD, "hips"),
               Ring(0.51, 0.25, 0.2, BLUE, "hips"), Ring(0.65, 0.2, 0.155, LEATHER, "hips"),
               Ring(0.73, 0.2, 0.155, BLUE, "hips chest"), Ring(0.92, 0.24, 0.185, BLUE, "chest"),
               Ring(0.99, 0.19, 0.16, RED, "chest"), Ring(1.03, 0.21, 0.19, RED, "chest"),
               Ring(1.1, 0, 0, RED, "chest")], sides=10)
    skin.solid("hips", [(0, 0.06, GOLD), (0.04, 0.055, GOLD), (0.04, 0, GOLD)], Vec(0, 0.69, 0.14), turn(x=90))
    skin.loft([Ring(0.36, 0, 0, RED, "hem", -0.29), Ring(0.38, 0.27, 0.035, RED, "hem", -0.29),
               Ring(0.72, 0.23, 0.045, RED, "cape hem", -0.23), Ring(1.03, 0.17, 0.04, RED, "chest", -0.16)])


def add_head(skin: Surface) -> None:
    skin.solid("head", [(1.06, 0, STEEL), (1.07, 0.22, STEEL), (1.16, 0.255, STEEL), (1.34, 0.255, GOLD),
                        (1.39, 0.255, STEEL), (1.49, 0.2, STEEL), (1.55, 0.1, STEEL), (1.56, 0, STEEL)], sides=12)
    # The visor is a T: two dark shapes that just break the front of the helmet.
    skin.solid("head", [(1.23, 0, SLIT), (1.23, 0.215, SLIT), (1.31, 0.215, SLIT), (1.31, 0, SLIT)],
               Vec(z=0.09), squash=0.85, sides=12)
    skin.solid("head", [(1.12, 0, SLIT), (1.12, 0.05, SLIT), (1.24, 0.05, SLIT)], Vec(z=0.235), squash=0.6)
    skin.loft([Ring(-0.36, 0, 0, RED, "plume", -0.16), Ring(-0.25, 0.06, 0.08, RED, "plume", -0.03),
               Ring(-0.09, 0.075, 0.1, RED, "plume", 0.06), Ring(0.05, 0.06, 0.08, RED, "head", 0.05),
               Ring(0.12, 0, 0, RED, "head")], Vec(0, 1.57, -0.02), turn(x=90) * turn(y=180), sides=6)


def add_limbs(skin: Surface, side: str) -> None:
    thigh, shin, foot, arm, forearm, hand = (f"{side}_{part}"
                                             for part in ("thigh", "shin", "foot", "arm", "forearm", "hand"))
    leg = Vec(SIDES[side] * HIP_WIDTH)
    skin.loft([Ring(0, 0, 0, LEATHER, foot, 0.03), Ring(0, 0.095, 0.15, LEATHER, foot, 0.03),
               Ring(0.08, 0.09, 0.14, LEATHER, foot, 0.03), Ring(0.13, 0.075, 0.08, LEATHER, f"{foot} {shin}"),
               Ring(0.26, 0.09, 0.09, MAIL, shin), Ring(0.27, 0.07, 0.07, MAIL, shin),
               Ring(0.35, 0.08, 0.085, MAIL, f"{shin} {thigh}"), Ring(0.58, 0.09, 0.09, MAIL, thigh)], leg)
    shoulder = Vec(JOINTS[arm][1].x)
    skin.loft([Ring(0.51, 0, 0, LEATHER, hand), Ring(0.54, 0.075, 0.075, LEATHER, hand),
               Ring(0.62, 0.075, 0.075, STEEL, f"{hand} {forearm}"), Ring(0.72, 0.07, 0.07, MAIL, forearm),
               Ring(0.77, 0.06, 0.06, MAIL, f"{forearm} {arm}"), Ring(0.92, 0.065, 0.065, MAIL, arm)], shoulder)
    skin.solid(arm, [(0.89, 0, STEEL), (0.89, 0.115, STEEL), (0.97, 0.11, STEEL), (1.03, 0.06, STEEL),
                     (1.04, 0, STEEL)], shoulder)


def add_arms(skin: Surface, painted: Surface) -> None:
    grip, ahead = JOINTS["right_hand"][1], turn(x=90)
    skin.solid("right_hand", [(-0.15, 0, GOLD), (-0.11, 0.04, GOLD), (-0.07, 0.02, GOLD)], grip, ahead, sides=4)
    skin.solid("right_hand", [(0.07, 0, GOLD), (0.08, 0.05, GOLD), (0.13, 0.055, GOLD), (0.13, 0, GOLD)],
               grip, ahead, squash=2.6, sides=4)
    skin.solid("right_hand", [(0.13, 0.036, BLADE), (0.52, 0.036, BLADE), (0.64, 0, BLADE)], grip, ahead,
               squash=1.7, sides=4)
    strap, outwards = Vec(0.33, 0.56), turn(z=-135)
    skin.solid("left_forearm", [(0, 0, LEATHER), (0, 0.23, GOLD), (0.04, 0.23, GOLD), (0.05, 0.18, GOLD)],
               strap, outwards, sides=12)
    painted.solid("left_forearm", [(0.05, 0.18, WHITE), (0.08, 0, WHITE)], strap, outwards, sides=12)


def surfaces() -> tuple[Surface, Surface]:
    """All that has vertex colours, and the shield's face, which has a texture."""
    skin, painted = Surface(), Surface()
    add_trunk(skin)
    add_head(skin)
    for side in SIDES:
        add_limbs(skin, side)
    add_arms(skin, painted)
    return skin, painted
