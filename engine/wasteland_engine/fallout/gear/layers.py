"""Laying the figures that a client sent over those of the catalogue."""

from collections.abc import Mapping
from typing import Any, TypeVar

from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.model import evolve

T = TypeVar("T")

# Sending a figure withdraws the catalogue's figures that would otherwise override it.
_WITHDRAWS = {
    "action_points": ("all_action_points",),
    "reload_action_points": ("reload_all_action_points",),
    "knockdown": ("knockdown_dc", "blade"),
    "knockdown_dc": ("blade",),
}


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


def look_up(table: Mapping[str, T], key: str, what: str, pointer: str) -> T:
    """A row of the catalogue, or an error that suggests the nearest."""
    if key not in table:
        raise InvalidInput.at(pointer, unknown(what, key, table))
    return table[key]
