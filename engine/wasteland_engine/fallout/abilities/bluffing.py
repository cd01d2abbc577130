"""`bluff`: Bluff Master."""

from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.abilities.demands import require_perk
from wasteland_engine.fallout.character.action_points import require_able, require_attribute
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.checks import roll_check, skill_check
from wasteland_engine.fallout.character.glossary import CHECK_PASSED
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.terms import Attribute, Skill
from wasteland_engine.fallout.world.fields import GmModifier, gm_parts


@model
class BluffInput(RollingRequest):
    """A thief who has been caught."""

    character: Annotated[Character, "The thief."]
    first_theft: Annotated[
        bool, "Whether it is the first that the victim knows of, which needs no check."
    ] = False
    modifier: GmModifier = 0


@model
class BluffResult(RolledResult):
    """Whether the story held."""

    success: Annotated[bool, "Whether the thief got away with it."]
    total: Annotated[int | None, "The Speech check's total; null for a first theft."]


def bluff(request: BluffInput, budget: Budget | None = None) -> BluffResult:
    """Use Bluff Master to talk one's way out of being caught stealing."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    rule = require_perk(actor, "bluff-master")
    require_able(actor, despite=("knocked-down",))
    require_attribute(actor, Attribute.CHARISMA)
    if request.first_theft:
        actor.event(CHECK_PASSED, rule, "needs no check to explain a first theft away")
        success, total = True, None
    else:
        check = skill_check(actor, Skill.SPEECH, extra=gm_parts(request.modifier, rule))
        success, _, total = roll_check(actor, check, glossary.PERSUASION, rule, "a Speech check")
    summary = f"{actor.name} {'explains' if success else 'fails to explain'} the theft away."
    return BluffResult(**trace.close_rolled(summary), success=success, total=total)
