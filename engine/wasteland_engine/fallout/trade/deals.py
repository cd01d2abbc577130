"""Making a deal with a merchant or a shop."""

from collections.abc import Sequence

from wasteland_engine.core.glossary import NOTHING_TO_DO
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import count
from wasteland_engine.fallout.character.action_points import able_members
from wasteland_engine.fallout.character.belongings import Selection, change_money, receive, remove, select
from wasteland_engine.fallout.character.checks import Check, gm_parts, roll_check, sexes, skill_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.gear.inventory import name_of_item, name_of_stack
from wasteland_engine.fallout.gear.types import Item, ItemChoice
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.tables.gear import Availability
from wasteland_engine.fallout.tables.weapons import MAX_STOCK
from wasteland_engine.fallout.trade import glossary
from wasteland_engine.fallout.trade.glossary import TRADING
from wasteland_engine.fallout.trade.prices import Terms, new_from_a_shop
from wasteland_engine.fallout.trade.types import Bill, TradeOutcome
from wasteland_engine.fallout.turn.glossary import UNLOADED
from wasteland_engine.fallout.types import Skill


class Bargain:
    """A deal as it is laid out, before anything has moved. With no merchant, a shop is on the other side."""

    def __init__(
        self,
        customer: Combatant,
        merchant: Combatant | None,
        buy: Sequence[ItemChoice],
        sell: Sequence[ItemChoice],
        asking: int,
    ) -> None:
        self.customer = customer
        self.merchant = merchant
        self.sale = select(customer, sell, TRADING)
        self.purchase = select(merchant, buy, TRADING) if merchant else None
        self.wares = _from_a_shop(customer, buy) if self.purchase is None else self.purchase.items
        self.terms = Terms(customer, merchant, self.wares, self.sale.items, asking)


def barter_check(customer: Combatant, modifier: int, *, opposite_sex: bool, same_sex: bool | None) -> Check:
    so = sexes(opposite=opposite_sex, same=same_sex)
    return skill_check(customer, Skill.BARTER, extra=gm_parts(modifier, glossary.BARTERING), so=so)


def agree(bargain: Bargain, check: Check | None) -> tuple[TradeOutcome, Bill]:
    """Settle the price, with a Barter check if one is made. Refuses a deal that no roll could pay for."""
    customer, terms = bargain.customer, bargain.terms
    for actor in (customer, bargain.merchant):
        if actor:
            able_members([actor])
    if not (bargain.wares or bargain.sale.taken):
        raise customer.refusal(NOTHING_TO_DO, "empty-deal", TRADING, "there is nothing to buy or sell")
    asked = terms.bill(terms.asking)
    if not (check and bargain.wares):
        if refused := terms.why_unpaid(asked.balance):
            raise refused
        return TradeOutcome.DONE, asked
    prices = sorted([min(row.price_percent, terms.asking) for row in customer.content.barter_prices])
    bills = [*[terms.bill(percent) for percent in prices], asked]
    if not any(bill.affordable for bill in bills) and (refused := terms.why_unpaid(bills[0].balance)):
        raise refused
    percent = terms.bartered(roll_check(customer, check, glossary.BARTER, glossary.BARTERING))
    kind, rule = glossary.DEAL_FELL_THROUGH, glossary.BARTERING
    if percent is None:
        customer.event(kind, rule, "{subject} angers the merchant.", state=TradeOutcome.ANGERED.value)
        return TradeOutcome.ANGERED, asked
    bill = terms.bill(percent)
    if not bill.affordable:
        facts = {"amount": abs(bill.balance), "state": TradeOutcome.UNAFFORDABLE.value}
        customer.event(kind, rule, "{subject}'s deal leaves {amount:,} that cannot be paid.", **facts)
        return TradeOutcome.UNAFFORDABLE, bill
    return TradeOutcome.DONE, bill


def exchange(bargain: Bargain, balance: int) -> tuple[list[Item], list[Item]]:
    """Move the goods and the money. Returns what the customer bought, and what it sold."""
    customer, merchant, content = bargain.customer, bargain.merchant, bargain.customer.content
    sold, rounds_kept = _part_with(customer, bargain.sale)
    bought = bargain.wares
    if merchant and bargain.purchase is not None:
        bought, rounds = _part_with(merchant, bargain.purchase)
        receive(merchant, rounds + sold, TRADING)
    for item in sold:
        customer.event(glossary.SOLD, TRADING, "{subject} sells: {item}.", item=name_of_stack(content, item))
    for item in bought:
        customer.event(glossary.BOUGHT, TRADING, "{subject} buys: {item}.", item=name_of_stack(content, item))
    receive(customer, rounds_kept + bought, TRADING)
    change_money(customer, -balance, TRADING)
    if merchant:
        change_money(merchant, balance, TRADING)
    return bought, sold


def _from_a_shop(customer: Combatant, choices: Sequence[ItemChoice]) -> list[Item]:
    content = customer.content
    for each in choices:
        part = content.modifications.get(each.catalog_id or "")
        if part and part.availability is Availability.RARE:
            raise customer.refusal(
                glossary.NO_PRICE, "not-on-sale", TRADING, "no shop sells the {item}", item=name_of_row(part)
            )
    return [new_from_a_shop(content, each.catalog_id or "", each.quantity or 1) for each in choices]


def _part_with(seller: Combatant, selection: Selection) -> tuple[list[Item], list[Item]]:
    """Take goods off their seller. Returns them, and the rounds that came out of the weapons among them."""
    goods: list[Item] = []
    rounds: list[Item] = []
    for item in remove(seller, selection):
        weapon = item.weapon
        if weapon and weapon.loaded and seller.inventory is not None:
            figures, shots = resolve_weapon(seller.content, weapon), weapon.loaded * item.quantity
            number = shots * figures.ammunition_per_shot
            # Rounds that no stack could hold stay where they are.
            if figures.ammunition and number <= MAX_STOCK and not figures.single_use:
                rounds.append(Item(catalog_id=figures.ammunition, quantity=number))
                item = evolve(item, weapon=evolve(weapon, loaded=0))
                facts = {
                    "amount": count(shots, "{n} shot", "{n} shots"),
                    "item": name_of_item(seller.content, item),
                }
                seller.event(UNLOADED, TRADING, "{subject} takes out {amount}.", **facts)
        goods.append(item)
    return goods, rounds
