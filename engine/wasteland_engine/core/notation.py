"""Sums of dice, as any field takes them: `1d12`, `D12`, `2d6 + 3`, `1d10+1d20-2`, `d%`, `1d6 + -1`."""

import re
from functools import lru_cache
from typing import NamedTuple

from wasteland_engine.core.dice_reader import MAX_LENGTH, DiceReader, check_length
from wasteland_engine.core.errors import InvalidInput, LimitExceeded
from wasteland_engine.core.limits import DEFAULT_LIMITS, Limits
from wasteland_engine.core.text import say

MAX_CONSTANT = 10_000


class DiceGroup(NamedTuple):
    """Some dice of one size, added (`sign` 1) or subtracted (-1)."""

    number: int
    sides: int
    sign: int = 1


class Dice(NamedTuple):
    """A parsed expression."""

    groups: tuple[DiceGroup, ...] = ()
    constant: int = 0

    def times(self, repeats: int) -> "Dice":
        """The whole expression, constant included, rolled several times over and added."""
        if repeats == 1:
            return self
        groups = tuple(DiceGroup(number * repeats, sides, sign) for number, sides, sign in self.groups)
        return Dice(groups, self.constant * repeats)

    def plus(self, other: "Dice") -> "Dice":
        return Dice(self.groups + other.groups, self.constant + other.constant)

    def __str__(self) -> str:
        terms = [f"{number * sign:+}d{sides}" for number, sides, sign in self.groups]
        if self.constant or not terms:
            terms.append(f"{self.constant:+}")
        text = "".join(terms).removeprefix("+")
        # Spelling out `d6` and `d%` must not make what fitted as typed too long to send back.
        return text if len(text) <= MAX_LENGTH else re.sub(r"d100\b", "d%", re.sub(r"\b1d", "d", text))


@lru_cache(maxsize=256)
def parse_dice(text: str) -> Dice:
    """Read an expression. Its dice are not counted here: see `check_dice`, and the request's budget."""
    check_length(text)
    dice = parse_derived_dice(text)
    if abs(dice.constant) > MAX_CONSTANT:
        raise InvalidInput.at(
            "", say("the constant in {text!r} is past {most:,}", text=text, most=MAX_CONSTANT)
        )
    return dice


@lru_cache(maxsize=256)
def parse_derived_dice(text: str) -> Dice:
    """Read an expression of any size, for one that the rules have added up may pass a client's bounds."""
    reader = DiceReader(text)
    groups: list[DiceGroup] = []
    constant = 0
    sign = reader.sign() or 1
    while sign:
        if (dice := reader.dice()) is not None:
            if dice[0]:
                groups.append(DiceGroup(dice[0], dice[1], sign))
        elif (number := reader.number()) is not None:
            constant += sign * number
        else:
            raise reader.fault(say("expected dice such as '2d6', or a whole number"))
        sign = reader.sign()
    if not reader.at_end():
        raise reader.fault(say("here dice and whole numbers are only added or subtracted, as in '2d6+3'"))
    return Dice(tuple(groups), constant)


def check_dice(text: str, limits: Limits = DEFAULT_LIMITS) -> Dice:
    """Read an expression from a client, and refuse one that is past the limits."""
    dice = parse_dice(text)
    total = largest = 0
    for number, sides, _ in dice.groups:
        total += number
        largest = max(largest, sides)
    check_size(text, total, largest, limits)
    return dice


def check_size(text: str, total: int, largest: int, limits: Limits) -> None:
    """Refuse an expression with this many dice, or a die of this many sides, if that is past the limits."""
    if total > limits.expression_dice:
        most = limits.expression_dice
        raise LimitExceeded(
            "expression_dice", most, say("{text!r} has more than {most:,} dice", text=text, most=most)
        )
    if largest > limits.die_sides:
        most = limits.die_sides
        raise LimitExceeded(
            "die_sides", most, say("{text!r} has a die of more than {most:,} sides", text=text, most=most)
        )


def clamp_dice(dice: Dice, limits: Limits) -> str:
    """Dice to write on a character, which must be valid input. The last are left off if there is no room."""
    kept = Dice(constant=max(-MAX_CONSTANT, min(dice.constant, MAX_CONSTANT)))
    room = limits.expression_dice
    for number, sides, sign in dice.groups:
        more = kept.plus(Dice((DiceGroup(min(number, room), min(sides, limits.die_sides), sign),)))
        if room <= 0 or len(str(more)) > MAX_LENGTH:
            break
        kept, room = more, room - number
    return str(kept)
