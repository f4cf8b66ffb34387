"""Turn the C++ blocks of Markdown pages into source files. README.md beside this file gives the rules.

usage: snippets.py ROOT OUT_DIR PAGE...
Prints one `KIND:FILE` line per file written; KIND is `run`, `link` or `compile`.
"""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

BLOCK = re.compile(
    r"^[ ]*<!-- prelude\n(?P<hidden>.*?)-->"
    r"|^(?:[ ]*<!-- (?P<note>[^\n]*?) -->\n+)?[ ]*```(?:cpp|c\+\+)\n(?P<shown>.*?)^[ ]*```",
    re.MULTILINE | re.DOTALL,
)
NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", re.DOTALL)
TEMPLATE_HEAD = r"\s*(?:template\s*<[^{};]*?>\s+)?"
TYPE = re.compile(TEMPLATE_HEAD + r"(?:struct|class|enum class|enum|concept|using(?=\s+\w+\s*=(?!.*decltype)))\s+(\w+)")
FUNCTION = re.compile(
    TEMPLATE_HEAD + r"(?!else\b|if\b|return\b)[\w:<>,*&\[\] ]+[ *&](\w+)\([^;]*?\)[\w :<>\-]*\{.*\}\s*$", re.DOTALL
)
LAMBDA = re.compile(r"\]\s*[({]")


@dataclass
class Code:
    page: Path
    line: int
    text: str

    def located(self) -> str:
        """The text, marked so that a compiler's messages point into the page."""
        return f'#line {self.line} "{self.page.as_posix()}"\n{self.text}\n'


@dataclass
class Sources:
    includes: list[str] = field(default_factory=list)
    pages: list[str] = field(default_factory=list)
    whole_files: list[tuple[str, Code]] = field(default_factory=list)


def bare(text: str) -> str:
    """The text without its comments and literals, on the same lines."""
    return NOT_CODE.sub(lambda found: "\n" * found[0].count("\n"), text)


def split(block: Code) -> list[Code]:
    """The block's outermost statements, declarations and preprocessor lines."""
    pieces, depth, first = [], 0, 0
    lines = block.text.split("\n")
    for index, line in enumerate(bare(block.text).split("\n")):
        depth += sum(map(line.count, "({[")) - sum(map(line.count, ")}]"))
        ends = line.rstrip().endswith((";", "}")) or line.lstrip().startswith("#")
        if (depth == 0 and ends) or index == len(lines) - 1:
            pieces.append(Code(block.page, block.line + first, "\n".join(lines[first:index + 1])))
            first = index + 1
    return pieces


def page_source(blocks: list[Code], number: int, includes: list[str]) -> str:
    """One function for a page. Each block opens a scope inside the last, so it sees earlier names and may reuse them.

    Types and functions cannot all be local, so they go into namespaces that are nested in the same way.
    """
    scope, outside, inside = f"page_{number}", f"namespace page_{number} {{\n", ""
    for index, block in enumerate(blocks):
        scope += f"::block_{index}"
        outside += f"namespace block_{index} {{\n"
        inside += "{\n"
        for piece in split(block):
            code = bare(piece.text)
            if code.lstrip().startswith("#include"):
                includes.append(piece.located())
            elif declared := TYPE.match(code) or FUNCTION.match(code):
                outside += piece.located()
                inside += f"using {scope}::{declared[1]};\n"
            elif LAMBDA.search(code):
                inside += piece.located()
            else:
                inside += piece.located().replace("return;", "return {};")
    closing = "}" * len(blocks)
    return f"{outside}{closing}}}\ninline AnyResult page_{number}_body() {{\n{inside}{closing}\nreturn {{}};\n}}\n"


def is_excerpt(block: Code, file: Path) -> bool:
    """Whether the block's lines are in the file, in order, apart from indentation."""
    remaining = (line.strip() for line in file.read_text(encoding="utf-8").splitlines())
    return all(line.strip() in remaining for line in block.text.splitlines() if line.strip())


def read_page(root: Path, page: Path, sources: Sources) -> None:
    text, blocks = page.read_text(encoding="utf-8"), []
    for found in BLOCK.finditer(text):
        part = "shown" if found["hidden"] is None else "hidden"
        block = Code(page, text.count("\n", 0, found.start(part)) + 1, found[part])
        note = found["note"] or ""
        if note.startswith("from "):
            file = root / note.removeprefix("from ")
            if not file.is_file() or not is_excerpt(block, file):
                sources.includes.append(Code(page, block.line, f'#error "this block is not {note}"').located())
        elif re.search(r"^\s*int main\(", block.text, re.MULTILINE):
            sources.whole_files.append(("link" if note == "not run" else "run", block))
        elif re.search(r"^\s*#define", block.text, re.MULTILINE):
            sources.whole_files.append(("compile", block))
        else:
            blocks.append(block)
    sources.pages.append(page_source(blocks, len(sources.pages), sources.includes))


def write(kind: str, file: Path, text: str) -> None:
    if not file.exists() or file.read_text(encoding="utf-8") != text:  # an untouched file is not compiled again
        file.write_text(text, encoding="utf-8")
    print(f"{kind}:{file.name}")


def main() -> None:
    root, out, *pages = map(Path, sys.argv[1:])
    sources = Sources()
    for page in pages:
        read_page(root, page, sources)
    write("compile", out / "snippets.cpp", '#include "docs/prelude.hpp"\n' + "".join(sources.includes + sources.pages))
    for index, (kind, block) in enumerate(sources.whole_files):
        name = re.sub(r"\W", "_", block.page.stem.lower())
        write(kind, out / f"{name}_{index}.cpp", block.located())


if __name__ == "__main__":
    main()
