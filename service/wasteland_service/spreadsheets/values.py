"""Numbers, dice, and yes or no, as people type them."""

import re
import unicodedata

from wasteland_engine.core.text import say
from wasteland_service.spreadsheets.sheets import Cell
from wasteland_service.spreadsheets.words import Unreadable, letters_of

# With what a spreadsheet program writes for TRUE and FALSE in its commonest languages.
_YES = {"yes", "y", "true", "t", "x", "1", "on", "✓", "✔", "√", "是", "wahr", "vrai", "verdadero", "vero"}
_NO = {"no", "n", "false", "f", "0", "off", "否", "falsch", "faux", "falso"}
_PUNCTUATION = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | {"\u2018": "'", "\u2019": "'", "\u3001": ",", "\u3002": ".", "\u00d7": "x", "\u200b": ""}
    | {"\u2265": ">=", "\u2264": "<="}
)
_GROUPED = re.compile(r"([1-9]\d{0,2}(?P<mark>[,.' ])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](\d+))?")
_PLAIN = re.compile(r"\d+(?:[.,]\d*)?(?:e[+-]?\d\d?)?|[.,]\d+", re.IGNORECASE)
_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!)|Err:\d{3}")
_LONGEST_NUMBER = 24
_LONGEST_QUOTED = 60


def plain(text: str) -> str:
    """With the punctuation of a Western keyboard, in place of full-width and typographic marks."""
    # A raised digit is left, or 1d6² would be 1d62.
    parts = re.split("([\u00b2\u00b3\u00b9\u2070-\u2079])", text.translate(_PUNCTUATION))
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return "".join(parts)


def quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTED else text[:_LONGEST_QUOTED] + "...")


def text_in(cell: Cell) -> str:
    """What a cell shows."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        return f"{cell:.15g}"
    if isinstance(cell, str) and not _ERROR.fullmatch(cell):
        return unicodedata.normalize("NFC", cell)
    if isinstance(cell, str) or "error" in cell:
        shown = cell if isinstance(cell, str) else cell["error"]
        raise Unreadable(say("holds the error {error}: mend its formula, or type the value", error=shown))
    if "date" in cell:
        why = say(
            "holds the date or time {date}, which a spreadsheet makes of such as 1-6: "
            "format the cell as text, and type it again",
            date=cell["date"],
        )
        raise Unreadable(why)
    raise Unreadable(say("holds a formula with no saved value: open the file in a spreadsheet, and save it"))


def flag(text: str) -> bool | None:
    letters = text.lower() if text.isascii() else letters_of(text)
    return True if letters in _YES else False if letters in _NO else None


def number(text: str, decimal_mark: str) -> int | float:
    """A percent sign is passed over, as the game counts its percentages in points."""
    body = plain(text).removeprefix("'").removesuffix("%").strip()
    sign = -1 if body.startswith("-") else 1
    digits = body[1:].lstrip() if body.startswith(("+", "-")) else body
    if grouped := _GROUPED.fullmatch(digits):
        whole = grouped[1].replace(grouped["mark"], "")
        if grouped["mark"] == decimal_mark and digits.count(decimal_mark) == 1 and not grouped[3]:
            why = say(
                "{value} can be read two ways: write {whole}, or fewer decimals", value=text, whole=whole
            )
            raise Unreadable(why)
        digits = f"{whole}.{grouped[3] or 0}"
    if len(digits) > _LONGEST_NUMBER or not _PLAIN.fullmatch(digits):
        raise Unreadable(say("must be a number, not {value}", value=quoted(text)))
    value = sign * float(digits.replace(",", "."))
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def dice(text: str) -> str:
    """In one spelling. The pack's reader judges the rest."""
    tidy = re.sub(r" ?([-+d]) ?", r"\1", " ".join(plain(text).lower().split()))
    if re.fullmatch(r"\d+(-\d+)+", tidy):
        raise Unreadable(say("{value} would be a subtraction: write dice, such as 1d6", value=quoted(text)))
    return tidy
