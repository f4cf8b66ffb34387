"""Works one of the command's windows by the names of its widgets, which it lists in a file after each frame.

The input is real: the X server delivers it as it would a person's. Each action returns once the window has handled it.
"""

import os
import subprocess
import time
from pathlib import Path
from typing import Callable, NamedTuple, Sequence, TypeVar

from PIL import Image, ImageGrab
from Xlib import display  # type: ignore[import]

Point = tuple[int, int]
Place = str | Point
T = TypeVar("T")


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, encoding="utf-8", check=True,
                          timeout=60).stdout.strip()


class Widget(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    value: str

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        """A point inside it, given as shares of its width and height."""
        return (int(self.left + across * (self.right - self.left)), int(self.top + down * (self.bottom - self.top)))


class MappedWindow:
    """A place is the name of a widget, which stands for its middle, or a point in the window."""

    def __init__(self, command: Sequence[object], folder: Path, map_file: Path) -> None:
        self.map_file = map_file
        self.taps = 0
        self.server = display.Display()  # an X server restarts when its last client goes, and refuses xdotool meanwhile
        self.program = subprocess.Popen([str(word) for word in command], cwd=folder,
                                        env={**os.environ, "FLIPBOOK_WIDGET_MAP": str(map_file)})
        try:
            self.find("window/caught up")
            self.id = xdotool("search", "--sync", "--onlyvisible", "--name", "flipbook")
            self.point_at((2, 2))  # with no window manager, keys go to the window under the pointer
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        self.program.kill()
        self.program.wait()
        self.server.close()

    def widgets(self) -> dict[str, Widget]:
        lines = self.map_file.read_text(encoding="utf-8").split("\n")[:-1] if self.map_file.exists() else []
        return {name: Widget(int(left), int(top), int(right), int(bottom), value)
                for name, left, top, right, bottom, value in (line.split("\t") for line in lines)}

    def wait(self, what: str, result: Callable[[], T | None]) -> T:
        """Returns the first result that is true."""
        deadline = time.monotonic() + 60
        while True:
            last_chance = time.monotonic() > deadline or self.program.poll() is not None
            if found := result():
                return found
            if last_chance:
                shown = {name: widget.value for name, widget in self.widgets().items() if "/cell " not in name}
                raise AssertionError(f"waited for {what}; exit status {self.program.poll()}; the window has {shown}")
            time.sleep(0.005)

    def find(self, name: str) -> Widget:
        return self.wait(name, lambda: self.widgets().get(name))

    def shows(self, name: str, words: str = "") -> None:
        """Waits for a widget whose value contains the words."""
        self.wait(f"{name} to show {words!r}", lambda: (found := self.widgets().get(name)) and words in found.value)

    def lacks(self, name: str) -> None:
        self.wait(f"{name} to go", lambda: name not in self.widgets())

    def title_has(self, words: str) -> None:
        self.wait(f"a title with {words!r}", lambda: words in xdotool("getwindowname", self.id))

    def picture(self, name: str = "window/caught up") -> Image.Image:
        return ImageGrab.grab(self.find(name)[:4], xdisplay=os.environ["DISPLAY"]).convert("RGB")

    def send(self, *words: object) -> None:
        """Runs xdotool, and waits until the window has handled that input or has closed."""
        self.taps += 1
        xdotool(*words)
        xdotool("key", "--delay", 0, "Pause")
        self.wait("the window to catch up", lambda: self.program.poll() is not None
                  or int(self.find("window/caught up").value) >= self.taps)

    def moving_to(self, place: Place) -> tuple[object, ...]:
        return ("mousemove", "--window", self.id, *(self.find(place).at() if isinstance(place, str) else place))

    def point_at(self, place: Place) -> None:
        self.send(*self.moving_to(place))

    def click(self, place: Place, button: int = 1, times: int = 1, holding: str = "") -> None:
        """Buttons 4 and 5 turn the wheel. `holding` is a key such as `shift`."""
        down, up = (("keydown", holding), ("keyup", holding)) if holding else ((), ())
        self.send(*self.moving_to(place), *down, *("mousedown", button, "mouseup", button) * times, *up)

    def drag(self, start: Place, *path: Place, button: int = 1) -> None:
        moves = [self.moving_to(place) for place in path]
        self.send(*self.moving_to(start), "mousedown", button)
        for move in moves:
            self.send(*move)
        self.send("mouseup", button)

    def press(self, *keys: str) -> None:
        """Keys are named as xdotool names them: `Return`, `ctrl+s`."""
        for key in keys:  # GLFW takes two very quick taps for one
            self.send("key", key)

    def write(self, words: str) -> None:
        """Types into the field that has the keyboard, or is about to."""
        self.shows("window/typing", "on")
        self.send("type", "--", words)

    def fill(self, field: str, words: str) -> None:
        """Replaces a field's text, and presses Enter."""
        self.click(field)
        self.press("ctrl+a")
        self.write(words)
        self.press("Return")

    def choose(self, field: str, option: str) -> None:
        self.click(field)
        self.click(f"{field.split('/')[0]}/option {option}")
