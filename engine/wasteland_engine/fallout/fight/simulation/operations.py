"""The operation that simulates a fight."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.fight.simulation import types
from wasteland_engine.fallout.fight.simulation.runs import Simulator
from wasteland_engine.fallout.fight.simulation.tally import Tally


def simulate_fight(
    request: types.SimulateFightInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SimulateFightResult:
    """Let a fight play itself many times, for each team's chance, each character's risk and a rating.

    Run k is `startFight` with the seed `<seed>:<k>`, and then `autoPlay` with its `nextSeed`. So any run can
    be watched, and runs that are shared among requests with `firstRun` add up. Send a result's `tally` with
    the next request to have them added up.
    """
    trace = Trace(request, budget)
    outcomes = Simulator(request, trace.budget, content).outcomes()
    tally = Tally(next(outcomes), request.team, request.tally)
    for outcome in outcomes:
        tally.add(outcome)
    return tally.result(trace, content, request.characters)
