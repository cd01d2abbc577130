"""Silent attacks from hiding."""

from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.hiding import is_hidden_from, reveal_to, reveal_to_all
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.weapon_use import WeaponUse
from wasteland_engine.fallout.tables.skills import SilentAttackRow
from wasteland_engine.fallout.tables.weapons import WeaponKind
from wasteland_engine.fallout.types import Skill


def silent_attack(attacker: Combatant, use: WeaponUse, target: Combatant | None) -> SilentAttackRow | None:
    """What stealth makes of an attack, if it is a silent one on someone whom the attacker is hidden from."""
    if not (target and is_hidden_from(attacker, target) and _is_silent(use)):
        return None
    rows, sneak = attacker.content.silent_attacks, attacker.skill(Skill.SNEAK)
    return next((row for row in reversed(rows) if row.min_skill <= sneak), rows[0])


def break_cover(attacker: Combatant, target: Combatant | None) -> None:
    if target:
        reveal_to(attacker, target, glossary.SILENT_ATTACKS)
    else:
        reveal_to_all(attacker, glossary.SILENT_ATTACKS)


def _is_silent(use: WeaponUse) -> bool:
    figures = use.figures
    listed = use.wielder.content.weapons.get(figures.catalog_id or "")
    if use.mode or use.explodes or use.sweeps or (listed and listed.loud):
        return False
    return figures.melee or use.thrown or figures.kind is WeaponKind.BOW or bool(figures.silent)
