"""The three places where a character keeps a weapon, and the room in its inventory."""

from enum import auto

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import Choice, evolve
from wasteland_engine.core.prose import one_line
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.glossary import NOTHING_TO_DO
from wasteland_engine.fallout.character.sheet import MAX_ITEMS
from wasteland_engine.fallout.gear import Item, Weapon, resolve_weapon
from wasteland_engine.fallout.turn import glossary


class WeaponSlot(Choice):
    """Where a weapon is kept: a character's `weapon`, `offhandWeapon` or `backpackWeapon`."""

    MAIN = auto()
    OFFHAND = auto()
    BACKPACK = auto()


HANDS = (WeaponSlot.MAIN, WeaponSlot.OFFHAND)
PLACES = {WeaponSlot.MAIN: "main hand", WeaponSlot.OFFHAND: "off hand", WeaponSlot.BACKPACK: "backpack"}
_FIELDS = {
    WeaponSlot.MAIN: "weapon",
    WeaponSlot.OFFHAND: "offhand_weapon",
    WeaponSlot.BACKPACK: "backpack_weapon",
}


def weapon_in(actor: Actor, slot: WeaponSlot) -> Weapon | None:
    weapon: Weapon | None = getattr(actor.sheet, _FIELDS[slot])
    return weapon


def held_in(actor: Actor, slot: WeaponSlot) -> Weapon | None:
    """The weapon that fills a slot. One that is dropped, all thrown or part of the body leaves it free."""
    weapon = weapon_in(actor, slot)
    if weapon is None or weapon.dropped or weapon.quantity == 0 or resolve_weapon(weapon).natural:
        return None
    return weapon


def require_weapon(actor: Actor, slot: WeaponSlot, rule: Rule) -> Weapon:
    weapon = weapon_in(actor, slot)
    if weapon is None:
        raise Refusal(NOTHING_TO_DO, f"{actor.name} has no weapon in the {PLACES[slot]}", rule)
    return weapon


def put(actor: Actor, slot: WeaponSlot, weapon: Weapon | None) -> None:
    actor.update(**{_FIELDS[slot]: weapon})


def the(weapon: Weapon) -> str:
    """A weapon as a sentence names it."""
    return f"the {one_line(resolve_weapon(weapon).name)}"


def take_down(actor: Actor, slot: WeaponSlot) -> None:
    """Undo the setting up of a weapon that is being moved."""
    weapon = held_in(actor, slot)
    if weapon and (weapon.set_up or weapon.set_up_progress):
        put(actor, slot, evolve(weapon, set_up=False, set_up_progress=None))
        actor.event(glossary.WEAPON_TAKEN_DOWN, glossary.SETTING_UP, f"takes down {the(weapon)}")


def repack(actor: Actor, inventory: tuple[Item, ...], rule: Rule) -> None:
    """Replace the inventory, unless it would grow past what a sheet can hold."""
    if len(inventory) > MAX_ITEMS:
        detail = f"an inventory holds {MAX_ITEMS} stacks"
        raise Refusal(glossary.NO_ROOM, detail, rule, required=len(inventory), available=MAX_ITEMS)
    actor.update(inventory=inventory)
