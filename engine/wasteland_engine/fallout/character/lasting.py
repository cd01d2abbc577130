"""Changes for good. Figures written on the sheet move by the difference that a change makes to them."""

from typing import Any

from wasteland_engine.core import work
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve, overwritten
from wasteland_engine.core.parts import total_of
from wasteland_engine.core.text import title
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import waking, write_condition
from wasteland_engine.fallout.character.figures import Figures
from wasteland_engine.fallout.character.formulas import MAX_LUCK
from wasteland_engine.fallout.character.types import (
    MAX_ACTION_POINTS,
    MAX_ATTRIBUTE,
    MAX_FIGURE,
    MAX_PERCENT,
    MAX_SKILL,
    KnownSkill,
    Stats,
)
from wasteland_engine.fallout.types import Attribute, Stat

_STAT_CEILINGS = {
    Stat.MAX_ACTION_POINTS: MAX_ACTION_POINTS,
    Stat.CRITICAL_CHANCE: MAX_PERCENT,
    Stat.FUMBLE_CHANCE: MAX_PERCENT,
}


def change_for_good(actor: Combatant, **changes: Any) -> None:
    """Replace the sheet's attributes, perks or skills, and move its written figures to match."""
    actor.trace.budget.spend_work(work.LASTING_CHANGE + work.MOVED_SKILL * len(actor.sheet.skills))
    before = actor.figures
    hit_points_before = before.lasting_stat(Stat.MAX_HIT_POINTS)
    was_dead = actor.is_dead
    actor.update(**changes)
    if was_dead and not actor.is_dead:  # only its hit points said so, and the change has moved the threshold
        actor.trace.corrected(glossary.DEAD_STAY_DEAD)
        write_condition(actor, Condition(kind="dead"))
    # Skills come first, because own AC follows from Evasion.
    actor.update(skills=tuple(_moved_skill(known, before, actor.figures) for known in actor.sheet.skills))
    after = actor.figures
    for stat in Stat:
        moved = total_of(after.derived_stat_parts(stat)) - total_of(before.derived_stat_parts(stat))
        if stat is Stat.MAX_HIT_POINTS:
            # Levels already gained keep the hit points that they gave, so a derived maximum is pinned.
            if hit_points_before + moved != after.lasting_stat(stat):
                write_stat(actor, stat, hit_points_before + moved)
        elif moved and (written := before.written_stat(stat)) is not None:
            write_stat(actor, stat, written + moved)
    if actor.max_hit_points < min(hit_points_before, actor.hit_points):
        actor.hit_points = actor.max_hit_points


def shift_attribute(actor: Combatant, attribute: Attribute, points: int, rule: Rule) -> None:
    """Raise or lower an attribute for good."""
    before = actor.figures.lasting_scores[attribute]
    ceiling = max(before, MAX_LUCK) if attribute is Attribute.LUCK else MAX_ATTRIBUTE
    score = max(0, min(before + points, ceiling))
    with waking(actor):
        change_for_good(actor, attributes=evolve(actor.sheet.attributes, **{attribute.lower(): score}))
        actor.event(
            glossary.ATTRIBUTE_CHANGED,
            rule,
            "{subject} has {attribute} {value} for good ({amount:+}).",
            attribute=title(attribute),
            value=score,
            amount=score - before,
        )


def write_stat(actor: Combatant, stat: Stat, value: int) -> None:
    """Write a figure on the sheet, within what a sheet can hold."""
    value = max(0, min(value, _STAT_CEILINGS.get(stat, MAX_FIGURE)))
    actor.update(stats=overwritten(actor.sheet.stats or Stats(), {stat.lower(): value}))


def _moved_skill(known: KnownSkill, before: Figures, after: Figures) -> KnownSkill:
    if known.value is None:
        return known
    old, new = before.derived_skill_parts(known.skill), after.derived_skill_parts(known.skill)
    moved = total_of(new) - total_of(old)
    return evolve(known, value=max(-MAX_SKILL, min(known.value + moved, MAX_SKILL)))
