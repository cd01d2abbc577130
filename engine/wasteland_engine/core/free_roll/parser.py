"""Reads a roll as players type it in a chat: `/r 4d6kh3 strength`, `2d10*100`, `1d100+80 > 100`.

formula = ["/r" | "/roll"] sum [comparator sum] [label]
sum     = product {("+" | "-") product}
product = factor {("*" | "x" | "/") factor}
factor  = {"+" | "-"} (pool | number | "(" sum ")") {"[" note "]"}
pool    = [number] "d" (number | "%"), with an explosion, a selection or both
"""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from wasteland_engine.core.dice_reader import MAX_LENGTH, DiceReader, check_length
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.free_roll.formula import (
    Arithmetic,
    Explosion,
    Formula,
    Marked,
    Negated,
    Pool,
    Selection,
    Term,
)
from wasteland_engine.core.free_roll.types import FormulaNotation
from wasteland_engine.core.limits import DEFAULT_LIMITS, Limits
from wasteland_engine.core.model import MAX_INT, Notation
from wasteland_engine.core.notation import Dice, check_dice, check_size, parse_dice
from wasteland_engine.core.text import Text, one_line, say

MAX_NESTING: Final = 20

_OPERAND: Final = r"(?:[0-9(]|d\s*[0-9%])"
_PREFIX: Final = re.compile(rf"\s*/r(?:oll)?(?:\s+|$|(?=[+-]|{_OPERAND}))")
_ADD: Final = re.compile(r"\s*([+-])")
_MULTIPLY: Final = re.compile(rf"\s*([*/]|x(?=[\s+-]*(?:{_OPERAND}|$)))")
_COMPARE: Final = re.compile(r"\s*([<>]=?|==?)")
_OPEN: Final = re.compile(r"\s*\(")
_CLOSE: Final = re.compile(r"\s*\)")
_NOTE: Final = re.compile(r"\s*\[([^\[\]]*)\]")
_LAST_NOTE: Final = re.compile(_NOTE.pattern + r"\s*$")
_COMMENT: Final = re.compile(r"\s*#(.*)", re.DOTALL)
_WORDS: Final = re.compile(r"(\s*)([^\s#][^#]*)")

# Roll20's `!` and Foundry's `x`. An `x` with something to multiply by is not one.
_EXPLODE: Final = re.compile(rf"(!!?|x(?!\s*{_OPERAND})(?=[kd]|[^a-z]|$))(?:([<>]=?|=)?([0-9]+))?")
# After a space, `d8` is a forgotten plus and `k` may start a label, so those must touch their dice.
_SELECT: Final = re.compile(r"(?:\s+(?=[kd][hl]|k[0-9]))?([kd])([hl])?(\s*[0-9]+|(?![a-wyz]))")
_SELECT_IN_WORDS: Final = re.compile(r"\s+(keep|drop)\s+(?:the\s+)?(highest|lowest)\b(\s*[0-9]+)?")

_SPELT: Final = (
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]+)?|(?:a\s+)?(?:half|hundred))(?:e?s)?(?![\w-])"
)
_SPELT_NEXT: Final = re.compile(rf"\s+{_SPELT}")
_AMOUNT: Final = rf"(?:[0-9]|{_SPELT})"
_LABELLED_DICE: Final = re.compile(r"(?<![a-z0-9])[0-9]*d[0-9%]")

# Words after the dice are a label, unless that would quietly leave out something meant to count.
_MEANT_TO_COUNT: Final = re.compile(
    rf"""
      {_LABELLED_DICE.pattern}
    | (?: [-+*/<>=^] | \b(?:x|plus|minus|times) ) [\s(]* [0-9]              # arithmetic
    | \b (?: x|plus|minus|times|add|subtract | (?:divided?|multipl(?:y|ied)) \s+ by ) \s+ {_AMOUNT}
    | [+*] \s* {_SPELT}
    | ^ (?: doubled?|tripled?|halved?|half|twice|squared ) \s* $
    | \b (?:keep|drop) \s+ (?:the\s+)? (?: high|low|best|worst|{_AMOUNT} )  # a selection
    | \b (?:best|worst|highest|lowest|top) \s+ (?:of\s+)? {_AMOUNT}
    | ^ (?:take\s+(?:the\s+)?)? (?:best|worst|highest|lowest) \s* $
    | (?: ^ | \bwith\s+ ) (?:dis)?adv(?:antage)? \s* $
    | ^ explod(?:e|es|ing) \s* $                                            # an explosion or a reroll
    | \b (?: explod(?:e|es|ing) | re-?roll(?:s|ing)? ) \s+ (?:(?:on|any|all|the|a)\s+)*
      (?: {_AMOUNT} | dice | highest | lowest )
    | ^ (?: r[ro]? | xo | c[sf] | min | max | [kd][hl]?\s* ) [0-9]          # a modifier, ours or not
    | ^ [^\x00-\x7f] \W* [0-9]                                              # an operator that we lack
    """,
    re.VERBOSE,
)
_BEFORE_LABEL: Final = re.compile(r"[:,](?=\s+[^\s#])")
_CALIBER: Final = re.compile(r"[0-9]+(?:\.[0-9]+)?mm\b|\.[0-9]{2,3}\s+[a-z]")
_POWER: Final = re.compile("[\u2070\u00b9\u00b2\u00b3\u2074-\u2079]")
_QUOTES: Final = "(\"'\u2018\u201c\u00ab"
_FRACTION: Final = re.compile(r"[.,\u2044][0-9]")


