"""Plays the runs of a simulation: each is `startFight` and then `autoPlay`, with no words."""

from collections.abc import Iterator
from math import sqrt
from typing import Final, NamedTuple

from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.streams import next_seed
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import SilentTrace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.glossary import AMMUNITION_USED
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight import upkeep
from wasteland_engine.fallout.fight.autoplay import AutoPlay
from wasteland_engine.fallout.fight.battle import Battle, can_fight, can_take_turn, team_of
from wasteland_engine.fallout.fight.simulation.types import SimulateFightInput
from wasteland_engine.fallout.map.board import Board

STANDING: Final = "standing"
DOWN: Final = "down"
DEAD: Final = "dead"
FLED: Final = "fled"

# What a run costs is judged after this many, and this share of the budget.
_RUNS_TO_JUDGE_BY: Final = 4
_WORK_TO_JUDGE_BY: Final = 0.04
# Runs differ in cost, so after n of them only a need of 1 + this / n times what is left is plainly too much.
_DOUBT: Final = 16


class Fate(NamedTuple):
    """How a run ended for one character. `health` is the share of its hit points that it has left."""

    ref: str
    team: str
    state: str
    health: float
    ammunition: int


class Outcome(NamedTuple):
    """How a run ended."""

    run: int
    seed: str
    winner: str | None
    rounds: int
    fates: list[Fate]


class Simulator:
    """All of its runs share one board and one trace."""

    def __init__(self, request: SimulateFightInput, budget: Budget | None, content: Content) -> None:
        self.trace = SilentTrace(request, budget, AMMUNITION_USED)
        self.seed = self.trace.seed
        self._request = request
        self._content = content
        self._board = Board(request.map, self.trace.budget)

    def outcomes(self) -> Iterator[Outcome]:
        """Play the request's runs, but refuse as soon as it is plain that they cannot all be paid for."""
        request, budget = self._request, self.trace.budget
        if request.runs > (most := budget.limits.runs):
            raise LimitExceeded("runs", most, say("a simulation has at most {most:,} runs", most=most))
        after_first = 0  # which also pays for the paths and the lines of sight that the rest look up
        for played in range(request.runs):
            if played == 1:
                after_first = budget.work_left
            elif played > _RUNS_TO_JUDGE_BY and budget.work_left < after_first * (1 - _WORK_TO_JUDGE_BY):
                each = (after_first - budget.work_left) / (played - 1)
                if each * (request.runs - played) > budget.work_left * (1 + _DOUBT / (played - 1)):
                    raise self._too_many(played, budget.work_left / each)
            try:
                outcome = self.outcome(request.first_run + played)
            except LimitExceeded as error:
                raise self._too_many(played, 0.0) if error.limit == "work" else error from None
            yield outcome

    def outcome(self, run: int) -> Outcome:
        seed = f"{self.seed}:{run}"
        battle, used = self.play(seed)
        fates = [_fate_of(actor, used.get(actor.ref, 0)) for actor in battle.actors]
        for actor in battle.actors:
            actor.allies = None  # a team is a cycle, which would wait for the garbage collector
        return Outcome(run, seed, battle.winner, battle.round, fates)

    def play(self, seed: str) -> tuple[Battle, dict[str, int]]:
        """A fight at its end, and the ammunition that each character has used."""
        trace, budget = self.trace, self.trace.budget
        dice_left = budget.dice_left
        trace.events.clear()
        trace.restart(seed)
        battle = upkeep.open_battle(trace, self._content, self._request, self._board)
        if self._request.team is not None:
            battle.require_team(self._request.team, "/team")
        seed = next_seed(seed)
        trace.restart(upkeep.upkeep_seed(battle, seed))
        upkeep.take_stock(battle)
        for decision in AutoPlay(battle).decisions():
            trace.restart(seed)
            decision.action.play(battle)
            if decision.action.rolls:
                seed = next_seed(seed)
            trace.restart(upkeep.upkeep_seed(battle, seed))
            upkeep.keep_up(battle)
        budget.dice_left = dice_left  # that limit bounds a reply, and these dice are in none
        used: dict[str, int] = {}
        for event in trace.events:
            ref = event.subject or ""
            used[ref] = used.get(ref, 0) + event.amount
        return battle, used

    def _too_many(self, played: int, more: float) -> LimitExceeded:
        most = self.trace.budget.limits.work
        if not played:
            detail = say(
                "one run of this fight needs more than is left of a request's {most:,} units of work",
                most=most,
            )
            return LimitExceeded(
                "work", most, say("{why}; `wasteland simulate` has no such limit", why=detail)
            )
        # Fewer than seem to fit, by what so few runs leave in doubt, so that asking for that many succeeds.
        fit = max(1, int((played + more) / (1 + 1 / sqrt(played))))
        detail = say(
            "{runs:,} runs of this fight need more than {most:,} units of work. About {fit:,} fit: "
            "share them among requests, with `firstRun`",
            runs=self._request.runs,
            most=most,
            fit=fit,
        )
        return LimitExceeded("work", most, detail)


def _fate_of(actor: Combatant, ammunition: int) -> Fate:
    if actor.is_dead:
        state = DEAD
    elif can_fight(actor):
        state = STANDING
    else:
        state = FLED if can_take_turn(actor) else DOWN
    health = max(0.0, min(1.0, actor.hit_points / max(1, actor.max_hit_points)))
    return Fate(actor.ref, team_of(actor), state, health, ammunition)
