"""One choice of opponents, and what its runs so far say of its difficulty."""

from typing import Final

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight.simulation.runs import DEAD, DOWN, STANDING, Simulator
from wasteland_engine.fallout.fight.simulation.tally import Tally, rate
from wasteland_engine.fallout.fight.simulation.types import SimulateFightInput, SimulateFightResult
from wasteland_engine.fallout.tables.fight_difficulties import FightDifficulty

# One who still stands with no health left counts as this much of one who has fallen.
_WOUNDS: Final = 0.5


class Trial:
    def __init__(self, setup: SimulateFightInput, budget: Budget, content: Content) -> None:
        self.setup = setup
        self._content = content
        self._budget = budget
        self._simulator = Simulator(setup, budget, content)
        self._members = len([each for each in setup.characters if each.team == setup.team])
        self._fallen = 0
        self._tolls = 0.0
        self._tally: Tally | None = None
        self.runs = 0
        self.wins = 0
        self.work = 0

    def run_again(self) -> None:
        before = self._budget.work_left
        outcome, team = self._simulator.outcome(self.runs), self.setup.team
        if self._tally:
            self._tally.add(outcome)
        else:
            self._tally = Tally(outcome, team)
        self.runs += 1
        self.wins += outcome.winner == team
        self.work += before - self._budget.work_left
        opponents = len(outcome.fates) - self._members
        for fate in outcome.fates:
            kept = 1 - _WOUNDS * (1 - fate.health) if fate.state == STANDING else 0.0
            self._tolls += (1 - kept) / self._members if fate.team == team else kept / opponents
            self._fallen += fate.team == team and fate.state in (DOWN, DEAD)

    def result(self) -> SimulateFightResult:
        assert self._tally is not None  # the search runs each trial at least once
        return self._tally.result(Trace(self.setup, self._budget), self._content)

    @property
    def rating(self) -> FightDifficulty:
        return rate(self._content, self.runs, self.wins, self._fallen, self._members)

    @property
    def toll(self) -> float:
        """The share of the party lost plus the share of its opponents left, from 0 to 2, in the mean run.

        A few runs say far more by this than by who won them.
        """
        return self._tolls / self.runs
