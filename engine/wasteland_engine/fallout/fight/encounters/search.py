"""The search for opponents of a difficulty: guess, try a few runs, and correct the guess."""

from math import inf
from typing import Final

from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.bestiary.glossary import CREATURE_PICK
from wasteland_engine.fallout.bestiary.lineup import Formation
from wasteland_engine.fallout.bestiary.spawning import spawn_band
from wasteland_engine.fallout.character.loading import load, load_one, roles
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.combat.attempt import Setting
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight.encounters.guesses import Guesses, Pick
from wasteland_engine.fallout.fight.encounters.strength import Strength, strength_of
from wasteland_engine.fallout.fight.encounters.trials import Trial
from wasteland_engine.fallout.fight.encounters.types import BuildEncounterInput
from wasteland_engine.fallout.fight.simulation.types import SimulateFightInput
from wasteland_engine.fallout.gear.lookup import look_up
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.tables.creatures import Creature

ENOUGH_RUNS: Final = 10
_RUNS: Final = 40
_FEWEST_RUNS: Final = 2
_RUNS_WORTH_STARTING: Final = 6
# It is a constant, and not what is left of the budget, so that a seed gives one answer everywhere.
_ALLOWANCE: Final = 2_750_000
# No further family is weighed with less than this left.
_RESERVE: Final = 1_400_000
# A pick that has had `ENOUGH_RUNS`, and is rated as wanted, gets no more work than this.
_MOST_FOR_A_PICK: Final = 700_000
_WORK_TO_COMPARE: Final = 2
# These are in the units of `Guesses.miss`.
_NEAR_ENOUGH: Final = 0.26
_NO_HOPE: Final = 0.9
_PRICE_OF_A_RUN: Final = 0.006  # for each that a pick lacks, or has had in vain
_PRICE_OF_A_LEADER: Final = 0.01
_PRICE_OF_AN_OPPONENT: Final = 0.1  # in a band as large as the party: long fights leave few runs
_PRICE_OF_A_CROWD: Final = 0.04  # for each opponent past the party's number
_PRICE_OF_A_RUN_TOO_MANY: Final = 0.04  # for each that it lacks and cannot be paid for
_TEAM: Final = "opponents"


