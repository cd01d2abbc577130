"""The public types of loot, treasure and prices."""

from typing import Annotated

from wasteland_engine.core.envelope import Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.model import Limited, model
from wasteland_engine.fallout.character.types import Character, Others
from wasteland_engine.fallout.gear.types import Armor, Item, Weapon
from wasteland_engine.fallout.tables.loot import LootQuality, SpecialProperty, TreasureKind
from wasteland_engine.fallout.tables.weapons import GearCondition


@model
class Treasure:
    """Something found or won."""

    finder: Annotated[str, "The ref of whoever came by it."]
    kind: Annotated[TreasureKind, "What it is."]
    money: Annotated[int | None, "How much, if it is money."]


@model
class LootInput(RollingRequest):
    """What there is to take."""

    quality: Annotated[LootQuality, "Which table to roll on."] = LootQuality.AVERAGE
    bodies: Annotated[Others, "The dead or senseless, who give up their gear, inventory and money."] = ()
    weapons: Annotated[tuple[Weapon, ...], Limited("combatants"), "Weapons that lie loose."] = ()
    armor: Annotated[tuple[Armor, ...], Limited("combatants"), "Suits of armour that lie loose."] = ()
    searcher: Annotated[Character | None, "In a fight, whoever searches, at 4 AP a body."] = None
    keep_condition: Annotated[
        bool, "Whether gear comes out no better than it was: `NORMAL`, if no condition is written on it."
    ] = False
    taker: Annotated[
        Character | None, "Who gets every find, and the money. It may be the same sheet as `searcher`."
    ] = None


@model
class Find:
    """One thing taken, or a stack of the same."""

    name: Annotated[str, "What it is called."]
    quantity: Annotated[int, "How many there are, with those that a thrown `weapon` counts for itself."] = 1
    source: Annotated[str | None, "The ref of the body that it was on, if any."]
    item: Annotated[
        Item, "The thing, ready to go into an inventory. Its `weapon` or `armor` can be equipped."
    ]
    condition: Annotated[GearCondition | None, "The condition of a weapon or armour."]
    special: Annotated[bool, "Whether it is a weapon with a special property, which the GM chooses."]
    value: Annotated[
        int | None,
        "What all of it is worth in that condition, before any special property; null if unlisted.",
    ]


@model
class LootResult(RolledResult):
    """What was taken."""

    finds: Annotated[tuple[Find, ...], "Each body's weapons, armour and inventory, and then the loose gear."]
    bodies: Annotated[tuple[Character, ...], "The bodies, stripped."]
    searcher: Annotated[Character | None, "The searcher, less the AP."]
    money: Annotated[int | None, "The money taken off the bodies, if any of them kept money."] = None
    taker: Annotated[Character | None, "The taker, with all of it."] = None


@model
class ItemValueInput(Request):
    """Something to price."""

    item: Annotated[Item, "Any row of the catalogue, or a `weapon` or `armor` with its condition."]
    special_property: Annotated[
        SpecialProperty | None, "The grade of its special property, if it has one."
    ] = None


@model
class ItemValueResult(Result):
    """A price. The modifiers that apply to `value` add up to it."""

    value: Annotated[int, "What the whole stack is worth."]
    resale_value: Annotated[int, "What a trader pays for it."]
