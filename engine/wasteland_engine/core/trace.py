"""The record of one operation: it rolls the dice, and remembers them with each modifier and event."""

from collections import deque
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, Final, TypedDict, cast

from wasteland_engine.core import work
from wasteland_engine.core.envelope import (
    RULES_VERSION,
    RULES_VERSIONS,
    Event,
    Modifier,
    Request,
    Roll,
    RollingRequest,
    SeededRequest,
    SuppliedDice,
)
from wasteland_engine.core.errors import Corrected, DiceNeeded, InvalidInput, NeededDice, refusal
from wasteland_engine.core.glossary import UNSUPPORTED_RULES_VERSION, Correction, EventKind, Purpose, Rule
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import adopting, maker
from wasteland_engine.core.notation import Dice
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.streams import Stream, next_seed
from wasteland_engine.core.text import CATALOG, Text, say

_roll: Final = maker(Roll)
# A table meets the same few modifiers all evening, and a value that never changes can be shared.
_modifier: Final = lru_cache(maxsize=512, typed=True)(maker(Modifier))
_BLANK_EVENT: Final[dict[str, Any]] = vars(Event(kind="", subject=None, amount=None, rule="", text=""))


class Record:
    """An event that has not been worded yet."""

    def __init__(self, kind: EventKind, rule: Rule, text: Text) -> None:
        self.kind = kind
        self.rule = rule
        self.text = text

    @property
    def subject(self) -> str | None:
        subject: str | None = self.text.fact_named("subject")
        return subject

    @property
    def amount(self) -> int:
        amount: int = self.text.fact_named("amount") or 0
        return amount

    def worded(self, catalog: NullTranslations | None) -> Event:
        facts = _BLANK_EVENT.copy()
        facts["kind"], facts["rule"] = self.kind.kind, self.rule.rule
        self.text.add_facts(facts)
        facts["text"] = self.text.worded_in(catalog)
        if len(facts) != len(_BLANK_EVENT):
            raise TypeError(f"Event has no {facts.keys() - _BLANK_EVENT.keys()}")
        return adopting(Event, facts)


class ResultFields(TypedDict):
    summary: str
    rules_version: str
    rolls: tuple[Roll, ...]
    unused_dice: tuple[SuppliedDice, ...]
    modifiers: tuple[Modifier, ...]
    events: tuple[Event, ...]


class RolledResultFields(ResultFields):
    seed: str
    next_seed: str


