"""Run the benchmark programs, and time the compiler."""

import json
import os
import resource
import shutil
import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NANOSECONDS = {"ns": 1.0, "us": 1e3, "ms": 1e6, "s": 1e9}
# What Google Benchmark reports of every run. Any other field is a counter.
STANDARD_FIELDS = {"name", "family_index", "per_family_instance_index", "run_name", "run_type", "repetitions",
                   "repetition_index", "threads", "iterations", "real_time", "cpu_time", "time_unit",
                   "items_per_second", "label"}


@dataclass(frozen=True)
class Case:
    """The parts of a benchmark's name: GROUP/WAY/SIZE."""

    group: str
    way: str
    size: str


@dataclass(frozen=True)
class Figure:
    nanoseconds: float
    ratio: float  # its time, as a multiple of that of the first way of its group
    counters: dict[str, float] = field(default_factory=dict)  # the benchmark's own, such as bytes


Figures = dict[Case, Figure]


def with_ratios(times: dict[Case, float]) -> Figures:
    baselines: dict[tuple[str, str], float] = {}
    return {case: Figure(time, time / baselines.setdefault((case.group, case.size), time))
            for case, time in times.items()}


def run_program(program: Path, repetitions: int) -> Figures:
    """The least CPU time of each benchmark, per item if it counts them, in the order of the source file."""
    print(f"Running {program}", file=sys.stderr, flush=True)
    output = program.with_suffix(".json")
    command = [str(program), f"--benchmark_out={output}", "--benchmark_enable_random_interleaving=true",
               f"--benchmark_repetitions={repetitions}", "--benchmark_min_time=0.05"]
    if "draw" in program.name and shutil.which("xvfb-run"):
        # SDL2 and SFML need a display, and one that does not restart each time that they let go of it.
        command = ["xvfb-run", "-a", "-s", "-noreset -screen 0 1280x720x24", *command]
    # Mesa then does everything but rasterise, which is the time that a game's own thread pays.
    done = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "GALLIUM_NOOP": "1"})
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}{program} failed with status {done.returncode}")
    runs = [run for run in json.loads(output.read_bytes())["benchmarks"] if run["run_type"] == "iteration"]
    times: dict[Case, float] = {}
    counters: dict[Case, dict[str, float]] = {}
    for run in sorted(runs, key=lambda run: (run["family_index"], run["per_family_instance_index"])):
        if run.get("error_occurred"):
            print(f"Left out {run['name']}: {run['error_message']}", file=sys.stderr)
            continue
        parts = [part for part in run["run_name"].split("/") if not part.startswith(("repeats:", "iterations:"))]
        case = Case(*(parts + ["", ""])[:3])
        rate = run.get("items_per_second")
        time = 1e9 / rate if rate else run["cpu_time"] * NANOSECONDS[run["time_unit"]]
        times[case] = min(time, times.get(case, time))
        counters[case] = {name: value for name, value in run.items() if name not in STANDARD_FIELDS}
    return {case: replace(figure, counters=counters[case]) for case, figure in with_ratios(times).items()}


def time_includes(compiler: str, repetitions: int) -> Figures:
    """The least CPU time to compile a file that only includes, and files that load a sprite or open a project."""
    basics = "#include <vector>\n#include <string>\n#include <glm/vec2.hpp>\n"
    core = "#include <flipbook/flipbook.hpp>\n"
    calls = "int main(int, char** words) { return flipbook::make_set(*flipbook::load(words[1])) ? 0 : 1; }\n"
    opens = "int main(int, char** words) { return flipbook::open_project(words[1]) ? 0 : 1; }\n"
    sources = {
        Case("include", "vector, string and vec2", ""): basics,
        Case("include", "flipbook.hpp", ""): core,
    }
    for level in ("-O0", "-O2"):
        sources[Case("compile", "flipbook.hpp", level)] = core
        for header in ("loader.hpp", "import.hpp"):
            sources[Case("compile", f"load from {header}", level)] = f"#include <flipbook/{header}>\n{calls}"
        sources[Case("compile", "open_project from loader.hpp", level)] = f"#include <flipbook/loader.hpp>\n{opens}"
    command = [compiler, "-std=c++20", f"-I{ROOT / 'include'}", "-xc++", "-c", "-", "-o", os.devnull]

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return (usage.ru_utime + usage.ru_stime) * 1e9

    times: dict[Case, float] = {}
    for repetition in range(repetitions):
        for case, source in sources.items():
            if repetition > 0 and "import.hpp" in case.way:  # it is too slow to repeat
                continue
            before = spent()
            subprocess.run([*command, case.size or "-O2"], check=True, text=True, input=source)
            time = spent() - before
            times[case] = min(time, times.get(case, time))
    return with_ratios(times)


def measure(compiler: str, build: Path, only: list[str], repetitions: int) -> Figures:
    figures: Figures = {}
    for line in (build / "tests/bench/programs.txt").read_text(encoding="utf-8").splitlines():
        if not only or any(Path(line).name.startswith(f"flipbook_{name}_bench") for name in only):
            figures |= run_program(Path(line), repetitions)
    if not only or "include" in only:
        figures |= time_includes(compiler, repetitions)
    return figures
