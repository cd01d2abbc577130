"""Effects in a cell: `small guns +10; attack roll +5 when aimed`."""

import re
from typing import Any

from wasteland_engine.core.text import say
from wasteland_engine.fallout.tables.effects import SHEET_TARGETS, Effect, EffectMode
from wasteland_engine.fallout.types import Skill
from wasteland_schema.shapes import fields_by_json_name
from wasteland_service.spreadsheets.values import number, plain, quoted
from wasteland_service.spreadsheets.words import Unreadable, Vocabulary, Words, letters_of

_FIELDS = fields_by_json_name(Effect)
_TOKEN = re.compile(
    r"(?:[+-] ?)?(?:\d+(?:[.,]\d{3}(?!\d)|\.\d+)?|(?<![^\Wx])\.\d+)(?!\w|\.\w)"
    r"|x(?=\.?\d)|[<>]=|[^\W_][\w']*|[^\s_().:\"-]"
)
_NUMBER = re.compile(r"(?:[+-] ?)?\.?\d[\d.,]*")
_LONGEST_NAME = 8  # words
_MOST_WORDS = 200

# The first spelling of each is the one that is written.
_MODES = {
    EffectMode.SET: ("=", "set to", "is"),
    EffectMode.AT_LEAST: ("at least", ">="),
    EffectMode.AT_MOST: ("at most", "<="),
    EffectMode.PERCENT: ("x", "*", "times"),
    EffectMode.FIXED: ("fixed at", "fixed"),
}
# The word before each limit. Any will do for any, unless a name is of two kinds, as `unarmed` is.
_LIMITS = {
    "when": "when",
    "using": "skills",
    "for": "attributes",
    "with": "weaponKinds",
    "against": "damageTypes",
    "on": "chem",
    "while": "condition",
}
_FILLERS = ("if", "in", "at", "to", "the", "a", "an", "only", "is", "vs")
_JOINS = (",", "and", "&", "or", "/")
_IN_PERCENT = {SHEET_TARGETS[skill] for skill in Skill} | {"skills", "attack-roll"}


def read_effects(text: str, vocabulary: Vocabulary) -> list[dict[str, Any]]:
    """Those of one part of a cell, between semicolons. Commas may part them too."""
    reader = _Reader(text, vocabulary)
    effects = []
    while reader.has_more():
        effects.append(reader.effect())
    return effects


