"""The rows of the tables of weapons, armour, traps, kit and modifications."""

from dataclasses import field
from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Name
from wasteland_engine.core.model import Among, Choice, Length, Range, model
from wasteland_engine.fallout.tables.cells import (
    Dc,
    Label,
    Points,
    Prose,
    RowId,
    RowName,
    SomeRaces,
)
from wasteland_engine.fallout.tables.effects import Effects
from wasteland_engine.fallout.tables.weapons import (
    AcidType,
    Blast,
    Bonus,
    DiceText,
    Difficulty,
    GasPayload,
    Money,
    Pounds,
    WeaponDesign,
    WeaponKind,
)
from wasteland_engine.fallout.types import (
    ROUNDS_PER_DAY,
    AttributeAmounts,
    DamageType,
    Skill,
    SkillAmount,
    Threshold,
)

Resistance = Annotated[int, Range(-1_000, 1_000)]
_Key = Annotated[RowId, "The id to send as `catalogId`."]
_Name = Annotated[RowName, "What it is called."]
_Value = Annotated[Money | None, "Its listed value, if the book gives one."]
_Weight = Annotated[Pounds | None, "Its weight in pounds, if the book gives one."]
_WeaponIds = tuple[Annotated[str, Among(("weapons",))], ...]
_COUNTS_AS = (
    "The base game's row that it is taken for where a repair job, a modification, a cure or an effect names "
    "that. A row that is so named has its own id here, which a copy keeps."
)
_Notes = Annotated[Prose | None, "What only a GM can judge. The engine applies none of it."]


@model
class ArmorThresholds:
    """The damage thresholds (DT) of armour, a helmet or a hide. One left out is the table's, or else 0."""

    normal: Annotated[Threshold | None, "Against bullets and blows."] = None
    laser: Annotated[Threshold | None, "Against laser and pulse damage."] = None
    fire: Annotated[Threshold | None, "Against fire."] = None
    plasma: Annotated[Threshold | None, "Against plasma and EMP damage."] = None
    explosive: Annotated[Threshold | None, "Against explosions."] = None


@model
class ArmorDesign:
    """What a suit of armour is, apart from the state that it is in."""

    catalog_id: Annotated[
        str | None, Among(("armor",)), "The row of the `armor` table that fills in whatever is left out."
    ] = None
    name: Annotated[Name | None, "What it is called."] = None
    armor_class: Annotated[int | None, Range(0, 10_000), "What it adds to the wearer's own AC."] = None
    thresholds: Annotated[ArmorThresholds | None, "What it takes off each kind of damage."] = None
    helmet_thresholds: Annotated[
        ArmorThresholds | None, "What a hit to the head meets. With no helmet described, `thresholds`."
    ] = None
    resists_piercing: Annotated[bool | None, "Whether piercing only halves its DT."] = None
    attribute_changes: Annotated[AttributeAmounts | None, "What wearing it does to attributes."] = None
    skill_changes: Annotated[
        tuple[SkillAmount, ...] | None, Length(0, len(Skill)), "What wearing it does to skills."
    ] = None
    poison_resistance: Annotated[Resistance | None, "What it adds to PR."] = None
    radiation_resistance: Annotated[Resistance | None, "What it adds to RR."] = None
    gas_inhaled: Annotated[Resistance | None, "What it adds to GR against gas that is breathed."] = None
    gas_contact: Annotated[Resistance | None, "What it adds to GR against gas on the skin and eyes."] = None
    weight: Annotated[Pounds | None, "Its weight in pounds."] = None
    value: Annotated[Money | None, "Its listed value."] = None


class Availability(Choice):
    """How easy gear is to buy. New characters and most shops have only what is `STANDARD` or `COMMON`."""

    COMMON = auto()
    STANDARD = auto()
    RARE = auto()


@model
class CatalogWeapon(WeaponDesign):
    """A weapon of the catalogue. A figure left out comes from its ammunition or its kind."""

    # A bare `field()` makes required what the base class leaves optional.
    catalog_id: _Key = field()
    name: _Name = field()
    kind: Annotated[WeaponKind, "Its family."] = field()
    availability: Annotated[Availability | None, "How easy it is to buy, if the book says."] = None
    natural_to: Annotated[SomeRaces, "The races that have it as a natural attack."] = ()
    trained: Annotated[bool | None, "Whether only a sheet with `advances` lists this natural attack."] = None
    rules_out: Annotated[
        _WeaponIds | None, Length(0, 20), "The natural attacks whose techniques it bars while in hand."
    ] = None
    loud: Annotated[bool | None, "Whether it is too loud for a silent attack, though its kind is not."] = None
    counts_as: Annotated[str | None, Among(("weapons",)), _COUNTS_AS] = None


