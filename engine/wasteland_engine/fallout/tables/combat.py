"""The rows of the tables of a fight: attacks, bursts, throws, and what moves and actions cost."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.tables.effects import DARK, NIGHT
from wasteland_engine.fallout.types import Lighting, Stance


class Aim(Choice):
    """The part of the body that is attacked. `TORSO` is an attack that is not aimed."""

    TORSO = auto()
    LEGS = auto()
    GROIN = auto()
    ARMS = auto()
    HEAD = auto()


@model
class AimRow:
    """What aiming at one part of the body does."""

    aim: Annotated[Aim, "The part."]
    close_modifier: Annotated[int, "What it adds to an unarmed or melee attack's total."]
    ranged_modifier: Annotated[int, "What it adds to any other attack's total."]
    critical_bonus: Annotated[int, "Faces of added critical chance."]
    damage_percent: Annotated[int, "The damage multiplier, as a percentage."]


@model
class LightingRow:
    """What one kind of light does to an attack."""

    lighting: Annotated[Lighting, "The light."]
    ranged_modifier: Annotated[int, "What it adds to the total at range."]
    close_modifier: Annotated[int, "What it adds to an unarmed or melee attack, or to a burst at 1 m."]
    dark: Annotated[bool, "Whether it counts as the dark, for Death Sense."]
    night: Annotated[bool, "Whether it is a kind of dark that only the night brings."] = False
    sneak_dc: Annotated[int, "What it adds to the DC of sneaking."] = 0

    @property
    def circumstances(self) -> tuple[str, ...]:
        """What effects see of it."""
        return (DARK, NIGHT) if self.night else (DARK,) if self.dark else ()


@model
class AccurateRangeRow:
    """How far one score of Perception shoots without a penalty."""

    perception: Annotated[int, "The score."]
    meters: Annotated[int, "The accurate range (AR)."]


@model
class StanceRow:
    """What a stance does to attacks by and on a character."""

    stance: Annotated[Stance, "The stance."]
    gun_modifier: Annotated[int, "What it adds to the total with a gun."] = 0
    melee_modifier: Annotated[int | None, "What it adds unarmed or in melee; null if it allows neither."]
    own_armor_class: Annotated[int, "What it adds to the character's own AC, which stays at 0 or more."] = 0
    full_cover: Annotated[int, "The full covers that it counts as."] = 0


class StrayZone(Choice):
    """A part of a burst's cone, as the attacker sees it."""

    LEFT = auto()
    RIGHT = auto()
    BEHIND = auto()
    TARGET = auto()


@model
class StrayRow:
    """Where one round that missed goes."""

    roll: Annotated[int, "The face of the d12."]
    zone: Annotated[StrayZone | None, "Where it goes; null if it hits nothing."] = None
    place: Annotated[int | None, "Whom it hits there, if anyone: 1 is the nearest to the target."] = None


@model
class ScatterRow:
    """Where a throw that missed comes down."""

    roll: Annotated[int, "The face of the d10 or d12."]
    at_feet: Annotated[bool, "It lands at the thrower's feet."] = False
    further: Annotated[int, "1 if it flies long, and -1 if it falls short."] = 0
    rightward: Annotated[int, "1 if it goes to the thrower's right, and -1 if to the left."] = 0
    distance_die: Annotated[int | None, "The sides of the die for its metres off; null for 1 m."] = None
    bystander: Annotated[
        int | None, "It strikes this one of those near the line, counted from the thrower."
    ] = None


class Hand(Choice):
    """One of a character's hands."""

    MAIN = auto()
    OFF = auto()


@model
class CriticalRow:
    """One result of a critical hit."""

    roll: Annotated[int, "The face of the d10, with Better Criticals added."]
    text: Annotated[str, "What happens."]
    damage_percent: Annotated[int, "Its damage multiplier, as a percentage, if larger than the part's."] = 100
    ignores_threshold: Annotated[bool, "The damage meets no DT."] = False
    armor_wear: Annotated[int, "The steps of condition that the victim's armour loses."] = 0
    destroys_helmet: Annotated[bool, "The victim's helmet is destroyed."] = False
    condition: Annotated[str | None, "The condition that the victim comes under."] = None
    duration: Annotated[str | None, "The dice for that condition's rounds, if it is timed."] = None
    knockback: Annotated[str | None, "The dice for the metres that the victim is driven back."] = None
    cripples_leg: Annotated[bool, "A leg is crippled: the left, and then the right."] = False
    drops: Annotated[Hand | None, "This hand's weapon falls, and loses a step of condition."] = None
    ruins: Annotated[Hand | None, "This hand's weapon becomes Damaged."] = None
    mortal: Annotated[bool, "The victim is mortally wounded."] = False
    kills: Annotated[bool, "The victim dies at once."] = False


@model
class FumbleEffect:
    """What one cell of the fumble table does to the attacker."""

    text: Annotated[str, "What happens."]
    loses_action_points: Annotated[bool, "The rest of the turn's AP are lost."] = False
    knocked_down: Annotated[bool, "The attacker is knocked down."] = False
    damage: Annotated[str | None, "Dice of damage to the attacker, which meet no DT."] = None
    hits_bystander: Annotated[bool, "The bystander nearest the target takes one round's damage."] = False
    self_injury: Annotated[bool, "The attacker takes one round's damage."] = False
    explodes: Annotated[bool, "The weapon's `fumbleExplosion` strikes all within 2 m."] = False
    drops: Annotated[bool, "The weapon falls to the ground."] = False
    empties: Annotated[bool, "The weapon loses what is loaded."] = False
    jams: Annotated[bool, "The weapon jams."] = False
    wear: Annotated[int, "The steps of condition that the weapon loses."] = 0
    ruins: Annotated[bool, "The weapon becomes Damaged."] = False
    cripples: Annotated[bool, "The attacking limb is crippled."] = False


@model
class FumbleRow:
    """One row of the fumble table."""

    roll: Annotated[int, "The face of the d10, with the weapon's shift added."]
    gun: Annotated[FumbleEffect, "With a gun."]
    melee: Annotated[FumbleEffect, "With a melee weapon, a bow or a thrown weapon."]
    powered_melee: Annotated[FumbleEffect, "With a melee weapon that can explode."]
    bare_hands: Annotated[FumbleEffect, "With a natural attack."]
    still_flies: Annotated[bool, "Whether a thrown weapon leaves the hand, and scatters."]


@model
class MovementCost:
    """What a metre costs on some ground, or in some state. Only the dearest that applies is paid."""

    going: Annotated[str, "The terrain, stance or state."]
    manner: Annotated[str, "The words for it in a sentence."]
    action_points: Annotated[int, "The AP for each metre."]


@model
class ActionCost:
    """The usual cost of an action."""

    action: Annotated[str, "Its id."]
    name: Annotated[str, "What it is."]
    action_points: Annotated[int | None, "Its AP, or null for an all-AP action."]
