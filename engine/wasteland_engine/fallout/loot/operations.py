"""The operations of loot, treasure and prices."""

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import Text, count, listing, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.action_points import able_members
from wasteland_engine.fallout.character.belongings import receive
from wasteland_engine.fallout.character.loading import characters_of, load, role, roles
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.gear.inventory import name_of_item
from wasteland_engine.fallout.gear.types import Item
from wasteland_engine.fallout.loot.glossary import LOOT_QUALITY
from wasteland_engine.fallout.loot.looting import name_of_find, take_loot, take_money, value_parts
from wasteland_engine.fallout.loot.types import Find, ItemValueInput, ItemValueResult, LootInput, LootResult

_NAMED_IN_SUMMARY = 4


def loot(request: LootInput, budget: Budget | None = None, *, content: Content = BASE_GAME) -> LootResult:
    """Loot bodies or a cache: roll the condition of each weapon and suit of armour, and price every find."""
    trace = Trace(request, budget)
    searching = [role(request.searcher, "searcher")] if request.searcher else []
    # The searcher may be the taker too.
    taking = [role(request.taker, "taker")] if request.taker and request.taker != request.searcher else []
    bodies = load(trace, content, *roles(request.bodies, "bodies", "body"), *searching, *taking)
    taker = bodies.pop() if taking else None
    searcher = bodies.pop() if searching else None
    if request.taker and not taking:
        taker = searcher
    if taker:
        able_members([taker])
    loose = [Item(weapon=each) for each in request.weapons] + [Item(armor=each) for each in request.armor]
    finds = take_loot(
        trace,
        content,
        bodies,
        loose,
        searcher,
        quality=request.quality,
        keep_condition=request.keep_condition,
    )
    money = take_money(bodies, taker)
    if taker:
        receive(taker, [find.item for find in finds], LOOT_QUALITY)
    return LootResult(
        **trace.close_rolled(_loot_summary(content, finds, money)),
        finds=tuple(finds),
        bodies=characters_of(bodies),
        searcher=searcher.to_character() if searcher else None,
        money=money,
        taker=taker.to_character() if taker else None,
    )


def item_value(
    request: ItemValueInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> ItemValueResult:
    """Price a weapon, armour or other item by its condition and any special property, to buy and to sell."""
    trace = Trace(request, budget)
    name = name_of_item(content, request.item)
    parts = value_parts(content, request.item, request.special_property)
    if not parts:
        message = say(
            "no value is listed for {name}; a `weapon` or `armor` can be given a `value`", name=name
        )
        raise InvalidInput.at("/item", message)
    value = trace.explain(parts, "value")
    resale = value // 2  # what a trader pays
    summary = say("{item}: worth {value:,}, and sells for {resale:,}.", item=name, value=value, resale=resale)
    return ItemValueResult(**trace.close(summary), value=value, resale_value=resale)


def _loot_summary(content: Content, finds: list[Find], money: int | None) -> Text:
    if not (finds or money):
        return say("The search turns up nothing.")
    names = [name_of_find(content, find, special=find.special) for find in finds[:_NAMED_IN_SUMMARY]]
    if more := len(finds) - len(names):
        names.append(count(more, "{n} more thing", "{n} more things"))
    if money:
        names.append(say("{amount:,} in money", amount=money))
    return say("The search turns up {finds}.", finds=listing(names))
