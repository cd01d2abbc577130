"""The columns in which perks, races, armour and chems show their effects, such as `statBonuses`.

The rules read only the effects. So a column that a client or a pack writes is turned into effects.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.tables.character import Perk, RaceTraits, StatAmount
from wasteland_engine.fallout.tables.creatures import EXPERIENCE_PER_LEVEL, Creature
from wasteland_engine.fallout.tables.effects import (
    ATTRIBUTES,
    SHEET_TARGETS,
    SKILLS,
    THRESHOLD,
    Effect,
    EffectMode,
)
from wasteland_engine.fallout.tables.gear import ArmorDesign, CatalogArmor, CatalogChem, ChemEffects
from wasteland_engine.fallout.tables.traits import Trait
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

Amounts = list[tuple[Any, int]]
"""What is added to attributes, stats, skills, or the DT against kinds of damage."""

_FIGURES = {SHEET_TARGETS[figure]: figure for kind in (Attribute, Stat, Skill) for figure in kind}


class Column(NamedTuple):
    """A column that shows what effects always add to some figures."""

    name: str
    figures: tuple[Any, ...]
    bounds: tuple[int, int]
    cell_of: Callable[[Amounts], Any]
    amounts_in: Callable[[Any], Amounts]

    def showing(self, effects: Sequence[Effect]) -> Any:
        """The cell for these effects, within what it can hold."""
        (least, most), totals = self.bounds, _totals(_bonuses(effects))
        shown = [(each, max(least, min(n, most))) for each, n in totals.items() if each in self.figures]
        return self.cell_of([(figure, amount) for figure, amount in shown if amount])

    def meaning(self, cell: Any) -> dict[Any, int]:
        return _totals(self.amounts_in(cell) if cell else ())

    def written(self, effects: Sequence[Effect], cell: Any) -> tuple[Effect, ...]:
        """The effects, with what this cell says in place of those that the column shows."""
        added = [
            _bonus(figure, amount) for figure, amount in (self.amounts_in(cell) if cell else ()) if amount
        ]
        return (*_without(effects, self.figures), *added)


def _number(name: str, figure: Any, *, empty: int | None = 0, most: int = 10_000) -> Column:
    return Column(
        name, (figure,), (-most, most), lambda of: of[0][1] if of else empty, lambda n: [(figure, n)]
    )


def _attributes(name: str) -> Column:
    def cell_of(amounts: Amounts) -> AttributeAmounts | None:
        return AttributeAmounts(**{each.lower(): n for each, n in amounts}) if amounts else None

    return Column(name, tuple(Attribute), (-100, 100), cell_of, AttributeAmounts.nonzero)


def _skills(name: str, empty: tuple[()] | None) -> Column:
    return Column(
        name,
        tuple(Skill),
        (-1_000, 1_000),
        lambda amounts: tuple(SkillAmount(skill=skill, amount=n) for skill, n in amounts) or empty,
        lambda cell: [(each.skill, each.amount) for each in cell],
    )


def _thresholds(empty: Thresholds | None) -> Column:
    return Column(
        "thresholds",
        THRESHOLD_TYPES,
        (0, 10_000),
        lambda amounts: Thresholds(**{kind.lower(): n for kind, n in amounts}) if amounts else empty,
        lambda cell: [(kind, cell.against(kind)) for kind in THRESHOLD_TYPES],
    )


_RESISTANCES = {
    "poison_resistance": Stat.POISON_RESISTANCE,
    "radiation_resistance": Stat.RADIATION_RESISTANCE,
    "gas_inhaled": Stat.GAS_RESISTANCE_INHALED,
    "gas_contact": Stat.GAS_RESISTANCE_CONTACT,
}
COLUMNS: dict[type, tuple[Column, ...]] = {
    Perk: (
        Column("raises", tuple(Attribute), (0, 1), lambda of: of[0][0] if of else None, lambda it: [(it, 1)]),
        Column(
            "stat_bonuses",
            tuple(Stat),
            (-10_000, 10_000),
            lambda amounts: tuple(StatAmount(stat=stat, amount=n) for stat, n in amounts),
            lambda cell: [(each.stat, each.amount) for each in cell],
        ),
        _skills("skill_bonuses", ()),
        _thresholds(None),
    ),
    RaceTraits: (
        *(_number(name, stat) for name, stat in _RESISTANCES.items()),
        _number("hit_points", Stat.MAX_HIT_POINTS),
        _number("hit_points_per_level", Stat.HIT_POINTS_PER_LEVEL),
        _number("skill_rate", Stat.SKILL_RATE),
        _number("small_guns", Skill.SMALL_GUNS),
        _thresholds(Thresholds()),
    ),
    CatalogArmor: (
        _attributes("attribute_changes"),
        _skills("skill_changes", None),
        *(_number(name, stat, empty=None, most=1_000) for name, stat in _RESISTANCES.items()),
    ),
    ChemEffects: (
        _attributes("attributes"),
        _number("action_points", Stat.MAX_ACTION_POINTS),
        _number("normal_threshold", DamageType.NORMAL),
        _number("radiation_resistance", Stat.RADIATION_RESISTANCE),
    ),
}


def with_columns(row: Any) -> Any:
    """The row, with the columns that its effects give."""
    if isinstance(row, CatalogChem):
        return evolve(row, effects=with_columns(row.effects), after_effects=with_columns(row.after_effects))
    if isinstance(row, Creature):
        return evolve(row, experience=round(EXPERIENCE_PER_LEVEL * row.level))
    if isinstance(row, Perk) and not row.amount:
        main = main_effect(row.effects)
        row = evolve(row, amount=abs(main.amount or 0) if main else None)
    if columns := COLUMNS.get(type(row)):
        effects = getattr(row, effects_field(row))
        return evolve(row, **{column.name: column.showing(effects) for column in columns})
    return row


def effects_field(row: Any) -> str:
    return "changes" if isinstance(row, ChemEffects) else "effects"


def figures_changed_by(row: Any) -> int:
    """An effect on a group of skills or attributes counts for each."""
    if isinstance(row, CatalogChem):
        return figures_changed_by(row.effects) + figures_changed_by(row.after_effects)
    if isinstance(row, Trait):
        return max(map(figures_changed_by, row.levels))
    effects = getattr(row, effects_field(row), ())
    groups = [len(each.skills or Skill) for each in effects if each.target == SKILLS]
    groups += [len(each.attributes or Attribute) for each in effects if each.target == ATTRIBUTES]
    return len(effects) + sum(groups) - len(groups)


def main_effect(effects: Sequence[Effect]) -> Effect | None:
    """The one whose size is a perk's `amount`: the first that no other column shows, and is no percentage."""
    for effect in effects:
        if effect.amount and not (
            _figures_of(effect) or effect.percent_of or effect.mode is EffectMode.PERCENT
        ):
            return effect
    return None