class _Reader:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._text = text
        self._tokens: list[str] = _TOKEN.findall(plain(text).lower())
        if len(self._tokens) > _MOST_WORDS:
            raise Unreadable(say("has more than {most} words between two semicolons", most=_MOST_WORDS))
        self._letters = [letters_of(token) for token in self._tokens]
        self._vocabulary = vocabulary
        self._known: dict[str, Words] = {}
        self._at = 0

    def has_more(self) -> bool:
        return self._at < len(self._tokens)

    def effect(self) -> dict[str, Any]:
        effect = self._amount()
        if effect:
            self._take("to")
        target = self._name("target")
        if target is None:
            raise self._unknown("target")
        effect = (effect or self._amount()) | {"target": target}
        # "Small guns +10%" adds 10, but "damage +10%" might as well mean a tenth more.
        is_in_points = target in _IN_PERCENT or target.endswith(("-chance", "-resistance"))
        if effect.pop("%", False) and not is_in_points:
            why = say(
                "{effect} can be read two ways: write +10 to add ten, or x110% for a tenth more",
                effect=quoted(self._text),
            )
            raise Unreadable(why)
        self._limits(effect)
        return effect

    def _amount(self) -> dict[str, Any]:
        start = self._at
        mode = next((mode for mode, spellings in _MODES.items() if self._take(*spellings)), None)
        amount = self._number()
        if amount is None:
            self._at = start
            return {}
        found: dict[str, Any] = {"amount": amount, "mode": mode.value} if mode else {"amount": amount}
        if self._take("% of"):
            found["percentOf"] = self._name("percentOf")
            if found["percentOf"] is None:
                raise self._unknown("percentOf")
        elif self._take("%"):
            found |= {} if mode else {"%": True}
        elif mode is EffectMode.PERCENT:
            found["amount"] = round(amount * 100)
        return found

    def _limits(self, effect: dict[str, Any]) -> None:
        preferred, last, join = "when", "", None
        while self.has_more():
            if taken := self._take(*_JOINS):
                join = taken
            elif join and self._begins_effect():
                return
            elif self._take("for allies", "to allies"):
                effect["forAllies"] = True
            elif self._tokens[self._at] == "order" and self._is_number(self._at + 1):
                self._at += 1
                effect["order"] = self._number()
            elif field := self._limit(effect, preferred):
                # All of `when` must be so, and only a list of one other kind is a choice.
                if join in ("or", "/") and (field != last or field in ("when", "attributesBelow")):
                    why = say("{effect} cannot have this `or`: write two effects", effect=quoted(self._text))
                    raise Unreadable(why)
                last, join = field, None
            elif word := self._take(*_LIMITS, *_FILLERS):
                preferred = _LIMITS.get(word, preferred)
            else:
                raise self._unknown("target" if join and not last else preferred)

    def _limit(self, effect: dict[str, Any], preferred: str) -> str | None:
        """Reads the longest name that limits an effect, and says which field it went to."""
        matches = {field: self._match(field) for field in (preferred, *_LIMITS.values())}
        field = max(matches, key=lambda each: matches[each][1])
        key, self._at = matches[field]
        if key is None:
            return None
        if field == "attributes" and self._take("below", "is below", "under", "<"):
            if (score := self._number()) is None:
                raise Unreadable(say("{effect} needs a number after `below`", effect=quoted(self._text)))
            effect.setdefault("attributesBelow", {})[key.lower()] = score
            return "attributesBelow"
        if _FIELDS[field].shape.item:
            effect.setdefault(field, []).append(key)
        elif effect.setdefault(field, key) != key:
            raise Unreadable(
                say("{effect} can name only one {field}", effect=quoted(self._text), field=field)
            )
        return field

    def _begins_effect(self) -> bool:
        start = self._at
        is_limit = any(self._match(field)[0] for field in _LIMITS.values())
        begins = self._amount() or (self._name("target") and (self._amount() or not is_limit))
        self._at = start
        return bool(begins)

    def _name(self, field: str) -> str | None:
        key, self._at = self._match(field)
        return key

    def _match(self, field: str) -> tuple[str | None, int]:
        """The longest of a field's values that the next words spell, and where it ends."""
        words = self._words(field)
        found: tuple[str | None, int] = (None, self._at)
        letters = ""
        for end in range(self._at, min(self._at + _LONGEST_NAME, len(self._tokens))):
            letters += self._letters[end]
            if key := words.find_folded(letters):
                found = (key, end + 1)
            elif not words.may_begin_with(letters):
                break
        return found

    def _words(self, field: str) -> Words:
        words = self._known.get(field) or self._vocabulary.of(_FIELDS[field])
        assert words
        self._known[field] = words
        return words

    def _take(self, *phrases: str) -> str | None:
        for phrase in phrases:
            words = phrase.split()
            if self._tokens[self._at : self._at + len(words)] == words:
                self._at += len(words)
                return phrase
        return None

    def _is_number(self, place: int) -> bool:
        return place < len(self._tokens) and _NUMBER.fullmatch(self._tokens[place]) is not None

    def _number(self) -> int | float | None:
        if not self._is_number(self._at):
            return None
        self._at += 1
        return number(self._tokens[self._at - 1], ".")

    def _unknown(self, field: str) -> Unreadable:
        end = self._at + 1
        while end < len(self._tokens) and self._tokens[end].isalpha() and self._tokens[end] not in _LIMITS:
            end += 1
        words = self._words(field)
        is_figure = field in ("target", "percentOf")
        what = say("figure") if is_figure else say("circumstance")
        why = self._vocabulary.unknown(what, " ".join(self._tokens[self._at : end]), map(_spoken, words.keys))
        return Unreadable(say("in {effect}: {why}", effect=quoted(self._text), why=str(why)))


def written(effect: Effect) -> str:
    """An effect as `read_effects` reads it."""
    words = [_spoken(effect.target)]
    if effect.amount is not None:
        mode = _MODES[effect.mode][0] if effect.mode in _MODES else None
        amount = f"{mode} {effect.amount}".replace("x ", "x") if mode else f"{effect.amount:+}"
        if effect.percent_of:
            amount += f"% of {_spoken(effect.percent_of)}"
        elif effect.mode is EffectMode.PERCENT:
            amount += "%"
        words.append(amount)
    for word, field in _LIMITS.items():
        if held := getattr(effect, _FIELDS[field].name):
            keys = held if isinstance(held, tuple) else (held,)
            words += [word, (" and " if field == "when" else " or ").join(map(_spoken, keys))]
    if effect.attributes_below:
        scores = effect.attributes_below.nonzero()
        words += ["when", " and ".join(f"{_spoken(attribute)} below {score}" for attribute, score in scores)]
    if effect.for_allies:
        words.append("for allies")
    if effect.order:
        words.append(f"order {effect.order}")
    return " ".join(words)


def _spoken(key: str) -> str:
    return re.sub("[-_]", " ", key.lower())
