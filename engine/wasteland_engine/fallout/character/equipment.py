"""The places where a character keeps a weapon."""

from typing import Final

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import CANNOT_ACT, WEAPON_UNUSABLE, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, named, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.gear.types import Weapon, WeaponFigures
from wasteland_engine.fallout.gear.weapons import figures_and_name, resolve_weapon
from wasteland_engine.fallout.tables.combat import Hand
from wasteland_engine.fallout.tables.effects import ONE_ARMED
from wasteland_engine.fallout.tables.traits import WeaponMount
from wasteland_engine.fallout.tables.weapons import MAX_STOCK, Grip
from wasteland_engine.fallout.types import Attribute

HANDS: Final = (WeaponSlot.MAIN, WeaponSlot.OFFHAND)
# The slots whose weapons can be put down.
LOOSE_SLOTS: Final = (*HANDS, WeaponSlot.BACKPACK)
SLOT_OF: Final = {Hand.MAIN: WeaponSlot.MAIN, Hand.OFF: WeaponSlot.OFFHAND}
SLOT_NAMES: Final = {
    WeaponSlot.MAIN: named(WeaponSlot.MAIN.value, "main hand"),
    WeaponSlot.OFFHAND: named(WeaponSlot.OFFHAND.value, "off hand"),
    WeaponSlot.BACKPACK: named(WeaponSlot.BACKPACK.value, "backpack"),
    WeaponSlot.MOUNT: named(WeaponSlot.MOUNT.value, "mount"),
}
_MAIN: Final = WeaponSlot.MAIN
_OFFHAND: Final = WeaponSlot.OFFHAND
_MOUNT: Final = WeaponSlot.MOUNT
_MAGAZINES_ON_A_MOUNT: Final = 2


def weapon_in(actor: Combatant, slot: WeaponSlot) -> Weapon | None:
    """The weapon that the sheet lists for a slot, even if it has been dropped."""
    if slot is _MAIN:
        return actor.weapon
    if slot is _OFFHAND:
        return actor.offhand_weapon
    return actor.mounted_weapon if slot is _MOUNT else actor.backpack_weapon


def figures_in(actor: Combatant, weapon: Weapon, slot: WeaponSlot | None) -> WeaponFigures:
    """A weapon's figures, with the larger magazine that it has on a mount."""
    figures = resolve_weapon(actor.content, weapon)
    if slot is _MOUNT and figures.magazine and not figures.single_use:
        return evolve(figures, magazine=min(figures.magazine * _MAGAZINES_ON_A_MOUNT, MAX_STOCK))
    return figures


def held_in(actor: Combatant, slot: WeaponSlot) -> Weapon | None:
    """The weapon that fills a slot. One that is dropped, all thrown or part of the body leaves it free."""
    weapon = weapon_in(actor, slot)
    return weapon if weapon and weapon.in_hand and not resolve_weapon(actor.content, weapon).natural else None


def put(actor: Combatant, slot: WeaponSlot, weapon: Weapon | None) -> None:
    if slot is _MAIN:
        actor.weapon = weapon
    elif slot is _OFFHAND:
        actor.offhand_weapon = weapon
    elif slot is _MOUNT:
        actor.mounted_weapon = weapon
    else:
        actor.backpack_weapon = weapon


def mount_of(actor: Combatant) -> WeaponMount | None:
    return next((taken.level.mount for taken in actor.steady_figures.traits if taken.level.mount), None)


def why_armless(actor: Combatant, rule: Rule) -> Refusal | None:
    """Why a character has no hand to use a weapon with, if it has none."""
    if not actor.is_crippled("crippled-main-arm"):
        return None
    if actor.is_crippled("crippled-off-arm"):
        return actor.refusal(CANNOT_ACT, "crippled-arms", rule, "{subject} is crippled in both arms")
    if actor.effects(ONE_ARMED):
        return actor.refusal(CANNOT_ACT, "crippled-arms", rule, "{subject} is crippled in its only arm")
    return None


def why_short_handed(actor: Combatant, weapon: Weapon, slot: WeaponSlot = _MAIN) -> Refusal | None:
    """Why a character with one arm cannot hold a weapon in this hand, if it cannot."""
    if not (causes := actor.effects(ONE_ARMED)):
        return None
    (figures, name), rule = figures_and_name(actor.content, weapon), causes[0].rule
    if slot is _OFFHAND:
        return actor.refusal(WEAPON_UNUSABLE, "one-armed", rule, "{subject} has no off hand", item=name)
    if figures.grip is Grip.TWO_HANDED:
        return actor.refusal(
            WEAPON_UNUSABLE,
            "one-armed",
            rule,
            "{subject} has one hand, and needs two for the {item}",
            item=name,
        )
    return None


def too_weak(actor: Combatant, weapon: Text, min_strength: int, rule: Rule) -> Refusal:
    return actor.refusal(
        WEAPON_UNUSABLE,
        "too-weak",
        rule,
        "{subject} needs {attribute} {required} for the {item}, and has {available}",
        item=weapon,
        attribute=title(Attribute.STRENGTH),
        required=min_strength,
        available=actor.attribute(Attribute.STRENGTH),
    )
