"""The ready-made party. Its rows hold characters, which the game's other tables know nothing of."""

from collections.abc import Mapping
from typing import Annotated

from wasteland_engine.core.packs import Tables
from wasteland_engine.fallout.creation.types import ReadyMadeCharacter


class ReadyMade(Tables):
    """Characters of our own, made by the rules of creation."""

    ready_made_characters: Annotated[
        Mapping[str, ReadyMadeCharacter],
        "A party of our own that can start at once, as builds and as sheets.",
    ]


READY_MADE = ReadyMade.from_folder("wasteland_engine.fallout.creation")
