"""Moves on random maps, against a search and a geometry that share nothing with the engine's."""

from collections import Counter
from heapq import heappop, heappush
from itertools import pairwise, product
from math import ceil
from random import Random

import pytest

from tests.support.maps import at, lies_on, pair, patch, random_map, random_place, solid_walls, touch, wall
from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.errors import InvalidInput, LimitExceeded, Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout import BattleMap, Character, Gait, MoveInput, Position, move
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.map.board import Board, place_of
from wasteland_engine.fallout.map.paths import FIFTHS, FURTHEST_REACH, MOST_SEARCHED, open_length
from wasteland_engine.fallout.turn.routes import carry_out, plan_move, squares_in_reach, way_towards
from wasteland_schema import call
from wasteland_schema.running import request_from

RATES = {"OPEN": 1, "MUD": 2, "THORNS": 3, "SWAMP": 3, "WATER": 4}
LENGTHS = {1: 5, 2: 7, 5: 11}  # by the square of the true length
TIRELESS = {"stats": {"maxActionPoints": 200}}
MOVERS = [
    {},
    {"actionPoints": 3},
    {"actionPoints": 0, "perks": [{"perk": "bonus-move"}]},
    {"stance": "CROUCHING", "perks": [{"perk": "bonus-move"}, {"perk": "charge"}]},
    {"stats": {"maxActionPoints": 2}, "perks": [{"perk": "bonus-move"}, {"perk": "charge"}]},
    {"stance": "PRONE", "stats": {"maxActionPoints": 3}},
    {"conditions": [{"kind": "stuck", "amount": 1}]},
    {"conditions": [{"kind": "stuck", "amount": 3}], "stats": {"maxActionPoints": 14}},
    {"conditions": [{"kind": "stuck", "amount": 3}], "stats": {"maxActionPoints": 3}},
    {"conditions": [{"kind": "stunned"}]},
    {"inventory": [{"name": "Anvil", "weight": 120}], "stats": {"maxActionPoints": 5}},
]


def sheet(place, **more):
    return request_from(MoveInput, {"character": {"position": vars(place), **more}}, Budget()).character


def combatant(place, **more):
    return load_one(Trace(RollingRequest(seed="routes")), BASE_GAME, sheet(place, **more))


def cost_of(actor, board, others, goal, gait=Gait.WALK):
    try:
        return plan_move(actor, board, others, goal, gait).cost
    except Refusal:
        return None


def free_squares(random, battle_map, count, size=4):
    walls = solid_walls(battle_map)
    squares = product(range(-size, size + 1), repeat=2)
    return random.sample([each for each in squares if not any(lies_on(each, *w) for w in walls)], count)


def cheapest_costs(battle_map, start, taken):
    """The AP to every square, by Dijkstra's search straight from the ruling."""
    walls, costs, queue = solid_walls(battle_map), {}, [(0, start)]
    rates = dict.fromkeys(product(range(-10, 11), repeat=2), 1)
    for each, (x, y) in product(battle_map.ground, rates):
        if (x - each.from_.x) * (x - each.to.x) <= 0 and (y - each.from_.y) * (y - each.to.y) <= 0:
            rates[x, y] = RATES[each.terrain]
    while queue:
        cost, here = heappop(queue)
        if here in costs:
            continue
        costs[here] = ceil(cost / 5)
        for dx, dy in product(range(-2, 3), repeat=2):
            there, length = (here[0] + dx, here[1] + dy), LENGTHS.get(dx * dx + dy * dy)
            if not length or there not in rates or there in costs:
                continue
            entered = {there}
            if length == 11:  # the squares on either side of its middle
                entered |= {(here[0] + side(dx / 2), here[1] + side(dy / 2)) for side in (ceil, _floor)}
            if not entered & taken and not any(touch(here, there, *each) for each in walls):
                heappush(queue, (cost + length * max(rates[each] for each in entered), there))
    return costs


