"""The baseline of the tactics: attack the nearest with what is in hand.

It is no straw man. It stands up, readies its weapon, fires bursts, and walks round walls to get within range.
"""

from collections.abc import Iterator
from contextlib import suppress

from wasteland_engine.core.errors import Refusal
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat.attempt import ATTACK, BURST, THROW, Attempt
from wasteland_engine.fallout.combat.plan import plan_attack
from wasteland_engine.fallout.combat.ranges import accurate_range, reach_of
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.combat.weapon_use import WeaponUse
from wasteland_engine.fallout.fight import actions
from wasteland_engine.fallout.fight.actions import Action, plan_route, rehearse
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.gear.weapons import natural_weapons
from wasteland_engine.fallout.geometry import distance, exact_distance
from wasteland_engine.fallout.map.board import place_of
from wasteland_engine.fallout.tables.weapons import GearCondition
from wasteland_engine.fallout.turn.routes import squares_in_reach, way_towards
from wasteland_engine.fallout.turn.types import Gait
from wasteland_engine.fallout.types import Position

_MAIN = WeaponSlot.MAIN


def attack_the_nearest(battle: Battle) -> Action:
    actor = battle.current
    assert actor is not None
    return next(_wishes(battle, actor), None) or actions.end_turn(actor)


def _wishes(battle: Battle, actor: Combatant) -> Iterator[Action]:
    """What it can do, of what it would like to, best first."""
    weapon = actor.weapon
    chores = [actions.stand_up(actor)] if actor.is_down else []
    if weapon and (weapon.dropped or weapon.jammed or weapon.loaded == 0):
        chores += [chore(actor, _MAIN) for chore in (actions.pick_up, actions.clear_jam, actions.reload)]
    yield from filter(rehearse, chores)
    is_armed = (
        weapon and weapon.in_hand and weapon.loaded != 0 and weapon.condition is not GearCondition.DAMAGED
    )
    if chores and is_armed:  # it waits for the AP
        return
    fists = natural_weapons(actor.content, actor.sheet.race, actor.sheet.creature)[0]
    use = WeaponUse(actor, weapon if weapon and is_armed else fists)
    target = min(battle.enemies_of(actor), key=lambda each: exact_distance(where(actor), where(each)))
    if not _is_in_range(battle, use, where(actor), target):
        yield from _walks(battle, use, target)
    elif use.figures.set_up_rounds and weapon and not weapon.set_up:
        yield from filter(rehearse, [actions.set_up_weapon(actor, _MAIN)])
    attempts = [Attempt(BURST), Attempt(ATTACK), Attempt(THROW)]
    for attempt in attempts if is_armed else [Attempt(ATTACK, natural_attack=fists.catalog_id)]:
        with suppress(Refusal):
            yield actions.attack(plan_attack(battle.scene(actor, target), attempt))


def _is_in_range(battle: Battle, use: WeaponUse, place: Position, target: Combatant) -> bool:
    """In sight, and within both the weapon's range and the accurate one."""
    situation = use.situation(Attempt(ATTACK).aim)
    accurate = accurate_range(use.wielder, use, situation)
    reach, _ = reach_of(use.wielder, use, situation, battle.setting.rules, accurate)
    metres = distance(place, where(target))
    return all(limit is None or metres <= limit for limit in (accurate, reach)) and battle.board.sees(
        place, where(target)
    )


def _walks(battle: Battle, use: WeaponUse, target: Combatant) -> Iterator[Action]:
    """To the nearest square that is in range, or else as far as it can along the way to the target."""
    actor, board = use.wielder, battle.board
    reach = squares_in_reach(actor, board, battle.actors, Gait.WALK)
    goal = next((each for each in reach if _is_in_range(battle, use, place_of(each), target)), None)
    way = [each for each, _ in way_towards(actor, board, board.square_of(where(target))) if each in reach]
    if goal := goal or (way[-1] if way else None):
        with suppress(Refusal):
            yield actions.move(plan_route(battle, actor, place_of(goal)))
