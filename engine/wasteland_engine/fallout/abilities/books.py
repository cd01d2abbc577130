"""Learning from a book, and writing one."""

from typing import Final

from wasteland_engine.core.glossary import CANNOT_ACT
from wasteland_engine.core.parts import Part, floored, total_of
from wasteland_engine.core.text import say, title
from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.abilities.types import MAX_BOOK_POINTS
from wasteland_engine.fallout.character.action_points import require_able
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.progression.skill_points import buy_skill, count_skill_points
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.types import Skill

WRITING_HOURS: Final = 7 * 24
VALUE_PER_POINT: Final = 200
CEILING_PER_POINT: Final = 15


def study(actor: Combatant, skill: Skill, points: int, ceiling: int | None = None) -> int:
    """Put a book's skill points into its skill, and return how many it gave this reader."""
    require_able(actor)
    rule = glossary.BOOKS
    parts = [Part(rule, say("The book"), points)]
    parts += actor.effects(effects.BOOK_POINTS, Situation(skill=skill), points)
    points = actor.trace.explain(floored(parts, rule), "skill-points", actor.ref)
    facts = {"amount": count_skill_points(points), "skill": title(skill)}
    actor.event(glossary.BOOK_READ, rule, "{subject} reads a book, for {amount}.", **facts)
    buy_skill(actor, skill, points, rule, ceiling)
    return points


def write(actor: Combatant, skill: Skill, wanted: int | None) -> int:
    """Return the skill points that go into the book: those wanted, or else all that the writer can give."""
    require_able(actor)
    rule, name = glossary.WRITING_BOOKS, title(skill)
    if not (gifts := actor.effects(effects.BOOK_WRITING, Situation(skill=skill))):
        raise actor.refusal(CANNOT_ACT, "no-writer", rule, "{subject} has no gift for writing books")
    if skill not in actor.figures.known_skills:
        raise actor.refusal(CANNOT_ACT, "unknown-skill", rule, "{subject} does not know {skill}", skill=name)
    most = max(0, min(actor.figures.lasting_skill(skill) * total_of(gifts) // 100, MAX_BOOK_POINTS))
    points = wanted or max(most, 1)
    if points > most:
        raise actor.refusal(
            CANNOT_ACT,
            "skill-too-low",
            rule,
            "{subject} knows enough {skill} for a book of {available} points, not {required}",
            skill=name,
            required=points,
            available=most,
        )
    actor.trace.explain([Part(gifts[0].rule, gifts[0].label, points)], "skill-points", actor.ref)
    facts = {"amount": count_skill_points(points), "skill": name}
    actor.event(
        glossary.BOOK_WRITTEN, rule, "{subject} writes a book on {skill}, which holds {amount}.", **facts
    )
    return points
