"""The game's words as a GM types them: in any case and spelling, by key or by name."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from wasteland_engine.core.errors import unknown
from wasteland_engine.core.model import Among, Notation
from wasteland_engine.core.packs import key_of
from wasteland_engine.core.spelling import name_key
from wasteland_engine.core.text import Text, named, term
from wasteland_schema.languages import LANGUAGES, catalog_of
from wasteland_schema.packs.tables import GROWING_TABLES
from wasteland_schema.prose import context_in
from wasteland_schema.registry import TABLES
from wasteland_schema.shapes import Field, fields_of

_LONGEST_KEY = 60
_LONGEST_NAME = 200
_BEGINNING = 6
_MOST_SUGGESTIONS = 100
_KEY = re.compile(r"[a-z0-9.-]+")
# As the book and its players shorten them. Each stands for the first of its words that is in place.
_SHORT = {
    "ac": ("armorclass",),
    "ap": ("actionpoints", "maxactionpoints"),
    "actionpoints": ("maxactionpoints",),
    "ammo": ("ammunition",),
    "description": ("text",),
    "dt": ("thresholds", "threshold"),
    "hc": ("hitchance",),
    "hitpoints": ("maxhitpoints",),
    "hp": ("maxhitpoints",),
    "notes": ("gmnotes",),
    "pr": ("poisonresistance",),
    "rr": ("radiationresistance",),
}


class Unreadable(Exception):
    """Why a cell cannot be read."""

    def __init__(self, why: str | Text) -> None:
        super().__init__(why if isinstance(why, str) else why.worded())


def letters_of(text: str) -> str:
    """The form in which names are compared. It is cached, so a long cell is cut first."""
    return name_key(text[:_LONGEST_NAME])


def slug(text: str) -> str:
    """`Pipe Rifle` becomes `pipe-rifle`. Letters of any script stay."""
    plain = re.sub("['\u2019\u00ad\u200b]", "", unicodedata.normalize("NFKC", text).lower())
    return "-".join(re.findall(r"\w+(?:\.\w+)*", plain))[:_LONGEST_KEY].rstrip("-.")


class Words:
    """The values that one field takes. Of two that are spelt alike, the first counts."""

    def __init__(self, keys: Iterable[str], names: Iterable[tuple[Text, str]] = ()) -> None:
        self.keys = dict.fromkeys(map(str, keys))
        self._names = list(names)
        self._spelt: dict[str, str] = {}
        self._beginnings = {short[:end] for short in _SHORT for end in range(_BEGINNING + 1)}
        self._is_translated = False
        for key in self.keys:
            self.add(key, key)
        for name, key in self._names:
            self.add(name.english(), key)

    def add(self, spelling: str, key: str) -> None:
        letters = letters_of(spelling)
        self._spelt.setdefault(letters, key)
        self._beginnings.update(letters[:end] for end in range(_BEGINNING + 1))

    def may_begin_with(self, letters: str) -> bool:
        return letters[:_BEGINNING] in self._beginnings or not letters.isascii()

    def find(self, text: str) -> str | None:
        return text if text in self.keys else self.find_folded(letters_of(text))

    def find_folded(self, letters: str) -> str | None:
        if not (self._is_translated or letters.isascii() or letters in self._spelt):
            for catalog in filter(None, map(catalog_of, LANGUAGES)):
                for name, key in self._names:
                    self.add(name.translated(catalog), key)
            self._is_translated = True
        for each in (letters, *_SHORT.get(letters, ()), letters.removesuffix("s"), f"{letters}s"):
            if each in self._spelt:
                return self._spelt[each]
        return None


@cache
def field_names(model: type) -> Words:
    return Words(field.json_name for field in fields_of(model))


class Vocabulary:
    """The words of the base game and of one spreadsheet, whose rows are given as keys and names by table."""

    def __init__(self, own: Mapping[str, Mapping[str, str]]) -> None:
        self._own = own
        self._words: dict[object, Words] = {}
        self._suggestions_left = _MOST_SUGGESTIONS

    def of(self, field: Field) -> Words | None:
        """None for a field of numbers, dice or free text."""
        shape = field.shape.innermost
        if among := shape.marker(Among):
            return self.among(among)
        if shape.is_choice:
            if shape.base not in self._words:
                self._words[shape.base] = Words(shape.base, [(term(each), each.value) for each in shape.base])
            return self._words[shape.base]
        if not is_label(field):
            return None
        if field.json_name not in self._words:
            self._words[field.json_name] = Words(_labels()[field.json_name])
        return self._words[field.json_name]

    def among(self, among: Among) -> Words:
        if among not in self._words:
            own = {key: name for table in among.tables for key, name in self._own.get(table, {}).items()}
            base = [row for table in among.tables if table in TABLES for row in TABLES[table].rows]
            names = [
                (named(key_of(row), row.name, context=context_in(row, "name")), key_of(row))
                for row in base
                if hasattr(row, "name")
            ]
            words = self._words[among] = Words([*own, *map(key_of, base), *among.also], names)
            for key, name in own.items():
                words.add(name or key, key)
        return self._words[among]

    def unknown(self, what: Text, given: str, known: Iterable[str]) -> Unreadable:
        self._suggestions_left -= 1
        return Unreadable(unknown(what, given, known if self._suggestions_left >= 0 else ()))


def is_label(field: Field) -> bool:
    """Whether it holds a key that a pack may coin, such as a calibre, as the base game's rows show."""
    return _is_plain_text(field) and field.json_name in _labels()


def is_free_text(field: Field) -> bool:
    return _is_plain_text(field) and not is_label(field)


def _is_plain_text(field: Field) -> bool:
    shape = field.shape.innermost
    return shape.base is str and not shape.marker(Among) and not shape.marker(Notation)


@cache
def _labels() -> dict[str, list[str]]:
    found: dict[str, set[str]] = {}

    def gather(row: Any) -> None:
        model: type = type(row)
        for field in fields_of(model):
            held = getattr(row, field.name)
            for each in () if held is None else held if field.shape.item else (held,):
                if field.shape.innermost.is_model:
                    gather(each)
                elif _is_plain_text(field):
                    found.setdefault(field.json_name, set()).add(each)

    for table in GROWING_TABLES.values():
        for row in table.base_rows.values():
            gather(row)
    return {name: sorted(held) for name, held in found.items() if all(map(_KEY.fullmatch, held))}
