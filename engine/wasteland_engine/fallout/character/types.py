"""The public types of a character."""

from collections.abc import Iterable, Iterator
from enum import auto
from typing import Annotated, NamedTuple

from wasteland_engine.core.envelope import Name, Ref
from wasteland_engine.core.errors import InvalidInput, Problem
from wasteland_engine.core.model import Among, Choice, Filled, Length, Limited, Range, Stored, model
from wasteland_engine.core.text import Text, either, say, verbatim
from wasteland_engine.fallout.character.afflictions import (
    MAX_CHEM_DOSES,
    Addiction,
    ChemDose,
    Clock,
    Condition,
    Poison,
    Radiation,
)
from wasteland_engine.fallout.gear.types import Armor, Item, Weapon
from wasteland_engine.fallout.tables.gear import ArmorThresholds
from wasteland_engine.fallout.types import (
    ROUNDS_PER_DAY,
    Position,
    Race,
    Skill,
    Stance,
)

MAX_ATTRIBUTE = 20
MAX_FIGURE = 1_000_000
MAX_EXPERIENCE = 1_000_000_000
MAX_SKILL = 1_000
MAX_PERCENT = 100
MAX_ACTION_POINTS = 1_000
MAX_ITEMS = 200
MAX_MONEY = 2_000_000_000
Cash = Annotated[int, Range(0, MAX_MONEY)]
MAX_PERKS = 300
MAX_TRAITS = 100
MAX_RANK = 100
MAX_ADVANCES = 200
MAX_GROUPS = 100
Score = Annotated[int | None, Range(0, MAX_ATTRIBUTE), Filled()]
Written = Annotated[int | None, Range(0, MAX_FIGURE)]
Percent = Annotated[int | None, Range(0, MAX_PERCENT)]
Dc = Annotated[int, Range(-1_000, 10_000)]
GmModifier = Annotated[int, Range(-1_000, 1_000), "What the GM adds to the check; negative for a penalty."]
CreatureId = Annotated[str, Among(("creatures",))]
Variant = Annotated[str | None, Among(("race-variants",)), "Its tribe or model, for a race that has them."]
ToolId = Annotated[str | None, Among(("items",))]
Load = Annotated[
    int | None, Range(0, 1_000_000), "The pounds carried. Left out, the weight of the sheet's gear."
]


@model
class Attributes:
    """The seven attributes, without temporary changes. One left out is 5, plus any Gain perk."""

    strength: Annotated[Score, "Strength (ST)."] = None
    perception: Annotated[Score, "Perception (PE)."] = None
    endurance: Annotated[Score, "Endurance (EN)."] = None
    charisma: Annotated[Score, "Charisma (CH)."] = None
    intelligence: Annotated[Score, "Intelligence (IN)."] = None
    agility: Annotated[Score, "Agility (AG)."] = None
    luck: Annotated[Score, "Luck (LU)."] = None


@model
class Stats:
    """Figures written on the sheet, race and permanent perks included. One left out is derived."""

    max_hit_points: Annotated[Written, "Maximum hit points."] = None
    hit_points_per_level: Annotated[Written, "Hit points gained with each level."] = None
    max_action_points: Annotated[int | None, Range(0, MAX_ACTION_POINTS), "Action points a turn."] = None
    armor_class: Annotated[Written, "The character's own armour class (AC), without gear."] = None
    melee_damage: Annotated[Written, "Added to unarmed and melee damage (MD)."] = None
    sequence: Annotated[Written, "Added to initiative (SE)."] = None
    skill_rate: Annotated[Written, "Skill points gained with each level (SR)."] = None
    healing_rate: Annotated[Written, "Hit points regained in eight hours of rest (HR)."] = None
    critical_chance: Annotated[Percent, "How many of the d100's top faces are critical (CC)."] = None
    fumble_chance: Annotated[Percent, "How many of the d100's bottom faces are fumbles (CM)."] = None
    poison_resistance: Annotated[Written, "Added to poison checks (PR), without armour."] = None
    radiation_resistance: Annotated[Written, "Added to radiation checks (RR), without armour."] = None
    gas_resistance_contact: Annotated[Written, "Against gas on the skin (GR), without armour."] = None
    gas_resistance_inhaled: Annotated[Written, "Against gas that is breathed (GR), without armour."] = None
    thresholds: Annotated[
        ArmorThresholds | None, "The DT of its hide, in place of its race's. Perks and armour add to it."
    ] = None


