"""The ten levels of each toxin."""

from typing import Annotated, Any

from wasteland_engine.core.model import model
from wasteland_engine.fallout.character.afflictions import Poison, PoisonKind
from wasteland_engine.fallout.terms import ROUNDS_PER_DAY, ROUNDS_PER_HOUR, ROUNDS_PER_MINUTE

POINTS_PER_LEVEL = 3
_LETTERS = "abcdefghij"
_ORDINARY_ROUNDS = 50
_ORDINARY_CHECK_ROUNDS = 10


@model
class PoisonLevel:
    """What one toxin does at one level."""

    poison_level: Annotated[str, "Its id, such as `ordinary-a`."]
    kind: Annotated[PoisonKind, "The toxin."]
    level: Annotated[str, "The level, from `a` to `j`."]
    least_points: Annotated[int, "The fewest points that are this level."]
    check_rounds: Annotated[int, "The rounds between checks."] = ROUNDS_PER_HOUR
    wears_off_rounds: Annotated[int | None, "The rounds after which it ends by itself, if it does."] = None
    onset_rounds: Annotated[int | None, "For a grave level, the rounds until it first strikes."] = None
    damage: Annotated[str | None, "The damage of each round."] = None
    attributes_picked: Annotated[int | None, "The d8s that pick what it lowers; null for all seven."] = None
    attribute_loss: Annotated[str | None, "The points that each of those loses."] = None
    drains_to_zero: Annotated[bool, "Whether each of those falls to 0."] = False
    least_attribute: Annotated[int, "The score below which it takes no attribute."] = 0


def _row(kind: PoisonKind, level: str, **figures: Any) -> PoisonLevel:
    least = POINTS_PER_LEVEL * _LETTERS.index(level) + 1
    return PoisonLevel(
        poison_level=f"{kind.label}-{level}", kind=kind, level=level, least_points=least, **figures
    )


def _wounding(level: str, damage: str) -> PoisonLevel:
    return _row(
        PoisonKind.ORDINARY,
        level,
        damage=damage,
        check_rounds=_ORDINARY_CHECK_ROUNDS,
        wears_off_rounds=_ORDINARY_ROUNDS,
    )


def _draining(level: str, picked: int | None, loss: str | None, least: int) -> PoisonLevel:
    return _row(
        PoisonKind.NEUROTOXIN,
        level,
        wears_off_rounds=ROUNDS_PER_DAY,
        attributes_picked=picked,
        attribute_loss=loss,
        drains_to_zero=loss is None,
        least_attribute=least,
    )


POISON_LEVELS = {
    (row.kind, row.level): row
    for row in (
        _wounding("a", "1"),
        _wounding("b", "2"),
        _wounding("c", "1d4"),
        _wounding("d", "1d6"),
        _wounding("e", "1d10"),
        _wounding("f", "2d6"),
        _wounding("g", "2d10"),
        _row(PoisonKind.ORDINARY, "h", onset_rounds=ROUNDS_PER_HOUR),
        _row(PoisonKind.ORDINARY, "i", onset_rounds=3 * ROUNDS_PER_HOUR),
        _row(
            PoisonKind.ORDINARY, "j", onset_rounds=5 * ROUNDS_PER_MINUTE, check_rounds=5 * ROUNDS_PER_MINUTE
        ),
        _draining("a", 1, "1", least=1),
        _draining("b", 1, "1d6", least=1),
        _draining("c", 2, "1d6", least=1),
        _draining("d", 3, "2", least=1),
        _draining("e", 4, "1d6", least=1),
        _draining("f", None, "2", least=1),
        _draining("g", 1, None, least=0),
        _draining("h", None, "1d6", least=0),
        _row(PoisonKind.NEUROTOXIN, "i", onset_rounds=ROUNDS_PER_HOUR, drains_to_zero=True),
        _row(PoisonKind.NEUROTOXIN, "j", onset_rounds=ROUNDS_PER_HOUR),
    )
}
# The most points that are not yet the last level.
TOP_OF_LEVEL_I = POINTS_PER_LEVEL * (len(_LETTERS) - 1)


def level_of(poison: Poison) -> PoisonLevel:
    """The level of a poison that has any points."""
    return POISON_LEVELS[poison.kind, _LETTERS[min(poison.points - 1, TOP_OF_LEVEL_I) // POINTS_PER_LEVEL]]
