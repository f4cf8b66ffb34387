"""Copies examples/starter elsewhere, builds it against the working tree as it is now, and plays it. Needs a display.

FLIPBOOK_COMMAND may name a flipbook command that is already built, so that each build need not make its own.
"""

import os
import shutil
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
CMAKE = os.environ.get("CMAKE", "cmake")
SCALE = 4


class Starter(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="flipbook starter ")  # the space is part of the test
        self.addCleanup(folder.cleanup)
        self.work = Path(folder.name).resolve()
        self.game = Path(shutil.copytree(ROOT / "examples/starter", self.work / "my game"))
        # The user's flags and git settings must not reach these builds, and git may use only local repositories.
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(("GIT_", "CXXFLAGS", "LDFLAGS"))}
        self.environment |= {"GIT_ALLOW_PROTOCOL": "file", "GIT_CONFIG_GLOBAL": str(self.work / "gitconfig")}

    def call(self, *words: object, fails: bool = False) -> str:
        done = subprocess.run(
            list(map(str, words)), env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.assertEqual(done.returncode != 0, fails, f"{words}\n{done.stdout}")
        return done.stdout

    def install_flipbook(self) -> str:
        """Returns the option that makes the game use it."""
        build = self.work / "flipbook build"
        self.call(CMAKE, "-S", ROOT, "-B", build, "-DFLIPBOOK_BUILD_TESTS=OFF", "-DFLIPBOOK_BUILD_EXAMPLES=OFF")
        self.call(CMAKE, "--install", build, "--prefix", self.work / "prefix")
        return f"-DCMAKE_PREFIX_PATH={self.work / 'prefix'}"

    def publish_flipbook(self) -> str:
        """Makes a git repository of it, and returns the option that makes the game fetch that."""
        names = {"CMakeLists.txt", "LICENSE", ".cmake", "include", "examples"}
        copy = self.work / "flipbook"
        shutil.copytree(ROOT, copy, ignore=lambda folder, found: set(found) - names if Path(folder) == ROOT else ())
        git = ("git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
        for words in (("init", "-q", "-b", "main"), ("add", "."), ("commit", "-qm", "Release")):
            self.call(*git, *words)
        return f"-DFLIPBOOK_URL={copy.as_uri()}"

    def build(self, build_type: str, *options: str) -> Path:
        """Returns the program."""
        folder = self.game / "build" / build_type
        if command := os.environ.get("FLIPBOOK_COMMAND"):
            options += (f"-DFLIPBOOK_COMMAND={command}",)
        self.call(CMAKE, "-S", self.game, "-B", folder, f"-DCMAKE_BUILD_TYPE={build_type}", "-Werror=dev",
                  "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror", *options)
        self.call(CMAKE, "--build", folder, "--parallel", 2)
        return folder / "slimes"

    def screenshot(self, program: Path) -> Image.Image:
        """Also checks that she has beaten the first wave, and that her first heart is drawn from the art's pixels."""
        self.assertRegex(self.call(program, "--screenshot", self.work / "shot.ppm"), r"wave [2-9], score [1-9]")
        with Image.open(self.work / "shot.ppm") as shot, Image.open(ROOT / "examples/starter/art/heart.png") as heart:
            field = shot.resize((shot.width // SCALE, shot.height // SCALE), Image.NEAREST).convert("RGBA")
            with_heart = field.copy()
            with_heart.alpha_composite(heart.convert("RGBA"), (2, 1))
        self.assertTrue(field.tobytes() == with_heart.tobytes(), "the heart is not in the picture")
        return field

    def ship(self, program: Path) -> Path:
        """Takes the program alone to another folder, and removes everything that it was made from."""
        shipped = Path(shutil.copy(program, self.work / "shipped"))
        shutil.rmtree(self.game)
        for parser in (b"nlohmann", b"pugi", b"stbi_"):
            self.assertFalse(parser in shipped.read_bytes(), f"a release build holds {parser!r}")
        return shipped

    def assert_reloads(self, program: Path) -> None:
        """Makes the hero immortal, starts the game, breaks her file, and then mends it so that she dies."""
        file = self.game / "art/hero.json"
        text = file.read_text(encoding="utf-8")

        def she_dies_when(condition: str) -> None:
            file.write_text(text.replace("health <= 0", condition), encoding="utf-8")

        she_dies_when("false")
        with subprocess.Popen([program], stdout=subprocess.PIPE, text=True) as process:
            deadline = threading.Timer(60, process.kill)
            deadline.start()
            try:
                assert process.stdout
                self.assertIn("wave 1", process.stdout.readline())
                she_dies_when("helth > 0")
                self.assertIn('"helth"', process.stdout.readline())
                she_dies_when("true")
                self.assertTrue(any("play again" in line for line in process.stdout))
            finally:
                deadline.cancel()
                process.kill()
        file.write_text(text, encoding="utf-8")


class Release(Starter):
    def test_ships_as_one_file(self) -> None:
        # Optimising would double the time that this takes, and changes nothing that it checks.
        self.screenshot(self.ship(self.build("Release", self.install_flipbook(), "-DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG")))


class BothWays(Starter):
    def assert_builds_both_ways(self, flipbook: str) -> None:
        debug = self.build("Debug", flipbook)
        from_the_folder = self.screenshot(debug)
        self.assert_reloads(debug)
        release = self.build("Release", flipbook)

        file = self.game / "art/slime.json"
        file.write_text(file.read_text(encoding="utf-8").replace('"bite"', '"nibble"'), encoding="utf-8")
        self.assertIn("bite", self.call(CMAKE, "--build", release.parent, fails=True), "a rename is a compile error")

        from_the_bundle = self.screenshot(self.ship(release))
        self.assertTrue(from_the_folder.tobytes() == from_the_bundle.tobytes(), "the two builds drew other pictures")

    def test_installed(self) -> None:
        self.assert_builds_both_ways(self.install_flipbook())

    def test_fetched(self) -> None:
        self.assert_builds_both_ways(self.publish_flipbook())


if __name__ == "__main__":
    unittest.main()
