"""The public types of the character sheet."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Request, Result
from wasteland_engine.core.errors import RefusalFacts
from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.character.types import Character, Others, WeaponSlot
from wasteland_engine.fallout.combat.types import Technique
from wasteland_engine.fallout.gear.types import ArmorFigures, WeaponFigures
from wasteland_engine.fallout.progression.types import AdvanceCounts
from wasteland_engine.fallout.tables.skills import TechniqueUse
from wasteland_engine.fallout.types import (
    DEFAULT_SWITCHES,
    Attribute,
    DamageType,
    Race,
    RuleSwitches,
    Skill,
    Stat,
)

Value = Annotated[int, "The figure as it stands now."]
Title = Annotated[str, "Its name for people."]
Lasting = Annotated[int, "The figure without temporary changes."]


@model
class SheetPart:
    """One term of a figure."""

    rule: Annotated[str, "The id of the rule behind it."]
    label: Annotated[str, "A short name for people. It may be reworded."]
    value: Annotated[int, "What it adds; negative if it takes away."]


Parts = Annotated[tuple[SheetPart, ...], "The terms that add up to it."]


@model
class SheetFigure:
    """A number, and how it came about."""

    value: Value
    parts: Parts


@model
class SheetAttribute:
    """An attribute, and how it came about."""

    attribute: Annotated[Attribute, "The attribute."]
    name: Title
    value: Value
    lasting: Lasting
    parts: Parts


@model
class SheetStat:
    """A stat, and how it came about."""

    stat: Annotated[Stat, "The stat."]
    name: Title
    value: Value
    lasting: Lasting
    parts: Parts


@model
class SheetSkill:
    """A skill, and how it came about."""

    skill: Annotated[Skill, "The skill."]
    name: Title
    value: Value
    lasting: Lasting
    parts: Parts
    known: Annotated[bool, "Whether it is on the sheet."]
    tagged: Annotated[bool, "Whether it is tagged."]
    steps: Annotated[int, "Its steps of side bonus, for a skill that gives one. 0 unless it is known."]


@model
class SheetThreshold:
    """The damage threshold (DT) that one kind of damage meets."""

    damage_type: Annotated[DamageType, "The kind of damage."]
    value: Value
    parts: Parts
    head: Annotated[SheetFigure, "What a hit to the head meets."]


class Burden(Choice):
    """What is carried: up to the light load, up to the full load, or more."""

    LIGHT = auto()
    HEAVY = auto()
    OVERLOADED = auto()


@model
class SheetRefusal(RefusalFacts):
    """Why something would be refused."""

    code: Annotated[str, "The refusal's code."]
    rule: Annotated[str | None, "The id of the rule behind it."]
    detail: Annotated[str, "The reason for people. It may be reworded."]


@model
class SheetCondition:
    """A condition that the character is under."""

    kind: Annotated[str, "Its id."]
    name: Annotated[str, "The words for it."]
    text: Annotated[str, "What it means."]
    rounds: Annotated[int | None, "How many more of the character's turns it lasts, if it is timed."]


@model
class SheetState:
    """How the character is faring."""

    hit_points: Annotated[int, "Current hit points."]
    max_hit_points: Annotated[int, "Maximum hit points."]
    dies_below: Annotated[int, "The hit points below which it is dead."]
    action_points: Annotated[int, "Action points left."]
    max_action_points: Annotated[int, "Action points a turn, halved while it is stunned."]
    can_act: Annotated[bool, "Whether it can take actions. One who is knocked down can only stand up."]
    refusal: Annotated[SheetRefusal | None, "Why it cannot act."]
    conscious: Annotated[bool, "Whether it is awake."]
    down: Annotated[bool, "Whether it lies on the ground."]
    dying: Annotated[bool, "Whether it is below 0 hit points, but alive."]
    dead: Annotated[bool, "Whether it is dead."]
    conditions: Annotated[tuple[SheetCondition, ...], "What it is under."]
    poison_level: Annotated[str | None, "The level of its poison, from `a` to `j`."]
    carried_weight: Annotated[int, "The pounds of armour, weapons and inventory that it carries."]
    burden: Annotated[Burden, "That weight, against its light and full loads."]


@model
class SheetPerk:
    """A perk that the character has."""

    perk: Annotated[str, "Its id."]
    name: Annotated[str, "Its name."]
    rank: Annotated[int, "How many times it was taken."]
    choice: Annotated[str | None, "What it was taken for."]
    text: Annotated[str, "What it does."]
    gm_notes: Annotated[str | None, "The part that only a GM can judge."]


@model
class SheetBackground:
    """A background that the character has."""

    background: Annotated[str, "Its id."]
    rule: Annotated[str, "The id of its rule, which the parts of figures cite."]
    name: Annotated[str, "Its name."]
    choices: Annotated[tuple[str, ...], "What it was taken for."]
    text: Annotated[str, "What it does."]
    gm_notes: Annotated[str | None, "The part that only a GM can judge."]


@model
class SheetTrait:
    """A trait that the character has."""

    trait: Annotated[str, "Its id."]
    rule: Annotated[str, "The id of its rule, which the parts of figures cite."]
    name: Annotated[str, "Its name."]
    cost: Annotated[int, "Its level."]
    choices: Annotated[tuple[str, ...], "What it was taken for."]
    text: Annotated[str, "What it does."]
    gm_notes: Annotated[str | None, "The part that only a GM can judge."]


@model
class SheetAttack:
    """One way of attacking with a weapon, before the target and the situation are counted."""

    name: Annotated[str, "Its name for people, such as 'Burst'."]
    operation: Annotated[str, "The operation that makes it: `attack`, `burst` or `throw`."]
    natural_attack: Annotated[str | None, "The `naturalAttack` to send, if any."]
    technique: Annotated[Technique | None, "The `technique` to send, if any."]
    both_hands: Annotated[bool, "The `bothHands` to send."]
    from_mount: Annotated[bool, "The `fromMount` to send."]
    rounds: Annotated[int, "The rounds that it lets fly, if there are enough."]
    hit_chance: Annotated[SheetFigure, "What is added to the d100 (HC)."]
    damage: Annotated[str, "The damage when one round or blow lands, its bonus included, such as `1d6+6`."]
    damage_bonus: Annotated[SheetFigure, "The part of that which is added once, however many rounds land."]
    damage_type: Annotated[DamageType, "The kind of damage."]
    action_points: Annotated[SheetFigure | None, "Its cost in AP; null for an all-AP action."]
    can_aim: Annotated[bool, "Whether it takes an `aim`."]
    aimed_action_points: Annotated[int | None, "Its cost when aimed; null if it has none, or takes all AP."]
    reach: Annotated[int | None, "The furthest that it goes, in metres; null for no limit."]
    accurate_range: Annotated[
        int | None, "How far it goes with no penalty (AR); null if that does not apply."
    ]
    critical_chance: Annotated[int, "The top faces of the d100, which are critical whatever the total."]
    added_critical_chance: Annotated[int, "The next faces down, which are critical if they hit."]
    fumble_chance: Annotated[int, "The bottom faces, which are a critical miss."]
    refusal: Annotated[
        SheetRefusal | None, "Why it cannot be made right now. Judged only if the weapon is `ready`."
    ]
    techniques: Annotated[tuple[str, ...] | None, "The `techniques` to send, if any."] = None


@model
class SheetTechnique:
    """A technique that the character has."""

    technique: Annotated[str, "Its id."]
    name: Annotated[str, "Its name."]
    text: Annotated[str, "What it does."]
    use: Annotated[TechniqueUse, "Where it is used."]
    dc: Annotated[int | None, "The DC of its victim's check, advances included, if it forces one."]
    uses_left: Annotated[int | None, "Its uses left today; null if it has no limit."]


@model
class SheetWeapon:
    """A weapon, and what the character can do with it."""

    slot: Annotated[WeaponSlot | None, "Where it is kept; null for fists, feet, teeth and claws."]
    ready: Annotated[bool, "Whether an attack can use it with no change of weapon."]
    figures: Annotated[WeaponFigures, "Its printed figures, resolved."]
    attacks: Annotated[
        tuple[SheetAttack, ...], "Its attacks. Techniques and two-weapon attacks only while usable."
    ]


@model
class CharacterSheetInput(Request):
    """A character to describe."""

    character: Annotated[Character, "The character."]
    bystanders: Annotated[Others, "Who else is there, for Leader and Loner."] = ()
    rules: Annotated[RuleSwitches, "The optional rules."] = DEFAULT_SWITCHES


@model
class CharacterSheetResult(Result):
    """A character's figures as they stand. Each carries its own parts, so `modifiers` is empty."""

    name: Annotated[str, "What summaries call it."]
    race: Annotated[Race, "Its race."]
    level: Annotated[int, "Its level."]
    experience: Annotated[int, "Its experience points."]
    experience_to_next: Annotated[
        int | None, "Experience still lacking for the next level: 0 if `levelUp` is due, null at the highest."
    ]
    unspent_skill_points: Annotated[int, "Skill points still to spend."]
    perk_slots: Annotated[int, "Perk slots that are free."]
    levels_per_perk: Annotated[
        int | None, "A perk slot comes at each multiple of this level; null for never."
    ]
    state: Annotated[SheetState, "How it is faring."]
    attributes: Annotated[tuple[SheetAttribute, ...], "The seven attributes."]
    stats: Annotated[tuple[SheetStat, ...], "Every stat."]
    skills: Annotated[tuple[SheetSkill, ...], "Every skill, known or not."]
    armor_class: Annotated[SheetFigure, "The AC that an attack meets: its own and its gear's."]
    own_armor_class: Annotated[
        SheetFigure, "The part of that which does not come from gear, as a throw meets it."
    ]
    thresholds: Annotated[tuple[SheetThreshold, ...], "The five damage thresholds."]
    critical_row: Annotated[SheetFigure, "What it adds to the d10 of a critical table."]
    fumble_row: Annotated[SheetFigure, "What it adds to the d10 of the fumble table, whatever the weapon."]
    perks: Annotated[tuple[SheetPerk, ...], "Its perks."]
    backgrounds: Annotated[tuple[SheetBackground, ...], "Its backgrounds."]
    traits: Annotated[tuple[SheetTrait, ...], "Its traits."]
    armor: Annotated[ArmorFigures | None, "The armour that it wears, resolved."]
    weapons: Annotated[tuple[SheetWeapon, ...], "The weapons that it carries, and then its natural attacks."]
    advance_counts: AdvanceCounts = ()
    techniques: Annotated[tuple[SheetTechnique, ...], "Its techniques, learnt or come with a skill."] = ()
