"""Text for people, kept as an English template and its facts until a result needs it in words.

A template stands where it is used, as gettext expects, and is a whole sentence or phrase. Its values are
numbers, other texts, or strings that need no translation. Where the same English means two things, one of
them has a `context`, and so a translation of its own.
"""

import unicodedata
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import Any, Final

from wasteland_engine.core.model import Choice

# The catalogue in which texts are worded now, or None for English. No rule can see it.
CATALOG: Final[ContextVar[NullTranslations | None]] = ContextVar("catalog", default=None)

# These reverse the direction of whatever follows them, past the end of the name.
_DIRECTION_CONTROLS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_NO_VALUES: Final[dict[str, Any]] = {}


class _Piece:
    """A placeholder of a template, with its `form` if that is such as `{:,}`, and the words after it."""

    def __init__(self, name: str, form: str) -> None:
        self.name = name
        self.form = form
        self.after = ""


# `str.format` would read a template anew each time. Each is a literal, so they are few.
_PIECES: Final[dict[str, tuple[str, list[_Piece]]]] = {}


def _pieces_of(template: str) -> tuple[str, list[_Piece]]:
    """A template's opening words, and the rest."""
    pieces = [_Piece("", "")]
    for words, name, spec, conversion in Formatter().parse(template):
        pieces[-1].after += words
        if name:
            manner = (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
            pieces.append(_Piece(name, manner and "{" + manner + "}"))
    _PIECES[template] = pieces[0].after, pieces[1:]
    return _PIECES[template]


class Text:
    """A sentence or a phrase that is worded only when asked. What it says never changes."""

    __slots__ = ("fact", "template", "values", "words")

    def __init__(self, template: str, values: dict[str, Any], fact: object) -> None:
        self.template = template
        self.values = values
        # What it stands for, such as an id or a number. A phrase has none, and tells its values' facts.
        self.fact = fact
        # Its English, once that is known.
        self.words = "" if values else template

    def worded(self) -> str:
        """Its words, in the language of the request."""
        catalog = CATALOG.get()
        return self.english() if catalog is None else self.translated(catalog)

    def worded_in(self, catalog: NullTranslations | None) -> str:
        return self.english() if catalog is None else self.translated(catalog)

    def english(self) -> str:
        values = self.values
        if values and not self.words:
            words, pieces = _PIECES.get(self.template) or _pieces_of(self.template)
            for piece in pieces:
                value = values[piece.name]
                if isinstance(value, Text):
                    value = value.words or value.english()
                words = f"{words}{piece.form.format(value) if piece.form else value!s}{piece.after}"
            self.words = words
        return self.words

    def translated(self, catalog: NullTranslations) -> str:
        template = catalog.gettext(self.template) if self.template else ""  # "" is the catalogue's header
        if not self.values:
            return template
        words = self.values.copy()
        for name, value in self.values.items():
            if isinstance(value, Text):
                words[name] = value.translated(catalog)
        return template.format_map(words)

    def facts(self) -> dict[str, Any]:
        """All that it says, without the words."""
        facts: dict[str, Any] = {}
        self.add_facts(facts)
        return facts

    def add_facts(self, facts: dict[str, Any]) -> None:
        for name, value in self.values.items():
            if not isinstance(value, Text):
                facts[name] = value
            elif value.fact is None:
                value.add_facts(facts)
            else:
                facts[name] = value.fact

    def fact_named(self, name: str) -> Any:
        """One of its facts, or None."""
        value = self.values.get(name)
        if isinstance(value, Text):
            value = value.fact
        return self.facts().get(name) if value is None else value

    def __format__(self, spec: str) -> str:
        raise TypeError("a Text is put into another with `say`, and not with an f-string")


class _Verbatim(Text):
    """A text that no language translates."""

    __slots__ = ()

    def translated(self, catalog: NullTranslations) -> str:
        return self.template


class _Counted(Text):
    __slots__ = ("_context", "_many", "_number", "_one")

    def __init__(self, number: int, one: str, many: str, context: str) -> None:
        super().__init__(one if number == 1 else many, {"n": f"{number:,}"}, number)
        self._number = number
        self._one = one
        self._many = many
        self._context = context

    def translated(self, catalog: NullTranslations) -> str:
        forms = self._one, self._many, abs(self._number)
        template = catalog.npgettext(self._context, *forms) if self._context else catalog.ngettext(*forms)
        return template.format_map(self.values)


class _Term(Text):
    __slots__ = ("_context",)

    def __init__(self, words: str, fact: object, context: str) -> None:
        super().__init__(words, _NO_VALUES, fact)
        self._context = context

    def translated(self, catalog: NullTranslations) -> str:
        return catalog.pgettext(self._context, self.template)


class _Recased(Text):
    """A name with its capitals changed after it is translated, so that a catalogue needs it only once."""

    __slots__ = ("_name", "_recase")

    def __init__(self, name: Text, recase: Callable[[str], str]) -> None:
        super().__init__(recase(name.english()), _NO_VALUES, name.fact)
        self._name = name
        self._recase = recase

    def translated(self, catalog: NullTranslations) -> str:
        words = self._name.translated(catalog)
        # Chinese has no capitals, but in such as "AP", which must stay as it is.
        is_caseless = any(letter.isalpha() and letter.lower() == letter.upper() for letter in words)
        return words if is_caseless else self._recase(words)


class _Joined(Text):
    __slots__ = ("_context", "_last", "_texts")

    def __init__(
        self, texts: Sequence[Text], separator: str, last: str, fact: object, context: str = ""
    ) -> None:
        super().__init__(separator, _NO_VALUES, fact)
        self.words = ""
        self._texts = texts
        self._last = last
        self._context = context

    def english(self) -> str:
        return _join([text.english() for text in self._texts], self.template, self._last)

    def translated(self, catalog: NullTranslations) -> str:
        words = [text.translated(catalog) for text in self._texts]
        return _join(words, self._separator(self.template, catalog), self._separator(self._last, catalog))

    def _separator(self, english: str, catalog: NullTranslations) -> str:
        """A catalogue has it between two placeholders, as its translation may be nothing at all."""
        if not english:
            return ""
        pair = f"{{first}}{english}{{second}}"
        template = catalog.pgettext(self._context, pair) if self._context else catalog.gettext(pair)
        return template.format(first="", second="")

    def add_facts(self, facts: dict[str, Any]) -> None:
        for text in self._texts:
            text.add_facts(facts)


def _join(words: list[str], separator: str, last: str) -> str:
    return "".join(words) if len(words) < 2 else separator.join(words[:-1]) + last + words[-1]


def say(template: str, /, **values: Any) -> Text:
    """`say("{subject} drops the {item}.", subject=..., item=...)`."""
    return Text(template, values, None) if values else _phrase(template)


@cache
def _phrase(template: str) -> Text:
    return Text(template, _NO_VALUES, None)


@lru_cache(maxsize=256, typed=True)
def count(number: int, one: str, many: str, *, context: str = "") -> Text:
    """`count(2, "{n} round", "{n} rounds")`. Its fact is the number."""
    return _Counted(number, one, many, context)


def named(key: object, name: str, *, fact: object = None, context: str = "") -> Text:
    """The game's name for something, such as a row of a table. Its fact is the key, unless given.

    A pack's row has a colon in its key, and its words are its author's.
    """
    if type(key) is str and ":" in key:
        return verbatim(name, fact or key)
    return _Term(name, fact or key, context) if context else Text(name, _NO_VALUES, fact or key)


def by_key(*names: Text) -> dict[object, Text]:
    """Names for ids that no table names. Each is spelt out, so that a catalogue can list it."""
    return {name.fact: name for name in names}


def verbatim(text: str, fact: object = None) -> Text:
    """A client's own words, which are never translated. Its fact is itself, unless given."""
    return _Verbatim(one_line(text), _NO_VALUES, text if fact is None else fact)


def standing_for(fact: object, text: Text) -> Text:
    """A phrase that tells one fact in several words, such as some rounds as hours and minutes."""
    return _Joined((text,), "", "", fact)


# Typed, since the members of two sets are equal when they are spelt alike.
@lru_cache(maxsize=None, typed=True)
def term(choice: Choice) -> Text:
    """A member of a closed set as it reads in a sentence: `small guns`.

    Its set is its context, since a `LIGHT` wound is no `LIGHT` radiation.
    """
    return _Term(choice.label, choice.value, type(choice).__name__)


def homonym(words: str, *, context: str) -> Text:
    """A phrase whose English means something else in another place."""
    return _Term(words, None, context)


@lru_cache(maxsize=None, typed=True)
def title(choice: Choice) -> Text:
    """A member of a closed set as a name: `Small Guns`."""
    return _Recased(term(choice), str.title)


@lru_cache(maxsize=None, typed=True)
def caption(choice: Choice) -> Text:
    """A member of a closed set at the start of a label: `Brick wall`."""
    return capitalized(term(choice))


def capitalized(name: Text) -> Text:
    return _Recased(name, str.capitalize)


def lowered(name: Text) -> Text:
    return _Recased(name, str.lower)


def listing(texts: Sequence[Text], *, context: str = "") -> Text:
    """`a`, `a and b`, `a, b and c`."""
    return _Joined(texts, ", ", " and ", None, context)


def either(texts: Sequence[Text]) -> Text:
    """`a`, `a or b`."""
    return joined(texts, " or ")


def joined(texts: Sequence[Text], separator: str = " ") -> Text:
    """Texts one after another, such as the sentences of a summary."""
    return _Joined(texts, separator, separator, None)


def paragraph(sentences: Sequence[str]) -> Text:
    """Sentences that are already worded, with what the language puts between two."""
    return joined([_Verbatim(each, _NO_VALUES, None) for each in sentences])


def one_line(name: str) -> str:
    """A client's text, fit to stand in a one-line sentence."""
    if name.isprintable():
        return name
    kept = [" " if unicodedata.category(c) == "Cc" else c for c in name if c not in _DIRECTION_CONTROLS]
    return " ".join("".join(kept).split())
