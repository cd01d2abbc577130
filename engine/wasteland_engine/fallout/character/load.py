"""What a character carries, in pounds."""

from wasteland_engine.core.model import MAX_INT
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.gear import resolve_armor, weapon_weight, weight_of


def carried_weight(sheet: Character) -> int:
    """Armour, the three weapons unless they were dropped, and the inventory."""
    weapons = (sheet.weapon, sheet.offhand_weapon, sheet.backpack_weapon)
    pounds = (
        (resolve_armor(sheet.armor).weight if sheet.armor else 0)
        + sum(weapon_weight(weapon) for weapon in weapons if weapon and not weapon.dropped)
        + sum(map(weight_of, sheet.inventory or ()))
    )
    return min(pounds, MAX_INT)
