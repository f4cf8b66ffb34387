"""flipbook edit in a real window: the sheet, the list of animations, and the ways in which it keeps work safe."""

import json
import os
import shutil
import signal
import subprocess
import time

from PIL import Image
from Xlib import display, protocol  # type: ignore[import]

from command import ART, COLORS, GREEN, RED, YELLOW, cell, strip
from desktop import box_of
from editor_window import EditorTest

WALK = {"name": "walk", "frames": [0, 1, 2], "ms": 100}


def some_font_has(letters: str) -> bool:
    pattern = ":outline=true:charset=" + " ".join(f"{ord(letter):x}" for letter in letters)
    return bool(shutil.which("fc-list") and subprocess.run(["fc-list", pattern], capture_output=True).stdout)


class WholeCharacter(EditorTest):
    def test_a_plain_sheet_becomes_a_character_that_a_game_plays(self) -> None:
        (self.folder / "art").mkdir()
        with Image.open(ART / "hero.png") as hero:  # six steps of a walk, above four of an attack
            sheet = Image.new("RGBA", (288, 96))
            for place, row in enumerate([4, 13]):
                sheet.paste(hero.crop((0, 48 * row, 288, 48 * row + 48)), (0, 48 * place))
        sheet.save(self.folder / "art/hero.png")
        ui = self.edit("art/hero.png")
        ui.choose("sheet/layout", "none")
        for name, first, last in [("walk", 0, 5), ("attack", 6, 9)]:
            ui.drag(f"sheet/cell {first}", f"sheet/cell {last}")
            ui.write(name)
            ui.press("Return")
        ui.click("timeline/step 1")
        ui.click("timeline/loop")
        ui.click("timeline/add marker")
        ui.write("hit")
        ui.press("Return")
        ui.click("stage/box")
        frame = ui.find("stage/frame")
        ui.drag(frame.at(28.5 / 48, 6.5 / 48), frame.at(45.5 / 48, 32.5 / 48))
        ui.write("blade")
        ui.press("Return")

        ui.click("toolbar/Graph")
        ui.press("space")
        for name in ("walk", "attack"):
            ui.click("graph/Add state")
            ui.click(f"graph/option {name}")
        ui.choose("selection/then", "walk")
        ui.drag("graph/handle walk", "graph/state attack")
        ui.fill("selection/on", "swing")
        self.save("art/hero.json")
        ui.press("ctrl+q")
        self.assertEqual(self.program.wait(60), 0)

        self.assertEqual(self.succeeds("art", "hero", "swing", program="play_character").splitlines(), [
            "0 ms: state walk, frame 0",
            "101 ms: state attack, frame 6",  # at the end of the update after the trigger
            "201 ms: marker hit",
            "box blade: 4, -18, 18x27",  # from the pivot, which is in the middle
            "501 ms: state walk, frame 0"])


