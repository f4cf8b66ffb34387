"""A program's window on a real X display, worked by keyboard, mouse and drag and drop as a person would."""

import os
import subprocess
import time
from pathlib import Path
from typing import Callable

from PIL import Image, ImageChops, ImageGrab
from Xlib import X, display, protocol  # type: ignore[import]

from command import BIN, Color, CommandTest
from widget_map import xdotool as xdotool

Box = tuple[int, int, int, int]


def box_of(image: Image.Image, color: Color) -> Box | None:
    """The smallest box around every pixel of exactly this colour."""
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, color[:3])).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point([255] + [0] * 255).getbbox()


class WindowTest(CommandTest):
    def launch(self, *words: object, program: str = "flipbook", title: str = "flipbook") -> None:
        self.program = subprocess.Popen([str(word) for word in (BIN / program, *words)], cwd=self.folder)
        self.addCleanup(self.program.wait)
        self.addCleanup(self.program.kill)
        self.window = xdotool("search", "--sync", "--onlyvisible", "--name", title)
        self.point_at(2, 2)  # with no window manager, keys go to the window under the pointer

    def close(self) -> None:
        xdotool("key", "Escape")
        self.assertEqual(self.program.wait(30), 0)

    def eventually(self, what: str, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + 20
        while not holds():
            self.assertLess(time.monotonic(), deadline, f"waited for {what}; the title is {self.title()!r}")
            time.sleep(0.02)

    def title(self) -> str:
        return xdotool("getwindowname", self.window)

    def title_becomes(self, start: str) -> None:
        self.eventually(repr(start), lambda: self.title().startswith(start))

    def screen(self, box: Box) -> Image.Image:
        return ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"]).convert("RGB")

    def point_at(self, x: int, y: int) -> None:
        xdotool("mousemove", "--window", self.window, x, y)

    def click(self, x: int, y: int) -> None:
        self.point_at(x, y)
        xdotool("click", 1)

    def drop(self, path: Path) -> None:
        """Plays a file manager's part in the XDND protocol."""
        server = display.Display()
        self.addCleanup(server.close)
        atom = server.intern_atom
        source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        target = server.create_resource_object("window", int(self.window))
        for name, data in [("XdndEnter", [5 << 24, atom("text/uri-list"), 0, 0]), ("XdndDrop", [0, 0, 0, 0])]:
            target.send_event(protocol.event.ClientMessage(window=target, client_type=atom(name),
                                                           data=(32, [source.id, *data])))
        server.flush()
        self.eventually("a request for the path", server.pending_events)
        while (request := server.next_event()).type != X.SelectionRequest:
            self.eventually("a request for the path", server.pending_events)
        request.requestor.change_property(request.property, request.target, 8, f"{path.as_uri()}\r\n".encode())
        request.requestor.send_event(protocol.event.SelectionNotify(
            time=request.time, requestor=request.requestor, selection=request.selection, target=request.target,
            property=request.property))
        server.flush()
