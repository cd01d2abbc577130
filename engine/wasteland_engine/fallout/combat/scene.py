"""Everyone in an attack, and where they stand."""

from typing import Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.attempt import Setting
from wasteland_engine.fallout.geometry import ORIGIN, Line, distance, exact_distance
from wasteland_engine.fallout.types import Position

ON_THE_LINE: Final = 0.5
_ARMS_REACH: Final = 1.0
_NO_WALLS: Final = (0, 0)


class Scene:
    """`target` is None for a spot on the ground. A scene is good until someone in it moves or dies.

    `bystanders` are on the map. `company` is everyone else who was sent, in that order, on the map or not.
    `full_obstacles` and `half_obstacles` count the setting's own cover, and the `walls` that are crossed.
    """

    def __init__(
        self,
        attacker: Combatant,
        target: Combatant | None,
        bystanders: list[Combatant],
        setting: Setting,
        line: Line,
        metres: int,
        company: list[Combatant],
    ) -> None:
        self.attacker = attacker
        self.target = target
        self.bystanders = bystanders
        self.company = company
        self.everyone = [attacker, target, *bystanders] if target else [attacker, *bystanders]
        self.setting = setting
        self.line = line
        self.distance = metres or 1
        self.walls = setting.board.obstacles(line.start, line.end) if setting.board else _NO_WALLS
        self.in_sight = self.walls is not None
        full, half = self.walls or _NO_WALLS
        self.full_obstacles = setting.cover.full + full
        self.half_obstacles = setting.cover.half + half
        self._near: list[Combatant] | None = None

    def can_hit(self, actor: Combatant) -> bool:
        """Whether someone is alive, with no solid wall between it and the attacker."""
        board = self.setting.board
        return not actor.is_dead and (board is None or board.sees(self.line.start, where(actor)))

    def landing(self, point: Position) -> Position:
        """Where something that is thrown towards a point comes down."""
        board = self.setting.board
        return board.as_far_as(self.line.start, point) if board else point

    def beside_the_line(self, within: float) -> list[tuple[Combatant, float, float]]:
        """The bystanders this near the line, drawn on without end, each with its `Line.offset`."""
        line, found = self.line, []
        for index in line.passing([actor.place for actor in self.bystanders], within):
            actor = self.bystanders[index]
            further, rightward = line.offset(where(actor))
            if abs(rightward) <= within:
                found.append((actor, further, rightward))
        return found

    def from_target(self, actor: Combatant) -> float:
        return exact_distance(self.line.end, where(actor))

    def nearest_the_target(self) -> Combatant | None:
        return min(
            [each for each in self.bystanders if self.can_hit(each)], key=self.from_target, default=None
        )

    def between(self, within: float) -> list[Combatant]:
        """The bystanders between the two and this near the line, nearest the attacker first."""
        beside = self.beside_the_line(within)
        found = [actor for actor, further, _ in beside if self.line.spans(further) and self.can_hit(actor)]
        return sorted(found, key=self._from_attacker) if len(found) > 1 else found

    def near_the_line(self) -> list[Combatant]:
        """The bystanders whom a throw passes within reach of."""
        if self._near is None:  # the odds ask on every branch
            self._near = self.between(_ARMS_REACH)
        return self._near

    def within_reach(self, actor: Combatant) -> bool:
        """Whether a throw passes, or comes down, near enough for someone to catch it."""
        return (
            self.from_target(actor) <= _ARMS_REACH and self.can_hit(actor)
        ) or actor in self.near_the_line()

    def in_the_path(self, reach: int) -> list[Combatant]:
        """The bystanders on the line, short of the target or past it, out to this range."""
        path = []
        for actor, further, _ in self.beside_the_line(ON_THE_LINE):
            ahead = further >= 0 or self.line.spans(further)
            if ahead and distance(self.line.start, where(actor)) <= reach and self.can_hit(actor):
                path.append(actor)
        return path

    def _from_attacker(self, actor: Combatant) -> float:
        return exact_distance(self.line.start, where(actor))


def set_scene(
    attacker: Combatant,
    target: Combatant | None,
    company: list[Combatant],
    setting: Setting,
    metres: int | None = None,
    spot: Position | None = None,
) -> Scene:
    """The scene of an attack on a target or a spot. `metres` sets the range, whatever their places.

    Unless both the attacker and the target have a place, they are given one. Others are not.
    A map has no use for a place that is made up, so with one both must have their own.
    """
    if setting.board:
        require_position(attacker)
        if target:
            require_position(target)
    start, end = attacker.place, target.place if target else None
    if spot:
        start, end = start or ORIGIN, spot
    elif not (start and end):
        start, end = ORIGIN, Position(x=float(metres or 1))
    attacker.place = start
    if target:
        target.place = end
    metres = distance(start, end) if metres is None else metres
    bystanders = [actor for actor in company if actor.place]
    return Scene(attacker, target, bystanders, setting, Line(start, end), metres, company)


def require_position(actor: Combatant) -> None:
    if actor.position is None:
        raise InvalidInput.at(
            f"{actor.pointer}/position", say("with a `map`, this character needs a position")
        )


def where(actor: Combatant) -> Position:
    assert actor.place is not None  # a scene places everyone
    return actor.place
