"""What an attack is made with, in which hands and which mode, and whether it can be."""

from typing import Any, Final

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import CANNOT_ACT, WEAPON_UNUSABLE, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import listing, named, say, title, verbatim
from wasteland_engine.fallout.character.action_points import require_perk
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.equipment import held_in, too_weak, weapon_in, why_armless
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.attempt import ATTACK, BURST, THROW, UNAIMED, Attempt
from wasteland_engine.fallout.combat.training import as_trained
from wasteland_engine.fallout.combat.types import Technique
from wasteland_engine.fallout.gear.creature_attacks import name_of_attack
from wasteland_engine.fallout.gear.modifications import Fitted, fitted_to, working_in_a_burst
from wasteland_engine.fallout.gear.types import BurstFigures, Weapon, WeaponFigures
from wasteland_engine.fallout.gear.weapons import figures_and_name, natural_weapons
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.combat import Aim
from wasteland_engine.fallout.tables.skills import TechniqueRow
from wasteland_engine.fallout.tables.weapons import GearCondition, Grip, SpecialAttack, WeaponKind
from wasteland_engine.fallout.types import Attribute, RuleSwitches

# The perks that let the weapon in the other hand join in.
_DOUBLE_SHOOTER: Final = "double-shooter"
_FIRE_AT_ONCE: Final = "fire-at-once"
_CHAIN_THROWER: Final = "chain-thrower"

_LARGE_BURST: Final = 10
_IN_ONE_HAND: Final = -20
_PISTOL_KINDS: Final = (WeaponKind.PISTOL, WeaponKind.ENERGY_SMALL)
_CLUB: Final = Weapon(kind=WeaponKind.MELEE, name="club", damage="1d6", action_points=4)
_MAIN: Final = WeaponSlot.MAIN
_OFFHAND: Final = WeaponSlot.OFFHAND
_MOUNT: Final = WeaponSlot.MOUNT
_SWING: Final = Technique.SWING
_THROWN: Final = WeaponKind.THROWN
_DAMAGED: Final = GearCondition.DAMAGED
_STRENGTH: Final = Attribute.STRENGTH
_TWO_HANDED: Final = Grip.TWO_HANDED
_PREFERS_TWO_HANDS: Final = Grip.TWO_HANDED_PREFERRED


class WeaponUse:
    """A weapon as it is being used. `slot` is None for a natural attack that the sheet does not list."""

    def __init__(self, attacker: Combatant, weapon: Weapon, slot: WeaponSlot | None = None) -> None:
        figures, self.name = figures_and_name(attacker.content, weapon)
        if slot is None and weapon.name:
            self.name = name_of_attack(attacker.sheet.creature, weapon)
        if attacker.advances:
            figures = as_trained(attacker, figures)
        self.wielder = attacker
        self.figures = figures
        self.slot = slot
        self.off_hand = (
            attacker.is_crippled("crippled-main-arm") and not figures.uses_leg and slot is not _MOUNT
        )
        self.thrown = figures.kind is _THROWN
        self.explodes = bool(figures.blast) or figures.grenade
        self.swung = False
        self.special: SpecialAttack | None = None
        self.techniques: tuple[TechniqueRow, ...] = ()
        # Whether those move the attacker, and whether they strike everyone on its way.
        self.leaps = self.sweeps = False
        # The rule that turns a total into rounds that hit; None for one shot, blow or throw.
        self.mode: Rule | None = None
        self.burst: BurstFigures | None = None
        # Whether it is a burst proper, and not a volley.
        self.sprays = False
        # What holds the hit modifier, damage bonus, range and AP of this mode.
        self.printed: WeaponFigures | BurstFigures = figures
        # The modifications that work in this mode.
        self.fitted: Fitted = fitted_to(attacker.content, weapon) if weapon.modifications else ()
        # What lets it fire without being set up.
        self.unbraced: Part | None = None
        # The weapon in the other hand, and the perk that lets it join in.
        self.twin: WeaponUse | None = None
        self.twin_perk: str | None = None

    def set_to_burst(self, burst: BurstFigures) -> None:
        self.burst = self.printed = burst
        if burst.volley or self.explodes or self.figures.line:
            self.mode = glossary.VOLLEYS
        else:
            self.mode = glossary.LARGE_BURSTS if burst.rounds >= _LARGE_BURST else glossary.SMALL_BURSTS
            self.sprays = True
        if self.fitted:
            self.fitted = working_in_a_burst(self.fitted, volley=not self.sprays)

    def situation(self, aim: Aim, opponent: Combatant | None = None, so: tuple[str, ...] = ()) -> Situation:
        """This use, as effects see it. `so` is what holds of the scene."""
        if aim is not UNAIMED:
            so += (effects.AIMED,)
        if self.sprays:
            so += (effects.BURST,)
        return Situation(so, weapon=self.figures, weapon_bonus=self.printed.damage_bonus, opponent=opponent)

    def unusable(
        self, cause: str, template: str, rule: Rule = glossary.USABLE_WEAPONS, **facts: Any
    ) -> Refusal:
        """Why this weapon, which is the template's `{item}`, cannot be so used."""
        return self.wielder.refusal(WEAPON_UNUSABLE, cause, rule, template, item=self.name, **facts)


