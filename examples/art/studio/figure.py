"""Hangs the parts on a pose, back to front, and splits the result into paper-doll layers."""

from typing import NamedTuple

from .pixels import Kit, Pixels, Point, add, flipped_x, moved, recoloured, turned_left
from .poses import Pose
from .strokes import crescent, limb, pointed

LAYERS = ("body", "armour", "hair", "weapon")
NECK = (0, -14)


class Joints(NamedTuple):
    """Where things join a body at rest. Of each pair, the sword's side comes first."""

    shoulders: tuple[Point, Point]
    hips: tuple[Point, Point]
    knot: Point


JOINTS = {
    "down": Joints(((-5, -12), (5, -12)), ((-2, -7), (3, -7)), (4, -11)),
    "right": Joints(((-2, -12), (2, -12)), ((0, -7), (1, -7)), (-5, -10)),
    "up": Joints(((5, -12), (-5, -12)), ((3, -7), (-2, -7)), (-2, -10)),
}


class Piece(NamedTuple):
    layer: str
    pixels: Pixels
    outline_over: bool = False  # Whether its outline also crosses what is behind it.


class Figure:
    """One drawing of the hero, in pixels from the pivot."""

    def __init__(self, kit: Kit, pose: Pose, armour: str, weapon: str) -> None:
        self.kit, self.pose, self.armour = kit, pose, armour
        self.joints = JOINTS["down" if pose.mirrored else pose.facing]
        self.neck = add(NECK, pose.body)
        self.hands = add(pose.grip, pose.body), add(pose.hand, pose.body)
        self.blade: Pixels = {}
        self.smear: Pixels = {}
        if pose.sword != "-":
            self.blade = moved(pointed(kit, weapon, pose.sword), pose.dropped or self.hands[0])
        if pose.smear:
            self.smear = crescent(pose.smear, "".join(kit[f"{weapon}.smear"].values()))

    def shown(self, at: Point) -> Point:
        """Where a joint ends up, once the figure is laid down or mirrored."""
        x, y = add((at[1], -at[0]), self.pose.lying) if self.pose.lying else at
        return -x if self.pose.mirrored else x, y

    def layers(self) -> dict[str, Pixels]:
        """Each layer is whole but for what the layers under it hide, so any of them can be taken off."""
        pieces = self._pieces()
        layers = {}
        for count, layer in enumerate(LAYERS, 1):
            alone = layer == "weapon" and self.pose.facing == "up"
            painted = self._paint([each for each in pieces if each.layer in ([layer] if alone else LAYERS[:count])])
            pixels = {at: letter for at, (owner, letter) in painted.items() if owner == layer}
            if self.pose.water is not None:
                pixels = {at: letter for at, letter in pixels.items() if at[1] < 1}
                if layer == "body":
                    pixels |= self.kit[f"ripple.{self.pose.water}"]
            layers[layer] = flipped_x(pixels) if self.pose.mirrored else pixels
        return layers

    def _paint(self, pieces: list[Piece]) -> dict[Point, tuple[str, str]]:
        canvas: dict[Point, tuple[str, str]] = {}
        filled: set[Point] = set()
        for piece in pieces:
            for at, letter in self.kit.outline(piece.pixels).items():
                if piece.outline_over or at not in filled:
                    canvas[at] = piece.layer, letter
            canvas |= {at: (piece.layer, letter) for at, letter in piece.pixels.items()}
            filled.update(piece.pixels)
        return canvas

    def _pieces(self) -> list[Piece]:
        pose = self.pose
        smear, blade = [Piece("weapon", self.smear)], [Piece("weapon", self.blade, True)]
        dropped: list[Piece] = []
        if pose.dropped:
            dropped, blade = [Piece("weapon", {at: c for at, c in self.blade.items() if at[1] < -1})], []
        legs = self._leg(1) + self._leg(0)
        trunk = legs + self._torso() + self._head()
        if pose.facing == "down":
            pieces = self._tail() + trunk + self._arm(1) + blade + self._arm(0)
        elif pose.facing == "right":
            pieces = self._tail() + self._arm(1) + trunk + blade + self._arm(0)
        else:
            pieces = blade + self._arm(0) + self._arm(1) + trunk + self._tail()
        if pose.lying:
            pieces = [each._replace(pixels=moved(turned_left(each.pixels), pose.lying)) for each in pieces]
        return dropped + smear + pieces

    def _leg(self, side: int) -> list[Piece]:
        foot = self.pose.feet[side]
        sideways = self.pose.facing == "right"
        hip = add(self.joints.hips[side], self.pose.body)
        ankle = add(foot.sole, (-1, -4) if sideways else (0, -4))
        boot = self.kit[f"boot.{foot.boot}.{self.pose.facing}"]
        leg = limb((hip[0], min(hip[1], ankle[1])), ankle, "cc" if sideways else "ccC") | moved(boot, foot.sole)
        in_shadow = sideways and side == 1
        return [Piece("body", recoloured(leg, "cGl", "ClL") if in_shadow else leg, sideways)]

    def _arm(self, side: int) -> list[Piece]:
        shoulder, hand = add(self.joints.shoulders[side], self.pose.body), self.hands[side]
        arm = limb(shoulder, hand, "sS") | moved(self.kit["hand"], hand)
        sleeve = moved(self.kit[f"{self.armour}.sleeve"], shoulder)
        held = [Piece("body", moved(self.kit[name], hand), True) for name in self.pose.hold if side == 1]
        if self.pose.facing == "right" and side == 1:
            arm = recoloured(arm, "s", "S")
        below_sleeve = {at: letter for at, letter in arm.items() if abs(at[0] - shoulder[0] + 0.5) > 1
                        or abs(at[1] - shoulder[1] + 0.5) > 2}
        return held + [Piece("body", below_sleeve, True), Piece("body", arm), Piece("armour", sleeve)]

    def _faced(self, name: str) -> Pixels:
        """A part for this facing, flipped beforehand in a mirrored pose so that its light stays on one side."""
        part = self.kit[f"{name}.{self.pose.facing}"]
        return flipped_x(part) if self.pose.mirrored else part

    def _torso(self) -> list[Piece]:
        return [Piece(layer, moved(self._faced(name), self.neck))
                for layer, name in (("body", "torso"), ("armour", self.armour))]

    def _head(self) -> list[Piece]:
        facing, at = self.pose.facing, add(self.neck, self.pose.head)
        face = {} if facing == "up" else self._faced(f"face.{self.pose.face}")
        return [Piece("body", moved(self._faced("head") | face, at), True),
                Piece("hair", moved(self._faced("hair"), at))]

    def _tail(self) -> list[Piece]:
        tail = self.kit[f"tail.{self.pose.tail}"]
        knot = add(add(self.neck, self.pose.head), self.joints.knot)
        # The ponytail falls to the hero's left, which is the right of the screen in poses written facing down.
        on_right = self.pose.facing == "down" or self.pose.mirrored
        return [Piece("hair", moved(flipped_x(tail) if on_right else tail, knot), True)]
