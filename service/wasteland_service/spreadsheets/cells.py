"""From one cell to the JSON of one field: a value, a list, or objects such as `Bite, unarmed, AP 3`."""

import re
from typing import Any

from wasteland_engine.core.model import Notation
from wasteland_engine.core.text import say
from wasteland_engine.fallout.tables.effects import Effect
from wasteland_schema.shapes import Field, fields_by_json_name, fields_of
from wasteland_service.spreadsheets import values
from wasteland_service.spreadsheets.effects import read_effects
from wasteland_service.spreadsheets.values import plain, quoted
from wasteland_service.spreadsheets.words import (
    Unreadable,
    Vocabulary,
    field_names,
    is_free_text,
    is_label,
    letters_of,
    slug,
)

NONE = "(none)"
"""Takes away what a row would have from the one that it is based on."""

_MARKS = re.compile(r'"[^"]*"|[();|/\n]|(?<!\d),|,(?!\d{3}(?!\w))')
_WORD = re.compile(r"[^\W\d_]+")
_ENDS_IN_NUMBER = re.compile(
    r"(.*?\S)[\s:=]*(?:\sx ?|\s|[:=]|(?=[+-]))((?:[+-] ?)?\d[\dd+%,-]*)", re.IGNORECASE
)
_BEGINS_WITH_NUMBER = re.compile(r"([+-]?\d[\dd+%-]*)\s+(\D.*)", re.IGNORECASE)
_DICE = re.compile(r"\d*d\d", re.IGNORECASE)
_LONGEST_PART = 200


class CellReader:
    def __init__(self, vocabulary: Vocabulary, decimal_mark: str = ".") -> None:
        self._vocabulary = vocabulary
        self._decimal_mark = decimal_mark

    def read(self, text: str, field: Field) -> Any:
        """Raises `Unreadable`. A name that is not known is left as it is, for the pack's reader to judge."""
        if self._is_none(text, field):
            return [] if field.shape.item else None
        if not (field.shape.item or field.shape.is_model):
            return self._value(text, field)
        text, model = plain(text), field.shape.innermost.base
        if not field.shape.item:
            return self._object(text, model)
        if not field.shape.item.is_model:
            return [self._value(_unwrapped(item), field) for item in _split(text, ";,|/\n")]
        items = _split(text, ";|\n")
        if model is Effect:
            return [effect for item in items for effect in read_effects(item, self._vocabulary)]
        return [each for item in items for each in self._objects(_split(item, ","), model, several=True)]

    def _is_none(self, text: str, field: Field) -> bool:
        if is_free_text(field):
            return plain(text).lower() == NONE
        words = self._vocabulary.of(field)
        return text == NONE or (letters_of(text) in ("none", "无") and not (words and words.find(text)))

    def _value(self, text: str, field: Field) -> Any:
        shape = field.shape.innermost
        if shape.base is bool:
            if (flag := values.flag(text)) is None:
                raise Unreadable(say("must be yes or no, not {value}", value=quoted(text)))
            return flag
        if shape.base in (int, float):
            return values.number(text, self._decimal_mark)
        if shape.marker(Notation):
            return values.dice(text)
        words = self._vocabulary.of(field)
        if words and is_label(field):
            words.add(text, slug(text) or text)  # so that it is spelt one way throughout
        return (words and words.find(text)) or text

    def _object(self, text: str, model: type) -> dict[str, Any] | None:
        if (flag := values.flag(text)) is not None and not text.isdecimal():
            return {} if flag else None
        if effects := effects_field(model):
            return {effects.json_name: self.read(text, effects)}
        return next(iter(self._objects(_split(text, ";,\n"), model, several=False)), {})

    def _objects(self, parts: list[str], model: type, *, several: bool) -> list[dict[str, Any]]:
        """A part is a field's name and its value, or a bare value for the next of the leading fields."""
        leading = leading_fields(model)
        objects: list[dict[str, Any]] = []
        for part in parts:
            is_name = not objects and bool(leading) and is_free_text(leading[0])
            labelled = _labelled(part, model)
            if is_name and labelled and labelled[0].shape.base is not str:
                labelled = None  # an attack may be called Line Drive
            is_full = bool(objects) and all(each.json_name in objects[-1] for each in leading)
            if not objects or (several and is_full and not labelled and self._has_named_head(model)):
                objects.append({})
            for field, text in [labelled] if labelled else self._bare(part, model, objects[-1]):
                if field.json_name in objects[-1]:
                    why = say("has {field} twice: put a semicolon between entries", field=field.json_name)
                    raise Unreadable(why)
                try:
                    objects[-1][field.json_name] = self.read(_unwrapped(text), field)
                except Unreadable as error:
                    raise Unreadable(f"{field.json_name}: {error}") from None
        return objects

    def _has_named_head(self, model: type) -> bool:
        """Whether a name begins each entry, so that `sneak 60, steal 40` is plainly two."""
        return any(map(self._vocabulary.of, leading_fields(model)[:1]))

    def _bare(self, part: str, model: type, given: dict[str, Any]) -> list[tuple[Field, str]]:
        field = self._field_for(part, model, given)
        if field is None and (name := field_names(model).find(part)):
            raise Unreadable(say("gives no value for {field}", field=name))
        if field is None:
            raise self._vocabulary.unknown(say("field"), part, fields_by_json_name(model))
        words = self._vocabulary.of(field)
        if words and not words.find(part) and len(part) <= _LONGEST_PART:
            figure = figure_field(model)
            if figure and (pair := _ENDS_IN_NUMBER.fullmatch(part)):
                return [(field, pair[1]), (figure, pair[2])]
            if figure and (pair := _BEGINS_WITH_NUMBER.fullmatch(part)):
                return [(field, pair[2]), (figure, pair[1])]
        return [(field, part)]

    def _field_for(self, value: str, model: type, given: dict[str, Any]) -> Field | None:
        """After the first, a value may tell its own field, as `unarmed`, `fire` and `1d8` do."""
        for field in fields_of(model) if given else ():
            words = self._vocabulary.of(field) if field.shape.is_choice else None
            fits = words.find(value) if words else _is_dice(field) and _DICE.match(value)
            if fits and field.json_name not in given:
                return field
        return next((each for each in leading_fields(model) if each.json_name not in given), None)


