"""Raising a skill: with skill points, or by tagging it."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, count, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.lasting import change_for_good
from wasteland_engine.fallout.character.types import MAX_SKILL, KnownSkill
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.progression import glossary
from wasteland_engine.fallout.progression.known_skills import require_learnable
from wasteland_engine.fallout.progression.types import SkillSpending
from wasteland_engine.fallout.types import RuleSwitches, Skill

TAG: Final = "tag"


class Step(NamedTuple):
    """Skill points paid, and what the skill rises by."""

    cost: int
    gain: int


def next_step(content: Content, value: int, *, tagged: bool) -> Step | None:
    """None for a skill that is as high as a sheet can hold."""
    for band in content.skill_costs:
        if value < band.up_to:
            return Step(band.tagged_cost, band.tagged_gain) if tagged else Step(band.cost, 1)
    return None


def skill_entry(actor: Combatant, skill: Skill) -> KnownSkill:
    """The sheet's entry for a skill, or the one that it would get."""
    return actor.figures.known_skills.get(skill) or KnownSkill(skill=skill)


def spend_skill_points(
    actor: Combatant, spending: Sequence[SkillSpending], rules: RuleSwitches
) -> list[Skill]:
    """Spend points that the character has in hand, or refuse. Return the skills that rose."""
    offers: Counter[Skill] = Counter()
    for entry in spending:
        offers[entry.skill] += entry.points
    code, rule = glossary.NOT_ENOUGH_SKILL_POINTS, glossary.SKILL_POINTS
    if offers.total() > actor.unspent_skill_points:
        facts = {"required": count_skill_points(offers.total()), "available": actor.unspent_skill_points}
        raise actor.refusal(code, "points-short", rule, "needs {required}, has {available:,}", **facts)
    raised = []
    for skill, points in offers.items():
        if points:
            require_learnable(actor, skill, rules)
        if points and (spent := buy_skill(actor, skill, points, rule)):
            actor.unspent_skill_points -= spent
            raised.append(skill)
    return raised


def buy_skill(actor: Combatant, skill: Skill, points: int, rule: Rule, ceiling: int | None = None) -> int:
    """Raise a skill as far as these points go, but not past any ceiling, and return how many that took."""
    entry, before = skill_entry(actor, skill), actor.figures.lasting_skill(skill)
    actor.trace.budget.spend_work(work.SKILL_STEP * min(points, MAX_SKILL - before))
    value, spent = before, 0
    while (step := next_step(actor.content, value, tagged=entry.tagged)) and spent + step.cost <= points:
        if ceiling is not None and value + step.gain > ceiling:
            break
        value, spent = value + step.gain, spent + step.cost
    kind, paid = glossary.SKILL_RAISED, count_skill_points(spent or points)
    facts = {"skill": title(skill), "amount": value - before, "value": value, "out_of": paid}
    if spent:
        _write_skill(actor, evolve(entry, value=value))
        if actor.figures.traits:  # a bonus may have been waiting for the skill to be known
            value = actor.figures.lasting_skill(skill)
            facts.update(amount=value - before, value=value)
        actor.event(kind, rule, "{subject} raises {skill} by {amount} to {value}, for {out_of}.", **facts)
    else:
        actor.event(kind, rule, "{subject} cannot raise {skill} from {value} with {out_of}.", **facts)
    return spent


def tag_skill(actor: Combatant, skill: Skill) -> None:
    """What Tag! does when it is taken."""
    before = actor.figures.lasting_skill(skill)
    _write_skill(actor, evolve(skill_entry(actor, skill), value=before, tagged=True))
    after = actor.figures.lasting_skill(skill)
    kind, rule = glossary.SKILL_RAISED, actor.content.perk_rules[TAG]
    facts = {"skill": title(skill), "amount": after - before, "value": after, "state": "tagged"}
    actor.event(kind, rule, "{subject} tags {skill}, which rises by {amount} to {value}.", **facts)


def count_skill_points(points: int) -> Text:
    return count(points, "{n} skill point", "{n} skill points")


def _write_skill(actor: Combatant, entry: KnownSkill) -> None:
    """Put an entry on the sheet, in the place of that skill's old one if it had one."""
    entries = actor.figures.known_skills | {entry.skill: entry}
    change_for_good(actor, skills=tuple(entries.values()))
