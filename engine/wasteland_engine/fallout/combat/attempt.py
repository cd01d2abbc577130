"""What an attacker chooses to do, and the setting that it has no say in."""

from typing import Final, NamedTuple

from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.types import Cover, Technique
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.tables.combat import Aim
from wasteland_engine.fallout.types import Lighting, Position, RuleSwitches

# The three ways to attack, by the names of their operations.
ATTACK: Final = "attack"
BURST: Final = "burst"
THROW: Final = "throw"
UNAIMED: Final = Aim.TORSO
_NO_COVER: Final = Cover()


class Attempt(NamedTuple):
    """Only an `ATTACK` has techniques or a natural attack, and only a `THROW` a catcher or a flash."""

    operation: str
    aim: Aim = UNAIMED
    technique: Technique | None = None
    natural_attack: str | None = None
    both_hands: bool = False
    catcher: Combatant | None = None
    facing_away: tuple[str, ...] = ()
    shouted_warning: bool = False
    from_mount: bool = False
    techniques: tuple[str, ...] = ()
    sweep_to: Position | None = None


class Setting(NamedTuple):
    """The switches in force, the obstacles in the way, the light, the GM's modifier to hit, and the map."""

    rules: RuleSwitches
    cover: Cover = _NO_COVER
    lighting: Lighting = Lighting.FULL
    modifier: int = 0
    board: Board | None = None
