"""Walking, running, charging and wading out of glue."""

from typing import Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import NOTHING_TO_DO, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, named, say, standing_for, title
from wasteland_engine.fallout.character.action_points import (
    Cost,
    price,
    require_able,
    require_perk,
    settle,
    short_of,
)
from wasteland_engine.fallout.character.afflictions import CRIPPLED_LEGS
from wasteland_engine.fallout.character.checks import attribute_check, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure, inflict, write_condition
from wasteland_engine.fallout.character.effects import ANYWHERE
from wasteland_engine.fallout.character.equipment import HANDS
from wasteland_engine.fallout.character.glossary import CREATURE_BODIES, OUT_OF_RANGE
from wasteland_engine.fallout.character.supplies import carried_weight
from wasteland_engine.fallout.character.types import TurnRecord, WeaponSlot
from wasteland_engine.fallout.geometry import distance
from wasteland_engine.fallout.hazards.gas import leave_smoke_behind
from wasteland_engine.fallout.map.types import Terrain
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.combat import MovementCost
from wasteland_engine.fallout.tables.weapons import GLUE_STEP_ACTION_POINTS, GLUE_STEP_DC
from wasteland_engine.fallout.turn import glossary
from wasteland_engine.fallout.turn.glossary import CANNOT_MOVE
from wasteland_engine.fallout.turn.hands import take_down
from wasteland_engine.fallout.turn.types import Gait
from wasteland_engine.fallout.types import Attribute, Position, Stat

_CHARGE: Final = "charge"
_WATER: Final = Terrain.WATER
_RUN: Final = Gait.RUN
_WALK: Final = Gait.WALK
_CHARGING: Final = Gait.CHARGE
_IN_USE: Final = (*HANDS, WeaponSlot.MOUNT)
# A speed is the metres that this many AP cover.
_SPEED_POINTS: Final = 100
_RUNNING_SPEED: Final = 2 * _SPEED_POINTS
_THROUGH_GLUE: Final = standing_for("glue", say("through glue"))


def make_move(
    actor: Combatant,
    goal: Position | None,
    length: int | None = None,
    terrain: Terrain = Terrain.OPEN,
    gait: Gait = Gait.WALK,
) -> tuple[int, int]:
    """Move along a path of this length, or else straight to the goal. Return the metres and the AP."""
    wanted = _path_length(actor, goal, length)
    require_able(actor)
    require_legs(actor)
    require_bearable_load(actor, terrain)
    going = dearest_going(actor, terrain)
    rule = require_gait(actor, gait, going)
    glued = min(wanted, metres_of_glue(actor))
    free, rate = min(wanted - glued, free_metres(actor)), going.action_points
    points = (wanted - glued) * rate
    parts = metres_parts(actor, wanted - glued, going, points) if wanted > glued else []
    parts += savings(actor, points, free * rate, gait, rule)
    due = price_move(actor, wanted, total_of(parts) + glued * GLUE_STEP_ACTION_POINTS, gait)

    moved, cost = set_out(actor, wanted, glued, free, parts, due, gait, rule)
    if moved:
        _go_straight(actor, goal, moved / wanted)
        arrive(actor, moved, glued, going, gait, rule)
    return moved, cost


def set_out(
    actor: Combatant, metres: int, glued: int, free: int, parts: list[Part], due: Cost, gait: Gait, rule: Rule
) -> tuple[int, int]:
    """Wade through any glue, and pay for the move as far as it gets. Return the metres and the AP."""
    moved = _wade(actor, glued)
    wading = min(moved + 1, glued) * GLUE_STEP_ACTION_POINTS  # a step that fails is paid for too
    if moved == glued:
        moved = metres
    else:
        free, parts = 0, []
        due = due if due.takes_all else Cost(wading)
    if wading:
        parts = [Part(glossary.GLUE_STEPS, say("Glue"), wading), *parts]
    cost = settle(actor, due, parts, rule)
    if free:
        record = actor.turn or TurnRecord()
        actor.turn = evolve(record, free_meters_used=record.free_meters_used + free)
    if gait is _CHARGING:
        inflict(actor, "exposed", rule)
    return moved, cost


def arrive(actor: Combatant, metres: int, glued: int, going: MovementCost, gait: Gait, rule: Rule) -> None:
    """What follows once a character is in its new place."""
    for slot in _IN_USE:
        take_down(actor, slot)
    _record_move(actor, metres, _THROUGH_GLUE if metres <= glued else _manner(going), gait, rule)
    leave_smoke_behind(actor)


