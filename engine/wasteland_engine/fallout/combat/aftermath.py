"""What follows the damage: the row of a critical hit or a fumble, a disarm or a trip, and knockdowns."""

from typing import Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.fallout.character.afflictions import CRIPPLED_LEGS
from wasteland_engine.fallout.character.checks import roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import inflict
from wasteland_engine.fallout.character.equipment import SLOT_OF, held_in
from wasteland_engine.fallout.character.glossary import ACTION_POINTS_SPENT
from wasteland_engine.fallout.character.health import kill, wound_mortally
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.plan import Plan, percent_landed
from wasteland_engine.fallout.combat.scene import Scene, where
from wasteland_engine.fallout.combat.techniques import check_against
from wasteland_engine.fallout.combat.weapon_use import WeaponUse
from wasteland_engine.fallout.combat.wear import (
    RUINOUS_WEAR,
    destroy_helmet,
    jam_weapon,
    let_fall,
    spoil_ammunition,
    wear_armor,
    wear_weapon,
)
from wasteland_engine.fallout.combat.wounds import resists, roll_rounds
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.geometry import on_map
from wasteland_engine.fallout.map.glossary import WALLS
from wasteland_engine.fallout.tables.combat import CriticalRow, FumbleEffect
from wasteland_engine.fallout.tables.skills import TechniqueCheck, TechniqueRow
from wasteland_engine.fallout.tables.weapons import Grip, SpecialAttack, SpecialAttackKind
from wasteland_engine.fallout.types import Attribute, Position

_LEAST_KNOCKDOWN_DC: Final = 10
_BURST_KNOCKDOWN_FROM: Final = 50
_BURST_KNOCKDOWN_DC: Final = 12
_BURST_KNOCKDOWN_DC_PER_TENTH: Final = 2


def suffer_critical(plan: Plan, victim: Combatant, row: CriticalRow) -> None:
    attacker, rule = plan.attacker, glossary.CRITICAL_RULES[plan.attempt.aim]
    _harm_gear(victim, row, rule)
    if row.kills:
        kill(victim, rule)
    if row.mortal and not victim.is_dead:
        wound_mortally(victim, rule)
    if victim.is_dead:
        return
    if row.condition:
        inflict(victim, row.condition, rule, rounds=roll_rounds(attacker, row.duration))
    if row.cripples_leg:
        _cripple_leg(victim, rule)
    if row.knockback:
        _drive_back(plan.scene, victim, row.knockback, rule)


def suffer_fumble(attacker: Combatant, use: WeaponUse, effect: FumbleEffect) -> None:
    rule = glossary.FUMBLES
    if effect.loses_action_points and (left := attacker.action_points):
        attacker.action_points = 0
        attacker.event(
            ACTION_POINTS_SPENT, rule, "{subject} loses the remaining {amount} AP.", amount=left, state="lost"
        )
    if effect.knocked_down:
        inflict(attacker, "knocked-down", rule)
    if effect.cripples and not attacker.is_dead:
        if use.figures.uses_leg:
            _cripple_leg(attacker, rule)
        else:
            inflict(attacker, "crippled-off-arm" if use.off_hand else "crippled-main-arm", rule)
    if use.slot is None:
        return
    if effect.drops:
        let_fall(attacker, use.slot, rule)
    if effect.jams:
        jam_weapon(attacker, use.slot, rule)
    if effect.empties:
        spoil_ammunition(attacker, use.slot, rule)
    wear_weapon(attacker, use.slot, RUINOUS_WEAR if effect.ruins else effect.wear, rule)


