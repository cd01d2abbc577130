"""The rules and refusals of the GM's hand."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

GM_DAMAGE = _texts.rule("gm-damage")
IMPOSING = _texts.rule("imposing-conditions")
LIFTING = _texts.rule("lifting-conditions")

CONDITION_HOLDS = _texts.refusal_code("CONDITION_HOLDS")
