"""The operations that make a character, and check one."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.creation import types
from wasteland_engine.fallout.creation.checks import approvals_of
from wasteland_engine.fallout.creation.drafting import draft
from wasteland_engine.fallout.progression.flaws import IllegalBuild, problems_of


def create_character(
    request: types.CreateCharacterInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.CreateCharacterResult:
    """Make a new character from a player's choices, or refuse with every reason against them."""
    trace = Trace(request, budget)
    made = draft(trace, content, request)
    if made.flaws:
        raise IllegalBuild(made.flaws)
    actor = made.actor
    summary = say(
        "{subject} starts out with {hit_points} hit points and {money:,} in money.",
        subject=actor.name,
        hit_points=actor.hit_points,
        money=actor.money,
    )
    return types.CreateCharacterResult(
        **trace.close(summary),
        character=actor.to_character(),
        starting_money=made.bill.money,
        approvals=problems_of(approvals_of(actor)),
    )
