"""The rules and refusals of the map."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

WALLS: Final = _texts.rule("walls")
PATHS: Final = _texts.rule("paths")

NO_LINE_OF_SIGHT: Final = _texts.refusal_code("NO_LINE_OF_SIGHT")
