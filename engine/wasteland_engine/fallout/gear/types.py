"""The public types of weapons, armour and kit."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Name
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Among, Choice, Length, Range, model
from wasteland_engine.core.notation import Dice, parse_derived_dice
from wasteland_engine.core.packs import pack_of
from wasteland_engine.core.text import say
from wasteland_engine.fallout.content import BASE_GAME, Content, name_of_row
from wasteland_engine.fallout.gear.lookup import check_ammunition, check_caliber, look_up
from wasteland_engine.fallout.tables.gear import ArmorDesign
from wasteland_engine.fallout.tables.loot import SpecialProperty
from wasteland_engine.fallout.tables.weapons import (
    MAX_STOCK,
    AcidType,
    BlastRing,
    GasPayload,
    GearCondition,
    Grip,
    Money,
    Pounds,
    SkillCritical,
    SpecialAttack,
    Stock,
    WeaponDesign,
    WeaponKind,
)
from wasteland_engine.fallout.types import AttributeAmounts, DamageType, Skill, SkillAmount, Thresholds

_UNLISTED = WeaponDesign()
MAX_MODIFICATIONS = 20
ExactWeight = Annotated[
    float | None, Range(0, 100_000), "The pounds that one weighs, such as 0.25, in place of its `weight`."
]
GearId = Annotated[str, Among(("weapons", "ammunition", "armor", "chems", "traps", "items", "modifications"))]


class DoseKind(Choice):
    """What a weapon may carry into a wound. `POISON` is ordinary poison."""

    POISON = auto()
    NEUROTOXIN = auto()
    RADIATION = auto()


@model
class Dose:
    """Venom or radiation that comes with a hit. A resistance check avoids all of it."""

    kind: Annotated[DoseKind, "What it is."]
    points: Annotated[int, Range(1, 1_000), "How much."]


@model
class FittedModification:
    """A modification that a weapon has."""

    modification: Annotated[str, Among(("modifications",)), "Its id."]
    dose: Annotated[Dose | None, "What a coating gives with the next hit that does damage."] = None
    magazine: Annotated[int | None, Range(1, MAX_STOCK), "The shots that an expanded magazine holds."] = None

    def __post_init__(self) -> None:
        row = look_up(BASE_GAME.modifications, self.modification, say("modification"), "/modification")
        name = name_of_row(row)
        if row.carries_dose != (self.dose is not None):
            needed = say("the {name} needs a `dose`: its kind and its points", name=name)
            raise InvalidInput.at(
                "/dose", needed if row.carries_dose else say("the {name} holds no dose", name=name)
            )
        if row.enlarges_magazine != (self.magazine is not None):
            needed = say("the {name} needs a `magazine`: the shots that it holds", name=name)
            raise InvalidInput.at(
                "/magazine", needed if row.enlarges_magazine else say("the {name} holds no shots", name=name)
            )


@model
class Weapon(WeaponDesign):
    """A weapon: a `catalogId`, a `kind` and figures, or both. It comes back as sent, plus what changed."""

    condition: Annotated[GearCondition | None, "Its state of repair. Left out, `NORMAL`."] = None
    ammunition: Annotated[
        str | None, Among(("ammunition",)), "The round that it is loaded with. Left out, its calibre's first."
    ] = None
    loaded: Annotated[Stock | None, "The shots in it. Left out, they are not counted."] = None
    quantity: Annotated[Stock | None, "How many there are to throw. Left out, they are not counted."] = None
    dropped: Annotated[bool | None, "Whether it lies on the ground."] = None
    jammed: Annotated[bool | None, "Whether it is jammed."] = None
    set_up: Annotated[bool | None, "Whether a weapon that must be set up has been."] = None
    set_up_progress: Annotated[int | None, Range(0, 100), "The rounds spent so far on setting it up."] = None
    exact_weight: ExactWeight = None
    modifications: Annotated[
        tuple[FittedModification, ...] | None, Length(0, MAX_MODIFICATIONS), "What has been fitted to it."
    ] = None
    special_property: Annotated[
        SpecialProperty | None, "The grade of its special property, which raises its worth."
    ] = None

    def __post_init__(self) -> None:
        if not (pack_of(self.catalog_id) or pack_of(self.ammunition)):
            self.check_against(BASE_GAME)

    def check_against(self, content: Content) -> None:
        listed = _UNLISTED
        if self.catalog_id is not None:
            listed = look_up(content.weapons, self.catalog_id, say("weapon"), "/catalogId")
        elif self.kind is None:
            raise InvalidInput.at("/kind", say("a weapon needs a `kind`, such as PISTOL, or a `catalogId`"))
        if listed.burst is None:
            if self.burst is not None and self.burst.rounds is None:
                raise InvalidInput.at(
                    "/burst/rounds", say("a burst needs the number of `rounds` that it fires")
                )
            if self.burst is None and self.burst_only:
                raise InvalidInput.at("/burst", say("a weapon that is `burstOnly` needs a `burst`"))
        if self.caliber is not None:
            check_caliber(content, self)
        if self.ammunition is not None:
            check_ammunition(content, self, self.ammunition, "/ammunition")
        if (fitted := self.modifications) and len({each.modification for each in fitted}) < len(fitted):
            raise InvalidInput.at("/modifications", say("list each modification once"))

    @property
    def in_hand(self) -> bool:
        """Whether it is still there: not dropped, and not all thrown."""
        return not self.dropped and self.quantity != 0


@model
class BurstFigures:
    """A burst or volley, fully resolved."""

    rounds: Annotated[int, "The rounds that it fires."]
    volley: Annotated[bool, "Whether every round hits or none does."]
    rounds_up: Annotated[bool, "Whether the share of the rounds that hits is rounded up."]
    hit_modifier: Annotated[int, "The weapon's hit modifier in this mode."]
    damage_bonus: Annotated[int, "The printed damage bonus in this mode."]
    range: Annotated[int | None, "Its reach in metres, or null for no limit of its own."]
    action_points: Annotated[int | None, "Its AP, or null for an all-AP action."]


@model
class WeaponFigures:
    """A weapon's printed figures, fully resolved. Its condition and its wielder have not yet changed them."""

    name: Annotated[str, "What it is called."]
    catalog_id: Annotated[str | None, "Its row of the `weapons` table, or the id of a creature's attack."]
    kind: Annotated[WeaponKind, "Its family."]
    skill: Annotated[Skill, "The skill that it is used with."]
    condition: Annotated[GearCondition, "Its state of repair."]
    melee: Annotated[bool, "Whether it strikes up close."]
    gun: Annotated[bool, "Whether it is a gun, to stances and to the fumble table."]
    grip: Annotated[Grip, "How it is held."]
    uses_leg: Annotated[bool, "Whether the attack is made with a leg."]
    min_strength: Annotated[int, "The least Strength that can use it."]

    damage: Annotated[str, "The dice of one round or blow, its ammunition's included."]
    damage_bonus: Annotated[int, "The printed bonus, added once."]
    damage_type: Annotated[DamageType, "The kind of damage."]
    adds_melee_damage: Annotated[bool, "Whether the wielder's melee damage is added."]
    armor_piercing: Annotated[bool, "Whether it pierces armour."]
    anti_tank: Annotated[bool, "Whether it pierces even armour that resists piercing."]
    threshold_per_round: Annotated[bool, "Whether DT is taken off each round of a volley."]

    hit_modifier: Annotated[int, "What the weapon adds to a single attack's total."]
    ammunition_hit_modifier: Annotated[int, "What its ammunition adds, in every mode."]
    range: Annotated[int | None, "Its reach in metres, or null for no limit of its own."]
    accurate_range_bonus: Annotated[int, "The metres that it adds to the accurate range."]
    ignores_accurate_range: Annotated[bool, "Whether it is accurate to its full range."]
    ignores_armor_class: Annotated[bool, "Whether only the target's own AC counts."]
    critical_bonus: Annotated[int, "Faces of added critical chance, for any wielder."]
    skill_criticals: Annotated[tuple[SkillCritical, ...], "Added critical chance that grows with skill."]
    fumble_bonus: Annotated[int, "The faces that it adds to a critical miss."]
    fumble_shift: Annotated[int, "What it adds to the d10 of the fumble table."]
    fumble_explosion: Annotated[str | None, "The damage when a fumble blows it up, or null if none can."]

    action_points: Annotated[int | None, "The AP of one attack, or null for an all-AP action."]
    can_aim: Annotated[bool, "Whether it can be aimed at a part of the body."]
    burst: Annotated[BurstFigures | None, "Its burst or volley, if it has one."]
    burst_only: Annotated[bool, "Whether it has no single shot."]
    special_attacks: Annotated[tuple[SpecialAttack, ...], "The disarm, trip or piercing blow that it allows."]
    set_up_rounds: Annotated[int, "The all-AP actions that it takes to set up; 0 if it needs none."]

    knockdown: Annotated[int | None, "Added to the wielder's Strength, the DC to stay standing."]
    knockdown_dc: Annotated[int | None, "A fixed DC to stay standing."]
    knockout_dc: Annotated[int | None, "The Endurance DC against a round of unconsciousness."]
    blast: Annotated[tuple[BlastRing, ...], "Its rings, innermost first."]
    grenade: Annotated[bool, "Whether it is a hand grenade."]
    line: Annotated[bool, "Whether it strikes everyone in its path."]
    acid: Annotated[AcidType | None, "The acid that it leaves."]
    armor_wear: Annotated[int, "The steps of condition that a hit takes off armour."]
    gas: Annotated[GasPayload | None, "Present if its damage is a gas."]

    caliber: Annotated[str | None, "The calibre that it takes, if any."]
    ammunition: Annotated[str | None, "The round that it is loaded with, if any."]
    magazine: Annotated[int | None, "The shots that it holds, if that is known."]
    ammunition_per_shot: Annotated[int, "The rounds or cells that loading one shot takes."]
    reload_action_points: Annotated[int | None, "The AP to reload it, or null for an all-AP action."]
    reloads_from_sunlight: Annotated[bool, "Whether it reloads in sunlight alone."]
    single_use: Annotated[bool, "Whether it fires once, and cannot be reloaded."]

    carried_bonus: Annotated[SkillAmount | None, "A skill bonus for carrying it."]
    weight: Annotated[int, "The weight of one, in pounds."]
    value: Annotated[int | None, "Its listed value, if it has one."]
    gm_notes: Annotated[str | None, "What only a GM can judge, of it and of its ammunition."]

    knockback_dc: Annotated[int | None, "The Endurance DC against being driven back, still standing."] = None
    knockback: Annotated[str | None, "The dice for the metres that it drives back."] = None
    doses: Annotated[tuple[Dose, ...] | None, "What it gives whoever it damages, if anything."] = None
    modifications: Annotated[
        tuple[str, ...] | None, "What is fitted. An attack lists what they add to hit, damage and AP."
    ] = None
    silent: Annotated[bool | None, "True if a silencer is fitted."] = None

    @property
    def dice(self) -> Dice:
        return parse_derived_dice(self.damage)

    @property
    def natural(self) -> bool:
        """Whether it is part of the body: bare hands, to the fumble table."""
        return self.grip is Grip.NATURAL

    @property
    def harmless(self) -> bool:
        """Whether it deals no damage, and so gets no bonus to it, as with a smoke grenade."""
        return self.damage == "0" and not self.damage_bonus and not self.adds_melee_damage

    def added_critical(self, skill: int) -> int:
        """The faces of added critical chance in the hands of someone with this much skill."""
        earned = [step.critical_bonus for step in self.skill_criticals if skill > step.above_skill]
        return self.critical_bonus + max(earned, default=0)


