"""How often the tactics beat attacking the nearest, with the same squads and the sides swapped."""

from collections.abc import Iterator
from random import Random
from typing import Any

from benchmarks.nearest import attack_the_nearest
from benchmarks.report import Target, table
from wasteland_engine import Budget, Limits
from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.fight import upkeep
from wasteland_engine.fallout.fight.tactics import decide
from wasteland_engine.fallout.fight.types import FightSetup
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.running import request_from

_LEAST_WINS = 0.65
_SQUADS = 40
_SQUAD_SIZE = 4
_TEAMS = ("west", "east")
_AMPLE = Limits(work=2**31 - 1)
# The skill, the weapon in hand and the spare.
_KITS = [
    ("SMALL_GUNS", "desert-eagle", "knife"),
    ("SMALL_GUNS", "colt-10mm-pistol", "frag-grenade"),
    ("SMALL_GUNS", "10mm-smg", "knife"),
    ("SMALL_GUNS", "colt-hunting-rifle", "colt-10mm-pistol"),
    ("SMALL_GUNS", "combat-shotgun", None),
    ("SMALL_GUNS", "ak-47", None),
    ("ENERGY_WEAPONS", "wattz-1000-laser-pistol", None),
    ("BIG_GUNS", "m60", "colt-10mm-pistol"),
    ("MELEE_WEAPONS", "sledgehammer", None),
    ("MELEE_WEAPONS", "combat-knife", "molotov-cocktail"),
]


def _wall(x1: float, y1: float, x2: float, y2: float, kind: str = "SOLID") -> dict[str, Any]:
    return {"from": {"x": x1, "y": y1}, "to": {"x": x2, "y": y2}, "kind": kind}


def _mirrored(*walls: tuple[Any, ...]) -> list[dict[str, Any]]:
    return [_wall(side * x1, y1, side * x2, y2, *kind) for x1, y1, x2, y2, *kind in walls for side in (1, -1)]


# The metres from the middle to each squad, and the walls.
MAPS = {
    "Open ground": (8, []),
    "Far apart": (20, _mirrored((10.5, -2, 10.5, 2, "HALF_COVER"))),
    "Ruins": (9, _mirrored((5.5, -5, 5.5, -2), (3.5, 1, 3.5, 4), (6.5, 0, 6.5, 5, "HALF_COVER"))),
    "A wall with two doors": (
        7,
        [_wall(0.5, -20, 0.5, -5.5), _wall(0.5, -3.5, 0.5, 3.5), _wall(0.5, 5.5, 0.5, 20)],
    ),
}


def measure() -> Iterator[Target]:
    results = {name: tally(name, range(_SQUADS)) for name in MAPS}
    table(
        ("Tactics against the nearest", "Won", "Drawn", "Lost"),
        [(name, *map(str, row)) for name, row in results.items()],
    )
    won = sum(row[0] for row in results.values()) / sum(map(sum, results.values()))
    yield Target(
        "Fights that the tactics win", f"at least {_LEAST_WINS:.0%}", f"{won:.0%}", won >= _LEAST_WINS
    )


def tally(map_name: str, squads: range) -> tuple[int, int, int]:
    """The tactics' wins, draws and losses. Each squad meets its twin twice, on the same seed."""
    won = drawn = 0
    for squad in squads:
        setup = mirror_match(map_name, squad)
        for team in _TEAMS:
            winner = play(setup, f"{map_name}:{squad}", team)
            won, drawn = won + (winner == team), drawn + (winner is None)
    return won, drawn, len(_TEAMS) * len(squads) - won - drawn


def mirror_match(map_name: str, squad: int) -> FightSetup:
    (metres, walls), random = MAPS[map_name], Random(f"{map_name}:{squad}")
    sheets = [_fighter(random) for _ in range(_SQUAD_SIZE)]
    characters = [
        sheet | {"ref": f"{team}-{place}", "team": team, "position": {"x": x, "y": 2 * place - 3}}
        for team, x in zip(_TEAMS, (-metres, metres), strict=True)
        for place, sheet in enumerate(sheets)
    ]
    sent = {"characters": characters, "map": {"walls": walls}}
    setup: FightSetup = request_from(OPERATIONS["startFight"].input, sent, Budget())
    return setup


def play(setup: FightSetup, seed: str, clever: str) -> str | None:
    """Who wins, if the tactics play one team and the baseline the other."""
    battle = upkeep.open_battle(Trace(RollingRequest(seed=seed), Budget(_AMPLE)), BASE_GAME, setup)
    while battle.current and not battle.over and not upkeep.is_stalemate(battle):
        action = decide(battle).action if battle.current.team == clever else attack_the_nearest(battle)
        action.play(battle)
        upkeep.keep_up(battle)
    return battle.winner


def _fighter(random: Random) -> dict[str, Any]:
    skill, main, spare = random.choice(_KITS)
    rows = [BASE_GAME.weapons[weapon] for weapon in (main, spare) if weapon]
    weapons = [
        {"catalogId": row.catalog_id, "loaded": row.magazine, "quantity": 2 if row.grenade else None}
        for row in rows
    ]
    supplies = [
        {"catalogId": BASE_GAME.calibers[row.caliber].catalog_id, "quantity": 50}
        for row in rows
        if row.caliber
    ]
    skills = {"SMALL_GUNS": 60, "THROWING": 70, skill: random.randint(70, 120)}
    return {
        "level": random.randint(3, 8),
        "attributes": {"strength": 8, "perception": random.randint(5, 8), "agility": random.randint(5, 10)},
        "skills": [{"skill": name, "value": value} for name, value in skills.items()],
        "armor": {"catalogId": random.choice(["leather-jacket", "leather-armor", "metal-armor"])},
        "inventory": [*supplies, {"catalogId": "stimpak", "quantity": random.randint(0, 1)}],
        **dict(zip(("weapon", "backpackWeapon"), weapons, strict=False)),
    }
