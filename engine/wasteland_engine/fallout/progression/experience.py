"""Experience points: those for fights, missions and players' reports, and the levels that they bring."""

from collections.abc import Sequence
from math import fsum
from typing import Final

from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.parts import Part, floored, total_of
from wasteland_engine.core.text import say, standing_for, term
from wasteland_engine.fallout.character.checks import USUAL_DC
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure, waking
from wasteland_engine.fallout.character.lasting import write_stat
from wasteland_engine.fallout.character.types import MAX_EXPERIENCE, MAX_FIGURE
from wasteland_engine.fallout.progression import glossary
from wasteland_engine.fallout.progression.skill_points import count_skill_points
from wasteland_engine.fallout.progression.types import AdventureReport, ExperienceAward
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.creatures import EXPERIENCE_PER_LEVEL
from wasteland_engine.fallout.types import Level25Experience, LevelGapExperience, RuleSwitches, Stat

_WIDEST_LEVEL_GAP: Final = 3
_FOR_A_LOCK: Final = 100
_FOR_A_TRAP: Final = 50


def experience_of(actor: Combatant, rules: RuleSwitches) -> int:
    if actor.experience is None:
        return min(least_for(actor, actor.sheet.level, rules), MAX_EXPERIENCE)
    return actor.experience


def experience_to_next(actor: Combatant, rules: RuleSwitches) -> int | None:
    """What is still lacking for the next level: 0 if it is earned already, and None if there is none."""
    if actor.sheet.level >= actor.trace.budget.limits.level:
        return None
    return max(0, least_for(actor, actor.sheet.level + 1, rules) - experience_of(actor, rules))


def change_experience(actor: Combatant, points: int, rules: RuleSwitches, rule: Rule) -> None:
    """Add experience or take it away, and write the total on the sheet. It grants no level by itself."""
    before = experience_of(actor, rules)
    if points > 0 and actor.has("tamed"):
        points = 0
    actor.experience = after = max(0, min(before + points, MAX_EXPERIENCE))
    kind = glossary.EXPERIENCE_CHANGED
    if after > before:
        actor.event(kind, rule, "{subject} gains {amount:,} XP.", amount=after - before)
    elif after < before:
        lost = standing_for(after - before, say("{points:,} XP", points=before - after))
        actor.event(kind, rule, "{subject} gives up {amount}.", amount=lost)


def gain_earned_levels(actor: Combatant, rules: RuleSwitches) -> None:
    while experience_to_next(actor, rules) == 0:
        gain_level(actor)
        for part in actor.effects(effects.LEVEL_EXPERIENCE):
            change_experience(actor, part.value * actor.sheet.level, rules, part.rule)


def reward_lock(actor: Combatant, dc: int, rules: RuleSwitches) -> None:
    if rules.lock_and_trap_experience:
        points = _FOR_A_LOCK + 2 * max(0, dc - USUAL_DC)
        change_experience(actor, points, rules, glossary.LOCK_AND_TRAP_EXPERIENCE)


def reward_trap(actor: Combatant, dc: int, rules: RuleSwitches) -> None:
    if rules.lock_and_trap_experience:
        change_experience(
            actor, _FOR_A_TRAP + max(0, dc - USUAL_DC), rules, glossary.LOCK_AND_TRAP_EXPERIENCE
        )


