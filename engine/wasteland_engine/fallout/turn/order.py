"""The order of action: rolling initiative, joining a fight late, and delaying."""

from collections.abc import Sequence
from heapq import merge
from typing import Annotated

from wasteland_engine.core.envelope import Ref, Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput, LimitExceeded, Refusal, unknown
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Limited, Range, evolve, model
from wasteland_engine.core.prose import listing, one_line
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.action_points import drop_task
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist, roles
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.glossary import INVALID_TARGET
from wasteland_engine.fallout.character.parts import explain
from wasteland_engine.fallout.character.sheet import MAX_FIGURE
from wasteland_engine.fallout.turn import glossary

Rating = Annotated[int, Range(-MAX_FIGURE, MAX_FIGURE)]


@model
class InitiativeEntry:
    """One combatant's place in the order of action."""

    ref: Annotated[Ref, "Whose place it is."]
    initiative: Annotated[Rating, "d20 + Sequence, or the lower figure that it delayed to."]
    sequence: Annotated[Rating, "Its Sequence, which breaks ties."] = 0


Order = Annotated[tuple[InitiativeEntry, ...], Limited("combatants")]


@model
class InitiativeInput(RollingRequest):
    """Who is in the fight."""

    combatants: Annotated[
        tuple[Character, ...], Limited("combatants", minimum=1), "Everyone who is to have a turn."
    ]
    order: Annotated[
        Order, "The order of a fight under way. Those in it keep their places, and only the rest roll."
    ] = ()

    def __post_init__(self) -> None:
        _refuse_repeats(self.order)


@model
class InitiativeResult(RolledResult):
    """The order of action."""

    order: Annotated[tuple[InitiativeEntry, ...], "Who acts when, first to last."]
    combatants: Annotated[tuple[Character, ...], "The combatants, in the order sent."]


def initiative(request: InitiativeInput, budget: Budget | None = None) -> InitiativeResult:
    """Roll initiative for a fight, or for those who join one, and return the order of action."""
    trace = Trace(request, budget)
    actors = enlist(trace, *roles(request.combatants, "combatants", "combatant"))
    placed = {entry.ref for entry in request.order}
    newcomers = [actor for actor in actors if actor.ref not in placed and not actor.is_dead]
    if len(placed) + len(newcomers) > (most := trace.budget.limits.combatants):
        raise LimitExceeded("combatants", most, f"the order would hold more than {most} combatants")
    rolled = sorted(map(_roll, newcomers), key=_precedence)
    order = tuple(merge(request.order, rolled, key=_precedence))
    names = {actor.ref: actor.name for actor in actors}
    places = [f"{names.get(entry.ref) or one_line(entry.ref)} ({entry.initiative})" for entry in order]
    return InitiativeResult(
        **trace.close_rolled(f"The order is {listing(places)}." if order else "Nobody is alive to fight."),
        order=order,
        combatants=tuple(actor.sheet for actor in actors),
    )


def _roll(actor: Actor) -> InitiativeEntry:
    drop_task(actor)  # nothing carries over from another fight
    if actor.sheet.turn:
        actor.update(turn=None)
    sequence = explain(actor.trace, actor.profile.stat_parts(Stat.SEQUENCE), "initiative", actor.ref)
    total = min(actor.trace.roll(glossary.INITIATIVE_DIE, 20, actor.ref) + sequence, MAX_FIGURE)
    actor.event(glossary.INITIATIVE_ROLLED, glossary.INITIATIVE, f"has initiative {total}", total)
    return InitiativeEntry(ref=actor.ref, initiative=total, sequence=min(sequence, MAX_FIGURE))


def _precedence(entry: InitiativeEntry) -> tuple[int, int]:
    return -entry.initiative, -entry.sequence


@model
class DelayTurnInput(Request):
    """Who waits, and for whom."""

    order: Annotated[Order, "The order of action, as `initiative` gave it."]
    ref: Annotated[Ref, "Who delays."]
    after: Annotated[Ref | None, "Whose turn it waits for. Left out, it goes last."] = None

    def __post_init__(self) -> None:
        _refuse_repeats(self.order)
        refs = [entry.ref for entry in self.order]
        for pointer, ref in (("/ref", self.ref), ("/after", self.after)):
            if ref is not None and ref not in refs:
                raise InvalidInput.at(pointer, unknown("combatant", ref, refs))


@model
class DelayTurnResult(Result):
    """The order after a delay."""

    order: Annotated[tuple[InitiativeEntry, ...], "Who acts when, first to last."]


def delay_turn(request: DelayTurnInput, budget: Budget | None = None) -> DelayTurnResult:
    """Delay a combatant's turn: move it to a later place in the initiative order."""
    trace = Trace(request, budget)
    order = list(request.order)
    refs = [entry.ref for entry in order]
    place, later = refs.index(request.ref), refs.index(request.after or refs[-1])
    name, awaited = one_line(request.ref), one_line(refs[later])
    if later <= place:
        why = (
            "is already last" if request.after is None else f"can only wait for someone later, not {awaited}"
        )
        raise Refusal(INVALID_TARGET, f"{name} {why}", glossary.DELAYING)
    lowered = order[later].initiative
    order.insert(later, evolve(order.pop(place), initiative=lowered))
    summary = f"{name} waits until after {awaited}."
    trace.event(glossary.TURN_DELAYED, request.ref, glossary.DELAYING, summary, lowered)
    return DelayTurnResult(**trace.close(summary), order=tuple(order))


def _refuse_repeats(order: Sequence[InitiativeEntry]) -> None:
    first_places: dict[str, int] = {}
    for place, entry in enumerate(order):
        if first_places.setdefault(entry.ref, place) != place:
            raise InvalidInput.at(f"/order/{place}/ref", f"{entry.ref!r} already has a place in the order")
