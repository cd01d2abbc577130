"""The events of an attack's roll and course, and the line that sums it all up."""

from typing import Final

from wasteland_engine.core.text import Text, count, joined, lowered, named, say, term, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.glossary import (
    ACTION_POINTS_SPENT,
    CONDITION_GAINED,
    DAMAGED,
    DIED,
    DYING,
)
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.attempt import UNAIMED
from wasteland_engine.fallout.combat.line_of_fire import LineOfFire
from wasteland_engine.fallout.combat.plan import CRITICAL_HIT, HIT, MISS, AttackRoll, Plan
from wasteland_engine.fallout.combat.scene import Scene
from wasteland_engine.fallout.combat.table_rolls import (
    Course,
    critical_row_parts,
    fumble_row_parts,
    why_no_catch,
)
from wasteland_engine.fallout.combat.techniques import names_of
from wasteland_engine.fallout.combat.types import AttackOutcome
from wasteland_engine.fallout.geometry import on_map
from wasteland_engine.fallout.tables.combat import FumbleEffect
from wasteland_engine.fallout.types import Position

_GRAVE: Final = (DIED.kind, DYING.kind)
_NEWSWORTHY: Final = frozenset(
    [each.kind for each in (DAMAGED, DIED, DYING, CONDITION_GAINED, glossary.CAUGHT)]
    + [each.kind for each in (glossary.WEAPON_DROPPED, glossary.WEAPON_JAMMED, glossary.HELMET_DESTROYED)]
)
_MOST_NEWS: Final = 4


def narrate(plan: Plan, roll: AttackRoll, course: Course) -> None:
    attacker, target, use, aim = plan.attacker, plan.scene.target, plan.use, plan.attempt.aim
    if plan.interceptor:
        plan.interceptor.event(
            glossary.INTERCEPTED, glossary.INTERCEPTION, "{subject} is in the way, and takes the burst."
        )
    if plan.blocked and not course.fumble:
        attacker.trace.corrected(glossary.OBSTACLES_STOP_BURSTS)
        attacker.event(
            glossary.BLOCKED,
            glossary.INTERCEPTION,
            "{subject} fires into an obstacle, which takes the burst.",
        )
    attacker.trace.event(
        glossary.ATTACK_HIT if roll.rounds_hit else glossary.ATTACK_MISSED,
        glossary.THROWING if use.thrown else glossary.ATTACK_ROLL,
        "{subject} {deed} with a total of {amount}.",
        subject=attacker.name,
        deed=_deed(roll.outcome, _mark(plan)),
        amount=roll.total,
        state=str(roll.outcome),
        item=use.name.fact,
    )
    if target and use.mode:
        facts = {"amount": roll.rounds_hit, "out_of": _rounds_fired(plan)}
        target.event(glossary.ROUNDS_HIT, use.mode, "{subject} is hit by {amount} of {out_of}.", **facts)
    if course.fumble:
        _narrate_fumble(plan, course, course.fumble)
    if plan.attempt.catcher:
        _narrate_catch(plan, course, plan.attempt.catcher)
    if course.landing:
        _narrate_landing(plan, course, _spot(course.landing))
    if course.critical or course.fizzled:
        attacker.trace.explain(critical_row_parts(plan), glossary.CRITICAL.purpose, attacker.ref)
    if target and course.critical:
        target.event(
            glossary.CRITICAL_HIT,
            glossary.CRITICAL_RULES[aim],
            "{subject} suffers a critical hit: {result}.",
            result=named(None, course.critical.text),
            amount=course.critical.roll,
            location=aim.value,
        )


def summarize(plan: Plan, roll: AttackRoll, course: Course, damage: int) -> Text:
    """What the attacker did, and then the first few things that came of it."""
    line = _deed_with_weapon(plan, roll, course)
    told = plan.scene.target if course.on_target and not plan.use.figures.harmless else None
    if told:
        line = say("{deed} for {amount} damage.", deed=line, amount=damage)
    elif course.fumble and not _tells_itself(course.fumble):
        line = say("{deed}: {result}.", deed=line, result=named(None, course.fumble.text))
    elif plan.blocked and not course.fumble:
        line = say("{deed}: an obstacle takes the burst.", deed=line)
    else:
        line = say("{deed}.", deed=line)
    news = _news(plan.attacker.trace, told, fell=bool(course.fumble and course.fumble.knocked_down))
    if course.scatter_row and course.landing:
        news.insert(0, say("It lands at {spot}.", spot=_spot(course.landing)))
    return joined([line, *news]) if news else line


def summarize_line_of_fire(scene: Scene, line: LineOfFire) -> Text:
    if not scene.in_sight:
        return say("The range is {distance} m, and a solid wall is in the way.", distance=scene.distance)
    others = count(len(line.stray_victims), "{n} other", "{n} others")
    strays = say("a burst's strays can hit {others}", others=others)
    return say(
        "The range is {distance} m, through {full} full and {half} half cover, and {burst}.",
        distance=scene.distance,
        full=line.full_covers,
        half=line.half_covers,
        burst=say("an obstacle would take a burst") if line.blocked else strays,
    )


