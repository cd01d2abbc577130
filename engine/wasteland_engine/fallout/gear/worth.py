"""What things are worth."""

from fractions import Fraction
from typing import NamedTuple

from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.armor import resolve_armor
from wasteland_engine.fallout.gear.inventory import number_in, pack_size_of
from wasteland_engine.fallout.gear.modifications import fitted_to
from wasteland_engine.fallout.gear.types import Item
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.tables.loot import SpecialProperty


class Valuation(NamedTuple):
    """The terms of one thing's worth: `listed` times both percentages, plus its `parts`."""

    listed: Fraction
    condition_percent: int
    special_percent: int
    parts: int


def valuation_of(content: Content, item: Item, special: SpecialProperty | None = None) -> Valuation | None:
    """None for a thing with no value. A loose round has its share of a pack's."""
    listed, pack_size, percent, parts = None, 1, 100, 0
    if item.weapon:
        weapon = resolve_weapon(content, item.weapon)
        listed, percent = weapon.value, content.weapon_conditions[weapon.condition].value_percent
        parts = sum([row.value or 0 for row in fitted_to(content, item.weapon)]) if percent else 0
        special = special or item.weapon.special_property
    elif item.armor:
        armor = resolve_armor(content, item.armor)
        listed, percent = armor.value, content.armor_conditions[armor.condition].value_percent
    elif item.catalog_id:
        listed, pack_size = content.catalog[item.catalog_id].value, pack_size_of(content, item.catalog_id)
    if item.value is not None:
        listed, pack_size = item.value, 1
    if listed is None:
        return None
    special_percent = content.special_properties[special].value_percent if special else 100
    return Valuation(Fraction(listed, pack_size), percent, special_percent, parts)


def worth_of(content: Content, item: Item) -> Fraction | None:
    """Exactly what a whole stack is worth, if it has a value."""
    terms = valuation_of(content, item)
    if terms is None:
        return None
    each = terms.listed * Fraction(terms.condition_percent * terms.special_percent, 100 * 100) + terms.parts
    return each * number_in(item)
