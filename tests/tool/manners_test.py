"""What every command promises: help, one-line failures, and no harm to files or terminals."""

import os
import pty
import re
import resource
import signal
import subprocess

from PIL import Image

from command import ART, BIN, CommandTest

WRITERS = [("gif", "out.gif"), ("contact", "out.png"), ("pack", "out.json")]


class Manners(CommandTest):
    def test_every_command_has_help_with_an_example(self) -> None:
        names = re.findall(r"^  (\w+)  ", self.succeeds("--help").partition("Subcommands:")[2], re.MULTILINE)
        self.assertLessEqual({"play", "info", "frames", "gif", "contact", "pack"}, set(names))
        for name in names:
            self.assertIn(f"Example:\n  flipbook {name} ", self.succeeds(name, "--help"))

    def test_a_wrong_call_exits_with_2(self) -> None:
        self.fails(2, "expected a command")
        self.fails(2, "dance", "dance")
        self.fails(2, "FILE is required", "info")
        self.fails(2, "--out is required", "gif", "bars.png")
        for option, value in [("--frame", "0x8"), ("--frame", "8x"), ("--frame", "8x8x8"), ("--frame", "99999999999"),
                              ("--margin", "-1x0"), ("--layout", "columns"), ("--color-key", "f0f"), ("--fps", "nan"),
                              ("--fps", "0"), ("--scale", "1.5"), ("--scale", "0"), ("--facing", "north"),
                              ("--background", "-00001"), ("--onion", "9"), ("--at-least", "soon")]:
            self.fails(2, f"{option}: expected", "gif", "bars.png", "--out", "out.gif", f"{option}={value}")

    def test_a_bad_file_exits_with_1_and_is_named(self) -> None:
        (self.folder / "cut.png").write_bytes((self.folder / "bars.png").read_bytes()[:50])
        for command, out in [*WRITERS, ("frames", "out")]:
            self.fails(1, "missing.png", command, "missing.png", "--out", out)
            self.fails(1, "cut.png", command, "cut.png", "--out", out)
            self.fails(1, "bars.png", command, "bars.png", "--frame", "64x64", "--out", out)

    def test_play_without_a_display_says_what_to_do(self) -> None:
        self.fails(1, "cannot open a window", "play", "bars.png")

    def test_no_input_is_overwritten_by_any_name(self) -> None:
        sprite = self.describe({"name": "run", "frames": [0, 1], "ms": 100})
        (self.folder / "link.png").symlink_to("bars.png")
        for command, _ in WRITERS:
            for out in ("bars.png", "./bars.json", "link.png", "new/../bars.png", self.folder / "bars.png"):
                self.fails(1, "one of the input files", command, sprite, "--out", out)
        (self.folder / "bars.png").rename(self.folder / "3.png")
        self.fails(1, "one of the input files", "frames", "3.png", "--frame", "8", "--out", ".")

    def test_a_write_that_fails_half_way_keeps_the_old_file(self) -> None:
        def small_disk() -> None:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

        sprite = self.describe(*({"name": f"run{i}", "frames": [0, 1, 2, 3], "ms": 100} for i in range(4)))
        for command, out in WRITERS:
            (self.folder / out).write_text("the old one")
            self.fails(1, "cannot write", command, sprite, "--out", out, preexec_fn=small_disk)

    def test_an_output_that_cannot_be_a_file_is_refused(self) -> None:
        os.mkfifo(self.folder / "pipe")
        self.fails(1, "not a file", "gif", "bars.png", "--out", "pipe")
        self.fails(1, "not a file", "gif", "bars.png", "--out", ".")
        self.fails(1, "cannot write", "gif", "bars.png", "--out", "no/such/folder.gif")
        self.fails(1, "cannot make this folder", "frames", "bars.png", "--out", "bars.png")

    def test_names_stay_text(self) -> None:
        name = "../%s%n\x1b[2J\n\x9b勇者\""
        sprite = self.describe({"name": name, "frames": [0], "ms": 100, "markers": [{"step": 0, "name": name}]})
        printed = self.succeeds("info", sprite)
        self.assertEqual(printed.count('../%s%n\\x1B[2J\\x0A\\x9B勇者"'), 2)
        self.assertTrue(self.succeeds("info", sprite, "--json").strip().isprintable())
        self.assertEqual(self.info(sprite)["animations"][0]["name"], name)
        self.fails(1, "\\x1B[2J\\x0A", "gif", sprite, "--animation", "x", "--out", "out.gif")
        self.fails(1, "a\\x0Ab", "info", "a\nb")
        self.succeeds("contact", sprite, "--out", "out.png")
        self.succeeds("pack", sprite, "--out", "packed.json")
        self.assertEqual(self.info("packed.json")["animations"][0]["name"], name)

    def test_root_keeps_a_file_from_reading_outside(self) -> None:
        (self.folder / "inner").mkdir()
        sprite = self.describe({"name": "run", "frames": [0], "ms": 100}, source="../bars.png")
        (self.folder / sprite).rename(self.folder / "inner" / sprite)
        self.succeeds("info", f"inner/{sprite}")
        self.fails(1, "bars.png", "info", f"inner/{sprite}", "--root", "inner")

    def test_long_work_shows_progress_on_a_terminal_only(self) -> None:
        self.assertEqual(self.call("gif", ART / "hero.json", "--scale", 6, "--out", "out.gif").stderr, "")
        Image.new("RGBA", (512, 512), "red").save(self.folder / "many.png")
        terminal, its_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        words = [str(BIN / "flipbook"), "frames", "many.png", "--frame", "2", "--out", "out"]
        with subprocess.Popen(words, cwd=self.folder, stderr=its_end) as command:
            os.close(its_end)
            shown = b""
            while b"65536" not in shown:
                shown += os.read(terminal, 100)  # an error, if the command ends in silence
            command.kill()
        self.assertRegex(shown, rb"^\rWriting frame \d+ of 65536")
