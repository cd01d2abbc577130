"""The three loot tables."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.gear import GearCondition


class LootQuality(Choice):
    """Which loot table is rolled on."""

    POOR = auto()
    AVERAGE = auto()
    EXCELLENT = auto()


@model
class LootRow:
    """A run of the d100 on one loot table."""

    row: Annotated[str, "Its table and its lowest face, such as `poor-61`."]
    quality: Annotated[LootQuality, "Its table."]
    lowest: Annotated[int, "The lowest face."]
    highest: Annotated[int, "The highest face."]
    condition: Annotated[GearCondition, "The condition of the find."]
    special: Annotated[bool, "Whether a weapon has a special property."]


def _table(quality: LootQuality, *tops: tuple[GearCondition, int, int]) -> tuple[LootRow, ...]:
    """From each condition's highest plain face, and its highest special one."""
    rows: list[LootRow] = []
    lowest = 1
    for condition, *highest_faces in tops:
        for special, highest in zip((False, True), highest_faces, strict=True):
            if highest >= lowest:
                key = f"{quality.label}-{lowest}"
                rows.append(
                    LootRow(
                        row=key,
                        quality=quality,
                        lowest=lowest,
                        highest=highest,
                        condition=condition,
                        special=special,
                    )
                )
                lowest = highest + 1
    return tuple(rows)


LOOT_TABLES = {
    LootQuality.POOR: _table(
        LootQuality.POOR,
        (GearCondition.DAMAGED, 60, 60),
        (GearCondition.DANGER, 79, 80),
        (GearCondition.BAD, 88, 90),
        (GearCondition.NORMAL, 98, 100),
    ),
    LootQuality.AVERAGE: _table(
        LootQuality.AVERAGE,
        (GearCondition.DAMAGED, 20, 20),
        (GearCondition.DANGER, 34, 35),
        (GearCondition.BAD, 48, 50),
        (GearCondition.NORMAL, 77, 80),
        (GearCondition.GOOD, 91, 95),
        (GearCondition.EXCELLENT, 98, 100),
    ),
    LootQuality.EXCELLENT: _table(
        LootQuality.EXCELLENT,
        (GearCondition.DAMAGED, 5, 5),
        (GearCondition.DANGER, 14, 15),
        (GearCondition.BAD, 28, 30),
        (GearCondition.NORMAL, 67, 70),
        (GearCondition.GOOD, 86, 90),
        (GearCondition.EXCELLENT, 97, 100),
    ),
}
LOOT_ROWS = tuple(row for table in LOOT_TABLES.values() for row in table)
