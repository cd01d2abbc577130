"""What an attack costs, in action points and ammunition."""

from typing import Final

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part, floored
from wasteland_engine.core.text import Text, count, say, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.equipment import put, weapon_in
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.fittings import fitted_parts
from wasteland_engine.fallout.combat.techniques import technique_parts
from wasteland_engine.fallout.combat.weapon_use import WeaponUse
from wasteland_engine.fallout.tables import effects

_LEAST_COST: Final = 2
_AIMED: Final = Part(glossary.AIMING, say("Aimed"), 1)
_OFF_HAND: Final = Part(glossary.OFF_HAND, say("Off hand"), 1)


def cost_parts(attacker: Combatant, use: WeaponUse, situation: Situation) -> list[Part] | None:
    """The AP of an attack, or None if the weapon takes them all."""
    figures = use.figures
    # A gun with no single shot has no other figure than its burst's.
    printed = (figures.burst if figures.burst_only and figures.burst else use.printed).action_points
    if printed is None:
        return None
    parts = [Part(glossary.SWUNG_WEAPON if use.swung else glossary.ATTACK_COST, use.name, printed)]
    parts = attacker.with_effects(parts, effects.WEAPON_COST, situation)
    if effects.AIMED in situation.so:
        parts += floored(attacker.with_effects([_AIMED], effects.AIM_COST, situation), glossary.AIMING)
    if use.fitted:
        parts += fitted_parts(use.fitted, "action_points")
    if use.special:
        parts.append(Part(glossary.DISARM_AND_TRIP, title(use.special.kind), use.special.extra_action_points))
    if use.techniques:
        parts += technique_parts(use, "action_points")
    if use.twin_perk:
        parts.append(attacker.perk_part(use.twin_perk, 1))
    if use.off_hand:
        parts += floored(
            attacker.with_effects([_OFF_HAND], effects.OFF_HAND_COST, situation), glossary.OFF_HAND
        )
    parts = attacker.with_effects(parts, effects.ATTACK_COST, situation)
    return floored(parts, glossary.ATTACK_COST, _LEAST_COST)


def rounds_to_fire(attacker: Combatant, use: WeaponUse) -> int:
    """How many rounds the attack lets fly. Refuses an empty weapon."""
    rounds = use.burst.rounds if use.burst else 1
    for hand in (use, use.twin):
        if hand and (stock := _stock(attacker, use, hand.slot)) is not None:
            if not stock:
                raise _empty(attacker, hand.name, thrown=use.thrown)
            rounds = min(rounds, stock)
    return 2 * rounds if use.twin else rounds


def use_ammunition(attacker: Combatant, use: WeaponUse, rounds: int) -> None:
    each = rounds // 2 if use.twin else rounds
    for hand in (use, use.twin):
        if hand and hand.slot and (stock := _stock(attacker, use, hand.slot)) is not None:
            weapon, left = weapon_in(attacker, hand.slot), stock - each
            assert weapon is not None  # it has a stock
            kind, rule = glossary.AMMUNITION_USED, glossary.AMMUNITION_USE
            if use.thrown:
                put(attacker, hand.slot, evolve(weapon, quantity=left))
                attacker.event(
                    kind,
                    rule,
                    "{subject} uses {amount} {item}, and has {value} left.",
                    amount=each,
                    value=left,
                    item=hand.name,
                )
            else:
                put(attacker, hand.slot, evolve(weapon, loaded=left))
                attacker.event(
                    kind,
                    rule,
                    "{subject} uses {amount}, and has {value} left.",
                    amount=count(each, "{n} shot", "{n} shots"),
                    value=left,
                    item=hand.name.fact,
                )


def _stock(attacker: Combatant, use: WeaponUse, slot: WeaponSlot | None) -> int | None:
    """What the weapon in a hand has left, or None if that is not counted."""
    weapon = weapon_in(attacker, slot) if slot and not use.swung else None
    if weapon is None:
        return None
    if use.thrown:
        return weapon.quantity
    if use.figures.single_use:
        return 0 if weapon.loaded == 0 else 1
    return weapon.loaded


def _empty(attacker: Combatant, name: Text, *, thrown: bool) -> Refusal:
    code, rule = glossary.OUT_OF_AMMUNITION, glossary.AMMUNITION_USE
    facts = {"item": name, "required": 1, "available": 0}
    if thrown:
        return attacker.refusal(code, "all-thrown", rule, "nothing is left to throw", **facts)
    return attacker.refusal(code, "empty", rule, "the {item} is empty", **facts)
