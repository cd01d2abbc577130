"""Fallout: damage and conditions at the GM's word."""

from wasteland_engine.fallout.gm import glossary
from wasteland_engine.fallout.gm.operations import apply_damage, set_condition
from wasteland_schema.rows import Area, Operation

_IAN = {"ref": "ian", "name": "Ian", "armor": {"catalogId": "leather-jacket"}}

AREA = Area(
    game="fallout",
    title="The GM's hand",
    glossaries=(glossary,),
    operations=(
        Operation(apply_damage, {"character": _IAN, "damage": "2d6+3", "damageType": "FIRE"}),
        Operation(set_condition, {"character": _IAN, "kind": "stunned", "rounds": 2}),
    ),
)
