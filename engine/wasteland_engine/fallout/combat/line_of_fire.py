"""Who gives cover, who takes a burst that was meant for another, and where its misses can go."""

from typing import Final

from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.scene import ON_THE_LINE, Scene, where
from wasteland_engine.fallout.geometry import Line, distance
from wasteland_engine.fallout.tables.combat import StrayZone
from wasteland_engine.fallout.types import Position

_FULL_COVER_WITHIN: Final = 0.25
_HALF_COVER_WITHIN: Final = 0.5
_CONE_WIDTH: Final = 3.0
_CONE_DEPTH: Final = 10.0
_TARGET: Final = StrayZone.TARGET
_BEHIND: Final = StrayZone.BEHIND
_LEFT: Final = StrayZone.LEFT
_RIGHT: Final = StrayZone.RIGHT


class LineOfFire:
    """All of that for one scene, as the switches have it, whether or not an attack could be made."""

    def __init__(self, scene: Scene) -> None:
        rules = scene.setting.rules
        full, half = covering(scene)
        self.full_cover = full if rules.cover else []
        self.half_cover = half if rules.half_cover else []
        # With the obstacles counted.
        self.full_covers = len(full) + scene.full_obstacles if rules.cover else 0
        self.half_covers = len(half) + scene.half_obstacles if rules.half_cover else 0
        burst = intercepted(scene) if scene.in_sight else scene
        self.interceptor = None if burst is scene else burst.target
        self.blocked = burst is scene and scene.full_obstacles > 0
        self.stray_cone: list[Position] = []
        self.stray_victims: list[Combatant] = []
        if rules.stray_rounds and scene.in_sight and not self.blocked:
            struck = stray_table(burst)
            self.stray_cone = burst.line.cone(ON_THE_LINE, _CONE_WIDTH, _CONE_DEPTH)
            self.stray_victims = [actor for actor in burst.bystanders if actor in struck]


def covering(scene: Scene) -> tuple[list[Combatant], list[Combatant]]:
    """The bystanders who are full cover and those who are half cover, nearest the attacker first."""
    full: list[Combatant] = []
    half: list[Combatant] = []
    if scene.bystanders:
        for actor in scene.between(_HALF_COVER_WITHIN):
            if not actor.is_down:
                _, rightward = scene.line.offset(where(actor))
                (full if abs(rightward) < _FULL_COVER_WITHIN else half).append(actor)
    return full, half


def intercepted(scene: Scene) -> Scene:
    """The scene as a burst finds it: the nearest full cover is its target, and the target a bystander."""
    full, _ = covering(scene)
    if not full or not scene.target:
        return scene
    board = scene.setting.board
    if board and scene.walls and scene.walls[0]:
        in_front = board.obstacles(scene.line.start, where(full[0]))
        if in_front and in_front[0]:
            return scene  # the wall takes it first
    others = [actor for actor in scene.bystanders if actor is not full[0]]
    line = Line(scene.line.start, where(full[0]))
    metres = distance(line.start, line.end)
    return Scene(scene.attacker, full[0], [*others, scene.target], scene.setting, line, metres, scene.company)


def stray_table(scene: Scene) -> list[Combatant | None]:
    """Whom each face of the stray die hits; nothing at all if the cone holds no bystander."""
    zones: dict[StrayZone | None, list[Combatant]] = {}
    for actor, further, rightward in scene.beside_the_line(_CONE_WIDTH):
        if (zone := _zone_of(scene, actor, further, rightward)) and scene.can_hit(actor):
            zones.setdefault(zone, []).append(actor)
    if not zones or not scene.target:
        return []
    for there in zones.values():
        if len(there) > 1:
            there.sort(key=scene.from_target)
    zones[_TARGET] = [scene.target]
    faces = [(zones.get(row.zone, []), row.place or 1) for row in scene.attacker.content.strays]
    return [there[place - 1] if place <= len(there) else None for there, place in faces]


def _zone_of(scene: Scene, actor: Combatant, further: float, rightward: float) -> StrayZone | None:
    if ON_THE_LINE < further <= _CONE_DEPTH:
        return _BEHIND
    if (
        abs(rightward) > ON_THE_LINE
        and abs(further) <= _CONE_WIDTH
        and scene.from_target(actor) <= _CONE_WIDTH
    ):
        return _RIGHT if rightward > 0 else _LEFT
    return None
