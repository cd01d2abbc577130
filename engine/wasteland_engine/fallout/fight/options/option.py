"""One option, and what a character may do first in order to take it."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeVar

from wasteland_engine.core.errors import Corrected, Refusal
from wasteland_engine.core.text import Text
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat.attempt import UNAIMED
from wasteland_engine.fallout.combat.plan import Plan
from wasteland_engine.fallout.fight import actions
from wasteland_engine.fallout.fight.actions import Action
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.options.types import OptionKind, OptionOdds, OptionRisk
from wasteland_engine.fallout.odds.ranking import double_after
from wasteland_engine.fallout.turn.hands import swap_weapons
from wasteland_engine.fallout.turn.routes import MovePlan, carry_out, plan_move

T = TypeVar("T")
_NO_STEPS: Final[tuple[Action, ...]] = ()


class Option:
    """One with no `steps` carries on a task, by the step that the fight has kept."""

    def __init__(
        self, label: Text, kind: OptionKind, steps: list[Action], cost: int, target: str | None = None
    ) -> None:
        self.label = label
        self.kind = kind
        self.steps = steps
        self.cost = cost
        self.target = target
        self.reason: Text | None = None
        # The rest is an attack's.
        self.plan: Plan | None = None
        self.worth = 0.0
        self.odds: OptionOdds | None = None
        self.risk: OptionRisk | None = None

    def takes(self, steps: list[Action]) -> bool:
        """Whether these are its very steps."""
        return len(steps) == len(self.steps) and all(
            one.operation is other.operation and one.fields == other.fields
            for one, other in zip(steps, self.steps, strict=True)
        )

    def fields(self) -> dict[str, Any]:
        """The fields of its `OptionFacts`."""
        aim = self.plan.attempt.aim if self.plan else UNAIMED
        return {
            "label": self.label.worded(),
            "kind": self.kind,
            "action_point_cost": self.cost,
            "target": self.target,
            "to": self.steps[0].fields.get("to") if self.steps else None,
            "aim": None if aim is UNAIMED else aim,
            "odds": self.odds,
            "risk": self.risk,
            "reason": self.reason.worded() if self.reason else None,
        }


class Lead(NamedTuple):
    """What is done first, if anything: a swap from a slot, or a move. `actor` is as that leaves it."""

    actor: Combatant
    steps: tuple[Action, ...] = _NO_STEPS
    cost: int = 0
    swap: WeaponSlot | None = None
    metres: int = 0


def after_swap(actor: Combatant, slot: WeaponSlot) -> Lead | None:
    done = unless_refused(lambda: double_after(actor, lambda double: swap_weapons(double, slot)))
    return Lead(done[0], (actions.swap_weapon(actor, slot),), done[1], swap=slot) if done else None


def after_move(battle: Battle, plan: MovePlan) -> Lead | None:
    """None for one who is in glue, as dice say where it ends."""
    mover, others = plan.mover, battle.others(plan.mover.actor)
    if mover.glue:
        return None
    double, cost = double_after(
        mover.actor, lambda it: carry_out(plan_move(it, battle.board, others, plan.goal, mover.gait))[1]
    )
    return Lead(double, (actions.move(plan),), cost, metres=plan.metres)


def unless_refused(rule: Callable[[], T]) -> T | None:
    try:
        return rule()
    except Corrected:
        raise  # it refuses the request, and not this option
    except Refusal:
        return None
