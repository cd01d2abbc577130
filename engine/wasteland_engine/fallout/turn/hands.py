"""Swapping, stowing, dropping, picking up and using gear. Refusals come before any change."""

from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.glossary import NOTHING_TO_DO
from wasteland_engine.core.model import evolve
from wasteland_engine.core.spelling import name_key
from wasteland_engine.core.text import Text, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.action_points import pay, price, require_able, spend_on
from wasteland_engine.fallout.character.belongings import require_room
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import (
    HANDS,
    LOOSE_SLOTS,
    SLOT_NAMES,
    held_in,
    put,
    too_weak,
    weapon_in,
    why_short_handed,
)
from wasteland_engine.fallout.character.glossary import INVENTORY_CHANGED, MISSING_ITEM, NO_ROOM
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.gear import inventory
from wasteland_engine.fallout.gear.inventory import name_of_item
from wasteland_engine.fallout.gear.types import Item, Weapon
from wasteland_engine.fallout.gear.weapons import name_of_weapon, resolve_weapon
from wasteland_engine.fallout.hazards.chems import administer_chem
from wasteland_engine.fallout.hazards.fruit import feed_fruit
from wasteland_engine.fallout.hazards.glossary import USING_ITEMS
from wasteland_engine.fallout.hazards.treatment import item_price, stack_to_use
from wasteland_engine.fallout.tables.weapons import Grip
from wasteland_engine.fallout.turn import glossary
from wasteland_engine.fallout.types import Attribute

_MAIN: Final = WeaponSlot.MAIN
_OFFHAND: Final = WeaponSlot.OFFHAND


def swap_weapons(actor: Combatant, slot: WeaponSlot) -> int:
    """Exchange the main weapon with the one in the off hand or the backpack. Return the AP taken."""
    require_able(actor)
    outgoing, incoming, rule = actor.weapon, weapon_in(actor, slot), glossary.WEAPON_SLOTS
    drawn = incoming if incoming and not incoming.dropped else None
    moved = drawn or outgoing
    if moved is None or moved.dropped:
        raise actor.refusal(NOTHING_TO_DO, "no-weapon", rule, "{subject} holds no weapon to swap")
    require_holdable(actor, incoming, _MAIN, _MAIN if slot is _OFFHAND else _OFFHAND)
    require_holdable(actor, outgoing, slot, slot)
    action = "change-hands" if slot is _OFFHAND else "draw-spare-weapon"
    _require_points(actor, action)
    take_down(actor, _MAIN)
    put(actor, slot, actor.weapon)
    put(actor, _MAIN, incoming)
    cost, kind = spend_on(actor, action, rule), glossary.WEAPONS_SWAPPED
    facts = {"item": weapon_name(actor, moved), "location": SLOT_NAMES[slot]}
    if drawn:
        actor.event(kind, rule, "{subject} switches to the {item}.", state="drawn", **facts)
    else:
        actor.event(kind, rule, "{subject} moves the {item} to the {location}.", state="put-away", **facts)
    return cost


def stow(actor: Combatant, slot: WeaponSlot) -> int:
    """Pack a weapon into the inventory, or the backpack if no inventory is kept. Return the AP taken."""
    require_able(actor)
    weapon, packed, rule = _require_held(actor, slot), actor.inventory, glossary.WEAPON_SLOTS
    if packed is not None:
        require_room(actor, len(packed) + 1, rule)
    elif actor.backpack_weapon:
        raise actor.refusal(
            NO_ROOM, "slot-taken", rule, "{subject} has a backpack weapon already, and keeps no inventory"
        )
    _require_points(actor, "stow-weapon")
    weapon = _taken_down(actor, weapon)
    put(actor, slot, None)
    if packed is None:
        actor.backpack_weapon = weapon
    else:
        actor.inventory = (*packed, Item(weapon=weapon))
    cost = spend_on(actor, "stow-weapon", rule)
    facts = {"item": weapon_name(actor, weapon), "location": slot.value}
    actor.event(glossary.WEAPON_STOWED, rule, "{subject} packs the {item} away.", **facts)
    return cost


