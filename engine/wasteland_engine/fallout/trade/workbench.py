"""The one weapon or suit that a repair or a modification is tried on."""

from typing import NamedTuple

from wasteland_engine.core.glossary import INVALID_TARGET, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.character.belongings import SLOT_AT, first_fitting, require_room
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import put
from wasteland_engine.fallout.gear.inventory import name_of_item, with_stack
from wasteland_engine.fallout.gear.lookup import overlay
from wasteland_engine.fallout.gear.types import Armor, GearPlace, ItemChoice, Weapon
from wasteland_engine.fallout.gear.unpacking import with_state
from wasteland_engine.fallout.tables.weapons import GearCondition


class Work(NamedTuple):
    """How a try went."""

    success: bool
    dc: int | None
    hours: int
    cost: int


class Workpiece:
    """One of a stack, which stays where its owner keeps it. A bundle of things to throw counts as one."""

    def __init__(self, owner: Combatant, choice: ItemChoice, rule: Rule) -> None:
        held = first_fitting(owner, choice, rule)
        self.owner = owner
        self.item = evolve(with_state(owner.content, held.item), quantity=1)
        self.name = name_of_item(owner.content, self.item)
        self._held = held
        gear = self.item.weapon or self.item.armor
        if gear is None:
            raise owner.refusal(
                INVALID_TARGET,
                "not-gear",
                rule,
                "this takes a weapon or a suit, and not the {item}",
                item=self.name,
            )
        self.gear: Weapon | Armor = gear
        if held.item.quantity > 1:
            require_room(owner, len(owner.inventory or ()) + 1, rule)

    @property
    def condition(self) -> GearCondition:
        return self.gear.condition or GearCondition.NORMAL

    def set_condition(self, condition: GearCondition) -> None:
        self.become(overlay(self.gear, {"condition": condition}))

    def become(self, gear: Weapon | Armor) -> None:
        """Put the changed thing in its place or, if it was one of several, in a stack of its own."""
        owner, held = self.owner, self._held
        self.gear = gear
        self.item = (
            evolve(self.item, weapon=gear) if isinstance(gear, Weapon) else evolve(self.item, armor=gear)
        )
        packed = owner.inventory or ()
        if held.place is GearPlace.ARMOR:
            owner.update(armor=gear)
        elif held.entry is None:
            put(owner, SLOT_AT[held.place], self.item.weapon)
        elif held.item.quantity == 1:
            owner.inventory = with_stack(packed, held.entry, self.item)
        else:
            rest = evolve(held.item, quantity=held.item.quantity - 1)
            owner.inventory = (*with_stack(packed, held.entry, rest), self.item)
