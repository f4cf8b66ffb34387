"""Take the compiled loader in each of the ways that a user can, and load a sprite with it."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CMAKE = os.environ.get("CMAKE", "cmake")


class Projects(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="flipbook loader ")  # the space is part of the test
        self.addCleanup(folder.cleanup)
        self.work = Path(folder.name)
        self.build = self.work / "build"

    def call(self, *words: object, fails: bool = False) -> str:
        environment = {name: value for name, value in os.environ.items() if name not in ("CXXFLAGS", "LDFLAGS")}
        done = subprocess.run(
            list(map(str, words)), env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.assertEqual(done.returncode != 0, fails, f"{words}\n{done.stdout}")
        return done.stdout

    def assert_game_loads(self, *options: str) -> None:
        self.call(CMAKE, "-S", HERE / "game", "-B", self.build, "-DCMAKE_BUILD_TYPE=", "-Werror=dev", *options)
        self.call(CMAKE, "--build", self.build, "--target", "game")
        self.assertEqual(self.call(self.build / "game", ROOT / "tests/import/fixtures/sheet.png"), "1 frame\n")

    def test_installed(self) -> None:
        tree, prefix = self.work / "flipbook", self.work / "prefix"
        self.call(CMAKE, "-S", ROOT, "-B", tree, "-DFLIPBOOK_BUILD_TESTS=OFF", "-DFLIPBOOK_BUILD_EXAMPLES=OFF",
                  "-DFLIPBOOK_WITH_LOADER=ON")
        self.call(CMAKE, "--install", tree, "--prefix", prefix)
        self.assertEqual([file for file in prefix.rglob("*") if file.suffix in (".a", ".o", ".so")], [])
        self.assert_game_loads("-DWAY=installed", f"-DCMAKE_PREFIX_PATH={prefix}")

    def test_subproject(self) -> None:
        self.assert_game_loads("-DWAY=subproject", f"-DFLIPBOOK_SOURCE={ROOT}")
        said = self.call(CMAKE, "--build", self.build, "--target", "game_with_other_layout", fails=True)
        self.assertRegex(said, r"(?is)undefined.*flipbook::load<")

    def test_pasted(self) -> None:
        shutil.copytree(ROOT / "include/flipbook", self.work / "pasted/flipbook")
        self.assert_game_loads("-DWAY=pasted", f"-DFLIPBOOK_SOURCE={self.work / 'pasted'}")


if __name__ == "__main__":
    unittest.main()
