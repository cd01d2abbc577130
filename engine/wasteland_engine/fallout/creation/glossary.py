"""The rules of making a character."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

STARTING_MONEY = _texts.rule("starting-money")
STARTING_GEAR = _texts.rule("starting-gear")
