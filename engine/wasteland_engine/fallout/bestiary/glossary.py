"""The rules, dice and events of creatures that appear."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

NUMBERS = _texts.rule("number-appearing")
CARRIED_GEAR = _texts.rule("carried-gear")
ENCOUNTER_GROUPS = _texts.rule("encounter-groups")
CREATURE_PICK = _texts.purpose("creature-pick")
NUMBER_APPEARING = _texts.purpose("number-appearing")
GEAR_COUNT = _texts.purpose("gear-count")
GEAR_PICK = _texts.purpose("gear-pick")
GEAR_QUANTITY = _texts.purpose("gear-quantity")
APPEARED = _texts.event_kind("appeared")
OUTFITTED = _texts.event_kind("outfitted")
