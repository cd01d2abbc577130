"""Learning from a book."""

from wasteland_engine.core.parts import Part, floored
from wasteland_engine.core.text import say, title
from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.character.action_points import require_able
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.progression.skill_points import buy_skill, count_skill_points
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.types import Skill


def study(actor: Combatant, skill: Skill, points: int) -> int:
    """Put a book's skill points into its skill, and return how many it gave this reader."""
    require_able(actor)
    rule = glossary.BOOKS
    parts = [Part(rule, say("The book"), points)]
    parts += actor.effects(effects.BOOK_POINTS, Situation(skill=skill), points)
    points = actor.trace.explain(floored(parts, rule), "skill-points", actor.ref)
    facts = {"amount": count_skill_points(points), "skill": title(skill)}
    actor.event(glossary.BOOK_READ, rule, "{subject} reads a book, for {amount}.", **facts)
    buy_skill(actor, skill, points, rule)
    return points
