"""The operations of trading, giving, equipping, repairing and modifying."""

from fractions import Fraction
from typing import Any

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import Text, count, joined, listing, say, title
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.loading import load, load_one, role
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.content import BASE_GAME, Content, name_of_row
from wasteland_engine.fallout.gear.inventory import name_of_stack
from wasteland_engine.fallout.gear.types import FittedModification, Item
from wasteland_engine.fallout.trade import glossary, types
from wasteland_engine.fallout.trade.deals import Bargain, agree, barter_check, exchange
from wasteland_engine.fallout.trade.equip import move_gear
from wasteland_engine.fallout.trade.give import give
from wasteland_engine.fallout.trade.modify import try_fitting
from wasteland_engine.fallout.trade.prices import RESALE_PERCENT, offers_of, offers_of_a_shop
from wasteland_engine.fallout.trade.repair import try_repair
from wasteland_engine.fallout.trade.workbench import Work, Workpiece

_NAMED_IN_SUMMARY = 4


def trade(
    request: types.TradeInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.TradeResult:
    """Buy, sell and barter in one deal, with a merchant or a shop."""
    trace = Trace(request, budget)
    bargain = _lay_out(trace, content, request)
    customer, merchant = bargain.customer, bargain.merchant
    check = (
        barter_check(customer, request.modifier, opposite_sex=request.opposite_sex, same_sex=request.same_sex)
        if request.barter
        else None
    )
    outcome, bill = agree(bargain, check)
    trace.explain(bargain.terms.parts(bill.price_percent), "balance", customer.ref)
    bought: list[Item] = []
    sold: list[Item] = []
    summary = trace.events[-1].text if outcome is not types.TradeOutcome.DONE else None
    if summary is None:
        bought, sold = exchange(bargain, bill.balance)
        summary = _deal_summary(customer, bought, sold, bill.balance)
    return types.TradeResult(
        **trace.close_rolled(summary),
        outcome=outcome,
        bill=bill,
        bought=tuple(bought),
        sold=tuple(sold),
        character=customer.to_character(),
        merchant=merchant.to_character() if merchant else None,
    )


def trade_quote(
    request: types.TradeQuoteInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.TradeQuoteResult:
    """Price a deal without making it: the bill, the odds of Barter, and what each side has to trade."""
    trace = Trace(request, budget)
    bargain, asking = _lay_out(trace, content, request), request.asking_percent
    customer, merchant, bill = bargain.customer, bargain.merchant, bargain.terms.bill(asking)
    trace.explain(bargain.terms.parts(asking), "balance", customer.ref)
    barter: tuple[types.BarterOdds, ...] = ()
    anger = Probability.of(Fraction(0))
    if bargain.wares:
        check = barter_check(
            customer, request.modifier, opposite_sex=request.opposite_sex, same_sex=request.same_sex
        )
        trace.explain(check.parts, glossary.BARTER.purpose, customer.ref)
        barter, anger = bargain.terms.odds(check)
    for_sale: tuple[types.Offer, ...] = ()
    if request.price_lists:
        for_sale = offers_of(merchant, asking) if merchant else offers_of_a_shop(customer, asking)
    if bill.balance < 0:
        summary = say("{subject} would be paid {amount:,}.", subject=customer.name, amount=-bill.balance)
    else:
        summary = say("{subject} would pay {amount:,}.", subject=customer.name, amount=bill.balance)
    return types.TradeQuoteResult(
        **trace.close(summary),
        bill=bill,
        barter=barter,
        anger_chance=anger,
        for_sale=for_sale,
        sellable=offers_of(customer, RESALE_PERCENT) if request.price_lists else (),
    )


def give_item(
    request: types.GiveItemInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.GiveItemResult:
    """Give things, part of a stack, or money to another character."""
    trace = Trace(request, budget)
    giver, receiver = load(trace, content, role(request.giver, "giver"), role(request.receiver, "receiver"))
    items, cost = give(giver, receiver, request.items, request.money, in_combat=request.in_combat)
    gifts = _names(content, items) + (
        [say("{amount:,} in money", amount=request.money)] if request.money else []
    )
    summary = say(
        "{subject} gives {target}: {gifts}.", subject=giver.name, target=receiver.name, gifts=listing(gifts)
    )
    return types.GiveItemResult(
        **trace.close(summary),
        giver=giver.to_character(),
        receiver=receiver.to_character(),
        items=tuple(items),
        action_point_cost=cost,
    )


def equip(
    request: types.EquipInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.EquipResult:
    """Move a weapon or armour from the inventory to a hand, the backpack or the body, or back."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    cost, left_behind = move_gear(actor, request.item, request.to, in_combat=request.in_combat)
    summary = joined([event.text for event in trace.events if event.kind is glossary.GEAR_MOVED])
    return types.EquipResult(
        **trace.close(summary),
        character=actor.to_character(),
        action_point_cost=cost,
        left_behind=left_behind,
    )


def repair(
    request: types.RepairInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.RepairResult:
    """Try to bring a weapon or armour up one step of condition."""
    trace = Trace(request, budget)
    actor, owner = _load_pair(trace, content, request.character, request.owner, "owner")
    piece = Workpiece(owner or actor, request.item, glossary.REPAIRING)
    done = try_repair(actor, piece, request.modifier, request.dc, request.hours, request.cost)
    facts = {"subject": actor.name, "item": piece.name, "time": count(done.hours, "{n} hour", "{n} hours")}
    if done.success:
        summary = say(
            "{subject} brings the {item} to {state} condition in {time}.",
            state=title(piece.condition),
            **facts,
        )
    else:
        summary = say("{subject} works on the {item} for {time}, in vain.", **facts)
    return types.RepairResult(**trace.close_rolled(summary), **_work_done(done, piece, actor, owner))


def modify_weapon(
    request: types.ModifyWeaponInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ModifyWeaponResult:
    """Try to fit a modification, such as a scope or a poison coating, to a weapon."""
    trace = Trace(request, budget)
    actor, owner = _load_pair(trace, content, request.character, request.owner, "owner")
    piece = Workpiece(owner or actor, request.item, glossary.MODIFYING)
    fitting = FittedModification(
        modification=request.modification, dose=request.dose, magazine=request.magazine
    )
    done = try_fitting(
        actor, piece, fitting, request.modifier, request.dc, request.cost, specialist=request.specialist
    )
    facts = {"item": piece.name, "modification": name_of_row(content.modifications[request.modification])}
    if done.success:
        summary = say("The {modification} is fitted to the {item}.", **facts)
    else:
        summary = say(
            "The {modification} is botched, which leaves the {item} in {state} condition.",
            state=title(piece.condition),
            **facts,
        )
    return types.ModifyWeaponResult(**trace.close_rolled(summary), **_work_done(done, piece, actor, owner))


def _load_pair(
    trace: Trace, content: Content, character: Character, other: Character | None, field: str
) -> tuple[Combatant, Combatant | None]:
    if other is None:
        return load_one(trace, content, character), None
    first, second = load(trace, content, role(character, "character"), role(other, field))
    return first, second


def _lay_out(trace: Trace, content: Content, deal: types.Deal) -> Bargain:
    customer, merchant = _load_pair(trace, content, deal.character, deal.merchant, "merchant")
    return Bargain(customer, merchant, deal.buy, deal.sell, deal.asking_percent)


def _work_done(done: Work, piece: Workpiece, actor: Combatant, owner: Combatant | None) -> dict[str, Any]:
    return done._asdict() | {
        "item": piece.item,
        "condition": piece.condition,
        "character": actor.to_character(),
        "owner": owner.to_character() if owner else None,
    }


def _names(content: Content, items: list[Item]) -> list[Text]:
    names = [name_of_stack(content, item) for item in items[:_NAMED_IN_SUMMARY]]
    if more := len(items) - len(names):
        names.append(count(more, "{n} more thing", "{n} more things"))
    return names


def _deal_summary(customer: Combatant, bought: list[Item], sold: list[Item], balance: int) -> Text:
    content, name = customer.content, customer.name
    sentences = []
    if bought:
        sentences.append(say("{subject} buys: {item}.", subject=name, item=listing(_names(content, bought))))
    if sold:
        sentences.append(say("{subject} sells: {item}.", subject=name, item=listing(_names(content, sold))))
    if balance < 0:
        sentences.append(say("{subject} is paid {amount:,}.", subject=name, amount=-balance))
    else:
        sentences.append(say("{subject} pays {amount:,}.", subject=name, amount=balance))
    return joined(sentences)