def _floor(number):
    return int(number // 1)


@pytest.mark.parametrize("seed", range(8))
def test_a_move_costs_what_the_cheapest_way_does(seed):
    random = Random(seed)
    battle_map = random_map(random, 4, 30 if seed % 4 == 0 else 8, patches=seed)
    start, *taken = free_squares(random, battle_map, 6)
    board, actor = Board(battle_map, Budget()), combatant(at(*start), **TIRELESS)
    others = [combatant(at(*square)) for square in taken]
    expected = cheapest_costs(battle_map, start, set(taken))
    del expected[start]
    for goal in product(range(-5, 6), repeat=2):
        assert cost_of(actor, board, others, at(*goal)) == expected.get(goal), goal
    near = {square: cost for square, cost in expected.items() if cost <= 6}
    assert squares_in_reach(actor, board, others, Gait.WALK, 6) == near


@pytest.mark.parametrize("seed", range(10))
def test_nobody_goes_through_a_wall_or_gains_by_stopping_on_the_way(seed):
    random = Random(seed)
    battle_map = random_map(random, 4, 10, patches=3)
    board, walls, compared = Board(battle_map, Budget()), solid_walls(battle_map), 0
    places = [random_place(random, 4, step=0.25) for _ in range(8)]
    others = [combatant(random_place(random, 4)) for _ in range(3)]
    costs = {}
    for start in places:
        actor = combatant(start, **TIRELESS)
        for goal in places:
            if (cost := cost_of(actor, board, others, goal)) is None:
                continue
            costs[start, goal], path = cost, plan_move(actor, board, others, goal, Gait.WALK).path
            assert (path[0], path[-1]) == (start, goal)
            for a, b in pairwise(map(pair, path)):
                assert a != b
                touched = [each for each in walls if touch(a, b, *each)]
                assert all(a == pair(start) and lies_on(a, *each) for each in touched)
    for a, b, c in product(places, repeat=3):
        if a != c and (a, b) in costs and (b, c) in costs:
            assert costs[a, c] <= costs[a, b] + costs[b, c]
            compared += 1
    assert compared


@pytest.mark.parametrize(("seed", "mover"), list(enumerate(MOVERS)))
def test_the_squares_in_reach_are_those_that_a_move_accepts(seed, mover):
    random = Random(seed)
    battle_map = random_map(random, 3, 6, patches=6)
    start, *taken = free_squares(random, battle_map, 4, size=2)
    board, actor = Board(battle_map, Budget()), combatant(at(*start), **mover)
    others = [combatant(at(*square)) for square in taken]
    squares = list(product(range(-5, 6), repeat=2))
    for gait in Gait:
        reach = squares_in_reach(actor, board, others, gait)
        assert [reach.get(each) for each in squares] == [
            cost_of(actor, board, others, at(*each), gait) for each in squares
        ]
        for square in random.sample(sorted(reach), min(len(reach), 4)):
            double = combatant(at(*start), **mover)
            plan = plan_move(double, board, others, place_of(square), gait)
            metres, cost = carry_out(plan)
            assert (plan.path_for(metres)[-1], double.action_points) == (
                double.position,
                actor.action_points - cost,
            )
            parts, _, _ = double.trace.modifiers[-1]
            assert sum(part.value for part in parts) == cost
            assert "Takes the whole pool" not in [part.label.template for part in parts] or plan.due.takes_all
            assert cost == reach[square] if metres == plan.metres else double.has("stuck")


@pytest.mark.parametrize("mover", MOVERS)
@pytest.mark.parametrize("gait", list(Gait))
def test_a_straight_move_is_the_same_with_an_empty_map(mover, gait):
    def outcome(**more):
        request = {"seed": "1", "character": {"position": {}, **mover}, "gait": gait, **more}
        try:
            return call("move", request) | {"path": None}
        except Refusal as refused:
            return refused.detail

    for x in (1, 2, 5, 12):
        assert outcome(to={"x": x}, map={}) == outcome(to={"x": x})


def test_a_way_towards_a_goal_ignores_the_pool_and_is_empty_if_there_is_none():
    cell = [wall(19, -1, 21, -1), wall(21, -1, 21, 1), wall(21, 1, 19, 1), wall(19, 1, 19, -1)]
    board = Board(BattleMap(walls=tuple(cell), ground=(patch(2, -9, 2, 9, "MUD"),)), Budget())
    actor = combatant(at(0, 0), actionPoints=0)
    assert way_towards(actor, board, (4, 0)) == [((1, 0), 1), ((2, 0), 3), ((3, 0), 4), ((4, 0), 5)]
    assert way_towards(actor, board, (-500, 0))[-1] == ((-500, 0), 500)
    assert way_towards(actor, board, (20, 0)) == way_towards(actor, board, (0, 0)) == []


def test_a_search_of_a_large_map_gives_up_within_the_budget():
    posts = [wall(-499, -499, -499, -499), wall(499, 499, 499, 499)]
    cell = [wall(4, -1, 6, -1), wall(6, -1, 5, 1), wall(5, 1, 4, -1)]
    request = MoveInput(
        seed="1", character=sheet(at(0, 0)), to=at(5, 0), map=BattleMap(walls=(*posts, *cell))
    )
    with pytest.raises(Refusal) as caught:
        move(request)
    assert caught.value.cause == "no-path"


def room(door):
    """Six metres square, far out on a wide map. Any door is on the side away from the origin."""
    back = [wall(23.5, -3.5, 23.5, -0.5), wall(23.5, 0.5 if door else -0.5, 23.5, 2.5)]
    sides = [wall(17.5, y, 23.5, y) for y in (-3.5, 2.5)]
    posts = [wall(corner, corner, corner + 1, corner) for corner in (-200, 200)]
    return [wall(17.5, -3.5, 17.5, 2.5), *back, *sides, *posts]


@pytest.mark.parametrize("guards", [[], [at(23, 0), at(24, 0)]], ids=["no door", "someone in the door"])
def test_a_shut_room_is_given_up_without_searching_the_map(guards):
    budget = Budget()
    board, before = Board(BattleMap(walls=tuple(room(door=bool(guards)))), budget), budget.work_left
    assert cost_of(combatant(at(0, 0), **TIRELESS), board, list(map(combatant, guards)), at(20, 0)) is None
    assert before - budget.work_left < 50_000  # to search 20,000 squares costs 360,000


def test_a_long_way_to_an_open_door_is_still_found():
    board = Board(BattleMap(walls=(*room(door=True), wall(9.5, -40, 9.5, 40))), Budget())
    assert cost_of(combatant(at(0, 0), **TIRELESS), board, [], at(20, 0)) > 80


def test_every_square_that_can_be_in_reach_is_within_a_search():
    side = range(-FURTHEST_REACH, FURTHEST_REACH + 1)
    inside = Counter(open_length(x, y) <= FURTHEST_REACH * FIFTHS for x in side for y in side)
    assert inside[True] < MOST_SEARCHED


def test_no_way_leaves_the_edge_of_the_world():
    actor, board = combatant(at(1_000_000, 0)), Board(BattleMap(), Budget())
    assert max(x for x, _ in squares_in_reach(actor, board, [], Gait.WALK)) == 1_000_000


@pytest.mark.parametrize(
    ("more", "pointer"),
    [
        ({"to": None}, "/to"),
        ({"distance": 3}, "/distance"),
        ({"terrain": "MUD"}, "/terrain"),
        ({"character": {}}, "/character/position"),
        ({"bystanders": [{"ref": "character"}]}, "/bystanders/0/ref"),
    ],
)
def test_a_move_on_a_map_names_the_field_that_is_wrong(more, pointer):
    with pytest.raises(InvalidInput) as caught:
        call("move", {"character": {"position": {}}, "to": {"x": 3}, "map": {}, **more})
    assert [problem.pointer for problem in caught.value.problems] == [pointer]


def test_a_move_wider_than_any_map_is_refused_at_once():
    request = MoveInput(character=Character(position=Position()), to=at(0, 1_001), map=BattleMap())
    with pytest.raises(LimitExceeded) as caught:
        move(request)
    assert caught.value.limit == "map_size"


def test_the_others_of_a_batch_are_in_the_way():
    characters = [{"ref": "ian", "position": {}}, {"ref": "tycho", "position": {"x": 1}}]
    step = {"move": {"character": "ian", "to": {"x": 2}, "map": {}}}
    result = call("batch", {"characters": characters, "steps": [step]})
    assert [each["actionPoints"] for each in result["characters"]] == [4, 7]
