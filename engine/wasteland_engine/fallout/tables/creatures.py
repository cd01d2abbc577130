"""The rows of the bestiary."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Among, Choice, Length, Range, model
from wasteland_engine.fallout.tables.cells import (
    Dc,
    Fame,
    GearId,
    Karma,
    Label,
    PerkId,
    Points,
    Prose,
    RowId,
    RowName,
    TemperamentId,
)
from wasteland_engine.fallout.tables.gear import ArmorThresholds
from wasteland_engine.fallout.tables.travel import EncounterKind
from wasteland_engine.fallout.tables.weapons import ActionPointCost, DiceText, Difficulty, DosePoints, Reach
from wasteland_engine.fallout.types import AttributeAmounts, DamageType, Race, Skill

EXPERIENCE_PER_LEVEL = 200
NO_ARMOR = "none"
_Figure = Annotated[int | None, Range(0, 10_000)]
_ArmorOption = Annotated[str, Among(("armor",), also=(NO_ARMOR,))]


class CreatureSource(Choice):
    """Whose figures these are: the `BOOK`'s, or `DERIVED` from one of its people by its rules.

    A `SUPPLEMENT` is one that these rules add to the book's. Every row of a pack is `HOMEBREW`.
    """

    BOOK = auto()
    DERIVED = auto()
    SUPPLEMENT = auto()
    HOMEBREW = auto()


@model
class CreatureSkill:
    """A skill that a creature knows."""

    skill: Annotated[Skill, "The skill."]
    value: Annotated[Points | None, "Its value. Left out, its starting value."] = None
    tagged: Annotated[bool, "Whether it is tagged."] = False


@model
class CreatureAttack:
    """A creature's teeth, claws, sting or breath."""

    attack: Annotated[Label, "The id to send as `naturalAttack`."]
    name: Annotated[RowName, "What it is called."]
    skill: Annotated[Skill, "The skill that it is made with."] = Skill.UNARMED
    hit_chance: Annotated[Points, "Its whole hit chance (HC). It moves with the creature's skill."]
    action_points: Annotated[ActionPointCost, "Its AP."]
    damage: Annotated[DiceText, "Its dice."]
    adds_melee_damage: Annotated[bool, "Whether the creature's melee damage is added."] = True
    damage_type: Annotated[DamageType, "The kind of damage."] = DamageType.NORMAL
    range: Annotated[Reach, "Its reach in metres."] = 1
    ranged: Annotated[bool, "Whether it follows the rules for ranged attacks. It needs no ammunition."] = (
        False
    )
    line: Annotated[bool, "Whether it strikes everyone in its path, out to its range."] = False
    can_aim: Annotated[bool, "Whether it can be aimed at a part of the body."] = True
    armor_piercing: Annotated[bool, "Whether it pierces armour."] = False
    poison_points: Annotated[DosePoints | None, "The ordinary poison that it gives whoever it damages."] = (
        None
    )
    neurotoxin_points: Annotated[DosePoints | None, "The neurotoxin that it gives whoever it damages."] = None
    radiation_points: Annotated[DosePoints | None, "The radiation that it gives whoever it damages."] = None
    knockdown_dc: Annotated[Difficulty | None, "The Endurance DC to stay standing."] = None
    knockback_dc: Annotated[
        Difficulty | None, "The Endurance DC against being driven back, still standing."
    ] = None
    knockback: Annotated[DiceText | None, "The dice for the metres that it drives back."] = None


@model
class GearOption:
    """Something that a person may carry."""

    catalog_id: Annotated[GearId, "Its row of any gear table."]
    ammunition: Annotated[
        str | None, Among(("ammunition",)), "The round that a weapon takes. Left out, its calibre's first."
    ] = None
    quantity: Annotated[DiceText | None, "The dice for how many come together. Left out, one."] = None


_GearOptions = Annotated[tuple[GearOption, ...], Length(0, 50)]


