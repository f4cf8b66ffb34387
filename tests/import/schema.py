"""The schema accepts every sample of flipbook's own JSON in the repository, and refuses a designer's slips."""

import json
import re
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path

try:
    from jsonschema import Draft202012Validator
except ImportError:
    print("skipped: Python has no jsonschema module")
    sys.exit(77)

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "docs/flipbook.schema.json").read_text(encoding="utf-8"))


def samples() -> Iterator[tuple[str, str]]:
    """The place and the text of each JSON file, and of each JSON block of the manual, that is a whole sprite file."""
    files = [*ROOT.glob("tests/import/fixtures/version*.json"), *ROOT.glob("examples/**/*.json")]
    texts = [(str(path), path.read_text(encoding="utf-8")) for path in files]
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        blocks = re.findall(r"^```json\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
        texts += [(str(page), block) for block in blocks]
    return ((place, text) for place, text in texts if re.search(r'"flipbook": *\d', text))


def faults_in(text: str) -> list[str]:
    uncommented = re.sub(r"(^| )// .*", "", text, flags=re.M)  # flipbook allows comments and trailing commas
    document = json.loads(re.sub(r",(?=\s*[]}])", "", uncommented))
    return [error.message for error in Draft202012Validator(SCHEMA).iter_errors(document)]


class Schema(unittest.TestCase):
    def test_it_is_a_valid_schema(self) -> None:
        Draft202012Validator.check_schema(SCHEMA)

    def test_it_accepts_the_samples(self) -> None:
        self.assertGreater(len(list(samples())), 10)
        for place, text in samples():
            with self.subTest(place):
                self.assertEqual(faults_in(text), [])

    def test_it_refuses_slips(self) -> None:
        for text in (
            '{"flipbook": 1}',
            '{"flipbook": 1, "source": "a.png", "extends": "b.json"}',
            '{"flipbook": 2, "parameters": {"speed": "fast"}}',
            '{"flipbook": 2, "graph": {"states": [{"id": "idle"}]}}',
            '{"flipbook": 2, "graph": {"states": [{"name": "a"}], "transitions": [{"to": "a", "window": [1]}]}}',
            '{"flipbook": 2, "parts": [{"name": "hair", "options": {"red": {"pivot": [0, 0]}}}]}',
            '{"flipbook": 2, "parts": [{"name": "hair", "options": {"red": "a.png"}, "order": {"north": 1}}]}',
        ):
            with self.subTest(text):
                self.assertNotEqual(faults_in(text), [])


if __name__ == "__main__":
    unittest.main()
