"""Resisting gas by each route, and what follows when that fails."""

from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.checks import Check, percent_check, roll_check
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.harm import inflict, set_condition, wound
from wasteland_engine.fallout.character.parts import Part, total_of
from wasteland_engine.fallout.character.races import IMMUNE
from wasteland_engine.fallout.gear import ITEMS, GasPayload
from wasteland_engine.fallout.gear.inventory import count_of
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.gases import GASES, Gas
from wasteland_engine.fallout.terms import MAX_ROUNDS, ROUNDS_PER_MINUTE

_MASK = ITEMS["gas-mask"]


def inhalation_check(actor: Actor, *, masked: bool | None = None) -> Check | None:
    """The check against breathing gas, or None for one who is immune. A mask that is carried is worn."""
    if masked is None:
        masked = count_of(actor.sheet.inventory or (), _MASK.catalog_id) > 0
    mask = [Part(glossary.GAS, _MASK.name, _MASK.gas_inhaled)] if masked else []
    return _check(actor, [*actor.profile.stat_parts(Stat.GAS_RESISTANCE_INHALED), *mask])


def inhales_gas(actor: Actor, *, masked: bool | None = None) -> bool:
    """Roll that check, and return whether the gas got through."""
    return _gets_through(actor, inhalation_check(actor, masked=masked), "inhaled gas")


def expose_to_gas(
    actor: Actor, gas: Gas, *, stays: bool = False, in_combat: bool = True, masked: bool | None = None
) -> None:
    """Subject a character to a gas by both routes. Unless it `stays`, it is out of the cloud at once."""
    row = GASES[gas]
    if actor.is_dead:
        return
    actor.event(glossary.GAS_ENTERED, glossary.GAS, f"is caught in {row.name}")
    if not row.resistible or inhales_gas(actor, masked=masked):
        rounds = None
        if not (stays and row.lasts_in_cloud):
            unit = ROUNDS_PER_MINUTE if row.minutes_out_of_combat and not in_combat else 1
            rounds = unit * roll_gas_rounds(actor, row.rounds or "1")
        inflict(actor, row.condition, glossary.GAS, rounds=rounds)
    if not (row.contact_damage or row.contact_blindness):
        return
    if _gets_through(
        actor, _check(actor, actor.profile.stat_parts(Stat.GAS_RESISTANCE_CONTACT)), "contact with gas"
    ):
        if row.contact_blindness:
            inflict(actor, "blinded", glossary.GAS, rounds=roll_gas_rounds(actor, row.contact_blindness))
        if row.contact_damage:
            damage = actor.trace.roll_total(glossary.GAS_DAMAGE, parse_dice(row.contact_damage), actor.ref)
            wound(actor, damage, glossary.GAS, row.name)


def roll_gas_rounds(actor: Actor, dice: str) -> int:
    return actor.trace.roll_total(glossary.GAS_DURATION, parse_dice(dice), actor.ref)


def _check(actor: Actor, resistance: list[Part]) -> Check | None:
    return None if total_of(resistance) >= IMMUNE else percent_check(actor, resistance)


def _gets_through(actor: Actor, check: Check | None, route: str) -> bool:
    if check is None:
        actor.event(glossary.IMMUNE, glossary.GAS, f"is proof against {route}")
        return False
    return not roll_check(actor, check, glossary.GAS_CHECK, glossary.GAS, f"a check against {route}").success


def succumb_to_gas(actor: Actor, payload: GasPayload, damage: str) -> None:
    """What lingers of a weapon's gas in one who has breathed it. `damage` is the dice of each round."""
    # A client's own weapon may have dice that come to nothing, or to more than a sheet holds.
    if payload.unconscious_rounds and (rounds := roll_gas_rounds(actor, payload.unconscious_rounds)) > 0:
        inflict(actor, "unconscious", glossary.GAS, rounds=min(rounds, MAX_ROUNDS))
    if payload.damage_rounds and (rounds := roll_gas_rounds(actor, payload.damage_rounds)) > 0:
        inflict(actor, "gassed", glossary.GAS, rounds=min(rounds, MAX_ROUNDS))
        if gassed := actor.condition("gassed"):
            set_condition(actor, evolve(gassed, damage=damage))
