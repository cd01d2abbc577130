"""A character's numbers, each with the terms that add up to it."""

from collections.abc import Sequence
from typing import Any

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, caption, named, say, term, title
from wasteland_engine.fallout.character.action_points import why_unable
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.checks import stat_parts
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import state_of
from wasteland_engine.fallout.character.defense import threshold_parts
from wasteland_engine.fallout.character.effects import largest_each_way
from wasteland_engine.fallout.character.supplies import carried_weight
from wasteland_engine.fallout.character.traits import Taken
from wasteland_engine.fallout.character.types import HeldPerk
from wasteland_engine.fallout.gear.armor import name_of_armor
from wasteland_engine.fallout.gear.types import ArmorFigures
from wasteland_engine.fallout.hazards.poison import level_of
from wasteland_engine.fallout.progression.skill_points import skill_entry
from wasteland_engine.fallout.sheet import types
from wasteland_engine.fallout.tables.traits import Background, Trait
from wasteland_engine.fallout.types import Attribute, DamageType, Skill, Stat


def figure_of(parts: list[Part]) -> types.SheetFigure:
    return types.SheetFigure(value=total_of(parts), parts=_listed(parts))


def attribute_of(actor: Combatant, attribute: Attribute) -> types.SheetAttribute:
    figures = actor.figures
    return types.SheetAttribute(
        attribute=attribute,
        name=title(attribute).worded(),
        value=figures.scores[attribute],
        lasting=figures.lasting_scores[attribute],
        parts=_listed(figures.attribute_parts(attribute)),
    )


def stat_of(actor: Combatant, stat: Stat) -> types.SheetStat:
    parts = stat_parts(actor, stat)
    return types.SheetStat(
        stat=stat,
        name=caption(stat).worded(),
        value=total_of(parts),
        lasting=actor.figures.lasting_stat(stat),
        parts=_listed(parts),
    )


def skill_of(actor: Combatant, skill: Skill) -> types.SheetSkill:
    figures = actor.figures
    parts = figures.skill_parts(skill)
    return types.SheetSkill(
        skill=skill,
        name=title(skill).worded(),
        value=total_of(parts),
        lasting=figures.lasting_skill(skill),
        parts=_listed(parts),
        known=skill in figures.known_skills,
        tagged=skill_entry(actor, skill).tagged,
        steps=figures.steps(skill),
    )


def threshold_of(actor: Combatant, damage_type: DamageType) -> types.SheetThreshold:
    body = figure_of(threshold_parts(actor, damage_type))
    head = figure_of(threshold_parts(actor, damage_type, head=True))
    return types.SheetThreshold(damage_type=damage_type, value=body.value, parts=body.parts, head=head)


def refusal_of(refusal: Refusal) -> types.SheetRefusal:
    return types.SheetRefusal(**refusal.facts, code=refusal.code, rule=refusal.rule, detail=refusal.detail)


def sheet_state(actor: Combatant) -> types.SheetState:
    unable, poison, carried = why_unable(actor), actor.sheet.poison, carried_weight(actor)
    return types.SheetState(
        hit_points=actor.hit_points,
        max_hit_points=actor.max_hit_points,
        dies_below=actor.dies_below,
        action_points=actor.action_points,
        max_action_points=actor.max_action_points,
        can_act=unable is None,
        refusal=refusal_of(unable) if unable else None,
        conscious=actor.is_conscious,
        down=actor.is_down,
        dying=actor.is_dying,
        dead=actor.is_dead,
        conditions=tuple([_condition_of(actor, condition) for condition in actor.conditions]),
        poison_level=level_of(actor.content, poison).level if poison and poison.points else None,
        carried_weight=carried,
        burden=_burden(actor, carried),
    )


def armor_of(actor: Combatant) -> ArmorFigures | None:
    """Its figures, in the language of the request."""
    worn, figures = actor.sheet.armor, actor.figures.armor
    if worn is None or figures is None or worn.name:
        return figures
    return evolve(figures, name=name_of_armor(actor.content, worn).worded())


def perk_of(actor: Combatant, held: HeldPerk) -> types.SheetPerk:
    row = actor.content.perks[held.perk]
    return types.SheetPerk(
        perk=row.perk,
        name=named(row.perk, row.name).worded(),
        rank=held.rank,
        choice=held.choice,
        text=named(row.perk, row.text).worded(),
        gm_notes=row.gm_notes and named(row.perk, row.gm_notes).worded(),
    )


def backgrounds_of(actor: Combatant) -> tuple[types.SheetBackground, ...]:
    taken = [each for each in actor.figures.traits if isinstance(each.row, Background)]
    return tuple([types.SheetBackground(background=each.key, **_described(each)) for each in taken])


def traits_of(actor: Combatant) -> tuple[types.SheetTrait, ...]:
    taken = [each for each in actor.figures.traits if isinstance(each.row, Trait)]
    return tuple(
        [types.SheetTrait(trait=each.key, cost=each.level.cost, **_described(each)) for each in taken]
    )


def shift_of(actor: Combatant, target: str) -> types.SheetFigure:
    return figure_of(largest_each_way(actor.effects(target)))


def summarize_sheet(actor: Combatant, armor_class: int) -> Text:
    line = say(
        "{subject}, level {level} {race}: {hit_points} of {maximum} hit points, {points} AP, AC {ac}.",
        subject=actor.name,
        level=actor.sheet.level,
        race=term(actor.sheet.race),
        hit_points=actor.hit_points,
        maximum=actor.max_hit_points,
        points=actor.action_points,
        ac=armor_class,
    )
    unable = why_unable(actor)
    return say("{figures} {why}.", figures=line, why=unable.text) if unable else line


def _listed(parts: Sequence[Part]) -> tuple[types.SheetPart, ...]:
    return tuple(
        [types.SheetPart(rule=part.rule.rule, label=part.label.worded(), value=part.value) for part in parts]
    )


def _described(taken: Taken) -> dict[str, Any]:
    key, row = taken.key, taken.row
    return {
        "rule": taken.rule.rule,
        "name": taken.name.worded(),
        "choices": taken.choices,
        "text": named(key, row.text).worded(),
        "gm_notes": row.gm_notes and named(key, row.gm_notes).worded(),
    }


def _condition_of(actor: Combatant, condition: Condition) -> types.SheetCondition:
    row = actor.content.conditions[condition.kind]
    name, text = state_of(actor, row.kind).worded(), named(row.kind, row.text).worded()
    return types.SheetCondition(kind=row.kind, name=name, text=text, rounds=condition.rounds)


def _burden(actor: Combatant, carried: int) -> types.Burden:
    if carried > actor.stat(Stat.FULL_LOAD):
        return types.Burden.OVERLOADED
    return types.Burden.HEAVY if carried > actor.stat(Stat.LIGHT_LOAD) else types.Burden.LIGHT
