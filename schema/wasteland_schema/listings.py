"""The rows of a reference table as one edition gives them, and finding some among them."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cached_property, partial
from typing import Any

import orjson

from wasteland_engine.core.model import Choice
from wasteland_engine.core.packs import key_of, pack_of
from wasteland_engine.core.spelling import fold, name_key
from wasteland_engine.core.text import term
from wasteland_schema.edition import BASE_EDITIONS, Edition
from wasteland_schema.encoding import encoder_of
from wasteland_schema.glossaries import RuleEntry
from wasteland_schema.languages import LANGUAGES, catalog_of
from wasteland_schema.packs.tables import GROWING_TABLES
from wasteland_schema.prose import PROSE_COLUMNS, context_in, reworded, translated
from wasteland_schema.registry import TABLES, ReferenceTable

# Signs and full stops that belong to a figure stay, as in "-10", "1d6-2" and ".45".
_PUNCTUATION = re.compile(r'["_,;:!?()\u3001]|\.(?![0-9])|(?<=[a-z])-|(?<=[0-9])-(?=[a-z])')
_NAME_COLUMNS = ("name", "title", "state")

Word = tuple[set[str], str]
"""A word as it may be found in a row's text, and as it may start one of its bare words."""


class Listing:
    """Some rows of one table. Those of a pack have no `language`, as their words are their author's."""

    def __init__(self, originals: Iterable[Any], language: str | None) -> None:
        self._originals = tuple(originals)
        self._is_translated = language is not None
        catalog = catalog_of(language) if language else None
        self.rows: tuple[Any, ...] = (
            reworded(self._originals, partial(translated, catalog)) if catalog else self._originals
        )
        self._columns: dict[str, list[set[object]]] = {}

    def passing(
        self, keys: Set[str] | None, words: Sequence[Word], cells: dict[str, object]
    ) -> list[tuple[Any, int]]:
        """Each row that has one of these keys, all these words and all these cells, with its bytes."""
        columns = [(self._column(name), _comparable(name, value)) for name, value in cells.items()]
        return [
            (row, size)
            for place, (row, size) in enumerate(zip(self.rows, self._sizes, strict=True))
            if (keys is None or str(key_of(row)) in keys)
            and all(self._holds(place, word) for word in words)
            and all(value in column[place] for column, value in columns)
        ]

    def _holds(self, place: int, word: Word) -> bool:
        (text, bare), (readings, start) = self._texts[place], word
        return start in bare or any(each in text for each in readings)

    def _column(self, name: str) -> list[set[object]]:
        if name not in self._columns:
            self._columns[name] = [
                {_comparable(name, each) for each in self._in_every_language(row, name)}
                for row in self._originals
            ]
        return self._columns[name]

    def _in_every_language(self, row: Any, column: str) -> list[Any]:
        cell = getattr(row, column, None)
        if not (self._is_translated and cell and column in PROSE_COLUMNS):
            return [cell]
        return [translated(catalog_of(each), cell, context_in(row, column)) for each in LANGUAGES]

    @cached_property
    def _sizes(self) -> list[int]:
        return [len(orjson.dumps(_encoded(row))) for row in self.rows]

    @cached_property
    def _texts(self) -> list[tuple[str, str]]:
        """For each row, what `search` looks in: its English, its words as given, and its every name."""
        texts = []
        for original, row in zip(self._originals, self.rows, strict=True):
            names = [name for column in _NAME_COLUMNS for name in self._in_every_language(original, column)]
            names += _translated_terms(original)
            english = list(_strings(_encoded(original)))
            others = [each for each in _strings([_encoded(row), names]) if each not in english]
            text = "\n".join(english + others)
            texts.append((f"{fold(text)}\n{text.casefold()}", _bare_words(fold(text))))
        return texts


def listings_of(table: ReferenceTable, edition: Edition) -> Sequence[Listing]:
    """The base game's rows, which all editions in one language share, and then those of the packs."""
    if table.name not in edition.listings:
        base = BASE_EDITIONS[edition.language]
        if edition is base:
            listings = [Listing(table.rows, edition.language)]
        elif table.name == "creature-attacks":  # a pack's creature may have an attack of the base game's
            attacks, count = edition.content.creature_attacks, len(table.rows)
            listings = [Listing(attacks[:count], edition.language), Listing(attacks[count:], None)]
        else:
            listings = [*listings_of(table, base), Listing(_added_rows(table.name, edition), None)]
        edition.listings[table.name] = listings
    kept: Sequence[Listing] = edition.listings[table.name]
    return kept


def search_words(search: str) -> list[Word]:
    return [_readings(word) for word in set(search.casefold().split())]


def _added_rows(table: str, edition: Edition) -> list[Any]:
    content = edition.content
    if table in GROWING_TABLES:
        return [row for pack in content.homebrew for row in pack.rows.get(table, ())]
    if table != "rules":
        return []
    of_a_perk = next(row for row in TABLES[table].rows if row.rule.startswith("perk-"))
    return [
        RuleEntry(**vars(rule), game=of_a_perk.game, area=of_a_perk.area)
        for rules in (content.perk_rules, content.background_rules, content.trait_rules)
        for key, rule in rules.items()
        if pack_of(key)
    ]


def _translated_terms(row: Any) -> list[str]:
    """What other languages call its cells such as `SMALL_GUNS`. Some rows have no other name."""
    terms = [term(cell) for cell in vars(row).values() if isinstance(cell, Choice)]
    return [each.translated(catalog) for catalog in map(catalog_of, LANGUAGES) if catalog for each in terms]


def _readings(typed: str) -> Word:
    # As typed counts too, since half a word ("armou") does not fold. "first-aid" may be two words.
    folded = fold(typed)
    apart = " ".join(_PUNCTUATION.sub(" ", folded).split())
    return {typed, folded, apart or folded}, _bare_words(folded) or folded


def _bare_words(folded: str) -> str:
    """Each word less its punctuation, after a space, lest "tea" be found in "desert-eagle"."""
    return "".join(f" {word}" for word in _PUNCTUATION.sub("", folded).split())


def _comparable(column: str, value: object) -> object:
    """A cell or a filter, in the form in which they are compared. Only a name can spare its punctuation."""
    if not isinstance(value, str) or column == "caliber":
        return value
    return name_key(value) if column == "name" else fold(value)


def _encoded(row: Any) -> dict[str, Any]:
    model: type = type(row)
    return encoder_of(model)(row)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _strings(member)
