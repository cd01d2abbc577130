"""Effects as a character has them, and what they do to a figure."""

from typing import TYPE_CHECKING, Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import Text
from wasteland_engine.fallout.character.formulas import Scores
from wasteland_engine.fallout.gear.types import WeaponFigures
from wasteland_engine.fallout.tables.character import PerkChoice
from wasteland_engine.fallout.tables.effects import (
    CHEM_DURATION,
    LEVEL_THRESHOLD,
    SHEET_TARGETS,
    WEAPON_BONUS,
    Effect,
    EffectMode,
)
from wasteland_engine.fallout.types import Attribute, DamageType, Skill

if TYPE_CHECKING:
    from wasteland_engine.fallout.character.combatant import Combatant

_ON_SHEET: Final = frozenset(SHEET_TARGETS.values())
_ADD: Final = EffectMode.ADD
_FIXED: Final = EffectMode.FIXED
_LAST: Final = 1_000
# How far all the effects on a figure can move it, as a pack's percentages could multiply without end.
_FURTHEST: Final = 50_000
_FURTHEST_OF: Final = dict.fromkeys((CHEM_DURATION, LEVEL_THRESHOLD), 1_000_000_000)


class Situation:
    """What a character is doing, as far as an effect can depend on it."""

    def __init__(
        self,
        so: tuple[str, ...] = (),
        *,
        weapon: WeaponFigures | None = None,
        weapon_bonus: int = 0,
        skill: Skill | None = None,
        attribute: Attribute | None = None,
        damage_types: tuple[DamageType, ...] = (),
        chem: str | None = None,
        opponent: "Combatant | None" = None,
    ) -> None:
        """`so` are the circumstances that only the rule knows, such as `dark`."""
        self.so = so
        self.weapon = weapon
        self.weapon_bonus = weapon_bonus
        self.skill = weapon.skill if weapon else skill
        self.attribute = attribute
        self.damage_types = (weapon.damage_type,) if weapon else damage_types
        self.chem = chem
        self.opponent = opponent


ANYWHERE: Final = Situation()


class ActiveEffect:
    """An effect, with the rule that it cites and its amount for the ranks or doses that there are."""

    def __init__(self, effect: Effect, rule: Rule, label: Text, times: int = 1) -> None:
        self.effect = effect
        self.rule = rule
        self.label = label
        self.target = effect.target
        self.amount = (effect.amount or 0) * (times if effect.mode is _ADD else 1)
        self.percent_of = effect.percent_of
        self.is_conditional = effect.is_conditional
        self.is_on_sheet = self.target in _ON_SHEET
        self.is_steady = self.is_on_sheet and not self.is_conditional
        self.order = _LAST if effect.mode is _FIXED else effect.order
        # What its perk or trait was taken for.
        self.chooses: PerkChoice | None = None
        self.choices: list[str] = []


def by_target(effects: list[ActiveEffect]) -> dict[str, list[ActiveEffect]]:
    """The effects on each figure, in the order in which they apply."""
    grouped: dict[str, list[ActiveEffect]] = {}
    for effect in in_order(effects):
        grouped.setdefault(effect.target, []).append(effect)
    return grouped


def in_order(effects: list[ActiveEffect]) -> list[ActiveEffect]:
    return sorted(effects, key=_order_of) if len(effects) > 1 else effects


def apply_effects(
    effects: list[ActiveEffect], figure: int, situation: Situation, scores: Scores
) -> list[Part]:
    """What each effect adds to a figure that stands at this much so far."""
    parts, moved = [], 0
    for effect in effects:
        amount, mode = effect.amount, effect.effect.mode
        if effect.percent_of == WEAPON_BONUS:
            amount = amount * max(situation.weapon_bonus, 0) // 100
        elif effect.percent_of:
            amount = amount * scores.get(Attribute(effect.percent_of.upper()), 0) // 100
        if mode is not _ADD:
            amount = _changed(figure, mode, amount) - figure
            if not amount and mode in (EffectMode.SET, EffectMode.AT_MOST, _FIXED):
                continue  # two perks that waive one penalty are listed as one
        if not -_FURTHEST <= moved + amount <= _FURTHEST:
            furthest = _FURTHEST_OF.get(effect.target, _FURTHEST)
            amount = max(-furthest, min(moved + amount, furthest)) - moved
        figure += amount
        moved += amount
        parts.append(Part(effect.rule, effect.label, amount))
    return parts


def largest_each_way(shifts: list[Part]) -> list[Part]:
    """Shifts of a table's row do not add: the largest bonus and the largest penalty count."""
    if len(shifts) < 2:
        return shifts
    high, low = max(shifts, key=_value_of), min(shifts, key=_value_of)
    return [each for each in shifts if (each is high and each.value > 0) or (each is low and each.value < 0)]


def _value_of(part: Part) -> int:
    return part.value


def _changed(figure: int, mode: EffectMode, amount: int) -> int:
    if mode is EffectMode.PERCENT:
        return figure * amount // 100
    if mode is EffectMode.AT_LEAST:
        return max(figure, amount)
    return min(figure, amount) if mode is EffectMode.AT_MOST else amount


def _order_of(effect: ActiveEffect) -> int:
    return effect.order
