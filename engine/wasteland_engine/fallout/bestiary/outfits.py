"""Rolling what a person of the bestiary wears and carries."""

from collections.abc import Sequence
from typing import Final, TypeVar

from wasteland_engine.core.glossary import Purpose
from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.text import Text, named
from wasteland_engine.fallout.bestiary import glossary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.creatures import as_armor, as_weapon, usable_weapons
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.gear.types import Item, Weapon
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.tables.creatures import Creature, GearOption
from wasteland_engine.fallout.tables.weapons import MAX_STOCK, WeaponKind

T = TypeVar("T")
_WEAPONS_CARRIED: Final = "1d2"
_MONEY: Final = named("money", "money")


def outfit(actor: Combatant, row: Creature, armor: str | None = None) -> None:
    """Give a creature its own pick of its block's options. `armor` is worn in place of theirs."""
    for option in [armor] if armor else _pick(actor, row.armor_options, 1):
        actor.update(armor=as_armor(option))
        if actor.sheet.armor:
            _tell(actor, name_of_row(actor.content.armor[option]), 1)
    if options := usable_weapons(actor.content, row):
        picked = _pick(actor, options, _roll(actor, glossary.GEAR_COUNT, _WEAPONS_CARRIED))
        weapons = [weapon for each in picked if (weapon := _arm(actor, row, each))]
        actor.weapon = weapons[0] if weapons else None
        actor.backpack_weapon = weapons[1] if len(weapons) > 1 else None
    things: list[GearOption | str] = [*row.item_options, *([row.money] if row.money else [])]
    for thing in _pick(actor, things, _roll(actor, glossary.GEAR_COUNT, row.items_carried) if things else 0):
        if isinstance(thing, GearOption):
            _pack(actor, thing.catalog_id, _quantity(actor, thing.quantity))
        else:
            actor.money = _quantity(actor, thing)
            kind, rule = glossary.OUTFITTED, glossary.CARRIED_GEAR
            actor.event(kind, rule, "{subject} has {amount:,} in {item}.", amount=actor.money, item=_MONEY)


def _arm(actor: Combatant, row: Creature, option: GearOption) -> Weapon | None:
    weapon = as_weapon(actor.content, option)
    if weapon is None:
        return None
    figures, name = (
        resolve_weapon(actor.content, weapon),
        name_of_row(actor.content.weapons[option.catalog_id]),
    )
    if figures.kind is WeaponKind.THROWN:
        number = _quantity(actor, option.quantity)
        _tell(actor, name, number)
        return evolve(weapon, quantity=number)
    _tell(actor, name, 1)
    if figures.ammunition:
        _pack(actor, figures.ammunition, _quantity(actor, row.spare_rounds))
    return evolve(weapon, loaded=figures.magazine)


def _pack(actor: Combatant, catalog_id: str, number: int) -> None:
    if not number:
        return
    stacks = {item.catalog_id: item.quantity for item in actor.inventory or ()}
    stacks[catalog_id] = min(stacks.get(catalog_id, 0) + number, MAX_STOCK)
    actor.inventory = tuple([Item(catalog_id=key, quantity=held) for key, held in stacks.items()])
    _tell(actor, name_of_row(actor.content.catalog[catalog_id]), number)


def _pick(actor: Combatant, options: Sequence[T], number: int) -> list[T]:
    left, picked = list(options), []
    for _ in range(min(number, len(left))):
        face = actor.trace.roll(glossary.GEAR_PICK, len(left), None) if len(left) > 1 else 1
        picked.append(left.pop(face - 1))
    return picked


def _quantity(actor: Combatant, dice: str | None) -> int:
    return _roll(actor, glossary.GEAR_QUANTITY, dice) if dice else 1


def _roll(actor: Combatant, purpose: Purpose, dice: str) -> int:
    return max(0, actor.trace.roll_total(purpose, parse_dice(dice), None))


def _tell(actor: Combatant, thing: Text, number: int) -> None:
    kind, rule = glossary.OUTFITTED, glossary.CARRIED_GEAR
    actor.event(kind, rule, "{subject} has {amount:,} x {item}.", amount=number, item=thing)
