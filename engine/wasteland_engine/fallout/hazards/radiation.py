"""Radiation: zones, doses, the slow loss of it, and what its sickness does to a body for good."""

from typing import Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import Dice, parse_dice
from wasteland_engine.core.text import Text, by_key, named, verbatim
from wasteland_engine.fallout.character.afflictions import MAX_RADIATION_POINTS, Radiation, RadiationExposure
from wasteland_engine.fallout.character.checks import check_unless_immune, resistance_check, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import ANYWHERE, Situation
from wasteland_engine.fallout.character.health import kill
from wasteland_engine.fallout.character.lasting import change_for_good, shift_attribute, write_stat
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.clocks import Clock, counted_on, sooner, until_multiple
from wasteland_engine.fallout.hazards.poison import in_points, pick_attributes
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.hazards import RadiationStage, RadiationZoneEffects
from wasteland_engine.fallout.types import ROUNDS_PER_DAY, Attribute, Race, Stat

POINTS_PER_RADIATION_LEVEL: Final = 5
_ROUNDS_PER_MONTH: Final = 30 * ROUNDS_PER_DAY
_NONE: Final = Radiation()
_RADIOACTIVE: Final = Situation((effects.RADIOACTIVE,))
_SICKNESS: Final = glossary.RADIATION_STAGES
_MUTATION: Final = "1d4-3"
_GHOUL_MUTATIONS: Final = 2
_STAGES: Final = by_key(
    named("none", "none"),
    named("slight", "slight"),
    named("trace", "trace"),
    named("light", "light"),
    named("medium", "medium"),
    named("heavy", "heavy"),
    named("severe", "severe"),
    named("critical", "critical"),
    named("fatal", "fatal"),
)


def irradiate(actor: Combatant, dose: Dice, *, resistible: bool = True) -> None:
    """Give a dose, which a radiation resistance check avoids."""
    if actor.is_dead or note_immunity(actor):
        return
    rule = glossary.RADIATION_ZONES
    if resistible:
        check = resistance_check(actor, Stat.RADIATION_RESISTANCE)
        if roll_check(actor, check, glossary.RADIATION_CHECK, rule).success:
            return
    radiation = radiation_of(actor)
    points = radiation.points + actor.trace.roll_total(glossary.RADIATION_DOSE, dose, actor.ref)
    _set_points(actor, points, rule)
    _sicken(actor, _peak(radiation), points)


def shed_radiation(actor: Combatant, points: int) -> None:
    if held := radiation_of(actor).points:
        _set_points(actor, held - points, glossary.RADIATION_LOSS)


def note_immunity(actor: Combatant, zone: RadiationZoneEffects | None = None) -> bool:
    """Whether radiation, or that of one zone, has no hold on a character. If so, an event says why."""
    rule = _immunity(actor, zone)
    if rule:
        actor.event(glossary.IMMUNE, rule, "{subject} takes no harm from the radiation.", cause="radiation")
    return rule is not None


def is_immune_to_radiation(actor: Combatant) -> bool:
    return _immunity(actor, None) is not None


def radiation_of(actor: Combatant) -> Radiation:
    return actor.radiation or _NONE


def is_ghoul(actor: Combatant) -> bool:
    return actor.sheet.race is Race.GHOUL


def stage_of(content: Content, points: int) -> RadiationStage:
    return [stage for stage in content.radiation_stages if points >= stage.least_points][-1]


def situation_in(zone: RadiationZoneEffects | None) -> Situation:
    """What effects can tell of a place."""
    return _RADIOACTIVE if zone and zone.feeds_rad_child else ANYWHERE


class RadiationClock(Clock):
    """The radiation in a body: the point that each month takes off, and the days that too much leaves."""

    def due(self, actor: Combatant) -> int | None:
        radiation = actor.radiation
        if radiation is None or not radiation.points or is_ghoul(actor) or actor.is_robot:
            return None
        to_live = stage_of(actor.content, radiation.points).rounds_to_live
        death = None if to_live is None else to_live - radiation.rounds_critical
        return sooner(death, until_multiple(radiation.rounds_since_loss, _ROUNDS_PER_MONTH))

    def advance(self, actor: Combatant, rounds: int) -> None:
        radiation = radiation_of(actor)
        to_live = stage_of(actor.content, radiation.points).rounds_to_live
        since_loss = (radiation.rounds_since_loss + rounds) % _ROUNDS_PER_MONTH
        critical = 0 if to_live is None else counted_on(radiation.rounds_critical, rounds)
        actor.radiation = evolve(radiation, rounds_since_loss=since_loss, rounds_critical=critical)
        if to_live is not None and critical >= to_live:
            kill(actor, glossary.RADIATION_STAGES)
        elif not since_loss:
            shed_radiation(actor, 1)