def take_up(attacker: Combatant, attempt: Attempt, rules: RuleSwitches) -> WeaponUse:
    """The weapon for an attempt, in the mode that it calls for. Refuses an attacker who cannot so use it."""
    use = _on_the_mount(attacker) if attempt.from_mount else _choose(attacker, attempt.natural_attack)
    swung = attempt.technique is _SWING
    if swung and (use.figures.condition is not _DAMAGED or use.figures.natural):
        raise use.unusable(
            "not-damaged",
            "only a Damaged weapon is swung as a club, and not the {item}",
            glossary.SWUNG_WEAPON,
        )
    stances = attacker.content.stance_modifiers
    if (swung or use.figures.melee) and rules.stances and stances[attacker.stance].melee_modifier is None:
        raise attacker.refusal(
            CANNOT_ACT, "prone", glossary.STANCE_MODIFIERS, "{subject} cannot fight hand to hand while prone"
        )
    _require_working(attacker, use, attempt)
    if swung:
        return _as_club(attacker, use)
    if attempt.operation == ATTACK:
        _ready_single(attacker, use, attempt.technique)
    elif attempt.operation == BURST:
        _ready_burst(attacker, use, attempt)
    else:
        _ready_throw(attacker, use, attempt)
    if attempt.aim is not UNAIMED:
        if not use.figures.can_aim:
            raise use.unusable("no-aim", "the {item} cannot be aimed")
        if bars := attacker.effects(effects.CANNOT_AIM, use.situation(attempt.aim)):
            raise use.unusable("never-aims", "{subject} cannot aim the {item}", bars[0].rule)
    return use


def slot_in_use(attacker: Combatant) -> WeaponSlot:
    """The hand whose weapon attacks: the main one, unless that arm is crippled and the other holds one."""
    other = attacker.offhand_weapon
    return _OFFHAND if other and other.in_hand and attacker.is_crippled("crippled-main-arm") else _MAIN


def listed_natural_weapons(actor: Combatant) -> tuple[Weapon, ...]:
    """The natural attacks to offer unasked. A sheet with no `advances` does not expect the trained ones."""
    sheet = actor.sheet
    return natural_weapons(actor.content, sheet.race, sheet.creature, trained=actor.advances is not None)


def both_hands_operation(attacker: Combatant, figures: WeaponFigures) -> str | None:
    """How a character's perks would let it use this weapon together with another, if they would."""
    if figures.grenade:
        return THROW if attacker.rank(_CHAIN_THROWER) else None
    return BURST if figures.gun and (attacker.rank(_DOUBLE_SHOOTER) or attacker.rank(_FIRE_AT_ONCE)) else None


