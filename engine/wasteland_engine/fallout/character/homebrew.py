"""What a character has from packs: whether they are here, and what their effects cost to work out."""

from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass
from typing import Any, Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, Problem, needs_pack
from wasteland_engine.core.model import camel
from wasteland_engine.core.packs import pack_of
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.types import Character, Sheet
from wasteland_engine.fallout.content import Content

MOST_EFFECTS: Final = 2_000  # each is a part of every sum that it bears on
_ID_FIELDS: Final = frozenset(
    ("catalog_id", "ammunition", "creature", "perk", "trait", "background", "kind", "chem", "attack")
)


def require_packs(content: Content, sent: Character, pointer: str) -> None:
    """Refuse a character that names a row of a missing pack. In the library, no decoder has done so."""
    if not content.ids.issuperset(_ids_of(sent)) and (problems := list(_missing(content, sent, pointer))):
        raise InvalidInput(*problems)


def has_passing_homebrew(sent: Character) -> bool:
    """Whether its armour, a chem or a condition is a pack's, and so may have any effect that a perk can."""
    keys = [sent.armor.catalog_id if sent.armor else None, *[each.chem for each in sent.chems]]
    return any(pack_of(key) for key in [*keys, *[each.kind for each in sent.conditions]])


def work_of_sheet(content: Content, sheet: Sheet, pointer: str) -> int:
    """A row of the base game has few effects, which the price of its figures covers."""
    keys = {sheet.armor.catalog_id if sheet.armor else None, *sheet.allied_perks}
    if sheet.perks:
        keys.update([held.perk for held in sheet.perks])
    if sheet.chems or sheet.traits or sheet.backgrounds:
        keys.update([dose.chem for dose in sheet.chems], [held.trait for held in sheet.traits or ()])
        keys.update([held.background for held in sheet.backgrounds or ()])
    return _work_of(content, keys, pointer)


def work_of_conditions(content: Content, conditions: Sequence[Condition], pointer: str) -> int:
    return _work_of(content, {each.kind for each in conditions}, f"{pointer}/conditions")


def _work_of(content: Content, keys: set[str | None], pointer: str) -> int:
    counts = content.effect_counts
    if counts.keys().isdisjoint(keys):
        return 0
    number = sum([counts.get(key or "", 0) for key in keys])
    if number > MOST_EFFECTS:
        why = say(
            "has {number:,} effects from packs, and can have {most:,}", number=number, most=MOST_EFFECTS
        )
        raise InvalidInput.at(pointer, why)
    # Many also slow every later sum, which is paid for as if it had few parts.
    return work.EFFECT * number + number * number // work.EFFECT_PAIRS_PER_UNIT


def _ids_of(sent: Character) -> list[str | None]:
    ids = [sent.creature, sent.armor.catalog_id if sent.armor else None]
    for weapon in (sent.weapon, sent.offhand_weapon, sent.backpack_weapon, sent.mounted_weapon):
        if weapon:
            ids += (weapon.catalog_id, weapon.ammunition)
    for item in sent.inventory or ():
        ids.append(item.catalog_id)
        if item.weapon:
            ids += (item.weapon.catalog_id, item.weapon.ammunition)
        if item.armor:
            ids.append(item.armor.catalog_id)
    if sent.perks:
        ids += [each.perk for each in sent.perks]
    if sent.conditions:
        ids += [each.kind for each in sent.conditions]
    if sent.traits or sent.backgrounds:
        ids += [each.trait for each in sent.traits or ()] + [
            each.background for each in sent.backgrounds or ()
        ]
    if sent.chems or sent.addictions:
        ids += [each.chem for each in sent.chems] + [each.chem for each in sent.addictions]
    if sent.advances:
        ids += [each.attack for each in sent.advances]
    return ids


def _missing(content: Content, model: Any, pointer: str) -> Iterator[Problem]:
    for name, value in vars(model).items():
        at = f"{pointer}/{camel(name)}"
        if isinstance(value, str):
            if name in _ID_FIELDS and content.lacks_pack_of(value):
                yield needs_pack(at, value)
        elif is_dataclass(value):
            yield from _missing(content, value, at)
        elif isinstance(value, tuple | list):
            for place, item in enumerate(value):
                if is_dataclass(item):
                    yield from _missing(content, item, f"{at}/{place}")