class Sheet(EditorTest):
    def test_cells_are_picked_in_order_and_become_animations_facings_and_steps(self) -> None:
        ui = self.edit(self.describe())
        ui.drag("sheet/cell 2", "sheet/cell 0")
        ui.write("back")
        ui.press("Return")
        ui.shows("animations/animation back", "on")

        ui.click("sheet/cell 3")
        ui.click("sheet/cell 0")
        ui.click("sheet/cell 2", holding="shift")
        ui.click("sheet/cell 1")  # which lets it go
        ui.click("sheet/cell 3", holding="ctrl")
        ui.write("back")
        ui.press("Return")
        ui.shows("status/error", "back")  # it has that facing already
        ui.choose("sheet/facing", "up")
        ui.click("sheet/Create")
        ui.click("sheet/cell 1")
        ui.click("sheet/Append")
        self.save()
        self.assertEqual({each["facing"]: each["frames"] for each in self.info("bars.json")["animations"]},
                         {"right": [2, 1, 0], "up": [3, 0, 2, 3, 1]})

    def test_the_grid_starts_from_the_guess_and_the_art_is_left_alone(self) -> None:
        art = self.files()
        ui = self.edit("bars.png")
        ui.shows("sheet/frame x", "8")
        ui.point_at(ui.find("sheet/cell 1").at(2.5 / 8, 3.5 / 8))
        ui.shows("sheet/pointer", "pixel 10, 3  #00ff00   frame 1 at 2, 3   row 0, column 1")
        ui.fill("sheet/cells x", "2")
        ui.shows("sheet/frame x", "16")
        ui.click("sheet/frame y less")
        ui.fill("sheet/frame x", "500")
        ui.shows("status/error")
        self.assertEqual(self.files(), art)
        self.assertEqual(self.save()["grid"]["frame"], [16, 7])
        self.assertEqual(self.files(), art | {self.folder / "bars.json": (self.folder / "bars.json").read_bytes()})

    def test_it_zooms_about_the_pointer_pans_and_changes_page(self) -> None:
        strip([cell(index % 4) for index in range(6)]).save(self.folder / "more.png")
        (self.folder / "two.json").write_text(json.dumps({"flipbook": 2, "grid": {"frame": [8, 8]}, "animations": [
            {"name": "a", "source": "bars.png"}, {"name": "b", "source": "more.png"}]}))
        ui = self.edit("two.json")
        ui.click("sheet/zoom in", times=2)
        place = ui.find("sheet/cell 1").at(0.3, 0.45)
        ui.point_at(place)
        pointed, before = ui.find("sheet/pointer").value, ui.find("sheet/cell 1")
        self.assertIn('"bars_1"', pointed)
        ui.click(place, button=4)
        zoomed = ui.find("sheet/cell 1")
        self.assertGreater(zoomed.right - zoomed.left, before.right - before.left)
        self.assertEqual(ui.find("sheet/pointer").value, pointed)
        ui.drag(place, (place[0] - 30, place[1]), button=3)
        self.assertAlmostEqual(ui.find("sheet/cell 1").left, zoomed.left - 30, delta=1)
        ui.click(ui.find("sheet/scroll across").at(0.99))
        self.assertAlmostEqual(ui.find("sheet/cell 3").right, ui.find("sheet/canvas").right, delta=1)

        ui.click("sheet/next page")
        ui.shows("sheet/page", "more.png")
        ui.find("sheet/cell 9")
        ui.click("animations/animation b")
        ui.click("animations/animation a")
        ui.shows("sheet/page", "bars.png")


class Animations(EditorTest):
    def names(self) -> list[str]:
        self.save()
        return [animation["name"] for animation in self.info("bars.json")["animations"]]

    def test_they_are_copied_renamed_and_deleted_and_undo_restores_the_bytes(self) -> None:
        ui = self.edit(self.describe(WALK))
        first = self.files()
        ui.click("animations/Duplicate")
        ui.write("run")
        ui.press("Return")
        ui.shows("animations/animation run", "on")
        ui.fill("animations/name", "walk")
        ui.shows("status/error", "walk")
        ui.click("animations/animation walk")
        ui.press("Delete")
        ui.click("animations/New")
        ui.write("idle")  # Ctrl+S takes what is being typed
        self.assertEqual(self.names(), ["run", "idle"])
        ui.press(*["ctrl+z"] * 5)
        ui.shows("toolbar/Undo", "disabled")
        self.save()
        self.assertEqual(self.files(), first)
        ui.press("ctrl+y", "ctrl+shift+z")
        self.assertEqual(self.names(), ["walk", "run"])

    def test_findings_follow_the_edits_and_lead_to_their_step(self) -> None:
        ui = self.edit(self.describe(WALK | {"name": "spin"}))
        ui.click("sheet/cell 0")
        ui.click("sheet/Append")
        ui.click("findings/duplicate-loop-frame: spin, step 3")
        ui.title_has("spin, paused on step 3 - bars.json (unsaved)")
        ui.press("ctrl+z")
        ui.lacks("findings/duplicate-loop-frame: spin, step 3")

    def test_names_in_other_scripts_are_drawn_with_their_own_letters(self) -> None:
        names = [name for name in ["бег", "сон", "βλέπω", "τρέχω", "走る", "歩く"] if some_font_has(name)]
        if not names:
            self.skipTest("no installed font has these scripts")
        ui = self.edit(self.describe(WALK, *[WALK | {"name": name} for name in names]), command="play")
        ui.wait("a different picture for each name", lambda: len(names) == len(
            {ui.picture(f"animations/animation {name}").tobytes() for name in names}))

    def test_the_bars_between_panels_follow_the_pointer(self) -> None:
        ui = self.edit(self.describe(WALK))
        ui.press("space")
        for bar, across, down in [("left", 40, 0), ("sheet", -60, 0), ("timeline", 0, -50), ("findings", 0, 30)]:
            x, y = ui.find(f"bar/{bar}").at()
            ui.drag((x, y), (x + across, y + down))
            axis = 0 if across else 1
            self.assertAlmostEqual(ui.find(f"bar/{bar}").at()[axis], (x + across, y + down)[axis], delta=2)

    def test_a_paused_window_is_not_drawn_again(self) -> None:
        ui = self.edit(self.describe(WALK))
        ui.press("space")
        ui.wait("a second with no frame", lambda: time.time() - ui.map_file.stat().st_mtime > 1)


