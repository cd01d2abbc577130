"""What a deal comes to, what Barter can make of it, and the price lists of a shop screen."""

from collections import Counter
from fractions import Fraction
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.model import MAX_INT
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.belongings import holdings_of, why_unaffordable
from wasteland_engine.fallout.character.checks import Check, CheckOutcome
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.types import MAX_MONEY
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.inventory import (
    id_of,
    name_in_words,
    name_of_item,
    number_in,
    pack_size_of,
)
from wasteland_engine.fallout.gear.types import Item, ItemChoice
from wasteland_engine.fallout.gear.unpacking import with_state
from wasteland_engine.fallout.gear.worth import worth_of
from wasteland_engine.fallout.tables.gear import Availability
from wasteland_engine.fallout.tables.weapons import WeaponKind
from wasteland_engine.fallout.trade import glossary
from wasteland_engine.fallout.trade.types import BarterOdds, Bill, Offer

RESALE_PERCENT: Final = 50
_STOCKED: Final = (Availability.COMMON, Availability.STANDARD)


class Terms:
    """What each side's goods are worth, and what the merchant asks. With no merchant, it is a shop."""

    def __init__(
        self,
        customer: Combatant,
        merchant: Combatant | None,
        bought: list[Item],
        sold: list[Item],
        asking: int,
    ) -> None:
        self.customer = customer
        self.merchant = merchant
        self.asking = asking
        self.worth = _total_worth(customer, bought)
        self.credit = int(_total_worth(customer, sold))
        if max(self.worth * asking // 100, self.credit) > MAX_MONEY:
            raise customer.refusal(
                glossary.NO_PRICE,
                "too-great",
                glossary.TRADING,
                "neither side of a deal can come to more than {available:,}",
                available=MAX_MONEY,
            )

    def parts(self, percent: int) -> list[Part]:
        """The terms of the money that the customer pays at some price."""
        rule, worth = glossary.TRADING, int(self.worth)
        asked, price = self.worth * self.asking // 100, self.worth * percent // 100
        spare = max(self.credit - price, 0)
        parts = [
            Part(rule, say("Worth of what is bought"), worth),
            Part(rule, say("Merchant's mark-up"), asked - worth),
            Part(glossary.BARTERING, say("Bartered down"), price - asked),
            Part(rule, say("Worth of what is sold"), -self.credit),
            Part(rule, say("Beyond the price, goods fetch half"), spare - spare * RESALE_PERCENT // 100),
        ]
        return [part for part in parts if part.value]

    def bill(self, percent: int) -> Bill:
        balance = total_of(self.parts(percent))
        return Bill(
            price_percent=percent,
            price=self.worth * percent // 100,
            credit=self.credit,
            balance=balance,
            affordable=self.why_unpaid(balance) is None,
        )

    def why_unpaid(self, balance: int) -> Refusal | None:
        refused = why_unaffordable(self.customer, balance, glossary.TRADING)
        if refused is None and self.merchant:
            return why_unaffordable(self.merchant, -balance, glossary.TRADING)
        return refused

    def bartered(self, outcome: CheckOutcome) -> int | None:
        """The price that a check leaves, as a percentage, or None if it angers the merchant."""
        if outcome.critical and not outcome.success:
            return None
        rows = self.customer.content.barter_prices
        earned = [row.price_percent for row in rows if outcome.critical or outcome.total > row.above]
        return min([self.asking, *earned])

    def odds(self, check: Check) -> tuple[tuple[BarterOdds, ...], Probability]:
        """The chance of each price, and of anger."""
        self.customer.trace.budget.spend_work(work.CHECK_FACE * check.sides)
        faces = Counter([self.bartered(check.judge(face)) for face in range(1, check.sides + 1)])
        prices = [
            BarterOdds(chance=Probability.of(Fraction(faces[percent], check.sides)), bill=self.bill(percent))
            for percent in sorted([each for each in faces if each is not None])
        ]
        return tuple(prices), Probability.of(Fraction(faces[None], check.sides))


def new_from_a_shop(content: Content, catalog_id: str, quantity: int) -> Item:
    """Things as a shop hands them over. What a weapon holds is written down: nothing."""
    item, weapon = Item(catalog_id=catalog_id, quantity=quantity), content.weapons.get(catalog_id)
    return with_state(content, item) if weapon and weapon.kind is not WeaponKind.THROWN else item


def offers_of(actor: Combatant, percent: int) -> tuple[Offer, ...]:
    """All that a character has that has a value."""
    offers = []
    for held in holdings_of(actor):
        choice = ItemChoice(catalog_id=id_of(held.item), place=held.place, index=held.entry)
        offers += _offer(actor, held.item, choice, percent, counted=True)
    return tuple(offers)


def offers_of_a_shop(customer: Combatant, percent: int) -> tuple[Offer, ...]:
    """The standard weapons, and everything else that is not rare."""
    content, offers = customer.content, []
    content.pay_to_read("weapons", customer.trace.budget)
    content.pay_to_read("ammunition", customer.trace.budget)
    for key, row in content.catalog.items():
        availability = getattr(row, "availability", None)
        if availability in _STOCKED or (availability is None and key not in content.weapons):
            item = new_from_a_shop(content, key, pack_size_of(content, key))
            offers += _offer(customer, item, ItemChoice(catalog_id=key), percent, counted=False)
    return tuple(offers)


def _offer(actor: Combatant, item: Item, choice: ItemChoice, percent: int, *, counted: bool) -> list[Offer]:
    actor.trace.budget.spend_work(work.FIND)
    worth, number = worth_of(actor.content, item), number_in(item)
    if worth is None or not number:
        return []
    offer = Offer(
        name=name_in_words(actor.content, item),
        item=item,
        choice=choice,
        available=min(number, MAX_INT) if counted else None,
        worth=float(worth / number),
        price=float(worth * percent / (100 * number)),
    )
    return [offer]


def _total_worth(customer: Combatant, items: list[Item]) -> Fraction:
    customer.trace.budget.spend_work(work.FIND * len(items))
    total = Fraction(0)
    for item in items:
        worth = worth_of(customer.content, item)
        if worth is None:
            name, rule = name_of_item(customer.content, item), glossary.TRADING
            raise customer.refusal(
                glossary.NO_PRICE,
                "no-value",
                rule,
                "the {item} cannot be traded until the GM sets a value",
                item=name,
            )
        total += worth
    return total
