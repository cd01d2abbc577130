"""Fallout: initiative, and the actions of a turn."""

from wasteland_engine.fallout import turn
from wasteland_engine.fallout.turn import glossary
from wasteland_engine.fallout.turn.costs import ACTION_COSTS
from wasteland_engine.fallout.turn.going import MOVEMENT_COSTS
from wasteland_schema.rows import Area, Operation, Table

_SMG = {"catalogId": "10mm-smg", "loaded": 4}
_ORDER = [{"ref": "ian", "initiative": 25}, {"ref": "raider", "initiative": 14}]

AREA = Area(
    game="fallout",
    title="Turns",
    glossaries=(glossary,),
    operations=(
        Operation(turn.initiative, {"combatants": [{"ref": "ian"}, {"ref": "raider"}]}),
        Operation(turn.delay_turn, {"order": _ORDER, "ref": "ian", "after": "raider"}),
        Operation(turn.start_turn, {"character": {"actionPoints": 0, "conditions": [{"kind": "exposed"}]}}),
        Operation(turn.move, {"character": {"position": {"x": 0, "y": 0}}, "to": {"x": 3, "y": 4}}),
        Operation(turn.stand_up, {"character": {"conditions": [{"kind": "knocked-down"}]}}),
        Operation(turn.change_stance, {"character": {}, "stance": "CROUCHING"}),
        Operation(turn.reload, {"character": {"weapon": _SMG}}),
        Operation(turn.clear_jam, {"character": {"weapon": {**_SMG, "jammed": True}}}),
        Operation(turn.set_up_weapon, {"character": {"weapon": {"catalogId": "m60"}}}),
        Operation(
            turn.swap_weapon, {"character": {"weapon": _SMG, "backpackWeapon": {"catalogId": "knife"}}}
        ),
        Operation(turn.stow_weapon, {"character": {"weapon": _SMG}}),
        Operation(turn.drop_weapon, {"character": {"weapon": _SMG}}),
        Operation(turn.pick_up, {"character": {"weapon": {**_SMG, "dropped": True}}}),
        Operation(turn.use_item, {"character": {"hitPoints": 10}, "catalogId": "stimpak"}),
        Operation(turn.spend_action_points, {"character": {}, "actionPoints": 3}),
    ),
    tables=(
        Table("action-costs", "What the small actions of a turn cost.", ACTION_COSTS.values()),
        Table(
            "movement-costs", "What a metre costs, by terrain, stance and injury.", MOVEMENT_COSTS.values()
        ),
    ),
)
