"""The test vectors of docs/dice.md hold for the engine, and for the code that the page prints."""

import json
import re
from pathlib import Path

import pytest

from wasteland_engine.core.streams import Stream, next_seed

PAGE = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")
VECTORS = [
    (json.loads(seed), purpose, int(sides), json.loads(f"[{faces}]"), following)
    for seed, purpose, sides, faces, following in re.findall(
        r'^\| `(".*")` \| `(\S+)` \| (\d+) \| ([\d, ]+) \| `(\w+)` \|', PAGE, re.MULTILINE
    )
]
PRINTED = {}
exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], PRINTED)


@pytest.mark.parametrize(("seed", "purpose", "sides", "faces", "following"), VECTORS)
def test_a_vector(seed, purpose, sides, faces, following):
    ours, printed = Stream(purpose, seed), PRINTED["words"](purpose, seed)
    assert [ours.draw(sides) for _ in faces] == [PRINTED["roll"](printed, sides) for _ in faces] == faces
    assert next_seed(seed) == PRINTED["next_seed"](seed) == following


def test_the_vectors_reach_the_corners():
    assert len(VECTORS) == PAGE.count('\n| `"')
    assert any(not seed.isascii() for seed, *_ in VECTORS)
    assert any(len(faces) > 8 for _, _, _, faces, _ in VECTORS)
    assert any(
        next(PRINTED["words"](purpose, seed)) >= 2**32 - 2**32 % sides for seed, purpose, sides, *_ in VECTORS
    )
