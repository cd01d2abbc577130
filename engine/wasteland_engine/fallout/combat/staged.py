"""An attack, a burst and a throw, each in three stages: planning it, playing it and telling it.

Together those are more code than a processor's caches hold, so a busy server takes them in turns.
"""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import adopting
from wasteland_engine.core.stages import Stages
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.combat import types
from wasteland_engine.fallout.combat.attack import Resolution, resolve_attack
from wasteland_engine.fallout.combat.orders import close_attack, plan_order
from wasteland_engine.fallout.combat.plan import Plan
from wasteland_engine.fallout.content import Content


def attack(request: types.AttackInput, budget: Budget | None, content: Content) -> Stages[types.AttackResult]:
    plan, resolution = yield from _played(Trace(request, budget), content, request)
    return adopting(types.AttackResult, close_attack(plan, resolution))


def burst(request: types.BurstInput, budget: Budget | None, content: Content) -> Stages[types.BurstResult]:
    plan, resolution = yield from _played(Trace(request, budget), content, request)
    return types.BurstResult(
        **close_attack(plan, resolution),
        rounds_fired=plan.rounds_fired,
        rounds_hit=resolution.roll.rounds_hit,
        intercepted_by=plan.interceptor.ref if plan.interceptor else None,
        blocked=plan.blocked,
    )


def throw(request: types.ThrowInput, budget: Budget | None, content: Content) -> Stages[types.ThrowResult]:
    plan, resolution = yield from _played(Trace(request, budget), content, request)
    return types.ThrowResult(**close_attack(plan, resolution), caught=resolution.course.caught)


def _played(trace: Trace, content: Content, order: types.Order) -> Stages[tuple[Plan, Resolution]]:
    plan = plan_order(trace, content, order)
    yield
    resolution = resolve_attack(plan)
    yield
    return plan, resolution
