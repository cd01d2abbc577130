"""Sight, cover, squares and ground."""

from random import Random

import pytest

from tests.support.maps import at, lies_on, pair, patch, random_map, random_place, solid_walls, touch, wall
from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.fallout import BattleMap, Terrain
from wasteland_engine.fallout.map import board as board_module
from wasteland_engine.fallout.map.board import Board


def board_of(*walls, ground=()):
    return Board(BattleMap(walls=walls, ground=ground), Budget())


@pytest.mark.parametrize(
    ("walls", "expected"),
    [
        ([wall(5, -1, 5, 1)], None),
        ([wall(5, 0, 5, 1)], None),
        ([wall(5, 0.000001, 5, 1)], (0, 0)),
        ([wall(5, 0, 5, 0)], None),
        ([wall(3, 0, 4, 0)], None),
        ([wall(0, -1, 0, 1), wall(10, -1, 10, 1), wall(10, 0, 12, 0), wall(-2, 0, 0, 0)], (0, 0)),
        ([wall(2, 1, 8, 1), wall(11, 0, 12, 0)], (0, 0)),
        (
            [
                wall(2, -1, 2, 1, "FULL_COVER"),
                wall(3, -1, 4, 1, "HALF_COVER"),
                wall(9, 1, 9, 0, "HALF_COVER"),
            ],
            (1, 2),
        ),
        ([wall(5, -1, 5, 0, "HALF_COVER"), wall(5, 0, 6, 1, "HALF_COVER")], (0, 1)),
        ([wall(5, -1, 5, 0, "HALF_COVER"), wall(5, 0, 6, 1, "FULL_COVER")], (1, 0)),
        (
            [wall(2, 0, 4, 0, "HALF_COVER"), wall(4, 0, 6, 0, "HALF_COVER"), wall(3, 0, 3, 1, "HALF_COVER")],
            (0, 1),
        ),
    ],
)
def test_what_lies_between_is_the_same_from_either_end(walls, expected):
    board = board_of(*walls)
    assert board.obstacles(at(0, 0), at(10, 0)) == expected
    assert board.obstacles_between((10, 0), (0, 0)) == expected


def test_a_joint_at_figures_that_no_float_holds_does_not_leak():
    board = board_of(wall(0.1, 0.9, 0.3, 0.3), wall(0.3, 0.3, 0.9, 0.1))
    assert not board.sees(at(0.1, 0.1), at(0.7, 0.7))


@pytest.mark.parametrize("seed", range(5))
def test_many_walls_hide_what_plain_geometry_says(seed, monkeypatch):
    random = Random(seed)
    battle_map = random_map(random, 25, 60)
    indexed, walls = Board(battle_map, Budget()), solid_walls(battle_map)
    monkeypatch.setattr(board_module, "_FEW_WALLS", 60)
    plain = Board(battle_map, Budget())
    for _ in range(150):
        start, end = random_place(random, 30), random_place(random, 30)
        assert indexed.obstacles(start, end) == plain.obstacles(end, start)
        if not any(lies_on(pair(place), *each) for each in walls for place in (start, end)):
            assert indexed.sees(start, end) != any(touch(pair(start), pair(end), *each) for each in walls)


def test_the_work_of_a_line_follows_the_walls_near_it():
    def work_among(count):
        board = board_of(*(wall(x % 50 * 5, x // 50 * 5, x % 50 * 5 + 2, x // 50 * 5) for x in range(count)))
        before = board.budget.work_left
        assert board.sees(at(-1_000_000, 1), at(30, 2))
        return before - board.budget.work_left

    assert work_among(2_000) == work_among(200) < 50


@pytest.mark.parametrize(
    ("place", "square"),
    [
        (at(1.4, -0.6), (1, -1)),
        (at(0.5, -0.5), (1, 0)),
        (at(3.9, 0), (3, 0)),
        (at(4.1, 0), (5, 0)),
        (at(7.3, 0), (8, 0)),
    ],
)
def test_a_place_counts_as_the_nearest_square_on_its_own_side(place, square):
    assert board_of(wall(4, -5, 4, 5), wall(7.2, -5, 7.2, 5)).square_of(place) == square


def test_only_a_solid_wall_closes_a_square():
    board = board_of(wall(0, 0, 4, 2), wall(0, 5, 4, 5, "FULL_COVER"))
    assert [board.is_open(square) for square in [(2, 1), (4, 2), (6, 3), (1, 1), (2, 5)]] == [0, 0, 1, 1, 1]


def test_a_later_patch_lies_on_top_and_edges_count():
    board = board_of(ground=(patch(20, 3, -17, 0, "WATER"), patch(1.5, 0, 2.5, 3, "OPEN")))
    underfoot = [board.terrain_at((x, 3)) for x in (-18, -17, 1, 2, 20, 21)]
    assert underfoot == [Terrain(name) for name in ("OPEN", "WATER", "WATER", "OPEN", "WATER", "OPEN")]


@pytest.mark.parametrize(("start", "end", "landing"), [(0, 3, 3), (0, 9, 3.75), (0, 4, 3.75), (3.9, 9, 3.9)])
def test_what_flies_comes_down_short_of_the_first_solid_wall(start, end, landing):
    board = board_of(wall(6, -1, 6, 1), wall(4, -1, 4, 1), wall(2, -1, 2, 1, "FULL_COVER"))
    assert board.as_far_as(at(start, 0), at(end, 0)) == at(landing, 0)


@pytest.mark.parametrize(
    ("battle_map", "limit"),
    [
        (BattleMap(walls=(wall(0, 0, 1, 1),) * 3), "walls"),
        (BattleMap(ground=(patch(0, 0, 1, 1, "MUD"),) * 3), "walls"),
        (BattleMap(walls=(wall(0, 0, 1, 1),), ground=(patch(0, 5, 1, 10.5, "MUD"),)), "map_size"),
    ],
)
def test_a_map_past_a_limit_is_refused(battle_map, limit):
    Board(battle_map, Budget(Limits(walls=3, map_size=11)))
    with pytest.raises(LimitExceeded) as caught:
        Board(battle_map, Budget(Limits(walls=2, map_size=10)))
    assert caught.value.limit == limit


def test_a_board_keeps_only_so_much(monkeypatch):
    monkeypatch.setattr(board_module, "_MOST_KEPT", 10)
    board = board_of(wall(5, 0, 5, 1))
    assert [y for y in range(-20, 20) if board.obstacles_between((0, 0), (10, y)) is None] == [0, 1, 2]
    assert len(board.kept) <= 10