def grip_penalty(attacker: Combatant, use: WeaponUse) -> Part | None:
    """What having only one hand for the weapon takes off the hit chance."""
    if use.twin_perk == _FIRE_AT_ONCE:
        return attacker.perk_part(_FIRE_AT_ONCE, -attacker.perk_amount(_FIRE_AT_ONCE))
    if (
        use.figures.grip is _PREFERS_TWO_HANDS
        and use.slot is not _MOUNT
        and (held_in(attacker, _OFFHAND) or _lacks_an_arm(attacker))
    ):
        return Part(glossary.WEAPON_GRIP, say("In one hand"), _IN_ONE_HAND)
    return None


def condition_part(figures: WeaponFigures, value: int) -> Part:
    """What a weapon's state of repair adds to some figure."""
    return Part(glossary.WEAPON_CONDITION, say("{state} condition", state=title(figures.condition)), value)


def situation_against(opponent: Combatant | None, attack: Situation) -> Situation:
    """The same attack with another opponent, such as someone else whom its blast reaches."""
    if opponent is attack.opponent:
        return attack
    return Situation(attack.so, weapon=attack.weapon, weapon_bonus=attack.weapon_bonus, opponent=opponent)


def _choose(attacker: Combatant, natural_attack: str | None) -> WeaponUse:
    if attacker.is_crippled("crippled-main-arm") and (refused := why_armless(attacker, glossary.OFF_HAND)):
        raise refused
    if not natural_attack:
        slot = slot_in_use(attacker)
        if weapon := weapon_in(attacker, slot):
            return WeaponUse(attacker, weapon, slot)
    if added := attacker.content.added_natural_attacks:
        attacker.trace.budget.spend_work(added)
    for weapon in natural_weapons(
        attacker.content, attacker.sheet.race, attacker.sheet.creature, trained=True
    ):
        if not natural_attack or weapon.catalog_id == natural_attack:
            return WeaponUse(attacker, weapon)
    raise attacker.refusal(
        WEAPON_UNUSABLE,
        "not-natural",
        glossary.NATURAL_ATTACKS,
        "{subject} has no natural attack {item}, only {others}",
        item=natural_attack,
        others=listing([verbatim(weapon.catalog_id or "") for weapon in listed_natural_weapons(attacker)]),
    )


def _on_the_mount(attacker: Combatant) -> WeaponUse:
    if attacker.mounted_weapon is None:
        raise attacker.refusal(
            WEAPON_UNUSABLE, "nothing-mounted", glossary.USABLE_WEAPONS, "{subject} has no mounted weapon"
        )
    return WeaponUse(attacker, attacker.mounted_weapon, _MOUNT)


def _as_club(attacker: Combatant, damaged: WeaponUse) -> WeaponUse:
    club = WeaponUse(attacker, _CLUB, damaged.slot)
    club.name, club.off_hand, club.swung = named("club", "club"), damaged.off_hand, True
    return club


def _lacks_an_arm(attacker: Combatant) -> bool:
    crippled = attacker.is_crippled("crippled-main-arm") or attacker.is_crippled("crippled-off-arm")
    return crippled or bool(attacker.effects(effects.ONE_ARMED))


