"""The operations of checks, climbing and swimming."""

from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import joined, named, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.checks import USUAL_DC, CheckOutcome
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.loading import (
    Role,
    characters_of,
    load_one,
    load_to_read,
    load_to_read_among,
    roles,
)
from wasteland_engine.fallout.character.types import Others
from wasteland_engine.fallout.checks import glossary, types
from wasteland_engine.fallout.checks.athletics import rounds_to_swim, try_climb, try_swim
from wasteland_engine.fallout.checks.contests import (
    Try,
    chance_together,
    check_together,
    contest,
    contest_chances,
    entry_of,
)
from wasteland_engine.fallout.checks.locks import settle_lock
from wasteland_engine.fallout.checks.plain import (
    PlainCheck,
    chances_of,
    circumstances_of,
    make_check,
    prepare_check,
)
from wasteland_engine.fallout.checks.tools import wear_tool
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.types import Skill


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
    broken = False
    if outcome and request.skill is Skill.LOCKPICK:
        broken = settle_lock(actor, outcome, plain.check.dc, request.rules)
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
        lock_broken=broken or None,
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


def opposed_check(
    request: types.OpposedCheckInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.OpposedCheckResult:
    """Roll one character's skill, attribute or resistance against another's, such as Sneak and Perception."""
    trace = Trace(request, budget)
    actor, ours, opponent, theirs = _load_contest(trace, content, request)
    wear_tool(actor, ours.tool)
    if isinstance(theirs, PlainCheck):
        wear_tool(opponent, theirs.tool)
    winner, outcome, opposing = contest(
        actor, ours.check, opponent, theirs.check if isinstance(theirs, PlainCheck) else theirs
    )
    told = [event.text for event in trace.events if event.rule is glossary.OPPOSED_CHECK]
    return types.OpposedCheckResult(
        **trace.close_rolled(joined(told)),
        success=winner is actor,
        winner=winner.ref if winner else None,
        margin=outcome.total - opposing.total if opposing else None,
        actor=_contest_roll(actor, outcome),
        opponent=_contest_roll(opponent, opposing),
        characters=characters_of([actor, opponent]),
    )


def opposed_check_odds(
    request: types.OpposedCheckOddsInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.OpposedCheckOddsResult:
    """Give the exact chance of winning an opposed check, without rolling it."""
    trace = Trace(request, budget)
    actor, ours, opponent, theirs = _load_contest(trace, content, request)
    wins, ties = contest_chances(
        actor, ours.check, theirs.check if isinstance(theirs, PlainCheck) else theirs
    )
    facts = {"subject": actor.name, "target": opponent.name, "chance": f"{float(wins):.0%}"}
    return types.OpposedCheckOddsResult(
        **trace.close(say("{subject} wins against {target} {chance} of the time.", **facts)),
        success=Probability.of(wins),
        tie=Probability.of(ties),
    )


def group_check(
    request: types.GroupCheckInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.GroupCheckResult:
    """Have each of a group roll the same check, and say whether enough of them pass."""
    trace = Trace(request, budget)
    party, dc, so = _load_group(trace, content, request)
    tries, passed, needed = check_together(
        party,
        lambda actor: _prepare(actor, request, dc, so),
        request.must_pass,
        risks_accident=request.risks_accident,
    )
    told = [
        event.text for event in trace.events if event.kind in (glossary.SAT_OUT, glossary.ACCIDENT_HAPPENED)
    ]
    return types.GroupCheckResult(
        **trace.close_rolled(joined([trace.events[-1].text, *told])),
        success=passed >= needed,
        passed=passed,
        needed=needed,
        dc=dc,
        checks=tuple(map(_member_check, party, tries)),
        characters=characters_of(party),
    )


def group_check_odds(
    request: types.GroupCheckOddsInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.GroupCheckOddsResult:
    """Give the exact chance that enough of a group pass a check, without rolling it."""
    trace = Trace(request, budget)
    party, dc, so = _load_group(trace, content, request)
    chance, needed = chance_together(party, lambda actor: _prepare(actor, request, dc, so), request.must_pass)
    summary = say("The group succeeds {chance} of the time.", chance=f"{float(chance):.0%}")
    return types.GroupCheckOddsResult(**trace.close(summary), success=Probability.of(chance), needed=needed)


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
    dc = USUAL_DC if asked.dc is None else asked.dc
    return actor, _prepare(
        actor, asked, dc, circumstances_of(content, asked.lighting, asked.opposite_sex, asked.same_sex)
    )


def _load_contest(
    trace: Trace, content: Content, asked: types.OpposedQuestion
) -> tuple[Combatant, PlainCheck, Combatant, PlainCheck | Refusal]:
    """Each side and its check. Refuses an actor who cannot try."""
    actor, opponent = _load_among(
        trace,
        content,
        asked.bystanders,
        (asked.actor.character, "actor", "/actor/character"),
        (asked.opponent.character, "opponent", "/opponent/character"),
    )
    so = circumstances_of(content, asked.lighting, asked.opposite_sex, asked.same_sex)
    ours = _side_of(actor, asked.actor, so, "/actor")
    theirs = _side_of(opponent, asked.opponent, so, "/opponent")
    if isinstance(ours, Refusal):
        raise ours
    return actor, ours, opponent, theirs


def _load_group(
    trace: Trace, content: Content, asked: types.GroupQuestion
) -> tuple[list[Combatant], int, tuple[str, ...]]:
    """The group, the DC, and what is so of the check."""
    party = _load_among(trace, content, asked.bystanders, *roles(asked.characters, "characters", "character"))
    dc = USUAL_DC if asked.dc is None else asked.dc
    so = circumstances_of(content, asked.lighting, asked.opposite_sex, asked.same_sex)
    return party, dc, so


def _prepare(
    actor: Combatant,
    asked: types.CheckQuestion | types.Contestant | types.GroupQuestion,
    dc: int,
    so: tuple[str, ...],
) -> PlainCheck:
    tested = asked.skill or asked.attribute or asked.resistance or types.Resistance.POISON
    return prepare_check(actor, tested, dc, asked.modifier, so, asked.tool, asked.lock)


def _load_among(trace: Trace, content: Content, bystanders: Others, *cast: Role) -> list[Combatant]:
    """Those who roll, among bystanders whom the result leaves out."""
    actors = load_to_read(trace, content, *cast, *roles(bystanders, "bystanders", "bystander"))[: len(cast)]
    for actor in actors:
        actor.fill_in()
    return actors


def _side_of(actor: Combatant, side: types.Contestant, so: tuple[str, ...], at: str) -> PlainCheck | Refusal:
    try:
        return entry_of(actor, lambda each: _prepare(each, side, USUAL_DC, so))
    except InvalidInput as error:
        raise InvalidInput(*(evolve(each, pointer=at + each.pointer) for each in error.problems)) from None


def _contest_roll(actor: Combatant, outcome: CheckOutcome | None) -> types.ContestRoll:
    return types.ContestRoll(
        ref=actor.ref,
        total=outcome.total if outcome else None,
        critical_success=bool(outcome and outcome.critical and outcome.success),
        critical_failure=bool(outcome and outcome.critical and not outcome.success),
    )


def _member_check(actor: Combatant, tried: Try) -> types.MemberCheck:
    outcome = tried.outcome
    return types.MemberCheck(
        ref=actor.ref,
        success=bool(outcome and outcome.success),
        critical=bool(outcome and outcome.critical),
        total=outcome.total if outcome else None,
        accident=tried.accident,
    )
