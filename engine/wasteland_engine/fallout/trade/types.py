"""The public types of trading, giving, equipping, repairing and modifying."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Choice, Length, Range, model
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import MAX_ITEMS, Cash, Character, Dc, GmModifier
from wasteland_engine.fallout.gear.types import FittedModification, GearPlace, Item, ItemChoice, Weapon
from wasteland_engine.fallout.tables.weapons import GearCondition

# Enough to name all that a sheet can hold.
_Choices = Annotated[tuple[ItemChoice, ...], Length(0, MAX_ITEMS + 4)]
_Cost = Annotated[int, "The AP that it took: none outside a fight."]


@model
class Deal:
    """Who trades what with whom."""

    character: Annotated[Character, "The customer."]
    merchant: Annotated[
        Character | None,
        "Who sells its own things, and pays from its own money. Left out, a shop with no end of either.",
    ] = None
    buy: Annotated[_Choices, "The merchant's things to buy. A shop's are named by `catalogId`."] = ()
    sell: Annotated[_Choices, "The customer's things to sell, or to give in payment."] = ()
    asking_percent: Annotated[
        int, Range(100, 300), "What the merchant asks, as a percentage of what its goods are worth."
    ] = 200
    modifier: GmModifier = 0
    opposite_sex: Annotated[bool, "Whether the merchant is of the opposite sex, for the Barter check."] = (
        False
    )
    same_sex: Annotated[bool | None, "Whether the merchant is of the same sex, for the Barter check."] = None

    def __post_init__(self) -> None:
        for place, choice in enumerate(() if self.merchant else self.buy):
            if choice.catalog_id is None or choice.name or choice.place or choice.index is not None:
                message = say("a shop's goods are named by `catalogId` alone; for others, give a `merchant`")
                raise InvalidInput.at(f"/buy/{place}", message)


@model
class Bill:
    """What a deal comes to at one price."""

    price_percent: Annotated[int, "The price, as a percentage of the worth of what is bought."]
    price: Annotated[int, "The price of what is bought."]
    credit: Annotated[int, "The full worth of what is sold."]
    balance: Annotated[int, "The money that the customer pays; below 0 if it is paid."]
    affordable: Annotated[bool, "Whether whoever must pay has the money."]


@model
class TradeInput(Deal, RollingRequest):
    """A deal to make."""

    barter: Annotated[bool, "Whether the customer makes a Barter check, if anything is bought."] = False


class TradeOutcome(Choice):
    """`DONE`, or a Barter check left the merchant `ANGERED` or the bill `UNAFFORDABLE`, and nothing moved."""

    DONE = auto()
    ANGERED = auto()
    UNAFFORDABLE = auto()


@model
class TradeResult(RolledResult):
    """How a deal went. The modifiers that apply to `balance` add up to the bill's."""

    outcome: Annotated[TradeOutcome, "Whether the deal was made."]
    bill: Annotated[Bill, "What it came to, or would have."]
    bought: Annotated[tuple[Item, ...], "What the customer got."]
    sold: Annotated[tuple[Item, ...], "What the customer gave."]
    character: Annotated[Character, "The customer afterwards."]
    merchant: Annotated[Character | None, "The merchant afterwards; null for a shop."]


@model
class TradeQuoteInput(Deal, Request):
    """A deal to price. It may be empty."""

    price_lists: Annotated[bool, "Whether to list all that each side could trade."] = False


@model
class BarterOdds:
    """One price that a Barter check can lead to."""

    chance: Annotated[Probability, "How likely it is."]
    bill: Annotated[Bill, "What the deal then comes to."]


@model
class Offer:
    """A line of a price list. Its figures are for one thing, or one round, and a deal rounds their sum."""

    name: Annotated[str, "What it is called."]
    item: Annotated[Item, "The stack, with its state. A shop's ammunition is shown as one pack."]
    choice: Annotated[ItemChoice, "What names it in `buy` or `sell`, once a `quantity` is added."]
    available: Annotated[int | None, "How many there are; null in a shop."]
    worth: Annotated[float, "What one is worth, and counts for in payment."]
    price: Annotated[float, "What the merchant asks for one of its own, or pays for one of the customer's."]


