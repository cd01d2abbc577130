"""A character's attributes, skills and stats: as written or derived, and then as they stand right now."""

from typing import Final

from wasteland_engine.core.model import evolve, key_maker
from wasteland_engine.core.parts import Part, floored, total_of
from wasteland_engine.core.text import say, title
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.effects import ANYWHERE, ActiveEffect, apply_effects, by_target
from wasteland_engine.fallout.character.formulas import (
    AVERAGE_ATTRIBUTE,
    FORMULAS,
    LASTING_STATS,
    MAX_LUCK,
    TAG_BONUS,
    Scores,
    armor_class_from,
    bonus_steps,
)
from wasteland_engine.fallout.character.sources import lasting_effects, ranks_of, temporary_effects
from wasteland_engine.fallout.character.traits import taken_by
from wasteland_engine.fallout.character.types import MAX_ATTRIBUTE, KnownSkill, Sheet
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.armor import resolve_worn
from wasteland_engine.fallout.gear.types import ArmorFigures
from wasteland_engine.fallout.tables.character import Body
from wasteland_engine.fallout.tables.effects import SHEET_TARGETS, Effect, EffectMode
from wasteland_engine.fallout.tables.effects import TAG_BONUS as TAG_TARGET
from wasteland_engine.fallout.types import ATTRIBUTE_FIELDS, Attribute, Skill, Stat

NEEDED_TO_ACT: Final = (Attribute.STRENGTH, Attribute.ENDURANCE, Attribute.INTELLIGENCE)
_STAT_FIELDS: Final = {stat: stat.lower() for stat in Stat}
# With this attribute at 0 the stat is its bare formula, whatever else would move it.
_FIXED_AT_ZERO: Final = {
    Stat.MAX_ACTION_POINTS: Attribute.AGILITY,
    Stat.CRITICAL_CHANCE: Attribute.LUCK,
    Stat.FUMBLE_CHANCE: Attribute.LUCK,
}
_ROBOT_IMMUNITIES: Final = (Stat.POISON_RESISTANCE, Stat.RADIATION_RESISTANCE)
_NEVER_NEGATIVE: Final = (Stat.MELEE_DAMAGE, Stat.SKILL_RATE)
_GROWS_WITH_LEVEL: Final = Stat.MAX_HIT_POINTS
_ROBOT: Final = Body.ROBOT
_MOST_REMEMBERED: Final = 30
_key_of: Final = key_maker(Sheet.__annotations__)


