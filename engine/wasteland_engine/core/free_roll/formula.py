"""A formula, such as `(4d6kh3+2)*10 > 100`: its parts, each with one standard spelling, and how they roll."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, NamedTuple

from wasteland_engine.core.errors import InvalidInput, LimitExceeded
from wasteland_engine.core.free_roll import glossary
from wasteland_engine.core.glossary import EventKind
from wasteland_engine.core.model import MAX_INT
from wasteland_engine.core.text import Text, count, say
from wasteland_engine.core.trace import Trace

MAX_EXPLOSIONS: Final = 1_000
_COMPARISONS: Final[dict[str, Callable[[int, int], bool]]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
}

# A die, as its indexes in the trace's rolls. Only a die that compounds has more than one.
_Die = list[int]


@dataclass(frozen=True)
class Explosion:
    """A die that shows from `least` to `most` brings another. If it `compounds`, the two count as one."""

    least: int
    most: int
    compounds: bool

    def spelling(self, sides: int) -> str:
        mark = "!!" if self.compounds else "!"
        if self.least == sides:
            return mark
        if self.least == self.most:
            return f"{mark}{self.least}"
        return f"{mark}>={self.least}" if self.most == sides else f"{mark}<={self.most}"


@dataclass(frozen=True)
class Selection:
    """Keep, or else drop, this many of the highest or lowest dice."""

    keeps: bool
    highest: bool
    number: int

    def __str__(self) -> str:
        return f"{'k' if self.keeps else 'd'}{'h' if self.highest else 'l'}{self.number}"


@dataclass(frozen=True)
class Pool:
    """Dice of one size that are thrown together."""

    number: int
    sides: int
    explosion: Explosion | None = None
    selection: Selection | None = None

    def __str__(self) -> str:
        explosion = self.explosion.spelling(self.sides) if self.explosion else ""
        return f"{self.number}d{self.sides}{explosion}{self.selection or ''}"


@dataclass(frozen=True)
class Negated:
    inner: "Term"

    def __str__(self) -> str:
        return f"-{self.inner}"


@dataclass(frozen=True)
class Marked:
    """A term in brackets, or with a label of its own, as in `2d6[fire]`. They change only its spelling."""

    before: str
    inner: "Term"
    after: str

    def __str__(self) -> str:
        return f"{self.before}{self.inner}{self.after}"


@dataclass(frozen=True)
class Arithmetic:
    left: "Term"
    operator: str
    right: "Term"

    def __str__(self) -> str:
        return f"{self.left}{self.operator}{self.right}"


Term = int | Pool | Negated | Marked | Arithmetic


@dataclass(frozen=True)
class Formula:
    """All that a player typed. `text` is its standard spelling, without the label."""

    text: str
    total: Term
    pools: tuple[Pool, ...]
    comparator: str = ""
    target: Term | None = None
    label: str | None = None


class Rolled(NamedTuple):
    """What a formula came to. `dropped` and `exploded` are indexes into the trace's rolls."""

    total: int
    target: int | None
    success: bool | None
    dropped: tuple[int, ...]
    exploded: tuple[int, ...]


def roll_formula(trace: Trace, formula: Formula) -> Rolled:
    roller = _Roller(trace)
    total, target, success = roller.total(formula.total), None, None
    if formula.target is not None:
        target = roller.total(formula.target)
        success = _COMPARISONS[formula.comparator](total, target)
    return Rolled(total, target, success, tuple(roller.dropped), tuple(roller.exploded))


