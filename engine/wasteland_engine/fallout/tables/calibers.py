"""The ways in which people write a calibre."""

import re
from collections.abc import Iterable

from wasteland_engine.core.spelling import fold, name_key
from wasteland_engine.fallout.tables.gear import CatalogAmmunition

Spelling = tuple[str, str]
_NUMBER = re.compile("[0-9]+")


def spelling_of(caliber: str) -> Spelling:
    """Its numbers tell 10.5mm from 105mm, once the punctuation is gone."""
    return " ".join(_NUMBER.findall(fold(caliber))), name_key(caliber)


def spellings_of(first_rounds: Iterable[CatalogAmmunition]) -> dict[Spelling, str]:
    """Each calibre by each of its spellings. Where two share one, the earlier keeps it."""
    spellings: dict[Spelling, str] = {}
    for row in first_rounds:
        number, _, unit = row.caliber.rpartition("-")
        # ".45" is plain enough, but ".40" is no 40mm grenade.
        short = [number, f"{number} caliber"] if unit in ("cal", "gauge", "magnum") else []
        for spelling in (row.caliber, row.name, *short):
            spellings.setdefault(spelling_of(spelling), row.caliber)
    return spellings