def share_experience(
    party: list[Combatant],
    levels_slain: Sequence[float],
    mission: int,
    reports: Sequence[AdventureReport],
    rules: RuleSwitches,
) -> list[ExperienceAward]:
    """Give each member a share of a fight and a mission, and what its own reports earn."""
    by_author: dict[str, list[AdventureReport]] = {actor.ref: [] for actor in party}
    for place, report in enumerate(reports):
        if report.author not in by_author:
            raise InvalidInput.at(f"/reports/{place}/author", unknown(say("ref"), report.author, by_author))
        by_author[report.author].append(report)
    earners = [actor for actor in party if not actor.has("tamed")]
    shares = _share_of_the_fight(earners, levels_slain, rules) if earners else []
    if mission and earners:
        shares.append(Part(glossary.MISSION_EXPERIENCE, say("Share of the mission"), mission // len(earners)))
    return [
        _award(actor, [], [], rules)
        if actor.has("tamed")
        else _award(actor, shares, by_author[actor.ref], rules)
        for actor in party
    ]


def _share_of_the_fight(party: list[Combatant], levels: Sequence[float], rules: RuleSwitches) -> list[Part]:
    members, full = len(party), int(EXPERIENCE_PER_LEVEL * fsum(levels))
    parts = [Part(glossary.COMBAT_EXPERIENCE, say("Share of the fight"), full // members)] if full else []
    if rules.level_gap_experience is LevelGapExperience.HALVED:
        together = sum([actor.sheet.level for actor in party])
        far = [level for level in levels if abs(level * members - together) > _WIDEST_LEVEL_GAP * members]
        if lost := int(EXPERIENCE_PER_LEVEL * fsum(far)) // 2:
            change = (full - lost) // members - full // members
            parts.append(Part(glossary.LEVEL_GAP_EXPERIENCE, say("Halved for a gap in levels"), change))
    return parts


def least_for(actor: Combatant, level: int, rules: RuleSwitches) -> int:
    printed = rules.level25_experience is Level25Experience.PRINTED
    usual = actor.content.least_experience(level, printed=printed)
    return max(0, actor.adjusted(effects.LEVEL_THRESHOLD, usual)) if usual else 0


def gain_level(actor: Combatant, *, learns: bool = True) -> None:
    trace, figures, rule = actor.trace, actor.figures, glossary.LEVEL_GAINS
    per_level = floored(figures.stat_parts(Stat.HIT_POINTS_PER_LEVEL), rule)
    hit_points = trace.explain(per_level, "max-hit-points", actor.ref)
    rate = floored(figures.stat_parts(Stat.SKILL_RATE), rule) if learns else []
    points = trace.explain(rate, "skill-points", actor.ref)
    write_stat(actor, Stat.MAX_HIT_POINTS, actor.max_hit_points + hit_points)
    actor.unspent_skill_points = min(actor.unspent_skill_points + points, MAX_FIGURE)
    actor.update(level=actor.sheet.level + 1)
    facts = {"amount": actor.sheet.level, "value": count_skill_points(actor.unspent_skill_points)}
    actor.event(
        glossary.LEVEL_GAINED, rule, "{subject} reaches level {amount}, with {value} to spend.", **facts
    )
    if actor.is_dead:
        return
    with waking(actor):
        actor.hit_points = min(actor.hit_points + hit_points, MAX_FIGURE)
        if actor.hit_points >= 0:
            cure(actor, "mortally-wounded", rule)
            cure(actor, "stabilized", rule)


def _award(
    actor: Combatant, shares: list[Part], reports: list[AdventureReport], rules: RuleSwitches
) -> ExperienceAward:
    parts, prizes = [*shares], []
    for report in reports:
        row = actor.content.report_grades[report.grade]
        label = say("Report: {grade}", grade=term(row.grade))
        parts.append(Part(glossary.REPORT_EXPERIENCE, label, row.experience_per_level * actor.sheet.level))
        if report.finishes_part and row.prize:
            prizes.append(row.prize)
    earned = actor.trace.explain(parts, "experience", actor.ref)
    gap = total_of([part for part in parts if part.rule is glossary.LEVEL_GAP_EXPERIENCE])
    for part in parts:
        if part.rule is not glossary.LEVEL_GAP_EXPERIENCE:  # nothing is given only to be taken back
            points = part.value + gap if part.rule is glossary.COMBAT_EXPERIENCE else part.value
            change_experience(actor, points, rules, part.rule)
    return ExperienceAward(ref=actor.ref, experience=earned, prizes=tuple(prizes))
