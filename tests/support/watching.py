"""Random fights, and a watcher who holds each step of one to what must always be so."""

from collections import Counter
from itertools import pairwise
from math import floor

import orjson

from tests.support.fighters import fighter
from tests.support.maps import lies_on, pair, random_map, solid_walls, touch
from wasteland_engine.core.envelope import Request
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout import Fight
from wasteland_engine.fallout.character.loading import load_party
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema.encoding import to_json
from wasteland_schema.running import request_from

_STATES = [
    *({"kind": kind} for kind in ("knocked-down", "burning", "blinded", "stuck", "acid-a", "coughing")),
    *({"kind": f"crippled-{limb}"} for limb in ("left-leg", "right-leg", "main-arm", "off-arm")),
    *({"kind": kind, "rounds": 2} for kind in ("stunned", "unconscious", "asleep", "in-smoke")),
    *({"kind": kind, "source": "f0", "rounds": 2} for kind in ("reviled", "fleeing")),
    *({"kind": kind, "source": "f0"} for kind in ("turncoat", "lured", "bribed")),
]


def random_setup(random):
    """Three to six fighters of two or three teams, some already hurt, among walls and on rough ground."""
    battle_map = random_map(random, 8, random.choice([0, 4, 10, 30]), random.choice([0, 3]))
    walls = solid_walls(battle_map)
    squares = [(x, y) for x in range(-6, 7) for y in range(-4, 5)]
    free = [each for each in random.sample(squares, 20) if not any(lies_on(each, *wall) for wall in walls)]
    teams = random.choice(["ab", "ab", "abc"])
    characters = [
        fighter(random, f"f{at}", teams[at % len(teams)], 0)
        | {
            "position": {"x": x, "y": y},
            "hitPoints": random.choice([None, 20, 12, 4]),
            "conditions": random.sample(_STATES, random.choice([0, 0, 1, 2]) if at else 0),
            "temperament": random.choice([None, *BASE_GAME.temperaments]),
        }
        for at, (x, y) in enumerate(free[: random.randint(3, 6)])
    ]
    lighting = random.choice(["FULL", "FULL", "DIM"])
    return {"characters": characters, "map": orjson.loads(to_json(battle_map)), "lighting": lighting}


def as_input(fight):
    return request_from(Fight, fight, Budget())


class Watcher:
    """It is shown each step with the `Fight` after it, and keeps books of its own."""

    def __init__(self, fight):
        self.fight = fight
        self.walls = solid_walls(fight.map)
        self.pools = {(fight.round, fight.turn)}
        self.points_left = self._sheets()[fight.turn].action_points if fight.turn else 0
        self.put_off = {}
        self.seen = Counter()

    def see(self, operation, events, fight, *, path=None, target=None):
        """`events` has the kind, subject and amount of each."""
        before, mover = self._sheets(), self.fight.turn
        if target:
            self._check_sight(pair(before[mover].position), pair(before[target].position))
        self._check_points(operation, events, fight)
        self.fight = fight
        for ref, sheet in self._sheets().items():
            self._check_supplies(sheet)
            start, end = pair(before[ref].position), pair(sheet.position)
            if start != end:
                self._check_way([pair(each) for each in path] if path and ref == mover else [start, end], end)
                self._check_square(sheet, before)
                self.seen["walked" if path else "knocked back"] += 1
        self.seen[operation] += 1

    def check_valid_input(self):
        written = orjson.loads(to_json(self.fight))
        assert as_input(written) == self.fight, "the fight does not come back as it was sent"

    def _sheets(self):
        return {sheet.ref: sheet for sheet in self.fight.characters}

    def _check_points(self, operation, events, fight):
        whose, number = self.fight.turn, self.fight.round
        if operation == "delayTurn":
            self.put_off[whose] = self.points_left
        for kind, subject, amount in events:
            if kind in ("action-points-spent", "action-points-gained"):
                assert subject == whose, f"{subject} has AP out of turn"
                self.points_left += amount if kind == "action-points-gained" else -amount
                assert self.points_left >= 0, f"{subject} has spent more than its pool"
            elif kind == "round-began":
                number += 1
            elif kind == "action-points-refilled":
                assert (number, subject) not in self.pools, f"{subject} has a second pool in one round"
                self.pools.add((number, subject))
                self.put_off.pop(subject, None)
            elif kind == "turn-began":
                whose, self.points_left = subject, amount
                assert amount <= self.put_off.pop(subject, _most_points(fight, subject)), "too large a pool"
        assert number == fight.round
        if fight.turn:
            assert fight.turn == whose
            held = next(each for each in fight.characters if each.ref == whose).action_points
            assert held <= self.points_left or _is_stunned(fight, whose), (
                "a stun only hides the rest of a pool"
            )

    def _check_supplies(self, sheet):
        assert sheet.action_points >= 0
        for weapon in filter(None, (sheet.weapon, sheet.offhand_weapon, sheet.backpack_weapon)):
            assert 0 <= (weapon.loaded or 0) <= (BASE_GAME.weapons[weapon.catalog_id].magazine or 0)
        assert all(item.quantity >= 0 for item in sheet.inventory or ())

    def _check_sight(self, start, end):
        for wall in self.walls:
            assert not touch(start, end, *wall) or lies_on(start, *wall) or lies_on(end, *wall), (
                "shot through"
            )

    def _check_way(self, corners, end):
        """Glue may have stopped it between two corners."""
        assert all(self._is_clear(*leg) for leg in pairwise(corners)), f"{corners} goes through a wall"
        assert any(self._is_clear(corner, end) for corner in corners), f"{end} is behind a wall"

    def _is_clear(self, start, end):
        return not any(touch(start, end, *wall) for wall in self.walls)

    def _check_square(self, sheet, before):
        for other in self.fight.characters:
            if other is not sheet and _square(other) == _square(sheet):
                up = (_is_up(each) for each in (sheet, other, before[other.ref]))
                assert not all(up), f"{sheet.ref} has come onto {other.ref}'s square"


def _square(sheet):
    return floor(sheet.position.x + 0.5), floor(sheet.position.y + 0.5)


def _is_up(sheet):
    return sheet.hit_points >= 0 and not {"dead", "unconscious", "asleep"} & {
        c.kind for c in sheet.conditions
    }


def _is_stunned(fight, ref):
    return any(c.kind == "stunned" for each in fight.characters if each.ref == ref for c in each.conditions)


def _most_points(fight, ref):
    """A fresh reading of the sheet. Delayed Action can triple the pool."""
    actors = load_party(Trace(Request()), BASE_GAME, fight.characters)
    actor = next(each for each in actors if each.ref == ref)
    return actor.max_action_points * (3 if actor.rank("delayed-action") else 1)
