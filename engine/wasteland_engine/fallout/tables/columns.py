"""The columns in which perks, races, armour and chems show their effects, such as `statBonuses`.

They are there for clients to read. No data file holds them, and the rules read the effects.
"""

from collections.abc import Sequence
from typing import Any

from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.tables.character import Perk, RaceTraits, StatAmount
from wasteland_engine.fallout.tables.creatures import EXPERIENCE_PER_LEVEL, Creature
from wasteland_engine.fallout.tables.effects import SHEET_TARGETS, THRESHOLD, Effect, EffectMode
from wasteland_engine.fallout.tables.gear import ArmorDesign, CatalogArmor, CatalogChem, ChemEffects
from wasteland_engine.fallout.types import (
    THRESHOLD_TYPES,
    Attribute,
    AttributeAmounts,
    DamageType,
    Skill,
    SkillAmount,
    Stat,
    Thresholds,
)

_RESISTANCES: dict[str, Stat | Skill] = {
    "poison_resistance": Stat.POISON_RESISTANCE,
    "radiation_resistance": Stat.RADIATION_RESISTANCE,
    "gas_inhaled": Stat.GAS_RESISTANCE_INHALED,
    "gas_contact": Stat.GAS_RESISTANCE_CONTACT,
}
_RACE_COLUMNS: dict[str, Stat | Skill] = {
    **_RESISTANCES,
    "hit_points": Stat.MAX_HIT_POINTS,
    "hit_points_per_level": Stat.HIT_POINTS_PER_LEVEL,
    "skill_rate": Stat.SKILL_RATE,
    "small_guns": Skill.SMALL_GUNS,
}
_FIGURES = {SHEET_TARGETS[figure]: figure for kind in (Attribute, Stat, Skill) for figure in kind}


def with_columns(row: Any) -> Any:
    """The row, with the columns that its effects give."""
    if isinstance(row, Perk):
        return evolve(
            row,
            raises=next((attribute for attribute, _ in _bonuses(row.effects, Attribute)), None),
            stat_bonuses=tuple(StatAmount(stat=stat, amount=n) for stat, n in _bonuses(row.effects, Stat)),
            skill_bonuses=_skills(row.effects),
            thresholds=_thresholds(row.effects),
            amount=row.amount or _main_amount(row.effects),
        )
    if isinstance(row, RaceTraits):
        figures = {column: _total(row.effects, figure) for column, figure in _RACE_COLUMNS.items()}
        return evolve(row, **figures, thresholds=_thresholds(row.effects) or Thresholds())  # type: ignore[arg-type]
    if isinstance(row, CatalogArmor):
        return evolve(
            row,
            **{column: _total(row.effects, stat) or None for column, stat in _RESISTANCES.items()},  # type: ignore[arg-type]
            attribute_changes=_attributes(row.effects),
            skill_changes=_skills(row.effects) or None,
        )
    if isinstance(row, CatalogChem):
        return evolve(row, effects=_chem_columns(row.effects), after_effects=_chem_columns(row.after_effects))
    if isinstance(row, Creature):
        return evolve(row, experience=int(EXPERIENCE_PER_LEVEL * row.level))
    return row


def armor_effects(sent: ArmorDesign, listed: Sequence[Effect]) -> list[Effect]:
    """A suit's effects. Each column that a client sent replaces what the catalogue has in that column."""
    replaced: list[str] = []
    amounts: list[tuple[str, int]] = []
    if sent.attribute_changes is not None:
        replaced += Attribute
        amounts += sent.attribute_changes.nonzero()
    if sent.skill_changes is not None:
        replaced += Skill
        amounts += [(change.skill, change.amount) for change in sent.skill_changes]
    for column, stat in _RESISTANCES.items():
        if (amount := getattr(sent, column)) is not None:
            replaced.append(stat)
            amounts.append((stat, amount))
    kept = [effect for effect in listed if not (_is_bonus(effect) and _FIGURES[effect.target] in replaced)]
    return kept + [Effect(target=SHEET_TARGETS[figure], amount=n) for figure, n in amounts if n]


def _is_plain(effect: Effect) -> bool:
    return effect.mode is EffectMode.ADD and not (effect.when or effect.percent_of or effect.for_allies)


def _is_bonus(effect: Effect) -> bool:
    """Whether it always adds the same to a figure of the sheet."""
    return effect.target in _FIGURES and _is_plain(effect) and not effect.is_conditional


def _bonuses(effects: Sequence[Effect], kind: type) -> list[tuple[Any, int]]:
    pairs = [(_FIGURES[effect.target], effect.amount or 0) for effect in effects if _is_bonus(effect)]
    return [(figure, amount) for figure, amount in pairs if isinstance(figure, kind)]


def _total(effects: Sequence[Effect], wanted: Stat | Skill) -> int:
    return sum(amount for figure, amount in _bonuses(effects, type(wanted)) if figure is wanted)


def _attributes(effects: Sequence[Effect]) -> AttributeAmounts | None:
    points = {attribute.lower(): amount for attribute, amount in _bonuses(effects, Attribute)}
    return AttributeAmounts(**points) if points else None


def _skills(effects: Sequence[Effect]) -> tuple[SkillAmount, ...]:
    return tuple(SkillAmount(skill=skill, amount=amount) for skill, amount in _bonuses(effects, Skill))


def _threshold(effects: Sequence[Effect], kind: DamageType) -> int:
    added = [effect for effect in effects if effect.target == THRESHOLD and _is_plain(effect)]
    return sum(effect.amount or 0 for effect in added if kind in (effect.damage_types or THRESHOLD_TYPES))


def _thresholds(effects: Sequence[Effect]) -> Thresholds | None:
    points = {kind.lower(): _threshold(effects, kind) for kind in THRESHOLD_TYPES}
    return Thresholds(**points) if any(points.values()) else None


def _main_amount(effects: Sequence[Effect]) -> int | None:
    """The size of the first effect that no other column shows, unless it is a percentage."""
    for effect in effects:
        shown = _is_bonus(effect) or (effect.target == THRESHOLD and _is_plain(effect))
        if effect.amount and not (shown or effect.percent_of or effect.mode is EffectMode.PERCENT):
            return abs(effect.amount)
    return None


def _chem_columns(phase: ChemEffects | None) -> ChemEffects | None:
    return phase and evolve(
        phase,
        attributes=_attributes(phase.changes),
        action_points=_total(phase.changes, Stat.MAX_ACTION_POINTS),
        normal_threshold=_threshold(phase.changes, DamageType.NORMAL),
        radiation_resistance=_total(phase.changes, Stat.RADIATION_RESISTANCE),
    )
