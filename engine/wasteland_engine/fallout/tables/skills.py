"""The rows of the tables of skills in play: advances, techniques and silent attacks."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.types import Attribute, Race, Skill


@model
class AdvanceTrack:
    """How one skill earns advances for some races, and how far they go."""

    track: Annotated[str, "Its id."]
    races: Annotated[tuple[Race, ...], "Who earns them."]
    skill: Annotated[Skill, "The skill that earns them, which must be known."]
    first_at: Annotated[int, "The lasting value that earns the first."]
    every: Annotated[int, "The further points that earn each one after it."]
    most_melee_damage: Annotated[int, "How much melee damage they can buy, at 1 each."]
    damage_with_dice: Annotated[int, "The damage that comes with each change of an attack's dice."] = 0
    dc_step: Annotated[int, "What one adds to the DC of a victim's check; 0 if none can."] = 0
    most_dc: Annotated[int, "The DC at which they stop."] = 0
    critical_step: Annotated[int, "The added critical chance that one buys; 0 if none can."] = 0
    most_critical: Annotated[int, "How much added critical chance they can buy."] = 0


class TechniqueUse(Choice):
    """Where a technique is used: in an `attack`, as a guard by `readyTechnique`, or in `heal`."""

    ATTACK = auto()
    GUARD = auto()
    HEAL = auto()


@model
class TechniqueCheck:
    """The attribute check that a technique's hit forces, and what failing it does."""

    attribute: Annotated[Attribute, "The victim's attribute."]
    dc: Annotated[int, "What the check must exceed."]
    fixed: Annotated[bool, "Whether no advance can raise the DC."] = False
    disarms: Annotated[bool, "The victim drops its main weapon."] = False
    knockback: Annotated[str | None, "The dice for the metres that the victim is driven back."] = None
    condition: Annotated[str | None, "The condition that the victim gains."] = None
    duration: Annotated[str | None, "The dice for the rounds that it lasts. Left out, until ended."] = None
    slays: Annotated[bool, "The victim is mortally wounded, as by the torso's last critical."] = False


@model
class TechniqueRow:
    """Something special that a skill allows."""

    technique: Annotated[str, "Its id."]
    name: Annotated[str, "What it is called."]
    text: Annotated[str, "What it does."]
    takes_advance: Annotated[bool, "Whether an advance must buy it. Otherwise it comes with the known skill."]
    races: Annotated[tuple[Race, ...], "Who can have it."]
    skill: Annotated[Skill, "Its skill."]
    min_skill: Annotated[int, "The least lasting value of that skill."]
    use: Annotated[TechniqueUse, "The operation that takes it."] = TechniqueUse.ATTACK
    base_attacks: Annotated[
        tuple[str, ...], "The natural attacks that it is made with. With none, any attack of its skill."
    ] = ()
    action_points: Annotated[
        int | None, "What it adds to an attack's AP, or else its whole cost. Left out, the usual for its use."
    ] = None
    can_aim: Annotated[bool, "Whether an attack with it can be aimed."] = False
    unpowered: Annotated[bool, "Whether a weapon that runs on cells rules it out."] = False
    prepared: Annotated[bool, "Whether the turn before must be spent on `readyTechnique`."] = False
    daily_uses: Annotated[
        tuple[int, ...], "The skill at which it gains each of a day's uses. With none, it has no limit."
    ] = ()
    range: Annotated[int | None, "The metres that the attacker leaps or sweeps, at most."] = None
    sweeps: Annotated[
        bool, "Whether it is an all-AP attack on all along a line, and combines with nothing."
    ] = False
    armor_piercing: Annotated[bool, "Whether it pierces armour."] = False
    critical_bonus: Annotated[int, "Faces of added critical chance."] = 0
    extra_dice: Annotated[int, "More damage dice, of the attack's own size."] = 0
    damage_bonus: Annotated[int, "Added to the damage."] = 0
    check: Annotated[TechniqueCheck | None, "What the victim of a hit must pass."] = None
    condition: Annotated[str | None, "The condition that a guard gives, which needs empty hands."] = None
    ruling: Annotated[str | None, "What we decided where the book is silent."] = None


@model
class SilentAttackRow:
    """What a silent attack from hiding does, from some value of Sneak."""

    min_skill: Annotated[int, "The least Sneak. The first row also holds below it."]
    damage_percent: Annotated[int, "The multiplier of the damage, after DT."]
    slaying_dc: Annotated[int | None, "The Endurance DC that a wounded victim must beat, or be slain."] = None
    always_slays: Annotated[bool, "Whether a wounded victim is slain with no check."] = False
