"""What any treatment takes: a carer, a patient within reach, and the supplies and AP of using an item."""

from dataclasses import fields
from typing import Any, Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import INVALID_TARGET, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part, floored, total_of
from wasteland_engine.core.text import listing, say, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.action_points import Cost, price, require_able
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.glossary import (
    ALL_AP_ACTION,
    DEATH,
    INVENTORY_CHANGED,
    MISSING_ITEM,
    OUT_OF_RANGE,
)
from wasteland_engine.fallout.character.loading import load, load_one, role, roles
from wasteland_engine.fallout.character.supplies import spend_use
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.gear.inventory import count_of, find, take, weight_of
from wasteland_engine.fallout.gear.types import Item
from wasteland_engine.fallout.geometry import distance
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.tables import effects

CARERS_REACH: Final = 1
_ITEM_COST: Final = 4
_ITEM_TO_HAND_COST: Final = 2
_THINGS_TO_HAND: Final = 10
_POUNDS_TO_HAND: Final = 10


def load_carer(
    trace: Trace,
    content: Content,
    carer: Character,
    patient: Character | None,
    field: str = "character",
    bystanders: tuple[Character, ...] = (),
) -> tuple[Combatant, Combatant]:
    """Whoever treats, and whoever is treated. A patient with the carer's ref is the carer."""
    if patient and carer.ref is not None and patient.ref == carer.ref:
        carer, patient = _as_one(carer, patient), None
    others = [role(patient, "patient")] if patient else []
    others += roles(bystanders, "bystanders", "bystander")
    if not others:
        alone = load_one(trace, content, carer, field)
        return alone, alone
    cast = load(trace, content, role(carer, field), *others)
    return cast[0], cast[1 if patient else 0]


def require_able_to_treat(actor: Combatant, *, in_combat: bool) -> None:
    """Outside a fight nobody counts the AP of getting up, so being knocked down is no bar."""
    require_able(actor, despite=() if in_combat else ("knocked-down",))


def require_living(patient: Combatant) -> None:
    if patient.is_dead:
        raise patient.refusal(INVALID_TARGET, "dead", DEATH, "{subject} is dead")


def require_reach(giver: Combatant, patient: Combatant, rule: Rule) -> None:
    """Refuse a patient who is dead, or too far away."""
    require_living(patient)
    require_near(giver, patient, rule)


def require_near(giver: Combatant, patient: Combatant, rule: Rule) -> None:
    if giver.place and patient.place and (apart := distance(giver.place, patient.place)) > CARERS_REACH:
        raise patient.refusal(
            OUT_OF_RANGE,
            "too-far",
            rule,
            "{subject} is {required} m away, and must be within {available} m",
            required=apart,
            available=CARERS_REACH,
        )


def item_price(actor: Combatant, item: Item | None) -> Cost:
    """What using an item costs in a fight. Ask before `item`, its stack if any, is used up."""
    cost = _ITEM_TO_HAND_COST if item and item.backpack and _has_things_to_hand(actor) else _ITEM_COST
    chem = item.catalog_id if item and item.catalog_id in actor.content.chems else None
    parts = [Part(glossary.USING_ITEMS, say("Using an item"), cost)]
    parts += actor.effects(effects.ITEM_COST, Situation(chem=chem), cost)
    parts = floored(parts, glossary.USING_ITEMS)
    due = price(actor, total_of(parts))
    if due.takes_all:
        parts.append(Part(ALL_AP_ACTION, say("Takes the whole pool"), due.points - total_of(parts)))
    actor.trace.explain(parts, "action-points", actor.ref)
    return due


def stack_to_use(actor: Combatant, catalog_id: str, quantity: int, rule: Rule) -> Item | None:
    """The stack that `use_up` would draw on; None if no inventory is kept. Refuses if it has too few."""
    inventory = actor.inventory
    return None if inventory is None else inventory[_first_stack(actor, catalog_id, quantity, rule)]


def use_up(actor: Combatant, catalog_id: str, quantity: int, rule: Rule) -> None:
    """Take chems, or a use of some kit, from the inventory if one is kept."""
    inventory = actor.inventory
    if inventory is None:
        return
    index = _first_stack(actor, catalog_id, quantity, rule)
    if catalog_id in actor.content.items:
        spend_use(actor, catalog_id, rule)
        return
    actor.inventory = inventory[:index] + take(inventory[index:], catalog_id, quantity)
    amount, name = verbatim(str(quantity), -quantity), name_of_row(actor.content.catalog[catalog_id])
    actor.event(INVENTORY_CHANGED, rule, "{subject} has {amount} {item} fewer.", amount=amount, item=name)


def _as_one(carer: Character, patient: Character) -> Character:
    """What both sheets say of one character. Where they disagree, picking one would lose the other unseen."""
    added: dict[str, Any] = {}
    disputed = []
    for field in fields(Character):
        own, told = getattr(carer, field.name), getattr(patient, field.name)
        if told != own and told != field.default:
            added[field.name] = told
            if own != field.default:
                disputed.append(verbatim(field.name.replace("_", " ")))
    if disputed:
        differences = listing(disputed)
        raise InvalidInput.at(
            "/patient/ref",
            say(
                "{ref!r} is also the ref of the carer, whose sheet differs in {differences}; "
                "send the same sheet or the ref alone, or give another character a ref of its own",
                ref=carer.ref,
                differences=differences,
            ),
        )
    return evolve(carer, **added)


def _has_things_to_hand(actor: Combatant) -> bool:
    """Whether the stacks marked `backpack` fit the place of a spare weapon, and that place is free."""
    marked = [item for item in actor.inventory or () if item.backpack]
    things = sum([item.quantity for item in marked])
    pounds = weight_of(actor.content, marked)
    return actor.backpack_weapon is None and things <= _THINGS_TO_HAND and pounds <= _POUNDS_TO_HAND


def _first_stack(actor: Combatant, catalog_id: str, quantity: int, rule: Rule) -> int:
    inventory = actor.inventory or ()
    first = find(inventory, catalog_id)
    carried = 0 if first is None else count_of(inventory, catalog_id)
    if first is None or carried < quantity:
        raise actor.refusal(
            MISSING_ITEM,
            "too-few" if carried else "not-carried",
            rule,
            "needs {required} {item}, has {available}",
            item=name_of_row(actor.content.catalog[catalog_id]),
            required=quantity,
            available=carried,
        )
    # A stack that is kept to hand is quicker, so it goes first.
    for index, item in enumerate(inventory):
        if item.catalog_id == catalog_id and item.backpack and item.quantity >= quantity:
            return index
    return first
