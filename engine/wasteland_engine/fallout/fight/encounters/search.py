"""The search for opponents of a difficulty: guess, try a few runs, and correct the guess."""

from math import inf, log, sqrt
from typing import Final, NamedTuple

from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.model import evolve
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.bestiary.glossary import CREATURE_PICK
from wasteland_engine.fallout.bestiary.lineup import Formation
from wasteland_engine.fallout.bestiary.spawning import spawn_band
from wasteland_engine.fallout.character.loading import load, load_one, roles
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.combat.attempt import Setting
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight.encounters.strength import Strength, pressure_of, strength_of
from wasteland_engine.fallout.fight.encounters.trials import Trial
from wasteland_engine.fallout.fight.encounters.types import BuildEncounterInput
from wasteland_engine.fallout.fight.simulation.types import SimulateFightInput
from wasteland_engine.fallout.gear.lookup import look_up
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.tables.creatures import Creature

ENOUGH_RUNS: Final = 10
_SOUND_RUNS: Final = 20
_RUNS: Final = 40
_FEWEST_RUNS: Final = 3
# It is a constant, and not what is left of the budget, so that a seed gives one answer everywhere.
_ALLOWANCE: Final = 2_500_000
# No new pick is tried with less than this left, which goes to the nearest so far.
_RESERVE: Final = 400_000
# A pick that has had `_SOUND_RUNS` gets no more work than this.
_MOST_FOR_A_PICK: Final = 700_000
# The pressure first aimed at, for the easiest difficulty and for the hardest.
_LIGHTEST: Final = 0.34
_HEAVIEST: Final = 1.9
_SHARED_ERROR: Final = 0.3
# These five are differences between logarithms of pressure.
_NEAR_ENOUGH: Final = 0.2
_CORRECTION: Final = 0.25  # for each difficulty by which a trial missed
_PRICE_OF_A_MISS: Final = 0.04  # for each in the family so far
_PRICE_OF_A_LEADER: Final = 0.05
_PRICE_OF_A_CROWD: Final = 0.06  # for each opponent past the party's number: long fights leave few runs
_TEAM: Final = "opponents"


class Pick(NamedTuple):
    """Some creatures of one kind, and perhaps a stronger one of their family."""

    family: str
    creature: str
    number: int
    leader: str | None

    def includes(self, other: "Pick") -> bool:
        same = self.creature == other.creature and other.leader in (None, self.leader)
        return same and self.number >= other.number


