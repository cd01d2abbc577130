"""How long a fight plays itself."""

from collections.abc import Iterator

from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.fight.actions import Decision
from wasteland_engine.fallout.fight.battle import Battle, can_take_turn
from wasteland_engine.fallout.fight.tactics import decide
from wasteland_engine.fallout.fight.types import AutoPlayStop
from wasteland_engine.fallout.fight.upkeep import is_stalemate


class AutoPlay:
    """Gives one decision after another, each of which the caller plays before it asks for the next."""

    def __init__(
        self, battle: Battle, teams: tuple[str, ...] | None = None, turns: int | None = None
    ) -> None:
        for place, team in enumerate(teams or ()):
            battle.require_team(team, f"/teams/{place}")
        self._battle = battle
        self._teams = teams
        self._turns = turns
        self.stop = AutoPlayStop.OVER

    def decisions(self, most_steps: int | None = None, reserve: int = 0) -> Iterator[Decision]:
        """Once a turn is played, no other begins past `most_steps`, or with under `reserve` work left.

        With a reserve, half of the request's dice are kept back too.
        """
        battle, budget, turns, steps = self._battle, self._battle.trace.budget, 0, 0
        spare_dice = budget.dice_left // 2 if reserve else 0
        while not battle.over:
            spent = budget.work_left < reserve or budget.dice_left < spare_dice
            spent = spent or (most_steps is not None and steps >= most_steps)
            if stop := self._why_stop(turns) or (AutoPlayStop.BUDGET if turns and spent else None):
                self.stop = stop
                return
            turns += 1
            while not battle.over:
                decision = decide(battle)
                steps += 1
                yield decision
                if decision.action.ends_turn:
                    break

    def _why_stop(self, turns: int) -> AutoPlayStop | None:
        battle, teams = self._battle, self._teams
        actor = battle.current
        assert actor is not None  # two teams can fight on
        if teams is not None and battle.side_of(actor) not in teams:
            return AutoPlayStop.OTHER_TEAM
        if self._turns is not None:
            return AutoPlayStop.TURNS if turns >= self._turns else None
        # While somebody else has a turn to take, it is for them to call it a draw.
        if is_stalemate(battle) and not any(map(self._waits_for, battle.actors)):
            return AutoPlayStop.STALEMATE
        return None

    def _waits_for(self, actor: Combatant) -> bool:
        teams = self._teams
        return teams is not None and self._battle.side_of(actor) not in teams and can_take_turn(actor)