@lru_cache(maxsize=1024)
def parse_formula(text: str) -> Formula:
    """Read a formula. Its dice are not counted here: see `check_formula`."""
    check_length(text)
    try:
        return _plain_sum(parse_dice(text))
    except InvalidInput:
        pass
    return _Parser(text).formula()


def check_formula(text: str, limits: Limits = DEFAULT_LIMITS) -> Formula:
    """Read a formula from a client, and refuse one that is past the limits."""
    formula = parse_formula(text)
    pools = formula.pools
    check_size(text, sum(pool.number for pool in pools), max((p.sides for p in pools), default=0), limits)
    return formula


def has_power(typed: str, formula: Formula) -> bool:
    """Whether a raised digit was read as a plain one. Those in a label or a note are still there."""
    return len(_POWER.findall(typed)) > len(_POWER.findall(formula.text + (formula.label or "")))


def check_notation(marker: Notation, text: str, limits: Limits) -> None:
    """Refuse text that a field with this marker cannot hold."""
    if isinstance(marker, FormulaNotation):
        check_formula(text, limits)
    else:
        check_dice(text, limits)


def _plain_sum(dice: Dice) -> Formula:
    """What any field of dice accepts is read and spelt as it is there, with its numbers added up."""
    pools = tuple(Pool(group.number, group.sides) for group in dice.groups)
    total: Term = dice.constant
    for group, pool in zip(dice.groups, pools, strict=True):
        total = Arithmetic(total, "+" if group.sign > 0 else "-", pool)
    return Formula(str(dice), total, pools)


