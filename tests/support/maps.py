"""Random maps, and plain geometry to hold the engine's against. Quarter metres are exact in a float."""

from wasteland_engine.fallout import BattleMap, Ground, Position, Terrain, Wall, WallKind


def at(x, y):
    return Position(x=float(x), y=float(y))


def wall(x, y, end_x, end_y, kind="SOLID"):
    return Wall(from_=at(x, y), to=at(end_x, end_y), kind=WallKind(kind))


def patch(x, y, end_x, end_y, terrain):
    return Ground(from_=at(x, y), to=at(end_x, end_y), terrain=Terrain(terrain))


def random_place(random, size, step=0.5):
    return at(*(random.randint(-int(size / step), int(size / step)) * step for _ in "xy"))


def random_map(random, size, walls, patches=0):
    """Short walls of every kind and slope, which often meet, and often lie on the centres of squares."""

    def ends():
        start, along = random_place(random, size), random_place(random, 3)
        x, y = random.choice([(along.x, 0), (0, along.y), (along.x, along.y)])
        return start.x, start.y, start.x + x, start.y + y

    return BattleMap(
        walls=tuple(wall(*ends(), random.choice(["SOLID", *WallKind])) for _ in range(walls)),
        ground=tuple(patch(*ends(), random.choice(list(Terrain))) for _ in range(patches)),
    )


def solid_walls(battle_map):
    return [(pair(each.from_), pair(each.to)) for each in battle_map.walls if each.kind is WallKind.SOLID]


def pair(position):
    return position.x, position.y


def touch(a, b, c, d):
    """Whether the segments ab and cd have a point in common."""
    if _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0:
        return True
    return lies_on(a, c, d) or lies_on(b, c, d) or lies_on(c, a, b) or lies_on(d, a, b)


def lies_on(point, a, b):
    return not _side(a, b, point) and all(min(a[i], b[i]) <= point[i] <= max(a[i], b[i]) for i in (0, 1))


def _side(a, b, point):
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
