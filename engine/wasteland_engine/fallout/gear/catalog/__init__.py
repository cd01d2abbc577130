"""The catalogue: every weapon, round, suit, chem, trap and item, by id and in the book's order."""

from wasteland_engine.fallout.gear.catalog import (
    ammunition,
    armor,
    big_guns,
    chems,
    close_weapons,
    energy_weapons,
    items,
    small_guns,
    thrown_weapons,
    traps,
)
from wasteland_engine.fallout.gear.catalog.rows import (
    CatalogAmmunition,
    CatalogArmor,
    CatalogChem,
    CatalogItem,
    CatalogTrap,
    CatalogWeapon,
)

WEAPONS: dict[str, CatalogWeapon] = {
    row.catalog_id: row
    for group in (close_weapons, small_guns, big_guns, energy_weapons, thrown_weapons)
    for row in group.ROWS
}
AMMUNITION = {row.catalog_id: row for row in ammunition.ROWS}
ARMOR = {row.catalog_id: row for row in armor.ROWS}
CHEMS = {row.catalog_id: row for row in chems.ROWS}
TRAPS = {row.catalog_id: row for row in traps.ROWS}
ITEMS = {row.catalog_id: row for row in items.ROWS}

CatalogRow = CatalogWeapon | CatalogAmmunition | CatalogArmor | CatalogChem | CatalogTrap | CatalogItem
CATALOG: dict[str, CatalogRow] = {**WEAPONS, **AMMUNITION, **ARMOR, **CHEMS, **TRAPS, **ITEMS}
"""Every row. Ids are unique across the six tables."""

CALIBERS = {row.caliber: row for row in reversed(ammunition.ROWS)}
"""Each calibre's first round, which a weapon is loaded with unless it says otherwise."""
