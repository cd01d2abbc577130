"""Finding a row of the catalogue, and laying the figures that a client sent over it."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, TypeVar

from wasteland_engine.core.errors import InvalidInput, needs_pack, unknown
from wasteland_engine.core.model import evolve
from wasteland_engine.core.packs import is_of_a_missing_pack
from wasteland_engine.core.spelling import name_key
from wasteland_engine.core.text import Text, named, say
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.tables.calibers import spelling_of
from wasteland_engine.fallout.tables.weapons import WeaponDesign

_MOST_NAMED = 100  # of the calibres or rounds, in an error
_ENDINGS = ("", "round", "rounds", "bullet", "bullets", "shell", "shells", "ammo", "ammunition")
# How a singular and its plural end: nail, torch, battery.
_PLURALS = (("", "s"), ("", "es"), ("y", "ies"))
T = TypeVar("T")
# Sending a figure withdraws the catalogue's figures that would otherwise override it.
_WITHDRAWS = {
    "action_points": ("all_action_points",),
    "reload_action_points": ("reload_all_action_points",),
    "knockdown": ("knockdown_dc", "blade"),
    "knockdown_dc": ("blade",),
}


def listed_caliber(content: Content, typed: str) -> str | None:
    """The catalogue's id for a calibre such as `.44 Magnum` or `10 MM`, if it has one."""
    return typed if typed in content.calibers else content.caliber_spellings.get(spelling_of(typed))


def check_caliber(content: Content, weapon: WeaponDesign) -> None:
    """Raise for a calibre that is neither listed nor fit to be the weapon's own."""
    typed = weapon.caliber
    if typed is None or listed_caliber(content, typed):
        return
    if weapon.catalog_id and typed == content.weapons[weapon.catalog_id].caliber:
        return  # a pack's row may have a calibre of its own
    known = list(islice(content.calibers, _MOST_NAMED))
    if typed in content.ammunition:
        raise InvalidInput.at(
            "/caliber", say("{typed!r} is one kind of round; send it as `ammunition`", typed=typed)
        )
    if weapon.catalog_id or not name_key(typed):
        raise InvalidInput.at("/caliber", unknown(say("caliber"), typed, known))
    # It would lose the round's dice to a slip of the finger, and nothing would say so.
    if weapon.damage is None:
        why = unknown(say("caliber"), typed, known)
        raise InvalidInput.at(
            "/caliber", say("{why} (a calibre of the weapon's own needs its `damage` too)", why=why)
        )


def names_of_rounds(caliber: str) -> set[str]:
    """The keys of what an inventory may call the rounds of a weapon's own calibre, such as `.38 rounds`."""
    key = name_key(caliber)
    forms = {key}
    for one, many in _PLURALS:
        forms |= {key.removesuffix(old) + new for old, new in ((one, many), (many, one)) if key.endswith(old)}
    return {form + ending for form in forms for ending in _ENDINGS}


def overlay(base: T, figures: Mapping[str, Any]) -> T:
    """A copy of a model, with each of these figures that is not None in place of its own."""
    sent = {name: value for name, value in figures.items() if value is not None}
    withdrawn = {other: None for name in sent for other in _WITHDRAWS.get(name, ())}
    model: Any = base
    layered: T = evolve(model, **(withdrawn | sent))
    return layered


def first(*choices: T | None, default: T) -> T:
    """The first choice that was given. Zero and false count as given."""
    return next((choice for choice in choices if choice is not None), default)


def look_up(table: Mapping[str, T], key: str, what: Text, pointer: str) -> T:
    """A row of the catalogue, or an error that suggests the nearest."""
    if key not in table:
        if is_of_a_missing_pack(key, table):
            raise InvalidInput(needs_pack(pointer, key))
        raise InvalidInput.at(pointer, unknown(what, key, table))
    return table[key]


def check_ammunition(content: Content, weapon: WeaponDesign, ammunition: str, pointer: str) -> None:
    """Raise unless the weapon takes this round. A GM's own weapon with no calibre takes any."""
    offered = look_up(content.ammunition, ammunition, say("ammunition"), pointer)
    listed = content.weapons[weapon.catalog_id] if weapon.catalog_id else WeaponDesign()
    typed = weapon.caliber or listed.caliber
    caliber = listed_caliber(content, typed) if typed else None
    if caliber is None and typed:
        raise InvalidInput.at(
            pointer,
            say(
                "{ammunition!r} is the wrong calibre; this weapon takes {caliber!r}",
                ammunition=ammunition,
                caliber=typed,
            ),
        )
    if caliber is None and weapon.catalog_id:
        raise InvalidInput.at(
            pointer, say("no ammunition goes in the {name}", name=named(weapon.catalog_id, listed.name or ""))
        )
    if caliber not in (None, offered.caliber):
        rounds = (row.catalog_id for row in content.ammunition.values() if row.caliber == caliber)
        fitting = ", ".join(islice(rounds, _MOST_NAMED))
        raise InvalidInput.at(
            pointer,
            say(
                "{ammunition!r} is the wrong calibre; this weapon takes {rounds}",
                ammunition=ammunition,
                rounds=fitting,
            ),
        )
