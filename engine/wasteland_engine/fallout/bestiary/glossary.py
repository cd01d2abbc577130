"""The rules, dice and events of creatures that appear."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

NUMBERS: Final = _texts.rule("number-appearing")
CARRIED_GEAR: Final = _texts.rule("carried-gear")
ENCOUNTER_GROUPS: Final = _texts.rule("encounter-groups")
CREATURE_PICK: Final = _texts.purpose("creature-pick")
NUMBER_APPEARING: Final = _texts.purpose("number-appearing")
GEAR_COUNT: Final = _texts.purpose("gear-count")
GEAR_PICK: Final = _texts.purpose("gear-pick")
GEAR_QUANTITY: Final = _texts.purpose("gear-quantity")
APPEARED: Final = _texts.event_kind("appeared")
OUTFITTED: Final = _texts.event_kind("outfitted")
