"""The operation that advances poison alone."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Choice, Limited, Range, model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.afflictions import MAX_POISON_POINTS, PoisonKind
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.hazards.poison import poison_of, poison_states, take_antidote, take_poison
from wasteland_engine.fallout.hazards.poison_course import POISON_CLOCK, settle_poison
from wasteland_engine.fallout.hazards.poison_levels import level_of
from wasteland_engine.fallout.hazards.scheduler import run_clocks
from wasteland_engine.fallout.hazards.wording import outcome, span


class Antidote(Choice):
    """`WEAK` takes off 2 levels of poison, `STRONG` 5, and `FULL` all."""

    WEAK = auto()
    STRONG = auto()
    FULL = auto()


_LEVELS_REMOVED = {Antidote.WEAK: 2, Antidote.STRONG: 5, Antidote.FULL: None}


@model
class PoisonDose:
    """A new dose of poison."""

    kind: Annotated[PoisonKind, "Which toxin."] = PoisonKind.ORDINARY
    points: Annotated[int, Range(0, MAX_POISON_POINTS), "How much: three points a level."]


@model
class PoisonTickInput(RollingRequest):
    """A character, what it is given, and how long its poison then runs."""

    character: Annotated[Character, "Who is poisoned, or may be."]
    rounds: Annotated[int, Limited("tick_rounds"), "The rounds that pass. It may be 0."] = 1
    dose: Annotated[PoisonDose | None, "A dose that comes first. A poison resistance check avoids it."] = None
    antidote: Annotated[Antidote | None, "An antidote, taken after the dose and before the rounds."] = None


@model
class PoisonTickResult(RolledResult):
    """What the poison did."""

    character: Annotated[Character, "The character afterwards."]
    damage: Annotated[int, "The hit points lost."]
    level: Annotated[str | None, "The poison's level now, from `a` to `j`; null if there is none."]


def poison_tick(request: PoisonTickInput, budget: Budget | None = None) -> PoisonTickResult:
    """Give a dose of poison or an antidote, and let the poison run for some rounds.

    Nothing else advances. `endTurn`, `passTime` and `rest` already tick poison.
    """
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    hit_points = actor.hit_points
    if request.dose:
        take_poison(actor, request.dose.kind, request.dose.points)
    if request.antidote:
        take_antidote(actor, _LEVELS_REMOVED[request.antidote])
    settle_poison(actor)
    passed = run_clocks(actor, (POISON_CLOCK,), request.rounds)
    poison = poison_of(actor)
    state = outcome(actor, hit_points, *(poison_states(actor) or ["free of poison"]))
    return PoisonTickResult(
        **trace.close_rolled(f"In {span(passed)}, {state}." if passed else f"{state}."),
        character=actor.sheet,
        damage=hit_points - actor.hit_points,
        level=level_of(poison).level if poison else None,
    )
