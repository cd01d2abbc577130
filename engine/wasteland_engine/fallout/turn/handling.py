"""Swapping, stowing, dropping and picking up."""

from typing import Annotated

from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve, model
from wasteland_engine.core.prose import one_line
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.glossary import NOTHING_TO_DO
from wasteland_engine.fallout.combat.glossary import WEAPON_UNUSABLE
from wasteland_engine.fallout.gear import Grip, Item, Weapon, inventory, name_of, resolve_weapon
from wasteland_engine.fallout.terms import Attribute
from wasteland_engine.fallout.turn import glossary
from wasteland_engine.fallout.turn.action import ActionOutcome, ActionRequest, begin, conclude
from wasteland_engine.fallout.turn.costs import spend_on
from wasteland_engine.fallout.turn.slots import (
    HANDS,
    PLACES,
    WeaponSlot,
    held_in,
    put,
    repack,
    take_down,
    the,
    weapon_in,
)


@model
class SwapWeaponInput(ActionRequest):
    """Who swaps its main weapon, and for which."""

    slot: Annotated[
        WeaponSlot | None, "`OFFHAND` or `BACKPACK`. Left out, the backpack if it holds a weapon."
    ] = None

    def __post_init__(self) -> None:
        if self.slot is WeaponSlot.MAIN:
            raise InvalidInput.at("/slot", "name the slot to swap the main weapon with: OFFHAND or BACKPACK")


@model
class SwapWeaponResult(ActionOutcome):
    """The character with two weapons exchanged."""


def swap_weapon(request: SwapWeaponInput, budget: Budget | None = None) -> SwapWeaponResult:
    """Swap the main weapon with the one in the off hand (free), or with the spare in the backpack (2 AP)."""
    actor = begin(request, budget)
    slot = request.slot or (WeaponSlot.BACKPACK if actor.sheet.backpack_weapon else WeaponSlot.OFFHAND)
    take_down(actor, WeaponSlot.MAIN)
    outgoing, incoming = weapon_in(actor, WeaponSlot.MAIN), weapon_in(actor, slot)
    put(actor, WeaponSlot.MAIN, incoming)
    put(actor, slot, outgoing)
    if incoming and not incoming.dropped:
        deed = f"switches to {the(incoming)}"
    elif outgoing and not outgoing.dropped:
        deed = f"moves {the(outgoing)} to the {PLACES[slot]}"
    else:
        raise Refusal(NOTHING_TO_DO, f"{actor.name} holds no weapon to swap", glossary.WEAPON_SLOTS)
    for filled in (WeaponSlot.MAIN, slot):
        _require_holdable(actor, filled)
    cost = spend_on(
        actor, "change-hands" if slot is WeaponSlot.OFFHAND else "draw-spare-weapon", glossary.WEAPON_SLOTS
    )
    actor.event(glossary.WEAPONS_SWAPPED, glossary.WEAPON_SLOTS, deed)
    return SwapWeaponResult(**conclude(actor, deed, cost))


@model
class StowWeaponInput(ActionRequest):
    """Who packs a weapon away."""

    slot: Annotated[WeaponSlot, "Where the weapon is now."] = WeaponSlot.MAIN


@model
class StowWeaponResult(ActionOutcome):
    """The character with the weapon packed away."""


def stow_weapon(request: StowWeaponInput, budget: Budget | None = None) -> StowWeaponResult:
    """Stow a weapon in the inventory, or as the backpack weapon of a character who keeps no inventory."""
    actor = begin(request, budget)
    take_down(actor, request.slot)
    weapon = _let_go_of(actor, request.slot)
    if actor.sheet.inventory is not None:
        repack(actor, (*actor.sheet.inventory, Item(weapon=weapon)), glossary.WEAPON_SLOTS)
    elif actor.sheet.backpack_weapon is None:
        put(actor, WeaponSlot.BACKPACK, weapon)
    else:
        detail = f"{actor.name} has a backpack weapon already, and no `inventory` to stow more in"
        raise Refusal(glossary.NO_ROOM, detail, glossary.WEAPON_SLOTS)
    put(actor, request.slot, None)
    cost, deed = spend_on(actor, "stow-weapon", glossary.WEAPON_SLOTS), f"packs {the(weapon)} away"
    actor.event(glossary.WEAPON_STOWED, glossary.WEAPON_SLOTS, deed)
    return StowWeaponResult(**conclude(actor, deed, cost))


@model
class DropWeaponInput(ActionRequest):
    """Who drops a weapon."""

    slot: Annotated[WeaponSlot, "Where the weapon is now."] = WeaponSlot.MAIN


@model
class DropWeaponResult(ActionOutcome):
    """The character with the weapon marked as dropped."""


