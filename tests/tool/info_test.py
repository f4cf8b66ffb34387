"""flipbook info and flipbook frames, and the options that cut a plain image."""

import json
import os

from PIL import Image

from command import CLEAR, RED, CommandTest, cell, pixels, strip


class Info(CommandTest):
    def test_json_has_everything_that_was_loaded(self) -> None:
        loaded = self.info(self.describe({
            "name": "swing", "frames": [2, 0, 1], "ms": [100, 12.5, 50], "order": "ping_pong", "passes": 2,
            "facing": "up", "markers": [{"step": 1, "name": "hit"}], "motion": [0.1, -2],
            "boxes": [{"name": "blade", "first": 1, "rect": [1, 2, 3.5, 4]}],
            "points": [{"name": "hand", "at": [5, 6]}],
        }))
        self.assertEqual(loaded["pages"], [{"size": [32, 8]}])
        self.assertEqual(loaded["frames"][3], {"name": "3", "page": 0, "rect": [24, 0, 8, 8], "rotation": 0,
                                               "offset": [0, 0], "size": [8, 8], "pivot": [4, 4]})
        self.assertEqual(loaded["animations"], [{
            "name": "swing", "facing": "up", "frames": [2, 0, 1], "durations_ms": [100, 12.5, 50], "order": "ping_pong",
            "passes": 2, "loop_from": 0, "markers": [{"step": 1, "name": "hit"}], "motion": [[0.1, -2]] * 3,
            "boxes": [{"name": "blade", "first": 1, "last": 2, "rect": [1, 2, 3.5, 4]}],
            "points": [{"name": "hand", "first": 0, "last": 2, "at": [5, 6]}],
        }])
        self.assertEqual(loaded["warnings"], [])

    def test_the_table_gives_lengths_and_memory(self) -> None:
        sprite = self.describe(
            {"name": "sway", "frames": [0, 1, 2], "ms": 100, "order": "ping_pong"},
            {"name": "打つ", "frames": [3, 0], "ms": [80, 50], "passes": 1, "markers": [{"step": 1, "name": "hit"}]})
        self.assertEqual(self.succeeds("info", sprite).splitlines(), [
            "4 frames of 8x8 in 4 columns and 1 row, 2 animations, 1 KiB of texture memory as RGBA8",
            "",
            "Page  Size  Memory  Image",
            "   0  32x8   1 KiB  bars.png",
            "",
            "Animation  Facing  Steps  Length  Plays            Milliseconds",
            "sway       right       3  400 ms  loop, ping_pong  100 each",
            "打つ       right       2  130 ms  once             80 50         markers hit",
        ])

    def test_grid_options_cut_and_time_a_plain_image(self) -> None:
        loaded = self.info("bars.png", "--frame", "6x5", "--margin", "1x2", "--spacing", "2x0", "--fps", 20)
        self.assertEqual([frame["rect"] for frame in loaded["frames"]], [[1 + 8 * i, 2, 6, 5] for i in range(4)])
        self.assertEqual([(a["name"], a["durations_ms"]) for a in loaded["animations"]], [("row0", [50] * 4)])

    def test_frames_are_written_by_index_with_the_key_cleared(self) -> None:
        self.succeeds("frames", "bars.png", "--frame", "8x8", "--color-key", "#00FF00", "--out", "new/folder")
        self.assertEqual(sorted(os.listdir(self.folder / "new/folder")), ["0.png", "1.png", "2.png", "3.png"])
        self.assertEqual([pixels(self.picture(f"new/folder/{i}.png")) for i in range(4)],
                         [pixels(cell(0)), [CLEAR] * 64, pixels(cell(2)), pixels(cell(3))])

    def test_a_packed_frame_comes_out_upright_and_untrimmed(self) -> None:
        art = strip([cell(0), cell(1)])
        art.crop((1, 1, 12, 7)).rotate(-90, expand=True).save(self.folder / "page.png")
        (self.folder / "atlas.json").write_text(json.dumps({"flipbook": 1, "pages": [{"image": "page.png"}], "frames": [
            {"name": "../escape", "rect": [0, 0, 6, 11], "rotation": 90, "offset": [1, 1], "size": [16, 8]}]}))
        before = set(self.files())
        self.succeeds("frames", "atlas.json", "--out", "out")
        self.assertEqual(set(self.files()) - before, {self.folder / "out/0.png"})
        self.assertEqual(pixels(self.picture("out/0.png")), pixels(art))

    def test_art_that_reaches_outside_its_frame_is_not_cropped(self) -> None:
        # The bar of the first cell covers x from 1 to 3 and y from 1 to 7. The second box cuts only clear pixels.
        (self.folder / "atlas.xml").write_text("""<TextureAtlas imagePath="bars.png">
            <SubTexture name="a0" x="0" y="0" width="8" height="8" frameX="2" frameWidth="4" frameHeight="5"/>
            <SubTexture name="a1" x="0" y="0" width="8" height="8" frameX="1" frameWidth="4" frameHeight="7"/>
            </TextureAtlas>""")
        self.assertIn('the art of 1 frame reaches outside', self.call("frames", "atlas.xml", "--out", "out").stderr)
        self.assertEqual(pixels(self.picture("out/0.png")), pixels(cell(0).crop((1, 0, 6, 7))))
        self.assertEqual(pixels(self.picture("out/1.png")), pixels(cell(0).crop((1, 0, 5, 7))))
        for command, out, bars in [("contact", "out.png", 2), ("gif", "out.gif", 1)]:
            for facing in ("left", "right"):
                self.succeeds(command, "atlas.xml", "--facing", facing, "--out", out)
                self.assertEqual(pixels(self.picture(out)).count(RED), bars * 2 * 6)

    def test_a_refusal_offers_lenient_only_where_it_helps(self) -> None:
        (self.folder / "atlas.xml").write_text("""<TextureAtlas imagePath="bars.png">
            <SubTexture name="a" x="40" y="0" width="8" height="8"/></TextureAtlas>""")
        self.fails(1, "give --lenient", "info", "atlas.xml")
        self.assertTrue(self.info("atlas.xml", "--lenient")["warnings"])
        (self.folder / "bars.png").unlink()
        self.assertNotIn("--lenient", self.call("info", "atlas.xml").stderr)

    def test_facings_can_be_read_from_names(self) -> None:
        sprite = self.describe({"name": "walk_up", "frames": [0], "ms": 100},
                               {"name": "walk_left", "frames": [1], "ms": 100})
        loaded = self.info(sprite, "--facings-from-names")
        self.assertEqual([(a["name"], a["facing"]) for a in loaded["animations"]], [("walk", "up"), ("walk", "left")])

    def test_a_layout_has_the_same_names_as_in_json(self) -> None:
        Image.new("RGBA", (24, 32), RED).save(self.folder / "$hero.png")
        loaded = self.info("$hero.png", "--layout", "rpgmaker")
        self.assertEqual({animation["name"] for animation in loaded["animations"]}, {"walk", "idle"})
        self.assertEqual(self.info("$hero.png", "--layout", "rpg_maker"), loaded)
        self.assertEqual(self.info("bars.png", "--frame", 8, "--layout", "none")["animations"], [])

    def test_nested_repeats_plays_an_inner_tag_as_often_as_it_says(self) -> None:
        frames = [{"frame": {"x": 8 * index, "y": 0, "w": 8, "h": 8}, "duration": 100} for index in range(4)]
        tags = [{"name": "outer", "from": 0, "to": 3}, {"name": "inner", "from": 1, "to": 2, "repeat": "2"}]
        (self.folder / "tags.json").write_text(
            json.dumps({"frames": frames, "meta": {"image": "bars.png", "frameTags": tags}}))
        self.assertIn("(--nested-repeats)", self.call("info", "tags.json").stderr)
        self.assertEqual(self.info("tags.json")["animations"][0]["frames"], [0, 1, 2, 3])
        self.assertEqual(self.info("tags.json", "--nested-repeats")["animations"][0]["frames"], [0, 1, 2, 1, 2, 3])


