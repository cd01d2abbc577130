"""What one character's simple actions have in common, and spending AP on one that has no operation."""

from typing import Annotated

from wasteland_engine.core.envelope import Request, Result
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.trace import ResultFields, Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.action_points import drop_task, require_able
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.glossary import ACTION_POINTS
from wasteland_engine.fallout.character.sheet import MAX_ACTION_POINTS
from wasteland_engine.fallout.turn.costs import spend


@model
class ActionRequest(Request):
    """An action by one character."""

    character: Annotated[Character, "Who acts."]


@model
class ActionOutcome(Result):
    """What an action by one character came to."""

    character: Annotated[Character, "The character afterwards."]
    action_point_cost: Annotated[int, "The AP that it took."]


class ActionFields(ResultFields):
    character: Character
    action_point_cost: int


def begin(request: ActionRequest, budget: Budget | None, *, despite: tuple[str, ...] = ()) -> Actor:
    """Open an action, refusing a character who cannot act."""
    actor = enlist_one(Trace(request, budget), request.character)
    require_able(actor, despite=despite)
    return actor


def conclude(actor: Actor, deed: str, cost: int) -> ActionFields:
    """The fields of an `ActionOutcome`. The deed follows the character's name in the summary."""
    summary = f"{actor.name} {deed} {f'for {cost} AP' if cost else 'at no cost'}."
    return {**actor.trace.close(summary), "character": actor.sheet, "action_point_cost": cost}


@model
class SpendActionPointsInput(ActionRequest):
    """Who spends AP, and how many. Give `actionPoints` or `allActionPoints`."""

    action_points: Annotated[
        int | None, Range(0, MAX_ACTION_POINTS), "The GM's cost. Above the maximum, it is an all-AP action."
    ] = None
    all_action_points: Annotated[bool, "Whether it is an all-AP action."] = False

    def __post_init__(self) -> None:
        if (self.action_points is not None) == self.all_action_points:
            raise InvalidInput.at("/actionPoints", "give either `actionPoints` or `allActionPoints: true`")


@model
class SpendActionPointsResult(ActionOutcome):
    """The character with its AP spent."""


def spend_action_points(
    request: SpendActionPointsInput, budget: Budget | None = None
) -> SpendActionPointsResult:
    """Spend AP, or take an all-AP action, for anything that has no operation of its own."""
    actor = begin(request, budget)
    drop_task(actor)  # even at a cost of 0, which is how a character gives work up
    cost = spend(actor, "The GM's cost", request.action_points, ACTION_POINTS)
    return SpendActionPointsResult(**conclude(actor, "acts", cost))
