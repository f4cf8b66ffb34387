"""Print the benchmarks' times and ratios. ./run builds the programs and then starts this."""

import argparse
from pathlib import Path

from measure import Figure, Figures, measure


def duration(nanoseconds: float) -> str:
    for unit, size in (("s", 1e9), ("ms", 1e6), ("µs", 1e3)):
        if nanoseconds >= size * 0.9995:
            return f"{nanoseconds / size:.3g} {unit}"
    return f"{nanoseconds:.3g} ns"


def ratio(figure: Figure) -> str:
    if figure.speed == 1:
        return "baseline"
    return f"{figure.speed:.2f}x as fast" if figure.speed > 1 else f"{1 / figure.speed:.2f}x the time"


def table(rows: list[list[str]]) -> str:
    """Markdown that also lines up as plain text. The first row is the heading."""
    widths = [max(len(cell) for cell in column) for column in zip(*rows)]
    rows = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows)


def all_figures(results: dict[str, Figures]) -> str:
    cases = list(dict.fromkeys(case for figures in results.values() for case in figures))
    groups = list(dict.fromkeys(case.group for case in cases))
    rows = [["Group", "Size", "Way", *(heading for compiler in results for heading in (compiler, "Ratio"))]]
    for case in sorted(cases, key=lambda case: (groups.index(case.group), len(case.size), case.size)):
        rows.append([case.group, f"{int(case.size):,}" if case.size.isdigit() else case.size, case.way])
        for figures in results.values():
            rows[-1] += [duration(figures[case].nanoseconds), ratio(figures[case])] if case in figures else ["", ""]
    return table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", nargs=2, action="append", required=True, metavar=("COMPILER", "FOLDER"))
    parser.add_argument("--only", action="append", default=[], metavar="NAME")
    parser.add_argument("--repetitions", type=int, required=True)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()

    results = {compiler: measure(compiler, Path(build), args.only, args.repetitions) for compiler, build in args.build}
    print(all_figures(results), end="")


if __name__ == "__main__":
    main()