def require_legs(actor: Combatant, *, despite_stun: bool = False) -> None:
    """Refuse a character who cannot move at all, whatever it carries."""
    rule = glossary.MOVEMENT
    if (creature := actor.steady_figures.creature) and not creature.can_move:
        raise actor.refusal(CANNOT_MOVE, "rooted", CREATURE_BODIES, "{subject} is rooted to the spot")
    if actor.has("stunned") and not despite_stun:
        raise actor.refusal(CANNOT_MOVE, "condition", rule, "{subject} is stunned", condition="stunned")
    if _crippled_legs(actor) == len(CRIPPLED_LEGS):
        raise actor.refusal(CANNOT_MOVE, "crippled-legs", rule, "{subject} is crippled in both legs")


def dearest_going(actor: Combatant, terrain: Terrain) -> MovementCost:
    """What a metre of this ground costs the character as it is."""
    hindrances = [actor.stance.label]
    if _crippled_legs(actor):
        hindrances.append("lame")
    if actor.has("coughing"):
        hindrances.append("coughing")
    dearest = actor.content.movement_costs[terrain.label]
    for going in hindrances:
        row = actor.content.movement_costs.get(going)
        if row and row.action_points > dearest.action_points:
            dearest = row
    if changes := actor.effects(effects.METER_COST, ANYWHERE, dearest.action_points):
        return evolve(dearest, action_points=max(1, dearest.action_points + total_of(changes)))
    return dearest


def free_metres(actor: Combatant) -> int:
    """The metres left this turn that cost no AP."""
    return max(0, actor.adjusted(effects.FREE_MOVEMENT) - (actor.turn.free_meters_used if actor.turn else 0))


def metres_of_glue(actor: Combatant) -> int:
    stuck = actor.condition("stuck")
    return stuck.amount or 1 if stuck else 0


def speed_of(actor: Combatant, gait: Gait) -> int:
    if gait is _WALK:
        return _SPEED_POINTS
    if gait is _RUN:
        return actor.adjusted(effects.RUNNING_SPEED, _RUNNING_SPEED)
    return _SPEED_POINTS * actor.perk_amount(_CHARGE)


def can_charge(actor: Combatant) -> bool:
    return actor.rank(_CHARGE) > 0


def metres_for(actor: Combatant, gait: Gait, points: int) -> int:
    """How far some AP go over open ground."""
    return points * speed_of(actor, gait) // _SPEED_POINTS


