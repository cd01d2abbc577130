"""Adds up the runs of a simulation, in any order, and keeps none of them."""

from math import sqrt
from typing import Final

from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, count, joined, named, say, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight import glossary
from wasteland_engine.fallout.fight.simulation import types
from wasteland_engine.fallout.fight.simulation.runs import DEAD, DOWN, FLED, STANDING, Fate, Outcome
from wasteland_engine.fallout.tables.difficulties import Difficulty

_Z: Final = 1.959963984540054  # 95% of a normal distribution is within this many deviations
_HEALTH_STEPS: Final = 10

# How well a run went for a team: by its result, its dead, its fallen, and then the hit points on each side.
Merit = tuple[int, int, int, int]


class _Figure:
    def __init__(self, first: int) -> None:
        self.total = 0
        self.least = first
        self.most = first

    def add(self, value: int) -> None:
        self.total += value
        self.least = min(self.least, value)
        self.most = max(self.most, value)

    def per_run(self, runs: int) -> types.PerRun:
        return types.PerRun(mean=self.total / runs, least=self.least, most=self.most, total=self.total)


class _Record:
    """One character's runs."""

    def __init__(self, first: Fate) -> None:
        self.ref = first.ref
        self.team = first.team
        self.ends = dict.fromkeys((STANDING, DOWN, DEAD, FLED), 0)
        self.ammunition = _Figure(first.ammunition)

    def result(self, runs: int) -> types.SimulatedCharacter:
        often = {state: types.Frequency(runs=times, share=times / runs) for state, times in self.ends.items()}
        return types.SimulatedCharacter(
            ref=self.ref,
            team=self.team,
            down=often[DOWN],
            dead=often[DEAD],
            fled=often[FLED],
            ammunition=self.ammunition.per_run(runs),
        )


class Tally:
    """It begins with one run, which says who is in the fight. `team` is the one that it rates."""

    def __init__(self, first: Outcome, team: str | None) -> None:
        self.runs = 0
        self._team = first.fates[0].team if team is None else team
        self._wins = {fate.team: 0 for fate in first.fates}
        self._records = [_Record(fate) for fate in first.fates]
        self._rounds = _Figure(first.rounds)
        # Merits are few, however many the runs. Each has a count of its runs, and the earliest of them.
        self._alike: dict[Merit, int] = {}
        self._earliest: dict[Merit, types.SampleRun] = {}
        self.add(first)

    def add(self, outcome: Outcome) -> None:
        self.runs += 1
        self._rounds.add(outcome.rounds)
        if outcome.winner is not None:
            self._wins[outcome.winner] += 1
        for record, fate in zip(self._records, outcome.fates, strict=True):
            record.ends[fate.state] += 1
            record.ammunition.add(fate.ammunition)
        self._note_merit(outcome)

    def result(
        self, trace: Trace, content: Content, characters: tuple[Character, ...] = ()
    ) -> types.SimulateFightResult:
        """`trace` is a new one, of the whole request. Its `characters` give a team of one its name."""
        runs, team = self.runs, self._team
        ours = [record for record in self._records if record.team == team]
        fallen = sum([record.ends[DOWN] + record.ends[DEAD] for record in ours])
        row = rate(content, runs, self._wins[team], fallen, len(ours))
        name = verbatim(team)
        for record, sheet in zip(self._records, characters, strict=False):
            if record.ref == team and not sheet.team:
                name = load_one(trace, content, evolve(sheet, ref=team)).name
        draws = runs - sum(self._wins.values())
        trace.event(
            glossary.FIGHT_RATED,
            glossary.SIMULATION,
            "The team won {amount:,} of {out_of}. The rating is {state}.",
            amount=self._wins[team],
            out_of=count(runs, "{n} run", "{n} runs"),
            state=named(row.difficulty, row.name),
        )
        return types.SimulateFightResult(
            **trace.close(self._summary(name, row, draws)),
            seed=trace.seed,
            runs=runs,
            draws=draws,
            teams=tuple(
                [
                    types.SimulatedTeam(team=each, wins=wins, win_chance=wilson(wins, runs))
                    for each, wins in self._wins.items()
                ]
            ),
            characters=tuple([record.result(runs) for record in self._records]),
            rounds=self._rounds.per_run(runs),
            rating=types.FightRating(
                team=team,
                difficulty=row.difficulty,
                name=named(row.difficulty, row.name).worded(),
                meaning=named(row.difficulty, row.text).worded(),
            ),
            samples=self._samples(),
        )

    def _note_merit(self, outcome: Outcome) -> None:
        ours = [fate for fate in outcome.fates if fate.team == self._team]
        theirs = [fate for fate in outcome.fates if fate.team != self._team]
        states = [fate.state for fate in ours]
        down, dead = states.count(DOWN), states.count(DEAD)
        result = 0 if outcome.winner is None else 1 if outcome.winner == self._team else -1
        merit = result, -dead, -down, round(_HEALTH_STEPS * (_health(ours) - _health(theirs)))
        self._alike[merit] = self._alike.get(merit, 0) + 1
        if merit not in self._earliest or outcome.run < self._earliest[merit].run:
            self._earliest[merit] = types.SampleRun(
                kind=types.SampleKind.TYPICAL,
                run=outcome.run,
                seed=outcome.seed,
                winner=outcome.winner,
                rounds=outcome.rounds,
                down=down,
                dead=dead,
            )

    def _samples(self) -> tuple[types.SampleRun, ...]:
        merits, passed = sorted(self._alike), 0
        for median in merits:
            passed += self._alike[median]
            if 2 * passed >= self.runs:
                break
        return (
            self._earliest[median],
            evolve(self._earliest[merits[0]], kind=types.SampleKind.WORST),
            evolve(self._earliest[merits[-1]], kind=types.SampleKind.BEST),
        )

    def _summary(self, name: Text, row: Difficulty, draws: int) -> Text:
        told = [
            say(
                "{difficulty} for {team}, who won {wins:,} of {runs}.",
                difficulty=named(row.difficulty, row.name),
                team=name,
                wins=self._wins[self._team],
                runs=count(self.runs, "{n} run", "{n} runs"),
            )
        ]
        if draws:
            told.append(count(draws, "{n} was a draw.", "{n} were draws."))
        return joined(told)


def wilson(wins: int, runs: int) -> types.EstimatedChance:
    """Unlike the usual interval, Wilson's holds for few runs, and for a chance near 0 or 1."""
    middle = (wins + _Z * _Z / 2) / (runs + _Z * _Z)
    margin = _Z * sqrt(wins * (runs - wins) / runs + _Z * _Z / 4) / (runs + _Z * _Z)
    # At the ends, rounding would leave the share itself just outside.
    low, high = middle - margin if wins else 0.0, middle + margin if wins < runs else 1.0
    return types.EstimatedChance(value=wins / runs, low=low, high=high)


def rate(content: Content, runs: int, wins: int, fallen: int, members: int) -> Difficulty:
    """The first difficulty that a team's record meets, or else the last. `fallen` is over all the runs."""
    rows = list(content.difficulties.values())
    for row in rows:
        if 100 * wins >= row.least_wins * runs and 100 * fallen <= row.most_fallen * runs * members:
            return row
    return rows[-1]


def _health(fates: list[Fate]) -> float:
    return sum([fate.health for fate in fates]) / max(1, len(fates))
