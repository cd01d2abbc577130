"""The operations of traps, mines and charges."""

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import EventKind
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, count, listing, say
from wasteland_engine.core.trace import RolledResultFields, Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.loading import characters_of, load, load_among, load_party, roles
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.map.board import board_of
from wasteland_engine.fallout.progression.experience import reward_trap
from wasteland_engine.fallout.traps import glossary, types
from wasteland_engine.fallout.traps.traps import (
    TrapAttempt,
    TrapFigures,
    arm,
    disarm,
    get_past,
    go_off,
    live_trap,
    notice,
)

_NAMED_IN_SUMMARY = 3
_Handling = types.DisarmTrapInput | types.AvoidTrapInput | types.SetTrapInput


def notice_trap(
    request: types.NoticeTrapInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.NoticeTrapResult:
    """Roll for each of a party who knows Traps to notice a trap, in passing or by searching."""
    trace, trap = Trace(request, budget), TrapFigures(content, request.trap)
    party, searching = load_party(trace, content, request.characters), request.searching
    finders, dc = notice(
        trace, party, trap, request.lighting, request.modifier, searching=searching, hidden=request.hidden
    )
    if len(finders) > 1:
        names = listing([each.name for each in finders])
        summary = say("{names} notice the {item}.", names=names, item=trap.name)
    else:
        summary = _told(trace, glossary.TRAP_NOTICED if finders else glossary.TRAP_UNNOTICED)
    refs, rounds = tuple(actor.ref for actor in finders), request.area if searching else 0
    return types.NoticeTrapResult(**trace.close_rolled(summary), noticed_by=refs, dc=dc, rounds=rounds)


def disarm_trap(
    request: types.DisarmTrapInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.DisarmTrapResult:
    """Disarm a trap, mine or charge that has been found. A bad failure sets it off."""
    actor, trap, others = _at_the_trap(request, budget, content)
    attempt = disarm(actor, trap, others, request.modifier, request.in_combat)
    if attempt.outcome is types.TrapOutcome.DISARMED and not request.trap.experience_earned:
        reward_trap(actor, trap.row.disarm_dc, request.rules)
    recovered = trap.is_explosive and attempt.outcome is types.TrapOutcome.DISARMED
    return types.DisarmTrapResult(**_outcome(actor, trap, others, attempt), recovered=recovered)


def avoid_trap(
    request: types.AvoidTrapInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.AvoidTrapResult:
    """Get past a trap that is known of, with an Evasion check. A failure sets it off."""
    actor, trap, others = _at_the_trap(request, budget, content)
    attempt = get_past(actor, trap, others, request.modifier, request.in_combat)
    return types.AvoidTrapResult(**_outcome(actor, trap, others, attempt))


def set_trap(
    request: types.SetTrapInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SetTrapResult:
    """Set a trap, lay a mine, or start a charge's timer. A critical miss sets off a mine or charge."""
    actor, trap, others = _at_the_trap(request, budget, content)
    attempt = arm(actor, trap, others, request.modifier, request.in_combat, request.timer)
    armed = attempt.armed
    if armed and request.rules.lock_and_trap_experience and not armed.experience_earned:
        reward_trap(actor, trap.row.set_dc or 0, request.rules)
        armed = evolve(armed, experience_earned=True)
    return types.SetTrapResult(**_outcome(actor, trap, others, attempt), trap=armed, timer=attempt.timer)


def trigger_trap(
    request: types.TriggerTrapInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.TriggerTrapResult:
    """Set off a trap, mine or charge: its damage, blast, gas or poison, and each victim's dodge."""
    trap, trace = _open(request, budget or Budget(), content)
    if request.character:
        victim, *others = load_among(trace, content, request.character, request.bystanders)
    elif request.trap.position:
        victim, others = None, load(trace, content, *roles(request.bystanders, "bystanders", "bystander"))
    else:
        raise InvalidInput.at("/trap/position", say("with no `character` on it, a trap needs a `position`"))
    losses = go_off(trace, trap, victim, others, request.in_combat)
    return types.TriggerTrapResult(
        **trace.close_rolled(say("The {item} goes off: {toll}.", item=trap.name, toll=_toll(trap, losses))),
        damage=losses.get(victim, 0) if victim else 0,
        character=victim.to_character() if victim else None,
        bystanders=characters_of(others),
    )


def _open(
    request: _Handling | types.TriggerTrapInput, budget: Budget, content: Content
) -> tuple[TrapFigures, Trace]:
    if request.map and not (request.trap.position or (request.character and request.character.position)):
        raise InvalidInput.at(
            "/trap/position", say("with a `map`, the trap or the character needs a `position`")
        )
    board = board_of(request.map, budget) if request.map else None
    return live_trap(content, request.trap, board), Trace(request, budget)


def _at_the_trap(
    request: _Handling, budget: Budget | None, content: Content
) -> tuple[Combatant, TrapFigures, list[Combatant]]:
    trap, trace = _open(request, budget or Budget(), content)
    actor, *others = load_among(trace, content, request.character, request.bystanders)
    return actor, trap, others


class _AttemptFields(RolledResultFields):
    outcome: types.TrapOutcome
    total: int | None
    damage: int
    character: Character
    bystanders: tuple[Character, ...]


def _outcome(
    actor: Combatant, trap: TrapFigures, others: list[Combatant], attempt: TrapAttempt
) -> _AttemptFields:
    return {
        **actor.trace.close_rolled(_summary(actor, trap, attempt)),
        "outcome": attempt.outcome,
        "total": attempt.total,
        "damage": attempt.losses.get(actor, 0) if attempt.losses else 0,
        "character": actor.to_character(),
        "bystanders": characters_of(others),
    }


def _summary(actor: Combatant, trap: TrapFigures, attempt: TrapAttempt) -> Text:
    facts = {"subject": actor.name, "item": trap.name}
    if attempt.losses is not None:
        return say("{subject} sets off the {item}: {toll}.", toll=_toll(trap, attempt.losses), **facts)
    if attempt.outcome is types.TrapOutcome.AVOIDED:
        return say("{subject} gets past the {item}.", **facts)
    if attempt.outcome is types.TrapOutcome.FAILED:
        return say("{subject} fails to disarm the {item}.", **facts)
    return _told(actor.trace, glossary.TRAP_DISARMED, glossary.TRAP_SET, glossary.TRAP_DUD)


def _told(trace: Trace, *kinds: EventKind) -> Text:
    return next(event.text for event in trace.events if event.kind in kinds)


def _toll(trap: TrapFigures, losses: dict[Combatant, int]) -> Text:
    fates = [_fate(trap, actor, lost) for actor, lost in losses.items()]
    if (rest := len(fates) - _NAMED_IN_SUMMARY) > 1:
        fates[_NAMED_IN_SUMMARY:] = [count(rest, "{n} other is harmed", "{n} others are harmed")]
    return listing(fates) if fates else say("nobody is harmed")


def _fate(trap: TrapFigures, actor: Combatant, lost: int) -> Text:
    if actor.is_dead:
        return say("{subject} is killed", subject=actor.name)
    if lost:
        return say("{subject} takes {amount} damage", subject=actor.name, amount=lost)
    if trap.sent.poison:
        return say("{subject} is poisoned", subject=actor.name)
    return say("{subject} is gassed", subject=actor.name)
