"""An exact chance, as the odds of both games report it."""

from fractions import Fraction
from typing import Annotated

from wasteland_engine.core.model import model

_FRACTION_LIMIT = 10**200


@model
class Probability:
    """A chance from 0 to 1, worked out exactly."""

    value: Annotated[float, "The chance as the nearest decimal number, such as 0.55."]
    fraction: Annotated[
        str | None,
        "The exact chance in lowest terms, such as `11/20`, `0/1` or `1/1`. "
        "Null if its denominator has more than 200 digits.",
    ]

    @classmethod
    def of(cls, chance: Fraction) -> "Probability":
        fits = chance.denominator < _FRACTION_LIMIT
        return cls(value=float(chance), fraction=f"{chance.numerator}/{chance.denominator}" if fits else None)
