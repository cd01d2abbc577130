"""The Fallout game's gear tables."""

from wasteland_engine.fallout import gear
from wasteland_schema.rows import Area, Table

AREA = Area(
    game="fallout",
    title="Gear",
    tables=(
        Table("weapons", "Every weapon and natural attack.", gear.WEAPONS.values()),
        Table("ammunition", "Every round, cell, shell and fuel.", gear.AMMUNITION.values()),
        Table("armor", "Every suit of armour, with its helmet.", gear.ARMOR.values()),
        Table("chems", "Every drug and medicine.", gear.CHEMS.values()),
        Table("traps", "Every alarm, trap, mine and explosive charge.", gear.TRAPS.values()),
        Table("items", "Tools and other kit.", gear.ITEMS.values()),
        Table("weapon-kinds", "What each kind of weapon gives by default.", gear.WEAPON_KINDS.values()),
        Table("weapon-conditions", "What each condition does to a weapon.", gear.WEAPON_CONDITIONS.values()),
        Table("armor-conditions", "What each condition does to armour.", gear.ARMOR_CONDITIONS.values()),
    ),
)
