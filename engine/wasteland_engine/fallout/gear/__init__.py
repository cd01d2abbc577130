"""Weapons, armour and kit: the catalogue, what a client may send, and the figures that result."""

from wasteland_engine.fallout.gear.armor import Armor, ArmorFigures, resolve_armor
from wasteland_engine.fallout.gear.armor_design import ArmorThresholds
from wasteland_engine.fallout.gear.catalog import AMMUNITION, ARMOR, CATALOG, CHEMS, ITEMS, TRAPS, WEAPONS
from wasteland_engine.fallout.gear.catalog.rows import (
    CatalogChem,
    CatalogItem,
    CatalogTrap,
    ChemEffects,
    LockKind,
    TrapKind,
)
from wasteland_engine.fallout.gear.condition import ARMOR_CONDITIONS, WEAPON_CONDITIONS, GearCondition, worsen
from wasteland_engine.fallout.gear.effects import (
    AcidType,
    BlastRing,
    GasPayload,
    RingStatus,
    SpecialAttack,
    SpecialAttackKind,
)
from wasteland_engine.fallout.gear.item import Item, name_of, weapon_weight, weight_of
from wasteland_engine.fallout.gear.kinds import WEAPON_KINDS, Grip, WeaponKind
from wasteland_engine.fallout.gear.weapon import Weapon, natural_weapon, natural_weapons
from wasteland_engine.fallout.gear.weapon_design import WeaponBurst
from wasteland_engine.fallout.gear.weapon_figures import BurstFigures, WeaponFigures
from wasteland_engine.fallout.gear.weapon_resolution import resolve_weapon

__all__ = [
    "AMMUNITION",
    "ARMOR",
    "ARMOR_CONDITIONS",
    "CATALOG",
    "CHEMS",
    "ITEMS",
    "TRAPS",
    "WEAPONS",
    "WEAPON_CONDITIONS",
    "WEAPON_KINDS",
    "AcidType",
    "Armor",
    "ArmorFigures",
    "ArmorThresholds",
    "BlastRing",
    "BurstFigures",
    "CatalogChem",
    "CatalogItem",
    "CatalogTrap",
    "ChemEffects",
    "GasPayload",
    "GearCondition",
    "Grip",
    "Item",
    "LockKind",
    "RingStatus",
    "SpecialAttack",
    "SpecialAttackKind",
    "TrapKind",
    "Weapon",
    "WeaponBurst",
    "WeaponFigures",
    "WeaponKind",
    "name_of",
    "natural_weapon",
    "natural_weapons",
    "resolve_armor",
    "resolve_weapon",
    "weapon_weight",
    "weight_of",
    "worsen",
]
