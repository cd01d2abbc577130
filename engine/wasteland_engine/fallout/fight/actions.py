"""What a character can do in its turn. Each action is a step of `act`, and can be played with no words.

To play one gives just what its operation would, so a simulation has no rules of its own.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, Final, get_type_hints

from wasteland_engine.core import work
from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.errors import Corrected, InvalidInput, Refusal
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.text import Text
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.abilities import operations as abilities
from wasteland_engine.fallout.abilities.defensive_mode import raise_guard
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.loading import gather, load_one
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat import operations as combat
from wasteland_engine.fallout.combat.attack import resolve_attack
from wasteland_engine.fallout.combat.attempt import ATTACK, BURST, THROW
from wasteland_engine.fallout.combat.plan import Plan
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.glossary import PLAYING_ITSELF
from wasteland_engine.fallout.fight.upkeep import turn_ended
from wasteland_engine.fallout.gm import operations as gm
from wasteland_engine.fallout.gm.conditions import impose
from wasteland_engine.fallout.hazards import operations as hazards
from wasteland_engine.fallout.hazards.chems import give_chem
from wasteland_engine.fallout.hazards.ongoing_damage import smother_fire
from wasteland_engine.fallout.healing import operations as healing
from wasteland_engine.fallout.healing.first_aid import treat
from wasteland_engine.fallout.skills import operations as skills
from wasteland_engine.fallout.skills.readying import ready
from wasteland_engine.fallout.turn import hands
from wasteland_engine.fallout.turn import operations as turn
from wasteland_engine.fallout.turn.reload import reload_weapon, set_up, unjam
from wasteland_engine.fallout.turn.routes import MovePlan, carry_out, plan_move
from wasteland_engine.fallout.turn.stances import take_stance
from wasteland_engine.fallout.turn.turns import finish_turn
from wasteland_engine.fallout.turn.types import Gait
from wasteland_engine.fallout.types import Position, Stance

_ATTACKS: Final[dict[str, Any]] = {ATTACK: combat.attack, BURST: combat.burst, THROW: combat.throw}
_REHEARSAL: Final = RollingRequest(seed="rehearsal")


class Action:
    """An operation, the fields of its step, and its rule, which is called with the `cast`.

    The operation is sent the cast alone, unless it is `among_all`.
    """

    def __init__(
        self,
        operation: Any,
        fields: dict[str, Any],
        cast: list[Combatant],
        rule: Callable[..., object],
        among_all: bool = False,
    ) -> None:
        self.operation = operation
        self.fields = fields
        self.cast = cast
        self.rule = rule
        self.among_all = among_all
        self.ends_turn = operation is turn.end_turn

    @property
    def rolls(self) -> bool:
        """Whether it takes a seed of the chain."""
        return _takes_a_seed(self.operation)

    def play(self, battle: Battle) -> None:
        if self.among_all:
            self.rule(*self.cast)
            battle.share_perks()
        else:
            teams = battle.narrow_to(self.cast)
            self.rule(*self.cast)
            battle.widen(self.cast, teams)
        if self.ends_turn:
            turn_ended(battle)


class Decision:
    """An action, why it is worth taking, and the ruling that bears on the choice."""

    def __init__(self, action: Action, reason: Text, rule: Rule = PLAYING_ITSELF) -> None:
        self.action = action
        self.reason = reason
        self.rule = rule


def rehearse(action: Action) -> tuple[Combatant, int] | None:
    """Try an action on doubles, with none of the fight's dice. Return the doer and its AP, unless refused.

    An attack or a move needs no rehearsal, since it has a plan.
    """
    first = action.cast[0]
    first.trace.budget.spend_work(work.REHEARSAL)
    trace = Trace(_REHEARSAL, first.trace.budget)
    doubles = [load_one(trace, first.content, actor.to_character()) for actor in action.cast]
    if len(doubles) > 1:
        gather(trace, doubles)
    before = doubles[0].action_points
    try:
        action.rule(*doubles)
    except Corrected:
        raise
    except (Refusal, InvalidInput):  # a gun with no `magazine` must be told how many shots go in
        return None
    return doubles[0], max(0, before - doubles[0].action_points)


def attack(plan: Plan) -> Action:
    attempt, scene = plan.attempt, plan.declared
    fields: dict[str, Any] = {
        "attacker": plan.attacker.ref,
        "aim": attempt.aim,
        "technique": attempt.technique,
        "natural_attack": attempt.natural_attack,
        "both_hands": attempt.both_hands,
    }
    if attempt.from_mount:
        fields["from_mount"] = True
    if attempt.techniques:
        fields["techniques"] = attempt.techniques
    if scene.target:
        fields["target"] = scene.target.ref
    else:
        fields["target_point"] = scene.line.end
    return Action(_ATTACKS[attempt.operation], fields, [], lambda: resolve_attack(plan), True)


def plan_route(battle: Battle, actor: Combatant, goal: Position, gait: Gait = Gait.WALK) -> MovePlan:
    """Plan a move as `move` would, to which no ally's perk reaches. It may refuse."""
    teams = battle.narrow_to([actor])
    try:
        return plan_move(actor, battle.board, battle.actors, goal, gait)
    finally:
        battle.widen([actor], teams)