@model
class CatalogAmmunition:
    """A kind of round. It fits every weapon of its calibre."""

    catalog_id: Annotated[RowId, "The id to send as a weapon's `ammunition`, or as an item's `catalogId`."]
    name: _Name
    caliber: Annotated[Label, "The weapons that take it have the same `caliber`."]
    damage: Annotated[
        DiceText | None, "The dice of one round; null for a cell, which only powers a weapon."
    ] = None
    damage_bonus: Annotated[Bonus, "Added to the dice of each round."] = 0
    damage_type: Annotated[DamageType | None, "The kind of damage; null for a cell or a gas."] = None
    hit_modifier: Annotated[Bonus, "What it adds to the weapon's hit modifier."] = 0
    armor_piercing: Annotated[bool, "Whether it ignores DT, or halves it against armour that resists."] = (
        False
    )
    anti_tank: Annotated[bool, "Whether it pierces even armour that resists piercing."] = False
    blast: Annotated[Blast, "The rings around the point where it lands."] = ()
    acid: Annotated[AcidType | None, "The acid that it leaves on whoever it hits."] = None
    armor_wear: Annotated[int, Range(0, 5), "The steps of condition that a hit takes off armour."] = 0
    gas: Annotated[GasPayload | None, "Present if its damage is a gas."] = None
    pack_size: Annotated[int | None, Range(1, 10_000), "The rounds that `weight` and `value` are for."] = None
    weight: _Weight = None
    value: _Value = None
    availability: Annotated[Availability | None, "How easy it is to buy, if the book says."] = None
    gm_notes: _Notes = None


class ArmorCategory(Choice):
    """A family of armour, whose suits share a helmet."""

    JACKET = auto()
    LEATHER = auto()
    METAL = auto()
    COMBAT = auto()
    ENVIRONMENTAL = auto()
    POWER = auto()
    ADVANCED_POWER = auto()


class ArmorWearer(Choice):
    """The build that a suit is cut for. `equip` holds to it, but a sheet may list any suit."""

    HUMAN = auto()
    MUTANT = auto()
    DEATHCLAW = auto()
    DOG = auto()


@model
class CatalogArmor(ArmorDesign):
    """A suit of the catalogue, with its helmet. A figure left out is 0."""

    # A bare `field()` makes required what the base class leaves optional.
    catalog_id: _Key = field()
    name: _Name = field()
    category: Annotated[ArmorCategory, "Its family."]
    wearer: Annotated[ArmorWearer, "The build that it is cut for."] = ArmorWearer.HUMAN
    effects: Effects = ()
    counts_as: Annotated[str | None, Among(("armor",)), _COUNTS_AS] = None


@model
class ChemPeriod:
    """A length of time: `amount` units of `unitRounds` rounds each."""

    amount: Annotated[DiceText, "Dice, or a number."]
    unit_rounds: Annotated[
        int, Range(1, ROUNDS_PER_DAY), "The rounds in a unit: 6 for minutes, 360 for hours."
    ] = 1


@model
class ChemEffects:
    """What a chem does, as it works or afterwards."""

    attributes: Annotated[AttributeAmounts | None, "Changes to attributes, while it lasts."] = None
    action_points: Annotated[Bonus, "A change to maximum AP, while it lasts."] = 0
    normal_threshold: Annotated[Bonus, "Added to DT against normal damage, while it lasts."] = 0
    radiation_resistance: Annotated[Bonus, "Added to RR, while it lasts."] = 0
    poison_levels: Annotated[int, Range(0, 100), "Levels of poison removed."] = 0
    radiation_levels: Annotated[int, Range(0, 100), "Levels of radiation removed, of 5 points each."] = 0
    damage: Annotated[DiceText | None, "Dice of hit points lost."] = None
    percent_of_healing_lost: Annotated[
        int, Range(0, 1_000), "The share of what the dose healed that is lost again."
    ] = 0
    changes: Annotated[Effects, "What it does to figures, while it lasts."] = ()


