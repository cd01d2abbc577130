"""The table of treasures, on which a Fortune Searcher and a Gambler of Jhvh both roll."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.world import glossary
from wasteland_engine.fallout.world.bands import row_for

_MONEY_PER_PIP = 100


class TreasureKind(Choice):
    """A kind of treasure. The GM picks the particular item."""

    MONEY = auto()
    AMMUNITION = auto()
    HAND_WEAPON = auto()
    SMALL_GUN = auto()
    ARMOR = auto()
    BIG_GUN = auto()
    ENERGY_WEAPON = auto()
    SUPPLIES = auto()


@model
class TreasureRow:
    """A run of the treasure d100."""

    kind: Annotated[TreasureKind, "What is found."]
    lowest: Annotated[int, "The lowest face."]
    highest: Annotated[int, "The highest face."]
    text: Annotated[str, "The find, in words."]


TREASURES = (
    TreasureRow(kind=TreasureKind.MONEY, lowest=1, highest=60, text="money"),
    TreasureRow(kind=TreasureKind.AMMUNITION, lowest=61, highest=70, text="ammunition"),
    TreasureRow(
        kind=TreasureKind.HAND_WEAPON, lowest=71, highest=75, text="an unarmed, melee or thrown weapon"
    ),
    TreasureRow(kind=TreasureKind.SMALL_GUN, lowest=76, highest=80, text="a small gun"),
    TreasureRow(kind=TreasureKind.ARMOR, lowest=81, highest=85, text="armour"),
    TreasureRow(kind=TreasureKind.BIG_GUN, lowest=86, highest=88, text="a big gun"),
    TreasureRow(kind=TreasureKind.ENERGY_WEAPON, lowest=89, highest=90, text="an energy weapon"),
    TreasureRow(kind=TreasureKind.SUPPLIES, lowest=91, highest=100, text="chems or equipment"),
)


@model
class Treasure:
    """Something found or won."""

    finder: Annotated[str, "The ref of whoever came by it."]
    kind: Annotated[TreasureKind, "What it is."]
    money: Annotated[int | None, "How much, if it is money."]


def roll_treasure(actor: Actor, rule: Rule, extra_money: int = 0) -> Treasure:
    """Roll on the table, and record the find under the rule that earned it."""
    row = row_for(TREASURES, actor.trace.roll(glossary.TREASURE, 100, actor.ref))
    money = None
    if row.kind is TreasureKind.MONEY:
        money = (
            _MONEY_PER_PIP * sum(actor.trace.roll_each(glossary.TREASURE_MONEY, 2, 10, actor.ref))
            + extra_money
        )
    found = row.text if money is None else f"{money:,} in {row.text}"
    actor.event(glossary.TREASURE_FOUND, rule, f"comes by {found}", money)
    return Treasure(finder=actor.ref, kind=row.kind, money=money)
