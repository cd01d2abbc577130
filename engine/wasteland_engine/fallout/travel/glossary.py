"""The rules, dice and events of travel, camps and encounters."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

ENCOUNTERS: Final = _texts.rule("encounters")
TRAVEL: Final = _texts.rule("travel")
FORAGING: Final = _texts.rule("foraging")
ENCOUNTER_TIME: Final = _texts.purpose("encounter-time")
ENCOUNTER: Final = _texts.purpose("encounter")
ENCOUNTER_CHECK: Final = _texts.purpose("encounter-check")
ENCOUNTER_DISTANCE: Final = _texts.purpose("encounter-distance")
FORTUNE: Final = _texts.purpose("fortune")
FORAGE: Final = _texts.purpose("forage")
FORAGE_FOOD: Final = _texts.purpose("forage-food")
ENCOUNTERED: Final = _texts.event_kind("encountered")
TRAVELED: Final = _texts.event_kind("traveled")
FOOD_FOUND: Final = _texts.event_kind("food-found")
