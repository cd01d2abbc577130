"""What barbs, a lashed charge and a coating do once the weapon that has them hits."""

from collections import defaultdict
from typing import Final

from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import Dice, parse_dice
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import put, weapon_in
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.damage import (
    Strike,
    Twist,
    Warhead,
    blast_strikes,
    direct_strikes,
    warhead_of_trap,
)
from wasteland_engine.fallout.combat.plan import Plan
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.combat.wounds import deal
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.tables.gear import CatalogModification
from wasteland_engine.fallout.types import DamageType

_PAST_THE_ARMOR: Final = Twist(ignores_threshold=glossary.MODIFICATIONS)


def tearing_strikes(plan: Plan, victim: Combatant) -> list[Strike]:
    """The one roll, if any, that follows a hit that did damage."""
    torn = [parse_dice(row.tearing_damage) for row in plan.use.fitted if row.tearing_damage]
    if not torn:
        return []
    dice = Dice()
    for each in torn:
        dice = dice.plus(each)
    barbs = Warhead(dice, DamageType.NORMAL)
    return direct_strikes(barbs, victim, glossary.TEARING_DAMAGE, glossary.MODIFICATIONS, _PAST_THE_ARMOR)


def charges_of(plan: Plan) -> list[Warhead]:
    """What a hit will set off."""
    rows = [plan.attacker.content.traps[row.charge] for row in plan.use.fitted if row.charge]
    return [warhead_of_trap(row, name_of_row(row), glossary.MODIFICATIONS) for row in rows]


def charge_strikes(plan: Plan, victim: Combatant, actors: list[Combatant]) -> list[Strike]:
    """The blast of each charge that a hit sets off on its victim, tried on `actors` alone."""
    purpose, rule, board = glossary.CHARGE_DAMAGE, glossary.MODIFICATIONS, plan.scene.setting.board
    return [
        strike
        for charge in charges_of(plan)
        for strike in blast_strikes(charge, where(victim), actors, {}, purpose, rule, board)
    ]


def deal_with_fittings(
    plan: Plan, victim: Combatant, strikes: list[Strike]
) -> tuple[defaultdict[Combatant, int], int]:
    """Deal a hit and all that follows it. Returns what each lost to the hit, and the victim to the rest."""
    attacker = plan.attacker
    # As with any damage, these are worked out before anyone is harmed.
    tearing, blast = tearing_strikes(plan, victim), charge_strikes(plan, victim, plan.scene.everyone)
    losses = deal(attacker.trace, strikes, attacker.ref)
    wounded = losses[victim] > 0
    for row in plan.use.fitted:
        if row.charge or (row.carries_dose and wounded):
            _use_up(plan, row)
    return losses, deal(attacker.trace, tearing + blast if wounded else blast, attacker.ref)[victim]


def _use_up(plan: Plan, row: CatalogModification) -> None:
    attacker, slot = plan.attacker, plan.use.slot
    if slot and (weapon := weapon_in(attacker, slot)):
        left = tuple([each for each in weapon.modifications or () if each.modification != row.catalog_id])
        put(attacker, slot, evolve(weapon, modifications=left or None))
        attacker.event(
            glossary.MODIFICATION_USED,
            glossary.MODIFICATIONS,
            "The {cause} on {subject}'s {item} is used up.",
            cause=name_of_row(row),
            item=plan.use.name,
        )
