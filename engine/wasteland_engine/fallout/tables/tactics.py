"""The rows of the table of temperaments."""

from typing import Annotated

from wasteland_engine.core.model import model
from wasteland_engine.fallout.types import Race


@model
class Temperament:
    """How a character who plays itself weighs its choices. These are ours, and not the book's."""

    temperament: Annotated[str, "Its id."]
    text: Annotated[str, "How it fights."]
    flees_below: Annotated[int, "It flees with under this percentage of its hit points; 0 for never."]
    holds_at_odds: Annotated[
        int | None,
        "But not while its side has this percentage of its enemies' hit points; null for whatever the odds.",
    ]
    caution: Annotated[
        int, "What harm to itself weighs, where harm to an enemy is 100. At 0 it takes no cover."
    ]
    loyalty: Annotated[int, "What harm to a friend weighs. From 100 up, it aids the dying."]
    aims: Annotated[bool, "Whether it aims at parts of the body."]
    uses_items: Annotated[bool, "Whether it uses stimpaks and first aid."]
    races: Annotated[tuple[Race, ...], "The races that have it, unless their `temperament` is given."] = ()