class Figures:
    """The figures of one sheet. `lasting_*` are those on paper; the rest add temporary changes.

    It reads nothing that can change, so what it has worked out is never stale.
    """

    def __init__(self, content: Content, sheet: Sheet, passing: tuple[ActiveEffect, ...] = ()) -> None:
        """`passing` are the effects on figures that hold only in the state that the character is in."""
        self._content = content
        self._sheet = sheet
        self._stats: dict[Stat, int] = {}
        self._skills: dict[Skill, int] = {}
        self._parts: dict[Skill | Stat, list[Part]] = {}
        self.passing = passing
        self.race = content.race_of(sheet.race, sheet.variant)
        self.creature = content.creatures[sheet.creature] if sheet.creature else None
        self.is_robot = self.race.body is _ROBOT
        self.armor: ArmorFigures | None = None
        worn: list[Effect] = []
        if sheet.armor:
            self.armor, worn = resolve_worn(content, sheet.armor)
        self.known_skills: dict[Skill, KnownSkill] = {known.skill: known for known in sheet.skills}
        self.ranks = ranks_of(content, sheet)
        self.traits = taken_by(content, sheet)
        for skill in [tag for taken in self.traits for tag in taken.level.start.free_tags]:
            if skill in self.known_skills:
                self.known_skills[skill] = evolve(self.known_skills[skill], tagged=True)

        lasting = lasting_effects(content, sheet, self.ranks, self.traits)
        steady = [effect for effect in lasting if effect.is_steady]
        self._lasting = by_target(steady)
        self.fixed = _fixing(steady)
        self.lasting_scores: Scores = {}
        for attribute, field in ATTRIBUTE_FIELDS:
            written: int | None = getattr(sheet.attributes, field)
            if written is None or SHEET_TARGETS[attribute] in self.fixed:
                written = self._unwritten_score(attribute)
            self.lasting_scores[attribute] = written

        temporary = temporary_effects(content, sheet, worn, self.lasting_scores, lasting)
        steady = [effect for effect in temporary if effect.is_steady] + list(passing)
        self._temporary = by_target([effect for effect in steady if effect.target not in self.fixed])
        self.fixed = _fixing(steady) | self.fixed
        self.scores = self.lasting_scores
        if self._temporary:
            self.scores = {attribute: self._changed_score(attribute) for attribute in self.lasting_scores}
        self.can_stay_awake = self.scores[Attribute.ENDURANCE] > 0
        self.can_act = all(self.scores[attribute] for attribute in NEEDED_TO_ACT)

        # The rest are for the combatant to weigh, as they depend on its state or on what it is doing.
        others = [effect for effect in lasting + temporary if not effect.is_steady]
        self.effects = by_target(others)
        self.varying = [effect for effect in others if effect.is_on_sheet]

    def attribute_parts(self, attribute: Attribute) -> list[Part]:
        name, lasting, score = title(attribute), self.lasting_scores[attribute], self.scores[attribute]
        parts = self._with(self._temporary, attribute, [Part(glossary.ATTRIBUTES, name, lasting)])
        if excess := total_of(parts) - score:
            label = say("{attribute} is held at {value}", attribute=name, value=score)
            parts.append(Part(glossary.ATTRIBUTES, label, -excess))
        return parts

    def skill(self, skill: Skill) -> int:
        value = self._skills.get(skill)
        if value is None:
            value = self._skills[skill] = total_of(self.skill_parts(skill))
        return value

    def skill_parts(self, skill: Skill) -> list[Part]:
        if skill not in self._parts:
            self._parts[skill] = self._skill_parts(skill)
        return self._parts[skill].copy()

    def _skill_parts(self, skill: Skill) -> list[Part]:
        parts = self.lasting_skill_parts(skill)
        if not self._temporary:
            return parts
        before = self._starting_value(skill, self.lasting_scores)
        if moved := self._starting_value(skill, self.scores) - before:
            parts.append(Part(glossary.TEMPORARY_CHANGES, say("Changed attributes"), moved))
        return self.held_fixed(skill, self._with(self._temporary, skill, parts))

    def lasting_skill(self, skill: Skill) -> int:
        return total_of(self.lasting_skill_parts(skill))

    def lasting_skill_parts(self, skill: Skill) -> list[Part]:
        known = self.known_skills.get(skill)
        if known and known.value is not None:
            return self._held_for_good(skill, [Part(glossary.SKILLS, title(skill), known.value)])
        return self.derived_skill_parts(skill)

    def derived_skill_parts(self, skill: Skill) -> list[Part]:
        """What the skill would be if its value were not written."""
        start = Part(glossary.SKILLS, title(skill), self._starting_value(skill, self.lasting_scores))
        parts = self._with(self._lasting, skill, [start])
        if (known := self.known_skills.get(skill)) and known.tagged:
            after_race = 1 + sum([part.rule is glossary.RACE for part in parts])
            on_tags = [each for each in self.effects.get(TAG_TARGET, []) if not each.is_conditional]
            changes = apply_effects(on_tags, TAG_BONUS, ANYWHERE, self.lasting_scores)
            parts[after_race:after_race] = [Part(glossary.SKILLS, say("Tagged"), TAG_BONUS), *changes]
        return self._held_for_good(skill, floored(parts, glossary.TRAITS)) if self.traits else parts

    def steps(self, skill: Skill) -> int:
        """The steps of side bonus from a skill; none if it is not known, or for a beast's printed figures."""
        if skill not in self.known_skills or (self.creature and self.creature.attacks):
            return 0
        return bonus_steps(self.skill(skill))

    def stat(self, stat: Stat) -> int:
        value = self._stats.get(stat)
        if value is None:
            value = self._stats[stat] = total_of(self.stat_parts(stat))
        return value

    def stat_parts(self, stat: Stat) -> list[Part]:
        if stat not in self._parts:
            self._parts[stat] = self._stat_parts(stat)
        return self._parts[stat].copy()

    def _stat_parts(self, stat: Stat) -> list[Part]:
        parts = self.lasting_stat_parts(stat)
        if self._temporary and stat not in LASTING_STATS:
            if moved := self._moved_by_attributes(stat):
                parts.append(Part(glossary.TEMPORARY_CHANGES, say("Changed attributes"), moved))
            parts = floored(self._with(self._temporary, stat, parts), glossary.TEMPORARY_CHANGES)
        if self.fixed and SHEET_TARGETS[stat] in self.fixed:
            return self.held_fixed(stat, self.lasting_stat_parts(stat))
        attribute = _FIXED_AT_ZERO.get(stat)
        if attribute is None or self.scores[attribute]:
            return parts
        if excess := total_of(parts) - FORMULAS[stat](self.scores):
            label = say("{attribute} is 0", attribute=title(attribute))
            parts.append(Part(glossary.ATTRIBUTE_AT_ZERO, label, -excess))
        return parts

    def lasting_stat(self, stat: Stat) -> int:
        return total_of(self.lasting_stat_parts(stat))

    def lasting_stat_parts(self, stat: Stat) -> list[Part]:
        written = self.written_stat(stat)
        if written is not None:
            return self._held_for_good(stat, [Part(glossary.WRITTEN_FIGURES, say("On the sheet"), written)])
        parts = self.derived_stat_parts(stat)
        if stat is _GROWS_WITH_LEVEL and (levels := self._sheet.level - 1):
            per_level = self.lasting_stat(Stat.HIT_POINTS_PER_LEVEL)
            parts.append(Part(glossary.DERIVED_STATS, say("Levels above the first"), levels * per_level))
        return parts

    def written_stat(self, stat: Stat) -> int | None:
        stats = self._sheet.stats
        written: int | None = getattr(stats, _STAT_FIELDS[stat], None) if stats else None
        return written

    def derived_stat_parts(self, stat: Stat) -> list[Part]:
        """What the stat would be if it were not written. For maximum hit points, the level 1 part alone."""
        basis = say("From attributes") if stat in FORMULAS else say("From Evasion")
        formula = Part(glossary.DERIVED_STATS, basis, self._formula(stat, lasting=True))
        parts = self._with(self._lasting, stat, [formula])
        return floored(parts, glossary.TRAITS) if self.traits and stat in _NEVER_NEGATIVE else parts

    def held_fixed(self, figure: str, parts: list[Part]) -> list[Part]:
        """The parts of a figure, and what undoes any that would move a fixed one."""
        fixing = self.fixed.get(SHEET_TARGETS[figure])
        return (
            parts + apply_effects([fixing], total_of(parts), ANYWHERE, self.lasting_scores)
            if fixing
            else parts
        )

    def _held_for_good(self, figure: str, parts: list[Part]) -> list[Part]:
        if self.fixed and self.fixed.get(target := SHEET_TARGETS[figure]) in self._lasting.get(target, []):
            return self.held_fixed(figure, parts)
        return parts

    def _moved_by_attributes(self, stat: Stat) -> int:
        """What changed attributes do to a stat, whose formula a trait may have replaced or multiplied."""
        now, before = self._formula(stat, lasting=False), self._formula(stat, lasting=True)
        return (
            0
            if now == before
            else self._moved(self._lasting, stat, now) - self._moved(self._lasting, stat, before)
        )

    def _with(self, effects: dict[str, list[ActiveEffect]], figure: str, parts: list[Part]) -> list[Part]:
        """The parts of a figure, with those that these effects add."""
        if effects and (bearing := effects.get(SHEET_TARGETS[figure])):
            parts += apply_effects(bearing, total_of(parts), ANYWHERE, self.lasting_scores)
        return parts

    def _starting_value(self, skill: Skill, scores: Scores) -> int:
        value = 0
        for attribute, weight in self._content.skill_weights[skill]:
            value += scores[attribute] * weight
        return value

    def _formula(self, stat: Stat, *, lasting: bool) -> int:
        if stat not in FORMULAS:
            evasion = Skill.EVASION
            return armor_class_from(self.lasting_skill(evasion) if lasting else self.skill(evasion))
        if self.is_robot and stat in _ROBOT_IMMUNITIES:
            return 0
        return FORMULAS[stat](self.lasting_scores if lasting else self.scores)

    def _unwritten_score(self, attribute: Attribute) -> int:
        return max(0, min(self._moved(self._lasting, attribute, AVERAGE_ATTRIBUTE), MAX_ATTRIBUTE))

    def _changed_score(self, attribute: Attribute) -> int:
        lasting = self.lasting_scores[attribute]
        score = max(0, self._moved(self._temporary, attribute, lasting))
        return min(score, max(lasting, MAX_LUCK)) if attribute is Attribute.LUCK else score

    def _moved(self, effects: dict[str, list[ActiveEffect]], figure: str, value: int) -> int:
        bearing = effects.get(SHEET_TARGETS[figure], [])
        return value + total_of(apply_effects(bearing, value, ANYWHERE, self.lasting_scores))