class Search:
    """`trace` rolls the order in which the families are looked at, and everyone's gear."""

    def __init__(self, trace: Trace, content: Content, request: BuildEncounterInput) -> None:
        self._trace = trace
        self._content = content
        self._request = request
        self._stop_at = trace.budget.work_left - _ALLOWANCE
        self._board = Board(request.map, trace.budget)
        rows = list(content.difficulties.values())
        self.wanted = look_up(content.difficulties, request.difficulty, "difficulty", "/difficulty")
        self._place = rows.index(self.wanted)
        self._easier = rows[self._place - 1] if self._place else None
        self._aim = log(_LIGHTEST) + log(_HEAVIEST / _LIGHTEST) * self._place / max(1, len(rows) - 1)
        self._families = _families(content, request)
        formation = self._formation()
        _require_one_team(formation.everyone)
        formation.require_room(request.most_opponents or 1)
        size = len(request.party)
        self._most = request.most_opponents or min(2 * size + 2, trace.budget.limits.combatants - size)
        self.team = formation.free_team(_TEAM)
        # They are weighed off the map, where everyone is within reach.
        unplaced = [evolve(each, position=None) for each in request.party]
        self._party = load(trace, content, *roles(unplaced, "party", "character"))
        self._spawned: dict[str, list[Character]] = {}
        self._untried: dict[Pick, float] = {}  # with the logarithm of each one's pressure
        self._bias: dict[str, float] = {}  # what the trials say must be added to that, in each family
        self._misses: dict[str, int] = {}
        self._trials: list[Trial] = []

    def best(self) -> Trial:
        """The first that holds for all its runs, or else the nearest when the work or the choices run out."""
        while (not self._trials or self._can_go_on(_RESERVE)) and (pick := self._next_pick()):
            trial = self._try(pick)
            if trial.rating is self.wanted:
                break
            self._learn(pick, trial)
        nearest = min(self._trials, key=self._distance)
        while nearest.runs < ENOUGH_RUNS and self._can_go_on():
            nearest.run_again()
        return nearest

    def _learn(self, pick: Pick, trial: Trial) -> None:
        """Rule out what a miss rules out, and correct the guess: mostly its family's, and partly all."""
        steps, off = self._steps_off(trial), self._off(pick)
        for other in list(self._untried):
            if other.includes(pick) if steps > 0 else pick.includes(other):
                del self._untried[other]
        # One that failed at once is further off than one that held for many runs.
        error = _CORRECTION * steps * sqrt(_FEWEST_RUNS / max(trial.runs, _FEWEST_RUNS)) - off
        if error * steps > 0:
            self._bias[pick.family] += error * (1 - _SHARED_ERROR)
            self._aim -= error * _SHARED_ERROR
        self._misses[pick.family] += 1

    def _can_go_on(self, needed: int = 0) -> bool:
        return self._trace.budget.work_left - needed > self._stop_at

    def _steps_off(self, trial: Trial) -> int:
        return list(self._content.difficulties).index(trial.rating.difficulty) - self._place

    def _distance(self, trial: Trial) -> tuple[int, int, int]:
        """Of those rated alike, the one that took longest to rule out, and then the latest."""
        return abs(self._steps_off(trial)), -trial.runs, -self._trials.index(trial)

    def _next_pick(self) -> Pick | None:
        while True:
            self._trace.budget.spend_work(len(self._untried))
            pick = min(self._untried, key=self._misfit) if self._untried else None
            misfit = self._misfit(pick) if pick else inf
            if misfit < _NEAR_ENOUGH or not self._families or (pick and not self._can_go_on()):
                return pick
            face = self._trace.roll(CREATURE_PICK, len(self._families), None)
            self._weigh(self._families.pop(face - 1))

    def _off(self, pick: Pick) -> float:
        """How far above the aim its pressure is now thought to be."""
        return self._untried[pick] + self._bias[pick.family] - self._aim

    def _misfit(self, pick: Pick) -> float:
        crowd = max(0, pick.number - len(self._party) - 1)
        price = _PRICE_OF_A_CROWD * crowd + _PRICE_OF_A_MISS * self._misses[pick.family]
        return abs(self._off(pick)) + price + (_PRICE_OF_A_LEADER if pick.leader else 0.0)

    def _weigh(self, family: list[Creature]) -> None:
        trace, setting = self._trace, Setting(self._request.rules, lighting=self._request.lighting)
        strengths: dict[str, Strength] = {}
        kin = family[0].family
        self._bias[kin], self._misses[kin] = 0.0, 0
        for row in family:
            if not strengths or self._can_go_on():
                first = load_one(trace, self._content, self._band(row.creature, 1)[0])
                strengths[row.creature] = strength_of(first, self._party, setting)
        for creature, each in strengths.items():
            leaders = [key for key, other in strengths.items() if pressure_of([other]) > pressure_of([each])]
            for number in range(1, self._most + 1):
                trace.budget.spend_work(1 + len(leaders))
                self._untried[Pick(kin, creature, number, None)] = log(pressure_of([each] * number))
                for leader in leaders if number < self._most else []:
                    pressure = pressure_of([strengths[leader], *[each] * number])
                    self._untried[Pick(kin, creature, number, leader)] = log(pressure)

    def _band(self, creature: str, number: int) -> list[Character]:
        """Each keeps its gear from one pick to the next, so that more of them is never weaker."""
        band = self._spawned.setdefault(creature, [])
        if (lacking := number - len(band)) > 0:
            row, present = self._content.creatures[creature], [*self._request.party, *band]
            band += spawn_band(self._trace, self._content, row, lacking, self.team, present)
        return band[:number]

    def _formation(self) -> Formation:
        return Formation(self._request.party, self._board, self._trace.budget)

    def _try(self, pick: Pick) -> Trial:
        request, formation = self._request, self._formation()
        leaders = self._band(pick.leader, 1) if pick.leader else []
        formation.add(leaders + self._band(pick.creature, pick.number), request.distance)
        setup = SimulateFightInput(
            characters=tuple(formation.everyone),
            map=request.map,
            lighting=request.lighting,
            rules=request.rules,
            team=formation.party_team,
            seed=f"{self._trace.seed}:{len(self._trials)}",
            rules_version=request.rules_version,
        )
        trial = Trial(setup, self._trace.budget, self._content)
        self._trials.append(trial)
        budget = self._trace.budget
        enough_spent = budget.work_left - _MOST_FOR_A_PICK
        trial.run_again()
        while trial.runs < _RUNS and self._can_go_on():
            if trial.runs >= _SOUND_RUNS and budget.work_left < enough_spent:
                break
            if trial.runs >= _FEWEST_RUNS and trial.is_plainly_not(self.wanted, self._easier):
                break
            trial.run_again()
        return trial


def _families(content: Content, request: BuildEncounterInput) -> list[list[Creature]]:
    """What may appear, family by family."""
    known = {row.family for row in content.creatures.values()}
    for place, family in enumerate(request.families):
        if family not in known:
            raise InvalidInput.at(f"/families/{place}", unknown("family", family, sorted(known)))
    for place, creature in enumerate(request.creatures):
        look_up(content.creatures, creature, "creature", f"/creatures/{place}")
    kinds = set(request.kinds)
    if not (request.creatures or request.families or kinds):
        kinds = {row.kind for row in content.encounters if row.hostile}
    families: dict[str, list[Creature]] = {}
    for row in content.creatures.values():
        if row.creature in request.creatures or row.family in request.families or kinds & set(row.encounters):
            families.setdefault(row.family, []).append(row)
    if not families:
        raise InvalidInput.at("/kinds", "no creature is met in these kinds of encounter")
    return list(families.values())


def _require_one_team(party: list[Character]) -> None:
    for place, member in enumerate(party):
        if member.team != party[0].team:
            message = f"the party is one team, {party[0].team!r}, and this one's is {member.team!r}"
            raise InvalidInput.at(f"/party/{place}/team", message)
