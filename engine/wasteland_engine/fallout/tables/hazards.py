"""The rows of the tables of time, hazards and healing."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.tables.weapons import AcidType
from wasteland_engine.fallout.types import ROUNDS_PER_HOUR, AttributeAmounts, Skill


class PoisonKind(Choice):
    """The two toxins, which cancel each other."""

    ORDINARY = auto()
    NEUROTOXIN = auto()


class RadiationZone(Choice):
    """How radioactive a place is."""

    NONE = auto()
    TRACE = auto()
    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()
    EXTREME = auto()


class AcidRemedy(Choice):
    """Something to put on acid. `WATER` means going under altogether."""

    STIMPAK = auto()
    SUPER_STIMPAK = auto()
    DOCTORS_BAG = auto()
    VINEGAR = auto()
    WATER = auto()


@model
class AcidCure:
    """One way to stop an acid."""

    remedy: Annotated[AcidRemedy, "What is used."]
    catalog_id: Annotated[str | None, "What it takes from an inventory, if anything."] = None
    quantity: Annotated[int, "How many; of the Doctor's Bag, how many uses."] = 1


@model
class Acid:
    """One of the four acids."""

    acid: Annotated[AcidType, "Which."]
    condition: Annotated[str, "The condition of one who is covered in it."]
    damage: Annotated[str, "The damage of each round."]
    rounds: Annotated[str | None, "The rounds after which it stops by itself, if it does."] = None
    cures: Annotated[tuple[AcidCure, ...], "Each way to stop it."] = ()


class Gas(Choice):
    """One of the six gases. `SLEEP` is the book's hypnotic gas."""

    SMOKE = auto()
    MUSTARD = auto()
    TEAR = auto()
    ACID_MIST = auto()
    SLEEP = auto()
    TK_BMI = auto()


@model
class GasEffects:
    """What one gas does, breathed and on contact."""

    gas: Annotated[Gas, "Which."]
    name: Annotated[str, "What it is called."]
    condition: Annotated[str, "The condition of one who breathes it."]
    resistible: Annotated[bool, "Whether a mask or a gas resistance check avoids that."] = True
    damage: Annotated[str | None, "The damage of each round of that condition."] = None
    lasts_in_cloud: Annotated[bool, "Whether it lasts for as long as the victim stays in the cloud."] = True
    rounds: Annotated[
        str | None, "How long it lasts after leaving the cloud, or else from the first breath."
    ] = None
    cloud_rounds: Annotated[str | None, "How long its cloud hangs, if it clears by itself."] = None
    minutes_out_of_combat: Annotated[bool, "Whether those rounds are minutes outside a fight."] = False
    contact_damage: Annotated[str | None, "The damage that it deals on contact, once."] = None
    contact_blindness: Annotated[str | None, "The rounds for which contact blinds."] = None


@model
class PoisonLevel:
    """What one toxin does at one level."""

    poison_level: Annotated[str, "Its id, such as `ordinary-a`."]
    kind: Annotated[PoisonKind, "The toxin."]
    level: Annotated[str, "The level, from `a` to `j`."]
    least_points: Annotated[int, "The fewest points that are this level."]
    check_rounds: Annotated[int, "The rounds between checks."] = ROUNDS_PER_HOUR
    wears_off_rounds: Annotated[int | None, "The rounds after which it ends by itself, if it does."] = None
    onset_rounds: Annotated[int | None, "For a grave level, the rounds until it first strikes."] = None
    damage: Annotated[str | None, "The damage of each round."] = None
    attributes_picked: Annotated[int | None, "The d8s that pick what it lowers; null for all seven."] = None
    attribute_loss: Annotated[str | None, "The points that each of those loses."] = None
    drains_to_zero: Annotated[bool, "Whether each of those falls to 0."] = False
    least_attribute: Annotated[int, "The score below which it takes no attribute."] = 0


@model
class RadiationZoneEffects:
    """What one kind of zone does."""

    zone: Annotated[RadiationZone, "Which."]
    text: Annotated[str, "Where it is found."]
    check_rounds: Annotated[int | None, "The rounds between checks; null if there are none."] = None
    dose: Annotated[str, "The points that a failed check adds."] = "0"
    nourishes_ghouls: Annotated[bool, "Whether a ghoul makes no check there, and heals twice as fast."] = (
        False
    )
    feeds_rad_child: Annotated[bool, "Whether the Rad Child perk adds to healing there."] = False


@model
class RadiationStage:
    """A stage of radiation sickness, and what it does for good to one who first enters it."""

    stage: Annotated[str, "Its id."]
    least_points: Annotated[int, "The fewest points that are this stage."]
    text: Annotated[str, "How it feels."]
    max_hit_points_lost: Annotated[str | None, "What it takes off maximum hit points."] = None
    attribute_changes: Annotated[AttributeAmounts, "Its fixed changes to attributes."] = AttributeAmounts()
    wasting: Annotated[str | None, "The points that Strength and Endurance each lose."] = None
    mutations: Annotated[int, "How many random attributes shift by 1d4-3."] = 0
    ghoul_chance: Annotated[int, "The percent chance that a human turns into a ghoul."] = 0
    rounds_to_live: Annotated[int | None, "How long one can live at this stage, if not for ever."] = None


class Treatment(Choice):
    """A way to heal. On a robot, `FIRST_AID` rolls Science and `DOCTOR` rolls Repair."""

    FIRST_AID = auto()
    DOCTOR = auto()


@model
class HealingSkill:
    """A skill that heals."""

    skill: Annotated[Skill, "The skill."]
    treatment: Annotated[Treatment, "The treatment that it gives."]
    for_robots: Annotated[bool, "Whether it heals robots, and not the living."]
    skill_per_use: Annotated[int, "The points of skill for each try a day. There is always one try."]


@model
class DoctorRow:
    """What Doctor or Repair heals."""

    min_skill: Annotated[int, "The least skill for this row."]
    healing: Annotated[str, "The dice."]


@model
class Injury:
    """A lasting injury that a doctor can mend."""

    injury: Annotated[str, "The kind of condition."]
    dc: Annotated[int, "What the Doctor or Repair check must exceed."]
