"""A weapon's figures once the catalogue, its ammunition and its kind have filled in every gap."""

from typing import Annotated

from wasteland_engine.core.model import model
from wasteland_engine.core.notation import Dice, parse_derived_dice
from wasteland_engine.fallout.gear.condition import GearCondition
from wasteland_engine.fallout.gear.effects import (
    AcidType,
    BlastRing,
    GasPayload,
    SkillCritical,
    SpecialAttack,
)
from wasteland_engine.fallout.gear.kinds import Grip, WeaponKind
from wasteland_engine.fallout.terms import DamageType, Skill, SkillAmount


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
    catalog_id: Annotated[str | None, "Its row of the `weapons` table, if it has one."]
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
