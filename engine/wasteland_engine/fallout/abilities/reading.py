"""`readBook`, which Comprehension doubles."""

from typing import Annotated

from wasteland_engine.core.envelope import Request, Result
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.prose import count
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.character.action_points import require_able
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.parts import Part, explain
from wasteland_engine.fallout.character.perks import perk_part
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.character.skills import SKILL_NAMES
from wasteland_engine.fallout.progression.skill_points import buy_skill
from wasteland_engine.fallout.terms import Skill


@model
class ReadBookInput(Request):
    """A reader and a book."""

    character: Annotated[Character, "The reader."]
    skill: Annotated[Skill, "What the book teaches."]
    points: Annotated[int, Range(1, 1_000), "The skill points that it gives an ordinary reader."]


@model
class ReadBookResult(Result):
    """What the reader learnt."""

    points: Annotated[int, "The skill points that the book gave this reader."]
    value: Annotated[int, "The skill afterwards, without temporary changes."]
    character: Annotated[Character, "The reader afterwards."]


def read_book(request: ReadBookInput, budget: Budget | None = None) -> ReadBookResult:
    """Read a book, and put its skill points into its skill. Comprehension doubles them."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    require_able(actor)
    parts = [Part(glossary.BOOKS, "The book", request.points)]
    if times := actor.perk_amount("comprehension"):
        parts.append(perk_part("comprehension", (times - 1) * request.points))
    points = explain(trace, parts, "skill-points", actor.ref)
    actor.event(
        glossary.BOOK_READ, glossary.BOOKS, f"reads a book, for {count(points, 'skill point')}", points
    )
    buy_skill(actor, request.skill, points, glossary.BOOKS)
    value = actor.profile.lasting_skill(request.skill)
    return ReadBookResult(
        **trace.close(f"{actor.name} reads a book, and has {SKILL_NAMES[request.skill]} {value}."),
        points=points,
        value=value,
        character=actor.sheet,
    )
