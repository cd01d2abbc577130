"""The Fallout game's closed sets, small value types and optional rules, which every area uses."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, Range, model

ROUNDS_PER_MINUTE = 6
ROUNDS_PER_HOUR = 60 * ROUNDS_PER_MINUTE
ROUNDS_PER_DAY = 24 * ROUNDS_PER_HOUR
MAX_ROUNDS = 1_000_000_000
Threshold = Annotated[int, Range(0, 10_000)]
AttributeChange = Annotated[int, Range(-100, 100)]
MAP_EDGE = 1_000_000
Metres = Annotated[float, Range(-MAP_EDGE, MAP_EDGE)]


class Attribute(Choice):
    """One of the seven attributes, in the order of the d8 that picks one."""

    STRENGTH = auto()
    PERCEPTION = auto()
    ENDURANCE = auto()
    CHARISMA = auto()
    INTELLIGENCE = auto()
    AGILITY = auto()
    LUCK = auto()


ATTRIBUTE_FIELDS = tuple((attribute, attribute.lower()) for attribute in Attribute)


class Skill(Choice):
    """One of the 21 skills."""

    SMALL_GUNS = auto()
    BIG_GUNS = auto()
    ENERGY_WEAPONS = auto()
    UNARMED = auto()
    MELEE_WEAPONS = auto()
    THROWING = auto()
    EVASION = auto()
    FIRST_AID = auto()
    DOCTOR = auto()
    LOCKPICK = auto()
    TRAPS = auto()
    SCIENCE = auto()
    REPAIR = auto()
    PILOT = auto()
    SNEAK = auto()
    STEAL = auto()
    SPEECH = auto()
    BARTER = auto()
    GAMBLING = auto()
    OUTDOORSMAN = auto()
    ANIMAL_TRAINING = auto()


class Race(Choice):
    """What a character is. `ANIMAL` is ours, for beasts."""

    HUMAN = auto()
    GHOUL = auto()
    ALPHA_MUTANT = auto()
    SUPER_MUTANT = auto()
    DEATHCLAW = auto()
    COMBAT_ROBOT = auto()
    AI_ROBOT = auto()
    DOG = auto()
    ANIMAL = auto()


class DamageType(Choice):
    """A kind of damage, which decides the threshold that it meets."""

    NORMAL = auto()
    LASER = auto()
    FIRE = auto()
    PLASMA = auto()
    EXPLOSIVE = auto()
    PULSE = auto()
    EMP = auto()
    ACID = auto()


# The threshold that each kind of damage meets. Acid meets none.
THRESHOLD_MET = {
    DamageType.NORMAL: DamageType.NORMAL,
    DamageType.LASER: DamageType.LASER,
    DamageType.FIRE: DamageType.FIRE,
    DamageType.PLASMA: DamageType.PLASMA,
    DamageType.EXPLOSIVE: DamageType.EXPLOSIVE,
    DamageType.PULSE: DamageType.LASER,
    DamageType.EMP: DamageType.PLASMA,
}
THRESHOLD_TYPES = tuple(kind for kind, met in THRESHOLD_MET.items() if kind is met)


class Stance(Choice):
    """How a character holds itself."""

    STANDING = auto()
    CROUCHING = auto()
    PRONE = auto()


class Lighting(Choice):
    """How well one can see, in the book's order."""

    FULL = auto()
    OVERCAST = auto()
    DIM = auto()
    DARK = auto()
    PITCH_BLACK = auto()
    FULL_MOON = auto()
    HALF_MOON = auto()
    QUARTER_MOON = auto()


@model
class Thresholds:
    """Damage thresholds (DT): what is taken off each kind of damage."""

    normal: Annotated[Threshold, "Against bullets and blows."] = 0
    laser: Annotated[Threshold, "Against laser and pulse damage."] = 0
    fire: Annotated[Threshold, "Against fire."] = 0
    plasma: Annotated[Threshold, "Against plasma and EMP damage."] = 0
    explosive: Annotated[Threshold, "Against explosions."] = 0

    def against(self, damage_type: DamageType) -> int:
        """The threshold that this damage meets. Acid meets none."""
        met = THRESHOLD_MET.get(damage_type)
        threshold: int = getattr(self, met.lower()) if met else 0
        return threshold


