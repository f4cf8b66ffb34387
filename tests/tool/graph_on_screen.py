"""The graph's view of `flipbook edit`, worked with the mouse and the keys."""

import json
from typing import Any

from editor_window import EditorTest
from widget_map import MappedWindow, Widget

ANIMATIONS = [{"name": "idle", "frames": [0]}, {"name": "walk", "frames": [1, 2]},
              {"name": "attack", "frames": [3, 2], "ms": 30}]
GRAPH = {"states": [{"name": "idle"}, {"name": "walk"}],
         "transitions": [{"from": "idle", "to": "walk", "when": "speed > 5"},
                         {"from": "walk", "to": "idle", "on": "stop", "when": "tired"}]}


def overlap(a: Widget, b: Widget) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


class GraphOnScreen(EditorTest):
    def open_graph(self, **members: Any) -> MappedWindow:
        file = {"flipbook": 2, "source": "bars.png", "grid": {"frame": [8, 8], "layout": "none"},
                "animations": ANIMATIONS, **members}
        (self.folder / "bars.json").write_text(json.dumps(file), encoding="utf-8")
        ui = self.edit("bars.json")
        ui.press("ctrl+3")
        return ui

    def test_a_graph_is_built_from_nothing_and_played(self) -> None:
        ui = self.open_graph()
        ui.click("graph/canvas", times=2)
        ui.click("graph/option idle")
        ui.drag("graph/handle idle", ui.find("graph/canvas").at(0.5, 0.8), ui.find("graph/canvas").at(0.8, 0.8))
        ui.click("graph/option attack")
        ui.fill("selection/on", "hit")
        ui.click("graph/state attack")
        ui.choose("selection/then", "idle")
        ui.click("selection/Play it once")
        ui.fill("selection/name", "swing")
        ui.shows("character/state", "idle")
        ui.click("parameters/fire hit")
        ui.shows("log/line 1", "idle > swing: hit was fired")
        ui.shows("log/line 0", "swing > idle: its animation finished")
        ui.shows("graph/next swing", "taken")
        self.assertEqual(self.save()["graph"], {
            "states": [{"name": "idle"}, {"name": "swing", "animation": "attack", "next": "idle"}],
            "transitions": [{"from": "idle", "to": "swing", "on": "hit"}]})

        ui.drag("graph/any handle", "graph/canvas", "graph/state idle")
        ui.shows("selection/from", "any state")
        ui.click("graph/state swing")
        ui.press("Delete")
        self.assertEqual(self.save()["graph"], {"states": [{"name": "idle"}], "transitions": [{"to": "idle"}]})

    def test_the_controls_drive_it_and_the_log_says_why(self) -> None:
        ui = self.open_graph(parameters={"speed": 0, "tired": False}, graph=GRAPH)
        ui.shows("graph/state idle", "current")
        ui.click(ui.find("parameters/slider speed").at(0.99))
        ui.shows("log/line 0", "idle > walk: speed > 5 (speed is 10)")
        ui.shows("graph/state walk", "current")
        ui.shows("graph/transition 0", "taken")
        ui.fill("parameters/value speed", "0")
        ui.click("parameters/fire stop")
        ui.shows("log/line 0", "stop did nothing: it also needs tired (tired is false)")
        ui.click("parameters/value tired")
        ui.click("parameters/fire stop")
        ui.shows("graph/transition 1", "taken")
        ui.shows("graph/state idle", "current")

    def test_a_mistake_shows_as_it_is_typed_and_stays_out_of_the_file(self) -> None:
        ui = self.open_graph(parameters={"speed": 0, "tired": False}, graph=GRAPH)
        ui.click("graph/transition 0")
        ui.click("selection/when")
        ui.press("End")
        ui.write("0 && tird")
        ui.shows("selection/mistake", 'column 15: expected a parameter, found "tird"; the nearest is "tired"')
        self.assertEqual(self.save()["graph"], GRAPH)
        ui.click("selection/Add as boolean")
        ui.lacks("selection/mistake")
        ui.click("parameters/parameter tird")
        ui.fill("selection/name", "armed")
        ui.click("parameters/+ Number")
        ui.write("health")
        ui.press("Return")
        saved = self.save()
        self.assertEqual(saved["graph"]["transitions"][0]["when"], "speed > 50 && armed")
        self.assertEqual(saved["parameters"], {"speed": 0, "tired": False, "armed": False, "health": 0})

        ui.click("graph/transition 1")
        ui.click("selection/when")
        ui.press("End")
        ui.write(" || armed")
        ui.click("graph/state idle")
        self.assertEqual(self.save()["graph"]["transitions"][1]["when"], "tired || armed")
        ui.press("ctrl+z")
        self.assertEqual(self.save()["graph"]["transitions"][1]["when"], "tired")

    def test_no_state_or_label_hides_another(self) -> None:
        names = ["idle", "walk", "run", "jump", "fall", "hit", "die"]
        states = [{"name": name, "animation": "idle", **({"parent": "ground"} if index < 3 else {})}
                  for index, name in enumerate(names)]
        ways = [("idle", "walk"), ("walk", "idle"), ("walk", "run"), ("run", "walk"), ("ground", "jump"),
                ("jump", "fall"), ("fall", "ground"), ("ground", "hit"), ("hit", "ground"), ("hit", "die")]
        ui = self.open_graph(graph={"states": [*states, {"name": "ground", "initial": "idle"}],
                                    "transitions": [{"from": a, "to": b, "on": f"to_{b}"} for a, b in ways]})
        canvas = ui.find("graph/canvas")
        shown = [(name, widget) for name, widget in ui.widgets().items()
                 if name.startswith(("graph/state", "graph/transition"))]
        self.assertEqual(len(shown), 18)
        self.assertTrue(all(overlap(widget, canvas) for _, widget in shown))
        self.assertEqual([(a, b) for a, one in shown for b, other in shown if a < b and overlap(one, other)], [])
