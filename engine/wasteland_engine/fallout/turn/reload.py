"""Making a weapon ready to fire: reloading it, clearing a jam, and setting it up."""

from collections.abc import Callable

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import NOTHING_TO_DO, WEAPON_UNUSABLE, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part, floored, total_of
from wasteland_engine.core.spelling import name_key
from wasteland_engine.core.text import Text, count, say, verbatim
from wasteland_engine.fallout.character.action_points import price, require_able, spend, spend_on
from wasteland_engine.fallout.character.belongings import require_room
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.equipment import SLOT_NAMES, figures_in, put, weapon_in, why_armless
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat.glossary import OUT_OF_AMMUNITION
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.gear import inventory
from wasteland_engine.fallout.gear.inventory import Inventory, name_of
from wasteland_engine.fallout.gear.lookup import check_ammunition, names_of_rounds
from wasteland_engine.fallout.gear.types import Item, Weapon, WeaponFigures
from wasteland_engine.fallout.gear.weapons import name_of_weapon, resolve_weapon
from wasteland_engine.fallout.tables.effects import RELOAD_COST
from wasteland_engine.fallout.tables.weapons import MAX_STOCK, GearCondition, WeaponKind
from wasteland_engine.fallout.turn import glossary
from wasteland_engine.fallout.turn.hands import weapon_name


def reload_weapon(
    actor: Combatant,
    slot: WeaponSlot,
    ammunition: str | None = None,
    most: int | None = None,
    *,
    sunlight: bool = True,
) -> tuple[int, int | None]:
    """Put in up to `most` shots, of another round if named. Return the AP, and the shots if counted."""
    content, rule = actor.content, glossary.RELOADING
    weapon = _require_in_hand(actor, slot, rule)
    figures = before = figures_in(actor, weapon, slot)
    name = name_of_weapon(content, weapon)
    _require_loadable(actor, weapon, figures, name, sunlight)
    if ammunition:
        check_ammunition(content, weapon, ammunition, "/ammunition")
        weapon = evolve(weapon, ammunition=ammunition)
        figures = figures_in(actor, weapon, slot)
    loaded = weapon.loaded or 0
    kept = loaded if figures.ammunition == before.ammunition else 0
    room = None if weapon.loaded is None else _room_in(actor, figures, name, kept, most)
    price(actor, _cost_of(actor, figures))  # a short pool is refused before a lack of rounds
    packed, shots = _draw_rounds(actor, figures, name, room)
    if kept < loaded and packed is not None and before.ammunition:
        packed = inventory.add(packed, before.ammunition, min(loaded * before.ammunition_per_shot, MAX_STOCK))
        require_room(actor, len(packed), rule)

    cost = spend(actor, say("Reloading"), figures.reload_action_points, rule, _cost_changes(actor, figures))
    actor.inventory = packed
    put(actor, slot, weapon if shots is None else evolve(weapon, loaded=kept + shots))
    if kept < loaded:
        removed = _shots(loaded)
        actor.event(glossary.UNLOADED, rule, "{subject} takes out {amount}.", amount=removed, item=name)
    _record_reload(actor, name, shots, _name_of_rounds(actor, figures) if figures.caliber else None)
    return cost, shots


def _cost_of(actor: Combatant, figures: WeaponFigures) -> int | None:
    """The AP that it takes this character, or None for all."""
    usual = figures.reload_action_points
    return None if usual is None else usual + total_of(_cost_changes(actor, figures))


def unjam(actor: Combatant, slot: WeaponSlot) -> int:
    """Clear a jam, and return the AP taken."""
    rule = glossary.CLEARING_A_JAM
    weapon = _require_in_hand(actor, slot, rule)
    name = weapon_name(actor, weapon)
    if not weapon.jammed:
        raise actor.refusal(NOTHING_TO_DO, "not-jammed", rule, "there is no jam in the {item}", item=name)
    cost = spend_on(actor, "clear-jam", rule)
    put(actor, slot, evolve(weapon, jammed=False))
    actor.event(glossary.JAM_CLEARED, rule, "{subject} clears the jam in the {item}.", item=name)
    return cost


def set_up(actor: Combatant, slot: WeaponSlot) -> tuple[int, int]:
    """Put a round into setting up a weapon. Return the AP taken, and the rounds still needed."""
    rule, kind, code = glossary.SETTING_UP, glossary.WEAPON_SET_UP, NOTHING_TO_DO
    weapon = _require_in_hand(actor, slot, rule)
    needed, name = resolve_weapon(actor.content, weapon).set_up_rounds, weapon_name(actor, weapon)
    if not needed:
        raise actor.refusal(code, "needs-no-set-up", rule, "the {item} need not be set up", item=name)
    if weapon.set_up:
        raise actor.refusal(code, "already-set-up", rule, "the {item} is already set up", item=name)
    cost = spend_on(actor, "set-up-weapon", rule)
    done = (weapon.set_up_progress or 0) + 1
    left = max(0, needed - done)
    put(actor, slot, evolve(weapon, set_up=not left, set_up_progress=done if left else None))
    if left:
        facts = {"item": name, "amount": count(left, "{n} round", "{n} rounds")}
        actor.event(kind, rule, "{subject} works on setting up the {item} ({amount} to go).", **facts)
    else:
        actor.event(kind, rule, "{subject} sets up the {item}.", item=name, amount=0)
    return cost, left