def _fixing(effects: list[ActiveEffect]) -> dict[str, ActiveEffect]:
    """The effect that has the last word on each figure, where one has."""
    return {each.target: each for each in effects if each.effect.mode is EffectMode.FIXED}


class SecondLeaderFigures(Figures):
    """A Leader's, beside another, for a request pinned to when each helped the other.

    They are ordinary figures, which tell the trace when one is read that the help would have moved.
    """

    def __init__(
        self, content: Content, sheet: Sheet, passing: tuple[ActiveEffect, ...], trace: Trace
    ) -> None:
        super().__init__(content, sheet, passing)
        self._helped = Figures(content, sheet._replace(allied_perks=sheet.spurned_perks), passing)
        self._trace = trace

    def attribute_parts(self, attribute: Attribute) -> list[Part]:
        return self._compared(super().attribute_parts(attribute), self._helped.attribute_parts(attribute))

    def skill_parts(self, skill: Skill) -> list[Part]:
        return self._compared(super().skill_parts(skill), self._helped.skill_parts(skill))

    def stat_parts(self, stat: Stat) -> list[Part]:
        if stat is Stat.ARMOR_CLASS:
            self._trace.corrected(glossary.LEADERS_GAIN_NOTHING)
        return self._compared(super().stat_parts(stat), self._helped.stat_parts(stat))

    def _compared(self, parts: list[Part], helped: list[Part]) -> list[Part]:
        if [part.value for part in parts] != [part.value for part in helped]:
            self._trace.corrected(glossary.LEADERS_GAIN_NOTHING)
        return parts


def figures_of(content: Content, sheet: Sheet) -> Figures:
    """A table sends the same sheets all evening, so their figures are kept, unless a clock runs on them."""
    if (
        sheet.is_ticking
        or len(sheet.perks) > _MOST_REMEMBERED
        or (sheet.traits and len(sheet.traits) > _MOST_REMEMBERED)
    ):
        return Figures(content, sheet)
    key = _key_of(sheet)
    try:
        figures: Figures | None = content.cache.get(key)
    except TypeError:  # a caller of the library gave a list, which cannot be a key
        return Figures(content, sheet)
    return figures or content.remember(key, Figures(content, sheet))
