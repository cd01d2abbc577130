"""The rules, dice and events of skills in play."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

SNEAKING = _texts.rule("sneaking")
SPOTTING = _texts.rule("spotting")
STEALING = _texts.rule("stealing")
CALMING = _texts.rule("calming")
TAMING = _texts.rule("taming")

SNEAK = _texts.purpose("sneak")
SPOT = _texts.purpose("spot")
STEAL = _texts.purpose("steal")
ANIMAL_TRAINING = _texts.purpose("animal-training")

LOOKED = _texts.event_kind("looked")
THEFT_NOTICED = _texts.event_kind("theft-noticed")