class Guessing(CommandTest):
    def guess(self, image: Image.Image, *words: str) -> str:
        image.save(self.folder / "sheet.png")
        done = self.call("info", "sheet.png", "--json", *words)
        (note,) = json.loads(done.stdout)["warnings"]
        self.assertEqual(done.stderr, f"flipbook: note: {note}\n")
        return str(note)

    @staticmethod
    def figures(size: tuple[int, int], pitch: tuple[int, int], box: tuple[int, int, int, int],
                cells: list[tuple[int, int]], background: tuple[int, int, int, int] = CLEAR) -> Image.Image:
        image = Image.new("RGBA", size, background)
        for column, row in cells:
            x, y = column * pitch[0], row * pitch[1]
            image.paste(RED, (x + box[0], y + box[1], x + box[2], y + box[3]))
        return image

    def test_small_figures_in_a_half_empty_sheet(self) -> None:
        cells = [(column, row) for column in range(4) for row in range(2) if column <= row + 2]
        sheet = self.figures((288, 160), (48, 40), (18, 15, 30, 26), cells)
        self.assertEqual(self.guess(sheet), "guessed --frame 48x40 (6x4 cells)")
        self.assertEqual([len(a["frames"]) for a in self.info("sheet.png")["animations"]], [3, 4])

    def test_a_spark_beside_each_figure_is_not_a_frame(self) -> None:
        sheet = self.figures((128, 32), (32, 32), (2, 4, 14, 30), [(column, 0) for column in range(4)])
        for column in range(4):
            sheet.putpixel((column * 32 + 24, 10), RED)
        self.assertEqual(self.guess(sheet), "guessed --frame 32x32 (4x1 cells)")

    def test_tiles_with_gaps(self) -> None:
        sheet = self.figures((2 + 5 * 17 + 1, 2 + 3 * 17 + 1), (17, 17), (2, 2, 18, 18),
                             [(column, row) for column in range(5) for row in range(3)])
        self.assertEqual(self.guess(sheet), "guessed --frame 16x16 --margin 2x2 --spacing 1x1 (5x3 cells)")

    def test_extruded_edges_are_told_from_enlarged_art(self) -> None:
        def standing(side: int) -> Image.Image:
            return strip([self.figures((side, side), (0, 0), (3, 3 + i, 6 + i, side), [(0, 0)]) for i in range(3)])

        self.assertEqual(self.guess(standing(14)), "guessed --frame 12x12 --margin 1x1 --spacing 2x2 (3x1 cells)")
        self.assertEqual(self.guess(standing(14).resize((84, 28), 0)), "guessed --frame 28x28 (3x1 cells)")

    def test_a_solid_background_and_a_known_shape_are_pointed_out(self) -> None:
        cells = [(column, row) for column in range(3) for row in range(4)]
        sheet = self.figures((72, 128), (24, 32), (4, 3, 20, 30), cells, (255, 0, 255, 255))
        self.assertEqual(self.guess(sheet), "guessed --frame 24x32 (3x4 cells); it may suit --layout rpgmaker; "
                                            "--color-key ff00ff would clear its background")
        self.guess(sheet, "--layout", "rpgmaker", "--color-key", "ff00ff")  # its size would also suit eight characters
        self.assertEqual(len(self.info("sheet.png", "--layout", "rpgmaker")["frames"]), 12)

    def test_it_says_why_it_cannot_and_shows_one_frame(self) -> None:
        self.assertIn("it is blank", self.guess(Image.new("RGBA", (1, 1), CLEAR)))
        self.assertIn("no clear pixels", self.guess(Image.linear_gradient("L").convert("RGBA")))
        portrait = self.figures((64, 64), (0, 0), (3, 3, 60, 60), [(0, 0)])
        self.assertIn("no evenly spaced clear gutters", self.guess(portrait))
        self.assertEqual([frame["rect"] for frame in self.info("sheet.png")["frames"]], [[0, 0, 64, 64]])
