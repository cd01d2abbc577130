"""A check that the GM calls for: what goes into it, rolling it, and counting its odds."""

from fractions import Fraction
from typing import Final, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.glossary import CHECK
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character import checks
from wasteland_engine.fallout.character.action_points import (
    drop_task,
    require_able,
    require_alive,
    require_attribute,
    work_on,
)
from wasteland_engine.fallout.character.checks import USUAL_DC, Check, CheckOutcome, gm_parts, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.checks import glossary
from wasteland_engine.fallout.checks.tools import choose_tool, tool_parts, wear_tool
from wasteland_engine.fallout.checks.types import Resistance
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.gear import CatalogItem, LockKind
from wasteland_engine.fallout.types import Attribute, Lighting, Skill, Stat

_TALKING: Final = (Skill.SPEECH, Skill.BARTER)
_TECHNICAL: Final = (Skill.LOCKPICK, Skill.SCIENCE, Skill.REPAIR)
_RESISTANCE_STATS: Final = {
    Resistance.POISON: Stat.POISON_RESISTANCE,
    Resistance.RADIATION: Stat.RADIATION_RESISTANCE,
    Resistance.GAS_INHALED: Stat.GAS_RESISTANCE_INHALED,
    Resistance.GAS_CONTACT: Stat.GAS_RESISTANCE_CONTACT,
}


class PlainCheck(NamedTuple):
    """A check that may be made, which both rolling it and counting its odds start from."""

    check: Check
    situation: Situation
    tool: CatalogItem | None = None


class CheckChances(NamedTuple):
    success: Fraction
    critical_success: Fraction
    critical_failure: Fraction
    accident: Fraction


def circumstances_of(
    content: Content, lighting: Lighting, opposite_sex: bool = False, same_sex: bool | None = None
) -> tuple[str, ...]:
    """What is so of a check, as far as effects can depend on it."""
    return content.lighting[lighting].circumstances + checks.sexes(opposite=opposite_sex, same=same_sex)


def prepare_check(
    actor: Combatant,
    tested: Skill | Attribute | Resistance,
    dc: int = USUAL_DC,
    modifier: int = 0,
    so: tuple[str, ...] = (),
    tool_id: str | None = None,
    lock: LockKind = LockKind.ORDINARY,
) -> PlainCheck:
    """Refuse a check that cannot be made, and gather the rest. It changes nothing."""
    require_alive(actor)
    extra = gm_parts(modifier, glossary.PLAIN_CHECK)
    if isinstance(tested, Resistance):
        return PlainCheck(checks.resistance_check(actor, _RESISTANCE_STATS[tested], dc, extra), Situation(so))
    if isinstance(tested, Attribute):
        check = checks.attribute_check(actor, tested, dc, extra, so)
        return PlainCheck(check, Situation(so, attribute=tested))
    require_able(actor, despite=("knocked-down",))
    if tested in _TALKING:
        require_attribute(actor, Attribute.CHARISMA)
    tool = choose_tool(actor, tested, tool_id, lock)
    check = checks.skill_check(actor, tested, dc, tool_parts(tool) + extra, so)
    return PlainCheck(check, Situation(so, skill=tested), tool)


def make_check(
    actor: Combatant, plain: PlainCheck, *, in_combat: bool, risks_accident: bool
) -> tuple[CheckOutcome | None, bool]:
    """How it came out, or None while AP are still to be paid, and whether an accident followed."""
    skill = plain.situation.skill
    if skill and skill in _TECHNICAL:
        if in_combat and not work_on(actor, skill):
            return None, False
        if actor.task and actor.task.skill is skill:
            drop_task(actor)
    wear_tool(actor, plain.tool)
    outcome = roll_check(actor, plain.check, CHECK, glossary.PLAIN_CHECK)
    return outcome, risks_accident and not outcome.success and _has_accident(actor, plain)


def chances_of(actor: Combatant, plain: PlainCheck, *, risks_accident: bool) -> CheckChances:
    check = plain.check
    actor.trace.explain(check.parts, CHECK.purpose, actor.ref)
    actor.trace.budget.spend_work(work.CHECK_FACE * check.sides)
    outcomes = _outcomes_of(check)
    success, accident = _share([each.success for each in outcomes]), Fraction(0)
    if risks_accident:
        accident = (1 - success) * _share([not each.success for each in _outcomes_of(_escape(actor, plain))])
    critical_success = _share([each.critical and each.success for each in outcomes])
    critical_failure = _share([each.critical and not each.success for each in outcomes])
    return CheckChances(success, critical_success, critical_failure, accident)


def _has_accident(actor: Combatant, plain: PlainCheck) -> bool:
    escape = _escape(actor, plain)
    if escape.parts and roll_check(actor, escape, glossary.ACCIDENT, escape.parts[0].rule).success:
        return False
    actor.event(glossary.ACCIDENT_HAPPENED, glossary.PLAIN_CHECK, "{subject} has an accident.")
    return True


def _escape(actor: Combatant, plain: PlainCheck) -> Check:
    """A flat chance, with no lucky or unlucky faces."""
    parts = actor.effects(effects.ACCIDENT_ESCAPE, plain.situation)
    return Check(say("the roll to avoid an accident", cause="accident"), 100, parts, USUAL_DC, 0, 0)


def _outcomes_of(check: Check) -> list[CheckOutcome]:
    return [check.judge(face) for face in range(1, check.sides + 1)]


def _share(faces: list[bool]) -> Fraction:
    return Fraction(sum(faces), len(faces))