@model
class CatalogChem:
    """A drug or medicine. Chems weigh nothing."""

    catalog_id: _Key
    name: _Name
    healing: Annotated[DiceText | None, "The dice of hit points that it restores, bonus included."] = None
    effects: Annotated[ChemEffects | None, "What else it does."] = None
    duration: Annotated[ChemPeriod | None, "How long `effects` last; null if they happen once."] = None
    after_effects: Annotated[ChemEffects | None, "What follows when it ends, or after `afterDelay`."] = None
    after_delay: Annotated[ChemPeriod | None, "How long after the dose the after-effects begin."] = None
    after_duration: Annotated[ChemPeriod | None, "How long they last, if the book says."] = None
    after_effects_dc: Annotated[Difficulty | None, "The Endurance DC that avoids them, if a check can."] = (
        None
    )
    addiction_rate: Annotated[int, Range(0, 100), "Added to a d100 on each dose; above 100 is addiction."] = 0
    max_doses: Annotated[int, Range(1, 100), "How many doses can work at once."] = 1
    dose_defers_after_effects: Annotated[bool, "Whether another dose holds the after-effects off."] = False
    attribute_cap: Annotated[int | None, Range(1, 20), "The figure past which it raises no attribute."] = None
    neutralizes_acid: Annotated[bool, "Whether it stops every acid that has a cure."] = False
    immune_races: Annotated[SomeRaces, "Races on which it does nothing, besides robots."] = ()
    weight: Annotated[Pounds, "Its weight in pounds."] = 0
    value: _Value = None
    gm_notes: _Notes = None
    counts_as: Annotated[str | None, Among(("chems",)), _COUNTS_AS] = None


class TrapKind(Choice):
    """A family of traps. A `CHARGE` is an explosive with a timer."""

    ALARM = auto()
    TRAP = auto()
    MINE = auto()
    CHARGE = auto()


@model
class CatalogTrap:
    """An alarm, trap, mine or explosive charge."""

    catalog_id: _Key
    name: _Name
    kind: Annotated[TrapKind, "Its family."] = TrapKind.TRAP
    notice_dc: Annotated[Dc, "What d20 + Perception must exceed to notice it."] = 20
    set_dc: Annotated[Dc | None, "What d100 + Traps must exceed to set it; null if it cannot be set."] = None
    disarm_dc: Annotated[Dc, "What d100 + Traps must exceed to disarm it."] = 100
    damage: Annotated[DiceText | None, "Its dice, if it does damage of its own."] = None
    damage_bonus: Annotated[Bonus, "Added to the dice."] = 0
    damage_type: Annotated[DamageType | None, "The kind of damage, if it does any."] = None
    blast: Annotated[Blast, "The rings around it."] = ()
    gas_radius: Annotated[
        int | None, Range(1, 100_000), "The metres that it fills with the gas that it is loaded with."
    ] = None
    delivers_poison: Annotated[bool, "Whether it gives a dose of the poison that it is loaded with."] = False
    timer: Annotated[bool, "Whether it goes off on a timer."] = False
    weight: _Weight = None
    value: _Value = None
    gm_notes: _Notes = None


class TimerFault(Choice):
    """How a timer goes wrong: it never fires, fires after `rounds`, or is off by `rounds`."""

    DUD = auto()
    STRETCHED_TO = auto()
    CUT_TO = auto()
    OFF_BY = auto()


@model
class TimerRow:
    """A run of the timer d12."""

    lowest: Annotated[int, "The lowest face."]
    highest: Annotated[int, "The highest face."]
    fault: Annotated[TimerFault, "What goes wrong."]
    rounds: Annotated[int, "The ten-second rounds that the fault speaks of."] = 0

    def delay(self, intended: int) -> int | None:
        """The rounds until the charge goes off, or None for never."""
        match self.fault:
            case TimerFault.DUD:
                return None
            case TimerFault.STRETCHED_TO:
                return self.rounds
            case TimerFault.CUT_TO:
                return min(intended, self.rounds)
            case TimerFault.OFF_BY:
                return max(0, intended + self.rounds)


class LockKind(Choice):
    """Something that Lockpick opens, given the right tool."""

    ORDINARY = auto()
    SAFE = auto()
    ELECTRONIC = auto()
    COMPUTER = auto()


