"""Attacks and traps on random maps: no harm, and nobody, goes through a solid wall."""

from random import Random

import pytest

from tests.support.maps import at, lies_on, pair, random_map, random_place, solid_walls, touch
from wasteland_engine import fallout
from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_schema import call
from wasteland_schema.running import request_from

ATTACKS = {
    "line": (fallout.attack, fallout.AttackInput, {"kind": "PISTOL", "line": True, "range": 20}),
    "burst": (fallout.burst, fallout.BurstInput, {"kind": "SMG", "burst": {"rounds": 10}}),
    "blast": (
        fallout.throw,
        fallout.ThrowInput,
        {"kind": "THROWN", "blast": [{"radius": 6, "percent": 100}]},
    ),
}


def scenes(kind, count):
    """Each result that is not refused, with its request and the solid walls. Nobody starts on one."""
    operation, model, weapon = ATTACKS[kind]
    attacker = {"weapon": {"damage": "1d4", **weapon}, "stats": {"criticalChance": 30, "fumbleChance": 10}}
    blank = request_from(model, {"attacker": attacker, "target": {"hitPoints": 35}, "modifier": 30}, Budget())
    for seed in range(count):
        random = Random(seed)
        battle_map = random_map(random, 4, 8)
        walls = solid_walls(battle_map)
        places = [random_place(random, 3) for _ in range(10)]
        start, *rest = [each for each in places if not any(lies_on(pair(each), *wall) for wall in walls)]
        target, *others = [evolve(blank.target, position=place) for place in rest]
        placed = {"attacker": evolve(blank.attacker, position=start), "target": target}
        request = evolve(blank, seed=str(seed), map=battle_map, bystanders=tuple(others), **placed)
        if is_parted(start, target.position, walls):
            with pytest.raises(Refusal, match="solid wall"):
                operation(request)
        else:
            yield request, operation(request), walls


def is_parted(start, end, walls):
    return any(touch(pair(start), pair(end), *wall) for wall in walls)


@pytest.mark.parametrize("kind", ATTACKS)
def test_nothing_goes_through_a_solid_wall(kind):
    harmed = sheltered = 0
    for request, result, walls in scenes(kind, 200):
        source = result.landing or request.attacker.position
        assert not is_parted(request.attacker.position, source, walls)
        cast = zip((request.target, *request.bystanders), (result.target, *result.bystanders), strict=True)
        for before, after in cast:
            assert not is_parted(before.position, after.position, walls)
            if is_parted(source, before.position, walls):
                assert after.hit_points == before.hit_points
                sheltered += 1
            harmed += after.hit_points < before.hit_points
    assert min(harmed, sheltered) > 30


@pytest.mark.parametrize("kind", ATTACKS)
def test_an_empty_map_changes_nothing_but_knockback(kind):
    for request, _, _ in scenes(kind, 40):
        without, on_one = (
            ATTACKS[kind][0](evolve(request, map=each)) for each in (None, fallout.BattleMap())
        )
        assert without == on_one or "knocked-back" in [event.kind for event in without.events]


def test_gas_from_a_trap_stops_at_a_wall():
    trap = {"catalogId": "gas-trap", "gas": "SLEEP", "position": {}}
    sides = [{"position": vars(at(x, 0))} for x in (-1, 1)]
    battle_map = {"walls": [{"from": {"x": 0.5, "y": -1}, "to": {"x": 0.5, "y": 1}}]}
    result = call("triggerTrap", {"seed": "1", "trap": trap, "bystanders": sides, "map": battle_map})
    assert {event["subject"] for event in result["events"]} == {None, "bystander-0"}


@pytest.mark.parametrize(
    ("operation", "request_", "pointer"),
    [
        ("attack", {"attacker": {}, "target": {"position": {}}}, "/attacker/position"),
        ("lineOfFire", {"attacker": {"position": {}}, "target": {}}, "/target/position"),
        ("throwOdds", {"attacker": {}, "targetPoint": {"x": 2}}, "/attacker/position"),
        ("setTrap", {"trap": {"catalogId": "claymore"}}, "/trap/position"),
    ],
)
def test_a_map_needs_positions(operation, request_, pointer):
    with pytest.raises(InvalidInput) as caught:
        call(operation, {**request_, "map": {}})
    assert [problem.pointer for problem in caught.value.problems] == [pointer]
