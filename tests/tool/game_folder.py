"""A small project for the tests of build, info, lint and pack."""

import json
from typing import Any

from command import CommandTest, cell, strip

HERO: dict[str, Any] = {
    "flipbook": 2,
    "source": "hero.png",
    "grid": {"frame": [8, 8], "layout": "none"},
    "animations": [
        {"name": "stand", "frames": [0], "ms": 100, "boxes": [{"name": "body", "rect": [1, 1, 2, 6]}],
         "points": [{"name": "head", "at": [2, 1]}]},
        {"name": "wave", "frames": [1, 2, 3], "ms": [50, 200, 100], "passes": 1,
         "markers": [{"step": 1, "name": "hello"}]},
    ],
    "parameters": {"joy": 0.5, "awake": True},
    "graph": {
        "initial": "stand",
        "states": [{"name": "stand"}, {"name": "wave", "next": "stand"}],
        "transitions": [{"from": "stand", "to": "wave", "on": "greet", "when": "joy > 0 && awake"}],
    },
    "parts": [{"name": "hat", "options": {"tall": "hat.png"}}],
}


class GameTest(CommandTest):
    """`art` has the sprites `hero` and `enemies/bat`."""

    def setUp(self) -> None:
        super().setUp()
        (self.folder / "art/enemies").mkdir(parents=True)
        self.draw("art/hero.png", None)
        self.draw("art/hat.png", (9, 9, 9, 255))
        self.draw("art/enemies/bat.png", (90, 0, 90, 255))
        self.write("art/hero.json", HERO)
        self.bat({"name": "fly", "frames": [0, 1], "ms": 100})

    def draw(self, name: str, color: tuple[int, int, int, int] | None) -> None:
        strip([cell(index, color) for index in range(4)]).save(self.folder / name)

    def write(self, name: str, sprite: dict[str, Any]) -> None:
        (self.folder / name).write_text(json.dumps(sprite, indent=1))

    def bat(self, *animations: dict[str, Any]) -> None:
        self.write("art/enemies/bat.json", {"flipbook": 1, "source": "bat.png", "grid": HERO["grid"],
                                            "animations": animations})
