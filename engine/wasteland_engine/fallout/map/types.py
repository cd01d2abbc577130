"""The public types of a battle map."""

from enum import auto
from typing import Annotated, Any

from wasteland_engine.core.model import Choice, Limited, model
from wasteland_engine.fallout.types import Position


class WallKind(Choice):
    """`SOLID` stops movement, sight and blasts. The others are cover against what crosses them."""

    SOLID = auto()
    FULL_COVER = auto()
    HALF_COVER = auto()


class Terrain(Choice):
    """What is underfoot. `WATER` is waded or swum."""

    OPEN = auto()
    MUD = auto()
    THORNS = auto()
    SWAMP = auto()
    WATER = auto()


@model
class Wall:
    """A straight wall, or a piece of cover, of no thickness."""

    from_: Annotated[Position, "One end."]
    to: Annotated[Position, "The other end."]
    kind: Annotated[WallKind, "What it stops."] = WallKind.SOLID


@model
class Ground:
    """A rectangle of one terrain, edges included."""

    from_: Annotated[Position, "Any corner."]
    to: Annotated[Position, "The opposite corner."]
    terrain: Annotated[Terrain, "What is underfoot."]


@model
class BattleMap:
    """Walls and rough ground. All else is open ground, without end."""

    walls: Annotated[tuple[Wall, ...], Limited("walls"), "The walls and the pieces of cover."] = ()
    ground: Annotated[
        tuple[Ground, ...], Limited("walls"), "The patches of terrain. A later one lies on top."
    ] = ()


@model
class MapInPlay(BattleMap):
    """A map as a fight hands it to its steps, so that they share the `Board` and all that it has found."""

    board: Any
