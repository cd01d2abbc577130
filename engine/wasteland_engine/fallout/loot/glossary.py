"""The rules, dice and events of loot, treasure and prices."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

LOOT_QUALITY: Final = _texts.rule("loot")
ITEM_VALUE: Final = _texts.rule("item-value")

LOOT_COUNT: Final = _texts.correction("loot-count")
TREASURE: Final = _texts.purpose("treasure")
TREASURE_MONEY: Final = _texts.purpose("treasure-money")
LOOT: Final = _texts.purpose("loot")
TREASURE_FOUND: Final = _texts.event_kind("treasure-found")
LOOTED: Final = _texts.event_kind("looted")