class Search:
    """`trace` rolls the order in which the families are looked at, and everyone's gear."""

    def __init__(self, trace: Trace, content: Content, request: BuildEncounterInput) -> None:
        self._trace = trace
        self._content = content
        self._request = request
        content.pay_to_read("creatures", trace.budget, 1.0)
        self._stop_at = trace.budget.work_left - _ALLOWANCE
        self._board = Board(request.map, trace.budget)
        rows = list(content.fight_difficulties.values())
        self.wanted = look_up(
            content.fight_difficulties, request.difficulty, say("difficulty"), "/difficulty"
        )
        place = rows.index(self.wanted)
        self._guesses = Guesses(self.wanted, rows[place - 1] if place else None, trace.budget)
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
        self._trials: dict[Pick, Trial] = {}
        self._work_each = 0.0  # what a run has cost so far, for each opponent in it

    def best(self) -> Trial:
        """The first that holds for enough runs, or else the nearest when the work or the choices run out."""
        while pick := self._next_pick():
            trial = self._trials.get(pick) or self._begin(pick)
            trial.run_again()
            while self._runs_left(pick) >= 1 and (trial.runs < _FEWEST_RUNS or self._needs_proof(trial)):
                trial.run_again()
            if self.is_reached_by(trial):
                return trial
        pick = min(self._trials, key=self._misfit)
        nearest = self._trials[pick]
        while nearest.runs < ENOUGH_RUNS and self._runs_left(pick) >= 1:
            nearest.run_again()
        return nearest

    def is_reached_by(self, trial: Trial) -> bool:
        return trial.runs >= ENOUGH_RUNS and trial.rating is self.wanted

    @property
    def _work_left(self) -> int:
        return self._trace.budget.work_left - self._stop_at

    def _runs_left(self, pick: Pick) -> float:
        """About how many more runs of it can be paid for."""
        trial = self._trials.get(pick)
        return self._work_left / max(1.0, trial.work / trial.runs if trial else self._work_each * pick.size)

    def _needs_proof(self, trial: Trial) -> bool:
        """Whether it is rated as wanted, but on fewer runs than it can have."""
        affordable = trial.runs < ENOUGH_RUNS or (trial.runs < _RUNS and trial.work < _MOST_FOR_A_PICK)
        return affordable and trial.rating is self.wanted

    def _next_pick(self) -> Pick | None:
        """The likeliest, tried or not. Another family is weighed while none is likely."""
        guesses, trials = self._guesses, self._trials
        played = sum([trial.runs * pick.size for pick, trial in trials.items()])
        self._work_each = sum([trial.work for trial in trials.values()]) / max(1, played)
        while True:
            guesses.learn(trials)
            self._trace.budget.spend_work(_WORK_TO_COMPARE * len(guesses.first))
            misfits = [(self._misfit(pick), pick) for pick in guesses.first if self._is_open(pick)]
            misfit, pick = min(misfits) if misfits else (inf, None)
            if misfit < _NEAR_ENOUGH or not self._families or (guesses.first and self._work_left < _RESERVE):
                return pick if misfit < _NO_HOPE or not trials else None
            face = self._trace.roll(CREATURE_PICK, len(self._families), None)
            self._weigh(self._families.pop(face - 1))

    def _is_open(self, pick: Pick) -> bool:
        if trial := self._trials.get(pick):
            return (
                trial.runs < _RUNS and self._runs_left(pick) >= 1 and not self._guesses.is_plainly_off(trial)
            )
        return not self._trials or self._runs_left(pick) >= _RUNS_WORTH_STARTING

    def _misfit(self, pick: Pick) -> float:
        trial, members = self._trials.get(pick), len(self._party)
        lacking = ENOUGH_RUNS - (trial.runs if trial else 0)
        return (
            self._guesses.miss(pick, trial)
            + _PRICE_OF_A_RUN * abs(lacking)
            + _PRICE_OF_A_RUN_TOO_MANY * max(0.0, lacking - max(0.0, self._runs_left(pick)))
            + _PRICE_OF_AN_OPPONENT * pick.size / members
            + _PRICE_OF_A_CROWD * max(0, pick.size - members)
            + (_PRICE_OF_A_LEADER if pick.leaders else 0.0)
        )

    def _weigh(self, family: list[Creature]) -> None:
        setting = Setting(self._request.rules, lighting=self._request.lighting)
        strengths: dict[str, Strength] = {}
        for row in sorted(family, key=lambda row: row.level):
            first = load_one(self._trace, self._content, self._band(row.creature, 1)[0])
            strengths[row.creature] = strength = strength_of(first, self._party, setting)
            if self._guesses.is_far_too_strong(strength) or self._work_left < _RESERVE // 2:
                break
        self._guesses.add(family[0].family, strengths, self._most)

    def _band(self, creature: str, number: int) -> list[Character]:
        """Each keeps its gear from one pick to the next, so that more of them is never weaker."""
        band = self._spawned.setdefault(creature, [])
        if (lacking := number - len(band)) > 0:
            row, present = self._content.creatures[creature], [*self._request.party, *band]
            band += spawn_band(self._trace, self._content, row, lacking, self.team, present)
        return band[:number]

    def _formation(self) -> Formation:
        return Formation(self._request.party, self._board, self._trace.budget)

    def _begin(self, pick: Pick) -> Trial:
        request, formation = self._request, self._formation()
        leaders = self._band(pick.leader, pick.leaders)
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
        self._trials[pick] = Trial(setup, self._trace.budget, self._content)
        return self._trials[pick]


def _families(content: Content, request: BuildEncounterInput) -> list[list[Creature]]:
    """What may appear, family by family."""
    known = {row.family for row in content.creatures.values()}
    for place, family in enumerate(request.families):
        if family not in known:
            raise InvalidInput.at(f"/families/{place}", unknown(say("family"), family, sorted(known)))
    for place, creature in enumerate(request.creatures):
        look_up(content.creatures, creature, say("creature"), f"/creatures/{place}")
    kinds = set(request.kinds)
    if not (request.creatures or request.families or kinds):
        kinds = {row.kind for row in content.encounters if row.hostile}
    creatures, kin = set(request.creatures), set(request.families)
    families: dict[str, list[Creature]] = {}
    for row in content.creatures.values():
        if row.creature in creatures or row.family in kin or kinds & set(row.encounters):
            families.setdefault(row.family, []).append(row)
    if not families:
        raise InvalidInput.at("/kinds", say("no creature is met in these kinds of encounter"))
    return list(families.values())


def _require_one_team(party: list[Character]) -> None:
    for place, member in enumerate(party):
        if member.team != party[0].team:
            message = say(
                "the party is one team, {team!r}, and this one's is {other!r}",
                team=party[0].team,
                other=member.team,
            )
            raise InvalidInput.at(f"/party/{place}/team", message)
