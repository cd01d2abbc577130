"""Gas and smoke: entering a cloud, resisting it by each route, and leaving it."""

from typing import Final

from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.text import Text, named
from wasteland_engine.fallout.character.afflictions import Cloud
from wasteland_engine.fallout.character.checks import Check, check_unless_immune, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure, inflict, keep_causes, smoke_around
from wasteland_engine.fallout.character.health import wound
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.durations import start_countdown
from wasteland_engine.fallout.tables.hazards import Gas, GasEffects
from wasteland_engine.fallout.tables.weapons import GasPayload
from wasteland_engine.fallout.types import MAX_ROUNDS, ROUNDS_PER_MINUTE, Position, Stat

_INHALED: Final = named("inhaled-gas", "inhaled gas")
_CONTACT: Final = named("gas-contact", "contact with gas")


def expose_to_gas(
    actor: Combatant,
    gas: Gas,
    *,
    stays: bool = False,
    in_combat: bool = True,
    masked: bool = False,
    rounds: int | None = None,
) -> None:
    """Subject a character to a gas by both routes.

    Unless it `stays`, for `rounds` if they are known, it is out of the cloud at once. A cloud that
    clears by itself, as smoke does, always hangs until then.
    """
    if actor.is_dead:
        return
    row = actor.content.gases[gas]
    actor.event(glossary.GAS_ENTERED, glossary.GAS, "{subject} is caught in {cause}.", cause=name_of_gas(row))
    if not row.resistible or inhales_gas(actor, masked=masked):
        if not (row.cloud_rounds or (stays and row.lasts_in_cloud)):
            unit = ROUNDS_PER_MINUTE if row.minutes_out_of_combat and not in_combat else 1
            rounds = unit * _roll_rounds(actor, row.rounds or "1")
        inflict(actor, row.condition, glossary.GAS, rounds=rounds)
    if not (row.contact_damage or row.contact_blindness):
        return
    if _gets_through(actor, check_unless_immune(actor, Stat.GAS_RESISTANCE_CONTACT), _CONTACT):
        if row.contact_blindness:
            inflict(actor, "blinded", glossary.GAS, rounds=_roll_rounds(actor, row.contact_blindness))
        if row.contact_damage:
            damage = actor.trace.roll_total(glossary.GAS_DAMAGE, parse_dice(row.contact_damage), actor.ref)
            wound(actor, damage, glossary.GAS, name_of_gas(row))


def inhalation_check(actor: Combatant) -> Check | None:
    """The check against breathing gas, or None for one who is immune, or carries a gas mask."""
    return check_unless_immune(actor, Stat.GAS_RESISTANCE_INHALED)


def inhales_gas(actor: Combatant, *, masked: bool = False) -> bool:
    """Roll that check, and return whether the gas got through."""
    return _gets_through(actor, None if masked else inhalation_check(actor), _INHALED)


def succumb_to_gas(actor: Combatant, payload: GasPayload, damage: str) -> None:
    """What lingers of a weapon's gas in one who has breathed it. `damage` is the dice of each round."""
    # A client's own weapon may have dice that come to nothing, or to more than a sheet holds.
    if payload.unconscious_rounds and (rounds := _roll_rounds(actor, payload.unconscious_rounds)) > 0:
        inflict(actor, "unconscious", glossary.GAS, rounds=min(rounds, MAX_ROUNDS))
    if payload.damage_rounds and (rounds := _roll_rounds(actor, payload.damage_rounds)) > 0:
        inflict(actor, "gassed", glossary.GAS, rounds=min(rounds, MAX_ROUNDS), damage=damage)


def leave_cloud(actor: Combatant, gas: Gas | None) -> None:
    """Get out of one gas, or with None all of them. What was breathed may go on working for a while."""
    for row in actor.content.gases.values():
        held = actor.condition(row.condition)
        if held and row.lasts_in_cloud and gas in (None, row.gas):
            if row.rounds is None:
                cure(actor, row.condition, glossary.GAS)
            elif held.rounds is None:
                start_countdown(actor, held, _roll_rounds(actor, row.rounds), glossary.GAS)


def cloud_around(actor: Combatant, center: Position, radius: int) -> Cloud | None:
    """Where the smoke around a character hangs, unless the operation made the character's place up."""
    on_the_map = actor.position and actor.position == actor.place
    return Cloud(center=center, radius=radius) if on_the_map else None


def leave_smoke_behind(actor: Combatant) -> None:
    """End each smoke whose cloud a character now stands outside, however it got there."""
    if actor.has("in-smoke"):
        keep_causes(actor, "in-smoke", smoke_around(actor), glossary.GAS)


def name_of_gas(row: GasEffects) -> Text:
    return named(row.gas.value, row.name)


def _gets_through(actor: Combatant, check: Check | None, route: Text) -> bool:
    if check is None:
        actor.event(glossary.IMMUNE, glossary.GAS, "{subject} is proof against {cause}.", cause=route)
        return False
    return not roll_check(actor, check, glossary.GAS_CHECK, glossary.GAS).success


def _roll_rounds(actor: Combatant, dice: str) -> int:
    return actor.trace.roll_total(glossary.GAS_DURATION, parse_dice(dice), actor.ref)
