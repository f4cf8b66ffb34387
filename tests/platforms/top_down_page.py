"""Plays the top-down example in a browser, and finds the hero's own drawings in the screenshots, pixel for pixel.

usage: top_down_page.py PAGE.html SCREENSHOT_FOLDER
"""

import signal
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Optional

from chromium import Page, open_page
from PIL import Image, ImageOps

ART = Path(__file__).resolve().parents[2] / "examples" / "art"
WIDTH, HEIGHT, SCALE = 256, 144, 5
CELL, PIVOT = 48, (24, 36)
ROWS = {"idle": 0, "walk": 3, "run": 6, "attack": 12, "swim": 30}

# From here on the page's time moves only when the test says so, and a slow machine sees what a fast one does.
TAKE_THE_CLOCK = """new Promise(taken => {
    const realFrame = requestAnimationFrame.bind(window);
    let now = performance.now(), nextFrame;
    performance.now = () => now;
    window.requestAnimationFrame = callback => { nextFrame = callback; taken(); };
    window.play = ticks => new Promise(done => realFrame(() => {
        while (ticks--) nextFrame(now += 1000 / 60);
        realFrame(() => done());
    }));
})"""


class Sighting(NamedTuple):
    step: int
    x: int
    y: int


def drawing(cycle: str, facing: str, step: int, armour: str) -> Image.Image:
    row = ROWS[cycle] + (0 if facing == "down" else 1)
    cell = Image.new("RGBA", (CELL, CELL))
    for layer in ("body", armour, "hair", "weapon"):
        sheet = Image.open(ART / f"hero_{layer}.png").convert("RGBA")
        cell.alpha_composite(sheet.crop((step * CELL, row * CELL, (step + 1) * CELL, (row + 1) * CELL)))
    return ImageOps.mirror(cell) if facing == "left" else cell


def find_hero(shot: Image.Image, cycle: str, facing: str, armour: str = "armour") -> Optional[Sighting]:
    """The step and the pivot's place, if every opaque pixel of one of the cycle's drawings is on the screen."""
    screen = shot.resize((WIDTH, HEIGHT), Image.Resampling.NEAREST).tobytes()
    for step in range(8):
        art = drawing(cycle, facing, step, armour).tobytes()
        pixels = [((i // 4 // CELL * WIDTH + i // 4 % CELL) * 4, art[i:i + 4]) for i in range(0, len(art), 4)]
        opaque = [(offset, colour) for offset, colour in pixels if colour[3] == 255]
        for start in range(-PIVOT[0] * 4, len(screen), 4) if opaque else ():
            if all(screen.startswith(colour, start + offset) for offset, colour in opaque):
                y, x = divmod(start // 4 + PIVOT[1] * WIDTH + PIVOT[0], WIDTH)
                return Sighting(step, x, y)
    return None


def expect(holds: bool, promise: str) -> None:
    if not holds:
        raise AssertionError(promise)
    print("ok:", promise)


def play(page: Page, folder: Path) -> None:
    def hold(ticks: int, *keys: str) -> None:
        for key in keys:
            page.key(key, True)
        page.evaluate(f"play({ticks})")
        for key in keys:
            page.key(key, False)

    def see(cycle: str, facing: str, armour: str = "armour") -> Sighting:
        shot = page.screenshot()
        shot.save(folder / f"{cycle}_{facing}_{armour}.png")
        sighting = find_hero(shot, cycle, facing, armour)
        if sighting is None:
            raise AssertionError(f"she is not shown in {cycle}, facing {facing}: see the screenshots in {folder}")
        return sighting

    steps: set[int] = set()
    while len(steps) < 2 and not page.complaints:
        if sighting := find_hero(page.screenshot(), "idle", "right"):
            steps.add(sighting.step)
        time.sleep(0.2)
    expect(len(steps) == 2, "she breathes by the browser's own clock")
    expect(page.evaluate("canvas.getContext('webgl2') !== null"), "the context is WebGL2")
    page.evaluate(TAKE_THE_CLOCK)

    shot = page.screenshot()
    crisp = shot.resize((WIDTH, HEIGHT), Image.Resampling.NEAREST).resize(shot.size, Image.Resampling.NEAREST)
    expect(shot.tobytes() == crisp.tobytes(), f"every pixel is a square of {SCALE}")
    hold(10)
    start = see("idle", "right")

    hold(30, "ArrowRight")
    walked = see("walk", "right")
    expect(21 <= walked.x - start.x <= 23 and walked.y == start.y, "she walks right at 45 pixels a second")
    hold(1, "Space")
    hold(6)
    expect(see("attack", "right").step == 1, "Space brings the strike within 100 ms")
    hold(30)
    hold(10, "ArrowLeft")
    turned = see("walk", "left")
    expect(turned.x < walked.x, "she walks left, mirrored")
    hold(22, "ArrowDown", "Digit1")
    expect(see("walk", "down", "armour_plate").y > turned.y, "she walks down, and 1 changes her armour")
    hold(10, "ArrowRight", "ShiftLeft")
    expect(see("run", "right", "armour_plate").x > turned.x + 8, "Shift makes her run")
    hold(70, "ArrowRight", "ShiftLeft")
    expect(see("swim", "right", "armour_plate").x > 112, "she swims in the pond")
    expect(not page.complaints, "the console is empty")


def give_up(*_: object) -> None:
    raise TimeoutError("the page did not get through the test in five minutes")


def main() -> None:
    file, folder = map(Path, sys.argv[1:])
    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(300)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=str(file.parent))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with open_page(f"http://127.0.0.1:{server.server_port}/{file.name}", WIDTH * SCALE, HEIGHT * SCALE) as page:
            try:
                play(page, folder)
            finally:
                sys.stdout.writelines(line + "\n" for line in page.complaints)


if __name__ == "__main__":
    main()