@model
class Armor(ArmorDesign):
    """Armour: a `catalogId`, figures of its own, or both. It comes back as sent, plus what changed."""

    condition: Annotated[GearCondition | None, "Its state of repair. Left out, `NORMAL`."] = None
    helmet_destroyed: Annotated[bool | None, "Whether the head has lost its protection."] = None
    exact_weight: ExactWeight = None

    def __post_init__(self) -> None:
        if not pack_of(self.catalog_id):
            self.check_against(BASE_GAME)

    def check_against(self, content: Content) -> None:
        if self.catalog_id is not None:
            look_up(content.armor, self.catalog_id, say("armour"), "/catalogId")


@model
class ArmorFigures:
    """What armour gives in the condition that it is in. Damaged armour only weighs."""

    name: Annotated[str, "What it is called."]
    catalog_id: Annotated[str | None, "Its row of the `armor` table, if it has one."]
    condition: Annotated[GearCondition, "Its state of repair."]
    armor_class: Annotated[int, "What it adds to the wearer's own AC."]
    thresholds: Annotated[Thresholds, "What it takes off each kind of damage."]
    helmet_thresholds: Annotated[Thresholds, "What a hit to the head meets."]
    resists_piercing: Annotated[bool, "Whether piercing only halves its DT."]
    attribute_changes: Annotated[AttributeAmounts, "What it does to attributes."]
    skill_changes: Annotated[tuple[SkillAmount, ...], "What it does to skills."]
    poison_resistance: Annotated[int, "What it adds to PR."]
    radiation_resistance: Annotated[int, "What it adds to RR."]
    gas_inhaled: Annotated[int, "What it adds to GR against gas that is breathed."]
    gas_contact: Annotated[int, "What it adds to GR against gas on the skin and eyes."]
    weight: Annotated[int, "Its weight in pounds."]
    value: Annotated[int | None, "Its listed value, if it has one."]