def _cost_changes(actor: Combatant, figures: WeaponFigures) -> list[Part]:
    if (usual := figures.reload_action_points) is None:
        return []
    return floored(actor.effects(RELOAD_COST, Situation(weapon=figures), usual), glossary.RELOADING, -usual)


def _require_in_hand(actor: Combatant, slot: WeaponSlot, rule: Rule) -> Weapon:
    """The weapon in this hand, if the character can work on it."""
    require_able(actor)
    if refused := why_armless(actor, rule):
        raise refused
    weapon = weapon_in(actor, slot)
    if weapon is None:
        raise actor.refusal(
            NOTHING_TO_DO, "no-weapon", rule, "{subject} has no weapon in the {slot}", slot=SLOT_NAMES[slot]
        )
    name = weapon_name(actor, weapon)
    if weapon.dropped:
        raise actor.refusal(WEAPON_UNUSABLE, "dropped", rule, "the {item} must be picked up first", item=name)
    if weapon.condition is GearCondition.DAMAGED:
        raise actor.refusal(WEAPON_UNUSABLE, "damaged", rule, "the {item} must be repaired first", item=name)
    return weapon


def _require_loadable(
    actor: Combatant, weapon: Weapon, figures: WeaponFigures, name: Text, sunlight: bool
) -> None:
    rule = glossary.RELOADING
    if figures.single_use:
        raise actor.refusal(WEAPON_UNUSABLE, "single-use", rule, "the {item} cannot be reloaded", item=name)
    if weapon.jammed:
        raise actor.refusal(WEAPON_UNUSABLE, "jammed", rule, "the {item} is jammed", item=name)
    fires = figures.gun or figures.kind is WeaponKind.BOW
    if not (fires or figures.magazine or figures.caliber or weapon.loaded is not None):
        raise actor.refusal(
            NOTHING_TO_DO, "takes-no-ammunition", rule, "no ammunition goes in the {item}", item=name
        )
    if figures.reloads_from_sunlight and not sunlight:
        raise actor.refusal(
            OUT_OF_AMMUNITION, "no-sunlight", rule, "the {item} reloads only in sunlight", item=name
        )


def _room_in(actor: Combatant, figures: WeaponFigures, name: Text, kept: int, most: int | None) -> int:
    if figures.magazine is None and most is None:
        message = say("the {name} has no `magazine`, so say how many shots go in", name=name)
        raise InvalidInput.at("/shots", message)
    room = (MAX_STOCK if figures.magazine is None else figures.magazine) - kept
    if room <= 0:
        raise actor.refusal(NOTHING_TO_DO, "full", glossary.RELOADING, "the {item} is full", item=name)
    return min(room, most or room)


def _draw_rounds(
    actor: Combatant, figures: WeaponFigures, name: Text, room: int | None
) -> tuple[Inventory | None, int | None]:
    """The inventory less the rounds that go in, and the shots that they make. Uncounted shots take none."""
    packed, each, rule = actor.inventory, figures.ammunition_per_shot, glossary.RELOADING
    if packed is None or (figures.caliber is None and figures.reloads_from_sunlight):
        return packed, room
    if figures.caliber is None:
        actor.trace.corrected(glossary.RELOADING_FROM_NOTHING)
        raise actor.refusal(
            OUT_OF_AMMUNITION,
            "no-caliber",
            rule,
            "the {item} cannot be loaded from the inventory without a calibre, or a named round",
            item=name,
            required=each,
            available=0,
        )
    fits = _fitting(actor, figures.ammunition, figures.caliber)
    carried = sum([item.quantity for item in packed if fits(item)])
    if carried < each:
        facts = {"item": _name_of_rounds(actor, figures), "required": each, "available": carried}
        raise actor.refusal(
            OUT_OF_AMMUNITION,
            "not-carried",
            rule,
            "needs {required} {item} in the inventory, has {available}",
            **facts,
        )
    if room is None:
        return packed, None
    shots = min(room, carried // each)
    return inventory.take_where(packed, fits, shots * each), shots


def _fitting(actor: Combatant, ammunition: str | None, caliber: str) -> Callable[[Item], bool]:
    """A test for the stacks that a weapon loads from: its round's, or those named for its own calibre."""
    if ammunition:
        return lambda item: item.catalog_id == ammunition
    actor.trace.budget.spend_work(work.NAME * len(actor.inventory or ()))
    content, names = actor.content, names_of_rounds(caliber)
    return lambda item: not (item.weapon or item.armor) and name_key(name_of(content, item)) in names


def _record_reload(actor: Combatant, name: Text, shots: int | None, rounds: Text | None) -> None:
    kind, rule = glossary.RELOADED, glossary.RELOADING
    facts = {"item": name, "amount": _shots(shots) if shots else None, "state": rounds}
    if shots and rounds:
        actor.event(kind, rule, "{subject} reloads the {item} with {amount} of {state}.", **facts)
    elif shots:
        actor.event(kind, rule, "{subject} reloads the {item} with {amount}.", **facts)
    elif rounds:
        actor.event(kind, rule, "{subject} reloads the {item} with {state}.", **facts)
    else:
        actor.event(kind, rule, "{subject} reloads the {item}.", **facts)


def _name_of_rounds(actor: Combatant, figures: WeaponFigures) -> Text:
    if figures.ammunition:
        return name_of_row(actor.content.ammunition[figures.ammunition])
    return verbatim(figures.caliber or "")


def _shots(number: int) -> Text:
    return count(number, "{n} shot", "{n} shots")