class _Parser:
    """Each method reads one line of the grammar."""

    def __init__(self, text: str) -> None:
        self._reader = DiceReader(text)
        self._pools: list[Pool] = []
        self._depth = 0
        self._has_notes = False

    def formula(self) -> Formula:
        reader = self._reader
        reader.take(_PREFIX)
        start = reader.position
        total = self._sum()
        text, comparator = str(total), ""
        target: Term | None = None
        if found := reader.take(_COMPARE):
            comparator, target = found[1].replace("==", "="), self._sum()
            text += f" {comparator} {target}"
        if len(text) > MAX_LENGTH:  # spelt out, it would be too long to send back
            text = one_line(reader.as_typed(start, reader.position)).strip()
        return Formula(text, total, tuple(self._pools), comparator, target, self._label() or None)

    def _sum(self) -> Term:
        term = self._product()
        while found := self._reader.take(_ADD):
            operator, right = found[1], self._product()
            if isinstance(right, Negated):
                operator, right = "-" if operator == "+" else "+", right.inner
            term = Arithmetic(term, operator, right)
        return term

    def _product(self) -> Term:
        reader = self._reader
        term = self._factor()
        while found := reader.take(_MULTIPLY):
            operator, right = found[1].replace("x", "*"), self._factor()
            if operator == "/" and right == 0:
                raise reader.fault(say("nothing can be divided by 0"), found.start(), reader.position)
            term = Arithmetic(term, operator, right)
        return term

    def _factor(self) -> Term:
        reader = self._reader
        sign = reader.sign()
        term = self._operand()
        # One label in square brackets, at the very end, names the whole roll.
        while (self._has_notes or not reader.peek(_LAST_NOTE)) and (found := reader.take(_NOTE)):
            self._has_notes = True
            term = Marked("", term, f"[{self._typed(*found.span(1))}]")
        return Negated(term) if sign < 0 else term

    def _operand(self) -> Term:
        reader = self._reader
        start = reader.position
        if dice := reader.dice():
            return self._pool(*dice)
        if (number := reader.number()) is not None:
            if number > MAX_INT:
                raise reader.fault(say("a number is at most {most:,}", most=MAX_INT), start, reader.position)
            return number
        if not reader.take(_OPEN):
            raise reader.fault(say("expected dice such as '2d6', a whole number or '('"))
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise reader.fault(
                say("brackets nest at most {most} deep", most=MAX_NESTING), start, reader.position
            )
        inner = self._sum()
        if not reader.take(_CLOSE):
            raise self._unexpected(say("expected an operator or ')'"))
        self._depth -= 1
        return Marked("(", inner, ")")

    def _pool(self, number: int, sides: int) -> Pool:
        explosion = self._explosion(sides)
        selection = self._selection(number)
        pool = Pool(number, sides, explosion or self._explosion(sides), selection)
        self._pools.append(pool)
        return pool

    def _explosion(self, sides: int) -> Explosion | None:
        found = self._reader.take(_EXPLODE)
        if found is None:
            return None
        mark, comparator = found[1], found[2] or "="
        face = int(found[3] or sides)
        # Roll20's `!>5` takes in the 5, and Foundry's `x>5` does not.
        gap = 1 if mark == "x" and "=" not in comparator else 0
        least = 1 if "<" in comparator else max(face + gap, 1)
        most = sides if ">" in comparator else min(face - gap, sides)
        if least > most:
            why = say(
                "no face of a d{sides} would explode; to compare the total, put a space after {mark!r}",
                sides=sides,
                mark=mark,
            )
            raise self._reader.fault(why, *found.span())
        if (least, most) == (1, sides):
            raise self._reader.fault(
                say("every face of a d{sides} would explode, for ever", sides=sides), *found.span()
            )
        return Explosion(least, most, compounds=mark == "!!")

    def _selection(self, rolled: int) -> Selection | None:
        found = self._reader.take(_SELECT) or self._reader.take(_SELECT_IN_WORDS)
        if found is None:
            return None
        if not found[3] and self._reader.peek(_SPELT_NEXT):
            raise self._reader.fault(say("write how many dice in figures, as in '4d6 keep highest 3'"))
        keeps, number = found[1][0] == "k", int((found[3] or "1").strip())
        if (keeps and number == 0) or (not keeps and number >= rolled):
            raise self._reader.fault(say("it would drop every die"), *found.span())
        return Selection(keeps, found[2][0] == "h" if found[2] else keeps, number)

    def _label(self) -> str:
        reader = self._reader
        if found := reader.take(_LAST_NOTE):
            return self._typed(*found.span(1))
        if found := reader.take(_COMMENT):
            if not self._pools and (dice := _LABELLED_DICE.search(reader.plain, found.start())):
                why = say(
                    "dice after '#' are a label, so none would be rolled; to repeat a roll, send it again"
                )
                raise reader.fault(why, dice.start())
            return self._typed(*found.span(1))
        reader.take(_BEFORE_LABEL)
        words = reader.peek(_WORDS)
        if words is None:
            return ""
        if not _starts_a_label(words[2], spaced=bool(words[1]) or reader.plain[words.start() - 1] == "]"):
            raise self._unexpected(say("expected an operator such as '+', or a label after '#'"))
        if counted := _MEANT_TO_COUNT.search(words[2]):
            why = say(
                "it would be part of the label, and not count; if that is meant, put '#' before the label"
            )
            raise reader.fault(why, words.start(2) + counted.start(), words.start(2) + len(words[2].rstrip()))
        return self._typed(words.start(2), len(reader.plain))

    def _typed(self, start: int, end: int) -> str:
        return one_line(self._reader.as_typed(start, end)).strip()

    def _unexpected(self, why: Text) -> InvalidInput:
        if self._reader.peek(_FRACTION):
            why = say("numbers are whole and have no commas; for one and a half times, write '*3/2'")
        return self._reader.fault(why)


def _starts_a_label(words: str, *, spaced: bool) -> bool:
    """Whether this is a word, a calibre or an emoji, and not a modifier or an operator that we lack."""
    if spaced and _CALIBER.match(words):
        return True
    first = words.lstrip(_QUOTES)[:1]
    if not (first.isalpha() or (first and unicodedata.category(first) == "So")):
        return False
    # Chinese puts no space between words.
    return spaced or not (words[0].isascii() or any(map(str.isdigit, words)))