class KeepingWork(EditorTest):
    def start_editing(self, *words: str) -> None:
        self.edit(*words or [self.describe(WALK)]).fill("animations/name", "run")
        self.ui.title_has("(unsaved)")

    def ask_to_close(self) -> None:
        """Does what a window manager does for the close button."""
        server = display.Display()
        self.addCleanup(server.close)
        window = server.create_resource_object("window", int(self.window))
        window.send_event(protocol.event.ClientMessage(window=window, client_type=server.intern_atom("WM_PROTOCOLS"),
                                                       data=(32, [server.intern_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0])))
        server.sync()

    def name_on_disk(self, file: str = "bars.json") -> str:
        return str(self.info(file)["animations"][0]["name"])

    def test_closing_asks_first(self) -> None:
        self.start_editing()
        self.ask_to_close()
        self.ui.click("question/Cancel")
        self.ui.lacks("question/Cancel")
        self.ui.press("Escape")  # which closes the viewer, but not the editor
        self.program.send_signal(signal.SIGINT)
        self.ui.click("question/Don't save")
        self.assertEqual((self.program.wait(60), self.name_on_disk()), (0, "walk"))

        self.start_editing()
        self.ask_to_close()
        self.ui.click("question/Save")
        self.assertEqual((self.program.wait(60), self.name_on_disk()), (0, "run"))

    def test_opening_another_sprite_or_file_asks_first(self) -> None:
        self.describe(WALK)
        strip([cell(0), cell(1)]).save(self.folder / "other.png")
        self.start_editing(".")
        ui = self.ui
        ui.click("sprites/sprite other")
        ui.click("question/Cancel")
        self.drop(self.folder / "gone.png")
        ui.click("question/Don't save")
        ui.shows("status/error", "gone.png")
        ui.title_has("run - bars.json (unsaved)")  # nothing took its place
        ui.click("sprites/sprite other")
        ui.click("question/Save")
        ui.title_has("other.json - ")
        self.assertEqual(self.name_on_disk(), "run")
        ui.click("toolbar/Open")
        ui.click("toolbar/file bars.png")
        ui.title_has("run - bars.json - ")
        self.assertFalse((self.folder / "other.json").exists())

    def test_the_user_chooses_when_the_json_changes_and_new_art_goes_under_the_edits(self) -> None:
        self.start_editing()
        ui = self.ui
        self.describe(WALK | {"name": "theirs"})
        ui.click("question/Load the file")
        ui.title_has("theirs - bars.json - ")
        ui.press("ctrl+z")
        self.describe(WALK | {"name": "theirs again"})
        ui.click("question/Keep my edits")

        ui.wait("red art", lambda: box_of(ui.picture("sheet/cell 0"), RED))
        strip([cell(index, COLORS[3 - index]) for index in range(4)]).save(self.folder / "bars.png")
        ui.wait("yellow art", lambda: box_of(ui.picture("sheet/cell 0"), YELLOW))
        self.assertEqual(self.name_on_disk(), "theirs again")
        self.save()
        self.assertEqual(self.name_on_disk(), "run")

    def test_a_failed_save_is_shown_and_keeps_the_window_open(self) -> None:
        self.start_editing()
        os.chmod(self.folder / "bars.json", 0o444)
        self.ui.press("ctrl+q")
        self.ui.click("question/Save")
        self.ui.shows("question/text", "could not be saved")
        self.assertEqual(self.name_on_disk(), "walk")
        os.chmod(self.folder / "bars.json", 0o644)
        self.ui.click("question/Try again")
        self.ui.title_has("run - bars.json - ")
        self.assertEqual(self.name_on_disk(), "run")

    def test_a_file_that_does_not_load_opens_once_it_is_mended(self) -> None:
        ui = self.edit("later.png", "--frame", "4x4")
        ui.title_has("later.png (does not load)")
        Image.new("RGBA", (4, 4), GREEN).save(self.folder / "later.png")
        ui.title_has("row0 - later.json - ")
