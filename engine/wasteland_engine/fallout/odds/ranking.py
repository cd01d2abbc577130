"""Everything that a character could do to one target, best first."""

from collections.abc import Callable
from functools import partial

from wasteland_engine.core.envelope import Request
from wasteland_engine.core.errors import Corrected, Refusal
from wasteland_engine.core.text import Text, say, term
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import weapon_in
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.character.techniques import listed_techniques
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat.attempt import ATTACK, BURST, THROW, UNAIMED, Attempt
from wasteland_engine.fallout.combat.plan import plan_attack
from wasteland_engine.fallout.combat.scene import Scene
from wasteland_engine.fallout.combat.techniques import combinations_for, names_of
from wasteland_engine.fallout.combat.types import Technique
from wasteland_engine.fallout.combat.weapon_use import (
    both_hands_operation,
    listed_natural_weapons,
    slot_in_use,
)
from wasteland_engine.fallout.gear.creature_attacks import name_of_attack
from wasteland_engine.fallout.gear.types import Weapon
from wasteland_engine.fallout.gear.weapons import name_of_weapon, resolve_weapon
from wasteland_engine.fallout.odds.chances import Odds, percent
from wasteland_engine.fallout.tables.combat import Aim
from wasteland_engine.fallout.tables.skills import TechniqueRow
from wasteland_engine.fallout.tables.weapons import GearCondition, SpecialAttackKind, WeaponKind
from wasteland_engine.fallout.turn.hands import swap_weapons


class WayToAttack:
    """An attempt with some weapon, and the slot that it must first be swapped from, if any."""

    def __init__(self, label: Text, attempt: Attempt, swap: WeaponSlot | None) -> None:
        self.label = label
        self.attempt = attempt
        self.swap = swap


class Weighed:
    """An option that the rules allow. Its `cost` includes the swap's."""

    def __init__(self, option: WayToAttack, odds: Odds, cost: int) -> None:
        self.option = option
        self.odds = odds
        self.cost = cost
        self.per_point = odds.mean_damage / cost


class Ranking:
    """The options in a scene by damage per AP and by the chance to kill, and those that are refused."""

    def __init__(self, scene: Scene) -> None:
        weighed: list[Weighed] = []
        self.refused: list[tuple[WayToAttack, Refusal]] = []
        for option in options_of(scene.attacker):
            try:
                weighed.append(_weigh(scene, option))
            except Corrected:
                raise  # it refuses the request, and not this option
            except Refusal as refused:
                self.refused.append((option, refused))
        self.by_damage = sorted(weighed, key=lambda each: (each.per_point, each.odds.kill), reverse=True)
        self.by_kill = sorted(self.by_damage, key=lambda each: each.odds.kill, reverse=True)


def options_of(attacker: Combatant) -> list[WayToAttack]:
    """Each use of each weapon carried and each natural attack, whether or not the rules allow it now."""
    content, slot, options = attacker.content, slot_in_use(attacker), []
    had = listed_techniques(attacker)
    if weapon := weapon_in(attacker, slot):
        figures = resolve_weapon(content, weapon)
        options += _uses_of(attacker, had, weapon)
        if attacker.offhand_weapon and (operation := both_hands_operation(attacker, figures)):
            label = say("{item}, both hands", item=name_of_weapon(content, weapon))
            options.append(WayToAttack(label, Attempt(operation, both_hands=True), None))
    # A swap fills the main hand, which is no help to someone who must fight with the other.
    if slot is WeaponSlot.MAIN:
        for swap in (WeaponSlot.OFFHAND, WeaponSlot.BACKPACK):
            if spare := weapon_in(attacker, swap):
                options += _uses_of(attacker, had, spare, swap)
    if attacker.mounted_weapon:
        for use in _uses_of(attacker, had, attacker.mounted_weapon):
            label = say("{attack}, from the mount", attack=use.label)
            options.append(WayToAttack(label, use.attempt._replace(from_mount=True), None))
    for natural in listed_natural_weapons(attacker):
        options += _uses_of(attacker, had, natural, natural_attack=natural.catalog_id)
    return options


