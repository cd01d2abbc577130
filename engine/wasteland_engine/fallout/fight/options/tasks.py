"""Carrying on with work that spans turns. The fight keeps its first step, which a client can spoil."""

from typing import Any

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.text import Text, say, title
from wasteland_engine.fallout.character.glossary import ACTION_POINTS_SPENT, TASK_DROPPED
from wasteland_engine.fallout.checks.operations import check
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.options.option import Option
from wasteland_engine.fallout.fight.options.types import OptionKind
from wasteland_engine.fallout.healing.operations import heal


def is_under_way(battle: Battle) -> bool:
    actor = battle.current
    return bool(not battle.over and actor and actor.task and actor.ref in battle.unfinished)


def require_own_task(battle: Battle, operation: Any, step: Any) -> None:
    if operation not in (heal, check):
        raise spoilt(battle, say("only a `heal` or a `check` can be left unfinished"))
    if (step.healer if operation is heal else step.character) not in (None, battle.turn):
        raise spoilt(battle, say("this is not a step of {ref!r}", ref=battle.turn))


def spoilt(battle: Battle, why: Text) -> InvalidInput:
    place = max([at for at, each in enumerate(battle.sent.unfinished) if each.ref == battle.turn])
    return InvalidInput.at(
        f"/fight/unfinished/{place}/step", say("{why}; send it as it was given, or remove it", why=why)
    )


def carrying_on(battle: Battle, result: Any) -> Option | None:
    """The option, from the result of that step's rehearsal, unless it would do other work than the task."""
    actor = battle.current
    assert actor is not None
    assert actor.task is not None
    if any(event.kind == TASK_DROPPED.kind for event in result.events):
        return None
    paid = [event.amount for event in result.events if event.kind == ACTION_POINTS_SPENT.kind]
    skill, patient = title(actor.task.skill), battle.by_ref.get(actor.task.target or "")
    label = say("Carry on with {skill}", skill=skill)
    if patient:
        label = say("Carry on with {skill} on {target}", skill=skill, target=patient.name)
    return Option(label, OptionKind.TASK, [], sum(paid), patient.ref if patient else None) if paid else None