@model
class AttributeAmounts:
    """A number of points for each attribute."""

    strength: Annotated[AttributeChange, "Points of Strength."] = 0
    perception: Annotated[AttributeChange, "Points of Perception."] = 0
    endurance: Annotated[AttributeChange, "Points of Endurance."] = 0
    charisma: Annotated[AttributeChange, "Points of Charisma."] = 0
    intelligence: Annotated[AttributeChange, "Points of Intelligence."] = 0
    agility: Annotated[AttributeChange, "Points of Agility."] = 0
    luck: Annotated[AttributeChange, "Points of Luck."] = 0

    def nonzero(self) -> list[tuple[Attribute, int]]:
        """The attributes that have any points, with them."""
        return [(each, points) for each, field in ATTRIBUTE_FIELDS if (points := getattr(self, field))]


@model
class SkillAmount:
    """A number of points in one skill."""

    skill: Annotated[Skill, "The skill."]
    amount: Annotated[int, Range(-1_000, 1_000), "The points; negative for a penalty."]


@model
class Position:
    """A place on the map, in metres."""

    x: Annotated[Metres, "Metres to the right."] = 0.0
    y: Annotated[Metres, "Metres down, as on a tabletop canvas."] = 0.0


class Stat(Choice):
    """A figure that is derived from attributes, race and perks."""

    MAX_HIT_POINTS = auto()
    HIT_POINTS_PER_LEVEL = auto()
    MAX_ACTION_POINTS = auto()
    ARMOR_CLASS = auto()
    MELEE_DAMAGE = auto()
    SEQUENCE = auto()
    SKILL_RATE = auto()
    HEALING_RATE = auto()
    CRITICAL_CHANCE = auto()
    FUMBLE_CHANCE = auto()
    POISON_RESISTANCE = auto()
    RADIATION_RESISTANCE = auto()
    GAS_RESISTANCE_INHALED = auto()
    GAS_RESISTANCE_CONTACT = auto()
    LIGHT_LOAD = auto()
    FULL_LOAD = auto()


class ExcellentDamage(Choice):
    """What a weapon in Excellent condition adds: the book's rule, or its worked example."""

    HALF = auto()
    QUARTER = auto()


class AimedDamage(Choice):
    """Which aimed hits get the body part's damage multiplier."""

    ALL_HITS = auto()
    CRITICALS_ONLY = auto()


class Level25Experience(Choice):
    """What level 25 needs: the 290,000 XP that the book prints, or its formula's 300,000."""

    PRINTED = auto()
    FORMULA = auto()


class LevelGapExperience(Choice):
    """What an enemy is worth whose level is more than 3 above or below the party's average."""

    FULL = auto()
    HALVED = auto()


@model
class RuleSwitches:
    """The optional rules, and the rulings with a second reading. Those of combat are on by default."""

    beyond_accurate_range: Annotated[
        bool, "Shots past accurate range are at -10 a metre. Off, they are out of range."
    ] = True
    lighting: Annotated[bool, "Poor light makes attacks harder."] = True
    cover: Annotated[bool, "Each full cover is -20 to hit."] = True
    half_cover: Annotated[bool, "Each half cover is -10 to hit."] = True
    stances: Annotated[bool, "Crouching and lying prone change attacks by and on a character."] = True
    stray_rounds: Annotated[bool, "The rounds of a burst that miss can hit those near its target."] = True
    excellent_damage: Annotated[
        ExcellentDamage, "The share of its printed damage bonus that an Excellent weapon adds."
    ] = ExcellentDamage.HALF
    aimed_damage: Annotated[AimedDamage, "Which aimed hits get the body part's multiplier."] = (
        AimedDamage.ALL_HITS
    )
    level25_experience: Annotated[Level25Experience, "The experience that level 25 needs."] = (
        Level25Experience.PRINTED
    )
    level_gap_experience: Annotated[
        LevelGapExperience, "The XP for an enemy more than 3 levels from the party's average."
    ] = LevelGapExperience.FULL
    lock_and_trap_experience: Annotated[
        bool, "Opening a lock, and setting or disarming a trap, earns XP."
    ] = False
    known_skill_limit: Annotated[
        bool, "A new skill needs an empty place, and must be open to the character, as at creation."
    ] = False


DEFAULT_SWITCHES = RuleSwitches()
