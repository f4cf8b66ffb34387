"""A user of one format needs no other format's library: follow each public header's includes and see."""

import re
import sys
from pathlib import Path

NEEDS: dict[str, set[str]] = {
    "loader.hpp": set(),
    "gltf_loader.hpp": set(),
    "import_base.hpp": {"stb"},
    "import_json.hpp": {"stb", "nlohmann"},
    "import_xml.hpp": {"stb", "pugixml"},
    "import.hpp": {"stb", "nlohmann", "pugixml"},
}


def libraries_of(header: Path, seen: set[Path]) -> set[str]:
    if header in seen:
        return set()
    seen.add(header)
    source = header.read_text(encoding="utf-8")
    found = set(re.findall(r"#include <(stb|nlohmann|pugixml|tiny_gltf)", source))
    for name in re.findall(r'#include "([^"]+)"', source):
        found |= libraries_of((header.parent / name).resolve(), seen)
    return found


def main() -> int:
    found = {name: libraries_of(Path(sys.argv[1], name), set()) for name in NEEDS}
    wrong = [name for name in NEEDS if found[name] != NEEDS[name]]
    for name in wrong:
        print(f"{name}: expected {sorted(NEEDS[name])}, found {sorted(found[name])}")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
