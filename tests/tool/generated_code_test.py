"""The header and the source that flipbook build generates, compiled with each compiler that is installed."""

import os
import random
import re
import shutil
import subprocess

from PIL import Image

from command import ART
from game_folder import GameTest

COMPILERS = [name for name in ("g++", "clang++") if shutil.which(name)]
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Wold-style-cast", "-Werror"]
INCLUDES = [ART.parents[1] / "include", *filter(None, os.environ.get("GLM_INCLUDE_DIR", "").split(";"))]

IDENTIFIERS = {
    "Walk Left": "walk_left", "jumpHigh": "jump_high", "0/run": "_0_run", "default": "default_", "and": "and_",
    "co_await": "co_await_", "near": "near_", "errno": "errno_", "linux": "linux_", "rad1": "rad1_", "NULL": "null",
    "EOF": "eof", "None": "none", "__FILE__": "file", "_Pragma": "pragma", "a__b": "a_b", "std": "std", "min": "min",
    "string_view": "string_view", "+": "u002b", "-": "u002d", "héros": "héros", "ходьба": "ходьба", "勇者": "勇者",
    "걷기": "걷기", "he\u0301": "he_u0301", "שם": "u05e9_u05dd", "🙂": "u1f642", "x\u202ey\u2066": "x_u202e_y_u2066",
    "zero\u200bwidth": "zero_u200b_width", 'q"; int evil; //': "q_int_evil", "tri??/": "tri", "back\\": "back",
    "two\nlines\r#error": "two_lines_error", "*/ end": "end", "nul\0001": "nul_1", "\\u0041": "u0041",
    "long " * 5000: "_".join(["long"] * 40),
}

GAME = """#include "out/sprites.hpp"
#include <cstdio>
int main() {
    namespace hero = sprites::hero;
    const flipbook::Project art = flipbook::Project::from_bytes(sprites::embedded::bundle()).value();
    flipbook::Character one = art.spawn(hero::name).value();
    const bool known = one.set(hero::parameter::joy, 1) && one.wear(hero::part::hat, hero::option::hat::tall) &&
                       one.fire(hero::trigger::greet) && art.spawn(sprites::enemies::bat::name).has_value();
    if (!one.player().box(hero::box::body) || !one.player().point(hero::point::head)) return 1;
    one.update(flipbook::ms(1));
    bool greeted = false;
    for (const auto& event : one.update(flipbook::ms(100))) greeted = greeted || event.name == hero::marker::hello;
    for (std::size_t page = 0; page <= art.pages().size(); ++page) {
        const flipbook::Image image = sprites::embedded::page(page);
        if (!image.pixels.empty()) std::fwrite(image.pixels.data(), 4, image.pixels.size(), stdout);
    }
    const bool waves = one.state() == hero::state::wave && one.player().current() == hero::animation::wave;
    return known && greeted && waves ? 0 : 1;
}
"""


