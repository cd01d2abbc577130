"""The operation that brings creatures to the table."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.bestiary.spawning import roll_number, spawn_band
from wasteland_engine.fallout.bestiary.types import SpawnInput, SpawnResult
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.gear.lookup import look_up


def spawn(request: SpawnInput, budget: Budget | None = None, *, content: Content = BASE_GAME) -> SpawnResult:
    """Make characters of a creature of the bestiary, and roll their number, their gear and their money."""
    trace = Trace(request, budget)
    row = look_up(content.creatures, request.creature, say("creature"), "/creature")
    number = request.count or min(roll_number(trace, row), trace.budget.limits.combatants)
    band = spawn_band(trace, content, row, number, request.team or row.family, request.bystanders)
    return SpawnResult(**trace.close_rolled(trace.events[0].text), characters=tuple(band))
