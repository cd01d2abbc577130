"""The rules of making a character."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

STARTING_MONEY: Final = _texts.rule("starting-money")
STARTING_GEAR: Final = _texts.rule("starting-gear")