class GeneratedCode(GameTest):
    def compiles(self, compiler: str, *words: object) -> None:
        done = subprocess.run([compiler, *STRICT, *map(str, words)], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr[:3000])

    def build_with_markers(self, names: list[str]) -> tuple[str, ...]:
        self.bat({"name": "fly", "frames": [0], "ms": 100, "markers": [{"step": 0, "name": name} for name in names]})
        return "build", "art", "--out", "sprites"

    def test_any_name_is_a_constant_that_holds_that_name(self) -> None:
        self.succeeds(*self.build_with_markers(list(IDENTIFIERS)))
        lines = ["#include <cerrno>", "#include <cstdio>", "#define near", "#define None 0L", '#include "sprites.hpp"']
        for name, identifier in IDENTIFIERS.items():
            data = "".join(f"\\x{byte:02x}" for byte in name.encode())
            lines.append(f'static_assert(sprites::enemies::bat::marker::{identifier} == '
                         f'std::string_view("{data}", {len(name.encode())}));')
        (self.folder / "use.cpp").write_text("\n".join(lines) + "\n", encoding="utf-8")
        for compiler in COMPILERS:
            self.compiles(compiler, "-std=gnu++20", "-trigraphs", "-fsyntax-only", "use.cpp")
        self.assertNotRegex((self.folder / "sprites.hpp").read_text(encoding="utf-8"), "[\u200b\u202e\u2066?]|__\\w*{")

    def test_no_macro_of_the_systems_headers_is_a_constants_name(self) -> None:
        headers = ["cerrno", "cmath", "csignal", "cstdio", "cstdlib", "netdb.h", "dirent.h", "sys/stat.h", "unistd.h"]
        includes = "".join(f"#include <{header}>\n" for header in headers)
        defined = subprocess.run([COMPILERS[0], "-std=gnu++20", "-dM", "-E", "-xc++", "-"], input=includes, text=True,
                                 capture_output=True, check=True).stdout
        names = re.findall(r"(?m)^#define ([a-z][a-z0-9]*(?:_[a-z0-9]+)*)\b", defined)
        self.assertIn("errno", names)
        self.succeeds(*self.build_with_markers(names))
        (self.folder / "use.cpp").write_text(includes + '#include "sprites.hpp"\n')
        self.compiles(COMPILERS[0], "-std=gnu++20", "-fsyntax-only", "use.cpp")

    def test_sprites_may_have_the_names_that_the_header_uses(self) -> None:
        for name in ("std", "flipbook", "embedded", "name", "sprites", "2 (big)", "enemies"):
            self.draw(f"art/{name}.png", None)
        self.succeeds("build", "art", "--out", "3d-art")
        self.succeeds("build", "art", "--out", "other", "--namespace", "Game::art")
        (self.folder / "use.cpp").write_text("""#include "3d-art.hpp"
            #include "other.hpp"
            static_assert(sprites_3d_art::std::name == "std" && sprites_3d_art::embedded_::name == "embedded");
            static_assert(Game::art::_2_big::name == "2 (big)" && Game::art::enemies::name == "enemies");
            """)
        self.compiles(COMPILERS[0], "-std=c++20", "-fsyntax-only", "use.cpp")

    def test_two_names_for_one_identifier_are_an_error(self) -> None:
        self.fails(1, 'bat.json: the marker "go-on" and the marker "Go On" would both be '
                      'sprites::enemies::bat::marker::go_on', *self.build_with_markers(["go-on", "Go On"]))
        self.fails(1, "would both be", *self.build_with_markers(["x" * 300 + "1", "x" * 300 + "2"]))
        self.fails(1, "expected at most 65000 bytes", *self.build_with_markers(["x" * 70000]))
        build = self.build_with_markers([])
        (self.folder / "art/hero").mkdir()
        for name in ("hero/name.png", "hero/state.png", "HERO!.png"):
            self.draw(f"art/{name}", None)
            self.fails(1, "would both be sprites::hero", *build)
            (self.folder / "art" / name).unlink()

    def test_a_game_runs_on_the_embedded_art_alone(self) -> None:
        noise = random.Random(1)
        Image.frombytes("RGBA", (100, 100), noise.randbytes(40000)).save(self.folder / "art/noise.png")
        self.write("art/noise.json", {"flipbook": 1, "source": "noise.png", "grid": {"frame": [100, 100]}})
        for name in ("hero.json", "hero.png"):
            shutil.copy(ART / name, self.folder / "art/enemies")
        self.succeeds("build", "art", "--out", "out/sprites", "--embed", "--max-size", 300)
        pages = len(list(self.folder.glob("out/*.png")))
        self.assertGreater(pages, 1)
        expected = b"".join(self.picture(f"out/sprites-{page}.png").tobytes() for page in range(pages))

        source = (self.folder / "out/sprites.cpp").read_text(encoding="ascii")
        self.assertEqual(max(int(size) for size in re.findall(r"(?m)^ +(\d+)},$", source)), 16000)
        self.assertLess(len(source), len(expected) / 2)
        (self.folder / "game.cpp").write_text(GAME + '#include "out/sprites.cpp"\n')
        flags = ["-std=c++20", "-fno-exceptions", "-fno-rtti", "-DGLM_FORCE_EXPLICIT_CTOR"]
        flags += [f"-I{folder}" for folder in INCLUDES]
        self.compiles(COMPILERS[0], *flags, "-fsyntax-only", "out/sprites.cpp")
        self.compiles(COMPILERS[-1], *flags, "game.cpp", "-o", "game")
        self.assertEqual(subprocess.run([self.folder / "game"], capture_output=True, check=True).stdout, expected)