def points_at(speed: int, walking_points: int) -> int:
    """The AP, at some speed, of ground that takes this many to walk. One that is partly used is spent."""
    return -(-walking_points * _SPEED_POINTS // speed)


def can_swim(actor: Combatant) -> bool:
    return carried_weight(actor) <= actor.stat(Stat.LIGHT_LOAD)


def _crippled_legs(actor: Combatant) -> int:
    if not actor.has_conditions:
        return 0
    return actor.is_crippled(CRIPPLED_LEGS[0]) + actor.is_crippled(CRIPPLED_LEGS[1])


def _path_length(actor: Combatant, goal: Position | None, length: int | None) -> int:
    if actor.position is None or goal is None:
        if length is None:
            raise InvalidInput.at(
                "/distance", say("give a `distance`, or `to` for a character with a `position`")
            )
        return length
    straight = distance(actor.position, goal)
    if length is None and actor.position == goal:
        raise actor.refusal(NOTHING_TO_DO, "already-there", glossary.MOVEMENT, "{subject} is already there")
    if length is not None and length < straight:
        raise InvalidInput.at(
            "/distance", say("`to` is {straight} m away, so the path cannot be shorter", straight=straight)
        )
    return length or max(straight, 1)


def require_bearable_load(actor: Combatant, terrain: Terrain) -> None:
    swimming, code, rule = terrain is _WATER, CANNOT_MOVE, glossary.OVERLOAD
    carried, most = carried_weight(actor), actor.stat(Stat.LIGHT_LOAD if swimming else Stat.FULL_LOAD)
    if carried <= most:
        return
    load = {"required": carried, "available": most}
    if swimming:
        raise actor.refusal(
            code, "sinks", rule, "{subject} carries {required} lb, and can swim with {available}", **load
        )
    raise actor.refusal(
        code, "overloaded", rule, "{subject} carries {required} lb, and can move with {available}", **load
    )


def require_gait(actor: Combatant, gait: Gait, going: MovementCost) -> Rule:
    """Refuse a gait that the character cannot keep here, and otherwise return its rule."""
    if gait is _WALK:
        return glossary.MOVEMENT
    rule = require_perk(actor, _CHARGE) if gait is Gait.CHARGE else glossary.RUNNING
    if speed_of(actor, Gait.RUN) <= 0:
        bar = actor.effects(effects.RUNNING_SPEED, ANYWHERE, _RUNNING_SPEED)[-1]
        raise actor.refusal(CANNOT_MOVE, "cannot-run", bar.rule, "{subject} cannot run or charge")
    if going.action_points > 1 or actor.has("stuck"):
        rule, manner = glossary.RUNNING, _THROUGH_GLUE if actor.has("stuck") else _manner(going)
        raise actor.refusal(
            CANNOT_MOVE, "slow-going", rule, "{subject} cannot run or charge {manner}", manner=manner
        )
    return rule


def metres_parts(actor: Combatant, metres: int, going: MovementCost, points: int) -> list[Part]:
    """The AP of these metres: what they would cost anyone, and what the character's effects add."""
    label = say("{distance} m {manner}", distance=metres, manner=_manner(going))
    usual = actor.content.movement_costs[going.going].action_points
    if usual == going.action_points:
        return [Part(glossary.MOVEMENT, label, points)]
    plain, source = (
        points * usual // going.action_points,
        actor.effects(effects.METER_COST, ANYWHERE, usual)[-1],
    )
    return [Part(glossary.MOVEMENT, label, plain), Part(source.rule, source.label, points - plain)]


def savings(actor: Combatant, points: int, free_points: int, gait: Gait, rule: Rule) -> list[Part]:
    """What free metres, and then the gait, take off the AP of a walk."""
    parts = []
    if free_points:
        source = actor.effects(effects.FREE_MOVEMENT)[0]
        parts.append(Part(source.rule, source.label, -free_points))
    if gait is not _WALK:
        paid, speed = points - free_points, speed_of(actor, gait)
        usual = points_at(_RUNNING_SPEED if gait is _RUN else speed, paid)
        parts.append(Part(rule, title(gait), usual - paid))
        if change := points_at(speed, paid) - usual:
            source = actor.effects(effects.RUNNING_SPEED, ANYWHERE, _RUNNING_SPEED)[-1]
            parts.append(Part(source.rule, source.label, change))
    return parts


def price_move(actor: Combatant, metres: int, cost: int, gait: Gait) -> Cost:
    pool = actor.action_points
    if gait is _RUN:
        due, rule = price(actor, None), glossary.RUNNING
        if cost > pool:
            facts = {
                "required": metres,
                "available": metres_for(actor, gait, pool) + free_metres(actor),
            }
            raise actor.refusal(
                OUT_OF_RANGE, "too-far", rule, "{subject} can run {available} m, not {required}", **facts
            )
        return due
    # `price` would let a whole turn buy any distance. It may buy one metre that is otherwise out of reach.
    if cost > pool and metres > 1:
        raise short_of(actor, cost, glossary.MOVEMENT)
    return price(actor, cost)


def _wade(actor: Combatant, metres: int) -> int:
    """Try to get this far through glue, and return the metres gained."""
    for gained in range(metres):
        check = attribute_check(actor, Attribute.STRENGTH, GLUE_STEP_DC)
        if not roll_check(actor, check, glossary.GLUE_CHECK, glossary.GLUE_STEPS).success:
            return gained
        stuck = actor.condition("stuck")
        if stuck and stuck.amount and stuck.amount > 1:
            write_condition(actor, evolve(stuck, amount=stuck.amount - 1))
        else:
            cure(actor, "stuck", glossary.GLUE_STEPS)
    return metres


def _go_straight(actor: Combatant, goal: Position | None, share: float) -> None:
    start = actor.position
    if goal and share == 1:
        actor.move_to(goal)
    elif goal and start:
        x, y = start.x + (goal.x - start.x) * share, start.y + (goal.y - start.y) * share
        actor.move_to(Position(x=round(x, 3), y=round(y, 3)))


def _record_move(actor: Combatant, metres: int, manner: Text, gait: Gait, rule: Rule) -> None:
    facts: dict[str, object] = {"amount": metres, "cause": manner, "state": str(gait)}
    if actor.position:
        facts.update(x=actor.position.x, y=actor.position.y)
    if gait is _WALK:
        actor.event(glossary.MOVED, rule, "{subject} moves {amount} m {cause}.", **facts)
    elif gait is _RUN:
        actor.event(glossary.MOVED, rule, "{subject} runs {amount} m {cause}.", **facts)
    else:
        actor.event(glossary.MOVED, rule, "{subject} charges {amount} m {cause}.", **facts)


def _manner(going: MovementCost) -> Text:
    return named(going.going, going.manner)