def press_hit(plan: Plan, victim: Combatant, total: int) -> None:
    """The checks that a hit forces on its target."""
    attacker, use = plan.attacker, plan.use
    if use.special and not victim.is_dead:
        _try_special(victim, use.special)
    if use.techniques:
        for row in use.techniques:
            if row.check and not victim.is_dead:
                _try_technique(plan, victim, row, row.check)
    if use.mode is glossary.LARGE_BURSTS:
        if (tenths := (percent_landed(total) - _BURST_KNOCKDOWN_FROM) // 10) >= 0:
            burst_dc = _BURST_KNOCKDOWN_DC + _BURST_KNOCKDOWN_DC_PER_TENTH * tenths
            _knock_down(victim, burst_dc, glossary.BURST_KNOCKDOWN)
        return
    dc = use.figures.knockdown_dc
    if use.figures.knockdown is not None:
        dc = use.figures.knockdown + attacker.attribute(Attribute.STRENGTH)
    if dc is not None and dc >= _LEAST_KNOCKDOWN_DC:
        _knock_down(victim, dc, glossary.MELEE_KNOCKDOWN)
    if use.figures.knockback:
        _knock_back(plan.scene, victim, use.figures.knockback_dc or 0, use.figures.knockback)


def _knock_back(scene: Scene, victim: Combatant, dc: int, metres: str) -> None:
    rule = glossary.WEAPON_KNOCKBACK
    if not victim.is_down and not resists(victim, Attribute.ENDURANCE, dc, glossary.KNOCKBACK_CHECK, rule):
        _drive_back(scene, victim, metres, rule)


def _drive_back(scene: Scene, victim: Combatant, dice: str, rule: Rule) -> None:
    attacker = scene.attacker
    metres = max(attacker.trace.roll_total(glossary.KNOCKBACK, parse_dice(dice), attacker.ref), 0)
    if victim.position:
        if (room := _room_behind(scene, victim, victim.position, metres)) < metres:
            metres, rule = room, WALLS
        victim.move_to(on_map(scene.line.step(victim.position, metres)))
    victim.event(glossary.KNOCKED_BACK, rule, "{subject} is driven back {amount} m.", amount=metres)


def _room_behind(scene: Scene, victim: Combatant, start: Position, metres: int) -> int:
    """How many of the metres of a knockback are clear of solid walls, and of anyone who is conscious."""
    board = scene.setting.board
    if board is None:
        return metres
    taken = {
        board.square_of(where(each)) for each in scene.everyone if each is not victim and each.is_conscious
    }
    for gone in range(metres):
        place = on_map(scene.line.step(start, gone + 1))
        if not board.is_clear(start, place) or board.square_of(place) in taken:
            return gone
    return metres


def _harm_gear(victim: Combatant, row: CriticalRow, rule: Rule) -> None:
    if row.armor_wear:
        wear_armor(victim, row.armor_wear, rule)
    if row.destroys_helmet:
        destroy_helmet(victim, rule)
    if row.drops:
        slot, main = SLOT_OF[row.drops], victim.weapon
        in_both_hands = main and resolve_weapon(victim.content, main).grip is Grip.TWO_HANDED
        if in_both_hands and not held_in(victim, slot):
            slot = WeaponSlot.MAIN
        if held_in(victim, slot):
            let_fall(victim, slot, rule)
            wear_weapon(victim, slot, 1, rule)
    if row.ruins and held_in(victim, SLOT_OF[row.ruins]):
        wear_weapon(victim, SLOT_OF[row.ruins], RUINOUS_WEAR, rule)


def _cripple_leg(actor: Combatant, rule: Rule) -> None:
    if sound := [leg for leg in CRIPPLED_LEGS if not actor.has(leg)]:
        inflict(actor, sound[0], rule)


def _try_special(victim: Combatant, special: SpecialAttack) -> None:
    rule = glossary.DISARM_AND_TRIP
    if special.kind is SpecialAttackKind.TRIP:
        _knock_down(victim, special.dc, rule)
    elif (
        special.kind is SpecialAttackKind.DISARM
        and held_in(victim, WeaponSlot.MAIN)
        and not resists(victim, Attribute.STRENGTH, special.dc, glossary.DISARM, rule)
    ):
        let_fall(victim, WeaponSlot.MAIN, rule)


def _try_technique(plan: Plan, victim: Combatant, row: TechniqueRow, forced: TechniqueCheck) -> None:
    """No check is made that could change nothing."""
    rule = victim.content.technique_rules[row.technique]
    disarms = forced.disarms and held_in(victim, WeaponSlot.MAIN) is not None
    slays = forced.slays and not victim.has("mortally-wounded")
    condition = None if forced.condition == "knocked-down" and victim.is_down else forced.condition
    knockback = None if victim.is_down else forced.knockback
    if not (disarms or slays or condition or knockback):
        return
    if roll_check(
        victim, check_against(plan.use, row, forced, victim), glossary.TECHNIQUE_CHECK, rule
    ).success:
        return
    if disarms:
        let_fall(victim, WeaponSlot.MAIN, rule)
    if knockback:
        _drive_back(plan.scene, victim, knockback, rule)
    if condition:
        inflict(victim, condition, rule, rounds=roll_rounds(plan.attacker, forced.duration))
    if slays:
        wound_mortally(victim, rule)


def _knock_down(victim: Combatant, dc: int, rule: Rule) -> None:
    if not victim.is_down and not resists(victim, Attribute.ENDURANCE, dc, glossary.KNOCKDOWN, rule):
        inflict(victim, "knocked-down", rule)
