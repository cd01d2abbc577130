"""The operations of plain checks, climbing and swimming."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import joined, named, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.checks import USUAL_DC
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.loading import load_one, load_to_read_among
from wasteland_engine.fallout.checks import glossary, types
from wasteland_engine.fallout.checks.athletics import rounds_to_swim, try_climb, try_swim
from wasteland_engine.fallout.checks.plain import (
    PlainCheck,
    chances_of,
    circumstances_of,
    make_check,
    prepare_check,
)
from wasteland_engine.fallout.content import BASE_GAME, Content


def check(
    request: types.CheckInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.CheckResult:
    """Roll a Fallout skill, attribute or resistance check, with the tool and the perks that bear on it."""
    trace = Trace(request, budget)
    actor, plain = _load_question(trace, content, request)
    actor.fill_in()
    outcome, accident = make_check(
        actor, plain, in_combat=request.in_combat, risks_accident=request.risks_accident
    )
    told = next((each for each in trace.events if each.rule is glossary.PLAIN_CHECK), trace.events[-1]).text
    return types.CheckResult(
        **trace.close_rolled(joined([told, say("An accident follows.")]) if accident else told),
        success=bool(outcome and outcome.success),
        critical=bool(outcome and outcome.critical),
        total=outcome.total if outcome else None,
        dc=plain.check.dc,
        finished=outcome is not None,
        accident=accident,
        character=actor.to_character(),
    )


def check_odds(
    request: types.CheckOddsInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.CheckOddsResult:
    """Give the exact chance of a Fallout skill, attribute or resistance check, without rolling it."""
    trace = Trace(request, budget)
    actor, plain = _load_question(trace, content, request)
    chances = chances_of(actor, plain, risks_accident=request.risks_accident)
    facts = {"subject": actor.name, "check": plain.check.name, "chance": f"{float(chances.success):.0%}"}
    return types.CheckOddsResult(
        **trace.close(say("{subject} passes {check} {chance} of the time.", **facts)),
        success=Probability.of(chances.success),
        critical_success=Probability.of(chances.critical_success),
        critical_failure=Probability.of(chances.critical_failure),
        accident=Probability.of(chances.accident),
        sides=plain.check.sides,
        dc=plain.check.dc,
    )


def climb(
    request: types.ClimbInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ClimbResult:
    """Climb a rope or a wall, with a Strength check."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    surface, facing_wall, corner = request.surface, request.facing_wall, request.corner
    outcome, dc = try_climb(actor, surface, facing_wall, corner, request.load, request.modifier)
    facts = {"subject": actor.name, "surface": named(surface.value, content.surfaces[surface].text)}
    if outcome.success:
        summary = say("{subject} climbs {surface}.", **facts)
    else:
        summary = say("{subject} fails to climb {surface}.", **facts)
    common = trace.close_rolled(summary)
    return types.ClimbResult(**common, success=outcome.success, total=outcome.total, dc=dc)


def swim(
    request: types.SwimInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SwimResult:
    """Swim a distance: the overladen sink, and each 200 m takes an Endurance check."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    outcome, metres = try_swim(actor, request.distance, request.load, request.modifier)
    common = trace.close_rolled(trace.events[-1].text)
    return types.SwimResult(**common, outcome=outcome, distance=metres, rounds=rounds_to_swim(metres))


def _load_question(
    trace: Trace, content: Content, asked: types.CheckQuestion
) -> tuple[Combatant, PlainCheck]:
    actor = load_to_read_among(trace, content, asked.character, asked.bystanders)
    tested = asked.skill or asked.attribute or asked.resistance or types.Resistance.POISON
    dc = USUAL_DC if asked.dc is None else asked.dc
    so = circumstances_of(content, asked.lighting, asked.opposite_sex)
    return actor, prepare_check(actor, tested, dc, asked.modifier, so, asked.tool, asked.lock)
