"""Print the benchmarks' times and ratios. ./run builds the programs and then starts this."""

import argparse
import os
import platform
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from chart import draw_chart
from measure import ROOT, Figures, measure
from tables import CHART_BARS, CHART_TITLE, TABLES, Row

PAGE = ROOT / "docs/performance.md"
CHART = ROOT / "docs/images/performance.svg"


def duration(nanoseconds: float) -> str:
    for unit, size in (("s", 1e9), ("ms", 1e6), ("µs", 1e3)):
        if nanoseconds >= size * 0.9995:
            return f"{nanoseconds / size:.3g} {unit}"
    return f"{nanoseconds:.3g} ns"


def multiple(ratio: float) -> str:
    return f"{ratio:.0f}x" if ratio >= 10 else f"{ratio:.2f}x" if ratio >= 0.1 else f"{ratio:.2g}x"


def table(rows: list[list[str]]) -> str:
    """Markdown that also lines up as plain text. The first row is the heading."""
    widths = [max(len(cell) for cell in column) for column in zip(*rows)]
    rows = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows)


def all_figures(results: dict[str, Figures]) -> str:
    """Every time, as a multiple of the first of its group, with whatever else the benchmark counted."""
    cases = {case: figure for figures in results.values() for case, figure in figures.items()}
    groups = list(dict.fromkeys(case.group for case in cases))
    rows = [["Group", "Size", "Way", *(heading for compiler in results for heading in (compiler, "Ratio")), "Counters"]]
    for case in sorted(cases, key=lambda case: (groups.index(case.group), len(case.size), case.size)):
        row = [case.group, f"{int(case.size):,}" if case.size.isdigit() else case.size, case.way]
        for figures in results.values():
            figure = figures.get(case)
            row += [duration(figure.nanoseconds), multiple(figure.ratio)] if figure else ["", ""]
        rows.append([*row, ", ".join(f"{name} {value:.6g}" for name, value in cases[case].counters.items())])
    return table(rows)


def was_measured(row: Row, results: dict[str, Figures]) -> bool:
    return all(row.case in figures and replace(row.case, way=row.baseline) in figures for figures in results.values())


def comparison(rows: list[Row], results: dict[str, Figures]) -> str:
    """One of the page's tables. Its times are those of the first compiler."""
    cells = [["", "Time", "Beside", *results, "Target"]]
    for row in rows:
        first = next(iter(results.values()))
        line = [row.title, duration(first[row.case].nanoseconds), row.baseline]
        for figures in results.values():
            ratio = figures[row.case].nanoseconds / figures[replace(row.case, way=row.baseline)].nanoseconds
            line.append(multiple(ratio) + (", missed" if row.target and round(ratio, 2) > row.target else ""))
        cells.append([*line, f"{row.target:.3g}x" if row.target else ""])
    return table(cells if any(row.target for row in rows) else [line[:-1] for line in cells])


def hardware(compilers: list[str]) -> str:
    info = Path("/proc/cpuinfo")
    fields = dict(re.findall(r"^(.+?)\s*: (.+)$", info.read_text(encoding="utf-8") if info.exists() else "", re.M))
    cpu = fields.get("model name", platform.machine())
    if "cpu family" in fields:
        cpu += f" (family {fields['cpu family']}, model {fields['model']})"
    machine = "a virtual machine" if "hypervisor" in fields.get("flags", "") else "a machine"
    versions = [f"{name} {subprocess.check_output([name, '-dumpversion'], text=True).strip()}" for name in compilers]
    return f"Measured on {machine} with {os.cpu_count()} cores, {cpu}, with {' and '.join(versions)}.\n"


def write_page(results: dict[str, Figures]) -> None:
    """Replaces what lies between each `<!-- NAME -->` and the next `<!-- end -->`."""
    if missing := [row.title for rows in TABLES.values() for row in rows if not was_measured(row, results)]:
        sys.exit(f"The page was not written, because these were not measured: {'; '.join(missing)}")
    text = PAGE.read_text(encoding="utf-8")
    parts = {name: comparison(rows, results) for name, rows in TABLES.items()} | {"hardware": hardware(list(results))}
    for name, part in parts.items():
        head, mark, rest = text.partition(f"<!-- {name} -->\n")
        text = head + mark + part + rest[rest.index("<!-- end -->"):]
    bars = {label: [figures[case].nanoseconds for figures in results.values()] for label, case in CHART_BARS.items()}
    CHART.write_text(draw_chart(CHART_TITLE, list(results), bars), "utf-8")
    PAGE.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", nargs=2, action="append", required=True, metavar=("COMPILER", "FOLDER"))
    parser.add_argument("--only", action="append", default=[], metavar="NAME")
    parser.add_argument("--repetitions", type=int, required=True)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()

    results = {compiler: measure(compiler, Path(build), args.only, args.repetitions) for compiler, build in args.build}
    print(all_figures(results), end="")
    for name, rows in TABLES.items():
        if measured := [row for row in rows if was_measured(row, results)]:
            print("", name, comparison(measured, results), sep="\n", end="")
    if args.write:
        write_page(results)


if __name__ == "__main__":
    main()
