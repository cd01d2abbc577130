"""Finding a row of the catalogue, and laying the figures that a client sent over it."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.model import evolve
from wasteland_engine.core.spelling import fold, name_key
from wasteland_engine.core.text import Text, named, say
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.tables.weapons import WeaponDesign

_NUMBER = re.compile("[0-9]+")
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


def _numbers(caliber: str) -> str:
    """What tells 10.5mm from 105mm, once the punctuation is gone."""
    return " ".join(_NUMBER.findall(fold(caliber)))


def _spellings(content: Content) -> dict[tuple[str, str], str]:
    """Each calibre, by the numbers and the key of each way in which people write it."""
    spellings: dict[tuple[str, str], str] | None = content.cache.get("calibers")
    if spellings is None:
        spellings = {}
        for caliber, row in content.calibers.items():
            number, _, unit = caliber.rpartition("-")
            # ".45" is plain enough, but ".40" is no 40mm grenade.
            short = [number, f"{number} caliber"] if unit in ("cal", "gauge", "magnum") else []
            for spelling in (caliber, row.name, *short):
                spellings[_numbers(spelling), name_key(spelling)] = caliber
        content.remember("calibers", spellings)
    return spellings


def listed_caliber(content: Content, typed: str) -> str | None:
    """The catalogue's id for a calibre such as `.44 Magnum` or `10 MM`, if it has one."""
    return typed if typed in content.calibers else _spellings(content).get((_numbers(typed), name_key(typed)))


def check_caliber(content: Content, weapon: WeaponDesign) -> None:
    """Raise for a calibre that is neither listed nor fit to be the weapon's own."""
    typed = weapon.caliber
    if typed is None or listed_caliber(content, typed):
        return
    if typed in content.ammunition:
        raise InvalidInput.at(
            "/caliber", say("{typed!r} is one kind of round; send it as `ammunition`", typed=typed)
        )
    if weapon.catalog_id or not name_key(typed):
        raise InvalidInput.at("/caliber", unknown(say("caliber"), typed, content.calibers))
    # It would lose the round's dice to a slip of the finger, and nothing would say so.
    if weapon.damage is None:
        why = unknown(say("caliber"), typed, content.calibers)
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
        raise InvalidInput.at(pointer, unknown(what, key, table))
    return table[key]


def check_ammunition(content: Content, weapon: WeaponDesign, ammunition: str, pointer: str) -> None:
    """Raise unless the weapon takes this round. A GM's own weapon with no calibre takes any."""
    offered = look_up(content.ammunition, ammunition, say("ammunition"), pointer)
    listed = content.weapons[weapon.catalog_id] if weapon.catalog_id else WeaponDesign()
    caliber = listed_caliber(content, weapon.caliber) if weapon.caliber else listed.caliber
    if caliber is None and weapon.caliber:
        raise InvalidInput.at(
            pointer,
            say(
                "{ammunition!r} is the wrong calibre; this weapon takes {caliber!r}",
                ammunition=ammunition,
                caliber=weapon.caliber,
            ),
        )
    if caliber is None and weapon.catalog_id:
        raise InvalidInput.at(
            pointer, say("the {name} takes no ammunition", name=named(weapon.catalog_id, listed.name or ""))
        )
    if caliber not in (None, offered.caliber):
        fitting = ", ".join(row.catalog_id for row in content.ammunition.values() if row.caliber == caliber)
        raise InvalidInput.at(
            pointer,
            say(
                "{ammunition!r} is the wrong calibre; this weapon takes {rounds}",
                ammunition=ammunition,
                rounds=fitting,
            ),
        )
