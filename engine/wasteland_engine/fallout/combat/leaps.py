"""Where a leap or a sweep takes its attacker, and whom a sweep passes."""

from math import floor
from typing import Final

from wasteland_engine.core.errors import Refusal
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.glossary import OUT_OF_RANGE, TECHNIQUE_UNAVAILABLE
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.scene import ON_THE_LINE, Scene, where
from wasteland_engine.fallout.combat.weapon_use import WeaponUse
from wasteland_engine.fallout.geometry import Line, distance, on_map
from wasteland_engine.fallout.types import Position

_LEGS_REACH: Final = 1


def path_of(scene: Scene, end: Position | None = None) -> Line:
    """The attacker's way: to the end that it chose, or else to just short of its target."""
    line = scene.line
    if end is None:
        is_near = distance(line.start, line.end) <= _LEGS_REACH
        end = line.start if is_near else on_map(line.step(line.end, -float(_LEGS_REACH)))
    return Line(line.start, end)


def why_no_way(scene: Scene, use: WeaponUse, end: Position | None = None) -> Refusal | None:
    """A leap needs a clear way. A sweep goes past people, but must still come down somewhere."""
    attacker, path, rule = scene.attacker, path_of(scene, end), glossary.LEAPS
    if use.sweeps:
        if (metres := distance(path.start, path.end)) > (most := use.techniques[0].range or 0):
            facts = {"required": metres, "available": most}
            return attacker.refusal(
                OUT_OF_RANGE, "too-far", rule, "the line is {required} m, and may be {available} m", **facts
            )
        if scene.target and not _is_passed(scene, path, scene.target):
            return scene.target.refusal(
                OUT_OF_RANGE, "off-the-line", rule, "the line does not pass {subject}"
            )
    if path.length and (_is_obstructed(scene, path, sweeps=use.sweeps) or not _is_free(scene, path.end)):
        return attacker.refusal(
            TECHNIQUE_UNAVAILABLE, "in-the-way", rule, "someone or something is in {subject}'s way"
        )
    return None


def swept(scene: Scene, end: Position | None = None) -> list[Combatant]:
    """Everyone whom a sweep attacks, in order along its line. Of two abreast, the target comes first."""
    path = path_of(scene, end)
    passed = [each for each in scene.everyone[1:] if not each.is_dead and _is_passed(scene, path, each)]
    return sorted(passed, key=lambda each: _along(path, where(each)))


def come_down(scene: Scene, path: Line, stopped_at: Combatant | None = None) -> None:
    """Move the attacker to the end of its way, or to the last free spot before a victim."""
    attacker, spot = scene.attacker, path.end
    if stopped_at:
        places = [
            path.step(path.start, float(n)) for n in range(floor(_along(path, where(stopped_at))), 0, -1)
        ]
        spot = next((on_map(each) for each in places if _is_free(scene, each)), path.start)
    if attacker.position == path.start and spot != path.start:
        attacker.move_to(spot)
        facts = {"amount": distance(path.start, spot), "x": spot.x, "y": spot.y}
        attacker.event(
            glossary.LEAPED, glossary.LEAPS, "{subject} comes down {amount} m further on.", **facts
        )


def _along(path: Line, point: Position) -> float:
    """The metres along a path at which it is nearest to a point."""
    return max(0.0, min(path.length + path.offset(point)[0], path.length))


def _is_passed(scene: Scene, path: Line, actor: Combatant) -> bool:
    board, place = scene.setting.board, where(actor)
    nearest = path.step(path.start, _along(path, place))
    return distance(nearest, place) <= _LEGS_REACH and (board is None or board.sees(nearest, place))


def _is_obstructed(scene: Scene, path: Line, *, sweeps: bool) -> bool:
    board, cover = scene.setting.board, scene.setting.cover
    if cover.full or cover.half or (board and board.obstacles(path.start, path.end) != (0, 0)):
        return True
    return not sweeps and (
        scene.walls != (0, 0) or any(each.is_conscious for each in scene.between(ON_THE_LINE))
    )


def _is_free(scene: Scene, spot: Position) -> bool:
    board, there = scene.setting.board, [where(each) for each in scene.everyone[1:] if each.is_conscious]
    if board is None:
        return all(distance(spot, each) for each in there)
    square = board.square_of(spot)
    return board.is_open(square) and all(board.square_of(each) != square for each in there)
