"""Writes him as binary glTF 2.0, with the same bytes on every machine."""

import json
import struct
import zlib
from collections.abc import Sequence
from typing import Any

from .body import JOINTS, SHIELD, SHIELD_COLORS, Surface, surfaces
from .moves import CLIPS
from .space import Vec

Json = dict[str, Any]

NODES = list(JOINTS)
COMPONENTS = {"B": 5121, "H": 5123, "f": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES, NEAREST, CLAMP = 34962, 34963, 9728, 33071


def settled(number: float) -> float:
    """Without the last bits, in which one machine's sine differs from another's."""
    return round(number * 2**20) / 2**20


class Buffer:
    def __init__(self) -> None:
        self.data = b""
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def view(self, data: bytes, target: int = 0) -> int:
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
                          | ({"target": target} if target else {}))
        self.data += data + bytes(-len(data) % 4)
        return len(self.views) - 1

    def add(self, rows: Sequence[Sequence[float]], kind: str = "f", target: int = 0, **more: bool) -> int:
        if kind == "f":
            rows = [[settled(number) for number in row] for row in rows]
        data = b"".join(struct.pack(f"<{len(row)}{kind}", *row) for row in rows)
        self.accessors.append({
            "bufferView": self.view(data, target), "componentType": COMPONENTS[kind], "count": len(rows),
            "type": TYPES[len(rows[0])], "min": [min(column) for column in zip(*rows)],
            "max": [max(column) for column in zip(*rows)], **more})
        return len(self.accessors) - 1


def linear(color: str) -> list[int]:
    levels = [level / 255 for level in bytes.fromhex(color + "ff")]
    return [round(65535 * (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4)) for v in levels]


def shield_png() -> bytes:
    """Not compressed, since compressors differ."""
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + bytes.fromhex("".join(SHIELD_COLORS[letter] for letter in row)) for row in SHIELD)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", len(SHIELD[0]), len(SHIELD), 8, 2, 0, 0, 0))
            + chunk(b"IDAT" + zlib.compress(rows, 0)) + chunk(b"IEND"))


def primitive(buffer: Buffer, surface: Surface, material: int, textured: bool) -> Json:
    vertices = surface.vertices
    joints = [[NODES.index(name) for name in vertex.joints.split()] for vertex in vertices]
    weights = [[255, 0, 0, 0] if len(names) == 1 else [128, 127, 0, 0] for names in joints]
    attributes = {
        "POSITION": buffer.add([vertex.position.numbers() for vertex in vertices], "f", VERTICES),
        "NORMAL": buffer.add([vertex.normal.numbers() for vertex in vertices], "f", VERTICES),
        "JOINTS_0": buffer.add([(names + [0, 0, 0])[:4] for names in joints], "B", VERTICES),
        "WEIGHTS_0": buffer.add(weights, "B", VERTICES, normalized=True)}
    if textured:
        attributes["TEXCOORD_0"] = buffer.add([vertex.uv for vertex in vertices], "f", VERTICES)
    else:
        attributes["COLOR_0"] = buffer.add([linear(v.color) for v in vertices], "H", VERTICES, normalized=True)
    return {"attributes": attributes, "material": material,
            "indices": buffer.add([[index] for index in surface.indices], "H", INDICES)}


def animation(buffer: Buffer, name: str) -> Json:
    pose_at, seconds, spans = CLIPS[name]
    poses = [pose_at(key / spans) for key in range(spans + 1)]
    times = buffer.add([[seconds * key / spans] for key in range(spans + 1)])
    tracks = {("root", "translation"): [pose.root.numbers() for pose in poses],
              ("hips", "translation"): [pose.hips.numbers() for pose in poses]}
    tracks |= {(joint, "rotation"): [pose.turns[joint].numbers() for pose in poses] for joint in poses[0].turns}
    return {"name": name, "samplers": [{"input": times, "output": buffer.add(keys)} for keys in tracks.values()],
            "channels": [{"sampler": index, "target": {"node": NODES.index(joint), "path": path}}
                         for index, (joint, path) in enumerate(tracks)]}


def node(name: str) -> Json:
    parent, place = JOINTS[name]
    children = [NODES.index(child) for child in NODES if JOINTS[child][0] == name]
    offset = place - (JOINTS[parent][1] if parent else Vec())
    return ({"name": name, "translation": [round(number, 6) for number in offset.numbers()]}
            | ({"children": children} if children else {}))


def knight_glb() -> bytes:
    buffer = Buffer()
    skin, painted = surfaces()
    unbind = [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -at.x, -at.y, -at.z, 1] for _, at in JOINTS.values()]
    matte: Json = {"metallicFactor": 0}
    document = {
        "asset": {"version": "2.0", "generator": "flipbook's make_art.py"},
        "scene": 0,
        "scenes": [{"nodes": [0, len(NODES)]}],
        "nodes": [*map(node, NODES), {"name": "knight", "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(range(len(NODES))), "inverseBindMatrices": buffer.add(unbind)}],
        "meshes": [{"primitives": [primitive(buffer, skin, 0, False), primitive(buffer, painted, 1, True)]}],
        "materials": [{"name": "dyed", "pbrMetallicRoughness": matte},
                      {"name": "painted", "pbrMetallicRoughness": {**matte, "baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0, "sampler": 0}],
        "samplers": [{"magFilter": NEAREST, "minFilter": NEAREST, "wrapS": CLAMP, "wrapT": CLAMP}],
        "images": [{"mimeType": "image/png", "bufferView": buffer.view(shield_png())}],
        "animations": [animation(buffer, name) for name in CLIPS],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = b"".join(struct.pack("<I4s", len(data), kind) + data
                      for kind, data in ((b"JSON", text), (b"BIN\0", buffer.data)))
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
