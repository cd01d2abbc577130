"""The rules, dice, events and refusals of trade and repair."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

TRADING: Final = _texts.rule("trading")
BARTERING: Final = _texts.rule("bartering")
GIVING: Final = _texts.rule("giving")
EQUIPPING: Final = _texts.rule("equipping")
REPAIRING: Final = _texts.rule("repairing-gear")
MODIFYING: Final = _texts.rule("modifying-weapons")

BARTER: Final = _texts.purpose("barter")
REPAIR: Final = _texts.purpose("repair")
MODIFY: Final = _texts.purpose("modify")

BOUGHT: Final = _texts.event_kind("bought")
SOLD: Final = _texts.event_kind("sold")
DEAL_FELL_THROUGH: Final = _texts.event_kind("deal-fell-through")
GEAR_MOVED: Final = _texts.event_kind("gear-moved")
REPAIRED: Final = _texts.event_kind("repaired")
WEAPON_MODIFIED: Final = _texts.event_kind("weapon-modified")

NO_PRICE: Final = _texts.refusal_code("NO_PRICE")