def drop(actor: Combatant, slot: WeaponSlot) -> None:
    """Drop a weapon, which costs nothing. It keeps its slot, marked as dropped."""
    require_able(actor)
    weapon = _taken_down(actor, _require_held(actor, slot))
    put(actor, slot, evolve(weapon, dropped=True))
    name, rule = weapon_name(actor, weapon), glossary.WEAPON_SLOTS
    actor.event(glossary.WEAPON_PUT_DOWN, rule, "{subject} drops the {item}.", item=name, location=slot.value)


def pick_up_weapon(
    actor: Combatant, slot: WeaponSlot | None = None, found: Weapon | None = None
) -> tuple[int, Weapon | None]:
    """Pick up a weapon that was found, or else one's own. Return the AP, and any whose slot it took."""
    require_able(actor)
    slot, rule = slot or _open_slot(actor), glossary.PICKING_UP
    listed = weapon_in(actor, slot)
    weapon = found or listed
    if weapon is None or not (found or weapon.dropped):
        raise actor.refusal(
            NOTHING_TO_DO, "nothing-dropped", rule, "{subject} has no dropped weapon there to pick up"
        )
    if held := held_in(actor, slot):
        facts = {"item": weapon_name(actor, held), "slot": SLOT_NAMES[slot]}
        raise actor.refusal(NO_ROOM, "slot-taken", rule, "{subject} has the {item} in the {slot}", **facts)
    if weapon.dropped:
        weapon = evolve(weapon, dropped=False)
    require_holdable(actor, weapon, slot, _MAIN if slot is _OFFHAND else _OFFHAND)
    _require_points(actor, "pick-up")
    put(actor, slot, weapon)
    take_down(actor, slot)
    return _pick_up(actor, weapon_name(actor, weapon), slot.value), listed if found else None


def pick_up_item(actor: Combatant, item: Item) -> int:
    """Pick something up for the inventory, if one is kept. Return the AP taken."""
    require_able(actor)
    if actor.inventory is not None:
        packed = inventory.add_stack(actor.inventory, item)
        require_room(actor, len(packed), glossary.PICKING_UP)
        _require_points(actor, "pick-up")
        actor.inventory = packed
    return _pick_up(actor, name_of_item(actor.content, item), None)


def take_down(actor: Combatant, slot: WeaponSlot) -> None:
    """Undo any setting up of a weapon that is being moved."""
    weapon = weapon_in(actor, slot)
    if weapon and (weapon.set_up or weapon.set_up_progress) and held_in(actor, slot):
        put(actor, slot, _taken_down(actor, weapon))


def weapon_name(actor: Combatant, weapon: Weapon) -> Text:
    return name_of_weapon(actor.content, weapon)


def use_carried(actor: Combatant, catalog_id: str | None, name: str = "", *, fruit: bool = False) -> int:
    """Use the item of this id, or else of this name. Return the AP taken."""
    require_able(actor)
    if catalog_id:
        item = stack_to_use(actor, catalog_id, 1, USING_ITEMS) or Item(catalog_id=catalog_id)
    else:
        item = _item_called(actor, name)
    chem = actor.content.chems.get(item.catalog_id or "")
    cost = pay(actor, item_price(actor, item), USING_ITEMS)
    _use_up(actor, item, whole=fruit or chem is not None)
    if chem:
        administer_chem(actor, chem)
    elif fruit:
        feed_fruit(actor)
    else:
        used = name_of_item(actor.content, item)
        actor.event(glossary.ITEM_USED, USING_ITEMS, "{subject} uses the {item}.", item=used)
    return cost


def _taken_down(actor: Combatant, weapon: Weapon) -> Weapon:
    if not (weapon.set_up or weapon.set_up_progress):
        return weapon
    name, rule = weapon_name(actor, weapon), glossary.SETTING_UP
    actor.event(glossary.WEAPON_TAKEN_DOWN, rule, "{subject} takes down the {item}.", item=name)
    return evolve(weapon, set_up=False, set_up_progress=None)


