"""The rules and refusals of the map."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

WALLS = _texts.rule("walls")
COVER_ON_THE_MAP = _texts.rule("cover-on-the-map")
PATHS = _texts.rule("paths")

NO_LINE_OF_SIGHT = _texts.refusal_code("NO_LINE_OF_SIGHT")
