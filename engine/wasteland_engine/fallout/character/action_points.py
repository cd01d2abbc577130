"""Who may act, and paying for it."""

from collections.abc import Sequence
from typing import Final

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import CANNOT_ACT, Rule
from wasteland_engine.core.parts import Part, floored, total_of
from wasteland_engine.core.text import Text, named, say, title
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import inflict, state_of
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.figures import NEEDED_TO_ACT
from wasteland_engine.fallout.character.types import Task
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.types import Attribute, Skill

LONG_ACTION_POINTS: Final = 15
# Out of a fight, there is time to get up.
_SHRUGGED_OFF: Final = ("knocked-down",)


class Cost:
    """What an action takes from the pool, and whether it is an all-AP action."""

    def __init__(self, points: int, takes_all: bool = False) -> None:
        self.points = points
        self.takes_all = takes_all


def can_act(actor: Combatant, despite: tuple[str, ...] = ()) -> bool:
    """`despite` names conditions that do not stop this action."""
    if actor.hit_points < 0 or (actor.has_conditions and actor.stopped_by(despite)):
        return False
    return actor.figures.can_act


def why_unable(actor: Combatant, despite: tuple[str, ...] = ()) -> Refusal | None:
    """Why a character cannot act, if it cannot."""
    if can_act(actor, despite):
        return None
    if actor.is_dead:
        return actor.refusal(CANNOT_ACT, "dead", glossary.DEATH, "{subject} is dead")
    if actor.hit_points < 0:
        return actor.refusal(CANNOT_ACT, "dying", glossary.DEATH, "{subject} is dying")
    if kind := actor.stopped_by(despite):
        rule, state = glossary.CONDITION_EFFECTS, state_of(actor, kind)
        return actor.refusal(CANNOT_ACT, "condition", rule, "{subject} is {condition}", condition=state)
    lacking = [each for each in NEEDED_TO_ACT if not actor.attribute(each)]
    return _lacking(actor, lacking[0])


def require_able(actor: Combatant, *, despite: tuple[str, ...] = ()) -> None:
    if refused := why_unable(actor, despite):
        raise refused


def require_alive(actor: Combatant) -> None:
    """For what takes no action, and so is open even to the helpless."""
    if actor.is_dead:
        require_able(actor)


def require_attribute(actor: Combatant, attribute: Attribute) -> None:
    """Refuse an action that cannot be done with this attribute at 0."""
    if not actor.attribute(attribute):
        raise _lacking(actor, attribute)


def require_perk(actor: Combatant, perk: str) -> Rule:
    """Refuse a character who lacks the perk, and otherwise return its rule."""
    rule = actor.content.perk_rules[perk]
    if not actor.rank(perk):
        name = named(perk, rule.title)
        raise actor.refusal(
            glossary.PERK_REQUIRED, "lacks-perk", rule, "{subject} does not have {perk}", perk=name
        )
    return rule


def is_able(actor: Combatant) -> bool:
    """Whether a character can act outside a fight."""
    return can_act(actor, _SHRUGGED_OFF)


def able_members(party: list[Combatant]) -> list[Combatant]:
    """Those who can act. If nobody can, it refuses with the first member's reason."""
    able = [actor for actor in party if is_able(actor)]
    if not able:
        require_able(party[0], despite=_SHRUGGED_OFF)
    return able


def quote(actor: Combatant, points: int | None) -> Cost:
    """What an action of this many AP (None for all) takes, once the pool allows it."""
    pool = actor.action_points
    if points is not None and (points <= pool or points <= actor.max_action_points):
        return Cost(points)
    return Cost(max(pool, actor.max_action_points, 1), takes_all=True)


def price(actor: Combatant, points: int | None) -> Cost:
    """The same, but it refuses if the pool is short. It changes nothing."""
    due, pool = quote(actor, points), actor.action_points
    if due.points <= pool:
        return due
    if due.takes_all:
        raise actor.refusal(
            glossary.NOT_ENOUGH_ACTION_POINTS,
            "pool-not-full",
            glossary.ALL_AP_ACTION,
            "needs a full pool of {required} AP, has {available}",
            required=due.points,
            available=pool,
        )
    raise short_of(actor, due.points, glossary.ACTION_POINTS)