@model
class TradeQuoteResult(Result):
    """What a deal would come to. The modifiers that apply to `balance` add up to the bill's."""

    bill: Annotated[Bill, "At the asking price."]
    barter: Annotated[tuple[BarterOdds, ...], "Each price that a Barter check can bring, the lowest first."]
    anger_chance: Annotated[Probability, "The chance that the check ends the deal."]
    for_sale: Annotated[
        tuple[Offer, ...],
        "With `priceLists`, the merchant's goods. A shop lists what most have, and sells all but rare parts.",
    ]
    sellable: Annotated[tuple[Offer, ...], "With `priceLists`, the customer's things that have a value."]


@model
class GiveItemInput(Request):
    """Who gives what to whom."""

    giver: Annotated[Character, "Who gives."]
    receiver: Annotated[Character, "Who receives, into the inventory. It need not be awake."]
    items: Annotated[_Choices, "The things to give, be they carried, held or worn."] = ()
    money: Annotated[Cash, "The money to give."] = 0
    in_combat: Annotated[bool, "In a fight it costs the giver 2 AP, and reaches 1 m."] = False

    def __post_init__(self) -> None:
        if not (self.items or self.money):
            raise InvalidInput.at("/items", say("give some `items`, some `money`, or both"))


@model
class GiveItemResult(Result):
    """Both characters afterwards."""

    giver: Annotated[Character, "The giver."]
    receiver: Annotated[Character, "The receiver."]
    items: Annotated[tuple[Item, ...], "The things that changed hands."]
    action_point_cost: _Cost


@model
class EquipInput(Request):
    """Who moves which weapon or armour where."""

    character: Annotated[Character, "Whose gear it is."]
    item: Annotated[ItemChoice, "The weapon or suit. With no `quantity`, a whole stack of things to throw."]
    to: Annotated[
        GearPlace | None, "Where it goes. Left out, a weapon to the main hand, and a suit onto the body."
    ] = None
    in_combat: Annotated[bool, "In a fight it costs AP."] = False


@model
class EquipResult(Result):
    """The character with its gear moved."""

    character: Annotated[Character, "The character afterwards."]
    action_point_cost: _Cost
    left_behind: Annotated[
        Weapon | None, "The dropped, spent or natural weapon whose slot was taken, if any."
    ]


@model
class WorkRequest(RollingRequest):
    """Work on one weapon or suit."""

    character: Annotated[Character, "Who does the work, with its own tools."]
    item: Annotated[ItemChoice, "What is worked on: one thing, wherever its owner keeps it."]
    owner: Annotated[
        Character | None, "Whose it is, and who provides money and parts. Left out, the character."
    ] = None
    modifier: GmModifier = 0

    def __post_init__(self) -> None:
        if self.item.quantity not in (None, 1):
            raise InvalidInput.at("/item/quantity", say("one thing is worked on at a time"))


@model
class WorkResult(RolledResult):
    """How some work went."""

    success: Annotated[bool, "Whether it worked."]
    dc: Annotated[int | None, "What the total had to exceed; null if there was no check."]
    hours: Annotated[int, "How long it took. No clock has run: `passTime` does that."]
    cost: Annotated[int, "The money spent on materials."]
    item: Annotated[Item, "The thing afterwards."]
    condition: Annotated[GearCondition, "Its condition afterwards."]
    character: Annotated[Character, "Who did the work."]
    owner: Annotated[Character | None, "The owner, if it is someone else."]


@model
class RepairInput(WorkRequest):
    """A try at one step of repair."""

    dc: Annotated[
        Dc | None, "The thing's DC before the step's. Left out, its row's in `repair-jobs`, if it has one."
    ] = None
    hours: Annotated[int | None, Range(0, 1_000), "How long a try takes. Left out, its row's, or 1."] = None
    cost: Annotated[Cash | None, "What the materials cost. Left out, the step's share of its value."] = None


@model
class RepairResult(WorkResult):
    """How a repair went. The modifiers that apply to `dc` add up to it."""


@model
class ModifyWeaponInput(WorkRequest, FittedModification):
    """A try at fitting a modification."""

    dc: Annotated[Dc | None, "What the total must exceed. Left out, the modification's own."] = None
    cost: Annotated[Cash, "What the GM charges for materials, such as a poison."] = 0
    specialist: Annotated[
        bool, "Whether a specialist does the work on a melee weapon, with no check and its own tools."
    ] = False

    def __post_init__(self) -> None:
        WorkRequest.__post_init__(self)
        FittedModification.__post_init__(self)


@model
class ModifyWeaponResult(WorkResult):
    """How the fitting went."""