@model
class CatalogItem:
    """A tool or other piece of kit."""

    catalog_id: _Key
    name: _Name
    skill: Annotated[Skill | None, "The skill that it is a tool for."] = None
    skill_bonus: Annotated[Points, "What it adds to that skill; 0 if it only makes the work possible."] = 0
    healing: Annotated[DiceText | None, "Dice added to that skill's healing."] = None
    uses: Annotated[int | None, Range(1, 1_000), "The uses in a new one, if it runs out."] = None
    opens: Annotated[tuple[LockKind, ...], Length(0, len(LockKind)), "The locks that it works on."] = ()
    gas_inhaled: Annotated[int, Range(0, 1_000), "What it adds to GR against gas that is breathed."] = 0
    weight: _Weight = None
    value: _Value = None
    gm_notes: _Notes = None
    counts_as: Annotated[str | None, Among(("items",)), _COUNTS_AS] = None


class ModificationKind(Choice):
    """`MELEE` work needs a tool, and a failure ruins the weapon. `GUN` work needs a part, and risks it."""

    MELEE = auto()
    GUN = auto()


class ModifiedAttacks(Choice):
    """The attacks in which a modification works. `ALL_BUT_BURSTS` includes volleys."""

    ALL = auto()
    ALL_BUT_BURSTS = auto()
    SINGLE_SHOTS = auto()


@model
class CatalogModification:
    """A change to a weapon. That of a gun is also a part, which can be bought and carried."""

    catalog_id: Annotated[str, "The id to send as `modification`, or as the `catalogId` of its part."]
    name: Annotated[str, "What it is called."]
    kind: Annotated[ModificationKind, "How it is fitted."]
    dc: Annotated[int | None, "The Science DC of fitting it; null if the GM sets it."] = None
    tool: Annotated[str | None, Among(("items",)), "The tool that fitting it needs."] = None
    weapon_kinds: Annotated[tuple[WeaponKind, ...], "The families of weapons that it fits."] = ()
    weapons: Annotated[_WeaponIds, "The other weapons that it fits."] = ()
    barred_weapons: Annotated[_WeaponIds, "The weapons of those families that it does not fit."] = ()
    needs_blade: Annotated[bool, "Whether it fits only a blade."] = False

    works_in: Annotated[ModifiedAttacks, "The attacks that it changes."] = ModifiedAttacks.ALL
    damage_bonus: Annotated[int, "Added to the damage. Neither condition nor perks scale it."] = 0
    hit_modifier: Annotated[int, "Added to the attack's total."] = 0
    action_points: Annotated[int, "Added to the attack's AP."] = 0
    range_percent: Annotated[int, "The weapon's range, as a percentage, before any `range` is added."] = 100
    range: Annotated[int, "The metres added to the weapon's range, which stays at least 1."] = 0
    accurate_range_bonus: Annotated[int, "The metres added to the accurate range."] = 0
    ignores_lighting: Annotated[bool, "Whether it cancels the penalty for poor light."] = False
    ignores_aim_penalty: Annotated[bool, "Whether it cancels the penalty for aiming."] = False
    silent: Annotated[bool, "Whether it silences the gun's single shots."] = False
    set_up_rounds: Annotated[int, "The least all-AP actions that the weapon then takes to set up."] = 0
    reload_action_points: Annotated[int | None, "What reloading then costs."] = None
    tearing_damage: Annotated[
        DiceText | None, "Dice dealt after each hit that does damage, with no DT and no multiplier."
    ] = None
    charge: Annotated[
        str | None, Among(("traps",)), "The explosive that it takes, and that the next hit sets off."
    ] = None
    carries_dose: Annotated[bool, "Whether it holds one dose, for the next hit that does damage."] = False
    enlarges_magazine: Annotated[
        bool, "Whether it gives the magazine a size that the GM sets. It fits only a weapon that has one."
    ] = False

    weight: Annotated[int | None, "The pounds that it adds, if the book gives any."] = None
    value: Annotated[int | None, "What its part is worth, and adds to the weapon's worth."] = None
    availability: Annotated[Availability | None, "How easy its part is to buy. No shop sells a rare one."] = (
        None
    )
    gm_notes: Annotated[str | None, "What only a GM can judge."] = None


CatalogRow = (
    CatalogWeapon
    | CatalogAmmunition
    | CatalogArmor
    | CatalogChem
    | CatalogTrap
    | CatalogItem
    | CatalogModification
)
