"""Edits a condition in the hero's file while the top-down example runs, and sees her obey it. Argument: the program."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

ART = Path(__file__).resolve().parents[2] / "examples/art"
DIES_WHEN = '"when": "health <= 0"'


class Game:
    """The example without a window. It prints each animation that the hero starts, and each faulty file."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.process = process
        self.unread = ""

    def wait_for(self, words: str) -> str:
        """Returns what it printed before those words."""
        assert self.process.stdout
        while words not in self.unread:
            more = os.read(self.process.stdout.fileno(), 4096)
            assert more, f"expected {words!r}, but the game ended after {self.unread!r}"
            self.unread += more.decode(errors="replace")
        before, _, self.unread = self.unread.partition(words)
        return before


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        art = Path(shutil.copytree(ART, Path(folder) / "art"))
        file = art / "characters/hero.json"
        text = file.read_text(encoding="utf-8")
        assert text.count(DIES_WHEN) == 1

        def she_dies_when(condition: str) -> None:
            file.write_text(text.replace(DIES_WHEN, f'"when": "{condition}"'), encoding="utf-8")

        she_dies_when("false")
        command = [sys.argv[1], "--headless", "--seconds", "100000", "--art", str(art)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            deadline = threading.Timer(120, process.kill)
            deadline.start()
            try:
                game = Game(process)
                game.wait_for("idle ")
                she_dies_when("helth > 0")
                assert "death" not in game.wait_for('"helth"'), "a faulty file must leave the last good graph running"
                she_dies_when("health >= 0")
                game.wait_for("death ")
            finally:
                deadline.cancel()
                process.kill()


if __name__ == "__main__":
    main()