@model
class Item:
    """A stack of things that a character carries: a row of the catalogue, or anything with a name."""

    catalog_id: Annotated[GearId | None, "Its row of any of the gear tables."] = None
    name: Annotated[Name | None, "What it is called. Left out, the catalogue's name."] = None
    quantity: Annotated[Stock, "How many there are. Ammunition is counted in rounds."] = 1
    uses: Annotated[Stock | None, "The uses left in the one that is open. Left out, it is full."] = None
    weight: Annotated[
        Pounds | None, "The weight of one, in whole pounds. Left out, the catalogue's, or 0."
    ] = None
    backpack: Annotated[
        bool | None, "Whether it is kept to hand in place of a backpack weapon, and so quicker to use."
    ] = None
    weapon: Annotated[Weapon | None, "The weapon that it is, with its state, if one was stowed."] = None
    armor: Annotated[Armor | None, "The armour that it is, with its state, if it is not being worn."] = None
    exact_weight: ExactWeight = None
    value: Annotated[Money | None, "The listed value of one. Left out, the catalogue's."] = None

    def __post_init__(self) -> None:
        if not pack_of(self.catalog_id):
            self.check_against(BASE_GAME)

    def check_against(self, content: Content) -> None:
        if self.catalog_id is not None:
            look_up(content.catalog, self.catalog_id, say("gear"), "/catalogId")
        elif self.name is None and self.weapon is None and self.armor is None:
            raise InvalidInput.at(
                "/name", say("an item needs a `catalogId`, a `name`, a `weapon` or `armor`")
            )


