"""What every rule is handed: the referee, who has the dice and the tables, and the people concerned."""

from collections.abc import Sequence
from typing import Any

from wasteland_engine.astate import glossary
from wasteland_engine.astate.content import AstateContent
from wasteland_engine.astate.types.character import AstateCharacter
from wasteland_engine.astate.types.checks import AstateRequest
from wasteland_engine.core.errors import InvalidInput, Refusal, refusal
from wasteland_engine.core.glossary import INVALID_TARGET, RefusalCode, Rule
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.roles import name_of_role
from wasteland_engine.core.text import Text, say, verbatim
from wasteland_engine.core.trace import ResultFields, RolledResultFields, Trace


class _Fields(ResultFields):
    assumptions: tuple[str, ...]


class _RolledFields(RolledResultFields):
    assumptions: tuple[str, ...]


class Referee(Trace):
    """A trace that also remembers which assumptions were made."""

    def __init__(self, request: AstateRequest, budget: Budget | None, content: AstateContent) -> None:
        super().__init__(request, budget)
        self.content = content
        self.rules = request.rules
        self.assumptions: tuple[str, ...] = ()

    def assume(self, assumption: Rule) -> None:
        if assumption.rule not in self.assumptions:
            self.assumptions += (assumption.rule,)

    def holds(self, assumption: Rule, answer: bool | None) -> bool:
        """The table's answer, or yes by our assumption if it gave none."""
        if answer is None:
            self.assume(assumption)
        return answer is not False

    def close(self, summary: Text) -> _Fields:
        return {**super().close(summary), "assumptions": self.assumptions}

    def close_rolled(self, summary: Text) -> _RolledFields:
        return {**super().close_rolled(summary), "assumptions": self.assumptions}


class Person:
    """A character in the part that they play in one request. The one that the client sent stays as it was."""

    def __init__(self, sheet: AstateCharacter, role: str) -> None:
        self.sheet = sheet
        self.role = role
        self.ref = sheet.ref or role
        called = sheet.name or sheet.ref
        self.name = verbatim(called, self.ref) if called else name_of_role(role)

    @property
    def is_bare_ref(self) -> bool:
        """Whether the client sent a ref and nothing more, which may stand for someone sent elsewhere."""
        return self.sheet.ref is not None and self.sheet == AstateCharacter(ref=self.sheet.ref)

    def update(self, **changes: Any) -> None:
        self.sheet = evolve(self.sheet, **changes)

    def refusal(self, code: RefusalCode, cause: str, rule: Rule, template: str, **facts: Any) -> Refusal:
        """A refusal of which they are the `{subject}`."""
        return refusal(code, cause, rule, template, subject=self.name, **facts)


def require_living(person: Person) -> None:
    if person.sheet.dead:
        raise person.refusal(INVALID_TARGET, "dead", glossary.WOUND, "{subject} is already dead")


def require_distinct_refs(refs: Sequence[tuple[str, str]]) -> None:
    """Each is a pointer to someone or something, and its ref."""
    seen: dict[str, str] = {}
    for pointer, ref in refs:
        if seen.setdefault(ref, pointer) != pointer:
            raise InvalidInput.at(
                f"{pointer}/ref", say("the ref {ref!r} already names {pointer}", ref=ref, pointer=seen[ref])
            )
