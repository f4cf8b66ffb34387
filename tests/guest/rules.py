"""The rules for headers that no compiler checks: which folder may include which, and what a guest never does."""

import posixpath
import re
import unittest
from collections.abc import Iterator
from pathlib import Path

LIBRARY = Path(__file__).resolve().parents[2] / "include/flipbook"

CORE = ("core/base", "core/sheet", "core/timeline", "core/animation", "core/state")
# What each folder may include besides itself. It may also include whatever those folders may.
DEPENDENCIES: dict[str, tuple[str, ...]] = {
    "core/base": (),
    "core/sheet": ("core/base",),
    "core/timeline": ("core/base",),
    "core/animation": ("core/sheet", "core/timeline"),
    "core/state": ("core/animation",),
    "effects": ("core/animation",),
    "draw": ("core/sheet",),
    "crowd": ("core/animation", "draw"),
    "rig": ("core/state",),
    "containers": ("core/base",),
    "files": ("core/base",),
    "image": ("core/sheet", "containers", "files"),
    "grid": ("image",),
    "gl": ("draw", "image"),
    "asset": ("core/animation", "image", "grid"),
    "project": ("core/state", "asset"),
    "project_crowd": ("project", "crowd"),
    "lint": ("asset",),
    "import/io": ("asset",),
    "import/aseprite": ("import/io",),
    "import/cutting": ("import/io",),
    "import/formats": ("import/aseprite", "import/cutting", "project"),
    "import/gltf": ("import/io", "rig"),
    "import/folder": ("import/formats",),
    "import": ("import/folder",),
    "loader": (),
    "import/project": ("import", "lint"),
}
# Other people's headers, and the only folders that may include them.
OWNERS = {"stb": {"image"}, "nlohmann/": {"import/io"}, "pugixml": {"import/io"}, "tiny_gltf": {"import/gltf"}}
# Each of these would slow down every file that includes the core.
TOO_HEAVY_FOR_THE_CORE = {"chrono", "filesystem", "fstream", "glm/glm.hpp", "immintrin.h", "iostream", "memory"}

BANNED = {
    r"\b(throw|try|catch)\b|\bsto(i|l|ll|ul|ull|f|d)\b": "exceptions may be off",
    r"\b(typeid|dynamic_cast)\b": "RTTI may be off",
    r"\bstd::(isfinite|isnan|isinf)\b|\b(quiet_NaN|infinity)\(\)": "-ffast-math assumes there is no NaN or infinity",
    r"\b(ato[fil]|strto[df]|sscanf|setlocale)\b|<cctype>": "it depends on the host's locale",
    r"\bstbi_set_flip\w*": "that setting is the host's",
    r"<(windows\.h|GL/|GLES|glad/)": "the host picks its own platform and GL headers",
    r"\bglm::ortho\b": "its result depends on the host's GLM_FORCE settings",
    r"\bconstexpr glm::\w+ \w+ *[={]": "glm's SIMD types are not constexpr",
    r"^ *# *(define|undef) +(?!FLIPBOOK_)": "a macro without our prefix is the host's",
    r"^using namespace\b": "it would leak into the host's code",
    r"\bthread_local\b|^ *(static|inline)(?![^(={;\n]*\bconst)\b [^(;\n]*(?<![=<>!])[=;{](?!=)": "a mutable global",
}
EXCEPTIONS = {
    ("core/base/borrowed.hpp", "a mutable global"),  # a debug build lists destroyed sets, to report their use
    ("loader.hpp", "it would leak into the host's code"),  # it is inside flipbook::formats
}
COMMENT_OR_LITERAL = re.compile(r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'""", re.S)


def allowed_in(folder: str) -> set[str]:
    """The folders that a header of `folder` may include."""
    return {folder}.union(*map(allowed_in, DEPENDENCIES[folder]))


def include_faults(name: str, bracket: str, included: str) -> Iterator[str]:
    folder = posixpath.dirname(name)
    if bracket == "<":
        if included.startswith("flipbook/"):
            yield "our own headers are included by relative quoted paths"
        if (folder in CORE or name == "flipbook.hpp") and included in TOO_HEAVY_FOR_THE_CORE:
            yield f"<{included}> is too heavy for the core"
        if folder and any(included.startswith(start) and folder not in owners for start, owners in OWNERS.items()):
            yield f"{folder}/ may not depend on <{included}>"
        return
    target = posixpath.dirname(posixpath.normpath(posixpath.join(posixpath.dirname(name), included)))
    if folder == "loader":  # it joins two public headers
        allowed = {""}
    elif folder:
        allowed = allowed_in(folder)
    else:
        allowed = set(CORE) if name == "flipbook.hpp" else {"", *DEPENDENCIES}
    if target not in allowed:
        yield f"it may not include {included}"


def faults(name: str, text: str) -> Iterator[str]:
    """What is wrong with the header at `name`, a path under include/flipbook."""
    if "/" in name and posixpath.dirname(name) not in DEPENDENCIES:
        yield f"{name}: its folder is not listed in DEPENDENCIES"
        return
    if not re.match(r"(//[^\n]*\n)+#pragma once\n", text):
        yield f"{name}:1: a header starts with a comment on its job, then #pragma once"
    code = COMMENT_OR_LITERAL.sub(lambda found: "\n" * found[0].count("\n"), text)
    for number, (line, bare) in enumerate(zip(text.split("\n"), code.split("\n")), 1):
        if include := re.match(r' *# *include ([<"])(.*?)[>"]', line):
            yield from (f"{name}:{number}: {fault}" for fault in include_faults(name, include[1], include[2]))
        for pattern, reason in BANNED.items():
            if (banned := re.search(pattern, bare)) and (name, reason) not in EXCEPTIONS:
                yield f"{name}:{number}: `{banned[0].strip()}`: {reason}"


class Rules(unittest.TestCase):
    def test_every_header_keeps_them(self) -> None:
        headers = {file.relative_to(LIBRARY).as_posix(): file for file in sorted(LIBRARY.rglob("*.hpp"))}
        self.assertIn("flipbook.hpp", headers)
        found = [fault for name, file in headers.items() for fault in faults(name, file.read_text(encoding="utf-8"))]
        self.assertFalse(found, "\n" + "\n".join(found))

    def test_a_breach_is_noticed(self) -> None:
        for line in (
            '#include "../animation/animator.hpp"',
            '#include "../../flipbook.hpp"',
            '#include "../timeline/playhead.hpp"',
            "#include <filesystem>",
            "#include <stb_image.h>",
            "#define NOMINMAX",
            "    static int calls = 0;",
            "inline std::string last_error;",
            "if (bad) throw 1;",
            "return std::strtod(text, nullptr);",
        ):
            with self.subTest(line):
                self.assertEqual(len(list(faults("core/sheet/new.hpp", f"// A job.\n#pragma once\n{line}\n"))), 1)


if __name__ == "__main__":
    unittest.main()
