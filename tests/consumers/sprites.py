"""Build the project in sprites/, which calls flipbook_add_sprites, and change its art between builds."""

import json
import os
import shutil
import struct
import unittest
from pathlib import Path

from consumers import CMAKE, Workspace

COMMAND = os.environ.get("FLIPBOOK_COMMAND", "")
GENERATORS = [name for name, tool in (("Ninja", "ninja"), ("Unix Makefiles", "make")) if shutil.which(tool)]


def write_picture(path: Path, *reds: int) -> None:
    """A TGA image of one row."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pixels = b"".join(bytes([0, 0, red, 255]) for red in reds)
    path.write_bytes(struct.pack("<2xB9xHHBB", 2, len(reds), 1, 32, 0x28) + pixels)


class Sprites(Workspace):
    def setUp(self) -> None:
        super().setUp()
        self.art = self.work / "my art"
        self.outside = self.work / "shared (v2)/héro #1 & $2, it's 100% [x]=y.tga"

    def write_hero(self, animation: str = "walk") -> None:
        (self.art / "hero.json").write_text(json.dumps({
            "flipbook": 1, "source": os.path.relpath(self.outside, self.art),
            "grid": {"frame": [1, 1], "layout": "none"},
            "animations": [{"name": animation, "frames": [0, 1], "ms": 100}]}), encoding="utf-8")

    def configure_game(self, **variables: object) -> str:
        self.art.mkdir(exist_ok=True)
        write_picture(self.outside, 10, 20)
        self.write_hero()
        return self.configure("sprites", False, ART=self.art, **variables)

    def make(self, target: str = "names", fails: bool = False) -> str:
        return self.call(CMAKE, "--build", self.build, "--target", target, fails=fails)

    def assert_builds_once(self, saying: str) -> str:
        said = self.make()
        self.assertIn(saying, said)
        self.assertNotRegex(self.make(), "written|Building|Linking")
        return said

    def assert_follows_the_art(self) -> None:
        self.assert_builds_once("1 sprite on 1 page; 3 files written")
        self.call(self.build / "names")
        write_picture(self.outside, 10, 30)
        self.assertNotIn("names.cpp", self.assert_builds_once("1 sprite"))
        write_picture(self.art / "deep/er/bat.tga", 1)
        self.assertIn("names.cpp", self.assert_builds_once("2 sprites"))
        write_picture(self.art / "deep/er/rat.tga", 2)
        self.assert_builds_once("3 sprites")
        shutil.rmtree(self.art / "deep")
        self.assert_builds_once("1 sprite")
        (self.build / "sprites-0.png").unlink()
        self.assert_builds_once("1 file written")
        self.configure("sprites")
        self.assertNotRegex(self.make(), "written|Building|Linking")
        self.configure("sprites", OPTIONS="--max-size;1")
        self.assert_builds_once("2 pages")

        (self.art / "hero.json").write_text('{"flipbook": 1,', encoding="utf-8")
        for _ in range(2):
            self.assertIn("hero.json", self.make(fails=True))
        self.write_hero("stroll")
        self.assertRegex(self.make(fails=True), "error.*walk")

    def test_follow_the_art(self) -> None:
        """With an installed flipbook, whose command is found beside it."""
        prefix = self.install_flipbook()
        (prefix / "bin").mkdir()
        (prefix / "bin/flipbook").symlink_to(COMMAND)
        for generator in GENERATORS:
            with self.subTest(generator):
                self.build = self.work / generator
                self.environment["CMAKE_GENERATOR"] = generator
                self.configure_game(CMAKE_PREFIX_PATH=prefix)
                self.assert_follows_the_art()

    def test_embedded(self) -> None:
        """With a fetched flipbook and a command that is given. Nothing but glm is looked for."""
        self.configure_game(FLIPBOOK_URL=self.publish_flipbook(), FLIPBOOK_COMMAND=COMMAND)
        self.make("game")
        self.assertEqual(self.call(self.build / "game"), "red 20\n")
        self.assertNotRegex((self.build / "CMakeCache.txt").read_text(encoding="utf-8"), "FLIPBOOK_STB_|nlohmann_|glfw")
        self.assertIn("expected the command of flipbook", self.configure("sprites", True, FLIPBOOK_COMMAND=CMAKE))
        self.assertIn("found nothing at", self.configure("sprites", True, FLIPBOOK_COMMAND=COMMAND, ART="missing"))

    def test_with_no_command(self) -> None:
        """A fetched flipbook compiles a command of its own, with none of the game's flags and no window library."""
        self.configure_game(FLIPBOOK_URL=self.publish_flipbook(), CMAKE_CXX_FLAGS="-fno-exceptions")
        self.make("game")
        self.assertEqual(self.call(self.build / "game"), "red 20\n")
        for cache in self.build.rglob("CMakeCache.txt"):
            self.assertNotRegex(cache.read_text(encoding="utf-8"), "(?im)^(glfw|FLIPBOOK_IMGUI|OPENGL|GIF_|TinyGLTF)")
        self.assertNotRegex(self.make("game"), "Compiling|Building|written")

    @unittest.skipUnless(shutil.which("aarch64-linux-gnu-g++") and shutil.which("qemu-aarch64"), "no ARM compiler")
    def test_cross_compiled(self) -> None:
        """An installed flipbook with no command compiles one for this machine, and the game is for another."""
        self.environment["CXX"] = "aarch64-linux-gnu-g++"
        package = self.work / "glm package"
        package.mkdir()
        (package / "glmConfig.cmake").write_text(
            'add_library(glm::glm INTERFACE IMPORTED)\n'
            f'target_include_directories(glm::glm INTERFACE "{self.copy_glm()}")',
            encoding="utf-8")
        self.configure_game(CMAKE_PREFIX_PATH=f"{self.install_flipbook()};{package}", CMAKE_SYSTEM_NAME="Linux",
                            CMAKE_SYSTEM_PROCESSOR="aarch64", CMAKE_EXE_LINKER_FLAGS="-static")
        self.make("game")
        self.assertEqual(self.call("qemu-aarch64", self.build / "game"), "red 20\n")


if __name__ == "__main__":
    unittest.main()