def _pick_up(actor: Combatant, name: Text, slot: str | None) -> int:
    rule = glossary.PICKING_UP
    cost = spend_on(actor, "pick-up", rule)
    actor.event(glossary.PICKED_UP, rule, "{subject} picks up the {item}.", item=name, location=slot)
    return cost


def _open_slot(actor: Combatant) -> WeaponSlot:
    free = [slot for slot in LOOSE_SLOTS if not held_in(actor, slot)]
    for slot in free:
        if (weapon := weapon_in(actor, slot)) and weapon.dropped:
            return slot
    return free[0] if free else _MAIN


def _require_points(actor: Combatant, action: str) -> None:
    price(actor, actor.content.action_costs[action].action_points)


def _require_held(actor: Combatant, slot: WeaponSlot) -> Weapon:
    if weapon := held_in(actor, slot):
        return weapon
    rule, place = glossary.WEAPON_SLOTS, SLOT_NAMES[slot]
    raise actor.refusal(NOTHING_TO_DO, "no-weapon", rule, "{subject} has nothing in the {slot}", slot=place)


def require_holdable(actor: Combatant, weapon: Weapon | None, slot: WeaponSlot, beside: WeaponSlot) -> None:
    """Refuse a weapon that cannot go in this slot while the other hand holds what is now in `beside`."""
    if weapon is None or not weapon.in_hand or slot not in HANDS:
        return
    figures, rule = resolve_weapon(actor.content, weapon), glossary.WEAPON_SLOTS
    if figures.natural:
        return
    if refused := why_short_handed(actor, weapon, slot):
        raise refused
    if figures.min_strength > actor.attribute(Attribute.STRENGTH):
        raise too_weak(actor, weapon_name(actor, weapon), figures.min_strength, rule)
    if (other := held_in(actor, beside)) or slot is _OFFHAND:
        for held in (weapon, other):
            if held and resolve_weapon(actor.content, held).grip is Grip.TWO_HANDED:
                name = weapon_name(actor, held)
                raise actor.refusal(
                    NO_ROOM, "two-handed", rule, "{subject} needs both hands for the {item}", item=name
                )


def _item_called(actor: Combatant, name: str) -> Item:
    """The first stack of this name that is not used up, or a stand-in if no inventory is kept."""
    if actor.inventory is None:
        chems = list(actor.content.chems.values())
        place = _place_of(actor.trace, name, [chem.name for chem in chems])
        return Item(catalog_id=None if place is None else chems[place].catalog_id, name=name)
    usable = [item for item in actor.inventory if inventory.has_some(item)]
    place = _place_of(actor.trace, name, [inventory.name_of(actor.content, item) for item in usable])
    if place is None:
        facts = {"item": verbatim(name), "required": 1, "available": 0}
        raise actor.refusal(MISSING_ITEM, "not-carried", USING_ITEMS, "{subject} has no {item}", **facts)
    return usable[place]


def _place_of(trace: Trace, name: str, names: list[str]) -> int | None:
    """A name that differs only in case comes before one that is spelt or punctuated otherwise."""
    trace.budget.spend_work(work.NAME * len(names))
    words, key = name.casefold().split(), name_key(name)
    for place, called in enumerate(names):
        if called.casefold().split() == words:
            return place
    for place, called in enumerate(names):
        if name_key(called) == key:
            trace.corrected(glossary.ITEM_NAMES)
            return place
    return None


def _use_up(actor: Combatant, item: Item, *, whole: bool) -> None:
    """Take one whole thing from a stack, or one use if it counts them."""
    if not (packed := actor.inventory):
        return
    index, facts = packed.index(item), {"item": name_of_item(actor.content, item), "amount": -1}
    if whole:
        actor.inventory = inventory.with_stack(packed, index, evolve(item, quantity=item.quantity - 1))
        actor.event(INVENTORY_CHANGED, USING_ITEMS, "{subject} has one {item} fewer.", **facts)
    elif (left := inventory.use_once(actor.content, packed, index)) != packed:
        actor.inventory = left
        facts["state"] = "used"
        actor.event(INVENTORY_CHANGED, USING_ITEMS, "{subject} spends a use of the {item}.", **facts)
