"""The rules, dice, events and refusals of a turn."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

INITIATIVE: Final = _texts.rule("initiative")
DELAYING: Final = _texts.rule("delaying")
TURN_START: Final = _texts.rule("turn-start")
MOVEMENT: Final = _texts.rule("movement")
RUNNING: Final = _texts.rule("running")
OVERLOAD: Final = _texts.rule("overload")
GLUE_STEPS: Final = _texts.rule("glue-steps")
STANDING_UP: Final = _texts.rule("standing-up")
CHANGING_STANCE: Final = _texts.rule("changing-stance")
RELOADING: Final = _texts.rule("reloading")
CLEARING_A_JAM: Final = _texts.rule("clearing-a-jam")
SETTING_UP: Final = _texts.rule("setting-up")
WEAPON_SLOTS: Final = _texts.rule("weapon-slots")
PICKING_UP: Final = _texts.rule("picking-up")

RELOADING_FROM_NOTHING: Final = _texts.correction("reloading-from-nothing")
ITEM_NAMES: Final = _texts.correction("item-names")

INITIATIVE_DIE: Final = _texts.purpose("initiative")
GLUE_CHECK: Final = _texts.purpose("glue-check")

INITIATIVE_ROLLED: Final = _texts.event_kind("initiative-rolled")
TURN_DELAYED: Final = _texts.event_kind("turn-delayed")
MOVED: Final = _texts.event_kind("moved")
STANCE_CHANGED: Final = _texts.event_kind("stance-changed")
RELOADED: Final = _texts.event_kind("reloaded")
UNLOADED: Final = _texts.event_kind("unloaded")
JAM_CLEARED: Final = _texts.event_kind("jam-cleared")
WEAPON_SET_UP: Final = _texts.event_kind("weapon-set-up")
WEAPON_TAKEN_DOWN: Final = _texts.event_kind("weapon-taken-down")
WEAPONS_SWAPPED: Final = _texts.event_kind("weapons-swapped")
WEAPON_STOWED: Final = _texts.event_kind("weapon-stowed")
WEAPON_PUT_DOWN: Final = _texts.event_kind("weapon-put-down")
PICKED_UP: Final = _texts.event_kind("picked-up")
ITEM_USED: Final = _texts.event_kind("item-used")

CANNOT_MOVE: Final = _texts.refusal_code("CANNOT_MOVE")
