"""Choose the figures that docs/performance.md shows, and the target of each that has one."""

import platform
from dataclasses import dataclass
from typing import Optional

from measure import Case

SIMD = "NEON" if platform.machine() in ("aarch64", "arm64") else "SSE2"


@dataclass(frozen=True)
class Row:
    """One way of doing a job, beside another way of the same group and size."""

    title: str
    case: Case
    baseline: str
    target: Optional[float] = None  # the most time that it should take, as a multiple of the baseline's


MANY = "100000"
HORDE = "50000"
HAND = "hand-written"

# Each table stands on the page after the comment that has its name.
TABLES = {
    "horde": [
        Row("`Crowd`, steered by array", Case("horde", "Crowd by array", HORDE), HAND, 0.5),
        Row("`Crowd`, steered by handle", Case("horde", "Crowd by handle", HORDE), HAND, 1),
        Row("`Animator`s", Case("horde", "Animator", HORDE), HAND, 1.75),
        Row("By array, and all turn on every tick", Case("horde, all turning", "Crowd by array", HORDE), HAND, 1),
        Row("By handle, and all turn on every tick", Case("horde, all turning", "Crowd by handle", HORDE), HAND, 2),
    ],
    "playback": [
        Row("`Animator`", Case("animator", "update and uv", MANY), HAND, 1),
        Row("`Animator`, events read", Case("animator, events read", "update and uv", MANY), HAND, 1.2),
        Row("`Crowd`", Case(f"crowd, {SIMD}", "update", MANY), "plain loop", 1 / 3),
        Row("`Crowd`", Case(f"crowd, {SIMD}", "update", MANY), "two-pass array loop"),
        Row("`Crowd`, markers read", Case(f"crowd with markers read, {SIMD}", "update", MANY), "plain loop", 0.4),
        Row("`Crowd`, markers read", Case(f"crowd with markers read, {SIMD}", "update", MANY), "two-pass array loop"),
        Row("`StateMachine`", Case("state machine", "update and uv", MANY), HAND, 1.3),
        Row("`StateMachine`, events read", Case("state machine, events read", "update and uv", MANY), HAND, 1.75),
        Row("`Character`", Case("character", "Character::update", MANY), "StateMachine::update", 1.5),
    ],
    "drawing": [
        Row("`draw_instances` of poses", Case("instances of poses", "draw_instances", MANY), "glBufferData"),
        Row("`draw_instances` of UVs", Case("instances of UVs", "draw_instances", MANY), "glBufferData"),
        Row("With a flash for each", Case("styles", "a flash each", MANY), "plain instances"),
        Row("`write_quads`", Case("vertices", "write_quads", MANY), HAND),
        Row("`DepthSorter`", Case("sort by y", "DepthSorter", MANY), "hand-written radix sort"),
    ],
    "skeletons": [
        Row("One clip", Case("rig, one clip", "compressed", ""), "ozz", 1),
        Row("One clip", Case("rig, one clip", "compressed", ""), "plain glm"),
        Row("One clip, uncompressed", Case("rig, one clip", "uncompressed", ""), "plain glm"),
        Row("Two clips, blended", Case("rig, two clips", "compressed", ""), "ozz", 1),
        Row("Three clips, blended", Case("rig, three clips", "compressed", ""), "ozz", 1),
        Row("Two-bone IK", Case("rig, IK to the hand", "solve_two_bone", ""), "ozz", 1.25),
        Row("Skinning, with unit normals", Case("rig, skinning by four joints", "skin_vertices", ""), "ozz", 1.1),
    ],
    "loading": [
        Row("`Project::from_bytes`", Case("500 sprites", "from_bytes", ""), "open_project", 0.02),
        Row("`poll`, with one file retimed", Case("500 sprites", "poll, one file retimed", ""), "open_project", 0.05),
        Row("`open_project`, per sprite", Case("open, per sprite", "500 sprites", ""), "50 sprites"),
        Row("`flipbook build`, per sprite", Case("build", "500 sprites", ""), "50 sprites"),
    ],
    "debug": [
        Row("`Animator`", Case("debug, playback", "Animator", "2000"), HAND),
        Row("`Crowd`", Case("debug, playback", "Crowd", "2000"), HAND),
        Row("`Animator`, events read", Case("debug, events read", "Animator", "2000"), HAND),
        Row("The horde, with `Animator`s", Case("debug, horde", "Animator", "2000"), HAND),
        Row("`StateMachine`", Case("debug, state machine", "StateMachine", "2000"), HAND),
    ],
    "compiling": [
        Row("Including `flipbook.hpp`", Case("include", "flipbook.hpp", ""), "vector, string and vec2", 2),
        Row("`load` from `loader.hpp`, -O0", Case("compile", "load from loader.hpp", "-O0"), "flipbook.hpp", 4),
        Row("`load` from `loader.hpp`, -O2", Case("compile", "load from loader.hpp", "-O2"), "flipbook.hpp", 4),
        Row("`open_project` from `loader.hpp`, -O0", Case("compile", "open_project from loader.hpp", "-O0"),
            "flipbook.hpp", 4),
        Row("`load` from `import.hpp`, -O0", Case("compile", "load from import.hpp", "-O0"), "flipbook.hpp"),
        Row("`load` from `import.hpp`, -O2", Case("compile", "load from import.hpp", "-O2"), "flipbook.hpp"),
    ],
}

CHART_TITLE = "Nanoseconds per enemy per tick, in a horde of 50,000"
CHART_BARS = {
    "Hand-written": Case("horde", HAND, HORDE),
    "Crowd, by array": Case("horde", "Crowd by array", HORDE),
    "Crowd, by handle": Case("horde", "Crowd by handle", HORDE),
    "Animators": Case("horde", "Animator", HORDE),
}