@model
class KnownSkill:
    """A skill listed on the sheet. Only a listed skill gives side bonuses."""

    skill: Annotated[Skill, "The skill."]
    value: Annotated[
        int | None,
        Range(-MAX_SKILL, MAX_SKILL),
        "Its value, tag and perks included. Left out, it is derived.",
    ] = None
    tagged: Annotated[bool, "A tagged skill starts 20 higher, and is cheaper to raise."] = False


@model
class HeldPerk:
    """A perk that a character has."""

    perk: Annotated[str, Among(("perks",)), "Its id."]
    rank: Annotated[int, Range(1, MAX_RANK), "How many times it was taken."] = 1
    choice: Annotated[Name | None, "What it was taken for, such as the name of a favourite weapon."] = None


Choices = Annotated[
    tuple[Name, ...],
    Length(0, len(Skill)),
    "What its row asks the player to name: skills such as `FIRST_AID`, attributes, or catalogue ids.",
]


@model
class HeldBackground:
    """A background that a character has."""

    background: Annotated[str, Among(("backgrounds",)), "Its id."]
    choices: Choices = ()


@model
class HeldTrait:
    """A trait that a character has."""

    trait: Annotated[str, Among(("traits",)), "Its id."]
    cost: Annotated[int | None, Range(-100, 100), "Its level. It may be left out for a trait with one."] = (
        None
    )
    choices: Choices = ()


TechniqueId = Annotated[str, Among(("techniques",))]


class AdvanceKind(Choice):
    """What an advance buys."""

    MELEE_DAMAGE = auto()
    CRITICAL_CHANCE = auto()
    BIGGER_DICE = auto()
    MORE_DICE = auto()
    HARDER_CHECK = auto()
    TECHNIQUE = auto()


# The fields that can say what each kind of advance is for.
_SUBJECTS = {
    AdvanceKind.MELEE_DAMAGE: ("skill",),
    AdvanceKind.CRITICAL_CHANCE: ("skill",),
    AdvanceKind.BIGGER_DICE: ("attack",),
    AdvanceKind.MORE_DICE: ("attack",),
    AdvanceKind.HARDER_CHECK: ("technique", "attack"),
    AdvanceKind.TECHNIQUE: ("technique",),
}


@model
class Advance:
    """What one advance was spent on."""

    kind: Annotated[AdvanceKind, "What it buys."]
    skill: Annotated[
        Skill | None, "For melee damage or critical chance, whose attacks gain it. Left out, Unarmed."
    ] = None
    attack: Annotated[
        str | None, Among(("weapons",)), "The natural attack that gains the dice, or the harder check."
    ] = None
    technique: Annotated[TechniqueId | None, "The technique that is learnt, or gains the harder check."] = (
        None
    )

    def __post_init__(self) -> None:
        fitting = _SUBJECTS[self.kind]
        given = [field for field in ("skill", "technique", "attack") if getattr(self, field)]
        wanted = either([verbatim(f"`{field}`") for field in fitting])
        for place, field in enumerate(given):
            if place or field not in fitting:
                raise InvalidInput.at(
                    f"/{field}",
                    say("a {kind} advance takes one {wanted}, and no more", kind=self.kind, wanted=wanted),
                )
        if not given and fitting != ("skill",):
            raise InvalidInput.at(
                f"/{fitting[0]}", say("a {kind} advance needs its {wanted}", kind=self.kind, wanted=wanted)
            )


Advances = Annotated[tuple[Advance, ...], Length(0, MAX_ADVANCES)]


@model
class DailyUse:
    """How often something with a daily allowance has been used. The day runs from its first use."""

    rule: Annotated[str, Among(("rules",)), "The rule that sets the allowance."]
    used: Annotated[int, Range(0, MAX_FIGURE), "Uses so far."] = 1
    rounds: Annotated[int, Range(1, ROUNDS_PER_DAY), "Rounds until the allowance is whole again."] = (
        ROUNDS_PER_DAY
    )


@model
class TurnRecord:
    """What two perks need to remember of a character's latest turn. `startTurn` renews it."""

    starting_action_points: Annotated[
        int | None,
        Range(0, MAX_ACTION_POINTS),
        "The pool as the turn began, by which Delayed Action knows an idle one.",
    ] = None
    free_meters_used: Annotated[int, Range(0, MAX_FIGURE), "The metres of Bonus Move used so far."] = 0


