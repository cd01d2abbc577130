"""The three ways in which a request fails: it is malformed, the rules forbid it, or it is too big."""

from collections.abc import Iterable
from dataclasses import fields
from difflib import get_close_matches
from itertools import islice
from typing import Annotated, Any

from wasteland_engine.core.glossary import (
    DICE_NEEDED,
    PACK_NOT_FOUND,
    UNSUPPORTED_RULES_VERSION,
    Correction,
    RefusalCode,
    Rule,
)
from wasteland_engine.core.model import model
from wasteland_engine.core.spelling import name_key
from wasteland_engine.core.text import CATALOG, Text, named, say, verbatim

MISSING_PACK = "missing-pack"
_MOST_CANDIDATES = 2_500


class WastelandError(Exception):
    """The base of every error that a request can cause."""


@model
class Problem:
    """One thing that is wrong with an input."""

    pointer: Annotated[str, "A JSON Pointer to the field, such as `/attacker/weapon/damage`."]
    message: Annotated[str, "What is wrong with it."]
    cause: Annotated[str | None, "Of a character's build or sheet, which check it fails."] = None

    @classmethod
    def at(cls, pointer: str, message: str | Text, cause: str | None = None) -> "Problem":
        """One that is worded now, in the language of the request."""
        return cls(pointer=pointer, message=_worded(message), cause=cause)


class InvalidInput(WastelandError, ValueError):
    """The input is malformed."""

    code = "BAD_USER_INPUT"

    def __init__(self, *problems: Problem) -> None:
        self._catalog = CATALOG.get()  # it may be read after its request has ended
        self.restate(*problems)

    def summary(self, most: int) -> str:
        """Its first few problems, on one line."""
        first, more = _listed(self.problems[:most]), len(self.problems) - most
        text = say("{problems}; and {more} more", problems=first, more=more)
        return text.worded_in(self._catalog) if more > 0 else first

    def restate(self, *problems: Problem) -> None:
        """Give it these problems in place of its own, such as the same ones as seen from further out."""
        self.args = (_listed(problems),)
        self.problems = problems

    @classmethod
    def at(cls, pointer: str, message: str | Text) -> "InvalidInput":
        """An error with one problem. The pointer is camelCase, as the JSON is."""
        return cls(Problem.at(pointer, message))


@model
class RefusalFacts:
    """What a refusal is about, for a program to read."""

    cause: Annotated[str | None, "Which of its code's causes it is, such as `jammed`."] = None
    subject: Annotated[str | None, "The ref of the character that it is about."] = None
    condition: Annotated[str | None, "The condition that is in the way."] = None
    item: Annotated[str | None, "The thing that it is about: its id, or else its name."] = None
    attribute: Annotated[str | None, "The attribute that falls short."] = None


class Refusal(WastelandError):
    """The input is well formed, but a rule forbids it. It is worded only if its `detail` is read."""

    def __init__(
        self,
        code: RefusalCode,
        detail: str | Text,
        rule: Rule | None = None,
        *,
        required: int | None = None,
        available: int | None = None,
        cause: str | None = None,
    ) -> None:
        super().__init__()
        self.code = code.code
        self.text = verbatim(detail) if isinstance(detail, str) else detail
        self.rule = rule.rule if rule else None
        self.required = required
        self.available = available
        self.cause = cause
        self._catalog = CATALOG.get()  # it may be read after its request has ended

    @property
    def detail(self) -> str:
        return self.text.worded_in(self._catalog)

    @property
    def facts(self) -> dict[str, Any]:
        """The fields of its `RefusalFacts`."""
        told = self.text.facts() | {"cause": self.cause}
        return {field.name: told.get(field.name) for field in fields(RefusalFacts)}

    def __str__(self) -> str:
        return self.detail


def refusal(code: RefusalCode, cause: str, rule: Rule | None, template: str, **facts: Any) -> Refusal:
    """A refusal whose detail is a template and its facts, among which may be `required` and `available`."""
    text = say(template, **facts)
    told = text.facts()
    return Refusal(
        code, text, rule, required=told.get("required"), available=told.get("available"), cause=cause
    )


@model
class NeededDice:
    """Dice that the client asked to roll itself, and has not yet supplied."""

    purpose: Annotated[str, "What they are for."]
    subject: Annotated[str | None, "The ref of whoever rolls them, or null for the GM."]
    sides: Annotated[int, "The sides of each die."]
    count: Annotated[int, "How many more faces to supply."]


class DiceNeeded(Refusal):
    """A die named in `ask_for` was not supplied. Call again with this seed and its face."""

    def __init__(self, seed: str, needs: NeededDice) -> None:
        detail = say(
            "roll {count}d{sides} for {purpose}", count=needs.count, sides=needs.sides, purpose=needs.purpose
        )
        super().__init__(DICE_NEEDED, detail, cause="not-supplied")
        self.seed = seed
        self.needs = needs


class Corrected(Refusal):
    """The request is pinned to a version of the rules that would have answered it wrongly."""

    def __init__(self, correction: Correction, pinned: str) -> None:
        detail = say(
            "rules version {pinned} cannot be replayed, as version {version} corrected this ({key}): {text}",
            pinned=pinned,
            version=correction.rules_version,
            key=correction.correction,
            text=named(correction.correction, correction.text),
        )
        super().__init__(UNSUPPORTED_RULES_VERSION, detail, cause="corrected")
        self.correction = correction.correction


class PackNotFound(Refusal):
    """Packs were named by hashes that are not known here. Call again with their content."""

    def __init__(self, hashes: list[str]) -> None:
        detail = say(
            "send the `content` of each pack whose hash is unknown: {hashes}", hashes=", ".join(hashes)
        )
        super().__init__(PACK_NOT_FOUND, detail, cause="unknown-hash")
        self.packs = tuple(hashes)


class LimitExceeded(WastelandError):
    """The request is past one of the `Limits`."""

    code = "LIMIT_EXCEEDED"

    def __init__(self, limit: str, maximum: int, detail: str | Text) -> None:
        self.detail = _worded(detail)
        super().__init__(self.detail)
        self.limit = limit
        self.maximum = maximum


def _listed(problems: Iterable[Problem]) -> str:
    return "; ".join(f"{each.pointer}: {each.message}".removeprefix(": ") for each in problems)


def _worded(message: str | Text) -> str:
    return message if isinstance(message, str) else message.worded()


def needs_pack(pointer: str, key: str) -> Problem:
    """The problem with an id whose pack is not in use."""
    why = say(
        "{key} needs the pack {pack}: send that in `packs`", key=repr(key), pack=repr(key.partition(":")[0])
    )
    return Problem.at(pointer, why, MISSING_PACK)


def unknown(what: str | Text, value: str, known: Iterable[str]) -> str:
    """A message that a value is unknown, which suggests the nearest known one."""
    return no_such(what, value, known).worded()


def no_such(what: str | Text, value: str, known: Iterable[str]) -> Text:
    """The same, not yet worded. Its fact `meant` is the suggestion, if it has one."""
    shown = value if len(value) <= 60 else value[:60] + "..."
    # Folding can lengthen a name many times over, and matching takes the square of the length.
    by_letters = {name_key(name)[:200]: name for name in islice(known, _MOST_CANDIDATES)}
    nearest = get_close_matches(name_key(shown)[:60], by_letters, n=1, cutoff=0.4)
    if not nearest:
        return say("unknown {what} {value}", what=what, value=repr(shown))
    meant = repr(by_letters[nearest[0]])
    return say("unknown {what} {value}; did you mean {meant}?", what=what, value=repr(shown), meant=meant)
