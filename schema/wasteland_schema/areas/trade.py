"""Fallout: things and money."""

from wasteland_engine.fallout.trade import glossary
from wasteland_engine.fallout.trade.operations import (
    equip,
    give_item,
    modify_weapon,
    repair,
    trade,
    trade_quote,
)
from wasteland_schema.rows import Area, Operation

_VIC = {
    "ref": "vic",
    "name": "Vic",
    "skills": [
        {"skill": "BARTER", "value": 60},
        {"skill": "REPAIR", "value": 90},
        {"skill": "SCIENCE", "value": 70},
    ],
    "money": 1000,
    "weapon": {"catalogId": "colt-10mm-pistol", "condition": "BAD", "loaded": 8},
    "inventory": [{"catalogId": "toolset"}, {"catalogId": "leather-jacket"}, {"catalogId": "silencer"}],
}
_DEAL = {
    "character": _VIC,
    "buy": [{"catalogId": "stimpak", "quantity": 2}],
    "sell": [{"catalogId": "leather-jacket"}],
}
_JACKET = {"catalogId": "leather-jacket"}

AREA = Area(
    game="fallout",
    title="Things and money",
    glossaries=(glossary,),
    operations=(
        Operation(trade, _DEAL | {"barter": True}),
        Operation(trade_quote, _DEAL, query=True),
        Operation(
            give_item,
            {"giver": _VIC, "receiver": {"ref": "ian", "inventory": []}, "items": [_JACKET], "money": 50},
        ),
        Operation(equip, {"character": _VIC, "item": _JACKET}),
        Operation(repair, {"character": _VIC, "item": {"place": "MAIN"}}),
        Operation(modify_weapon, {"character": _VIC, "item": {"place": "MAIN"}, "modification": "silencer"}),
    ),
)