@model
class Task:
    """First aid or technical work whose AP are partly paid. Until it is done, the character has no own AC."""

    skill: Annotated[Skill, "The skill in use."]
    target: Annotated[Ref | None, "The ref of the patient, if there is one."] = None
    action_points_paid: Annotated[int, Range(0, MAX_ACTION_POINTS), "The AP paid so far."] = 0


@model
class Character(Stored):
    """A Fallout character. No field is required, and the defaults make an ordinary human of level 1."""

    ref: Annotated[
        Ref | None, "Names the character in results. Unique in a request; left out, its role stands in."
    ] = None
    name: Annotated[Name | None, "What summaries call the character."] = None
    team: Annotated[Name | None, "Characters with the same team are allies."] = None
    creature: Annotated[
        CreatureId | None,
        "Its row of the bestiary, which gives its attacks and whatever is left out. A `race` of `HUMAN` "
        "counts as left out, and so does a `level` of 1 with no `experience`.",
    ] = None
    race: Annotated[Race, "What the character is."] = Race.HUMAN
    variant: Variant = None
    level: Annotated[int, Limited("level", minimum=1), "The character's level."] = 1
    experience: Annotated[
        int | None, Range(0, MAX_EXPERIENCE), "Experience points. Left out, the least for the level."
    ] = None
    unspent_skill_points: Annotated[int, Range(0, MAX_FIGURE), "Skill points still to spend."] = 0
    attributes: Annotated[Attributes, "The seven attributes."] = Attributes()
    stats: Annotated[Stats | None, "Figures written on the sheet, which replace the derived ones."] = None
    skills: Annotated[
        tuple[KnownSkill, ...], Length(0, len(Skill)), "The skills that the character knows."
    ] = ()
    perks: Annotated[
        tuple[HeldPerk, ...], Length(0, MAX_PERKS), "Perks. Their requirements are not checked."
    ] = ()
    backgrounds: Annotated[
        tuple[HeldBackground, ...] | None, Length(0, MAX_TRAITS), "Backgrounds. Written figures include them."
    ] = None
    traits: Annotated[
        tuple[HeldTrait, ...] | None, Length(0, MAX_TRAITS), "Traits. Written figures include them."
    ] = None
    advances: Annotated[
        Advances | None,
        "The advances spent, in order. With this list, even an empty one, the character's techniques and "
        "trained attacks are among those that are listed and ranked.",
    ] = None
    revivals_used: Annotated[Written, "How often a trait has brought the character back from the dead."] = (
        None
    )
    hit_points: Annotated[
        int | None, Range(-MAX_FIGURE, MAX_FIGURE), Filled(), "Current hit points. Left out, they are full."
    ] = None
    action_points: Annotated[
        int | None, Range(0, MAX_ACTION_POINTS), Filled(), "Action points left. Left out, they are full."
    ] = None
    turn: Annotated[TurnRecord | None, "Kept by the rules for Bonus Move and Delayed Action."] = None
    stance: Annotated[Stance, "Standing, crouching or prone."] = Stance.STANDING
    position: Annotated[Position | None, "Where the character is."] = None
    hidden_from: Annotated[
        tuple[Name, ...] | None,
        Length(0, MAX_GROUPS),
        "The groups that have lost sight of it: each is a team, or the ref of someone who has none.",
    ] = None
    conditions: Annotated[tuple[Condition, ...], Length(0, 100), "What the character is under."] = ()
    poison: Annotated[Poison | None, "The poison in the character's blood."] = None
    radiation: Annotated[Radiation | None, "The radiation that the character has taken."] = None
    chems: Annotated[
        tuple[ChemDose, ...], Length(0, MAX_CHEM_DOSES), "The chems in the character's blood."
    ] = ()
    addictions: Annotated[tuple[Addiction, ...], Length(0, 100), "The chems that the character needs."] = ()
    fruit_rounds: Annotated[Clock, "Rounds left of the boost that Way of the Fruit gives."] = None
    rounds_rested: Annotated[Clock, "Rounds of rest counted towards the next eight hours' healing."] = None
    armor: Annotated[Armor | None, "The armour worn."] = None
    weapon: Annotated[Weapon | None, "The weapon in the main hand."] = None
    offhand_weapon: Annotated[Weapon | None, "The weapon in the other hand."] = None
    backpack_weapon: Annotated[Weapon | None, "The spare weapon."] = None
    mounted_weapon: Annotated[Weapon | None, "The weapon on the mount that a trait gives."] = None
    inventory: Annotated[
        tuple[Item, ...] | None,
        Length(0, MAX_ITEMS),
        "What else is carried. Left out, supplies are not counted and are always to hand.",
    ] = None
    karma: Annotated[int | None, Range(-5, 5), "Karma rank, from -5 (evil) to 5 (good). Left out, 0."] = None
    fame: Annotated[int | None, Range(0, 20), "Fame, from 0 to 20. Left out, 0."] = None
    task: Annotated[Task | None, "Work in hand that spans turns. Spending AP on anything else drops it."] = (
        None
    )
    daily_uses: Annotated[
        tuple[DailyUse, ...], Length(0, 1_000), "Daily allowances that are partly spent."
    ] = ()
    temperament: Annotated[
        str | None, Among(("temperaments",)), "How it plays itself in a fight. Left out, as its race does."
    ] = None
    pet: Annotated[Ref | None, "The ref of the animal that it has tamed."] = None
    money: Annotated[Cash | None, "The money carried, which weighs nothing. Left out, none."] = None
    notes: Annotated[str | None, Length(0, 100_000), "Text for people. No rule reads or changes it."] = None
    app_data: Annotated[
        str | None, Length(0, 500_000), "Whatever an app keeps with the sheet. No rule reads or changes it."
    ] = None

    def __post_init__(self) -> None:
        # A repeat could mean a second rank or a slip, and guessing would apply something twice.
        problems: list[Problem] = []
        if len(self.skills) > 1:
            problems += repeats("skills", [entry.skill for entry in self.skills], say("list each skill once"))
        if len(self.perks) > 1:
            taken = [(held.perk, held.choice) for held in self.perks]
            problems += repeats("perks", taken, say("raise its rank instead"))
        if len(self.conditions) > 1:
            problems += repeats(
                "conditions", [each.kind for each in self.conditions], say("list each kind once")
            )
        if len(self.addictions) > 1:
            problems += repeats(
                "addictions", [each.chem for each in self.addictions], say("list each chem once")
            )
        if len(self.daily_uses) > 1:
            problems += repeats(
                "dailyUses", [use.rule for use in self.daily_uses], say("list each rule once")
            )
        if problems:
            raise InvalidInput(*problems)


