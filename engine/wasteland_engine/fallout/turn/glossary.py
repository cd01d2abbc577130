"""The rules, dice, events and refusals of a turn."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

INITIATIVE = _texts.rule("initiative")
DELAYING = _texts.rule("delaying")
TURN_START = _texts.rule("turn-start")
MOVEMENT = _texts.rule("movement")
RUNNING = _texts.rule("running")
OVERLOAD = _texts.rule("overload")
GLUE_STEPS = _texts.rule("glue-steps")
STANDING_UP = _texts.rule("standing-up")
CHANGING_STANCE = _texts.rule("changing-stance")
RELOADING = _texts.rule("reloading")
CLEARING_A_JAM = _texts.rule("clearing-a-jam")
SETTING_UP = _texts.rule("setting-up")
WEAPON_SLOTS = _texts.rule("weapon-slots")
PICKING_UP = _texts.rule("picking-up")

RELOADING_FROM_NOTHING = _texts.correction("reloading-from-nothing")
ITEM_NAMES = _texts.correction("item-names")

INITIATIVE_DIE = _texts.purpose("initiative")
GLUE_CHECK = _texts.purpose("glue-check")

INITIATIVE_ROLLED = _texts.event_kind("initiative-rolled")
TURN_DELAYED = _texts.event_kind("turn-delayed")
MOVED = _texts.event_kind("moved")
STANCE_CHANGED = _texts.event_kind("stance-changed")
RELOADED = _texts.event_kind("reloaded")
UNLOADED = _texts.event_kind("unloaded")
JAM_CLEARED = _texts.event_kind("jam-cleared")
WEAPON_SET_UP = _texts.event_kind("weapon-set-up")
WEAPON_TAKEN_DOWN = _texts.event_kind("weapon-taken-down")
WEAPONS_SWAPPED = _texts.event_kind("weapons-swapped")
WEAPON_STOWED = _texts.event_kind("weapon-stowed")
WEAPON_PUT_DOWN = _texts.event_kind("weapon-put-down")
PICKED_UP = _texts.event_kind("picked-up")
ITEM_USED = _texts.event_kind("item-used")

CANNOT_MOVE = _texts.refusal_code("CANNOT_MOVE")