def short_of(actor: Combatant, points: int, rule: Rule) -> Refusal:
    code, facts = glossary.NOT_ENOUGH_ACTION_POINTS, {"required": points, "available": actor.action_points}
    return actor.refusal(code, "pool-short", rule, "needs {required} AP, has {available}", **facts)


def pay(actor: Combatant, due: Cost, rule: Rule = glossary.ACTION_POINTS) -> int:
    """Take a cost from the pool, and return it."""
    drop_task(actor)
    actor.action_points -= due.points
    actor.event(glossary.ACTION_POINTS_SPENT, rule, "{subject} spends {amount} AP.", amount=due.points)
    if due.takes_all:
        inflict(actor, "exposed", glossary.ALL_AP_ACTION)
    return due.points


def spend(actor: Combatant, label: Text, points: int | None, rule: Rule, changes: Sequence[Part] = ()) -> int:
    """Pay some AP (None for all) and what changes them, or refuse. Return the AP taken."""
    due = price(actor, None if points is None else points + total_of(list(changes)))
    return settle(actor, due, [Part(rule, label, due.points if points is None else points), *changes], rule)


def spend_on(actor: Combatant, action: str, rule: Rule, changes: Sequence[Part] = ()) -> int:
    """Pay for a row of the table `action-costs`."""
    row = actor.content.action_costs[action]
    return spend(actor, named(action, row.name), row.action_points, rule, changes)


def settle(actor: Combatant, due: Cost, parts: list[Part], rule: Rule) -> int:
    """Pay a cost, with modifiers that add up to it."""
    if gap := due.points - total_of(parts):
        parts = [*parts, Part(glossary.ALL_AP_ACTION, say("Takes the whole pool"), gap)]
    actor.trace.explain(parts, "action-points", actor.ref)
    return pay(actor, due, rule) if due.points else 0


def work_on(
    actor: Combatant, skill: Skill, target: str | None = None, points: int = LONG_ACTION_POINTS
) -> bool:
    """Put what the pool holds towards work that spans turns, and return whether it is now paid in full."""
    require_able(actor)
    parts = [Part(glossary.LONG_ACTIONS, title(skill), points)]
    parts += actor.effects(effects.TASK_COST, Situation(skill=skill), points)
    cost = actor.trace.explain(floored(parts, glossary.LONG_ACTIONS), "action-points", actor.ref)
    task, paid = actor.task, 0
    if task and task.skill is skill and task.target == target:
        paid = min(task.action_points_paid, cost)
        actor.task = None  # so that paying for it does not count as giving it up
    if paid < cost and not actor.action_points:
        price(actor, 1)  # refuses an empty pool
    paid += pay(actor, Cost(min(actor.action_points, cost - paid)), glossary.LONG_ACTIONS)
    if paid < cost:
        actor.task = Task(skill=skill, target=target, action_points_paid=paid)
        actor.event(
            glossary.TASK_CONTINUES,
            glossary.LONG_ACTIONS,
            "{subject} is busy with {skill}, with {amount} of {out_of} AP still to pay.",
            skill=title(skill),
            amount=cost - paid,
            out_of=cost,
        )
    return paid == cost


def drop_task(actor: Combatant) -> None:
    """Give up any work that spans turns, and the AP paid towards it."""
    if actor.task:
        actor.task = None
        actor.event(glossary.TASK_DROPPED, glossary.LONG_ACTIONS, "{subject} drops the work in hand.")


def _lacking(actor: Combatant, attribute: Attribute) -> Refusal:
    return actor.refusal(
        CANNOT_ACT,
        "attribute-at-zero",
        glossary.ATTRIBUTE_AT_ZERO,
        "{subject} has {attribute} 0",
        attribute=title(attribute),
    )
