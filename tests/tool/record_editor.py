"""Records docs/images/editor.gif: a short session of `flipbook edit` on the examples' hero.

Usage: xvfb-run -a /usr/bin/python3 tests/tool/record_editor.py PATH/TO/flipbook docs/images/editor.gif

It takes a picture after each action and says how long to show it, so a slow machine makes the same film. While it
shows an animation, it steps through that with the arrow key.
"""

import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from widget_map import MappedWindow, Place, Point, xdotool

HERO = Path(__file__).resolve().parents[2] / "examples/art/hero.png"
SIZE = (1200, 720)
CLEAR = 255
ARROW = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]


class Film:
    def __init__(self, window: MappedWindow) -> None:
        self.ui = window
        self.pointer: Point = (SIZE[0] // 2, SIZE[1] // 2)
        self.pictures: list[Image.Image] = []
        self.durations: list[int] = []

    def add(self, picture: Image.Image, ms: int) -> None:
        picture = picture.copy()
        arrow = [(self.pointer[0] + x, self.pointer[1] + y) for x, y in ARROW]
        ImageDraw.Draw(picture).polygon(arrow, "white", "black")
        self.pictures.append(picture)
        self.durations.append(ms)

    def hold(self, ms: int) -> None:
        self.ui.press("Shift_L")  # some changes are laid out a frame late
        self.add(self.ui.picture(), ms)

    def glide(self, place: Place, dragging: bool = False) -> None:
        start, end = self.pointer, self.ui.find(place).at() if isinstance(place, str) else place
        still = self.ui.picture()
        for share in (0.1, 0.3, 0.55, 0.8, 0.95, 1):
            x, y = (round(a + share * (b - a)) for a, b in zip(start, end))
            self.pointer = (x, y)
            if dragging:
                self.ui.point_at(self.pointer)
            self.add(self.ui.picture() if dragging else still, 90 if dragging else 40)

    def click(self, place: Place) -> None:
        self.glide(place)
        self.ui.click(self.pointer)
        self.hold(400)

    def drag(self, start: Place, end: Place) -> None:
        self.glide(start)
        self.ui.send(*self.ui.moving_to(self.pointer), "mousedown", 1)
        self.glide(end, dragging=True)
        self.ui.send("mouseup", 1)
        self.hold(300)

    def enter(self, name: str) -> None:
        for letter in name:
            self.ui.write(letter)
            self.add(self.ui.picture(), 70)
        self.ui.press("Return")

    def play(self, *durations: int) -> None:
        self.ui.press("Home")
        for ms in durations:
            self.add(self.ui.picture(), ms)
            self.ui.press("period")

    def save(self, path: Path) -> None:
        """Uses one palette, and leaves each frame clear where it has not changed."""
        samples = self.pictures[::8]
        together = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for index, picture in enumerate(samples):
            together.paste(picture, (0, SIZE[1] * index))
        palette = together.quantize(255, method=2)  # an octree keeps the rare colours of the art
        whole = [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in self.pictures]
        changes = [after.copy() for after in whole[1:]]
        for before, after in zip(whole, changes):
            difference = Image.frombytes("L", SIZE, ImageChops.difference(before, after).tobytes())
            after.paste(CLEAR, mask=difference.point([255] + [0] * 255))
        whole[0].save(path, save_all=True, append_images=changes, duration=self.durations, loop=0, transparency=CLEAR,
                      disposal=1, optimize=False)


def edit(film: Film) -> None:
    ui = film.ui
    film.hold(700)
    film.drag("sheet/cell 6", "sheet/cell 11")
    film.enter("walk")
    film.play(*[100] * 6)
    film.drag("sheet/cell 12", "sheet/cell 15")
    film.enter("attack")
    ui.press("Home")
    film.click("timeline/loop")
    x, y = ui.find("timeline/step 0").at(1)
    film.drag((x, y), (x + 70, y))
    film.click("timeline/step 1")
    film.click("timeline/add marker")
    film.enter("hit")
    film.click("stage/box")
    frame = ui.find("stage/frame")
    film.drag(frame.at(28.5 / 48, 6.5 / 48), frame.at(45.5 / 48, 32.5 / 48))
    film.enter("blade")
    film.hold(600)
    film.play(*[150, 100, 100, 300] * 2)

    film.click("toolbar/Graph")
    ui.press("space")
    film.click("graph/Add state")
    film.click("graph/One for each animation")
    film.click("graph/state attack")
    film.click("selection/then")
    film.click("selection/option walk")
    film.drag("graph/handle walk", "graph/state attack")
    film.click("selection/on")
    film.enter("swing")
    ui.press("ctrl+s")
    film.hold(2500)


def main(command: Path, out: Path) -> None:
    with tempfile.TemporaryDirectory() as name, Image.open(HERO) as hero:
        folder = Path(name)
        sheet = Image.new("RGBA", (288, 144))
        for place, row in enumerate([1, 4, 13]):  # idle, walk and attack, facing right
            sheet.paste(hero.crop((0, 48 * row, 288, 48 * row + 48)), (0, 48 * place))
        sheet.save(folder / "hero.png")
        window = MappedWindow([command.resolve(), "edit", "hero.png", "--layout", "none"], folder, folder / ".widgets")
        try:
            xdotool("windowsize", window.id, *SIZE)
            window.wait("the new size", lambda: window.find("window/caught up")[2:4] == SIZE)
            x, y = window.find("bar/sheet").at()
            window.drag((x, y), (x - 32, y))
            window.click("sheet/grid")
            window.click("sheet/fit")
            film = Film(window)
            edit(film)
            film.save(out)
        finally:
            window.stop()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
