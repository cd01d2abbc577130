"""The rule, dice, events and correction of a free roll."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

FREE_ROLL: Final = _texts.purpose("roll")
DICE_NOTATION: Final = _texts.rule("dice-notation")
DICE_EXPLODED: Final = _texts.event_kind("dice-exploded")
DICE_DROPPED: Final = _texts.event_kind("dice-dropped")
ROUNDED_DOWN: Final = _texts.event_kind("rounded-down")
POWER_IS_NO_DIGIT: Final = _texts.correction("power-is-no-digit")
