"""The terms that a weapon's modifications add to the figures of an attack."""

from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.fallout.combat.glossary import MODIFICATIONS
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.gear.modifications import Fitted


def fitted_parts(fitted: Fitted, column: str) -> list[Part]:
    """What each modification adds to a figure, by that column of its row."""
    return [
        Part(MODIFICATIONS, name_of_row(row), amount) for row in fitted if (amount := getattr(row, column))
    ]


def cancelled(penalty: list[Part], fitted: Fitted, column: str) -> list[Part]:
    """A penalty, and then the first modification whose column cancels what is left of it."""
    for row in fitted:
        if getattr(row, column) and (left := total_of(penalty)):
            return [*penalty, Part(MODIFICATIONS, name_of_row(row), -left)]
    return penalty
