"""info, lint and pack on a project's folder, and on several files."""

import json
import re

from command import cell, pixels
from game_folder import HERO, GameTest

DYING = {"name": "die", "frames": [0, 1], "ms": 100}


class Projects(GameTest):
    def frames_folder(self) -> str:
        (self.folder / "ghost").mkdir()
        for index in range(2):
            cell(index).save(self.folder / f"ghost/die_{index}.png")
        return "ghost"

    def test_lint_sees_every_file_and_names_the_line(self) -> None:
        self.assertEqual(self.succeeds("lint", "art", "--strict"), "Nothing to report.\n")
        self.bat(DYING)
        self.write("art/hero.json", HERO | {"parameters": HERO["parameters"] | {"mana": 3}})
        done = self.call("lint", "art/", "--strict")
        self.assertEqual((done.returncode, done.stderr), (1, "flipbook: art/: 2 findings\n"))
        found = re.findall(r"(?m)^(.+?):(\d+):\d+: .* \[(.*)\]$", done.stdout)
        self.assertEqual([(file, rule) for file, _, rule in found],
                         [("art/enemies/bat.json", "looping-death"), ("art/hero.json", "unused-parameter")])
        self.assertIn("mana", (self.folder / "art/hero.json").read_text().splitlines()[int(found[1][1]) - 1])
        self.succeeds("lint", "art", "--strict", "--off", "looping-death", "--off", "unused-parameter:mana")
        [finding] = json.loads(self.succeeds("lint", "art/hero.json", "--json"))["findings"]
        self.assertEqual((finding["file"], finding["place"]), ("art/hero.json", "parameters.mana"))

    def test_lint_takes_files_and_folders_of_images_together(self) -> None:
        self.bat(DYING)
        said = self.succeeds("lint", self.frames_folder(), "art/enemies/bat.json", "art/hero.json")
        self.assertRegex(said, r"^ghost: die.*\[looping-death\]\nart/enemies/bat.json:\d+:\d+: die.*\n$")
        self.succeeds("lint", "ghost", "art/hero.json", "--ground-speed", "die=30")
        self.fails(1, "dye", "lint", "ghost", "art/hero.json", "--ground-speed", "dye=30")

    def test_a_note_is_not_a_finding(self) -> None:
        words = ("lint", "art/enemies", "--strict", "--ground-speed", "fly=30")
        self.bat({"name": "fly", "frames": [0], "ms": 100})
        self.assertRegex(self.succeeds(*words), r"^art/enemies/bat.json:\d+:\d+: note: fly.*\[foot-slide\]\n$")
        report = json.loads(self.succeeds(*words, "--json"))
        self.assertEqual((report["findings"], len(report["notes"])), ([], 1))

    def test_lint_names_the_art_that_it_cannot_read(self) -> None:
        (self.folder / "art/boss.psd").write_bytes(b"8BPS")
        self.assertIn("boss.psd", self.call("lint", "art").stderr)

    def test_a_faulty_file_is_not_passed_over(self) -> None:
        (self.folder / "art/enemies/bat.json").write_text('{"flipbook": 1, "source": ')
        for command in (["lint"], ["info"], ["pack", "--out", "atlas"]):
            for folder in ("art", "art/enemies"):
                self.fails(1, "bat.json", *command, folder)

    def test_a_folder_of_images_is_one_sprite_unless_told_otherwise(self) -> None:
        (self.folder / self.frames_folder() / "package.json").write_text('{"name": "ghosts"}')
        self.assertEqual([animation["name"] for animation in self.info("ghost")["animations"]], ["die"])
        self.assertEqual([sprite["name"] for sprite in self.info("ghost", "--project")["sprites"]], ["die_0", "die_1"])
        self.assertEqual(len(self.info("art/enemies", "--images")["frames"]), 4)

    def test_info_shows_graphs_parameters_and_parts(self) -> None:
        character = ("States      stand, wave\nTriggers    greet\nParameters  joy = 0.5, awake = true\n"
                     "Part hat    tall (worn)\n")
        self.assertTrue(self.succeeds("info", "art/hero.json").endswith("\n\n" + character))
        said = self.succeeds("info", "art")
        self.assertRegex(said, r"^2 sprites on 1 page.*\n\n.*\nenemies/bat +4 +1 +art/enemies/bat.json\n")
        self.assertTrue(said.endswith("\n\nhero\n" + character))
        for hero in (self.info("art/hero.json"), self.info("art")["sprites"][1]):
            self.assertEqual(hero["graph"], {"states": ["stand", "wave"], "triggers": ["greet"]})
            self.assertEqual(hero["parameters"], [{"name": "joy", "initial": 0.5}, {"name": "awake", "initial": True}])
            self.assertEqual(hero["parts"], [{"name": "hat", "options": ["tall"], "initial": "tall"}])
        several = self.info("art/hero.json", "bars.png")
        self.assertEqual([(one["name"], one["frames"][0]["page"]) for one in several["sprites"]],
                         [("hero", 0), ("bars", 1)])

    def test_info_prints_a_diagram(self) -> None:
        dot = self.succeeds("info", "art", "--diagram", "dot")
        self.assertRegex(dot, r"(?s)^digraph.*joy > 0 &amp;&amp; awake")
        self.assertEqual(self.succeeds("info", "art/hero.json", "--diagram", "dot"), dot)
        self.assertIn("fly", self.succeeds("info", "art", "--diagram", "mermaid", "--sprite", "enemies/bat"))
        self.fails(1, '"hero"', "info", "art", "--diagram", "dot", "--sprite", "hiro")
        self.write("art/twin.json", {"flipbook": 2, "extends": "hero.json"})
        self.fails(2, "give --sprite", "info", "art", "--diagram", "dot")

    def test_pack_puts_every_sprite_in_one_atlas(self) -> None:
        done = self.call("pack", "art", self.frames_folder(), "bars.png", "--trim", "--out", "atlas")
        self.assertIn('flipbook build keeps them: "hero"', done.stderr)
        animations = {animation["name"]: animation for animation in self.info("atlas.json")["animations"]}
        self.assertEqual(list(animations), ["enemies/bat/fly", "hero/stand", "hero/wave", "ghost/die", "bars/row0"])
        self.succeeds("frames", "atlas.json", "--out", "frames")
        for name, drawing in [("enemies/bat/fly", cell(1, (90, 0, 90, 255))), ("hero/wave", cell(2))]:
            self.assertEqual(pixels(self.picture(f"frames/{animations[name]['frames'][1]}.png")), pixels(drawing))
        self.fails(1, 'the sprite "hero" is also made by', "pack", "art", "art/hero.png", "--out", "atlas")
        self.fails(1, "one of the input files", "pack", "art", "--out", "art/hat.png")
