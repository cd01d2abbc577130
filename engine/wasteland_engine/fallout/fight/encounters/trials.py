"""One choice of opponents, and what its runs so far say of its difficulty."""

from math import sqrt
from typing import Final

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight.simulation.runs import DEAD, DOWN, Simulator
from wasteland_engine.fallout.fight.simulation.tally import Tally, rate
from wasteland_engine.fallout.fight.simulation.types import SimulateFightInput, SimulateFightResult
from wasteland_engine.fallout.tables.difficulties import Difficulty

# How many standard errors from the difficulty's bounds count as plainly beyond them.
_DOUBT: Final = 0.8
# Standard errors would take every run to tell the easiest from the next, so this many with no fall will do.
_CHANCES_TO_FALL: Final = 24


class Trial:
    def __init__(self, setup: SimulateFightInput, budget: Budget, content: Content) -> None:
        self.setup = setup
        self._content = content
        self._simulator = Simulator(setup, budget, content)
        self._members = len([each for each in setup.characters if each.team == setup.team])
        self.wins = 0
        self._fallen = 0
        self._tally: Tally | None = None
        self.runs = 0

    def run_again(self) -> None:
        outcome, team = self._simulator.outcome(self.runs), self.setup.team
        if self._tally:
            self._tally.add(outcome)
        else:
            self._tally = Tally(outcome, team)
        self.runs += 1
        self.wins += outcome.winner == team
        self._fallen += len(
            [fate for fate in outcome.fates if fate.team == team and fate.state in (DOWN, DEAD)]
        )

    def result(self) -> SimulateFightResult:
        assert self._tally is not None  # the search runs each trial at least once
        return self._tally.result(Trace(self.setup, self._simulator.trace.budget), self._content)

    @property
    def rating(self) -> Difficulty:
        return rate(self._content, self.runs, self.wins, self._fallen, self._members)

    def excess(self, wanted: Difficulty, easier: Difficulty | None) -> float:
        """Standard errors past a difficulty: below 0 if too easy, and 0 within its bounds."""
        if (too_hard := self._past(wanted)) > 0:
            return too_hard
        return min(0.0, self._past(easier)) if easier else 0.0

    def is_plainly_not(self, wanted: Difficulty, easier: Difficulty | None) -> bool:
        unscathed = self.wins == self.runs and not self._fallen
        if easier and unscathed and self.runs * self._members >= _CHANCES_TO_FALL:
            return True
        return abs(self.excess(wanted, easier)) > _DOUBT

    def _past(self, row: Difficulty) -> float:
        """Above 0 if it fails either of a row's bounds."""
        losses = _errors(self.runs - self.wins, self.runs, 1 - row.least_wins / 100)
        if row.most_fallen == 100:
            return losses
        return max(losses, _errors(self._fallen / self._members, self.runs, row.most_fallen / 100))


def _errors(times: float, runs: int, bound: float) -> float:
    """The standard errors by which a share lies above a bound."""
    return (times - bound * runs) / sqrt(max(bound * (1 - bound), 0.01) * runs)
