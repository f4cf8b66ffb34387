"""flipbook build: which files it writes, and what a failed or killed build leaves."""

import fcntl
import os
import resource
import shutil
import signal
import subprocess
from pathlib import Path

from command import BIN
from game_folder import HERO, GameTest

BUILD = ("build", "art", "--out", "out/sprites")


class Build(GameTest):
    def outputs(self, folder: str = "out") -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in (self.folder / folder).iterdir()}

    def rewritten_by(self, *words: object) -> set[str]:
        for path in (self.folder / "out").iterdir():
            os.utime(path, (1, 1))
        self.succeeds(*words)
        return {path.name for path in (self.folder / "out").iterdir() if path.stat().st_mtime != 1}

    def test_it_writes_a_bundle_pages_and_a_header(self) -> None:
        self.assertEqual(self.succeeds(*BUILD),
                         "out/sprites.flipbook: 2 sprites on 1 page; 3 files written, 0 unchanged\n")
        self.assertEqual(set(self.outputs()), {"sprites.flipbook", "sprites-0.png", "sprites.hpp"})
        self.assertIn((90, 0, 90, 255), set(self.picture("out/sprites-0.png").getdata()))
        self.succeeds("build", "art", "--out", "again/sprites.flipbook")
        self.assertEqual(self.outputs("again"), self.outputs())

    def test_it_takes_the_packing_options(self) -> None:
        self.succeeds(*BUILD, "--max-size", 16, "--power-of-two", "--extrude", 1)
        self.assertEqual([self.picture(f"out/sprites-{page}.png").size for page in range(12)], [(16, 16)] * 12)
        self.succeeds(*BUILD, "--trim", "--padding", 0)
        width, height = self.picture("out/sprites-0.png").size
        self.assertLess(width * height, 12 * 8 * 8 / 2)

    def test_the_same_art_gives_the_same_bytes_wherever_it_is(self) -> None:
        self.succeeds(*BUILD, "--embed")
        for path in sorted((self.folder / "art").rglob("*.*"), reverse=True):
            copy = self.folder / "else where" / path.relative_to(self.folder / "art")
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        self.succeeds("build", self.folder / "else where", "--out", "other/sprites", "--embed")
        self.assertEqual(self.outputs("other"), self.outputs())

    def test_only_what_has_changed_is_written(self) -> None:
        self.succeeds(*BUILD)
        self.assertEqual(self.rewritten_by(*BUILD), set())
        self.bat({"name": "fly", "frames": [0, 1], "ms": 70})
        self.assertEqual(self.rewritten_by(*BUILD), {"sprites.flipbook"})
        self.bat({"name": "flap", "frames": [0, 1], "ms": 70})
        self.assertEqual(self.rewritten_by(*BUILD), {"sprites.flipbook", "sprites.hpp"})
        before = self.outputs()
        self.draw("art/enemies/bat.png", (91, 0, 90, 255))
        rewritten = self.rewritten_by(*BUILD)
        self.assertIn("sprites-0.png", rewritten)
        self.assertEqual(rewritten, {name for name, data in self.outputs().items() if data != before[name]})

    def test_a_stamp_saves_the_work_until_something_changes(self) -> None:
        def works_once(*more: object) -> bool:
            first, second = (self.succeeds(*BUILD, "--stamp", "stamp", *more) for _ in range(2))
            self.assertEqual(second, "")
            return first != ""
        self.assertTrue(works_once())
        (self.folder / "art/.hero.json.swp").touch()
        self.assertFalse(works_once())
        for time in (1, 2 ** 32):  # a file that is moved in may be old, and a clock may be wrong
            os.utime(self.folder / "art/hat.png", (time, time))
            self.assertTrue(works_once())
        self.draw("art/enemies/a\n:b.png", None)
        self.assertTrue(works_once())
        (self.folder / "out/sprites.hpp").unlink()
        self.assertTrue(works_once())
        self.assertTrue(works_once("--trim"))
        self.assertTrue(works_once("--trim", "--padding", 2))

    def test_an_earlier_builds_files_go_and_others_stay(self) -> None:
        self.succeeds(*BUILD, "--max-size", 17, "--embed")
        others = {"sprites-2024.png", "sprites-1-0.png", "notes.txt"}
        for name in others:
            (self.folder / "out" / name).write_text("mine")
        self.assertIn("3 removed", self.succeeds(*BUILD))
        self.assertEqual(set(self.outputs()), {"sprites.flipbook", "sprites-0.png", "sprites.hpp"} | others)

    def test_outputs_inside_the_art_are_not_art(self) -> None:
        self.succeeds(*BUILD, "--embed")
        for folder in ("art/out", "art"):
            self.succeeds("build", "art", "--out", f"{folder}/sprites", "--embed")
            done = self.call("build", "art", "--out", f"{folder}/sprites", "--embed")
            self.assertEqual(done.stderr, "")
            self.assertIn("2 sprites on 1 page; 0 files written", done.stdout)
        self.assertEqual(self.outputs("art/out"), self.outputs())

    def test_the_users_own_files_are_never_replaced(self) -> None:
        for name in ("mine-0.png", "mine-7.png"):
            self.draw(f"art/{name}", None)
            self.fails(1, f"{name}: this input file has the name of a page", "build", "art", "--out", "art/mine")
            (self.folder / "art" / name).unlink()
        for name in ("game.hpp", "game.cpp"):
            (self.folder / name).write_text("int main() {}\n")
            self.fails(1, f"{name}: this file was not written by", "build", "art", "--out", "game", "--embed")
            (self.folder / name).unlink()
        (self.folder / "game.cpp").write_text("int main() {}\n")
        self.succeeds("build", "art", "--out", "game")
        self.assertTrue((self.folder / "game.cpp").exists())

    def test_wrong_calls_are_refused(self) -> None:
        self.fails(2, "found the folder", "build", "art", "--out", "out/")
        self.fails(2, "ends in .flipbook", "build", "art", "--out", "sprites.json")
        for name in ("int", "a b", "a::", "std", "1st", "x{};"):
            self.fails(2, "--namespace: expected", *BUILD, "--namespace", name)
        self.fails(1, "missing", "build", "missing", "--out", "sprites")

    def test_every_faulty_file_is_named_and_the_last_build_stays(self) -> None:
        self.succeeds(*BUILD)
        before = self.outputs()
        self.write("art/hero.json", HERO | {"source": "nothing.png"})
        self.bat({"name": "fly", "frames": [99], "ms": 100})
        done = self.call(*BUILD)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"^art/enemies/bat.json.*\nart/hero.json.*\nflipbook: 2 errors\n$")
        self.assertEqual(self.outputs(), before)

    def test_a_file_that_cannot_be_written_changes_nothing(self) -> None:
        self.succeeds(*BUILD, "--max-size", 17)

        def fill_the_disk() -> None:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        self.fails(1, "cannot write", *BUILD, "--embed", preexec_fn=fill_the_disk)
        (self.folder / "out/sprites-2.png").chmod(0o444)
        self.fails(1, "sprites-2.png: cannot write: it is read-only", *BUILD)

    def test_a_second_build_waits_for_the_first(self) -> None:
        (self.folder / "out").mkdir()
        lock = os.open(self.folder / "out", os.O_RDONLY)
        fcntl.flock(lock, fcntl.LOCK_EX)
        with subprocess.Popen([str(BIN / "flipbook"), *BUILD], cwd=self.folder, stdout=subprocess.DEVNULL) as second:
            try:
                self.assertRaises(subprocess.TimeoutExpired, second.wait, 0.5)
                self.assertEqual(self.outputs(), {})
            finally:
                os.close(lock)
            self.assertEqual(second.wait(60), 0)

    def kill_at_every_step(self, old_words: tuple[object, ...], new_words: tuple[object, ...]) -> None:
        """The output is inside the art, so a page that lost its bundle would also show up as a sprite."""
        out = self.folder / "art/out"
        build = ("build", "art", "--out", "art/out/sprites")

        def shipped() -> dict[str, bytes]:
            return {name: data for name, data in self.outputs("art/out").items() if name.endswith((".png", "book"))}
        self.draw("art/hat.png", (9, 9, 9, 255))
        self.succeeds(*build, *old_words)
        old = shipped()
        saved = out.rename(self.folder / "saved")
        self.draw("art/hat.png", (8, 8, 8, 255))
        self.succeeds(*build, *new_words)
        new, whole = shipped(), self.outputs("art/out")

        environment = os.environ | {"LD_PRELOAD": "./kill.so", "ASAN_OPTIONS": "verify_asan_link_order=0"}
        for step in range(1, 50):
            shutil.rmtree(out)
            shutil.copytree(saved, out)
            done = subprocess.run([str(word) for word in (BIN / "flipbook", *build, *new_words)], cwd=self.folder,
                                  env=environment | {"KILL_AT_STEP": str(step)}, capture_output=True)
            if done.returncode == 0:
                break
            self.assertEqual(done.returncode, -signal.SIGKILL, done.stderr)
            if "sprites.flipbook" in shipped():
                self.assertIn(shipped(), (old, new), step)
            self.succeeds(*build, *new_words)
            self.assertEqual(self.outputs("art/out"), whole, step)
        self.assertGreater(step, 3)
        self.assertEqual(shipped(), new)
        shutil.rmtree(saved)

    def test_a_killed_build_never_leaves_a_bundle_with_other_pages(self) -> None:
        subprocess.run([os.environ.get("CC", "cc"), "-shared", "-fPIC", Path(__file__).with_name("kill_at_step.c"),
                        "-o", self.folder / "kill.so", "-ldl"], check=True)
        self.kill_at_every_step(("--max-size", 17), ("--max-size", 17))
        self.kill_at_every_step(("--max-size", 17, "--embed"), ())
        self.kill_at_every_step((), ("--max-size", 17, "--embed"))
