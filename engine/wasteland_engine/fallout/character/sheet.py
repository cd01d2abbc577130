"""A character, as clients send and store it."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from wasteland_engine.core.envelope import Name, Ref
from wasteland_engine.core.errors import InvalidInput, Problem
from wasteland_engine.core.model import Among, Filled, Length, Limited, Range, model
from wasteland_engine.fallout.character.afflictions import (
    MAX_CHEM_DOSES,
    Addiction,
    ChemDose,
    Clock,
    Poison,
    Radiation,
)
from wasteland_engine.fallout.character.conditions import Condition
from wasteland_engine.fallout.gear import Armor, Item, Weapon
from wasteland_engine.fallout.terms import ROUNDS_PER_DAY, Position, Race, Skill, Stance

MAX_ATTRIBUTE = 20
MAX_FIGURE = 1_000_000
MAX_EXPERIENCE = 1_000_000_000
MAX_SKILL = 1_000
MAX_PERCENT = 100
MAX_ACTION_POINTS = 1_000
MAX_ITEMS = 200
MAX_PERKS = 300
MAX_RANK = 100

Score = Annotated[int | None, Range(0, MAX_ATTRIBUTE), Filled()]
Figure = Annotated[int | None, Range(0, MAX_FIGURE)]
Percent = Annotated[int | None, Range(0, MAX_PERCENT)]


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

    max_hit_points: Annotated[Figure, "Maximum hit points."] = None
    hit_points_per_level: Annotated[Figure, "Hit points gained with each level."] = None
    max_action_points: Annotated[int | None, Range(0, MAX_ACTION_POINTS), "Action points a turn."] = None
    armor_class: Annotated[Figure, "The character's own armour class (AC), without gear."] = None
    melee_damage: Annotated[Figure, "Added to unarmed and melee damage (MD)."] = None
    sequence: Annotated[Figure, "Added to initiative (SE)."] = None
    skill_rate: Annotated[Figure, "Skill points gained with each level (SR)."] = None
    healing_rate: Annotated[Figure, "Hit points regained in eight hours of rest (HR)."] = None
    critical_chance: Annotated[Percent, "How many of the d100's top faces are critical (CC)."] = None
    fumble_chance: Annotated[Percent, "How many of the d100's bottom faces are fumbles (CM)."] = None
    poison_resistance: Annotated[Figure, "Added to poison checks (PR), without armour."] = None
    radiation_resistance: Annotated[Figure, "Added to radiation checks (RR), without armour."] = None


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
class Character:
    """A Fallout character. No field is required, and the defaults make an ordinary human of level 1."""

    ref: Annotated[
        Ref | None, "Names the character in results. Unique in a request; left out, its role stands in."
    ] = None
    name: Annotated[Name | None, "What summaries call the character."] = None
    team: Annotated[Name | None, "Characters with the same team are allies."] = None
    race: Annotated[Race, "What the character is."] = Race.HUMAN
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
    hit_points: Annotated[
        int | None, Range(-MAX_FIGURE, MAX_FIGURE), Filled(), "Current hit points. Left out, they are full."
    ] = None
    action_points: Annotated[
        int | None, Range(0, MAX_ACTION_POINTS), Filled(), "Action points left. Left out, they are full."
    ] = None
    turn: Annotated[TurnRecord | None, "Kept by the rules for Bonus Move and Delayed Action."] = None
    stance: Annotated[Stance, "Standing, crouching or prone."] = Stance.STANDING
    position: Annotated[Position | None, "Where the character is."] = None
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

    def __post_init__(self) -> None:
        # A repeat could mean a second rank or a slip, and guessing would apply something twice.
        problems: list[Problem] = []
        if len(self.skills) > 1:
            problems += _repeats("skills", [entry.skill for entry in self.skills], "list each skill once")
        if len(self.perks) > 1:
            taken = [(held.perk, held.choice) for held in self.perks]
            problems += _repeats("perks", taken, "raise its rank instead")
        if len(self.conditions) > 1:
            problems += _repeats("conditions", [each.kind for each in self.conditions], "list each kind once")
        if len(self.addictions) > 1:
            problems += _repeats("addictions", [each.chem for each in self.addictions], "list each chem once")
        if len(self.daily_uses) > 1:
            problems += _repeats("dailyUses", [use.rule for use in self.daily_uses], "list each rule once")
        if problems:
            raise InvalidInput(*problems)


def _repeats(field: str, keys: Iterable[object], advice: str) -> Iterator[Problem]:
    first_places: dict[object, int] = {}
    for place, key in enumerate(keys):
        if first_places.setdefault(key, place) != place:
            yield Problem(pointer=f"/{field}/{place}", message=f"repeats entry {first_places[key]}; {advice}")
