"""flipbook bake draws the knight, and small models whose pictures can be worked out by hand."""

import base64
import json
import math
import shutil
import struct
from typing import Any

from PIL import Image

from command import ART, BLUE, CLEAR, GREEN, RED, Color, CommandTest, pixels, strip

KNIGHT = ART / "knight.glb"
FACINGS = ["down", "down_right", "right", "up_right", "up", "up_left", "left", "down_left"]
STRIDE = 0.9  # metres to a cycle of the knight's walk
WHITE: Color = (255, 255, 255, 255)
INK: Color = (0x12, 0x34, 0x56, 255)


def colors(images: list[Image.Image]) -> set[Color]:
    return {color for image in images for color in pixels(image)} - {CLEAR}


def box(image: Image.Image) -> tuple[int, int, int, int]:
    found: tuple[int, int, int, int] | None = image.getchannel("A").getbbox()
    assert found is not None
    return found


def places(image: Image.Image) -> dict[tuple[int, int], Color]:
    return {(i % image.width, i // image.width): color for i, color in enumerate(pixels(image)) if color != CLEAR}


class BakeTest(CommandTest):
    def bake(self, *words: object) -> None:
        self.printed = self.succeeds("bake", *words, "--out", "sheet.json")
        self.sheet = self.info("sheet.json")
        self.page = self.picture("sheet.png")

    def animation(self, name: str, facing: str = "right") -> Any:
        return next(one for one in self.sheet["animations"] if (one["name"], one["facing"]) == (name, facing))

    def drawing(self, index: int) -> Image.Image:
        frame = self.sheet["frames"][index]
        x, y, width, height = frame["rect"]
        whole = Image.new("RGBA", frame["size"], CLEAR)
        whole.paste(self.page.crop((x, y, x + width, y + height)), frame["offset"])
        return whole

    def steps(self, name: str, facing: str = "right") -> list[Image.Image]:
        return [self.drawing(index) for index in self.animation(name, facing)["frames"]]

    def drawings(self) -> list[Image.Image]:
        return [self.drawing(index) for index in range(len(self.sheet["frames"]))]

    def pivot(self) -> tuple[int, int]:
        (x, y), = {tuple(frame["pivot"]) for frame in self.sheet["frames"]}
        return x, y

    def card(self, node: dict[str, Any] | None = None, material: dict[str, Any] | None = None,
             slide: tuple[float, float, float] | None = None, seconds: float = 1, start: float = 0) -> str:
        """A card 1 wide and 2 tall that stands on the origin and faces +z. Its quarters are red, green, blue, clear."""
        texture = Image.new("RGBA", (2, 2))
        for place, color in [((0, 0), RED), ((1, 0), GREEN), ((0, 1), BLUE)]:
            texture.putpixel(place, color)
        texture.save(self.folder / "card.png")
        corners = [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)]
        tables: list[list[tuple[float, ...]]] = [[(u - 0.5, 2 - 2 * v, 0) for u, v in corners], list(corners),
                                                 [(start,), (start + seconds,)], [(0, 0, 0), slide or (0, 0, 0)]]
        blobs = [b"".join(struct.pack(f"<{len(row)}f", *row) for row in table) for table in tables]
        (self.folder / "card.gltf").write_text(json.dumps({
            "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
            "nodes": [{"name": "card", "mesh": 0} if node is None else node],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, **(material or {})}],
            "textures": [{"source": 0, "sampler": 0}], "samplers": [{"magFilter": 9728}],
            "images": [{"uri": "card.png"}],
            "animations": [{"name": "slide", "samplers": [{"input": 2, "output": 3}],
                            "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}] * bool(slide),
            "accessors": [{"bufferView": i, "componentType": 5126, "count": len(table),
                           "type": ["SCALAR", "VEC2", "VEC3"][len(table[0]) - 1]} for i, table in enumerate(tables)],
            "bufferViews": [{"buffer": i, "byteLength": len(blob)} for i, blob in enumerate(blobs)],
            "buffers": [{"byteLength": len(blob),
                         "uri": "data:application/octet-stream;base64," + base64.b64encode(blob).decode()}
                        for blob in blobs]}))
        return "card.gltf"

    def cards(self, *nodes: dict[str, Any], **options: Any) -> str:
        """These nodes in place of the card's one. The first is the one that slides."""
        path = self.folder / self.card(**options)
        children = {child for node in nodes for child in node.get("children", [])}
        scene = {"nodes": [index for index in range(len(nodes)) if index not in children]}
        path.write_text(json.dumps({**json.loads(path.read_text()), "nodes": nodes, "scenes": [scene]}))
        return path.name


class Knight(BakeTest):
    def test_it_can_be_written_as_aseprites_json(self) -> None:
        words = (KNIGHT, "--size", 24, "--facings", 2, "--fps", 10, "-a", "walk")
        self.bake(*words)
        drawings, pivot = self.steps("walk", "left"), self.pivot()
        self.bake(*words, "--format", "aseprite")
        self.assertEqual((self.steps("walk_left"), self.pivot()), (drawings, pivot))

    def test_the_sheet_in_the_art_folder_is_what_its_command_bakes(self) -> None:
        self.bake(KNIGHT, "--size", 48, "--pixels-per-unit", 18, "--once", "attack", "--outline", "241c33")
        kept = self.info(ART / "knight_sheet.json")
        self.assertEqual([(one["name"], one["facing"], len(one["frames"]), one["passes"])
                          for one in self.sheet["animations"]],
                         [(name, facing, steps, passes) for name, steps, passes in
                          [("idle", 16, 0), ("walk", 8, 0), ("attack", 11, 1)] for facing in FACINGS])
        fresh = self.drawings()[::7]
        for drawing in self.drawings():  # everything fits, so the outline is never cut
            edge = {color for (x, y), color in places(drawing).items() if x in (0, 47) or y in (0, 47)}
            self.assertLessEqual(edge, {(0x24, 0x1c, 0x33, 255)})
        self.sheet, self.page = kept, self.picture(str(ART / "knight_sheet.png"))
        pairs = [pair for new, old in zip(fresh, self.drawings()[::7]) for pair in zip(pixels(new), pixels(old))
                 if pair != (CLEAR, CLEAR)]
        unlike = sum(max(abs(a - b) for a, b in zip(new, old)) > 8 for new, old in pairs)
        self.assertLess(unlike, len(pairs) / 20)  # drivers round edges and shades differently

    def test_he_stands_on_the_pivot_at_one_scale_in_every_clip(self) -> None:
        self.bake(KNIGHT, "--size", 48, "--pitch", 0, "--facings", 2, "--fps", 6, "--once", "attack")
        x, y = self.pivot()
        self.assertEqual(x, 24)
        for drawing in self.drawings():
            self.assertEqual(box(drawing)[3], y)
        soles = [column for column, row in places(self.steps("idle")[0]) if row == y - 1]
        self.assertAlmostEqual((min(soles) + max(soles) + 1) / 2, x, delta=1.5)
        # The attack reaches furthest, and starts and ends in the idle pose.
        self.assertIn('"attack" needs the most room', self.printed)
        for drawing in (self.steps("attack")[0], self.steps("attack")[-1]):
            self.assertEqual(box(drawing), box(self.steps("idle")[0]))
        self.assertLessEqual(min(box(drawing)[0] for drawing in self.drawings()), 3)  # and no room is wasted

    def test_a_loop_does_not_repeat_its_first_frame_and_a_one_shot_holds_its_last(self) -> None:
        words = (KNIGHT, "--size", 32, "--facings", 1, "--animation", "walk")
        self.bake(*words)
        loop = [pixels(step) for step in self.steps("walk")]
        self.assertEqual(len({tuple(step) for step in loop}), 8)
        self.assertAlmostEqual(sum(self.animation("walk")["durations_ms"]), 2000 / 3, delta=0.01)
        self.bake(*words, "--once", "walk")
        self.assertEqual([pixels(step) for step in self.steps("walk")], loop + loop[:1])
        self.assertEqual(self.animation("walk")["motion"][-1], [0, 0])

    def test_a_loop_keeps_its_length_and_an_even_number_of_steps_at_any_rate(self) -> None:
        self.bake(KNIGHT, "--size", 16, "--facings", 1, "--fps", 10, "-a", "walk")
        self.assertEqual(len(self.steps("walk")), 6)
        self.assertAlmostEqual(sum(self.animation("walk")["durations_ms"]), 2000 / 3, delta=0.01)

    def test_root_motion_goes_the_way_he_faces_and_is_foreshortened_by_the_pitch(self) -> None:
        self.bake(KNIGHT, "--size", 32, "--pixels-per-unit", 10, "--fps", 3)
        for eighths, facing in enumerate(FACINGS):
            across, down = map(sum, zip(*self.animation("walk", facing)["motion"]))
            self.assertAlmostEqual(across, 10 * STRIDE * math.sin(eighths * math.pi / 4), delta=0.01)
            self.assertAlmostEqual(down, 10 * STRIDE * math.cos(eighths * math.pi / 4) / 2, delta=0.01)
            self.assertFalse(self.animation("idle", facing).get("motion"))

    def test_a_planted_foot_stays_put_when_the_motion_is_applied(self) -> None:
        self.bake(KNIGHT, "--size", 96, "--pitch", 0, "--facings", 1, "--fps", 24, "-a", "walk")
        travelled, heels = 0.0, []
        for drawing, (across, _) in zip(self.steps("walk"), self.animation("walk")["motion"]):
            heels.append(travelled + min(x for x, y in places(drawing) if y == self.pivot()[1] - 1))
            travelled += across
        self.assertGreater(travelled, 40)
        self.assertLess(max(heels[3:9]) - min(heels[3:9]), 1.5)  # while the left foot is the hindmost on the ground

    def test_he_looks_the_way_that_each_facing_says(self) -> None:
        self.bake(KNIGHT, "--size", 48, "--facings", 4, "--fps", 0.5, "-a", "idle", "--shades", 1)

        def visor(facing: str) -> list[float]:
            drawn = places(self.steps("idle", facing)[0])
            return [x + 0.5 - 24 for (x, _), color in drawn.items() if max(color[:3]) < 60]

        self.assertGreater(min(visor("right")), 0)
        self.assertLess(max(visor("left")), 0)
        self.assertEqual(min(visor("down")), -max(visor("down")))
        self.assertEqual(visor("up"), [])

    def test_the_outline_hugs_the_figure_and_counts_as_one_of_the_colours(self) -> None:
        words = (KNIGHT, "--size", 32, "--facings", 4, "--fps", 3, "-a", "walk")
        self.bake(*words)
        bare = self.drawings()
        self.assertGreater(len(colors(bare)), 16)
        self.assertEqual({color[3] for color in colors(bare)}, {255})
        self.bake(*words, "--outline", "123456", "--colors", 6)
        self.assertEqual(len(colors(self.drawings())), 6)
        for before, after in zip(map(places, bare), map(places, self.drawings()), strict=True):
            ring = {(x + i, y + j) for x, y in before for i, j in [(1, 0), (-1, 0), (0, 1), (0, -1)]} - set(before)
            self.assertEqual(set(after), set(before) | ring)
            self.assertEqual({after[place] for place in ring}, {INK})

    def test_a_palette_file_gives_the_only_colours(self) -> None:
        strip([Image.new("RGBA", (1, 1), color) for color in (RED, WHITE, CLEAR, INK)]).save(self.folder / "three.png")
        self.bake(KNIGHT, "--size", 32, "--facings", 1, "--fps", 1, "--palette", "three.png")
        self.assertEqual(colors(self.drawings()), {RED, WHITE, INK})

    def test_a_model_that_stands_sideways_is_pointed_out(self) -> None:
        glb = KNIGHT.read_bytes()
        size, = struct.unpack_from("<I", glb, 12)
        document = json.loads(glb[20:20 + size])
        document["nodes"][0]["rotation"] = [0, 0.5 ** 0.5, 0, 0.5 ** 0.5]
        text = json.dumps(document).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + glb[20 + size:]
        (self.folder / "turned.glb").write_bytes(glb[:8] + struct.pack("<I", 12 + len(chunks)) + chunks)
        words = ("--size", 16, "--fps", 1, "--facings", 1)
        self.assertIn("--turn -90", self.call("bake", "turned.glb", *words).stderr)
        self.assertEqual(self.call("bake", "turned.glb", *words, "--turn", -90).stderr, "")
        self.assertEqual(self.call("bake", KNIGHT, *words).stderr, "")

    def test_by_default_the_sheet_is_named_after_the_model_and_plays(self) -> None:
        self.succeeds("bake", KNIGHT, "--size", "16x24", "--fps", 2, "--no-trim")
        self.assertEqual({tuple(frame["rect"][2:]) for frame in self.info("knight_sheet.json")["frames"]}, {(16, 24)})
        self.succeeds("gif", "knight_sheet.json", "--facing", "up_left", "--out", "played.gif")


class Card(BakeTest):
    FLAT = ("--size", 24, "--pixels-per-unit", 10, "--pitch", 0, "--shades", 1, "--facings", 4)

    def quarters(self, facing: str = "down") -> list[Color]:
        drawing, (x, y) = self.steps("rest", facing)[0], self.pivot()
        return [places(drawing).get((x + across, y - up), CLEAR) for up in (15, 5) for across in (-3, 2)]

    def test_a_texture_is_upright_exact_and_cut_by_its_alpha(self) -> None:
        self.bake(self.card(material={"alphaMode": "MASK"}), *self.FLAT)
        x, y = self.pivot()
        self.assertEqual(box(self.steps("rest", "down")[0]), (x - 5, y - 20, x + 5, y))
        self.assertEqual(self.quarters(), [RED, GREEN, BLUE, CLEAR])
        self.assertEqual(self.quarters("up"), [CLEAR] * 4)
        self.bake(self.card(material={"alphaMode": "MASK"}), *self.FLAT, "--turn", 180)
        self.assertEqual(self.quarters("up"), [RED, GREEN, BLUE, CLEAR])

    def test_a_double_sided_card_has_a_back_and_a_mirrored_one_keeps_its_front(self) -> None:
        self.bake(self.card(material={"alphaMode": "MASK", "doubleSided": True}), *self.FLAT)
        self.assertEqual(self.quarters("up"), [GREEN, RED, CLEAR, BLUE])
        self.bake(self.card({"mesh": 0, "scale": [-1, 1, 1]}, {"alphaMode": "MASK"}), *self.FLAT)
        self.assertEqual(self.quarters(), [GREEN, RED, CLEAR, BLUE])

    def test_a_model_far_from_its_origin_still_has_the_pivot_at_its_feet(self) -> None:
        self.bake(self.card({"mesh": 0, "translation": [7, -3, 2]}), *self.FLAT)
        x, y = self.pivot()
        self.assertEqual(box(self.steps("rest", "down")[0]), (x - 5, y - 20, x + 5, y))

    def test_a_model_that_hovers_over_its_origin_stays_in_the_air(self) -> None:
        self.bake(self.card({"mesh": 0, "translation": [0, 0.1, 0]}), *self.FLAT)
        self.assertEqual(box(self.steps("rest", "down")[0])[3], self.pivot()[1] - 1)

    def test_a_fin_that_hangs_lowest_does_not_draw_the_pivot_aside(self) -> None:
        fin = {"mesh": 0, "translation": [0.4, -0.6, 0], "scale": [0.2, 0.1, 1]}
        self.bake(self.cards({"mesh": 0, "scale": [1, 0.5, 1]}, fin), *self.FLAT)
        x, y = self.pivot()
        self.assertEqual(box(self.steps("rest", "down")[0]), (x - 5, y - 16, x + 5, y))

    def test_sides_that_are_named_along_z_are_pointed_out(self) -> None:
        model = self.cards({"mesh": 0}, {"name": "track_l", "translation": [0, 1, 1]},
                           {"name": "track_r", "translation": [0, 0.5, -1]})
        self.assertIn("stand sideways", self.call("bake", model, "--size", 16).stderr)

    def test_a_model_that_faces_away_is_pointed_out(self) -> None:
        def notes(left: float, toes: float, *words: object) -> str:
            model = self.cards({"mesh": 0}, {"mesh": 0, "translation": [0, 0, toes]},
                               {"name": "hand.L", "translation": [left, 1, 0]},
                               {"name": "RightHand", "translation": [-left, 1, 0]})
            return self.call("bake", model, "--size", 16, *words).stderr

        self.assertIn("--turn 180", notes(-0.5, -0.2))
        self.assertEqual([notes(-0.5, -0.2, "--turn", 180), notes(0.5, -0.2), notes(-0.5, 0.2)], [""] * 3)

    def test_a_prop_is_hidden_by_its_own_name_or_by_that_of_what_holds_it(self) -> None:
        model = self.cards({"name": "body", "mesh": 0}, {"name": "hand", "children": [2, 3]},
                           {"name": "sword", "mesh": 0, "translation": [-0.2, 0, 0]},
                           {"name": "axe", "mesh": 0, "translation": [0.2, 0, 0]})
        for words, edges in [("", (5, 19)), ("--hide axe", (5, 17)), ("--hide hand --hide axe", (7, 17))]:
            self.bake(model, *self.FLAT, *words.split())
            self.assertEqual(box(self.steps("rest", "down")[0])[::2], edges)
        self.fails(1, '("axe", "body", "sword"), found "bow"', "bake", model, "--hide", "bow")

    def test_the_light_comes_from_the_left(self) -> None:
        self.bake(self.card(), "--size", 24, "--pitch", 0)
        self.assertGreater(max(blue for _, _, blue, _ in colors(self.steps("rest", "down_left"))),
                           max(blue for _, _, blue, _ in colors(self.steps("rest", "down_right"))) + 50)

    def test_travel_becomes_motion_unless_it_is_to_stay_in_the_pictures(self) -> None:
        words = (self.card(slide=(0.4, 0, 0)), *self.FLAT, "--fps", 2)
        for more, motion, lefts in [("", [[2, 0], [2, 0]], [7, 7]), ("--root-joint card", [[2, 0], [2, 0]], [7, 7]),
                                    ("--no-root-motion", [], [7, 9])]:
            self.bake(*words, *more.split())
            self.assertEqual(self.animation("slide", "down").get("motion", []), motion)
            self.assertEqual([box(step)[0] for step in self.steps("slide", "down")], lefts)

    def test_a_clip_starts_at_its_first_key(self) -> None:
        self.bake(self.card(slide=(0.4, 0, 0), start=1), *self.FLAT, "--fps", 2)
        self.assertEqual(self.animation("slide", "down")["motion"], [[2, 0], [2, 0]])

    def test_a_body_that_leaves_its_feet_behind_does_not_travel(self) -> None:
        half = {"mesh": 0, "translation": [0, 1, 0], "scale": [1, 0.5, 1]}
        feet = {"mesh": 0, "scale": [0.2, 0.1, 1]}
        self.bake(self.cards({"children": [1, 2]}, half, half, feet, slide=(0.4, 0, 0)), *self.FLAT, "--fps", 2)
        self.assertFalse(self.animation("slide", "down").get("motion"))
        self.assertEqual([box(step)[0] for step in self.steps("slide", "down")], [7, 9])

    def test_a_loop_that_does_not_close_is_pointed_out(self) -> None:
        words = ("bake", self.card(slide=(0, 1, 0)), "--size", 16, "--fps", 2)
        self.assertIn('"slide" does not end as it begins', self.call(*words).stderr)
        self.assertEqual(self.call(*words, "--once", "slide").stderr, "")

    def test_many_such_loops_share_one_note_and_an_error_lists_them_all(self) -> None:
        path = self.folder / self.card(slide=(0, 1, 0))
        model = json.loads(path.read_text())
        model["animations"] = [{**model["animations"][0], "name": f"hop{number}"} for number in range(30)]
        path.write_text(json.dumps(model))
        note, = self.call("bake", path, "--size", 8, "--fps", 1).stderr.splitlines()
        self.assertIn('"hop28", "hop29" do not end as they begin', note)
        self.fails(1, '"hop29"), found "skip"', "bake", path, "--animation", "skip")


class BadInput(BakeTest):
    def test_a_wrong_call_names_its_option(self) -> None:
        for call in ["--size 4", "--size 2000", "--facings 3", "--fps 0", "--pitch nan", "--colors 1", "--outline red",
                     "--colors 4 --palette bars.png"]:
            self.fails(2, call.split()[0], "bake", KNIGHT, *call.split())

    def test_a_name_that_the_model_lacks_is_refused(self) -> None:
        self.fails(1, '"idle", "walk", "attack"), found "run"', "bake", KNIGHT, "--once", "run")
        self.fails(1, 'found "run"', "bake", KNIGHT, "--animation", "run")
        self.fails(1, 'found "tail"', "bake", KNIGHT, "--root-joint", "tail")

    def test_a_file_that_is_no_model_is_refused(self) -> None:
        (self.folder / "cut.glb").write_bytes(KNIGHT.read_bytes()[:30000])
        for name in ("cut.glb", "bars.png", "missing.glb"):
            self.fails(1, name, "bake", name)

    def test_a_model_with_nothing_to_see_is_refused(self) -> None:
        self.fails(1, "triangles to draw", "bake", self.card({"name": "empty"}))
        self.fails(1, "single point", "bake", self.card({"mesh": 0, "scale": [0, 0, 0]}))
        self.fails(1, "only blank frames", "bake", self.card(), "--facings", 1, "--pitch", 0)

    def test_what_cannot_fit_is_refused_before_it_is_drawn(self) -> None:
        self.fails(1, "--pixels-per-unit: expected at most 11 ", "bake", self.card(),
                   "--size", 24, "--pitch", 0, "--pixels-per-unit", 12)
        self.fails(1, "lower --fps", "bake", self.card(slide=(0, 0, 0), seconds=2000))
        self.fails(1, "found more", "bake", KNIGHT, "--palette", self.rainbow())

    def test_no_input_is_overwritten(self) -> None:
        shutil.copy(self.folder / "bars.png", self.folder / "palette.png")
        self.fails(1, "one of the input files", "bake", self.card(), "--size", 8, "--out", "card.json")
        self.fails(1, "one of the input files", "bake", self.card(), "--size", 8, "--palette", "palette.png",
                   "--out", "palette.json")

    def rainbow(self) -> str:
        reds = [Image.new("RGBA", (1, 1), (level, 0, 0, 255)) for level in range(256)]
        strip([*reds, Image.new("RGBA", (1, 1), BLUE)]).save(self.folder / "rainbow.png")
        return "rainbow.png"