def _narrate_fumble(plan: Plan, course: Course, effect: FumbleEffect) -> None:
    kind, rule = glossary.FUMBLED, glossary.THROWN_FUMBLES if plan.use.thrown else glossary.FUMBLES
    plan.attacker.trace.explain(fumble_row_parts(plan), glossary.FUMBLE.purpose, plan.attacker.ref)
    facts = {"amount": course.fumble_row, "state": course.fumble_column, "result": named(None, effect.text)}
    if _tells_itself(effect):
        plan.attacker.event(kind, rule, "{subject} rolls {amount} on the fumble table.", **facts)
    else:
        plan.attacker.event(kind, rule, "{subject} fumbles: {result}.", **facts)


def _narrate_catch(plan: Plan, course: Course, catcher: Combatant) -> None:
    rule = glossary.CATCHING
    if course.caught and plan.use.explodes:
        catcher.event(glossary.CAUGHT, rule, "{subject} catches it and throws it back.", state="thrown-back")
    elif course.caught:
        catcher.event(glossary.CAUGHT, rule, "{subject} catches it.")
    elif why := why_no_catch(plan, catcher):
        catcher.trace.record(glossary.CANNOT_CATCH, rule, why)


def _narrate_landing(plan: Plan, course: Course, spot: Text) -> None:
    attacker, kind, row = plan.attacker, glossary.LANDED, course.scatter_row
    rule = glossary.SCATTER if row else glossary.BLASTS if plan.use.explodes else glossary.THROWING
    if course.struck:
        target = course.struck.name
        attacker.event(kind, rule, "It lands at {spot}, on {target}.", spot=spot, target=target, amount=row)
    else:
        attacker.event(kind, rule, "It lands at {spot}.", spot=spot, amount=row)


def _tells_itself(fumble: FumbleEffect) -> bool:
    """Whether the news that follows says all that the row's own words would."""
    return fumble.jams or fumble.drops or fumble.knocked_down


def _rounds_fired(plan: Plan) -> Text:
    return count(plan.rounds_fired, "{n} round", "{n} rounds", context="ammunition")


def _deed(outcome: AttackOutcome, mark: Text) -> Text:
    """It has no subject, as some languages put the weapon between that and the verb."""
    if outcome is HIT:
        return say("hits {target}", target=mark)
    if outcome is MISS:
        return say("misses {target}", target=mark)
    if outcome is CRITICAL_HIT:
        return say("critically hits {target}", target=mark)
    return say("fumbles an attack on {target}", target=mark)


def _deed_with_weapon(plan: Plan, roll: AttackRoll, course: Course) -> Text:
    use, subject, mark = plan.use, plan.attacker.name, _mark(plan)
    if course.caught:
        return say("{subject} throws the {item} at {target}", subject=subject, item=use.name, target=mark)
    if plan.interceptor and plan.declared.target:
        mark = say(
            "{interceptor}, in the way of {target},", interceptor=mark, target=plan.declared.target.name
        )
    deed = _deed(roll.outcome, mark)
    if roll.rounds_hit and use.mode and not use.thrown:
        return say(
            "{subject} {deed} with {amount} of {out_of} from the {item}",
            subject=subject,
            deed=deed,
            amount=roll.rounds_hit,
            out_of=_rounds_fired(plan),
            item=use.name,
        )
    if use.techniques and use.slot is None:
        return say("{subject} {deed} with {item}", subject=subject, deed=deed, item=names_of(use.techniques))
    if use.slot is None or use.swung:
        item = lowered(use.name)
        if (creature := plan.attacker.steady_figures.creature) and creature.attacks:
            return say("{subject} {deed} with its {item}", subject=subject, deed=deed, item=item)
        return say("{subject} {deed} with a {item}", subject=subject, deed=deed, item=item)
    return say("{subject} {deed} with the {item}", subject=subject, deed=deed, item=use.name)


def _mark(plan: Plan) -> Text:
    """Who or what is attacked."""
    target, aim = plan.scene.target, plan.attempt.aim
    if target is None:
        return say("the spot at {spot}", spot=_spot(plan.scene.line.end))
    if aim is UNAIMED:
        return target.name
    return say("{target} in the {location}", target=target.name, location=term(aim))


def _spot(point: Position) -> Text:
    """A point, told to a tenth of a metre."""
    point = on_map(point)
    x, y = [verbatim(format(round(metres, 1) + 0.0, "g"), metres) for metres in (point.x, point.y)]
    return say("({x}, {y})", x=x, y=y)


def _news(trace: Trace, told: Combatant | None, *, fell: bool) -> list[Text]:
    """What came of it, in order, apart from the damage to `told`. Where much did, deaths are kept first."""
    news = [
        event
        for event in trace.events
        if (
            event.kind.kind in _NEWSWORTHY
            or (fell and event.kind is ACTION_POINTS_SPENT and event.rule is glossary.FUMBLES)
        )
        and (event.kind is not DAMAGED or (not (told and event.subject == told.ref) and event.amount))
    ]
    if len(news) <= _MOST_NEWS:
        return [event.text for event in news]
    grave = [event for event in news if event.kind.kind in _GRAVE]
    kept = (grave + [event for event in news if event.kind.kind not in _GRAVE])[:_MOST_NEWS]
    return [*[event.text for event in news if event in kept], say("More follows in the events.")]