class ZoneClock(Clock):
    """The time spent in one kind of zone, which gives its dose every `interval` rounds."""

    def __init__(self, row: RadiationZoneEffects, interval: int) -> None:
        self._row = row
        self._interval = interval

    def due(self, actor: Combatant) -> int | None:
        return None if _immunity(actor, self._row) else until_multiple(self._spent(actor), self._interval)

    def advance(self, actor: Combatant, rounds: int) -> None:
        radiation, zone = radiation_of(actor), self._row.zone
        spent = (self._spent(actor) + rounds) % self._interval
        exposures = [exposure for exposure in radiation.exposures if exposure.zone is not zone]
        if spent:
            exposures.append(RadiationExposure(zone=zone, rounds=spent))
        actor.radiation = evolve(radiation, exposures=tuple(exposures))
        if not spent:
            irradiate(actor, parse_dice(self._row.dose))

    def _spent(self, actor: Combatant) -> int:
        return sum([each.rounds for each in radiation_of(actor).exposures if each.zone is self._row.zone])


def _immunity(actor: Combatant, zone: RadiationZoneEffects | None) -> Rule | None:
    if immunities := actor.effects(effects.RADIATION_IMMUNITY, situation_in(zone)):
        return immunities[0].rule
    at_home = zone is not None and zone.nourishes_ghouls and is_ghoul(actor)
    if at_home or check_unless_immune(actor, Stat.RADIATION_RESISTANCE) is None:
        return glossary.RADIATION_ZONES
    return None


def _peak(radiation: Radiation) -> int:
    return max(radiation.peak_points or 0, radiation.points)


def _set_points(actor: Combatant, points: int, rule: Rule) -> None:
    radiation = radiation_of(actor)
    points = max(0, min(points, MAX_RADIATION_POINTS))
    stage = stage_of(actor.content, points)
    actor.radiation = evolve(
        radiation,
        points=points,
        peak_points=max(_peak(radiation), points),
        rounds_since_loss=radiation.rounds_since_loss if points else 0,
        rounds_critical=0 if stage.rounds_to_live is None else radiation.rounds_critical,
    )
    facts = {"amount": in_points(points), "state": stage.stage}
    actor.event(glossary.RADIATION_CHANGED, rule, "{subject} has {amount} of radiation.", **facts)


def _sicken(actor: Combatant, peak: int, points: int) -> None:
    """What follows from a dose that brings a character to `points`, who has never had more than `peak`."""
    stages = actor.content.radiation_stages
    fatal = points >= stages[-1].least_points
    if is_ghoul(actor):
        if fatal:
            _mutate(actor, _GHOUL_MUTATIONS)
        return
    for stage in stages:
        if peak < stage.least_points <= points:
            _enter_stage(actor, stage)
            if is_ghoul(actor):
                return
    if fatal:
        kill(actor, _SICKNESS)


def name_of_stage(stage: RadiationStage) -> Text:
    return _STAGES.get(stage.stage) or verbatim(stage.stage)


def _enter_stage(actor: Combatant, stage: RadiationStage) -> None:
    kind, name = glossary.RADIATION_STAGE_REACHED, name_of_stage(stage)
    actor.event(kind, _SICKNESS, "{subject} reaches the {state} stage of radiation sickness.", state=name)
    if stage.max_hit_points_lost:
        _lose_max_hit_points(actor, _roll(actor, stage.max_hit_points_lost))
    for attribute, points in stage.attribute_changes.nonzero():
        shift_attribute(actor, attribute, points, _SICKNESS)
    if stage.wasting:
        for attribute in (Attribute.STRENGTH, Attribute.ENDURANCE):
            shift_attribute(actor, attribute, -_roll(actor, stage.wasting), _SICKNESS)
    if stage.mutations:
        _mutate(actor, stage.mutations)
    can_turn = stage.ghoul_chance > 0 and actor.sheet.race is Race.HUMAN
    if can_turn and actor.trace.roll(glossary.GHOUL_CHANCE, 100, actor.ref) + stage.ghoul_chance > 100:
        change_for_good(actor, race=Race.GHOUL)
        actor.event(glossary.TURNED_GHOUL, _SICKNESS, "{subject} turns into a ghoul.")


def _mutate(actor: Combatant, number: int) -> None:
    for attribute in pick_attributes(actor, glossary.MUTATION_PICK, number):
        shift_attribute(actor, attribute, _roll(actor, _MUTATION), _SICKNESS)


def _lose_max_hit_points(actor: Combatant, points: int) -> None:
    before = actor.max_hit_points
    write_stat(actor, Stat.MAX_HIT_POINTS, before - points)
    after = actor.max_hit_points
    actor.hit_points = min(actor.hit_points, after)
    kind, facts = glossary.MAX_HIT_POINTS_LOST, {"value": after, "amount": before - after}
    actor.event(kind, _SICKNESS, "{subject} has at most {value} hit points for good.", **facts)


def _roll(actor: Combatant, dice: str) -> int:
    return actor.trace.roll_total(glossary.MUTATION_AMOUNT, parse_dice(dice), actor.ref)