class _Roller:
    """Works out terms, and gathers the dice that were dropped and that exploded."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self.dropped: list[int] = []
        self.exploded: list[int] = []

    def total(self, term: Term) -> int:
        if isinstance(term, int):
            return term
        if isinstance(term, Pool):
            return _bounded(term, self._pool(term))
        if isinstance(term, Arithmetic):
            return _bounded(term, self._arithmetic(term))
        return -self.total(term.inner) if isinstance(term, Negated) else self.total(term.inner)

    def _arithmetic(self, term: Arithmetic) -> int:
        left, right = self.total(term.left), self.total(term.right)
        if term.operator == "+":
            return left + right
        if term.operator == "-":
            return left - right
        if term.operator == "*":
            return left * right
        if right == 0:
            raise InvalidInput.at(
                "/expression", say("cannot divide by {divisor!r}, which came to 0", divisor=str(term.right))
            )
        quotient, remainder = divmod(left, right)
        if remainder:
            facts = {"value": left, "out_of": right, "amount": quotient}
            rounded = say("{value:,} / {out_of:,} rounds down to {amount:,}.", **facts)
            self._record(glossary.ROUNDED_DOWN, rounded)
        return quotient

    def _pool(self, pool: Pool) -> int:
        dice = [[index] for index in self._throw(pool.number, pool.sides)]
        if pool.explosion:
            self._explode(pool, pool.explosion, dice)
        total = sum(map(self._shown, dice))
        return total - self._drop(pool, pool.selection, dice) if pool.selection else total

    def _record(self, kind: EventKind, text: Text) -> None:
        self._trace.record(kind, glossary.DICE_NOTATION, text)

    def _throw(self, number: int, sides: int) -> range:
        first = len(self._trace.rolls)
        self._trace.roll_each(glossary.FREE_ROLL, number, sides, None)
        return range(first, first + number)

    def _shown(self, die: _Die) -> int:
        return sum(self._trace.rolls[index].face for index in die)

    def _explode(self, pool: Pool, explosion: Explosion, dice: list[_Die]) -> None:
        """All that explode are thrown again together, as at a table, so that `askFor` asks once for them."""
        rolls = self._trace.rolls
        first_extra = len(rolls)
        thrown = dice
        while thrown := [die for die in thrown if explosion.least <= rolls[die[-1]].face <= explosion.most]:
            self.exploded.extend(die[-1] for die in thrown)
            if len(self.exploded) > MAX_EXPLOSIONS:
                detail = say(
                    "the dice exploded more than {most:,} times, at {dice!r}",
                    most=MAX_EXPLOSIONS,
                    dice=str(pool),
                )
                raise LimitExceeded("explosions", MAX_EXPLOSIONS, detail)
            extra = self._throw(len(thrown), pool.sides)
            if explosion.compounds:
                for die, index in zip(thrown, extra, strict=True):
                    die.append(index)
            else:
                thrown = [[index] for index in extra]
                dice.extend(thrown)
        if extra_dice := len(rolls) - first_extra:
            facts = {"item": str(pool), "amount": count(extra_dice, "{n} more die", "{n} more dice")}
            self._record(glossary.DICE_EXPLODED, say("{item} explodes, and rolls {amount}.", **facts))

    def _drop(self, pool: Pool, selection: Selection, dice: list[_Die]) -> int:
        """What the dropped dice showed."""
        # The sort is stable even in reverse, so of equal dice the earlier is kept.
        best_first = sorted(dice, key=self._shown, reverse=selection.keeps == selection.highest)
        kept = selection.number if selection.keeps else len(dice) - selection.number
        dropped = sorted(best_first[kept:])
        shown = sum(self._shown(die) for die in dropped)
        if dropped:
            self.dropped.extend(sorted(index for die in dropped for index in die))
            facts = {"item": str(pool), "amount": _bounded(pool, shown)}
            self._record(glossary.DICE_DROPPED, say("{item} drops {amount:,} from its total.", **facts))
        return shown


def _bounded(term: Term, value: int) -> int:
    if abs(value) > MAX_INT:
        detail = say(
            "{term!r} came to {value:,}, which is past \u00b1{most:,}",
            term=str(term),
            value=value,
            most=MAX_INT,
        )
        raise LimitExceeded("total", MAX_INT, detail)
    return value
