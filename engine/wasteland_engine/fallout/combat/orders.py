"""From the request for an attack to its plan, and from what came of it to the fields of the result."""

from typing import Any, cast

from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.loading import characters_of, load_to_read, role, roles
from wasteland_engine.fallout.combat import types
from wasteland_engine.fallout.combat.attack import Resolution
from wasteland_engine.fallout.combat.attempt import ATTACK, BURST, THROW, Attempt, Setting
from wasteland_engine.fallout.combat.narration import summarize
from wasteland_engine.fallout.combat.plan import Plan, plan_attack
from wasteland_engine.fallout.combat.scene import Scene, set_scene
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.lookup import look_up
from wasteland_engine.fallout.geometry import on_map
from wasteland_engine.fallout.map.board import board_of


def read_order(trace: Trace, content: Content, order: types.Order) -> tuple[Scene, Attempt]:
    """A request as the rules take it."""
    scene = read_scene(trace, content, order)
    scene.attacker.fill_in()
    if isinstance(order, types.AttackOrder):
        attempt = Attempt(
            ATTACK, order.aim, order.technique, order.natural_attack, from_mount=order.from_mount
        )
        if order.techniques:
            attempt = attempt._replace(techniques=tuple(order.techniques), sweep_to=order.sweep_to)
        return scene, attempt
    if isinstance(order, types.BurstOrder):
        return scene, Attempt(BURST, both_hands=order.both_hands, from_mount=order.from_mount)
    others = {actor.ref: actor for actor in scene.everyone[1:]}
    for place, ref in enumerate(order.facing_away):
        if ref != scene.attacker.ref:
            look_up(others, ref, say("target or bystander"), f"/facingAway/{place}")
    return scene, Attempt(
        THROW,
        order.aim,
        both_hands=order.both_hands,
        catcher=look_up(others, order.catcher, say("target or bystander"), "/catcher")
        if order.catcher
        else None,
        facing_away=order.facing_away,
        shouted_warning=order.shouted_warning,
        from_mount=order.from_mount,
    )


def read_scene(trace: Trace, content: Content, request: types.AttackSetting | types.LineOfFireInput) -> Scene:
    """Load a request's attacker, target and bystanders, none of them filled in yet."""
    present = [role(request.attacker, "attacker")]
    if request.target:
        present.append(role(request.target, "target"))
    if request.bystanders:
        present += roles(request.bystanders, "bystanders", "bystander")
    others = load_to_read(trace, content, *present)
    attacker, target = others.pop(0), others.pop(0) if request.target else None
    board = board_of(request.map, trace.budget) if request.map else None
    if isinstance(request, types.AttackSetting):
        setting = Setting(request.rules, request.cover, request.lighting, request.modifier, board)
    else:
        setting = Setting(request.rules, request.cover, board=board)
    spot = request.target_point if isinstance(request, types.ThrowOrder) else None
    return set_scene(attacker, target, others, setting, request.distance, spot)


def plan_order(trace: Trace, content: Content, order: types.Order) -> Plan:
    """The plan of an attack that is really made, whose result gives everyone back."""
    scene, attempt = read_order(trace, content, order)
    for actor in [scene.target, *scene.company]:
        if actor:
            actor.fill_in()
    return plan_attack(scene, attempt)


def close_attack(plan: Plan, resolution: Resolution) -> dict[str, Any]:
    """The fields of a `CombatResult`."""
    scene, roll, course = plan.declared, resolution.roll, resolution.course
    summary = summarize(plan, roll, course, resolution.damage)
    fields = cast(dict[str, Any], plan.attacker.trace.close_rolled(summary))
    fields["outcome"] = roll.outcome
    fields["total"] = roll.total
    fields["damage"] = resolution.damage
    fields["action_point_cost"] = plan.cost.points
    fields["attacker"] = scene.attacker.to_character()
    fields["target"] = scene.target.to_character() if scene.target else None
    fields["bystanders"] = characters_of(scene.company) if scene.company else ()
    fields["landing"] = on_map(course.landing) if course.landing else None
    return fields
