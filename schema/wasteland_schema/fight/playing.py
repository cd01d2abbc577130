"""Plays the steps of a fight, as a batch does, with the engine's `Battle` as their referee."""

from collections.abc import Callable
from typing import Any

from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.errors import DiceNeeded, InvalidInput, Problem, WastelandError
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout import Character
from wasteland_engine.fallout.character.loading import characters_of, everyone_else
from wasteland_engine.fallout.fight import steps, upkeep
from wasteland_engine.fallout.fight.autoplay import AutoPlay
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.types import AutoPlayInput, AutoPlayStop, Upkeep
from wasteland_schema.batch.playing import Table, operation_of, outcome_fields
from wasteland_schema.batch.types import StepRefusal, character_fields
from wasteland_schema.edition import in_use
from wasteland_schema.encoding import to_json
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.fight.types import FightTypes
from wasteland_schema.rows import Implied

_BYSTANDERS = Implied(field="bystanders", description="", pick=everyone_else, operations=())


def act(types: FightTypes, request: Any, budget: Budget) -> Any:
    """Take steps in a fight, as in a `batch`. The fight supplies the map, the light and who else is there.

    Only the one whose turn it is may spend AP, end the turn or delay it. `endTurn` and `delayTurn` begin the
    next turn, passing over those who cannot act. With no steps, it only takes in changes to `characters`.
    """
    table = FightTable(types, request, budget, skip_refused=request.skip_refused)
    table.refuse_strangers(request.steps)
    before = table.keep_up(upkeep.take_stock)
    results = tuple(table.take(at, step) for at, step in enumerate(request.steps))
    after = table.keep_up(upkeep.end_lost_turn)
    fight = table.battle.to_fight()
    return types.act_result(**table.common_fields(), fight=fight, before=before, steps=results, after=after)


def auto_play(types: FightTypes, request: AutoPlayInput, budget: Budget) -> Any:
    """Let some teams, or all, play themselves, with a reason for each step.

    It stops at the turn of another team or at the end. A long one stops within the request's budget, with
    a fight that can go on.
    """
    reserve = budget.work_left // 2  # for the last turn, and for writing the reply
    table = FightTable(types, request, budget)
    playing, results = AutoPlay(table.battle, request.teams, request.turns), []
    before = table.keep_up(upkeep.take_stock)
    for at, decision in enumerate(playing.decisions(budget.limits.batch_steps // 2, reserve)):
        step = types.step_of(decision.action)
        why = {"reason": decision.reason.worded(), "rule": decision.rule.rule}
        results.append(evolve(table.take(at, step), step=step, **why))
    after = table.keep_up(upkeep.call_draw) if playing.stop is AutoPlayStop.STALEMATE else None
    fight = table.battle.to_fight()
    return types.auto_play_result(
        **table.common_fields(),
        fight=fight,
        before=before,
        steps=tuple(results),
        after=after,
        stop=playing.stop,
    )


class FightTable(Table):
    """A batch's table, whose characters are a battle's."""

    def __init__(
        self, types: FightTypes, request: Any, budget: Budget, *, skip_refused: bool = False
    ) -> None:
        self.battle = Battle(Trace(request, budget), in_use().content, request.fight)
        self._fight_types = types
        shared = {name: getattr(request, name) for name in ("rules_version", "seed", "dice", "ask_for")}
        everyone = characters_of(self.battle.actors)
        batch = types.batch.input(**shared, characters=everyone, steps=(), skip_refused=skip_refused)
        super().__init__(types.batch, batch, budget, "/fight")

    def take(self, at: int, step: Any) -> Any:
        """Play a step and what follows from it, and return its result."""
        before = dict(self.roster.sheets(Character))
        outcome = self.play(at, step)
        after = self.roster.sheets(Character)
        if changed := [sheet for ref, sheet in after.items() if sheet != before[ref]]:
            self.battle.take_in(changed)
        if not isinstance(outcome, StepRefusal) and (busy := steps.left_working(outcome)):
            self.battle.unfinished[busy] = to_json(_without_dice(step)).decode()
        try:
            done = self.keep_up(upkeep.keep_up)
        except WastelandError as error:
            vars(error).update(step=at)
            raise
        return self._fight_types.step_result(**outcome_fields(self.types, step, outcome), upkeep=done)

    def keep_up(self, rule: Callable[[Battle], None]) -> Upkeep | None:
        """Let the fight do something by itself, with the dice that no step has used."""
        battle, request = self.battle, self.request
        seed, dice = upkeep.upkeep_seed(battle, self.seed), self.dice.left
        asked = RollingRequest(
            rules_version=request.rules_version, seed=seed, dice=dice, ask_for=request.ask_for
        )
        battle.join(Trace(asked, self.budget))
        try:
            rule(battle)
        except DiceNeeded as error:
            error.seed = request.seed
            raise
        except InvalidInput as error:
            raise InvalidInput(*map(self._among_the_dice, error.problems)) from None
        if not battle.trace.events:
            return None
        done = Upkeep(
            **battle.trace.close(upkeep.summarize_upkeep(battle)), round=battle.round, turn=battle.turn
        )
        self.results.append(done := evolve(done, unused_dice=self.dice.settle(done.unused_dice)))
        self.roster.replace(characters_of(battle.actors))
        return done

    def complete(self, endpoint: Endpoint, step: Any) -> tuple[Any, Implied | None]:
        if endpoint.game == "astate":
            raise InvalidInput.at("", say("a step of a|state has no place in a Fallout fight"))
        step = evolve(step, **steps.supplied_to(self.battle, endpoint.function, step))
        _require_named(step, endpoint.input)
        return step, _BYSTANDERS if _BYSTANDERS.field in vars(step) else None

    def result_of(self, endpoint: Endpoint, step: Any, implied: Implied | None) -> Any:
        return steps.take(self.battle, endpoint.function, self.input_of(endpoint, step))

    def _among_the_dice(self, problem: Problem) -> Problem:
        name, *within = problem.pointer.removeprefix("/").split("/")
        if name != "dice":
            return problem
        return evolve(problem, pointer=self.dice.pointer(int(within[0]), int(within[2])))


def _require_named(step: Any, model: type) -> None:
    """Left out, such a character is a blank sheet, on which the step would be wasted without a word."""
    for field in character_fields(model):
        if isinstance(field.default, Character) and getattr(step, field.name) is None:
            raise InvalidInput.at(f"/{field.json_name}", say("is required in a fight"))


def _without_dice(step: Any) -> Any:
    """A step to take again in a later turn, for which this turn's dice were not rolled."""
    name, fields = operation_of(step)
    return evolve(step, **{name: evolve(fields, dice=(), ask_for=())})
