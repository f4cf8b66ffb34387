"""The base of the tests that work `flipbook edit` in a real window."""

import json
import tempfile
from pathlib import Path
from typing import Any

from command import BIN
from desktop import WindowTest
from widget_map import MappedWindow


class EditorTest(WindowTest):
    def edit(self, *words: object, command: str = "edit") -> MappedWindow:
        """Opens the window. `bars.png` is in the folder, and `describe` writes `bars.json`."""
        apart = tempfile.TemporaryDirectory()
        self.addCleanup(apart.cleanup)
        self.ui = MappedWindow([BIN / "flipbook", command, *words], self.folder, Path(apart.name) / "widgets")
        self.addCleanup(self.ui.stop)
        self.program, self.window = self.ui.program, self.ui.id
        return self.ui

    def save(self, name: str = "bars.json") -> Any:
        """Presses Ctrl+S, and returns the JSON that is then in the file."""
        self.ui.press("ctrl+s")
        self.ui.shows("status/remark", "Saved")
        return json.loads((self.folder / name).read_text(encoding="utf-8"))

    def saved_animation(self, name: str, file: str = "bars.json") -> Any:
        """Saves, and returns an animation as `flipbook info --json` gives it."""
        self.save(file)
        return next(animation for animation in self.info(file)["animations"] if animation["name"] == name)