def key_from_name(model: type) -> Field | None:
    """The key of an object that has a name, which can stand for it."""
    key = fields_of(model)[0]
    return key if "name" in fields_by_json_name(model) and key.shape.base is str else None


def leading_fields(model: type) -> list[Field]:
    """Those whose values need no name before them."""
    return [field for field in fields_of(model) if field.required and field is not key_from_name(model)]


def figure_field(model: type) -> Field | None:
    """The field of the 60 in `sneak 60`."""
    return next((each for each in fields_of(model) if each.shape.base is int or _is_dice(each)), None)


def _is_dice(field: Field) -> bool:
    return field.shape.marker(Notation) is not None


def effects_field(model: type) -> Field | None:
    """The list that an object is mostly for, so that a chem's `effects` can be written like a perk's."""
    return next((each for each in fields_of(model) if each.shape.innermost.base is Effect), None)


def _labelled(part: str, model: type) -> tuple[Field, str] | None:
    """Reads `hit chance 70`, `hit chance: 70`, `3 AP`, `ranged` and `not ranged`."""
    names, fields = field_names(model), fields_by_json_name(model)
    if part.startswith('"'):
        return None
    for word in reversed(list(_WORD.finditer(part[:40]))):
        if part[0].isalpha() and (name := names.find(part[: word.end()])):
            value = part[word.end() :].lstrip(" :=")
            if value or fields[name].shape.base is bool:
                return fields[name], value or "yes"
    first, _, rest = part.partition(" ")
    if name := names.find(rest):
        if first.lower() in ("no", "not"):
            return fields[name], "no"
        if _BEGINS_WITH_NUMBER.fullmatch(part):
            return fields[name], first
    return None


def _split(text: str, separators: str) -> list[str]:
    """At the separators that are in neither brackets nor quotes, nor within a number such as 1,200."""
    parts, start, depth = [], 0, 0
    for mark in _MARKS.finditer(text):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if depth == 0 and mark[0] in separators:
            parts.append(text[start : mark.start()])
            start = mark.end()
    if depth:
        raise Unreadable(say("has a bracket without its pair"))
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _unwrapped(text: str) -> str:
    return text[1:-1].strip() if text[:1] + text[-1:] in ("()", '""') and text != NONE else text