def move(plan: MovePlan) -> Action:
    actor = plan.mover.actor
    fields = {"character": actor.ref, "to": plan.goal, "gait": plan.mover.gait}
    return Action(turn.move, fields, [actor], lambda _: carry_out(plan))


def end_turn(actor: Combatant) -> Action:
    return _solo(turn.end_turn, actor, finish_turn)


def stand_up(actor: Combatant) -> Action:
    return _solo(turn.stand_up, actor, lambda it: take_stance(it, Stance.STANDING))


def change_stance(actor: Combatant, stance: Stance) -> Action:
    return _solo(turn.change_stance, actor, take_stance, stance=stance)


def reload(actor: Combatant, slot: WeaponSlot, ammunition: str | None = None) -> Action:
    return _solo(turn.reload, actor, reload_weapon, slot=slot, ammunition=ammunition)


def clear_jam(actor: Combatant, slot: WeaponSlot) -> Action:
    return _solo(turn.clear_jam, actor, unjam, slot=slot)


def set_up_weapon(actor: Combatant, slot: WeaponSlot) -> Action:
    return _solo(turn.set_up_weapon, actor, set_up, slot=slot)


def swap_weapon(actor: Combatant, slot: WeaponSlot) -> Action:
    return _solo(turn.swap_weapon, actor, hands.swap_weapons, slot=slot)


def drop_weapon(actor: Combatant, slot: WeaponSlot) -> Action:
    return _solo(turn.drop_weapon, actor, hands.drop, slot=slot)


def pick_up(actor: Combatant, slot: WeaponSlot) -> Action:
    return _solo(turn.pick_up, actor, hands.pick_up_weapon, slot=slot)


def put_out_fire(actor: Combatant) -> Action:
    return _solo(hazards.put_out_fire, actor, smother_fire)


def defend(actor: Combatant) -> Action:
    return _solo(abilities.defend, actor, raise_guard, action_points=None)


def ready_technique(actor: Combatant, technique: str) -> Action:
    return _solo(skills.ready_technique, actor, ready, technique=technique)


def flee(actor: Combatant) -> Action:
    return _solo(gm.set_condition, actor, impose, kind="fleeing")


def take_chem(actor: Combatant, chem: str, patient: Combatant) -> Action:
    cast, row = _with_patient(actor, patient), actor.content.chems[chem]
    fields = {"character": actor.ref, "chem": chem, "patient": None if patient is actor else patient.ref}
    return Action(hazards.take_chem, fields, cast, lambda *it: give_chem(it[0], it[-1], row, in_combat=True))


def first_aid(
    actor: Combatant, patient: Combatant, tool: str | None = None, technique: str | None = None
) -> Action:
    cast = _with_patient(actor, patient)
    fields = {"healer": actor.ref, "tool": tool, "patient": None if patient is actor else patient.ref}
    if technique:
        fields["technique"] = technique
    return Action(
        healing.heal,
        fields,
        cast,
        lambda *it: treat(it[0], it[-1], tool=tool, in_combat=True, technique=technique),
        True,
    )


def _solo(operation: Any, actor: Combatant, rule: Callable[..., object], **fields: Any) -> Action:
    """An action of one character, whose rule takes the step's fields in their order."""
    return Action(
        operation, {"character": actor.ref} | fields, [actor], lambda it: rule(it, *fields.values())
    )


def _with_patient(actor: Combatant, patient: Combatant) -> list[Combatant]:
    return [actor] if patient is actor else [actor, patient]


@cache
def _takes_a_seed(operation: Any) -> bool:
    return issubclass(get_type_hints(operation)["request"], RollingRequest)
