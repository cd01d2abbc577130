"""The rules, dice and events of skills in play."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

SNEAKING: Final = _texts.rule("sneaking")
SPOTTING: Final = _texts.rule("spotting")
STEALING: Final = _texts.rule("stealing")
CALMING: Final = _texts.rule("calming")
TAMING: Final = _texts.rule("taming")

SNEAK: Final = _texts.purpose("sneak")
SPOT: Final = _texts.purpose("spot")
STEAL: Final = _texts.purpose("steal")
ANIMAL_TRAINING: Final = _texts.purpose("animal-training")

LOOKED: Final = _texts.event_kind("looked")
THEFT_NOTICED: Final = _texts.event_kind("theft-noticed")
