"""First aid and technical work, whose AP may be paid over several turns."""

from collections.abc import Sequence

from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.action_points import Price, pay, price, require_able
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.parts import Part, explain
from wasteland_engine.fallout.character.sheet import Task
from wasteland_engine.fallout.character.skills import SKILL_NAMES
from wasteland_engine.fallout.terms import Skill

LONG_ACTION_POINTS = 15


def work_on(actor: Actor, skill: Skill, target: str | None = None, changes: Sequence[Part] = ()) -> bool:
    """Put what the pool holds towards the cost, and return whether it is now paid in full."""
    require_able(actor)
    parts = [Part(glossary.LONG_ACTIONS, SKILL_NAMES[skill], LONG_ACTION_POINTS), *changes]
    cost = explain(actor.trace, parts, "action-points", actor.ref)
    task, paid = actor.sheet.task, 0
    if task and (task.skill, task.target) == (skill, target):
        paid = min(task.action_points_paid, cost)
        actor.update(task=None)  # so that paying for it does not count as giving it up
    if paid < cost and not actor.action_points:
        price(actor, 1)  # refuses an empty pool
    paid += pay(actor, Price(min(actor.action_points, cost - paid)), glossary.LONG_ACTIONS)
    if paid < cost:
        actor.update(task=Task(skill=skill, target=target, action_points_paid=paid))
        text = f"is busy with {SKILL_NAMES[skill]}, with {cost - paid} of {cost} AP still to pay"
        actor.event(glossary.TASK_CONTINUES, glossary.LONG_ACTIONS, text, cost - paid)
    return paid == cost
