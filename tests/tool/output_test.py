"""Where the commands write: folders, file names, read-only files and interruptions."""

import os
import signal
import subprocess
import time
from pathlib import Path

from PIL import Image

from command import BIN, CommandTest

WRITERS = [("gif", "x.gif"), ("contact", "x.png"), ("pack", "x.json")]


class Output(CommandTest):
    def test_a_missing_folder_is_made(self) -> None:
        for command, out in WRITERS:
            self.succeeds(command, "bars.png", "--out", f"{command}/{out}")
            self.info(f"{command}/{out}")
        self.succeeds("pack", "bars.png", "--out", "build/art/x.json")
        self.assertEqual(len(self.info("build/art/x.json")["frames"]), 4)
        self.fails(1, "cannot make this folder", "pack", "bars.png", "--out", "bars.png/x.json")
        self.fails(1, "no animation named", "gif", "bars.png", "-a", "dance", "--out", "unused/x.gif")
        self.assertFalse((self.folder / "unused").exists())

    def test_a_name_of_another_type_is_refused(self) -> None:
        for command, out, wanted in [("pack", "x.tres", ".json"), ("pack", "x.XML", ".json"), ("gif", "x.png", ".gif"),
                                     ("gif", "x.mp4", ".gif"), ("contact", "x.jpg", ".png")]:
            self.fails(2, f"--out: expected a name that ends in {wanted}", command, "bars.png", "--out", out)
        self.fails(2, "ends in .json", "bake", "no-need-to-load.glb", "--out", "x.tres")
        self.succeeds("gif", "bars.png", "--out", "X.GIF")
        self.assertIn("atlas.v2.json:", self.succeeds("pack", "bars.png", "--out", "atlas.v2"))

    def test_a_dot_in_a_name_need_not_start_an_extension(self) -> None:
        self.assertIn("hero.walk.json:", self.succeeds("pack", "bars.png", "--out", "hero.walk"))
        for command in ("gif", "contact"):
            self.succeeds(command, "bars.png", "--out", "hero.run")
            self.info("hero.run")

    def test_an_atlas_is_written_only_under_a_name_that_loads(self) -> None:
        for name in ("a\\b.json", os.fsdecode(b"h\xe9ros.json")):
            self.fails(2, "could not find its own pages", "pack", "bars.png", "--out", name)
        self.fails(2, "could not find its own pages", "bake", "no-need-to-load.glb", "--out", "a\\b.json")
        for name in ("100%20 #1+.json", ' "勇者" .json', "a\\b/c.json", "c:d.json", "data:x.json", "a\nb.json"):
            with self.subTest(name):
                done = self.call("pack", "bars.png", "--out", name)
                if done.returncode == 0:
                    self.assertEqual(len(self.info(name)["frames"]), 4)
                else:
                    self.assertIn("could not find its own pages", done.stderr)

    def test_a_read_only_file_is_kept(self) -> None:
        (self.folder / "out").mkdir()
        cases = [*((command, out, out) for command, out in WRITERS), ("pack", "y.json", "y.png"),
                 ("frames", "out", "out/3.png")]
        for command, out, protected in cases:
            (self.folder / protected).write_text("the old one")
            (self.folder / protected).chmod(0o444)
            self.fails(1, f"{protected}: cannot write: it is read-only", command, "bars.png", "--out", out)
            (self.folder / protected).unlink()

    def test_frames_says_when_older_files_are_left_beside_its_own(self) -> None:
        self.assertEqual(self.call("frames", "bars.png", "--frame", 8, "--out", "out").stderr, "")
        self.assertEqual(self.call("frames", "bars.png", "--frame", 8, "--out", "out").stderr, "")
        self.assertIn("2.png and any higher numbers are older files",
                      self.call("frames", "bars.png", "--frame", "16x8", "--out", "out").stderr)

    def freeze_while_writing(self, command: "subprocess.Popen[bytes]", out: Path) -> None:
        """Stops the command at a moment when it has a temporary file."""
        while True:
            time.sleep(0.002)
            command.send_signal(signal.SIGSTOP)
            self.assertTrue(os.WIFSTOPPED(os.waitpid(command.pid, os.WUNTRACED)[1]))
            if any(out.glob(".*")):
                return
            command.send_signal(signal.SIGCONT)

    def test_a_signal_ends_the_command_and_leaves_no_temporary_file(self) -> None:
        Image.new("RGBA", (256, 256), "red").save(self.folder / "many.png")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            out = self.folder / number.name
            words = [str(BIN / "flipbook"), "frames", "many.png", "--frame", "2", "--out", str(out)]
            with subprocess.Popen(words, cwd=self.folder,
                                  preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as command:
                self.freeze_while_writing(command, out)
                command.send_signal(number)
                command.send_signal(signal.SIGCONT)
                self.assertEqual(command.wait(30), -number)
            self.assertEqual(list(out.glob(".*")), [])
            for path in out.iterdir():
                self.assertEqual(self.picture(str(path)).size, (2, 2))
