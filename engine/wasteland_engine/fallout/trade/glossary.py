"""The rules, dice, events and refusals of trade and repair."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

TRADING = _texts.rule("trading")
BARTERING = _texts.rule("bartering")
GIVING = _texts.rule("giving")
EQUIPPING = _texts.rule("equipping")
REPAIRING = _texts.rule("repairing-gear")
MODIFYING = _texts.rule("modifying-weapons")

BARTER = _texts.purpose("barter")
REPAIR = _texts.purpose("repair")
MODIFY = _texts.purpose("modify")

BOUGHT = _texts.event_kind("bought")
SOLD = _texts.event_kind("sold")
DEAL_FELL_THROUGH = _texts.event_kind("deal-fell-through")
GEAR_MOVED = _texts.event_kind("gear-moved")
REPAIRED = _texts.event_kind("repaired")
WEAPON_MODIFIED = _texts.event_kind("weapon-modified")

NO_PRICE = _texts.refusal_code("NO_PRICE")
