"""What a fight does to gear. Each change is an event, and gear that is not there suffers nothing."""

from typing import Any, Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import count, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import put, weapon_in
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.gear.armor import name_of_armor
from wasteland_engine.fallout.gear.types import Weapon
from wasteland_engine.fallout.gear.weapons import name_of_weapon
from wasteland_engine.fallout.tables.weapons import GearCondition, worsen

RUINOUS_WEAR: Final = len(GearCondition)


def let_fall(actor: Combatant, slot: WeaponSlot, rule: Rule) -> None:
    if slot is not WeaponSlot.MOUNT and (weapon := weapon_in(actor, slot)):
        which = _replace(
            actor, slot, evolve(weapon, dropped=True, set_up=False if weapon.set_up else weapon.set_up)
        )
        actor.event(glossary.WEAPON_DROPPED, rule, "{subject} loses hold of the {item}.", **which)


def jam_weapon(actor: Combatant, slot: WeaponSlot, rule: Rule) -> None:
    if weapon := weapon_in(actor, slot):
        which = _replace(actor, slot, evolve(weapon, jammed=True))
        actor.event(glossary.WEAPON_JAMMED, rule, "{subject}'s {item} jams.", **which)


def spoil_ammunition(actor: Combatant, slot: WeaponSlot, rule: Rule) -> None:
    weapon = weapon_in(actor, slot)
    if weapon and weapon.loaded:
        shots, emptied = count(weapon.loaded, "{n} shot", "{n} shots"), evolve(weapon, loaded=0)
        facts = _replace(actor, slot, emptied) | {"amount": shots, "value": 0, "state": "spoiled"}
        actor.event(glossary.AMMUNITION_USED, rule, "{subject} loses the {amount} still loaded.", **facts)


def wear_weapon(actor: Combatant, slot: WeaponSlot, steps: int, rule: Rule) -> None:
    weapon = weapon_in(actor, slot)
    if weapon and (worse := _worse(weapon.condition, steps)):
        facts = _replace(actor, slot, evolve(weapon, condition=worse)) | {"state": title(worse)}
        actor.event(
            glossary.WEAPON_DEGRADED, rule, "The condition of {subject}'s {item} is now {state}.", **facts
        )


def wear_armor(actor: Combatant, steps: int, rule: Rule) -> None:
    armor = actor.sheet.armor
    if armor and (worse := _worse(armor.condition, steps)):
        actor.update(armor=evolve(armor, condition=worse))
        facts = {"item": name_of_armor(actor.content, armor), "state": title(worse)}
        actor.event(glossary.ARMOR_DEGRADED, rule, "{subject}'s armour is now in {state} condition.", **facts)


def destroy_helmet(actor: Combatant, rule: Rule) -> None:
    armor = actor.sheet.armor
    if armor and not armor.helmet_destroyed:
        actor.update(armor=evolve(armor, helmet_destroyed=True))
        actor.event(glossary.HELMET_DESTROYED, rule, "{subject}'s helmet is destroyed.")


def _worse(condition: GearCondition | None, steps: int) -> GearCondition | None:
    """The condition after some wear, or None if that changes nothing."""
    before = condition or GearCondition.NORMAL
    after = worsen(before, steps)
    return None if after is before else after


def _replace(actor: Combatant, slot: WeaponSlot, weapon: Weapon) -> dict[str, Any]:
    """Put a changed weapon in its slot, and return the facts that tell which it is."""
    put(actor, slot, weapon)
    return {"item": name_of_weapon(actor.content, weapon), "location": slot.value}
