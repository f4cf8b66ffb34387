"""The options that every example gets from examples/support, tried on the shortest one."""

import ctypes.util
import unittest

from PIL import Image, ImageOps

from command import ART, CommandTest, gif_frames, pixels


def hero_on_canvas(row: int, column: int, mirrored: bool = False) -> Image.Image:
    """What draw_sprite should show."""
    with Image.open(ART / "hero.png") as sheet:
        art = sheet.convert("RGBA").crop((column * 48, row * 48, column * 48 + 48, row * 48 + 48))
    canvas = Image.new("RGBA", (96, 54), (40, 44, 62, 255))
    canvas.alpha_composite(ImageOps.mirror(art) if mirrored else art, (24, 5))
    return canvas


@unittest.skipUnless(ctypes.util.find_library("EGL"), "without EGL, drawing needs a display")
class ExampleOptions(CommandTest):
    def test_a_screenshot_shows_the_last_tick_of_the_script(self) -> None:
        self.succeeds("--screenshot", "shot.png", "--seconds", 2.05, "--scale", 2, program="draw_sprite")
        self.assertEqual(pixels(self.picture("shot.png")), pixels(hero_on_canvas(4, 2, True).resize((192, 108), 0)))

    def test_a_gif_lasts_as_long_as_the_run(self) -> None:
        self.succeeds("--gif", "run.gif", "--every", 6, program="draw_sprite")
        frames = gif_frames(self.folder / "run.gif")
        self.assertEqual([delay for _, delay in frames], [100] * 24)
        for index, (image, _) in enumerate(frames):
            self.assertEqual(pixels(image), pixels(hero_on_canvas([3, 4, 5, 4][index // 6], index % 6, index >= 18)))

    def test_mistakes_are_one_line(self) -> None:
        self.fails(2, "unknown option", "--record", program="draw_sprite")
        self.fails(2, "--gif: expected a file name", "--gif", program="draw_sprite")
        self.fails(2, "--scale: expected", "--scale", "nan", program="draw_sprite")
        self.fails(1, "cannot write", "--screenshot", "no/folder.png", program="draw_sprite")
        self.fails(1, "--gif FILE", program="draw_sprite")
