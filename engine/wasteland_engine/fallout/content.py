"""The Fallout game's tables, as one immutable value that is handed to the rules. The rows are in `data/`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain
from typing import Annotated, Any, TypeVar

from wasteland_engine.core import work
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.packs import Pack, Tables, key_of, pack_of
from wasteland_engine.core.text import Text, named
from wasteland_engine.fallout.tables import combat, gear, hazards, progression
from wasteland_engine.fallout.tables.calibers import Spelling, spellings_of
from wasteland_engine.fallout.tables.character import (
    ConditionKind,
    FateRow,
    Perk,
    RaceTraits,
    RaceVariant,
    SkillFormula,
    Tactic,
    TacticRow,
)
from wasteland_engine.fallout.tables.columns import figures_changed_by, with_columns
from wasteland_engine.fallout.tables.creatures import Creature, CreatureAttackEntry
from wasteland_engine.fallout.tables.effects import CONDITION_AMOUNT
from wasteland_engine.fallout.tables.fight_difficulties import FightDifficulty
from wasteland_engine.fallout.tables.loot import LootRow, SpecialProperty, SpecialPropertyRow, TreasureRow
from wasteland_engine.fallout.tables.skills import AdvanceTrack, SilentAttackRow, TechniqueRow
from wasteland_engine.fallout.tables.tactics import Temperament
from wasteland_engine.fallout.tables.trade import BarterRow, RepairJob, RepairStepRow
from wasteland_engine.fallout.tables.traits import Background, Trait
from wasteland_engine.fallout.tables.travel import EncounterRow, Pace, PaceRow, Surface, SurfaceRow
from wasteland_engine.fallout.tables.weapons import (
    AcidType,
    ArmorConditionRow,
    GearCondition,
    WeaponConditionRow,
    WeaponKind,
    WeaponKindRow,
)
from wasteland_engine.fallout.types import Attribute, Lighting, Race, Skill, Stance

T = TypeVar("T")
_CACHE_ENTRIES = 1024
_HOMEBREW_CACHE_ENTRIES = 256  # a server holds many such contents, each for one table


class Content(Tables):
    """Every table that the rules read, and what has been worked out from them."""

    perks: Annotated[Mapping[str, Perk], "Every perk, with its requirements and effects."]
    backgrounds: Annotated[Mapping[str, Background], "Every background, with its requirements and effects."]
    traits: Annotated[Mapping[str, Trait], "Every trait, with its requirements and its effects at each cost."]
    races: Annotated[Mapping[Race, RaceTraits], "What each race adds to a character."]
    race_variants: Annotated[Mapping[str, RaceVariant], "The tribes and models in which races come."]
    skills: Annotated[Mapping[Skill, SkillFormula], "Where each skill starts."]
    advance_tracks: Annotated[Mapping[str, AdvanceTrack], "Which skills earn advances, and what they buy."]
    techniques: Annotated[Mapping[str, TechniqueRow], "The special attacks and full heals that skills allow."]
    silent_attacks: Annotated[tuple[SilentAttackRow, ...], "What an attack from hiding does, by Sneak."]
    conditions: Annotated[Mapping[str, ConditionKind], "The states that a character can be in."]
    weapons: Annotated[Mapping[str, gear.CatalogWeapon], "Every weapon and natural attack."]
    ammunition: Annotated[Mapping[str, gear.CatalogAmmunition], "Every round, cell, shell and fuel."]
    armor: Annotated[Mapping[str, gear.CatalogArmor], "Every suit of armour, with its helmet."]
    chems: Annotated[Mapping[str, gear.CatalogChem], "Every drug and medicine."]
    items: Annotated[Mapping[str, gear.CatalogItem], "Tools and other kit."]
    traps: Annotated[Mapping[str, gear.CatalogTrap], "Every alarm, trap, mine and explosive charge."]
    modifications: Annotated[Mapping[str, gear.CatalogModification], "What can be fitted to a weapon."]
    timers: Annotated[tuple[gear.TimerRow, ...], "The d12 for a charge that was set badly."]
    weapon_kinds: Annotated[Mapping[WeaponKind, WeaponKindRow], "What each kind of weapon gives by default."]
    weapon_conditions: Annotated[
        Mapping[GearCondition, WeaponConditionRow], "What each condition does to a weapon."
    ]
    armor_conditions: Annotated[
        Mapping[GearCondition, ArmorConditionRow], "What each condition does to armour."
    ]
    aims: Annotated[Mapping[combat.Aim, combat.AimRow], "What aiming at each part of the body does."]
    lighting: Annotated[Mapping[Lighting, combat.LightingRow], "What each kind of light does to an attack."]
    accurate_ranges: Annotated[
        tuple[combat.AccurateRangeRow, ...], "The accurate range of each score of Perception."
    ]
    stance_modifiers: Annotated[Mapping[Stance, combat.StanceRow], "What each stance does to attacks."]
    strays: Annotated[tuple[combat.StrayRow, ...], "Where each round of a burst that missed goes."]
    scatter: Annotated[tuple[combat.ScatterRow, ...], "Where a throw that missed comes down."]
    torso_criticals: Annotated[tuple[combat.CriticalRow, ...], "The results of a critical hit to the torso."]
    legs_criticals: Annotated[tuple[combat.CriticalRow, ...], "The results of a critical hit to the legs."]
    groin_criticals: Annotated[tuple[combat.CriticalRow, ...], "The results of a critical hit to the groin."]
    arms_criticals: Annotated[tuple[combat.CriticalRow, ...], "The results of a critical hit to the arms."]
    head_criticals: Annotated[tuple[combat.CriticalRow, ...], "The results of a critical hit to the head."]
    fumbles: Annotated[
        tuple[combat.FumbleRow, ...], "The results of a critical miss, for each kind of weapon."
    ]
    poison_levels: Annotated[Mapping[str, hazards.PoisonLevel], "What each toxin does at each level."]
    acids: Annotated[Mapping[AcidType, hazards.Acid], "The four acids, and their cures."]
    gases: Annotated[Mapping[hazards.Gas, hazards.GasEffects], "The six gases, breathed and on contact."]
    radiation_zones: Annotated[
        Mapping[hazards.RadiationZone, hazards.RadiationZoneEffects],
        "How often each zone calls for a check, and its dose.",
    ]
    radiation_stages: Annotated[tuple[hazards.RadiationStage, ...], "The stages of radiation sickness."]
    healing_skills: Annotated[tuple[hazards.HealingSkill, ...], "The four skills that heal, and how often."]
    doctor_healing: Annotated[tuple[hazards.DoctorRow, ...], "What Doctor and Repair heal, by skill."]
    injuries: Annotated[
        Mapping[str, hazards.Injury], "How hard each crippled limb, and blindness, is to mend."
    ]
    levels: Annotated[
        Mapping[int, progression.ExperienceLevel],
        "The experience printed for each level. Later ones take 500 n (n - 1).",
    ]
    skill_costs: Annotated[
        tuple[progression.SkillCost, ...], "What a step of a skill costs, by the value being bought."
    ]
    report_grades: Annotated[
        Mapping[progression.ReportGrade, progression.ReportGradeRow], "What a player's report earns."
    ]
    karma_ranks: Annotated[
        tuple[progression.KarmaRank, ...], "The ranks of karma, and the fame that each needs."
    ]
    fame_ranks: Annotated[tuple[progression.FameRank, ...], "The ranks of fame."]
    action_costs: Annotated[Mapping[str, combat.ActionCost], "What the small actions of a turn cost."]
    movement_costs: Annotated[
        Mapping[str, combat.MovementCost], "What a metre costs, by terrain, stance and injury."
    ]
    fight_difficulties: Annotated[
        Mapping[str, FightDifficulty], "The ratings of a simulated fight, easiest first."
    ]
    paces: Annotated[Mapping[Pace, PaceRow], "A day's travel at each pace."]
    surfaces: Annotated[Mapping[Surface, SurfaceRow], "How hard things are to climb."]
    encounters: Annotated[tuple[EncounterRow, ...], "The d100 for what a party meets in the wild."]
    creatures: Annotated[Mapping[str, Creature], "The bestiary: every stat block, with its attacks and gear."]
    loot: Annotated[tuple[LootRow, ...], "The three d100 tables for the condition of loot."]
    treasures: Annotated[
        tuple[TreasureRow, ...], "The d100 for a Fortune Searcher's and a Gambler of Jhvh's prizes."
    ]
    special_properties: Annotated[
        Mapping[SpecialProperty, SpecialPropertyRow], "What a special property does to a price."
    ]
    barter_prices: Annotated[tuple[BarterRow, ...], "What a Barter check brings a price down to."]
    repair_steps: Annotated[
        Mapping[GearCondition, RepairStepRow], "Each step of repair, with its DC and cost."
    ]
    repair_jobs: Annotated[Mapping[str, RepairJob], "How hard each weapon and suit is to repair."]
    tactics: Annotated[
        Mapping[Tactic, TacticRow], "The five ways in which a perk can change an enemy's mind."
    ]
    fate: Annotated[tuple[FateRow, ...], "What a won gamble with fate brings, by d10."]
    temperaments: Annotated[Mapping[str, Temperament], "The ways in which a character can play itself."]

    def __init__(self, packs: Iterable[Pack]) -> None:
        super().__init__(packs)
        vars(self)["_named_ids"] = named_ids = self._named_by_other_tables()
        for table in ("weapons", "armor", "chems", "items"):
            rows = getattr(self, table)
            self._replace(table, [self.completed(rows[key]) for key in rows if key in named_ids])

    def _named_by_other_tables(self) -> set[str | None]:
        lasting: list[Perk | Background] = [*self.perks.values(), *self.backgrounds.values()]
        levels = [level for row in self.traits.values() for level in row.levels]
        return {
            *(key for job in self.repair_jobs.values() for key in job.catalog_ids),
            *(
                key
                for row in self.modifications.values()
                for key in (*row.weapons, *row.barred_weapons, row.tool)
            ),
            *(way.catalog_id for acid in self.acids.values() for way in acid.cures),
            *(effect.chem for row in lasting for effect in row.effects),
            *(effect.chem for level in levels for effect in level.effects),
        }

    def completed(self, row: Any) -> Any:
        if hasattr(row, "counts_as") and row.catalog_id in vars(self).get("_named_ids", ()):
            row = evolve(row, counts_as=row.catalog_id)
        return with_columns(row)

    @cached_property
    def catalog(self) -> Mapping[str, gear.CatalogRow]:
        """Every row of gear. Ids are unique across the seven tables."""
        kit: dict[str, gear.CatalogRow] = {**self.chems, **self.traps, **self.items, **self.modifications}
        return {**self.weapons, **self.ammunition, **self.armor, **kit}

    @cached_property
    def places(self) -> Mapping[str | None, int]:
        """The id of every row that a character can name, with its place in the order of the tables."""
        tables = (self.catalog, self.creatures, self.perks, self.traits, self.backgrounds, self.conditions)
        return {key: place for place, key in enumerate(dict.fromkeys(chain([None], *tables)))}

    @cached_property
    def ids(self) -> frozenset[str | None]:
        return frozenset(self.places)

    @cached_property
    def calibers(self) -> Mapping[str, gear.CatalogAmmunition]:
        """Each calibre's first round, which a weapon is loaded with unless it says otherwise."""
        rounds: dict[str, gear.CatalogAmmunition] = {}
        for row in self.ammunition.values():
            rounds.setdefault(row.caliber, row)
        return rounds

    @cached_property
    def caliber_spellings(self) -> Mapping[Spelling, str]:
        return spellings_of(self.calibers.values())

    @cached_property
    def own_rounds(self) -> Mapping[tuple[str | None, str], gear.CatalogAmmunition]:
        """Each pack's first round of each calibre that the base game lacks. Two packs may share one."""
        added = [row for row in self.ammunition.values() if pack_of(self.calibers[row.caliber].catalog_id)]
        return {(pack_of(row.catalog_id), row.caliber): row for row in reversed(added)}

    @cached_property
    def natural_attacks(self) -> tuple[gear.CatalogWeapon, ...]:
        return tuple(row for row in self.weapons.values() if row.natural_to)

    @cached_property
    def added_natural_attacks(self) -> int:
        return sum(1 for row in self.natural_attacks if pack_of(row.catalog_id))

    @cached_property
    def conditions_with_amounts(self) -> tuple[str, ...]:
        """Those whose effects grow with their `amount`."""
        rows = self.conditions.values()
        return tuple(row.kind for row in rows if any(e.percent_of == CONDITION_AMOUNT for e in row.effects))

    @cached_property
    def effect_counts(self) -> Mapping[str, int]:
        """For each id of a pack's row, how many figures its effects change."""
        counts: Counter[str] = Counter()
        for row in [row for pack in self.homebrew for rows in pack.rows.values() for row in rows]:
            counts[key_of(row)] += figures_changed_by(row)
        return counts

    @cached_property
    def creature_attacks(self) -> tuple[CreatureAttackEntry, ...]:
        """Each id that a creature's attack has."""
        owners: dict[str, list[str]] = {}
        names: dict[str, str] = {}
        for row in self.creatures.values():
            for each in row.attacks:
                owners.setdefault(each.attack, []).append(row.creature)
                names.setdefault(each.attack, each.name)
        return tuple(
            CreatureAttackEntry(attack=key, name=names[key], creatures=tuple(owners[key])) for key in names
        )

    @cached_property
    def criticals(self) -> Mapping[combat.Aim, tuple[combat.CriticalRow, ...]]:
        return {aim: getattr(self, f"{aim.label}_criticals") for aim in combat.Aim}

    @cached_property
    def perk_rules(self) -> Mapping[str, Rule]:
        """The rule that a result cites for each perk."""
        return _rules("perk", self.perks)

    @cached_property
    def background_rules(self) -> Mapping[str, Rule]:
        return _rules("background", self.backgrounds)

    @cached_property
    def trait_rules(self) -> Mapping[str, Rule]:
        return _rules("trait", self.traits)

    @cached_property
    def technique_rules(self) -> Mapping[str, Rule]:
        return _rules("technique", self.techniques)

    @cached_property
    def perks_for_allies(self) -> frozenset[str]:
        return frozenset(row.perk for row in self.perks.values() if any(e.for_allies for e in row.effects))

    @cached_property
    def skill_weights(self) -> Mapping[Skill, list[tuple[Attribute, int]]]:
        return {skill: row.weights.nonzero() for skill, row in self.skills.items()}

    @cached_property
    def cache(self) -> dict[object, Any]:
        """For what the rules work out from these tables and a request, such as a weapon's figures."""
        return {}

    def pay_to_read(self, table: str, budget: Budget, units: float = 1 / work.ROWS_PER_UNIT) -> None:
        """Pay for going through the rows that packs add to a table. The base game's are in every price."""
        if self.homebrew:
            budget.spend_work(int(units * sum(len(pack.rows.get(table, ())) for pack in self.homebrew)))

    def known_as(self, catalog_id: str | None) -> tuple[str | None, ...]:
        """The ids by which another table may name a row of gear: its own, and the one that it counts as."""
        return catalog_id, getattr(self.catalog.get(catalog_id or ""), "counts_as", None) or catalog_id

    def race_of(self, race: Race, variant: str | None) -> RaceTraits:
        """A race's row, as a variant of that race changes it."""
        row = self.races[race]
        if variant is None or (kind := self.race_variants[variant]).race is not race:
            return row
        return evolve(row, caps=kind.caps or row.caps, effects=row.effects + kind.effects)

    def least_experience(self, level: int, *, printed: bool = True) -> int:
        """The XP that a level takes: as `printed`, where the book has a figure, or else by its formula."""
        return (
            self.levels[level].experience if printed and level in self.levels else 500 * level * (level - 1)
        )

    def remember(self, key: object, value: T) -> T:
        """Put something in the cache. Clients choose what is in it, so a full one starts again."""
        if len(self.cache) >= (_HOMEBREW_CACHE_ENTRIES if self.homebrew else _CACHE_ENTRIES):
            self.cache.clear()
        self.cache[key] = value
        return value


def _rules(prefix: str, rows: Mapping[str, Perk | Background | Trait | TechniqueRow]) -> Mapping[str, Rule]:
    return {
        key: Rule(rule=f"{prefix}-{key}", title=row.name, text=row.text, ruling=row.ruling)
        for key, row in rows.items()
    }


CREATURE = "creature"
"""The context of a creature's name, which a language may tell from a background's."""


def name_of_row(row: gear.CatalogRow) -> Text:
    return named(row.catalog_id, row.name)


BASE_GAME = Content.from_folder("wasteland_engine.fallout")
