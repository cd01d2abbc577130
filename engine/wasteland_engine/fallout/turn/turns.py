"""Taking turns: initiative and delaying, a turn's start and end, and AP spent on whatever the GM allows."""

from collections.abc import Callable
from heapq import merge
from typing import Final

from wasteland_engine.core.errors import LimitExceeded, Refusal, refusal
from wasteland_engine.core.glossary import INVALID_TARGET
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.action_points import drop_task, require_able, spend, why_unable
from wasteland_engine.fallout.character.afflictions import UNTIL_NEXT_TURN
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure
from wasteland_engine.fallout.character.effects import ANYWHERE
from wasteland_engine.fallout.character.glossary import ACTION_POINTS, ACTION_POINTS_REFILLED
from wasteland_engine.fallout.character.nerve import try_nerve
from wasteland_engine.fallout.character.types import MAX_ACTION_POINTS, MAX_FIGURE, TurnRecord
from wasteland_engine.fallout.hazards.gas import leave_smoke_behind
from wasteland_engine.fallout.hazards.time import advance_clocks
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.hazards import RadiationZone
from wasteland_engine.fallout.turn import glossary
from wasteland_engine.fallout.turn.types import InitiativeEntry, InitiativeOrder
from wasteland_engine.fallout.types import Stat

_LARGEST_POOL: Final = Part(glossary.TURN_START, say("The largest pool"), 0)


def roll_initiative(trace: Trace, actors: list[Combatant], order: InitiativeOrder = ()) -> InitiativeOrder:
    """The order, with a place rolled for each of the living who has none in it."""
    placed = {entry.ref for entry in order}
    newcomers = [actor for actor in actors if actor.ref not in placed and not actor.is_dead]
    most = trace.budget.limits.combatants
    if len(placed) + len(newcomers) > most:
        raise LimitExceeded(
            "combatants", most, say("the order would hold more than {most} combatants", most=most)
        )
    rolled = sorted([_roll_place(actor) for actor in newcomers], key=_precedence)
    return tuple(merge(order, rolled, key=_precedence))


def delay(
    trace: Trace,
    order: InitiativeOrder,
    ref: str,
    after: str | None,
    name_of: Callable[[str], Text],
) -> InitiativeOrder:
    """The order, with one of those in it moved to just after another, or else to the end."""
    refs = [entry.ref for entry in order]
    place, later = refs.index(ref), refs.index(after or refs[-1])
    rule, who = glossary.DELAYING, {"subject": name_of(ref), "target": name_of(refs[later])}
    if later <= place and after is None:
        raise refusal(INVALID_TARGET, "already-last", rule, "{subject} is already last", **who)
    if later <= place:
        raise refusal(
            INVALID_TARGET,
            "not-later",
            rule,
            "{subject} can only wait for someone later, not {target}",
            **who,
        )
    entries, lowered = list(order), order[later].initiative
    entries.insert(later, evolve(entries.pop(place), initiative=lowered))
    trace.event(glossary.TURN_DELAYED, rule, "{subject} waits until after {target}.", amount=lowered, **who)
    return tuple(entries)


def begin_turn(actor: Combatant) -> Refusal | None:
    """Refill the pool, and end what lasted until now. Return why the turn is lost, if it is."""
    hindrance = why_unable(actor, ("knocked-down",))
    if actor.is_dead:
        return hindrance
    for kind in UNTIL_NEXT_TURN:
        cure(actor, kind, glossary.TURN_START)
    if hindrance or actor.has("knocked-down"):
        drop_task(actor)
    leave_smoke_behind(actor)
    if actor.sheet.traits:
        try_nerve(actor)
    saving = actor.effects(effects.SAVED_POOLS, ANYWHERE, 1)
    parts = _pool_parts(actor) + _saved_parts(actor, saving)
    actor.action_points = pool = actor.trace.explain(parts, "action-point-pool", actor.ref)
    actor.turn = TurnRecord(starting_action_points=pool) if saving and not hindrance else None
    actor.event(ACTION_POINTS_REFILLED, glossary.TURN_START, "{subject} has {amount} AP.", amount=pool)
    return hindrance


def finish_turn(actor: Combatant, zone: RadiationZone = RadiationZone.NONE) -> None:
    """Each of a character's clocks moves on by a round as its own turn ends."""
    advance_clocks(actor, 1, zone)


def improvise(actor: Combatant, points: int | None) -> int:
    """Pay the GM's cost (None for all AP) for an action that has no rule. Return the AP taken."""
    require_able(actor)
    if points == 0:  # which is how a character gives work up
        drop_task(actor)
    return spend(actor, say("The GM's cost"), points, ACTION_POINTS)


def _roll_place(actor: Combatant) -> InitiativeEntry:
    drop_task(actor)  # nothing carries over from another fight
    actor.turn = None
    rule = glossary.INITIATIVE
    sequence = actor.trace.explain(actor.figures.stat_parts(Stat.SEQUENCE), "initiative", actor.ref)
    total = min(actor.trace.roll(glossary.INITIATIVE_DIE, 20, actor.ref) + sequence, MAX_FIGURE)
    actor.event(glossary.INITIATIVE_ROLLED, rule, "{subject} has initiative {amount}.", amount=total)
    return InitiativeEntry(ref=actor.ref, initiative=total, sequence=min(sequence, MAX_FIGURE))


def _precedence(entry: InitiativeEntry) -> tuple[int, int]:
    return -entry.initiative, -entry.sequence


def _pool_parts(actor: Combatant) -> list[Part]:
    parts = actor.figures.stat_parts(Stat.MAX_ACTION_POINTS)
    changes = actor.effects(effects.ACTION_POINT_POOL, ANYWHERE, min(total_of(parts), MAX_ACTION_POINTS))
    # The last change is listed at what it comes to within the pool's bounds.
    last = changes.pop() if changes else _LARGEST_POOL
    parts += changes
    if rest := actor.max_action_points - total_of(parts):
        parts.append(Part(last.rule, last.label, rest))
    return parts


def _saved_parts(actor: Combatant, saving: list[Part]) -> list[Part]:
    """The AP kept from an idle turn. `saving` is what lets the pool hold more than one turn's."""
    last = actor.turn
    was_idle = last and last.starting_action_points == actor.action_points and not last.free_meters_used
    if not (saving and was_idle) or actor.has("stunned"):
        return []
    maximum = actor.max_action_points
    saved = min(actor.action_points, maximum * total_of(saving), MAX_ACTION_POINTS - maximum)
    return [Part(saving[0].rule, saving[0].label, saved)] if saved > 0 else []