def summarize_ranking(attacker: Combatant, ranking: Ranking) -> Text:
    if not ranking.by_damage:
        _, why = ranking.refused[0]
        return say("{subject} has no attack to make: {why}.", subject=attacker.name, why=why.text)
    best, deadliest = ranking.by_damage[0], ranking.by_kill[0]
    return say(
        "Best for damage, at {damage:.1f} for each AP: {best}. Best for a kill, at {chance}: {deadliest}.",
        damage=float(best.per_point),
        best=best.option.label,
        chance=percent(deadliest.odds.kill),
        deadliest=deadliest.option.label,
    )


def _uses_of(
    attacker: Combatant,
    had: list[TechniqueRow],
    weapon: Weapon,
    swap: WeaponSlot | None = None,
    natural_attack: str | None = None,
) -> list[WayToAttack]:
    content = attacker.content
    figures, options = resolve_weapon(content, weapon), []
    name, aims = name_of_weapon(content, weapon), list(Aim) if figures.can_aim else [UNAIMED]
    if natural_attack and weapon.name:
        name = name_of_attack(attacker.sheet.creature, weapon)
    operation = THROW if figures.kind is WeaponKind.THROWN else ATTACK
    techniques: list[Technique | None] = [] if figures.burst_only else [None]
    if figures.condition is GearCondition.DAMAGED:
        operation, techniques, aims = ATTACK, [Technique.SWING], list(Aim)
    elif figures.burst and operation == ATTACK:
        label = say("{item}, volley", item=name) if figures.burst.volley else say("{item}, burst", item=name)
        options.append(WayToAttack(label, Attempt(BURST), swap))
    # To disarm or trip adds AP and no damage, so it could only rank below the plain attack.
    if None in techniques and any(each.kind is SpecialAttackKind.PIERCE for each in figures.special_attacks):
        techniques.append(Technique.PIERCE)
    for technique in techniques:
        how = say("{item}, {technique}", item=name, technique=term(technique)) if technique else name
        options += _aimed(how, Attempt(operation, UNAIMED, technique, natural_attack), aims, swap)
    if had and operation == ATTACK and None in techniques:
        for rows in combinations_for(attacker, figures, had):
            how, chosen = (
                say("{item}, {technique}", item=name, technique=names_of(rows)),
                tuple([row.technique for row in rows]),
            )
            attempt = Attempt(ATTACK, natural_attack=natural_attack, techniques=chosen)
            options += _aimed(how, attempt, aims if all(row.can_aim for row in rows) else [UNAIMED], swap)
    return options


def _aimed(how: Text, attempt: Attempt, aims: list[Aim], swap: WeaponSlot | None) -> list[WayToAttack]:
    return [
        WayToAttack(how, attempt, swap)
        if aim is UNAIMED
        else WayToAttack(
            say("{attack}, at the {location}", attack=how, location=term(aim)),
            attempt._replace(aim=aim),
            swap,
        )
        for aim in aims
    ]


def _weigh(scene: Scene, option: WayToAttack) -> Weighed:
    cost = 0
    if option.swap:
        double, cost = double_after(scene.attacker, partial(swap_weapons, slot=option.swap))
        scene = Scene(
            double, scene.target, scene.bystanders, scene.setting, scene.line, scene.distance, scene.company
        )
    plan = plan_attack(scene, option.attempt)
    return Weighed(option, Odds(plan), cost + plan.cost.points)


def double_after(attacker: Combatant, rule: Callable[[Combatant], int]) -> tuple[Combatant, int]:
    """A copy of the attacker that has done something first, such as to swap weapons, and the AP it took.

    It acts alone and off the record, as in an operation of its own, and then takes the attacker's place.
    """
    trace, sheet = attacker.trace, attacker.sheet
    double = load_one(Trace(Request(), trace.budget), attacker.content, attacker.to_character(), attacker.ref)
    double.place = attacker.place
    cost = rule(double)
    double.trace = trace
    double.allies = attacker.allies and [double if ally is attacker else ally for ally in attacker.allies]
    double.update(allied_perks=sheet.allied_perks, spurned_perks=sheet.spurned_perks)
    return double, cost
