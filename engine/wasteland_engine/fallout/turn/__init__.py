"""The order of a fight, and what a character can do in its turn besides attack."""

from wasteland_engine.fallout.turn.action import spend_action_points
from wasteland_engine.fallout.turn.handling import (
    SwapWeaponInput,
    drop_weapon,
    pick_up,
    stow_weapon,
    swap_weapon,
)
from wasteland_engine.fallout.turn.items import use_item
from wasteland_engine.fallout.turn.movement import move
from wasteland_engine.fallout.turn.order import delay_turn, initiative
from wasteland_engine.fallout.turn.readying import clear_jam, reload, set_up_weapon
from wasteland_engine.fallout.turn.slots import WeaponSlot
from wasteland_engine.fallout.turn.stance import change_stance, stand_up
from wasteland_engine.fallout.turn.start import start_turn

__all__ = [
    "SwapWeaponInput",
    "WeaponSlot",
    "change_stance",
    "clear_jam",
    "delay_turn",
    "drop_weapon",
    "initiative",
    "move",
    "pick_up",
    "reload",
    "set_up_weapon",
    "spend_action_points",
    "stand_up",
    "start_turn",
    "stow_weapon",
    "swap_weapon",
    "use_item",
]
