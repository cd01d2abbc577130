"""How hard each choice of opponents is thought to be: first from the odds, and then from the trials.

Every figure of hardness here is the logarithm of a pressure.
"""

from collections.abc import Iterator
from math import log, sqrt
from typing import Final, NamedTuple

from wasteland_engine.core.limits import Budget
from wasteland_engine.fallout.fight.encounters.strength import Strength, pressure_of
from wasteland_engine.fallout.fight.encounters.trials import Trial
from wasteland_engine.fallout.tables.fight_difficulties import FightDifficulty

# These are fitted to simulations. They steer the search, and no rating rests on them.
_TOLL_OF_SURE_DEFEAT: Final = 1.45
_TOLL_CURVE: Final = 0.63
_SLOPE: Final = 0.2
_LEAST_TOLL: Final = 0.02
# Variances: of a first guess, of one run, and of what one pick's error says of another's.
_OF_A_GUESS: Final = 0.06
_OF_A_RUN: Final = 0.045
_OF_ANOTHER_NUMBER: Final = 0.005
_OF_OTHER_KIN: Final = 0.05
_OF_ANOTHER_FAMILY: Final = 0.35
_OF_A_FAR_MISS: Final = 0.2  # times the square of the miss

_PRICE_OF_DOUBT: Final = 0.3
_MOST_LEADERS: Final = 3
_TOO_FAR: Final = 0.7
# A trial is plainly off if it lies this many standard errors beyond about half a difficulty from the aim.
_ERRORS: Final = 1.4
_HALF_A_DIFFICULTY: Final = 0.07


class Pick(NamedTuple):
    """Some creatures of one kind, and perhaps some stronger ones of their family."""

    creature: str
    number: int
    leader: str
    leaders: int

    @property
    def size(self) -> int:
        return self.number + self.leaders

    def share_of(self, creature: str) -> float:
        """The leaders are taken for half of a band's strength."""
        return ((creature == self.creature) + (creature == self.leader)) / 2


class Guesses:
    def __init__(self, wanted: FightDifficulty, easier: FightDifficulty | None, budget: Budget) -> None:
        losses = 1 - (wanted.least_wins + (easier.least_wins if easier else 100)) / 200
        self._aim = _hardness(_TOLL_OF_SURE_DEFEAT * losses**_TOLL_CURVE)
        self._budget = budget
        self.first: dict[Pick, float] = {}
        self._family: dict[str, str] = {}
        self._error: dict[str, float] = {}  # what the trials say must be added to a creature's first guess
        self._variance: dict[str, float] = {}

    def add(self, family: str, strengths: dict[str, Strength], most: int) -> None:
        for creature in strengths:
            self._family[creature] = family
        for pick in _picks(strengths, most):
            self._budget.spend_work(3)
            band = [strengths[pick.leader]] * pick.leaders + [strengths[pick.creature]] * pick.number
            guess = log(pressure_of(band))
            if not pick.leaders or abs(guess - self._aim) < _TOO_FAR:
                self.first[pick] = guess

    def is_far_too_strong(self, creature: Strength) -> bool:
        return log(pressure_of([creature])) > self._aim + _TOO_FAR

    def is_plainly_off(self, trial: Trial) -> bool:
        return abs(_hardness(trial.toll) - self._aim) > _HALF_A_DIFFICULTY + _ERRORS * sqrt(
            _OF_A_RUN / trial.runs
        )

    def learn(self, trials: dict[Pick, Trial]) -> None:
        """Each creature's error is the mean of the trials', weighted by how much each says of it."""
        self._budget.spend_work(3 * len(self._family) * len(trials))
        least, most = _hardness(0), _hardness(2)
        for creature, family in self._family.items():
            total, weight = 0.0, 1 / _OF_A_GUESS
            for pick, trial in trials.items():
                found = _hardness(trial.toll)
                variance = _OF_A_RUN / trial.runs + _OF_A_FAR_MISS * (found - self._aim) ** 2
                if self._family[pick.creature] == family:
                    variance += _OF_ANOTHER_NUMBER + _OF_OTHER_KIN * (1 - pick.share_of(creature)) ** 2
                else:
                    variance += _OF_ANOTHER_FAMILY
                total += (found - max(least, min(self.first[pick], most))) / variance
                weight += 1 / variance
            self._error[creature], self._variance[creature] = total / weight, 1 / weight

    def miss(self, pick: Pick, trial: Trial | None) -> float:
        """How far from the difficulty it is thought to be, with a price for the doubt of that."""
        guess = self.first[pick] + (self._error[pick.creature] + self._error[pick.leader]) / 2
        variance = _OF_ANOTHER_NUMBER + (self._variance[pick.creature] + self._variance[pick.leader]) / 2
        if trial:
            own = variance / (variance + _OF_A_RUN / trial.runs)
            guess, variance = guess + own * (_hardness(trial.toll) - guess), variance * (1 - own)
        return abs(guess - self._aim) + _PRICE_OF_DOUBT * sqrt(variance)


def _picks(strengths: dict[str, Strength], most: int) -> Iterator[Pick]:
    """A band of one kind is its own `leader`."""
    for creature, each in strengths.items():
        for number in range(1, most + 1):
            yield Pick(creature, number, creature, 0)
        for leader, other in strengths.items():
            if pressure_of([other]) > pressure_of([each]):
                for leaders in range(1, _MOST_LEADERS + 1):
                    for number in range(1, most - leaders + 1):
                        yield Pick(creature, number, leader, leaders)


def _hardness(toll: float) -> float:
    toll = max(_LEAST_TOLL, min(toll, 2 - _LEAST_TOLL))
    return _SLOPE * log(toll / (2 - toll))
