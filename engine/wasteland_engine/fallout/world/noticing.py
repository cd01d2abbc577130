"""Noticing a trap."""

from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.prose import listing
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.checks import attribute_check, roll_check
from wasteland_engine.fallout.character.parts import Part, explain
from wasteland_engine.fallout.terms import Attribute, Lighting, Skill
from wasteland_engine.fallout.world.check_question import darkness_parts
from wasteland_engine.fallout.world.fields import GmModifier, Party, enlist_party, gm_parts
from wasteland_engine.fallout.world.party import is_able
from wasteland_engine.fallout.world.trap import Trap
from wasteland_engine.fallout.world.trap_glossary import NOTICE, NOTICING, TRAP_NOTICED, TRAP_UNNOTICED

_SEARCHING = Part(NOTICING, "Searching", -5)


@model
class NoticeTrapInput(RollingRequest):
    """A party that has come near a trap."""

    characters: Annotated[
        Party, "The party. Only those with Traps on their sheet roll. They are not changed."
    ]
    trap: Annotated[Trap, "The trap."]
    searching: Annotated[bool, "Whether they said that they are searching for traps."] = False
    area: Annotated[int, Range(1, 100_000), "The square metres that they search."] = 1
    hidden: Annotated[bool, "Whether it is buried, or on a door or lock, so that only a search finds it."] = (
        False
    )
    lighting: Annotated[Lighting, "The light. In `PITCH_BLACK`, only a search finds it."] = Lighting.FULL
    modifier: GmModifier = 0


@model
class NoticeTrapResult(RolledResult):
    """Who noticed a trap."""

    noticed_by: Annotated[tuple[str, ...], "The refs of those who did; empty if nobody did."]
    dc: Annotated[int, "What d20 + Perception had to exceed."]
    rounds: Annotated[int, "The ten-second rounds that searching took. They have not passed on the sheets."]


def notice_trap(request: NoticeTrapInput, budget: Budget | None = None) -> NoticeTrapResult:
    """Roll for each of a party who knows Traps to notice a trap, in passing or by searching."""
    trace = Trace(request, budget)
    party = enlist_party(trace, request.characters)
    row = request.trap.figures
    dc = explain(trace, [Part(NOTICING, row.name, row.notice_dc), *[_SEARCHING] * request.searching], "dc")
    in_sight = request.searching or not (request.hidden or request.lighting is Lighting.PITCH_BLACK)
    finders = [actor for actor in party if in_sight and _notices(actor, request, dc)]
    if finders:
        summary = (
            f"{listing([actor.name for actor in finders])} notice{'s' * (len(finders) == 1)} the {row.name}."
        )
    else:
        summary = f"Nobody notices the {row.name}."
        trace.event(TRAP_UNNOTICED, None, NOTICING, summary)
    return NoticeTrapResult(
        **trace.close_rolled(summary),
        noticed_by=tuple(actor.ref for actor in finders),
        dc=dc,
        rounds=request.area if request.searching else 0,
    )


def _notices(actor: Actor, request: NoticeTrapInput, dc: int) -> bool:
    if Skill.TRAPS not in actor.profile.known_skills or not is_able(actor):
        return False
    extra = [*darkness_parts(actor, request.lighting), *gm_parts(request.modifier, NOTICING)]
    check = attribute_check(actor, Attribute.PERCEPTION, dc, extra)
    noticed = roll_check(actor, check, NOTICE, NOTICING, "the Perception check").success
    if noticed:
        actor.event(TRAP_NOTICED, NOTICING, f"notices the {request.trap.figures.name}")
    return noticed