class GearPlace(Choice):
    """Where a character has a thing: in a weapon slot, on the body, or in the inventory."""

    MAIN = auto()
    OFFHAND = auto()
    BACKPACK = auto()
    MOUNT = auto()
    ARMOR = auto()
    INVENTORY = auto()


@model
class ItemChoice:
    """Some of a character's things: the first that fit all that is given, looking in the inventory first."""

    catalog_id: Annotated[GearId | None, "Their row of the catalogue."] = None
    name: Annotated[Name | None, "What they are called. Case, spaces and punctuation do not matter."] = None
    place: Annotated[GearPlace | None, "Where they are."] = None
    index: Annotated[
        int | None, Range(0, 1_000), "Their stack's place in the inventory as it was sent, from 0."
    ] = None
    quantity: Annotated[
        int | None, Range(1, MAX_STOCK), "How many. Ammunition is counted in rounds. Left out, one."
    ] = None

    def __post_init__(self) -> None:
        if not pack_of(self.catalog_id):
            self.check_against(BASE_GAME)

    def check_against(self, content: Content) -> None:
        in_a_slot = self.place not in (None, GearPlace.INVENTORY)
        if self.catalog_id is not None:
            look_up(content.catalog, self.catalog_id, say("gear"), "/catalogId")
        elif self.name is None and self.index is None and not in_a_slot:
            message = say(
                "say which thing: by `catalogId`, `name`, `index`, or the `place` of one held or worn"
            )
            raise InvalidInput.at("/catalogId", message)
        if self.index is not None and in_a_slot:
            raise InvalidInput.at(
                "/index", say("only the inventory has an `index`, and not {place}", place=self.place)
            )
