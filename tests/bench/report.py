"""Print the benchmarks' times and ratios. ./run builds the programs and then starts this."""

import argparse
import os
import platform
import re
import subprocess
from pathlib import Path

from chart import draw_chart
from measure import ROOT, Case, Figure, Figures, measure

PAGE = ROOT / "docs/performance.md"
CHART = ROOT / "docs/images/performance.svg"
SIMD = "NEON" if platform.machine() in ("aarch64", "arm64") else "SSE2"

# What is measured, and how many times as fast as its baseline it should be.
TARGETS = [
    ("`Crowd::update`, 100,000 sprites", Case(f"crowd, {SIMD}", "update", "100000"), 3),
    ("`Crowd::update`, 1,000,000 sprites", Case(f"crowd, {SIMD}", "update", "1000000"), 2),
    ("`Crowd::update` without SIMD", Case("crowd, portable", "update", "100000"), 2),
    ("`Animator::update` and `uv()`", Case("animator", "update and uv", "100000"), 1),
    ("The same, looping over its events", Case("animator", "with its events", "100000"), 1 / 2.5),
    ("`StateMachine::update` and `uv()`", Case("state machine", "update and uv", "100000"), 1 / 10),
    ("`Character::update`, beside the same graph in C++", Case("character", "Character::update", "1000"), 1 / 1.5),
    ("The same, 100,000 characters", Case("character", "Character::update", "100000"), 1 / 1.5),
    ("`Project::from_bytes`, beside opening 500 sprites", Case("500 sprites", "from_bytes", ""), 50),
    ("Taking up a retimed file, beside the same", Case("500 sprites", "poll, one file retimed", ""), 20),
    ("`draw_instances`, beside SDL2", Case("submit", "draw_instances, UVs", "100000"), 5),
    ("Compressed skeletal clips", Case("rig, rotations", "compressed", ""), 2),
    ("Including `flipbook.hpp`", Case("include", "flipbook.hpp", ""), 1 / 2),
    ("Compiling a file that loads with `loader.hpp`", Case("compile", "loading with loader.hpp", "-O0"), 1 / 4),
    ("The same, optimised", Case("compile", "loading with loader.hpp", "-O2"), 1 / 4),
]

SKELETONS = {"rig, rotations": "64 rotations, 1 translation", "rig, all channels": "all 192"}

BARS = [
    ("Hand-written loop", Case("animator", "hand-written", "100000")),
    ("Animator", Case("animator", "update and uv", "100000")),
    ("Crowd, no SIMD", Case("crowd, portable", "update", "100000")),
    (f"Crowd, {SIMD}", Case(f"crowd, {SIMD}", "update", "100000")),
    ("Crowd, AVX2", Case("crowd, AVX2", "update", "100000")),
]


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
    """All but those that have a table of their own."""
    cases = [case for case in dict.fromkeys(case for figures in results.values() for case in figures)
             if case.group not in SKELETONS and not case.group.startswith("load ")]
    groups = list(dict.fromkeys(case.group for case in cases))
    rows = [["Group", "Size", "Way", *(heading for compiler in results for heading in (compiler, "Ratio"))]]
    for case in sorted(cases, key=lambda case: (groups.index(case.group), len(case.size), case.size)):
        rows.append([case.group, f"{int(case.size):,}" if case.size.isdigit() else case.size, case.way])
        for figures in results.values():
            rows[-1] += [duration(figures[case].nanoseconds), ratio(figures[case])] if case in figures else ["", ""]
    return table(rows)


def targets(results: dict[str, Figures]) -> str:
    rows = [["Path", "Target", *results]]
    for name, case, least in TARGETS:
        if all(case in figures for figures in results.values()):
            rows.append([name, f"{least:g}x as fast" if least >= 1 else f"at most {1 / least:g}x the time"])
            rows[-1] += [ratio(figures[case]) + ("" if figures[case].speed >= least else " (missed)")
                         for figures in results.values()]
    return table(rows)


def skeleton_times(results: dict[str, Figures]) -> str:
    rows = [["Channels", "Way", *(heading for compiler in results for heading in (compiler, "Ratio"))]]
    for case in next(iter(results.values())):
        if case.group in SKELETONS:
            rows.append([SKELETONS[case.group], case.way])
            for figures in results.values():
                rows[-1] += [duration(figures[case].nanoseconds), ratio(figures[case])]
    return table(rows)


def skeleton_sizes(results: dict[str, Figures]) -> str:
    rows = [["Channels", "Compressed", "Raw", "Share", "Full", "Share", "Worst error"]]
    for case, figure in next(iter(results.values())).items():
        if case.group in SKELETONS and case.way == "compressed":
            size = figure.counters["bytes"]
            rows.append([SKELETONS[case.group], f"{size:,.0f}"])
            for whole in figure.counters["raw_bytes"], figure.counters["full_bytes"]:
                rows[-1] += [f"{whole:,.0f}", f"{size / whole:.0%}" + ("" if size < whole / 4 else " (missed)")]
            rows[-1].append(f"{figure.counters['error_mm']:.2f} mm")
    return table(rows)


def loading(results: dict[str, Figures]) -> str:
    rows = [["Format", "Size", *results, "Peak heap"]]
    for case, figure in next(iter(results.values())).items():
        if case.group.startswith("load "):
            times = [duration(figures[case].nanoseconds) for figures in results.values()]
            heap = f"{figure.counters['peak_bytes_per_frame'] / 1000:.1f} kB"
            rows.append([case.group.removeprefix("load "), case.way, *times, heap])
    return table(rows)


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
    text = PAGE.read_text(encoding="utf-8")
    parts = {"hardware": hardware(list(results)), "targets": targets(results), "figures": all_figures(results),
             "skeleton times": skeleton_times(results), "skeleton sizes": skeleton_sizes(results),
             "loading": loading(results)}
    for name, part in parts.items():
        head, mark, rest = text.partition(f"<!-- {name} -->\n")
        text = head + mark + part + rest[rest.index("<!-- end -->"):]
    bars = {label: [figures[case].nanoseconds for figures in results.values()]
            for label, case in BARS if all(case in figures for figures in results.values())}
    CHART.write_text(draw_chart("Nanoseconds per sprite per tick, at 100,000 sprites", list(results), bars), "utf-8")
    PAGE.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", nargs=2, action="append", required=True, metavar=("COMPILER", "FOLDER"))
    parser.add_argument("--only", action="append", default=[], metavar="NAME")
    parser.add_argument("--repetitions", type=int, required=True)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()

    results = {compiler: measure(compiler, Path(build), args.only, args.repetitions) for compiler, build in args.build}
    print(all_figures(results), targets(results), sep="\n", end="")
    if not args.only or "rig" in args.only:
        print("", skeleton_times(results), skeleton_sizes(results), sep="\n", end="")
    if not args.only or "import" in args.only:
        print("\n" + loading(results), end="")
    if args.write:
        write_page(results)


if __name__ == "__main__":
    main()
