"""Dice expressions, in their usual spellings: `1d12`, `D12`, `2d6 + 3`, `1d10+1d20-2`, `d%`."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from wasteland_engine.core.errors import InvalidInput, LimitExceeded
from wasteland_engine.core.limits import DEFAULT_LIMITS, Limits

MAX_LENGTH = 200
MAX_CONSTANT = 10_000

_TERM = re.compile(r"\s*([+-]?)\s*(?:([0-9]*)\s*d\s*([0-9]+|%)|([0-9]+))\s*")
# Word processors and phone keyboards turn a hyphen into one of these.
_DASHES = dict.fromkeys((0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2212), "-")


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


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """Read an expression. Its dice are not counted here: see `check_dice`, and the request's budget."""
    if len(text) > MAX_LENGTH:
        raise InvalidInput.at("", f"a dice expression has at most {MAX_LENGTH} characters")
    dice = parse_derived_dice(text)
    if abs(dice.constant) > MAX_CONSTANT:
        raise InvalidInput.at("", f"the constant in {text!r} is past {MAX_CONSTANT:,}")
    return dice


@lru_cache(maxsize=1024)
def parse_derived_dice(text: str) -> Dice:
    """Read an expression of any size, for one that the rules have added up may pass a client's bounds."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower()
    groups: list[DiceGroup] = []
    constant = position = 0
    while position < len(plain) or position == 0:
        term = _TERM.match(plain, position)
        if term is None or (position > 0 and not term[1]):
            raise InvalidInput.at("", f"{text!r} is not a dice expression such as '2d6+3'")
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            constant += sign * int(term[4])
        else:
            group = DiceGroup(int(term[2] or 1), 100 if term[3] == "%" else int(term[3]), sign)
            if group.sides == 0:
                raise InvalidInput.at("", f"{text!r} has a die with no sides")
            if group.number:
                groups.append(group)
        position = term.end()
    return Dice(tuple(groups), constant)


def check_dice(text: str, limits: Limits = DEFAULT_LIMITS) -> Dice:
    """Read an expression from a client, and refuse one that is past the limits."""
    dice = parse_dice(text)
    total = largest = 0
    for number, sides, _ in dice.groups:
        total += number
        largest = max(largest, sides)
    if total > limits.expression_dice:
        most = limits.expression_dice
        raise LimitExceeded("expression_dice", most, f"{text!r} has more than {most:,} dice")
    if largest > limits.die_sides:
        most = limits.die_sides
        raise LimitExceeded("die_sides", most, f"{text!r} has a die of more than {most:,} sides")
    return dice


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
