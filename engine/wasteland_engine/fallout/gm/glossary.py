"""The rules and refusals of the GM's hand."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

GM_DAMAGE: Final = _texts.rule("gm-damage")
IMPOSING: Final = _texts.rule("imposing-conditions")
LIFTING: Final = _texts.rule("lifting-conditions")

CONDITION_HOLDS: Final = _texts.refusal_code("CONDITION_HOLDS")