def _require_working(attacker: Combatant, use: WeaponUse, attempt: Attempt) -> None:
    weapon, figures = weapon_in(attacker, use.slot) if use.slot else None, use.figures
    if weapon is None:
        return
    if weapon.dropped:
        raise use.unusable("dropped", "the {item} must be picked up first")
    if attacker.attribute(_STRENGTH) < figures.min_strength:
        raise too_weak(attacker, use.name, figures.min_strength, glossary.USABLE_WEAPONS)
    if attempt.technique is _SWING:
        return
    if figures.condition is _DAMAGED:
        raise use.unusable("damaged", "the {item} must be repaired first")
    if weapon.jammed:
        raise use.unusable("jammed", "the {item} is jammed")
    if figures.grip is _TWO_HANDED and use.slot is not _MOUNT and _lacks_an_arm(attacker):
        if causes := attacker.effects(effects.ONE_ARMED):
            raise use.unusable(
                "one-armed", "{subject} has one hand, and needs two for the {item}", causes[0].rule
            )
        raise use.unusable(
            "crippled-arm", "{subject} needs two sound arms for the {item}", glossary.WEAPON_GRIP
        )
    if figures.set_up_rounds and not weapon.set_up:
        waivers = attacker.effects(effects.FIRES_UNBRACED, use.situation(attempt.aim))
        if not waivers:
            raise use.unusable("not-set-up", "the {item} must be set up first", glossary.SET_UP_TO_FIRE)
        use.unbraced = Part(waivers[0].rule, waivers[0].label, 0)


def _ready_single(attacker: Combatant, use: WeaponUse, technique: Technique | None) -> None:
    figures, rule = use.figures, glossary.DISARM_AND_TRIP
    if use.thrown:
        raise use.unusable("thrown-only", "the {item} can only be thrown")
    if figures.burst_only:
        raise use.unusable("burst-only", "the {item} can fire only bursts")
    if technique is None:
        return
    offered = [special for special in figures.special_attacks if special.kind.name == technique.name]
    if not offered:
        raise use.unusable(
            "no-technique",
            "no {technique} attack can be made with the {item}",
            rule,
            technique=title(technique),
        )
    use.special = offered[0]
    if (needed := offered[0].min_skill) and (skill := attacker.skill(figures.skill)) < needed:
        raise use.unusable(
            "skill-too-low",
            "{technique} needs a skill of {required}; {subject} has {available}",
            rule,
            technique=title(technique),
            required=needed,
            available=skill,
        )


def _ready_burst(attacker: Combatant, use: WeaponUse, attempt: Attempt) -> None:
    figures = use.figures
    if attempt.both_hands:
        pistols = figures.kind in _PISTOL_KINDS and figures.grip is Grip.ONE_HANDED
        lighter_perk = pistols and (attacker.rank(_DOUBLE_SHOOTER) > 0 or not attacker.rank(_FIRE_AT_ONCE))
        twin = _pair(attacker, use, attempt, _DOUBLE_SHOOTER if lighter_perk else _FIRE_AT_ONCE)
        if not figures.gun or evolve(twin, condition=figures.condition, name=figures.name) != figures:
            raise use.unusable(
                "not-a-pair", "the other hand needs a gun identical to the {item}, with the same ammunition"
            )
    elif figures.burst and not use.thrown:
        use.set_to_burst(figures.burst)
    else:
        raise use.unusable("no-burst", "the {item} cannot fire a burst or volley")


def _ready_throw(attacker: Combatant, use: WeaponUse, attempt: Attempt) -> None:
    if not use.thrown and (not use.explodes or use.figures.burst_only):
        raise use.unusable("no-throw", "the {item} cannot be thrown, or launch a single blast")
    if attempt.both_hands and not (
        _pair(attacker, use, attempt, _CHAIN_THROWER).grenade and use.figures.grenade
    ):
        raise use.unusable("not-a-pair", "the {item} and the weapon in the other hand must both be grenades")


def _pair(attacker: Combatant, use: WeaponUse, attempt: Attempt, perk: str) -> WeaponFigures:
    """Bring in the weapon of the other hand."""
    rule, other = require_perk(attacker, perk), attacker.offhand_weapon
    if other is None or use.slot is not _MAIN or _lacks_an_arm(attacker):
        raise use.unusable("one-weapon", "{subject} needs a weapon in each of two sound hands", rule)
    twin = WeaponUse(attacker, other, _OFFHAND)
    _require_working(attacker, twin, attempt)
    use.mode, use.twin, use.twin_perk = glossary.VOLLEYS, twin, perk
    return twin.figures
