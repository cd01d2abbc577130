"""Adds up the runs of a simulation, in any order, and keeps none of them."""

from math import sqrt
from typing import Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, count, joined, named, say, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight import glossary
from wasteland_engine.fallout.fight.simulation import types
from wasteland_engine.fallout.fight.simulation.counts import (
    CharacterRuns,
    Counts,
    Ending,
    Spread,
    Subject,
    read_tally,
    write_tally,
)
from wasteland_engine.fallout.fight.simulation.runs import DEAD, DOWN, FLED, STANDING, Fate, Outcome
from wasteland_engine.fallout.tables.fight_difficulties import FightDifficulty

_Z: Final = 1.959963984540054  # 95% of a normal distribution is within this many deviations
_HEALTH_STEPS: Final = 10

# How well a run went for a team: by its result, its dead, its fallen, and then the hit points on each side.
Merit = tuple[int, int, int, int]
# Who won, the team's down and dead, and the hit points.
_Alike = tuple[str | None, int, int, int]


class _Figure:
    def __init__(self, first: int) -> None:
        self.total = 0
        self.least = first
        self.most = first

    def add(self, value: int) -> None:
        self.total += value
        self.least = min(self.least, value)
        self.most = max(self.most, value)

    def take_in(self, earlier: Spread) -> None:
        self.total += earlier.total
        self.least = min(self.least, earlier.least)
        self.most = max(self.most, earlier.most)

    def tallied(self) -> Spread:
        return Spread(least=self.least, most=self.most, total=self.total)

    def per_run(self, runs: int) -> types.PerRun:
        return types.PerRun(mean=self.total / runs, least=self.least, most=self.most, total=self.total)


class _Record:
    """One character's runs."""

    def __init__(self, first: Fate) -> None:
        self.ref = first.ref
        self.team = first.team
        self.ends = dict.fromkeys((STANDING, DOWN, DEAD, FLED), 0)
        self.ammunition = _Figure(first.ammunition)

    def take_in(self, earlier: CharacterRuns) -> None:
        for state, runs in ((DOWN, earlier.down), (DEAD, earlier.dead), (FLED, earlier.fled)):
            self.ends[state] += runs
        self.ammunition.take_in(earlier.ammunition)

    def tallied(self) -> CharacterRuns:
        return CharacterRuns(self.ends[DOWN], self.ends[DEAD], self.ends[FLED], self.ammunition.tallied())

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

    def __init__(self, first: Outcome, team: str | None, earlier: str | None = None) -> None:
        self.runs = 0
        self._next_run = 0
        self._team = first.fates[0].team if team is None else team
        members = [(fate.ref, fate.team) for fate in first.fates]
        self._subject = Subject(first.seed.rpartition(":")[0], self._team, members)
        self._wins = {fate.team: 0 for fate in first.fates}
        self._records = [_Record(fate) for fate in first.fates]
        self._rounds = _Figure(first.rounds)
        # Endings are few, however many the runs.
        self._endings: dict[_Alike, Ending] = {}
        if earlier:
            self._take_in(read_tally(self._subject, earlier), first.run)
        self.add(first)

    def add(self, outcome: Outcome) -> None:
        self._next_run = max(self._next_run, outcome.run + 1)
        self._rounds.add(outcome.rounds)
        for record, fate in zip(self._records, outcome.fates, strict=True):
            record.ends[fate.state] += 1
            record.ammunition.add(fate.ammunition)
        self._count(self._ending_of(outcome))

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
                text=named(row.difficulty, row.text).worded(),
            ),
            samples=self._samples(),
            next_run=self._next_run,
            tally=write_tally(self._subject, self._counts()),
        )

    def _counts(self) -> Counts:
        characters = [record.tallied() for record in self._records]
        return Counts(
            self._next_run, self._rounds.tallied(), characters, sorted(self._endings.values(), key=_earliest)
        )

    def _take_in(self, earlier: Counts, first_run: int) -> None:
        if first_run < earlier.next_run:
            text = say("the tally has the runs before {n}, which would count twice", n=earlier.next_run)
            raise InvalidInput.at("/firstRun", text)
        self._rounds.take_in(earlier.rounds)
        for record, tallied in zip(self._records, earlier.characters, strict=True):
            record.take_in(tallied)
        for ending in earlier.endings:
            self._count(ending)

    def _ending_of(self, outcome: Outcome) -> Ending:
        ours = [fate for fate in outcome.fates if fate.team == self._team]
        theirs = [fate for fate in outcome.fates if fate.team != self._team]
        states = [fate.state for fate in ours]
        return Ending(
            runs=1,
            down=states.count(DOWN),
            dead=states.count(DEAD),
            health=_HEALTH_STEPS + round(_HEALTH_STEPS * (_health(ours) - _health(theirs))),
            earliest=outcome.run,
            rounds=outcome.rounds,
            winner=outcome.winner,
        )

    def _count(self, ending: Ending) -> None:
        self.runs += ending.runs
        if ending.winner is not None:
            self._wins[ending.winner] += ending.runs
        key = ending.winner, ending.down, ending.dead, ending.health
        if alike := self._endings.get(key):
            first = min(alike, ending, key=_earliest)
            ending = Ending(
                alike.runs + ending.runs,
                first.down,
                first.dead,
                first.health,
                first.earliest,
                first.rounds,
                first.winner,
            )
        self._endings[key] = ending

    def _merit(self, ending: Ending) -> Merit:
        result = 0 if ending.winner is None else 1 if ending.winner == self._team else -1
        return result, -ending.dead, -ending.down, ending.health

    def _samples(self) -> tuple[types.SampleRun, ...]:
        ranked, passed = sorted(self._endings.values(), key=self._merit), 0
        for median in ranked:
            passed += median.runs
            if 2 * passed >= self.runs:
                break
        return (
            self._sample(types.SampleKind.TYPICAL, self._merit(median)),
            self._sample(types.SampleKind.WORST, self._merit(ranked[0])),
            self._sample(types.SampleKind.BEST, self._merit(ranked[-1])),
        )

    def _sample(self, kind: types.SampleKind, merit: Merit) -> types.SampleRun:
        ending = min([each for each in self._endings.values() if self._merit(each) == merit], key=_earliest)
        return types.SampleRun(
            kind=kind,
            run=ending.earliest,
            seed=f"{self._subject.seed}:{ending.earliest}",
            winner=ending.winner,
            rounds=ending.rounds,
            down=ending.down,
            dead=ending.dead,
        )

    def _summary(self, name: Text, row: FightDifficulty, draws: int) -> Text:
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


def rate(content: Content, runs: int, wins: int, fallen: int, members: int) -> FightDifficulty:
    """The first difficulty that a team's record meets, or else the last. `fallen` is over all the runs."""
    rows = list(content.fight_difficulties.values())
    for row in rows:
        if 100 * wins >= row.least_wins * runs and 100 * fallen <= row.most_fallen * runs * members:
            return row
    return rows[-1]


def _earliest(ending: Ending) -> int:
    return ending.earliest


def _health(fates: list[Fate]) -> float:
    return sum([fate.health for fate in fates]) / max(1, len(fates))