class Sheet(NamedTuple):
    """The fields of a character that its figures follow from, and no others."""

    race: Race
    level: int
    attributes: Attributes
    stats: Stats | None
    skills: tuple[KnownSkill, ...]
    perks: tuple[HeldPerk, ...]
    backgrounds: tuple[HeldBackground, ...] | None
    traits: tuple[HeldTrait, ...] | None
    armor: Armor | None
    poison: Poison | None
    chems: tuple[ChemDose, ...]
    addictions: tuple[Addiction, ...]
    fruit_rounds: int | None
    creature: str | None
    variant: str | None
    # Its allies' perks that help it, and those that do not because it has them too.
    allied_perks: tuple[str, ...] = ()
    spurned_perks: tuple[str, ...] = ()

    @property
    def is_ticking(self) -> bool:
        """Whether anything is in its blood."""
        return bool(self.poison or self.chems or self.addictions or self.fruit_rounds)


def repeats(field: str, keys: Iterable[object], advice: Text) -> Iterator[Problem]:
    first_places: dict[object, int] = {}
    for place, key in enumerate(keys):
        if first_places.setdefault(key, place) != place:
            yield Problem.at(
                f"/{field}/{place}",
                say("repeats entry {place}; {advice}", place=first_places[key], advice=advice),
            )


Party = Annotated[tuple[Character, ...], Limited("combatants", minimum=1)]
Others = Annotated[tuple[Character, ...], Limited("combatants")]


class WeaponSlot(Choice):
    """Where a weapon is kept: `weapon`, `offhandWeapon`, `backpackWeapon` or `mountedWeapon`."""

    MAIN = auto()
    OFFHAND = auto()
    BACKPACK = auto()
    MOUNT = auto()