@model
class Creature:
    """A stat block. A character with this `creature` takes from it whatever it leaves out."""

    creature: Annotated[RowId, "The id to send as a character's `creature`."]
    name: Annotated[RowName, "What it is called."]
    family: Annotated[Label, "What it is kin to, such as `rat`, `insect` or `raider`."] = "other"
    source: Annotated[CreatureSource, "Where its figures come from."] = CreatureSource.SUPPLEMENT
    race: Annotated[Race, "Its race."] = Race.ANIMAL
    level: Annotated[
        float, Range(0.5, 99), "Its level. A level of 0.5 is level 1 for all but the XP that it is worth."
    ] = 1
    experience: Annotated[int, Range(0, 1_000_000), "The XP that it is worth. It follows from the level."] = 0
    attributes: Annotated[AttributeAmounts, "Its attributes. One at 0 is average."] = AttributeAmounts()

    max_hit_points: Annotated[
        int | None, Range(1, 100_000), "Its hit points. Like each stat, it is derived if left out."
    ] = None
    sequence: Annotated[_Figure, "Added to its initiative."] = None
    max_action_points: Annotated[ActionPointCost | None, "Its AP a turn."] = None
    armor_class: Annotated[_Figure, "Its own AC."] = None
    melee_damage: Annotated[_Figure, "Its melee damage."] = None
    poison_resistance: Annotated[_Figure, "Its PR."] = None
    radiation_resistance: Annotated[_Figure, "Its RR."] = None
    gas_resistance_contact: Annotated[_Figure, "Its GR against gas on the skin."] = None
    gas_resistance_inhaled: Annotated[_Figure, "Its GR against gas that is breathed."] = None
    thresholds: Annotated[ArmorThresholds | None, "The DT of its hide, in place of its race's."] = None

    skills: Annotated[tuple[CreatureSkill, ...], Length(0, len(Skill)), "The skills that it knows."] = ()
    backgrounds: Annotated[
        tuple[Annotated[str, Among(("backgrounds",))], ...],
        Length(0, 50),
        "Its backgrounds, among those that call for no choice.",
    ] = ()
    traits: Annotated[
        tuple[Annotated[str, Among(("traits",))], ...],
        Length(0, 50),
        "Its traits, among those with one cost and no choice.",
    ] = ()
    karma: Annotated[Karma | None, "Its karma rank."] = None
    fame: Annotated[Fame | None, "Its fame."] = None
    perks: Annotated[tuple[PerkId, ...], Length(0, 100), "Its perks, each once for each rank."] = ()
    attacks: Annotated[
        tuple[CreatureAttack, ...],
        Length(0, 20),
        "Its attacks, the usual one first, in place of its race's. With any, it takes no side bonus.",
    ] = ()
    can_be_aimed_at: Annotated[bool, "Whether it has parts to aim at."] = True
    can_move: Annotated[bool, "Whether it can move."] = True
    mindless: Annotated[bool, "Whether the book gives it no Intelligence. Its sheet has 1."] = False
    taming_dc: Annotated[Dc | None, "The Animal Training DC to make a pet of it, if it can be tamed."] = None
    temperament: Annotated[
        TemperamentId | None, "How it plays itself in a fight. Left out, as its race does."
    ] = None

    number_appearing: Annotated[DiceText, "The dice for how many are met together."] = "1"
    encounters: Annotated[
        tuple[EncounterKind, ...], Length(0, len(EncounterKind)), "The kinds of encounter in which it is met."
    ] = ()
    armor_options: Annotated[
        tuple[_ArmorOption, ...], Length(0, 50), "It wears one of these: a row of `armor`, or `none`."
    ] = ()
    weapon_options: Annotated[_GearOptions, "It carries one or two of these."] = ()
    item_options: Annotated[_GearOptions, "It carries `itemsCarried` of these."] = ()
    money: Annotated[DiceText | None, "The dice for its money, which is one more of the item options."] = None
    items_carried: Annotated[DiceText, "The dice for how many of the item options it has."] = "1d2"
    spare_rounds: Annotated[
        DiceText, "The dice for the rounds that it has to spare, for each gun or bow."
    ] = "1d10"
    gm_notes: Annotated[Prose | None, "What only a GM can judge. It changes no figure."] = None


@model
class CreatureAttackEntry:
    """A name for the attacks of creatures."""

    attack: Annotated[str, "The id to send as `naturalAttack`."]
    name: Annotated[str, "What it is called."]
    creatures: Annotated[tuple[str, ...], "The creatures that have it. Its figures are in their rows."]
