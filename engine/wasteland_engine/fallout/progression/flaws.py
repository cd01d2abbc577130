"""What is wrong with a build or a sheet, and the refusal that gives all of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wasteland_engine.core.errors import Problem, Refusal
from wasteland_engine.core.text import Text, joined, say, standing_for
from wasteland_engine.fallout.progression import glossary


class Flaw(NamedTuple):
    """One check that fails, and where."""

    cause: str
    pointer: str
    text: Text


def problems_of(flaws: Iterable[Flaw], root: str = "") -> tuple[Problem, ...]:
    return tuple([Problem.at(root + each.pointer, each.text, each.cause) for each in flaws])


class IllegalBuild(Refusal):
    """The rules do not allow such a character. Its `problems` are every reason."""

    def __init__(self, flaws: Sequence[Flaw]) -> None:
        # The reasons' own figures are not the refusal's.
        reasons = standing_for(len(flaws), joined([each.text for each in flaws], "; "))
        detail = say("the build is not legal: {reasons}", reasons=reasons)
        super().__init__(glossary.ILLEGAL_BUILD, detail, glossary.LEGAL_BUILDS, cause="checks-failed")
        self.problems = problems_of(flaws)