class Trace:
    """An operation opens one from its request, and closes it into the common fields of its result.

    Nothing is worded until it is closed, so whoever needs no words does not close it.
    """

    def __init__(self, request: Request, budget: Budget | None = None) -> None:
        self.rules_version = RULES_VERSION if request.rules_version is None else request.rules_version
        if self.rules_version not in RULES_VERSIONS:
            raise refusal(
                UNSUPPORTED_RULES_VERSION,
                "unknown-version",
                None,
                "this server has rules versions up to {latest!r}, and not {asked!r}",
                latest=RULES_VERSION,
                asked=self.rules_version,
            )
        self.budget = budget or Budget()
        self.budget.spend_work(work.OPERATION)
        self.rolls: list[Roll] = []
        self.events: list[Record] = []
        self.modifiers: list[tuple[list[Part], str, str | None]] = []
        self._explained: set[object] = set()
        self._streams: dict[str, Stream] = {}
        # Per purpose: each face, with its two indexes in the request for an error to point at.
        self._supplied: dict[str, deque[tuple[int, int, int]]] = {}
        self._seed = request.seed if isinstance(request, SeededRequest) else None
        self._ask_for: tuple[str, ...] = ()
        if isinstance(request, RollingRequest):
            self._ask_for = request.ask_for
            for entry, supplied in enumerate(request.dice):
                queue = self._supplied.setdefault(supplied.purpose, deque())
                queue.extend((face, entry, place) for place, face in enumerate(supplied.faces))

    @property
    def seed(self) -> str:
        if self._seed is None:
            raise InvalidInput.at("/seed", say("the engine draws no seed of its own; pass any string"))
        return self._seed

    def roll(self, purpose: Purpose, sides: int, subject: str | None) -> int:
        """Roll one die."""
        return self.roll_each(purpose, 1, sides, subject)[0]

    def roll_each(self, purpose: Purpose, count: int, sides: int, subject: str | None) -> list[int]:
        """Roll several dice of one size, which a player would roll in one throw."""
        name = purpose.purpose
        stream = self._stream(name, count)
        supplied = self._supplied.get(name)
        if self._ask_for and (name in self._ask_for or "all" in self._ask_for):
            self._demand(name, count, sides, subject)
        faces = []
        for _ in range(count):
            face = stream.draw(sides)  # drawn even when supplied, so that later dice keep their places
            is_supplied = bool(supplied)
            if supplied:
                face = _checked_face(supplied.popleft(), name, sides)
            faces.append(face)
            self.rolls.append(_roll(name, subject, sides, face, is_supplied))
        return faces

    def roll_total(self, purpose: Purpose, dice: Dice, subject: str | None) -> int:
        """Roll an expression, and add it up."""
        total = dice.constant
        for number, sides, sign in dice.groups:
            total += sign * sum(self.roll_each(purpose, number, sides, subject))
        return total

    def explain(self, parts: list[Part], applies_to: str, subject: str | None = None) -> int:
        """Record the parts of a figure as modifiers, and return their total."""
        if parts:
            self.modifiers.append((parts.copy(), applies_to, subject))
        return total_of(parts)

    def explain_each(self, figures: dict[str, list[Part]], subject: str) -> None:
        """Record several figures that are final, each under what it applies to."""
        for applies_to, parts in figures.items():
            self.modifiers.append((parts, applies_to, subject))

    def explain_once(self, parts: list[Part], applies_to: str, subject: str) -> None:
        """Record the parts of a figure, unless these very ones have been, for this subject and total."""
        terms = [
            (part.rule.rule, part.label.template, *part.label.facts().values(), part.value) for part in parts
        ]
        key = (applies_to, subject, *terms)
        if key not in self._explained:
            self._explained.add(key)
            self.explain(parts, applies_to, subject)

    def event(self, kind: EventKind, rule: Rule, template: str, **facts: Any) -> None:
        """Record something that happened. Each fact is a field of `Event`, or a phrase whose facts are."""
        self.note(kind, rule, template, facts)

    def note(self, kind: EventKind, rule: Rule, template: str, facts: dict[str, Any]) -> None:
        """The same, for facts that are in a dictionary already."""
        self.budget.spend_work(work.EVENT)
        self.events.append(Record(kind, rule, Text(template, facts, None)))

    def record(self, kind: EventKind, rule: Rule, text: Text) -> None:
        self.budget.spend_work(work.EVENT)
        self.events.append(Record(kind, rule, text))

    def predates(self, correction: Correction) -> bool:
        """Whether the request is pinned to a version from before a correction."""
        return int(self.rules_version) < int(correction.rules_version)

    def corrected(self, correction: Correction) -> None:
        """Say that a corrected rule changes this result, which an earlier version then cannot give."""
        if self.predates(correction):
            raise Corrected(correction, self.rules_version)

    def close(self, summary: Text) -> ResultFields:
        """The fields of a `Result`, in words."""
        catalog = CATALOG.get()
        modifiers = []
        for parts, applies_to, subject in self.modifiers:
            for part in parts:
                label = part.label
                words = (label.words or label.english()) if catalog is None else label.worded()
                modifiers.append(_modifier(part.rule.rule, words, part.value, applies_to, subject))
        return {
            "summary": summary.worded(),
            "rules_version": self.rules_version,
            "rolls": tuple(self.rolls),
            "unused_dice": self._unused_dice() if self._supplied else (),
            "modifiers": tuple(modifiers),
            "events": tuple([record.worded(catalog) for record in self.events]),
        }

    def close_rolled(self, summary: Text) -> RolledResultFields:
        """The fields of a `RolledResult`."""
        seed = self.seed
        fields = cast(RolledResultFields, self.close(summary))
        fields["seed"], fields["next_seed"] = seed, next_seed(seed)
        return fields

    def _stream(self, purpose: str, count: int) -> Stream:
        """Pay for some dice, and return what they are drawn from."""
        self.budget.spend_dice(count)
        seed = self._seed or self.seed
        if len(seed) > work.SEED_CHARACTERS:  # every block of a stream hashes the whole seed
            self.budget.spend_work(count * len(seed) // work.SEED_CHARACTERS)
        stream = self._streams.get(purpose)
        if stream is None:
            stream = self._streams[purpose] = Stream(purpose, seed)
        return stream

    def _unused_dice(self) -> tuple[SuppliedDice, ...]:
        return tuple(
            SuppliedDice(purpose=purpose, faces=tuple(face for face, _, _ in left))
            for purpose, left in self._supplied.items()
            if left
        )

    def _demand(self, purpose: str, count: int, sides: int, subject: str | None) -> None:
        supplied = self._supplied.get(purpose, ())
        if len(supplied) < count:
            for face in supplied:  # a wrong face is worth hearing of before rolling more
                _checked_face(face, purpose, sides)
            needs = NeededDice(purpose=purpose, subject=subject, sides=sides, count=count - len(supplied))
            raise DiceNeeded(self.seed, needs)


class SilentTrace(Trace):
    """For steps that are never told. It keeps only the `wanted` kind of event, and pays for no words."""

    def __init__(self, request: Request, budget: Budget | None, wanted: EventKind) -> None:
        super().__init__(request, budget)
        self._wanted = wanted

    def restart(self, seed: str) -> None:
        """Roll as a new trace with this seed would."""
        self._seed = seed
        self._streams.clear()

    def roll_each(self, purpose: Purpose, count: int, sides: int, subject: str | None) -> list[int]:
        stream = self._stream(purpose.purpose, count)
        return [stream.draw(sides) for _ in range(count)]

    def explain(self, parts: list[Part], applies_to: str, subject: str | None = None) -> int:
        return total_of(parts)

    def explain_each(self, figures: dict[str, list[Part]], subject: str) -> None:
        pass

    def explain_once(self, parts: list[Part], applies_to: str, subject: str) -> None:
        pass

    def note(self, kind: EventKind, rule: Rule, template: str, facts: dict[str, Any]) -> None:
        self.budget.spend_work(work.SILENT_EVENT)
        if kind is self._wanted:
            self.events.append(Record(kind, rule, Text(template, facts, None)))

    def record(self, kind: EventKind, rule: Rule, text: Text) -> None:
        self.budget.spend_work(work.SILENT_EVENT)
        if kind is self._wanted:
            self.events.append(Record(kind, rule, text))


def _checked_face(supplied: tuple[int, int, int], purpose: str, sides: int) -> int:
    face, entry, place = supplied
    if not 1 <= face <= sides:
        raise InvalidInput.at(
            f"/dice/{entry}/faces/{place}",
            say(
                "this {purpose} die is a d{sides}, with no face {face}",
                purpose=purpose,
                sides=sides,
                face=face,
            ),
        )
    return face
