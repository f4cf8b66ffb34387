"""flipbook lint, on the example hero as it is and with faults put in."""

import json
from typing import Any

from PIL import Image

from command import ART, CommandTest, cell


class Lint(CommandTest):
    def faults(self, *words: object) -> list[tuple[str, str]]:
        findings = json.loads(self.succeeds("lint", *words, "--json"))["findings"]
        return [(finding["rule"], finding["animation"]) for finding in findings]

    def hero(self, name: str, **changes: Any) -> str:
        """A copy of the hero in which one animation is changed."""
        sprite = json.loads((ART / "hero.json").read_text())
        next(animation for animation in sprite["animations"] if animation["name"] == name).update(changes)
        (self.folder / "hero.png").write_bytes((ART / "hero.png").read_bytes())
        (self.folder / "hero.json").write_text(json.dumps(sprite))
        return "hero.json"

    def test_the_hero_is_clean(self) -> None:
        self.assertEqual(self.succeeds("lint", ART / "hero.json", "--strict", "--linear"), "Nothing to report.\n")

    def test_each_fault_put_into_the_hero_is_found_alone(self) -> None:
        cases: list[tuple[str, str, dict[str, Any]]] = [
            ("ping-pong-gait", "walk", {"order": "ping_pong"}),
            ("odd-gait", "walk", {"count": 5}),
            ("even-timing", "attack", {"ms": 80}),
            ("short-step", "attack", {"ms": [80, 10, 100, 100]}),
            ("looping-death", "death", {"passes": 0}),
            ("missing-facing", "idle", {"facings": {"down": {"row": 0}, "right": {"row": 1}}}),
        ]
        for rule, name, changes in cases:
            with self.subTest(rule):
                self.assertEqual(self.faults(self.hero(name, **changes)), [(rule, name)])

    def test_a_drawing_that_is_lifted_whole_hovers(self) -> None:
        sprite = self.hero("idle")
        sheet = self.picture("hero.png")
        sheet.paste(sheet.crop((96, 49, 144, 96)), (96, 48))
        sheet.save(self.folder / "hero.png")
        self.assertRegex(self.succeeds("lint", sprite),
                         r"^idle facing right, step 2: the feet are 1 px .* \[hover\]\n$")

    def test_a_ground_speed_is_for_every_gait_or_for_one(self) -> None:
        hero = ART / "hero.json"
        self.assertEqual(self.faults(hero, "--ground-speed", 30), [("foot-slide", "run")])
        self.assertEqual(self.faults("--ground-speed", "run=83", "--ground-speed", 30, hero), [])
        self.assertIn("goes back at 30 px/s", self.succeeds("lint", hero, "--ground-speed", "walk=60"))

    def test_a_wrong_grid_is_cut_off(self) -> None:
        self.assertEqual(self.faults(ART / "dummy.png", "--frame", "48x48"), [])
        self.assertIn(("cut-off", "row0"), self.faults(ART / "dummy.png", "--frame", "40x48"))

    def test_bleeding_is_looked_for_only_under_linear_filtering(self) -> None:
        tiles = Image.new("RGBA", (16, 8), "red")
        tiles.paste("blue", (8, 0, 16, 8))
        tiles.save(self.folder / "tiles.png")
        self.assertEqual(self.faults("tiles.png", "--frame", 8), [])
        self.assertEqual(self.faults("tiles.png", "--frame", 8, "--linear"), [("bleed-risk", "row0")])

    def test_a_format_without_durations_is_not_blamed_for_even_timing(self) -> None:
        (self.folder / "art").mkdir()
        for index in range(3):
            cell(index).save(self.folder / "art" / f"attack_{index}.png")
        self.assertEqual(self.faults("art"), [])
        (self.folder / "art.json").write_text(json.dumps({"flipbook": 1, "source": "art"}))
        self.assertEqual(self.faults("art.json"), [("even-timing", "attack")])

    def test_strict_fails_on_findings_that_are_not_turned_off(self) -> None:
        sprite = self.describe({"name": "die", "frames": [0, 1], "ms": [5, 100]})
        done = self.call("lint", sprite, "--strict", "--json", "--off", "short-step")
        self.assertEqual((done.returncode, done.stderr), (1, "flipbook: bars.json: 1 finding\n"))
        [finding] = json.loads(done.stdout)["findings"]
        self.assertIn("play it once", finding.pop("message"))
        self.assertEqual(finding, {"rule": "looping-death", "animation": "die", "facing": None, "step": 1})
        self.succeeds("lint", "--off", "short-step", "--off", "looping-death:die", sprite, "--strict")

    def test_a_name_cannot_steer_the_terminal(self) -> None:
        sprite = self.describe({"name": "\x1b[2J die", "frames": [0, 1], "ms": 100})
        self.assertTrue(self.succeeds("lint", sprite).startswith("\\x1B[2J die, step 1: "))

    def test_wrong_options_are_refused(self) -> None:
        self.fails(2, 'the nearest is "hover"', "lint", "bars.png", "--off", "hoover")
        for speed in ("0", "-3", "nan", "fast", "walk="):
            self.fails(2, "--ground-speed: expected", "lint", "bars.png", f"--ground-speed={speed}")
        self.fails(1, 'the nearest is "row0"', "lint", "bars.png", "--frame", 8, "--ground-speed", "row=30")

    def test_every_rule_in_the_help_is_in_the_manual(self) -> None:
        listed = self.succeeds("lint", "--help").partition("Rules:\n")[2].partition("\n\n")[0].splitlines()
        self.assertEqual(len(listed), 12)
        manual = (ART.parents[1] / "docs" / "lint.md").read_text()
        for line in listed:
            self.assertIn(f"| `{line.split()[0]}` |", manual)