def drop_weapon(request: DropWeaponInput, budget: Budget | None = None) -> DropWeaponResult:
    """Drop a weapon, at no cost. It stays on the sheet, marked `dropped`."""
    actor = begin(request, budget)
    take_down(actor, request.slot)
    weapon = _let_go_of(actor, request.slot)
    put(actor, request.slot, evolve(weapon, dropped=True))
    deed = f"drops {the(weapon)}"
    actor.event(glossary.WEAPON_PUT_DOWN, glossary.WEAPON_SLOTS, deed)
    return DropWeaponResult(**conclude(actor, deed, 0))


@model
class PickUpInput(ActionRequest):
    """Who picks up what. With no `weapon` or `item`, it is a weapon that the character dropped."""

    slot: Annotated[
        WeaponSlot | None,
        "The weapon's slot. Left out, the first with a dropped weapon, or else the first free one.",
    ] = None
    weapon: Annotated[Weapon | None, "A weapon from the ground that is not on the sheet."] = None
    item: Annotated[
        Item | None, "Something for the inventory. With no inventory kept, only the AP are paid."
    ] = None

    def __post_init__(self) -> None:
        if self.item and (self.weapon or self.slot):
            raise InvalidInput.at("/item", "pick up an `item` or a weapon, one at a time")


@model
class PickUpResult(ActionOutcome):
    """The character with what it picked up."""

    left_behind: Annotated[Weapon | None, "The dropped or spent weapon whose slot the new one took, if any."]


def pick_up(request: PickUpInput, budget: Budget | None = None) -> PickUpResult:
    """Pick up a dropped weapon, somebody else's weapon, or an item."""
    actor = begin(request, budget)
    left_behind = None
    if request.item:
        thing = f"the {one_line(name_of(request.item))}"
        if actor.sheet.inventory is not None:
            repack(actor, inventory.add_stack(actor.sheet.inventory, request.item), glossary.PICKING_UP)
    else:
        slot = request.slot or _open_slot(actor)
        weapon = request.weapon or weapon_in(actor, slot)
        if weapon is None or not (request.weapon or weapon.dropped):
            raise Refusal(
                NOTHING_TO_DO, f"{actor.name} has no dropped weapon there to pick up", glossary.PICKING_UP
            )
        if held := held_in(actor, slot):
            raise Refusal(
                glossary.NO_ROOM, f"{actor.name} has {the(held)} in the {PLACES[slot]}", glossary.PICKING_UP
            )
        left_behind = weapon_in(actor, slot) if request.weapon else None
        put(actor, slot, evolve(weapon, dropped=False) if weapon.dropped else weapon)
        take_down(actor, slot)
        _require_holdable(actor, slot)
        thing = the(weapon)
    cost, deed = spend_on(actor, "pick-up", glossary.PICKING_UP), f"picks up {thing}"
    actor.event(glossary.PICKED_UP, glossary.PICKING_UP, deed)
    return PickUpResult(**conclude(actor, deed, cost), left_behind=left_behind)


def _open_slot(actor: Actor) -> WeaponSlot:
    free = [slot for slot in WeaponSlot if not held_in(actor, slot)]
    dropped_from = [slot for slot in free if (weapon := weapon_in(actor, slot)) and weapon.dropped]
    return (*dropped_from, *free, WeaponSlot.MAIN)[0]


def _let_go_of(actor: Actor, slot: WeaponSlot) -> Weapon:
    weapon = held_in(actor, slot)
    if weapon is None:
        raise Refusal(NOTHING_TO_DO, f"{actor.name} has nothing in the {PLACES[slot]}", glossary.WEAPON_SLOTS)
    return weapon


def _require_holdable(actor: Actor, slot: WeaponSlot) -> None:
    """Refuse the weapon that was just put in a hand, if the character cannot hold it there."""
    weapon = held_in(actor, slot)
    if weapon is None or slot not in HANDS:
        return
    needed, strength = resolve_weapon(weapon).min_strength, actor.attribute(Attribute.STRENGTH)
    if needed > strength:
        detail = f"{the(weapon)} needs Strength {needed}, and {actor.name} has {strength}"
        raise Refusal(WEAPON_UNUSABLE, detail, glossary.WEAPON_SLOTS, required=needed, available=strength)
    in_hand = [held for hand in HANDS if (held := held_in(actor, hand))]
    for held in in_hand:
        if resolve_weapon(held).grip is Grip.TWO_HANDED and (len(in_hand) > 1 or slot is WeaponSlot.OFFHAND):
            raise Refusal(glossary.NO_ROOM, f"{the(held)} takes both hands", glossary.WEAPON_SLOTS)
