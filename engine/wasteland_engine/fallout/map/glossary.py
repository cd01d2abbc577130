"""The rules and refusals of the map."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

WALLS = _texts.rule("walls")
PATHS = _texts.rule("paths")

NO_LINE_OF_SIGHT = _texts.refusal_code("NO_LINE_OF_SIGHT")