def armor_effects(sent: ArmorDesign, listed: Sequence[Effect]) -> list[Effect]:
    """A suit's effects. Each column that a client sent replaces what the catalogue has in that column."""
    for column in COLUMNS[CatalogArmor]:
        if (cell := getattr(sent, column.name)) is not None:
            listed = column.written(listed, cell)
    return list(listed)


def _figures_of(effect: Effect) -> Sequence[Any]:
    """Those to which it always adds the same."""
    if effect.mode is not EffectMode.ADD or effect.percent_of or effect.for_allies:
        return ()
    if effect.target == THRESHOLD and not evolve(effect, damage_types=()).is_conditional:
        return effect.damage_types or THRESHOLD_TYPES
    return (_FIGURES[effect.target],) if effect.target in _FIGURES and not effect.is_conditional else ()


def _bonuses(effects: Sequence[Effect]) -> Amounts:
    return [(figure, effect.amount or 0) for effect in effects for figure in _figures_of(effect)]


def _totals(amounts: Iterable[tuple[Any, int]]) -> dict[Any, int]:
    totals: dict[Any, int] = {}
    for figure, amount in amounts:
        totals[figure] = totals.get(figure, 0) + amount
    return {figure: total for figure, total in totals.items() if total}


def _bonus(figure: Any, amount: int) -> Effect:
    if isinstance(figure, DamageType):
        return Effect(target=THRESHOLD, amount=amount, damage_types=(figure,))
    return Effect(target=SHEET_TARGETS[figure], amount=amount)


def _without(effects: Sequence[Effect], figures: Sequence[Any]) -> Iterator[Effect]:
    for effect in effects:
        shown = _figures_of(effect)
        others = tuple(each for each in shown if each not in figures)
        if len(others) == len(shown):
            yield effect
        elif others:  # only a DT can have several
            yield evolve(effect, damage_types=others)
