"""Checks that a guard of the wrong type is one readable compile error. Arguments: compiler, include folders."""

import subprocess
import sys

PROGRAM = """
#include <flipbook/flipbook.hpp>
struct Input {};
const auto graph = flipbook::StateGraph<int, Input>::make({.transitions = {{.when = [](int n) { return n > 0; }}}});
"""


def main() -> None:
    includes = [f"-I{folder}" for folder in sys.argv[2].split(";") if folder]
    command = [sys.argv[1], "-std=c++20", "-fsyntax-only", *includes, "-xc++", "-"]
    output = subprocess.run(command, input=PROGRAM, capture_output=True, text=True).stderr
    errors = [line for line in output.splitlines() if "error:" in line]
    assert len(errors) == 1, output
    assert "a guard must take (const Context&), return bool and not be mutable" in errors[0], output


if __name__ == "__main__":
    main()
